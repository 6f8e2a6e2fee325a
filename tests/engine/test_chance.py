"""Seeds reproduce, and the luck is fair."""

import os
import subprocess
import sys
from collections import Counter
from itertools import product
from math import comb
from random import Random

import pytest

from cookies_widget import Game, Rules
from cookies_widget._engine import chance
from cookies_widget._engine.cards import FLAVORS
from tests.engine.tables import everything, give, random_move, rolled, within_chance


def played(seed, choices=0):
    game, rng = Game(5, seed=seed), Random(choices)
    while game.winner is None and game.turn < 12:
        game.play(*random_move(game, rng))
    return game


@pytest.mark.parametrize("seed", [0, -3, 2**80, "", "Period 3 é"])
def test_a_seed_reproduces_a_game(seed):
    assert everything(played(seed)) == everything(played(seed))


def test_other_seeds_and_no_seed_give_other_deals():
    deals = {tuple(Game(8, seed=seed)._record.deal) for seed in (0, 1, 2, None, None)}
    assert len(deals) == 5


def test_the_rolls_do_not_depend_on_the_choices():
    one, other = played(7, choices=1), played(7, choices=2)
    assert one._record.moves != other._record.moves
    assert len(one.rolls) == 12
    assert one.rolls == other.rolls


def test_a_seed_means_the_same_in_every_process_even_with_sets_for_options():
    script = """
from cookies_widget import Game, Rules
from cookies_widget.bots._autoplay import Autoplayer
from cookies_widget.bots import Collector, RandomBot
rules = Rules(action_die={"swap", "toss", "pass_left"}, amount_die={1, "all", "milk"})
game = Game(4, rules, seed=7, flavors={"jam", "fortune", "sandwich", "macadamia"})
Autoplayer(game, [Collector(), RandomBot()] * 2).play_out(30)
print(game._record)
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": hashing}
        )
        for hashing in "123"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(action_die=["toss", "toss", "swap"], amount_die=[1, 2, "milk"])]
)
def test_the_dice_are_fair_and_independent(rules):
    trials = 20_000
    counts = Counter(chance.roll("dice", turn, rules) for turn in range(trials))
    faces = Counter(product(rules.action_die, rules.amount_die))
    assert set(counts) == set(faces)
    for roll, ways in faces.items():
        assert within_chance(counts[roll], trials, ways / faces.total())


def test_the_shuffle_is_fair():
    trials = 4000
    deals = [chance.deal(str(seed), FLAVORS) for seed in range(trials)]
    for seat in range(8):
        assert within_chance(sum("milk" in deal[seat] for deal in deals), trials, 1 / 8)
    for seat, jams in product((0, 7), range(4)):
        expected = comb(6, jams) * comb(50, 7 - jams) / comb(56, 7)
        assert within_chance(sum(d[seat].count("jam") == jams for d in deals), trials, expected)


def drawn_by(game, seat):
    game.play(seat, "draw")
    return next(event.cards for event in game.view(seat).events if event.kind == "draw")


def test_a_blind_swap_draws_each_of_the_partners_cards_equally():
    trials, counts = 1500, Counter()
    for seed in range(trials):
        game = rolled("swap 2", seed=str(seed))
        game.play(0, 3)  # holding a sandwich, two gingerbread and four fortune
        counts[drawn_by(give(game, "Wc"), 0).count("fortune")] += 1
    for fortunes, ways in {0: 3, 1: 12, 2: 6}.items():
        assert within_chance(counts[fortunes], trials, ways / 21)


def test_the_draw_for_lost_milk_picks_equally_from_the_seven_held_before():
    trials = 1500
    games = (rolled("swap milk", first=3, seed=str(seed)) for seed in range(trials))
    counts = Counter(drawn_by(game, 1)[0] for game in games)
    held = {"sandwich": 1, "gingerbread": 2, "fortune": 4}
    assert set(counts) == set(held)
    assert all(within_chance(counts[card], trials, n / 7) for card, n in held.items())
