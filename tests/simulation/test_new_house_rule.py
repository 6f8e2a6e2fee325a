"""A field that `Rules` gains later must never get the standard game's answers."""

from dataclasses import dataclass

import pytest

from cookies_widget import Rules, probability, simulate
from cookies_widget.bots import Collector
from cookies_widget.labs._length_lab import LengthLabPanel

BOTS = (Collector(),) * 3


@dataclass(frozen=True, kw_only=True)
class Later(Rules):
    sour_milk: bool = False


SOUR = Later(sour_milk=True)


def test_the_kernel_leaves_it_to_the_engine():
    assert simulate(BOTS, 5, Later(), seed=1)._in_kernel
    results = simulate(BOTS, 5, SOUR, seed=1)
    assert not results._in_kernel
    assert results.game(0).rules == SOUR


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("roll", ["toss"]),
        ("rolls", []),
        ("milk_within", [3]),
        ("milk_count", [3]),
        ("milk_wait", []),
        ("milk_walk", []),
        ("winning_deal", [4]),
        *(
            (name, [BOTS])
            for name in ("expected_turns", "game_length", "win_chances", "game_chain")
        ),
    ],
)
def test_an_exact_answer_refuses_it_by_name(name, arguments):
    with pytest.raises(ValueError, match=r"house rule sour_milk.*simulate"):
        getattr(probability, name)(*arguments, rules=SOUR)


def test_left_at_its_default_it_changes_nothing():
    assert probability.winning_deal(4, Later()) == probability.winning_deal(4)


def test_the_length_lab_says_why_it_is_slow_and_has_no_curve():
    lab = LengthLabPanel(BOTS, rules=SOUR, seed=1)
    assert lab.results.games
    slow, no_curve, *_ = lab.describe()["notes"]
    assert "sour_milk" in slow
    assert "sour_milk" in no_curve
