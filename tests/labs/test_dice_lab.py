import math
from collections import Counter

import pytest

from cookies_widget import Rules, Table, classroom, labs
from cookies_widget._work import current_work
from tests.labs.page import click, everything_sent, restarted, send
from tests.page import Page

TOSS_THE_MILK = [[4, 4], [4, 5], [5, 4], [5, 5]]


def stored_rolls():
    return sum(current_work().sheet(Rules()).rolls.values(), Counter())


def test_every_square_is_as_likely():
    lab = labs.DiceLab(seed=1, grid=True)
    lab.roll(36_000)
    for row in lab._state["grid"]["counts"]:
        assert all(abs(count - 1000) < 4 * math.sqrt(1000 * 35 / 36) for count in row)


def test_the_charts_count_the_rolls_that_python_reads():
    lab = labs.DiceLab(seed=2)
    for times in (1, 10, 1000):
        state = click(lab, "roll", times=times)
    amounts = [roll.amount for roll in lab.rolls]
    assert state["frames"][-1] == [1011, lab.counts["milk"], *lab.counts.values()]
    assert all(hits == amounts[:rolls].count("milk") for rolls, hits, *_ in state["frames"])
    assert click(lab, "follow", face="2")["frames"][-1][1] == amounts.count(2)
    assert click(lab, "clear")["frames"] == lab.rolls == []


def test_a_seed_repeats_and_students_differ():
    def rolls(**options):
        lab = labs.DiceLab(**options)
        lab.roll(30)
        return lab.rolls

    def seated(number):
        current_work().start_fresh()
        current_work().sit("OAK", number)
        return rolls()

    assert rolls(seed=7) == rolls(seed=7) != rolls(seed=8)
    assert rolls() != rolls()
    assert seated(1) != seated(1)  # a second computer must not repeat the first one's dice


def test_only_a_students_own_small_batches_are_handed_in():
    lab = labs.DiceLab([("toss", "milk")])
    for times in (1, 10, 10, 1000):
        click(lab, "roll", times=times)
    click(labs.DiceLab(seed=7), "roll", times=10)
    click(
        labs.DiceLab(mystery=classroom.mystery_die([1, 2, 3, "all", "milk", "milk"])),
        "roll",
        times=10,
    )
    click(lab, "edit", face="milk", change=1)
    click(lab, "roll", times=10)
    assert stored_rolls().total() == 21


def test_editing_makes_a_new_die():
    lab = labs.DiceLab()
    lab.roll(5)
    state = click(lab, "edit", face="milk", change=-1)
    assert (lab.rules.amount_die, lab.rolls) == ((1, 2, 3, "all", "milk"), [])
    assert (state["exact"]["fraction"], state["exact"]["bars"]) == ("1/5", [0.2] * 5)
    click(lab, "edit", face="toss", change=1)
    assert lab.rules.action_die.count("toss") == 3
    click(lab, "usual")
    assert lab.rules == Rules()


def test_a_refused_edit_loses_nothing():
    lab = labs.DiceLab(rules=Rules(amount_die=["milk"]))
    lab.roll(5)
    assert "from 1 to 100 faces" in send(lab, "edit", face="milk", change=-1)["error"]
    assert lab.counts["milk"] == 5


def test_picking_squares_makes_an_event():
    lab = labs.DiceLab(grid=True, seed=3)
    lab.roll(500)
    state = click(lab, "pick", squares=TOSS_THE_MILK)
    assert (state["event"], state["exact"]["fraction"]) == ("“toss the milk”", "1/9")
    assert state["frames"][-1][1] == lab.rolls.count(("toss", "milk"))
    assert lab.picked == [("toss", "milk")] * 4
    state = click(lab, "pick", squares=[[4, 4], [99, 0]])
    assert (state["event"], state["exact"]["fraction"]) == ("your squares", "1/12")
    assert state["frames"][-1][1] == sum(
        state["grid"]["counts"][r][c] for r, c in TOSS_THE_MILK[1:]
    )


def test_a_tables_rolls_arrive_once_and_can_be_brought_back():
    table = Table(rules=Rules(action_die=["pass_left"], amount_die=["all"]), seed=1)
    table.game.play(0, "roll")
    lab = labs.DiceLab(table)
    lab.roll(2)
    table.game.play(1, "roll")
    assert (lab.rolls[::3], len(lab.rolls)) == (table.rolls, 4)
    click(lab, "edit", face="milk", change=1)
    table.game.play(2, "roll")
    assert lab.rolls == []  # they were not rolled with this die
    click(lab, "table")
    assert (lab.rolls, lab.rules) == (table.rolls, table.game.rules)


@pytest.mark.parametrize(
    ("make", "message"),
    [(labs.DiceLab, "roll"), (labs.WaitingLab, "wait"), (labs.SamplesLab, "sample")],
)
def test_a_lab_comes_back_after_each_restart_until_it_is_cleared(make, message):
    lab = make()
    empty = Page(lab).state
    for times in (10, 30):
        click(lab, message, times=1)
        state = click(lab, message, times=times)
        with restarted():
            lab = make()
        assert Page(lab).state == state != empty
    assert Page(make(seed=1)).state == empty
    click(lab, "clear")
    with restarted():
        assert Page(make()).state == empty


