"""Exact answers about the game, for any `Rules`, and estimates from samples.

Only the answers about a whole game load NumPy and SciPy.
"""

from .._stats.estimate import Estimate
from ._deal import best_set, winning_deal
from ._dice import milk_count, milk_wait, milk_within, roll, rolls
from ._distribution import Distribution
from ._estimate import difference, estimate
from ._game import expected_turns, game_chain, game_length, win_chances
from ._walk import milk_walk

__all__ = [
    "Distribution",
    "Estimate",
    "best_set",
    "difference",
    "estimate",
    "expected_turns",
    "game_chain",
    "game_length",
    "milk_count",
    "milk_wait",
    "milk_walk",
    "milk_within",
    "roll",
    "rolls",
    "win_chances",
    "winning_deal",
]
