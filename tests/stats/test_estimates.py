"""Estimates and their differences, against SciPy and by how often they cover the truth."""

import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from cookies_widget import simulate
from cookies_widget.bots import Collector
from cookies_widget.probability import difference, estimate

SAMPLES = 200
LEAST = 0.95 - 3 * math.sqrt(0.95 * 0.05 / SAMPLES)


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(0, 1), min_size=1, max_size=40))
def test_a_column_of_ones_and_zeros_is_a_share(column):
    found = estimate(column)
    wilson = stats.binomtest(sum(column), len(column)).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(wilson, abs=1e-12)
    assert found == estimate(list(map(bool, column))) == estimate(list(map(float, column)))


def test_a_rare_event_has_an_honest_interval():
    assert str(estimate([0] * 20)) == "0% (95% interval: 0% to 16.1%)"
    assert str(estimate([1] + [0] * 19)) == "5.0% (95% interval: 0.9% to 23.6%)"
    assert "no interval" in str(estimate([4] * 20))


def test_a_difference_is_newcombes():
    gap = difference(estimate(56, 70), estimate(48, 80))  # his 1998 paper's first example
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_difference_of_two_means_is_close_to_welchs():
    one, other = np.random.default_rng(1).normal(size=(2, 200)) * [[1], [3]]
    gap = difference(estimate(one), estimate(other))
    welch = stats.ttest_ind(one, other, equal_var=False).confidence_interval()
    assert (gap.low, gap.high) == pytest.approx(welch, abs=1e-3)


@pytest.fixture(scope="module")
def turns():
    return simulate([Collector()] * 4, 60 * SAMPLES, seed=1).to_pandas("turn")


@pytest.mark.parametrize(
    "measure",
    [
        lambda turns: estimate(turns[turns.seat == 0].wild),
        lambda turns: estimate(turns[turns.has_milk].won),
        lambda turns: difference(*(estimate(turns[turns.seat == s].wild) for s in (0, 1))),
    ],
    ids=["mean", "share", "difference"],
)
def test_a_game_is_one_trial(turns, measure):
    turns = turns[["game", "seat", "wild", "has_milk", "won"]]
    truth = measure(turns).value
    covered = np.mean([truth in measure(part) for _, part in turns.groupby(turns.game // 60)])
    assert LEAST < covered < 0.995


def test_a_column_that_lost_its_games_is_refused(turns):
    mine = turns[(turns.seat == 0) & (turns.game < 50)]
    with pytest.raises(ValueError, match="games="):
        estimate(mine.wild.reset_index(drop=True))
    found = estimate(list(mine.wild), games=mine.game)
    assert found == estimate(mine.wild) == pickle.loads(pickle.dumps(found))


def test_two_seats_of_one_simulation_are_linked():
    first, second, *_ = simulate([Collector()] * 3, 2_000, seed=1).wins
    gap, (p, q) = difference(first, second), (first.value, second.value)
    assert (gap.high - gap.low) / 2 == pytest.approx(
        1.96 * math.sqrt((p + q - (p - q) ** 2) / 2_000), rel=0.01
    )
