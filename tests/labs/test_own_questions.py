"""A teacher's own questions, from her cell to the student's code and the printed page."""

import json
from fractions import Fraction as F
from pathlib import Path

import pytest

from cookies_widget import Rules, classroom, labs
from cookies_widget._lessons.lesson import lessons_in
from cookies_widget._lessons.questions import LESSONS, key_of, number_of, of_lesson
from cookies_widget._work import Work, current_work, using
from cookies_widget.classroom._handouts import key, worksheets
from cookies_widget.classroom._handouts.papers import papers_for
from tests.labs.page import click, everything_sent, restarted

THREE = "What is the chance of a 3?"
TEMPLATE = Path(__file__).parents[2] / "notebooks/my_lesson.ipynb"


def notebook(path, *sources):
    cells = [{"cell_type": "code", "source": source} for source in sources]
    path.write_text(json.dumps({"cells": cells}), "utf-8")
    return path


def test_one_line_makes_a_self_check_that_keeps_its_answer_back():
    question = labs.Question(
        THREE, answer="1/6", mistakes={"1/5": "Count faces."}, explanation="One face of six."
    )
    assert not any(secret in everything_sent(question) for secret in ("1/6", "Count", "of six"))
    assert click(question, "answer", text="20%")["feedback"] == "Count faces."
    assert click(question, "answer", text="16.7%")["feedback"] == "One face of six."


@pytest.mark.parametrize(
    ("options", "kind", "right", "wrong"),
    [
        ({"answer": 1 / 6}, "chance", "1/6", "0.2"),
        ({"answer": F(7, 323)}, "chance", "1 in 46", "1 in 45"),
        ({"answer": "16.7%"}, "chance", "1/6", "1/7"),
        ({"answer": 0.5}, "chance", "half", "0.54"),
        ({"answer": 0}, "chance", "0%", "1%"),
        ({"answer": "38,760"}, "number", "38760 hands", "38.76"),
        ({"answer": -0.25}, "number", "-1/4", "0.25"),
        ({"answer": 0.5, "kind": "number"}, "number", "1/2", "2"),
        ({"answer": 60, "tolerance": 5}, "number", "65", "66"),
        ({"answer": "milk", "choices": ["All", "Milk"]}, "choice", "B", "A"),
        ({"answer": "b", "choices": ["All", "Milk"]}, "choice", "B", "A"),
        ({"answer": 1, "choices": [1, 2]}, "choice", "A", "B"),
    ],
)
def test_every_kind_is_marked(options, kind, right, wrong):
    question = labs.Question(THREE, **options)
    assert question._state["kind"] == kind
    assert click(question, "answer", text=wrong)["status"] == "wrong"
    assert click(question, "answer", text=right)["status"] == "right"


def test_a_prediction_gates_a_lab_and_is_settled_by_a_comparison():
    guess = labs.Question(THREE, answer="1/6", predict=True, mistakes={"1/5": "Count faces."})
    lab, chart = labs.DiceLab(after=guess), labs.Comparison(THREE, mine=[True, False])
    assert lab._state["exact"] is None
    assert click(guess, "answer", text="1/5")["status"] == "locked"
    assert lab._state["exact"]
    click(chart, "show", step="mine")
    assert click(chart, "show", step="exact")["verdict"]["hint"] == "Count faces."
    assert chart.values == {"guess": 0.2, "mine": 0.5, "exact": 1 / 6}


def test_with_no_answer_it_is_a_poll_or_writing():
    poll, writing = labs.Question("Which?", choices=["Jam", "Milk"]), labs.Question("Why?")
    poll.submit("B"), writing.submit("Luck.")
    assert (poll._state["status"], poll.answer, poll.correct) == ("locked", 1, None)
    assert (writing._state["status"], writing.answer) == ("written", "Luck.")
    with pytest.raises(ValueError, match="no right answer"):
        labs.Comparison(poll)


def test_an_edit_never_puts_an_old_answer_under_another_question():
    labs.Question("Which one?", choices=["Jam", "Milk"], answer="Jam").submit("B")
    with restarted():
        for words, options in [
            ("Which other one?", {}),
            ("Which one?", {"choices": ["Milk", "Jam"]}),
            ("Which one?", {"choices": ["Jam", "Milk", "All"]}),
            ("Which one?", {"predict": True}),
        ]:
            edited = labs.Question(words, **{"choices": ["Jam", "Milk"], "answer": "Jam"} | options)
            assert edited.answer is None
        corrected = labs.Question(
            " Which  one?", choices=["Jam", "Milk"], answer="Milk", hint="No."
        )
        assert corrected.correct


def test_the_key_is_frozen_and_travels_in_any_lessons_code():
    question = labs.Question(THREE, answer="1/6")
    question.submit("1/5")
    assert question._state["key"] == key_of(number_of("#25652108")) == "#25652108"
    hand_in = classroom.HandIn(lesson=2)
    hand_in.sit("7B", 4)
    with using(Work()):
        classroom.HandIn().restore(hand_in.code)
        assert labs.Question(THREE, answer="1/6").answer == F(1, 5)


