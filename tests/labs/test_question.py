import subprocess
import sys
from fractions import Fraction as F

import pytest

from cookies_widget import Rules, classroom, labs
from cookies_widget._lessons.questions import QuestionSpec, all_questions
from cookies_widget._work import Work, current_work, using
from tests.labs.page import click, everything_sent, restarted, send


def test_a_prediction_locks_and_is_not_marked_on_the_page():
    question = labs.Question("milk-chance")
    assert (question.answer, question.correct) == (None, None)
    state = click(question, "answer", text="20%")
    assert (state["status"], state["feedback"]) == ("locked", "")
    assert "locked" in send(question, "answer", text="1/3")["reply"]["problem"]
    assert click(question, "give-up")["status"] == "locked"
    assert (question.answer, question.correct) == (F(1, 5), False)


def test_text_that_cannot_be_read_costs_no_try():
    question = labs.Question("milk-chance")
    for text in ("33", ""):
        assert send(question, "answer", text=text)["reply"]["problem"]
    assert current_work().answer("milk-chance") is None


def test_nothing_is_worked_out_or_sent_before_an_attempt(monkeypatch):
    def too_early(*_):
        pytest.fail("An answer was worked out before an attempt.")

    for name in ("answer", "explain", "mark"):
        monkeypatch.setattr(QuestionSpec, name, too_early)
    for entry in all_questions():
        question = labs.Question(entry.key)
        assert click(question, "give-up")["status"] == "open"
        assert not any(mistake.hint in everything_sent(question) for mistake in entry.mistakes)


def test_a_self_check_hints_and_then_explains():
    question = labs.Question("milk-not")
    state = click(question, "answer", text="4/5")
    assert "labels, not faces" in state["feedback"]
    assert "2/3" not in everything_sent(question)
    assert click(question, "give-up")["status"] == "wrong"
    state = click(question, "answer", text="67%")
    assert (state["status"], question.correct) == ("right", True)
    assert "1 − 1/3 = 2/3" in state["feedback"]
    assert current_work().answer("milk-not") == ("4/5", "67%")


def test_the_answer_can_be_shown_after_two_tries():
    question = labs.Question("milk-not")
    question.submit("1/2")
    question.submit(0.9)
    state = click(question, "give-up")
    assert (state["status"], question.correct) == ("shown", False)
    assert state["feedback"].startswith("2/3.")


def test_a_teacher_can_see_the_wrong_tries_and_the_mistake():
    question = labs.Question("milk-not")
    assert question._panel.progress() == (False, False, 0, "")
    for text in ("4/5", "80%", "0.1", "4/5"):  # the second is the first again
        question.submit(text)
    assert question._panel.progress() == (True, False, 3, "Counted labels, not faces")
    click(question, "give-up")
    with restarted():
        again = labs.Question("milk-not")
    assert (again._state["status"], again._panel.progress().finished) == ("shown", True)


def test_asked_again_it_takes_one_fresh_answer_and_keeps_the_first():
    question, chart = labs.Question("milk-chance"), labs.Comparison("milk-chance")
    question.submit("1/5")
    question._panel.ask_again(1)
    assert (question._state["status"], question._state["again"]) == ("open", True)
    with restarted():
        assert labs.Question("milk-chance")._panel.must_be_answered
    question.submit("1/3")
    question._panel.ask_again(1)
    assert "locked" in send(question, "answer", text="1/2")["reply"]["problem"]
    assert (question.answer, chart.values) == (F(1, 3), {"guess": 1 / 3})
    assert current_work().answer("milk-chance") == ("1/5", "1/3")


def test_one_students_questions_do_not_mark_anothers():
    charts = []
    works = [Work(), Work()]
    for work, answer in zip(works, (2, 3), strict=True):
        with using(work):
            labs.Question("How many legs?", answer=answer, predict=True).submit(2)
    for work in works:
        with using(work):
            charts.append(labs.Comparison("How many legs?"))
    assert [click(c, "show", step="exact")["verdict"]["right"] for c in charts] == [True, False]


def test_writing_is_kept_and_handed_in():
    words = "Non, c’est la chance 🍪\n=1/3 <b>"
    question = labs.Question("milk-why")
    click(question, "answer", text="No")
    assert click(question, "answer", text=words)["status"] == "written"
    assert "1,000 characters" in send(question, "answer", text="x" * 1001)["reply"]["problem"]
    hand_in = classroom.HandIn(lesson=1)
    hand_in.sit("7B", 4)
    with using(Work()):
        classroom.HandIn().restore(hand_in.code)
        elsewhere = labs.Question("milk-why")
    assert (elsewhere.answer, elsewhere.correct) == (words, None)
    assert click(question, "answer", text="")["status"] == "open"


def test_a_choice_is_answered_by_its_letter():
    question = labs.Question("milk-exit")
    with pytest.raises(ValueError, match="Choose A, B, C or D"):
        question.submit("E")
    question.submit("c")
    assert (question.answer, question.correct, question._state["typed"]) == (2, True, "C")


def test_house_rules_change_the_marking():
    question = labs.Question("milk-not", rules=Rules(amount_die=[1, "milk"]))
    question.submit(F(1, 2))
    assert question.correct


def test_every_copy_follows_the_stored_work():
    one, other = labs.Question("milk-chance"), labs.Question("milk-chance")
    one.submit("1/2")
    assert other._state["status"] == "locked"
    current_work().start_fresh()
    assert one._state["status"] == other._state["status"] == "open"


def test_a_stored_answer_that_cannot_be_read_leaves_the_question_open():
    current_work().answered("milk-chance", "no idea")
    question = labs.Question("milk-chance")
    question.submit("1/4")
    assert question.answer == F(1, 4)


def test_a_new_process_with_no_scientific_library_finds_the_answer_and_runs_every_lab():
    labs.Question("milk-chance").submit("1/5")
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "scipy", "matplotlib", "numba", "PIL"]))
from cookies_widget import labs
question, chart = labs.Question("milk-chance"), labs.Comparison("milk-chance")
for step in ("mine", "simulation", "exact"):
    chart._receive(None, {"id": step, "type": "show", "step": step}, [])
for widget in (question, chart, labs.DiceLab(), labs.SamplesLab(), labs.WaitingLab()):
    assert "image/png" not in widget._repr_mimebundle_()[0]
print(question.answer, *chart.values)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "1/5 guess simulation exact\n")


def test_still_pictures_show_the_students_own_work_and_no_more():
    def pictures():
        return [widget._repr_mimebundle_()[0]["image/png"] for widget in widgets]

    question, chart = labs.Question("milk-chance"), labs.Comparison("milk-chance")
    dice, grid = labs.DiceLab(), labs.DiceLab(grid=True)
    samples, waiting, writing = labs.SamplesLab(), labs.WaitingLab(), labs.Question("milk-why")
    widgets = [question, chart, dice, grid, samples, waiting, writing]
    before = pictures()
    question.submit("1/5")
    writing.submit("No.\nIt is luck.")
    for step in ("mine", "simulation", "exact"):
        click(chart, "show", step=step)
    for act in (dice.roll, grid.roll, samples.sample, waiting.wait):
        act(100)
    assert len({*before, *pictures()}) == 2 * len(widgets)
    alike = [labs.Question("How many?", answer=n, explanation=f"It is {n}.") for n in (2, 3)]
    alike[0].submit("7")
    assert alike[0]._panel.picture() == alike[1]._panel.picture()
