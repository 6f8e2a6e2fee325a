"""A teacher's own questions, and students' writing, on the board."""

import csv
import io
import json

import nbformat
import pytest

from cookies_widget import classroom
from cookies_widget._hosts.widget import panel_of
from cookies_widget._lessons.lesson import lessons_in
from cookies_widget._work import current_work
from cookies_widget._work.summary import Answer
from tests.classroom.board.teacher import export, state, upload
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
    assert cells == ["Two faces, of six", "'=rude words", ""]
    assert do(classroom.Board(export(board)), "writings", question=why) == written