def test_a_reworded_question_keeps_its_answers_and_its_marking():
    labs.Question("milk-chance").submit("1/3")
    question = labs.Question("milk-chance", prompt="Quelle est la chance du lait ?")
    assert question.correct
    assert labs.Comparison("milk-chance")._state["prompt"] == question._state["prompt"]
    labs.Question("milk-chance")
    assert not current_work().asked


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        (THREE, {"choices": ["Jam", "Milk"], "answer": "All"}, "'All', is not among the choices"),
        (THREE, {"choices": ["Jam", "Milk"], "answer": "A", "mistakes": {"C": "No."}}, "not among"),
        (THREE, {"choices": ["Jam Milk"], "answer": "Jam"}, "commas between them"),
        (THREE, {"choices": "Jam, Milk"}, "must be a list"),
        (THREE, {"choices": ["Jam", "Jam"]}, "there twice"),
        (THREE, {"answer": "milk"}, "For words, give choices"),
        (THREE, {"answer": "1/0"}, "cannot be zero"),
        (THREE, {"answer": "150%"}, "between 0 and 1"),
        (THREE, {"answer": float("nan")}, "cannot be used"),
        (THREE, {"answer": "1/6", "mistakes": {"0.17": "No."}}, "marked as the right answer"),
        (THREE, {"answer": "1/6", "mistakes": {"1/5": "No.", "20%": "No."}}, "same answer"),
        (THREE, {"answer": "1/6", "mistakes": ["1/5"]}, "pairs each wrong answer"),
        (THREE, {"mistakes": {"1/5": "No."}}, "need a question with a right answer"),
        (THREE, {"predict": True}, "A prediction needs"),
        (THREE, {"answer": 1, "kind": "maybe"}, "kind must be"),
        (THREE, {"prompt": "Other words"}, "rewords a built-in"),
        ("a b" * 400, {}, "at most 1,000"),
        ("milk-chanse", {}, "Try 'milk-chance'"),
        ("milk-exit", {"choices": ["Yes", "No"]}, "takes no choices"),
        ("milk-expected", {"prompt": "How many milks in 60 rolls?"}, "has 60 where"),
    ],
)
def test_her_mistake_is_reported_when_she_runs_the_cell(words, options, cause):
    with pytest.raises(ValueError, match=cause):
        labs.Question(words, **options)


def test_reading_the_template_finds_what_running_it_makes():
    names = {}
    for cell in json.loads(TEMPLATE.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    found = lessons_in(TEMPLATE)
    assert found.problems == []
    assert [(q.key, q.prompt) for q in found.questions] == [
        (q.key, q.prompt) for q in current_work().asked.values()
    ]
    assert {q.kind for q in found.questions} == {"chance", "number", "choice", "text"}


def test_no_shipped_notebook_rewords_a_question_on_the_board_beside_it():
    built_in = {q.key: q.prompt for lesson in LESSONS for q in of_lesson(lesson)}
    found = {q.key: q.prompt for q in lessons_in(TEMPLATE.parent).questions}
    assert found
    assert found | built_in == built_in | found


def test_a_notebook_is_read_and_never_run(tmp_path):
    ran = tmp_path / "ran"
    notebook(
        tmp_path / "mine.ipynb",
        "%pip install x\nlabs.Question('Three misses?', answer=Fraction(2, 3) ** 3)",
        f"labs.Question('What now?', answer=open({str(ran)!r}, 'w'))",
        "labs.Question('How big?', answer=9 ** 9 ** 9)",
        "Question('Why?')\nQuestion('Why?')",
        "labs.Question('Oops",
    )
    (tmp_path / "broken.ipynb").write_text("{")
    found = lessons_in(tmp_path)
    assert [q.prompt for q in found.questions] == ["Three misses?", "Why?"]
    assert found.questions[0].answer() == F(8, 27)
    causes = ["is damaged", "2: This question is made by", "3: This", "asked twice", "5: Python"]
    assert all(c in text for c, text in zip(causes, sorted(found.problems), strict=True))
    assert not ran.exists()


def test_her_questions_are_on_a_worksheet_and_in_the_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hers = "labs.Question('Is 1 < 2?', choices=['Yes', 'No'], answer='Yes', mistakes={'No': 'Hm?'})"
    ours = [f"labs.Question({question.key!r})" for question in of_lesson(1)[1:]]
    notebook(tmp_path / "01_milk.ipynb", "labs.Question('milk-chance', prompt='Lait ?')", *ours)
    notebook(tmp_path / "quiz.ipynb", hers, "labs.Question('Why?', explanation='Luck.')")
    labs.Question("Not saved yet?", answer=4)
    papers = papers_for(None)
    sheets = {name: "".join(worksheets.pages(paper, Rules())) for name, paper in papers.items()}
    assert "Lait ?" in sheets["1"]
    assert "Not saved yet?" in sheets["more"]
    assert "Is 1 &lt; 2?" in sheets["quiz"]
    assert "Luck." not in sheets["quiz"]
    answers = "".join(key.pages([papers["1"], papers["quiz"]], Rules()))
    for text in ("Lait ?<p><b>1/3", "<b>A: Yes.</b>", "<li>B: Hm?</li>", "vary.</b> Luck."):
        assert text in answers
    with pytest.raises(ValueError, match="no questions of your own"):
        papers_for(notebook(tmp_path / "plain.ipynb", *ours))
