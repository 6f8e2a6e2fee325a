"""A class outlives its process."""

import shutil
import socket
import subprocess
import sys
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cookies_widget import Game, classroom
from cookies_widget._engine import chance
from tests.classroom.live.pages import Student, Teacher

SAMPLE = Path(__file__).parent / "samples" / "class-1"


def test_starting_again_brings_back_the_link_the_work_and_the_pace():
    live = classroom.LiveClass(1, class_code="7b")
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    student.walk_to("table")
    game = student.states[student.widget("table")]
    if game["ask"]:
        student.send("move", to=student.widget("table"), moment=game["moment"], choice="roll")
    game = student.states[student.widget("table")]
    student.next()
    student.roll(10)
    student.send("hand", up=True)
    teacher.send("hold", step=3)
    teacher.send("ask", prompt="Was that luck?", choices=["Yes", "No"], answer="")
    student.send("answer", to=student.until(lambda: student.state["asked"]), text="B")
    export, states = teacher.send("export"), dict(student.states)
    live.close()
    student.until(lambda: student.state["ended"])
    assert classroom.Board(student.state["code"]).tally == live.board.tally

    again = classroom.LiveClass(1, class_code="7B")
    assert (again.link, again.teacher_link) == (live.link, live.teacher_link)
    student.connect()
    teacher.connect()
    assert teacher.send("export") == export
    for name in ("class", "step", states["class"]["asked"]):
        assert student.states[name] == states[name]
    assert student.states[student.widget("dice-lab")]["total"] == again.board.tally.total
    teacher.send("stop-asking")
    student.send("go", step=2)
    if game["winner"] is None:
        assert student.states[student.widget("table")]["hands"] == game["hands"]


def test_a_restart_adds_no_game_that_nobody_saw(monkeypatch):
    live = classroom.LiveClass(1)
    teacher, student = Teacher(live.teacher_link), Student(live.link, 4)
    student.walk_to("table")
    export = teacher.send("export")
    live.close()

    winning = next(str(seed) for seed in count() if Game(4, seed=seed).winner is not None)
    deal = chance.deal
    monkeypatch.setattr(chance, "deal", lambda _, flavors: deal(winning, flavors))
    classroom.LiveClass(1)
    student.connect()
    teacher.connect()
    assert student.states[student.widget("table")]["winner"] is not None
    assert teacher.send("export") == export


def test_running_the_cell_again_takes_over_and_a_new_class_starts_empty():
    first = classroom.LiveClass(1)
    student = Student(first.link, 4)
    assert classroom.LiveClass(1).link == first.link
    student.connect()
    assert student.state["seat"] == 4
    assert classroom.LiveClass(1, class_code="8A").link != first.link
    new = classroom.LiveClass(1, new=True)
    assert new.link != first.link
    assert Student(new.link, 4).state["seat"] == 4
    assert len(list(Path(".cookies-live").glob("01_milk until */*.jsonl"))) == 1


def test_another_process_cannot_serve_the_same_class():
    classroom.LiveClass(1)
    command = [sys.executable, "-m", "cookies_widget", "host", "1", "--no-browser"]
    other = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert "running in another notebook or window" in other.stderr


def test_a_port_that_was_taken_meanwhile_changes_the_link_and_says_so():
    live = classroom.LiveClass(1)
    Student(live.link, 4)
    live.close()
    with socket.create_server(("127.0.0.1", urlsplit(live.link).port)):
        again = classroom.LiveClass(1)
    seats = Teacher(again.teacher_link).states["seats"]
    assert "link has changed" in seats["trouble"]
    assert [each["seat"] for each in seats["students"]] == [4]


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": "cookies-widget live class", "version": 2}']
)
def test_a_damaged_class_is_named_and_left_alone(text):
    classroom.LiveClass(1).close()
    path = Path(".cookies-live/01_milk/class.json")
    path.write_text(text)
    with pytest.raises(ValueError, match=r"class\.json is damaged"):
        classroom.LiveClass(1)
    assert path.read_text() == text
    assert Student(classroom.LiveClass(1, new=True).link, 1).state["seat"] == 1


def test_a_class_of_format_1_opens_whole():
    shutil.copytree(SAMPLE, ".cookies-live/01_milk")
    live = classroom.LiveClass(1)
    teacher = Teacher(live.teacher_link)
    assert [(each["seat"], each["rolls"]) for each in teacher.states["seats"]["students"]] == [
        (4, 10),
        (9, 1),
    ]
    assert teacher.states["answers"][-1]["writings"] == [[4, "Luck"]]
    assert teacher.states["seats"]["hold"] == 3
