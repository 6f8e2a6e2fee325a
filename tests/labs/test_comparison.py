import math
import random
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from scipy import stats

from cookies_widget import Rules, classroom, labs
from cookies_widget._engine.dice import Roll
from cookies_widget._lessons.bank import lesson1
from cookies_widget._lessons.questions import by_key
from cookies_widget._work import current_work
from cookies_widget._work.summary import LineUp
from cookies_widget.labs import _trials as trials
from tests.labs.page import click, everything_sent, restarted, send


def shown_in_full(key, guess, **options):
    labs.Question(key).submit(guess)
    chart = labs.Comparison(key, **options)
    while coming := chart._state["coming"]:
        click(chart, "show", step=next(s["role"] for s in coming if s["role"] != "class"))
    click(chart, "intervals", on=True)
    return chart


def row(chart, role):
    return next(row for row in chart._state["rows"] if row["role"] == role)


@pytest.fixture
def mean_question(monkeypatch):
    changes = {"kind": "number", "unit": "turns", "trials": "games", "players": 4, "outcomes": None}
    question = replace(by_key("milk-chance"), key="mean", right=lambda _: 7, **changes)
    monkeypatch.setattr(lesson1, "QUESTIONS", (replace(question, mistakes=()),))


def test_nothing_is_sent_or_run_until_the_prediction_is_locked():
    chart = labs.Comparison("milk-chance", simulation=lambda: pytest.fail("simulated too early"))
    for step in ("mine", "simulation", "exact"):
        assert "Lock in" in send(chart, "show", step=step)["error"]
    assert chart.values == {}
    assert "33" not in everything_sent(chart)


def test_steps_come_one_at_a_time_and_in_order():
    chart = labs.Comparison("milk-chance", mine=[True, False], simulation=[1, 0, 0, 0])
    labs.Question("milk-chance").submit("1/5")
    assert click(chart, "show", step="exact")["verdict"] is None
    click(chart, "show", step="mine")
    click(chart, "show", step="mine")  # a double click
    assert chart.values == {"guess": 0.2, "mine": 0.5}
    click(chart, "show", step="simulation")
    verdict = click(chart, "show", step="exact")["verdict"]
    assert chart.values == {"guess": 0.2, "mine": 0.5, "simulation": 0.25, "exact": 1 / 3}
    assert "too low" in verdict["headline"]
    assert "labels, not faces" in verdict["hint"]


def test_the_teachers_hold_takes_the_exact_value_off_the_page():
    chart = shown_in_full("milk-chance", "1/2", simulation=[1, 0])
    chart._panel.hold(True)
    assert "teacher" in send(chart, "show", step="exact")["error"]
    assert "1/3" not in everything_sent(chart)
    chart._panel.hold(False)
    assert chart.values["exact"] == 1 / 3


def test_bad_luck_never_fails_a_right_prediction():
    chart = shown_in_full("milk-chance", "1/3", simulation=[True] * 90 + [False] * 10)
    assert chart._state["verdict"]["right"]
    assert "Simulation: the interval missed" in chart._state["notes"][-1]


def test_own_rolls_are_the_stored_ones_and_stay_live():
    chart = shown_in_full("milk-chance", "1/2")
    assert row(chart, "mine")["detail"] == "none yet"
    current_work().rolled_in_lab(Rules(), ["milk", 1, 2, Roll("toss", "milk"), Roll("swap", 3)])
    current_work().rolled_in_lab(Rules(amount_die=["milk"]), ["milk"] * 9)
    wilson = stats.binomtest(2, 5).proportion_ci(method="wilson")
    assert row(chart, "mine")["detail"] == "2 of 5 rolls"
    assert row(chart, "mine")["interval"] == pytest.approx(list(wilson))
    assert row(shown_in_full("toss-milk", "1/2"), "mine")["detail"] == "1 of 2 rolls"


