"""What waits for the teacher: rolls that luck cannot explain, and a seat that two typed."""

import json
from collections import Counter
from random import Random

import pytest

from cookies_widget import Rules, classroom
from cookies_widget._hosts.widget import panel_of
from cookies_widget._work.summary import Answer, Seat, fingerprint
from cookies_widget.classroom._board import luck
from cookies_widget.classroom._board.reference import random_rolls
from tests.classroom.board.teacher import export, paste, revealed, state
from tests.classroom.school import USUAL, code, do, sheet

CLASS = "\n".join(code(seat) for seat in range(1, 30))


def milks(count):
    return Counter({(None, "milk"): count})


def tapping(count, **changes):
    return sheet(30, rolls=sheet(30).rolls | {"pad": milks(count)}, **changes)


def decide(board, answer):
    (doubt,) = state(board)["doubts"]
    do(board, "decide", doubt=doubt["key"], answer=answer)


def test_tapping_milk_waits_outside_the_total_and_the_chart_says_why():
    board = classroom.Board(CLASS)
    panel_of(board).take("pad", tapping(200))
    assert board.tally == classroom.Board(f"{CLASS}\n{code(30)}").tally
    assert revealed(board)["amount"] == "600 rolls"
    (line,) = state(board)["notCounted"]
    assert all(part in line for part in ("200 rolls on the tally pad", "seat 30", "milk"))
    assert "pad" not in panel_of(board).students["7B", 30, 1].rolls
    decide(board, True)
    assert (board.tally.total, state(board)["notCounted"]) == (800, [])
    panel_of(board).take("pad", tapping(203, revision=31))
    assert board.tally.total == 803
    panel_of(board).take("pad", tapping(400, revision=32))
    assert (board.tally.total, state(board)["doubts"][0]["answer"]) == (600, None)
    decide(board, False)
    assert (board.tally.total, len(state(board)["notCounted"])) == (600, 1)


@pytest.mark.parametrize("source", ["table", "pad", "lab"])
@pytest.mark.parametrize(
    "counts",
    [
        milks(10**9),
        Counter({(None, 1): 20, (None, 2): 20, (None, 3): 20, (None, "all"): 20}),
        Counter({("toss", face): 10 * (1 + (face == "milk")) for face in (1, 2, 3, "all", "milk")}),
        Counter({(None, f): 10**8 * (1 + (f == "milk")) for f in (1, 2, 3, "all", "milk")}),
    ],
)
def test_a_made_up_code_waits(source, counts):
    board = classroom.Board(f"{CLASS}\n{code(30, rolls={source: counts})}")
    assert (board.tally.total, len(board.notes)) == (580, 1)
    board.count_anyway("7B seat 30")
    assert board.tally.total == 580 + counts.total()
    with pytest.raises(ValueError, match="Nothing is waiting"):
        board.count_anyway("7B seat 1")


def test_a_sheets_group_waits_until_it_is_corrected():
    board = classroom.Board("Table,1,2,3,all,milk\nRed,3,4,2,3,800\nBlue,2,2,4,4,8")
    assert list(board.tally.groups) == ["Blue"]
    board.add("Table,1,2,3,all,milk\nRed,3,4,2,3,8\nBlue,2,2,4,4,8")
    assert (board.tally.total, state(board)["doubts"]) == (40, [])


def test_fair_rolls_never_wait_whatever_the_real_action_die_has_on_it():
    random = Random(1)
    lopsided = Rules(action_die=["swap", "swap", "swap", "toss", "pass_left", "pass_right"])
    for size in [1, 5, 13, 20, 60, 200, 2000] * 100:
        assert not luck.fluke(
            random_rolls(random.choice([Rules(), lopsided]), size, random), Rules()
        )
    assert not luck.fluke(milks(12), Rules())
    assert luck.fluke(milks(13), Rules())
    assert not luck.fluke(milks(200), Rules(amount_die=["milk"]))
    assert luck.fluke(milks(1), Rules(amount_die=[1, 2]))


@pytest.mark.parametrize("lengths", [[4, 9999], [0] * 100])
def test_games_that_luck_cannot_explain_wait_too(lengths):
    board = classroom.Board(f"{CLASS}\n{code(30, games={USUAL: lengths})}")
    assert (board.lengths, board.tally.total) == (classroom.Board(CLASS).lengths, 600)
    revealed(board, "games")
    assert "seat 30" in state(board)["notCounted"][0]
    decide(board, True)
    assert len(board.lengths[str(USUAL)]) == 29 * 3 + len(lengths)


