"""RandomBot, Collector and the scramble without a clock, against their definitions."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from cookies_widget import Game
from cookies_widget._engine.cards import Hand
from cookies_widget.bots import Bot, Collector, RandomBot
from cookies_widget.bots._autoplay import Autoplayer, BotError
from tests.engine.tables import cards, dealt, everything, give, grab, letters, rolled, within_chance

TRIALS = 3000


def assert_chances(choose, weights):
    counts = Counter(choose() for _ in range(TRIALS))
    assert set(counts) == set(weights)
    for outcome, weight in weights.items():
        assert within_chance(counts[outcome], TRIALS, weight / sum(weights.values()))


def holding(kind, hand):
    bot = kind()
    bot.random = Random(1)
    return bot, replace(dealt().view(0), hand=cards(hand))


def test_random_bot_gives_any_set_of_its_cards():
    bot, view = holding(RandomBot, "MWcccsH")
    sets = Counter(map("".join, combinations("MWcccsH", 2)))
    assert_chances(lambda: letters(Hand(bot.give(view, 2))), sets)


def test_random_bot_grabs_any_card_not_any_kind():
    bot, view = holding(RandomBot, "cc")
    assert_chances(lambda: letters([bot.grab(view, cards("MsssH"))]), {"M": 1, "s": 3, "H": 1})


@pytest.mark.parametrize("kind", [RandomBot, Collector])
def test_both_pick_any_partner(kind):
    bot, view = holding(kind, "cc")
    assert_chances(lambda: bot.partner(view, (1, 2, 3)), {1: 1, 2: 1, 3: 1})


@pytest.mark.parametrize(
    ("hand", "count", "gifts"),
    [
        ("MWcccsH", 1, ["H"]),
        ("MWcccsH", 3, ["csH"]),
        ("MWccccc", 3, ["ccc"]),
        ("MWWWHHH", 4, ["WHHH"]),
        ("cccsgHH", 2, ["HH"]),
        ("ccccsgf", 1, ["s", "g", "f"]),
        # Ranking afresh: once a pair is broken, its other card is the lowest.
        ("Mccssgg", 2, ["cc", "ss", "gg"]),
    ],
)
def test_collector_gives_its_lowest_card_one_at_a_time(hand, count, gifts):
    bot, view = holding(Collector, hand)
    assert_chances(lambda: letters(Hand(bot.give(view, count))), dict.fromkeys(gifts, 1))


@pytest.mark.parametrize(
    ("hand", "pile", "grabs"),
    [
        ("ccccc", "MWcH", "M"),
        ("ccccc", "WcH", "W"),
        ("cccss", "csssg", "c"),
        ("ccHHH", "gH", "g"),
        ("cc", "HH", "H"),
        # A tie is between flavors, however many of each lie in the pile.
        ("ccssg", "csssg", "cs"),
        ("", "csssH", "cs"),
    ],
)
def test_collector_grabs_the_highest_card(hand, pile, grabs):
    bot, view = holding(Collector, hand)
    pile = cards(pile)
    assert_chances(lambda: letters([bot.grab(view, pile)]), dict.fromkeys(grabs, 1))


def test_the_next_grab_goes_to_any_short_seat_however_short():
    game = grab(give(rolled("toss 2"), "cc", "cc", "gg", "ff"), "1c 1c 2c")
    assert_chances(Autoplayer(game, [Bot()] * 4).next_seat, {0: 1, 2: 1, 3: 1})


def test_tossed_milk_goes_to_any_other_seat():
    assert_chances(Autoplayer(rolled("toss milk"), [Bot()] * 4).next_seat, {0: 1, 2: 1, 3: 1})


@pytest.mark.parametrize("players", range(3, 9))
def test_bots_finish_a_game_the_same_way_each_time_and_never_grab_too_many(players):
    bots = ([Collector(), RandomBot()] * 4)[:players]
    game, twin = Game(players, seed=3), Game(players, seed=3)
    for each in (game, twin):
        Autoplayer(each, bots).play_out(1000)
    assert game.winner is not None
    assert everything(game) == everything(twin)
    kinds = {event.kind for event in game.view(None).events}
    assert "grab" in kinds
    assert "take" not in kinds


@pytest.mark.parametrize(
    ("give", "message"),
    [
        (lambda *_: ["milk"], r"Faulty in seat 0 .* cannot give milk"),
        (lambda *_: 1 / 0, r"Faulty in seat 0 .* raised ZeroDivisionError"),
    ],
)
def test_a_faulty_bot_is_named_and_changes_nothing(give, message):
    game = rolled("pass_left 1")
    before = everything(game)
    with pytest.raises(BotError, match=message):
        Autoplayer(game, [type("Faulty", (Bot,), {"give": give})()] * 4).move(0)
    assert everything(game) == before
