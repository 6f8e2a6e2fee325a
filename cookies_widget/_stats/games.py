"""Estimates from rows that come in games. Rows of one game hang together, and games do not."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .estimate import Z95, Estimate, wilson
from .student_t import t95


def _pulls(values: Any, games: Any) -> tuple[NDArray[Any], NDArray[np.float64]]:
    """Each game, and how far the mean would move without it: the jackknife."""
    values = np.asarray(values, float)
    names, places, sizes = np.unique(games, return_inverse=True, return_counts=True)
    pulls = np.bincount(places, values - values.mean()) / np.maximum(len(values) - sizes, 1)
    return names, pulls - pulls.mean()


def by_game(values: Any, games: Any, *, share: bool) -> Estimate:
    """The mean of all the rows, with an interval in which each game counts as one trial."""
    mean, pulls = float(np.mean(values)), _pulls(values, games)[1]
    if (count := len(pulls)) < 2:
        raise ValueError("These rows are all of one game, so they cannot show how games differ.")
    reach = t95(count - 1) * math.sqrt(float(pulls @ pulls) * (count - 1) / count)
    steady = reach <= 1e-12 * abs(mean)
    if share:  # Wilson's interval, for the number of independent trials that these are worth
        return wilson(mean, count if steady else mean * (1 - mean) * (Z95 / reach) ** 2)
    reach = math.inf if steady else reach
    return Estimate(mean, mean - reach, mean + reach)


def link(one: tuple[Any, Any], other: tuple[Any, Any]) -> float:
    """The correlation of two means, through the games that they share."""
    (games, pulls), (other_games, other_pulls) = _pulls(*one), _pulls(*other)
    _, here, there = np.intersect1d(games, other_games, assume_unique=True, return_indices=True)
    size = math.sqrt((pulls @ pulls) * (other_pulls @ other_pulls))
    return float(pulls[here] @ other_pulls[there]) / size if size else 0.0


def each_game(values: NDArray[Any], wanted: int | None = None) -> tuple[Any, Any]:
    """The rows of an array with a value for each game, or of whether each is `wanted`."""
    return values if wanted is None else values == wanted, np.arange(len(values))
