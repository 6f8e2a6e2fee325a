import numpy as np
import pytest

from cookies_widget import Game, Rules
from cookies_widget._simulation import play_on
from tests.probability.positions import win_chances_from

RULES = Rules(action_die=["swap", "pass_left", "toss"], amount_die=[1, 2, "milk"])


def position(seed, roller, rules=RULES):
    return Game(3, rules, seed, flavors=["jam", "sandwich", "macadamia"])._record.deal, roller


@pytest.mark.parametrize(("numba", "playouts"), [(True, 50_000), (False, 300)])
def test_playouts_match_the_exact_chain(numba, playouts, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "0" if numba else "1")
    positions = [position(seed, roller) for seed in (1, 2) for roller in range(3)]
    found = play_on(positions, RULES, playouts=playouts, seed=1)
    exact = np.array([win_chances_from(*start, RULES) for start in positions])
    errors = np.sqrt(exact * (1 - exact) / playouts)
    assert (abs(found.wins / playouts - exact) < 4 * errors).all()
    assert not found.unfinished.any()


def test_won_and_unfinished_positions():
    easy = Rules(set_size=1, amount_die=[1], action_die=["swap"])
    hands, _ = position(1, 0)
    holder = ["milk" in hand for hand in hands]
    assert list(play_on([(hands, 2)], easy, playouts=5).wins[0]) == [5 * h for h in holder]
    assert win_chances_from(hands, 2, easy) == holder
    assert list(play_on([(hands, 0)], playouts=5, max_turns=0).unfinished) == [5]


def test_an_impossible_position_never_reaches_the_kernel():
    hands, _ = position(1, 0)
    with pytest.raises(ValueError, match="deal is impossible"):
        play_on([([hands[0]] * 3, 0)], playouts=1)
    with pytest.raises(ValueError, match="seat about to roll"):
        play_on([(hands, 3)], playouts=1)
