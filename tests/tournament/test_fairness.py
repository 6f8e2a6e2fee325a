"""The schedule is balanced, and the ranking is not fooled by luck."""

import math
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from cookies_widget import Rules
from cookies_widget._tournament.ranking import Tournament, clear_leads
from cookies_widget._tournament.running import _seatings


@pytest.mark.parametrize("bots", [2, 3, 4, 5, 8, 30, 39, 40])
def test_seats_are_equal_and_opponents_even(bots):
    seatings = _seatings(bots, 1_200, "seed")
    assert {sum(bot in seating for seating in seatings) for bot in range(bots)} == {1_200}
    seats = Counter(place for seating in seatings for place in enumerate(seating))
    assert len(seats) == bots * len(seatings[0])
    assert len(set(seats.values())) == 1
    met = Counter(pair for seating in seatings for pair in permutations(seating, 2))
    left = Counter((s[seat - 1], s[seat]) for s in seatings for seat in range(len(s)))
    for counts in (met, left):
        times = [counts[pair] for pair in permutations(range(bots), 2)]
        assert max(times) - min(times) <= 6


def false_alarms(bots, games, trials):
    """How many tournaments of equal bots show a clear lead. Seat 0 has the edge, as in the game."""
    seatings = np.array(_seatings(bots, games, "seed"))
    met = Counter(pair for seating in seatings.tolist() for pair in permutations(set(seating), 2))
    edge, luck, alarms = np.linspace(1.03, 0.97, seatings.shape[1]), np.random.default_rng(1), 0
    for _ in range(trials):
        seats = luck.choice(len(edge), len(seatings), p=edge / edge.sum())
        wins = np.bincount(seatings[range(len(seats)), seats], minlength=bots)
        alarms += bool(clear_leads(wins.tolist(), games, met))
    return alarms


@pytest.mark.parametrize(("bots", "games"), [(2, 400), (3, 60), (4, 400), (10, 200), (30, 200)])
def test_equal_bots_show_a_lead_at_most_one_time_in_twenty(bots, games):
    trials = 1_000
    assert 10 < false_alarms(bots, games, trials) < 40 + 3 * math.sqrt(trials * 0.04 * 0.96)


def test_a_lead_that_would_count_between_two_is_noise_among_thirty():
    assert clear_leads([545, 455], 2_000, Counter()) == {(0, 1)}
    assert clear_leads([545, 455] + [500] * 28, 2_000, Counter()) == set()
    assert clear_leads([0, 0], 10, Counter()) == set()


def test_a_winner_must_be_clear_of_everyone():
    def result(*wins):
        winners = [bot for bot, won in enumerate(wins) for _ in range(won)]
        return Tournament("ABCD", [(0, 1, 2, 3)] * len(winners), winners, {}, Rules(), "")

    close, clear = result(340, 360, 150, 150), result(200, 400, 200, 200)
    assert (close.winner, clear.winner) == (None, "B")
    assert [(name, beats) for name, _, beats in close.ranking][:2] == [
        ("B", ("C", "D")),
        ("A", ("C", "D")),
    ]
    assert "its lead over A could be noise" in repr(close)
    assert "places 3 to 4" in repr(close)
