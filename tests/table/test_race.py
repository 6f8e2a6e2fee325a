import math
from random import Random

import pytest

from cookies_widget import Table
from cookies_widget._table.race import SPEEDS, reaction_times
from tests.engine.tables import give, letters, rolled
from tests.table.page import Page


def scramble():
    """The pile holds the milk, a wild, a half-eaten and a fortune cookie."""
    return Page(Table(give(rolled("toss 1"), "W", "M", "H", "f")))


def wishes(page):
    return {bot["seat"]: bot["wishes"] for bot in page.state["race"]["bots"]}


def test_bots_want_what_their_strategy_would_take_and_move_on_when_it_is_gone():
    page = scramble()
    assert wishes(page)[1] == ["milk", "wild", "fortune"]
    page.grab(0, "milk")
    assert wishes(page)[1] == ["wild", "fortune", "half_eaten"]


def test_grabs_count_in_the_order_reported_however_old_the_plan():
    page = scramble()
    race = page.state["race"]["id"]
    for seat, card in [(0, "milk"), (2, "wild"), (3, "fortune")]:
        page.send("grab", race=race, seat=seat, card=card, earlier=0)
    assert page.state["pile"] == ["half_eaten"]
    assert letters(page.table.game.view(0).hand) == "Mcccssg"


def test_the_page_cannot_make_a_bot_grab_what_it_did_not_want_or_too_many():
    page = scramble()
    page.grab(1, "half_eaten")
    assert len(page.state["pile"]) == 4
    page.grab(1, "milk")
    page.grab(1, "wild")
    assert page.state["pile"] == ["wild", "fortune", "half_eaten"]


def test_a_repeated_grab_counts_once():
    page = Page(Table(rolled("toss all")))
    grab = {"race": page.state["race"]["id"], "seat": 0, "card": "fortune", "earlier": 0}
    page.send("grab", **grab)
    assert "moved on" in page.ask("grab", **grab)["error"]
    assert page.state["hands"][0] == ["fortune"]


def test_grabbing_too_many_is_punished():
    page = scramble()
    for seat, card in [(0, "milk"), (0, "half_eaten"), (1, "wild"), (2, "fortune")]:
        page.grab(seat, card)
    state = page.play_until(lambda state: state["phase"] == "roll")
    assert state["log"][-1]["text"].endswith(
        "You grabbed too many, so Toffee got to look at your hand. Toffee took the milk from you."
    )


def test_whoever_threw_the_milk_may_not_grab_it():
    page = Page(Table(rolled("toss milk", ("Mccssgf", "Wcccssg", "WcsggfH", "sggffff"))))
    assert page.state["race"]["barred"]
    assert "only the other seats" in page.grab(0, "milk")["error"]


def test_the_clock_can_be_switched_off_in_the_middle():
    page = scramble()
    page.grab(1, "milk")
    page.send("settings", changes={"timed": False})
    assert page.state["race"] is None
    page.play_until(lambda state: state["phase"] == "roll")
    assert [len(hand) for hand in page.state["hands"]] == [7] * 4


def first_grab_share(speed, bots, races):
    """How often a modelled newcomer, with a median first click of 1.2 s, beats every bot."""
    random = Random(1)
    return (
        sum(
            random.lognormvariate(math.log(1200), 0.35)
            < min(reaction_times(speed, random)[0] for _ in range(bots))
            for _ in range(races)
        )
        / races
    )


@pytest.mark.parametrize("bots", [2, 3, 7])
def test_a_newcomer_gets_a_fair_share_at_the_default_speed(bots):
    races = 4000
    gentle, normal, quick = (first_grab_share(speed, bots, races) for speed in SPEEDS)
    fair, error = 1 / (bots + 1), (0.25 / races) ** 0.5
    assert fair < normal - 4 * error
    assert normal + 4 * error < 2.5 * fair
    assert quick < fair < normal < gentle