def test_a_function_can_be_asked_again():
    outcomes = []
    chart = shown_in_full("milk-chance", "1/2", mine=lambda: outcomes)
    assert chart._state["update"]
    outcomes += [True, False]
    assert click(chart, "show", step="mine")["verdict"]
    assert chart.values["mine"] == 0.5


def test_a_lab_is_followed_as_it_rolls():
    lab = labs.WaitingLab(seed=1)
    chart = shown_in_full("milk-due", "1/2", mine=lab)
    lab.wait(500)
    dry = [wait for wait in lab.waits if wait > 5]
    assert row(chart, "mine")["detail"] == f"{dry.count(6)} of {len(dry)} dry spells"


@pytest.mark.parametrize("key", ["milk-chance", "toss-milk", "milk-due", "milk-in-three"])
def test_the_simulation_agrees_with_the_exact_value(key, monkeypatch):
    monkeypatch.setattr(trials.random, "Random", partial(random.Random, 1))
    chart = shown_in_full(key, "1/2")
    exact = chart.values["exact"]
    assert " of 10,000 " in row(chart, "simulation")["detail"]
    assert abs(chart.values["simulation"] - exact) < 4 * math.sqrt(exact * (1 - exact) / 10_000)


def test_the_class_total_gets_a_row():
    chart = shown_in_full("milk-chance", "1/2")
    assert "from 0 to 600" in send(chart, "class", hits=700, size=600)["error"]
    click(chart, "class", hits=210, size=600)
    assert list(chart.values) == ["guess", "class", "simulation", "exact"]
    assert chart.values["class"] == 0.35


def roles(steps):
    return [step["role"] for step in steps]


def at_the_class_step():
    labs.Question("milk-chance").submit("1/5")
    current_work().rolled_in_lab(Rules(), ["milk"] * 5 + [1] * 15)
    chart = labs.Comparison("milk-chance")
    assert roles(click(chart, "show", step="mine")["coming"]) == ["class", "simulation", "exact"]
    return chart


def test_the_main_path_is_mine_class_simulation_exact_and_a_restart_keeps_it():
    chart = at_the_class_step()
    assert roles(click(chart, "class", hits=210, size=600)["coming"]) == ["simulation", "exact"]
    click(chart, "show", step="simulation")
    with restarted():
        again = labs.Comparison("milk-chance")
    assert again._state == chart._state
    assert list(again.values) == ["guess", "mine", "class", "simulation"]
    current_work().start_fresh()
    labs.Question("milk-chance").submit("1/5")
    assert roles(click(chart, "show", step="mine")["rows"]) == ["guess", "mine"]


def test_the_first_lessons_show_dots_and_offer_intervals_only_at_the_end():
    chart = at_the_class_step()
    click(chart, "make-up")
    click(chart, "show", step="simulation")
    assert not click(chart, "intervals", on=True)["offersIntervals"]
    click(chart, "show", step="exact")
    assert "95%" not in chart._state["legend"]
    assert not any(each["interval"] for each in chart._state["rows"])
    made_up, dots = row(chart, "class"), row(chart, "simulation")["dots"]
    assert (made_up["label"], len(made_up["dots"])) == ("A made-up class", 30)
    assert sum(made_up["dots"]) / 30 == pytest.approx(made_up["value"])
    assert len(dots) == 50
    assert set(dots) <= {milks / 20 for milks in range(21)}  # each is a sample the size of mine
    click(chart, "intervals", on=True)
    assert row(chart, "mine")["range"] == "11.2% to 46.9%"


def test_a_live_class_pushes_its_total_and_a_student_cannot_type_another():
    labs.Question("milk-chance").submit("1/5")
    chart = labs.Comparison("milk-chance")
    chart._panel.await_class()
    chart._panel.set_class(15, 40, [0.25, 0.5])
    assert "class" not in chart.values  # the student's own rolls come first
    click(chart, "show", step="mine")
    click(chart, "class", hits=1, size=2)
    assert (chart.values["class"], row(chart, "class")["dots"]) == (0.375, [0.25, 0.5])


