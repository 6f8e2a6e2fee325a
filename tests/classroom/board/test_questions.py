"""A teacher's own questions, and students' writing, on the board."""

import csv
import io
import json

import nbformat
import pytest

from cookies_widget import classroom
from cookies_widget._hosts.widget import panel_of
from cookies_widget._lessons.lesson import lessons_in
from cookies_widget._lessons.own import question_from
from cookies_widget._work import current_work
from cookies_widget._work.summary import Answer
from tests.classroom.board.teacher import export, paste, state, upload
from tests.classroom.school import click, code, do

CELLS = [
    'labs.Question("Chance of a 3?", answer="1/6", mistakes={"1/5": "Count faces."})',
    'labs.Question("Best flavor?", choices=["Jam", "Fortune"])',
    'labs.Question("Why is milk common?")',
]
TRIES = [("1/6", "A", "Two faces,\nof six"), ("20%", "A", "=rude words"), ("1/5", "B", "")]


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """Her notebook, and her class's codes."""
    monkeypatch.chdir(tmp_path)
    current_work().asked.clear()
    path = tmp_path / "hers.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, CELLS)]), path)
    numbers = [question.number for question in lessons_in(path).questions]
    codes = [
        code(seat, answers={n: Answer(t, t) for n, t in zip(numbers, tries, strict=True)})
        for seat, tries in enumerate(TRIES, 1)
    ]
    return path, numbers, "\n".join(codes)


def spread(board, number):
    do(board, "view", view="answers")
    do(board, "question", question=number)
    do(board, "mark", question=number, marked=True)
    return state(board)["spread"]


def test_her_questions_are_found_in_the_folder_and_pooled(lesson):
    _, (chance, poll, _), codes = lesson
    board = classroom.Board(codes, lesson=1)
    assert [tuple(row.values()) for row in spread(board, chance)["rows"]] == [
        ("1/6", 1, True, ""),
        ("1/5", 2, False, "Count faces."),
    ]
    assert spread(board, poll)["rows"] == [
        {"label": "Jam", "count": 2},
        {"label": "Fortune", "count": 1},
    ]
    assert state(board)["spread"]["verdict"] is None


def test_without_her_notebook_the_board_says_so_and_loses_nothing(lesson, tmp_path):
    path, numbers, codes = lesson
    (tmp_path / "away").mkdir()
    path = path.rename(tmp_path / "away/hers.ipynb")
    board = classroom.Board(codes)
    assert board.notes[0].startswith("3 students answered a question that is in no notebook")
    assert do(board, "writings", question=numbers[0])[0] == ("7B seat 1", "1/6")
    assert "Two faces" not in json.dumps([spread(board, number) for number in numbers])
    named = classroom.Board(export(board), questions=path)
    upload(board, "hers.ipynb", path.read_bytes())
    told = classroom.Board(codes)
    panel_of(told).know(lessons_in(path).questions)
    for each in (board, named, told):
        assert ([number for number, *_ in state(each)["questions"]], each.notes) == (numbers, [])


def test_writing_is_exported_and_is_shown_only_when_picked(lesson):
    _, (*_, why), codes = lesson
    board = classroom.Board(codes)
    assert spread(board, why)["answers"] == 2
    written = do(board, "writings", question=why)
    assert written == [("7B seat 1", TRIES[0][2]), ("7B seat 2", "=rude words")]
    assert "Two faces" not in json.dumps(state(board))
    do(board, "pick", question=why, text=written[0][1])
    assert state(board)["spread"]["picked"] == TRIES[0][2]
    assert "rude" not in json.dumps(state(board))
    assert "changed since" in click(board, "pick", question=why, text="never written")["error"]
    do(board, "pick", question=why, text=None)
    assert "Two faces" not in json.dumps(state(board))
    cells = [
        row["Why is milk common?: writing"] for row in csv.DictReader(io.StringIO(export(board)))
    ]
    assert cells == ["Two faces, of six", "'=rude words", *[""] * 4]
    assert do(classroom.Board(export(board)), "writings", question=why) == written


@pytest.mark.parametrize(
    ("options", "typed"),
    [
        ({"answer": "16.7%", "mistakes": {"1/5": "Count  faces."}, "explanation": "One."}, "1/6"),
        ({"answer": -2.5, "tolerance": 0.1, "unit": "cards", "predict": True}, "-2.45"),
        ({"choices": ["B", "A", "YUM2-00000"], "answer": "A"}, "B"),
        ({"choices": ["Jam", "Fortune"]}, "A"),
        ({"kind": "number"}, "4"),
        ({"answer": 0}, "0"),
        ({}, "Words"),
    ],
)
def test_the_export_keeps_a_question_asked_on_the_spot(options, typed):
    question = question_from("=Asked “on the spot”, today?", **options)
    board = classroom.Board(code(1, answers={question.number: Answer(typed, typed)}))
    panel_of(board).know([question])
    again = classroom.Board(export(board))
    assert spread(again, question.number) == spread(board, question.number)
    assert (again.notes, export(again)) == ([], export(board))


def test_a_changed_question_in_an_export_is_pointed_out():
    question = question_from("Chance of a 3?", answer="1/6")
    board = classroom.Board(code(1, answers={question.number: Answer("1/6", "1/6")}))
    panel_of(board).know([question])
    again = classroom.Board(export(board).replace("options", "optoins"))
    assert (again.tally.total, "row 3" in again.notes[0]) == (20, True)


def test_answers_to_an_earlier_wording_stay(lesson):
    path, (chance, *_), codes = lesson
    board = classroom.Board()
    paste(board, codes)
    before = spread(board, chance)["rows"]
    path.write_text(path.read_text().replace("Chance of a 3?", "Chance of a three?"))
    new = lessons_in(path).questions[0].number
    again = classroom.Board()
    paste(again, code(4, answers={new: Answer("1/6", "1/6")}))
    assert (spread(again, new)["answers"], again.notes) == (1, [])
    assert spread(again, chance)["rows"] == before
    assert spread(again, chance)["prompt"] == "Chance of a 3? (earlier wording)"
