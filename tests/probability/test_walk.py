import math
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from cookies_widget import Game, Rules, probability
from cookies_widget.bots import RandomBot
from cookies_widget.bots._autoplay import Autoplayer


def test_the_walk_is_what_the_engine_does_when_only_milk_is_rolled():
    rules = Rules(
        action_die=["swap", "pass_left", "pass_left", "pass_right", "toss"],
        amount_die=["milk"],
        set_size=6,
    )
    steps = Counter()
    for seed in range(60):
        game = Game(4, rules, seed)
        bots, position = Autoplayer(game, [RandomBot()] * 4), game._position
        while game.winner is None and game.turn < 100:
            before = (position.milk_holder() - game.turn) % 4
            bots.play_out(game.turn + 1)
            steps[before, (position.milk_holder() - game.turn) % 4] += 1
    for before, row in enumerate(probability.milk_walk(4, rules).matrix):
        visits = sum(steps[before, after] for after in range(4))
        assert visits > 500
        for after, p in enumerate(row):
            assert abs(steps[before, after] - visits * p) <= 4 * math.sqrt(visits * p * (1 - p))


@pytest.mark.parametrize("players", [3, 4, 8])
def test_later_turns_and_the_long_run(players):
    walk = probability.milk_walk(players)
    matrix = np.array(walk.matrix, object)
    assert all(sum(row) == 1 for row in walk.matrix)
    assert list(walk.after(3, start=1).values()) == list((matrix @ matrix @ matrix)[1])
    settled = np.array(list(walk.long_run.values()), object)
    assert sum(settled) == 1
    assert list(settled @ matrix) == list(settled)


def test_milk_that_no_roll_moves_comes_nearer_to_the_dice():
    assert probability.milk_walk(4, Rules(amount_die=[1])).after(1, start=2) == {1: 1}
    assert probability.milk_walk(4).matrix[2][1] == Fraction(2, 3)


def test_milk_that_keeps_pace_with_the_dice_has_no_one_long_run():
    walk = probability.milk_walk(4, Rules(action_die=["pass_left"], amount_die=["milk"]))
    with pytest.raises(ValueError, match="depends on where the milk starts"):
        _ = walk.long_run


def test_it_prints_its_matrix_and_its_assumption():
    walk = probability.milk_walk()
    for text in (repr(walk), walk._repr_html_()):
        assert "from 3" in text
        assert "11/54" in text
        assert walk.assumption in text
