"""Exact answers about the game, for any `Rules`, and estimates from samples.

Only the answers about a whole game load NumPy and SciPy.
"""

from ._deal import best_set, winning_deal
from ._dice import milk_count, milk_wait, milk_within, roll, rolls
from ._estimate import estimate
from ._walk import milk_walk

__all__ = [
    "best_set",
    "estimate",
    "milk_count",
    "milk_wait",
    "milk_walk",
    "milk_within",
    "roll",
    "rolls",
    "winning_deal",
]