def test_a_grid_keeps_its_squares_and_starting_fresh_empties_it():
    lab = labs.DiceLab(grid=True)
    click(lab, "pick", squares=TOSS_THE_MILK)
    state = click(lab, "roll", times=1000)
    with restarted():
        assert Page(labs.DiceLab(grid=True)).state == state
    current_work().start_fresh()
    assert lab.rolls == []


def test_beside_a_table_it_holds_every_stored_roll_once():
    while (table := Table(["you", "friend", "other"], pace="instant")).game.winner is not None:
        pass  # won on the deal
    table.game.play(table.game.pending[0].seat, "roll")
    lab = labs.DiceLab(table)
    click(lab, "roll", times=10)
    assert len(lab.rolls) == stored_rolls().total() == 11
    assert Counter(labs.DiceLab(table).rolls) == Counter(lab.rolls)
    with restarted():
        assert labs.DiceLab(Table()).rolls == lab.rolls
        assert labs.DiceLab(Table(seed=1)).rolls == []


def test_the_box_takes_the_teachers_code_even_after_the_built_in_one():
    ours, hers = classroom.mystery_die([1]), classroom.mystery_die(["milk"])
    lab = labs.DiceLab(mystery=ours)
    click(lab, "roll", times=10)
    assert "has a mistake" in send(lab, "code", text=hers[:-1])["error"]
    assert lab.counts[1] == 10
    click(lab, "code", text=f"{ours}{hers.lower()} ")
    click(lab, "roll", times=1000)
    assert lab.counts["milk"] == len(lab.rolls) == 1000
    with restarted():
        again = labs.DiceLab(mystery=ours)
    assert (again.rolls, again.rules) == (lab.rolls, None)
    both = labs.DiceLab(mystery=f"{ours} {hers}", seed=1)
    both.reveal()
    assert both.rules.amount_die == ("milk",)


def test_exact_values_wait_for_the_prediction():
    lab = labs.DiceLab(after="milk-chance")
    assert lab._state["exact"] is None
    labs.Question("milk-chance").submit("1/2")
    assert lab._state["exact"]["fraction"] == "1/3"


@pytest.mark.parametrize("make", [labs.DiceLab, labs.WaitingLab, labs.SamplesLab])
def test_a_held_lab_sends_no_exact_chance(make):
    page = Page(make())
    assert "0.333" in page.everything_sent()
    page.widget._panel.hold(True)
    assert "0.333" not in page.everything_sent()
    page.widget._panel.hold(False)
    assert "0.333" in page.everything_sent()


@pytest.mark.parametrize(
    ("make", "message"),
    [(labs.DiceLab, "roll"), (labs.WaitingLab, "wait"), (labs.SamplesLab, "sample")],
)
def test_one_press_does_no_more_than_the_largest_button(make, message):
    assert "One press" in send(make(), message, times=100_000)["error"]


def test_the_page_cannot_tell_two_mystery_dice_apart_until_they_are_revealed():
    codes = [classroom.mystery_die(faces) for faces in ([1, "milk", "milk", "milk"], [2, 3])]
    loaded, other = (labs.DiceLab(mystery=code, after="milk-chance", seed=4) for code in codes)
    assert "your prediction" in send(loaded, "reveal")["error"]
    labs.Question("milk-chance").submit("1/2")
    for kind in ("grid", "edit", "usual", "pick"):
        answer = send(loaded, kind, on=True, face=1, change=1, squares=[])
        assert "cannot be changed" in answer["error"]
    ends = [code[-5:] for code in codes]  # these name the code in use
    assert everything_sent(loaded).replace(*ends) == everything_sent(other)
    assert loaded._panel.picture() == other._panel.picture()
    assert loaded.rules is None
    loaded.roll(4000)
    assert abs(loaded.counts["milk"] - 3000) < 4 * math.sqrt(4000 * 3 / 16)
    state = click(loaded, "reveal")
    assert (state["amountDie"], state["exact"]["fraction"]) == ([1, "milk", "milk", "milk"], "3/4")


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: labs.DiceLab(5), "start must be a list"),
        (lambda: labs.DiceLab(["milk"]), "A roll is a pair"),
        (lambda: labs.DiceLab([("toss", 1)], rules=Rules(amount_die=[2])), "cannot roll"),
        (lambda: labs.DiceLab(mystery="DIE1-AAAAA"), "has a mistake"),
        (lambda: labs.DiceLab(mystery=classroom.mystery_die(), grid=True), "rolled alone"),
        (lambda: labs.DiceLab(rules=Rules(amount_die=[1] * 13), grid=True), "room for 12"),
        (lambda: labs.DiceLab(after="milk-not"), "is a self-check"),
        (lambda: labs.DiceLab().roll(100_001), "from 1 to 100000"),
        (lambda: labs.DiceLab().reveal(), "no mystery die"),
    ],
)
def test_bad_input(act, cause):
    with pytest.raises(ValueError, match=cause):
        act()
