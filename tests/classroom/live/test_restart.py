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
from cookies_widget._hosts.room.clock import room_thread
from cookies_widget._hosts.widget import panel_of
from tests.classroom.live.pages import Student, Teacher

SAMPLE = Path(__file__).parent / "samples" / "class-1"


def crash(live):
    panel_of(live)._class.stop(ended=False)
    for _ in range(2):  # it says goodbye, and then stops listening
        room_thread().catch_up()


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
    export, states = teacher.export(), dict(student.states)
    assert classroom.Board(student.code).tally == live.board.tally
    crash(live)

    again = classroom.LiveClass(1, class_code="7B")
    assert (again.link, again.teacher_link) == (live.link, live.teacher_link)
    student.connect()
    teacher.connect()
    assert teacher.export() == export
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
    export = teacher.export()
    crash(live)

    winning = next(str(seed) for seed in count() if Game(4, seed=seed).winner is not None)
    deal = chance.deal
    monkeypatch.setattr(chance, "deal", lambda _, flavors: deal(winning, flavors))
    classroom.LiveClass(1)
    student.connect()
    teacher.connect()
    assert student.states[student.widget("table")]["winner"] is not None
    assert teacher.export() == export


def test_running_the_cell_again_takes_over_and_a_new_class_starts_empty():
    first = classroom.LiveClass(1)
    student = Student(first.link, 4)
    assert classroom.LiveClass(1).link == first.link
    student.connect()
    assert student.seat == 4
    assert classroom.LiveClass(1, class_code="8A").link != first.link
    new = classroom.LiveClass(1, new=True)
    assert new.link != first.link
    assert Student(new.link, 4).seat == 4
    assert len(list(Path(".cookies-live").glob("unnamed*/*/*.jsonl"))) == 2


def test_another_process_cannot_serve_the_same_class():
    classroom.LiveClass(1)
    command = [sys.executable, "-m", "cookies_widget", "host", "1", "--no-browser"]
    other = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert "running in another notebook or window" in other.stderr


def test_a_port_that_was_taken_meanwhile_changes_the_link_and_says_so():
    live = classroom.LiveClass(1)
    Student(live.link, 4)
    crash(live)
    with socket.create_server(("127.0.0.1", urlsplit(live.link).port)):
        again = classroom.LiveClass(1)
    seats = Teacher(again.teacher_link).states["seats"]
    assert "link has changed" in seats["troubles"][0]
    assert [each["seat"] for each in seats["students"]] == [4]


@pytest.mark.parametrize("text", ["", "[]", '{"v": 2}'])
@pytest.mark.parametrize("spare_too", [False, True])
def test_a_damaged_class_file_still_leads_to_the_work(text, spare_too):
    live = classroom.LiveClass(1, class_code="7B")
    student = Student(live.link, 4)
    student.walk_to("dice-lab")
    student.roll(10)
    live.close()
    for name in ["class.json", *[".class.json.spare"] * spare_too]:
        Path(".cookies-live/7B.class", name).write_text(text)
    seats = Teacher(classroom.LiveClass(1, class_code="7B").teacher_link).states["seats"]
    assert "damaged" in seats["troubles"][0]
    assert [(each["seat"], each["rolls"]) for each in seats["students"]] == [(4, 10)]


def test_a_class_of_format_1_opens_whole():
    shutil.copytree(SAMPLE, ".cookies-live/01_milk")
    for path in Path(".cookies-live/01_milk").iterdir():
        path.touch()  # it was cut short just now, and so carries on
    live = classroom.LiveClass(1)
    teacher = Teacher(live.teacher_link)
    assert [(each["seat"], each["rolls"]) for each in teacher.states["seats"]["students"]] == [
        (4, 10),
        (9, 1),
    ]
    assert teacher.states["answers"][-1]["writings"] == [[4, "Luck"]]
    assert teacher.states["seats"]["hold"] == 3