@pytest.mark.parametrize("answer", [True, False])
def test_her_decision_outlives_the_kernel_and_travels(answer, tmp_path):
    board = classroom.Board()
    paste(board, f"{code(1, rolls={'pad': milks(50)})}\n{code(2)}")
    early = json.loads(json.dumps(panel_of(board).dump()))
    decide(board, not answer)
    middle = json.loads(json.dumps(panel_of(board).dump()))
    decide(board, answer)
    merged = classroom.Board(folder=tmp_path / "other")
    for dumped in (json.loads(json.dumps(panel_of(board).dump())), middle, early):
        panel_of(merged).merge(dumped)
    kept = classroom.Board(folder=tmp_path / "other")
    for again in (classroom.Board(), classroom.Board(export(board)), merged, kept):
        assert (again.tally.total, state(again)["doubts"][0]["answer"]) == (
            20 + 50 * answer,
            answer,
        )
    do(board, "clear")
    paste(board, code(1, rolls={"pad": milks(50)}))
    assert state(classroom.Board())["doubts"][0]["answer"] is None


def test_a_script_starts_afresh():
    for _ in range(2):
        board = classroom.Board(code(1, rolls={"pad": milks(50)}))
        assert board.tally.total == 0
        board.count_anyway("7B seat 1")


@pytest.mark.parametrize("order", [1, -1])
def test_two_students_who_typed_one_seat_both_count_and_the_teacher_is_asked(order):
    codes = [
        code(1, answers={16: Answer("1/3", "1/3")}),
        code(2, seat=Seat("7B", 1), answers={16: Answer("1/5", "1/5")}),
    ]
    board = classroom.Board("\n".join(codes[::order] * 2))
    for each in (board, classroom.Board(export(board))):
        assert [dot["name"] for dot in revealed(each)["dots"]] == ["7B seat 1", "7B seat 1 (2)"]
        assert {s.answers[16].first for s in panel_of(each).students.values()} == {"1/3", "1/5"}
        assert [(d["kind"], d["answer"]) for d in state(each)["doubts"]] == [("seat", None)]
    decide(board, True)
    for each in (board, classroom.Board(export(board))):
        assert {name: own.total for name, own in each.tally.groups.items()} == {"7B seat 1": 40}
    board.add(code(3, seat=Seat("7B", 1)))
    assert (len(board.tally.groups), state(board)["doubts"][0]["answer"]) == (3, None)


def test_a_connected_student_and_a_code_of_that_seat():
    board = classroom.Board(f"{code(1, revision=31, answers={18: Answer('2', '2')})}\n{code(2)}")
    panel = panel_of(board)
    panel.take("one", sheet(1))
    assert (set(panel.sheet_of("one").answers), list(panel.by_code)) == (
        {16, 17, 18},
        [("7B", 2, 1)],
    )
    panel.take("other", sheet(3, seat=Seat("7B", 1)))
    assert (board.tally.total, len(panel.students), state(board)["doubts"]) == (60, 3, [])
    assert panel.sheet_of("other").rolls == sheet(3).rolls


@pytest.mark.parametrize("house", [Rules(set_size=4), Rules(blind_swap=False)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_house_rule_that_leaves_the_dice_alone_keeps_the_rolls(house, order):
    later = {"table": sheet(2).rolls["table"] + milks(1)}
    theirs = [
        code(n, rules=fingerprint(house), rolls=later, revision=31, games={USUAL: [99]})
        for n in (2, 3)
    ]
    board = classroom.Board("\n".join([code(1), code(2), *theirs][::order]))
    assert board.tally.total == 62
    assert board.lengths == classroom.Board(f"{code(1)}\n{code(2)}").lengths
    assert panel_of(board).students["7B", 3, 1].answers == sheet(3).answers


def test_a_connected_student_with_other_dice_is_named_under_the_chart():
    board = classroom.Board(code(1))
    panel_of(board).take("a", sheet(2, rules=fingerprint(Rules(amount_die=[1, "milk"]))))
    assert board.tally.total == 20
    assert "seat 2" in state(board)["notCounted"][0]


def test_classes_that_are_pooled_can_be_shown_apart():
    seats = [code(n, seat=Seat("7A" if n < 4 else "7B", n)) for n in range(1, 8)]
    board = classroom.Board("\n".join(seats))
    assert revealed(board)["beside"] == []
    do(board, "choose", option="beside", on=True)
    assert [(m["name"], m["detail"][-8:]) for m in revealed(board)["beside"]] == [
        ("7A", "60 rolls"),
        ("7B", "80 rolls"),
    ]
