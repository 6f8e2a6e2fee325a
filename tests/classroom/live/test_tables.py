"""Students at shared tables."""

from random import Random

import pytest

from cookies_widget import classroom
from cookies_widget._hosts.room import limits
from cookies_widget._hosts.widget import panel_of
from cookies_widget._table import fair_race, room_clock
from cookies_widget.classroom._live.table_groups import in_groups
from tests.classroom.live.pages import Student, Teacher, wait_until
from tests.room.friends import next_message


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(fair_race, "COUNT", 0)
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)
    monkeypatch.setitem(room_clock.PACE, "normal", 0.001)


def seated(live, seats, size):
    teacher, students = Teacher(live.teacher_link), [Student(live.link, seat) for seat in seats]
    for student in students:
        student.walk_to("table")
    teacher.send("tables", size=size)
    for student in students:
        student.until(lambda student=student: "room" in table(student))
    return teacher, students


def table(student):
    return student.states[student.widget("table")]


def play(live, students, rolls):
    """Until their table has made so many rolls. Returns all of its rolls, with the class paused."""
    random, match = Random(1), panel_of(live)._class.school.lesson.tables.all[0].match

    def act():
        for student in students:
            state = table(student)
            again = state["winner"] is not None and {"type": "again", "game": state["id"]}
            if message := again or next_message(state, random):
                student.ask(message.pop("type"), to=student.widget("table"), **message)
        return len(match.log.rolls) >= rolls

    wait_until(act)
    Teacher(live.teacher_link).send("pause", on=True)
    return match.log.rolls


@pytest.mark.parametrize(
    ("students", "size", "people"),
    [(0, 4, []), (1, 3, [1]), (9, 4, [3, 3, 3]), (30, 8, [7, 8, 7, 8])],
)
def test_tables_are_even_and_bots_fill_them(students, size, people):
    groups = in_groups(range(1, students + 1), size)
    assert [size - group.count(None) for group in groups] == people
    assert [seat for group in groups for seat in group if seat] == list(range(1, students + 1))


def test_a_shared_roll_counts_once_and_reaches_one_students_lab():
    live = classroom.LiveClass(1)
    teacher, students = seated(live, [1, 2, 3], 4)
    for seat, student in enumerate(students):
        if table(student)["winner"] is None:
            shown = [set(hand) != {"back"} for hand in table(student)["hands"]]
            assert shown == [other == seat for other in range(4)]
    rolls = play(live, students, 12)
    tally = live.board.tally
    assert tally.total == len(rolls)
    assert tally.count(amount="milk") == sum(roll.amount == "milk" for roll in rolls)
    teacher.send("gather", step=students[0].state["step"] + 1)
    labs = [s.until(lambda s=s: s.widgets("dice-lab"))[0] for s in students]
    assert sum(s.states[lab]["total"] for s, lab in zip(students, labs, strict=True)) == len(rolls)


def test_a_latecomer_takes_a_bots_seat_and_a_bot_plays_for_whoever_leaves():
    live = classroom.LiveClass(1)
    teacher, (first, second) = seated(live, [1, 2], 3)
    late = Student(live.link, 9)
    late.walk_to("table")
    assert [seat["name"] for seat in table(late)["setUp"]["seats"]] == [
        "Seat 1",
        "Seat 2",
        "Seat 9",
    ]
    assert "host" in late.refusal(
        "new-game", to=late.widget("table"), game=table(late)["id"], setUp=table(late)["setUp"]
    )
    second.next()
    first.until(lambda: table(first)["room"]["seats"] == ["here", "covered", "here"])
    assert len(play(live, [first, late], 5)) == live.board.tally.total
    teacher.send("tables", size=0)
    first.until(lambda: "room" not in table(first))


def test_a_shared_game_goes_on_after_a_restart_and_still_counts_once():
    live = classroom.LiveClass(1)
    _, students = seated(live, [1, 2], 3)
    before, state = (
        len(play(live, students, 2)),
        students[0].send("hand", up=False) or table(students[0]),
    )
    live = classroom.LiveClass(1)
    for student in students:
        student.connect()
    if state["winner"] is None:
        assert table(students[0])["hands"] == state["hands"]
    Teacher(live.teacher_link).send("pause", on=False)
    assert table(students[0])["score"]["wins"] == state["score"]["wins"]
    rolls = len(play(live, students, before + 3))
    assert live.board.tally.total == rolls