def test_rolls_of_other_dice_stay_out():
    lab = labs.DiceLab(grid=True)
    chart = shown_in_full("toss-milk", "1/2", mine=lab)
    click(lab, "roll", times=10)
    usual = row(chart, "mine")
    click(lab, "edit", face="toss", change=1)
    click(lab, "roll", times=1000)
    assert row(chart, "mine") == usual
    assert "edited dice are left out" in chart._state["notes"][0]
    click(lab, "edit", face="toss", change=-1)
    assert len(lab.rolls) == 10
    assert not any("edited" in note for note in chart._state["notes"])

    loaded = labs.WaitingLab(rules=Rules(amount_die=[1, "milk"]))
    mystery = labs.DiceLab(mystery=classroom.mystery_die(Rules().amount_die))
    loaded.wait(50), mystery.roll(50)
    for source in (loaded, mystery, lambda: loaded):
        other = labs.Comparison("toss-milk", mine=source)
        click(other, "show", step="mine")
        assert "mine" not in other.values


def test_a_mean_has_students_interval(mean_question):
    turns = np.array([3, 9, 4, 12, 7, 6, 15, 2])
    chart = shown_in_full("mean", "20", mine=[4, 9], simulation=turns)
    expected = stats.t.interval(0.95, 7, turns.mean(), stats.sem(turns))
    assert row(chart, "simulation")["interval"] == pytest.approx(expected, abs=0.01)
    assert (row(chart, "mine")["text"], row(chart, "mine")["interval"]) == ("6.5 turns", None)


def test_games_of_different_line_ups_are_not_mixed(mean_question):
    for people, turns in [(4, 6), (3, 100), (4, 10)]:
        current_work().played(Rules(), LineUp((people, 0, 0, 0, 0), True), turns)
    chart = shown_in_full("mean", "20")
    assert chart.values["mine"] == 8
    assert "4 people" in chart._state["notes"][0]


def test_games_from_a_table_of_another_size_are_not_the_students_evidence():
    for turns in (2, 2, 3):  # left from lesson 1
        current_work().played(Rules(), LineUp((1, 3, 0, 0, 0)), turns)
    labs.Question("length-mean").submit("9")
    chart = labs.Comparison("length-mean")
    assert "no games of 3 players" in click(chart, "show", step="mine")["notes"][0]
    assert "mine" not in chart.values
    for turns in (2, 18):
        current_work().played(Rules(), LineUp((1, 2, 0, 0, 0)), turns)
    assert chart.values["mine"] == 10
    assert "too few" in click(chart, "show", step="mine")["notes"][1]


@pytest.mark.parametrize(("guess", "verdict"), [("1%", "close"), ("3%", "too high"), ("0", "low")])
def test_a_rare_events_chance_is_close_within_one_point(guess, verdict):
    assert verdict in shown_in_full("deal-chance", guess)._state["verdict"]["headline"]


def test_starting_fresh_hides_everything_again():
    chart = shown_in_full("milk-steadier", "C")
    assert chart._state["verdict"]["hint"]
    current_work().start_fresh()
    assert (chart._state["rows"], chart._state["verdict"]) == ([], None)
    labs.Question("milk-steadier").submit("A")
    assert list(chart.values) == ["guess"]


@pytest.mark.parametrize(
    ("key", "options", "cause"),
    [
        ("milk-not", {}, "is a self-check"),
        ("milk-steadier", {"mine": [1]}, "is a choice"),
        ("milk-chance", {"mine": "101"}, "list of outcomes"),
        ("milk-chance", {"mine": [0, 7]}, "True or False, not 7"),
        ("milk-chance", {"simulation": [math.nan]}, "must be a number"),
        ("milk-chance", {"simulation": iter(int, 1)}, "at most 2,000,000"),
    ],
)
def test_bad_input(key, options, cause):
    with pytest.raises(ValueError, match=cause):
        labs.Comparison(key, **options)
