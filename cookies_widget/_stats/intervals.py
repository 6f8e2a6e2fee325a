"""Counts of a large sample of whole numbers, and the 95% intervals of its quantiles."""

import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

_CHUNK = 1 << 18


def tally(values: NDArray[Any], size: int, offset: int = 0) -> NDArray[np.int64]:
    """How often each of `size` values occurs. A piece at a time: bincount copies its input."""
    counts = np.zeros(size, np.int64)
    for first in range(0, len(values), _CHUNK):
        counts += np.bincount(values[first : first + _CHUNK] + offset, minlength=size)
    return counts


def quantile_ranks(size: int, level: Fraction) -> tuple[int, int, int]:
    """The ranks, from 1, of a quantile and of the values that bound it whatever the distribution.

    The number of values under the true quantile is binomial. A bound's rank is 0, or over `size`,
    if the sample is too small to give one.
    """
    rank, q = max(1, math.ceil(level * size)), float(level)
    if q in (0, 1):
        return (rank, 0, 1) if q == 0 else (rank, size, size + 1)
    reach = 10 * math.sqrt(size * q * (1 - q)) + 20  # the binomial has no weight beyond
    ks = np.arange(max(0, int(size * q - reach)), min(size, int(size * q + reach)) + 1)
    steps = np.log((size - ks[:-1]) / (ks[:-1] + 1) * (q / (1 - q)))
    logs = np.concatenate([[0.0], np.cumsum(steps)])
    at_most = np.cumsum(np.exp(logs - logs.max()))
    low, high = ks[np.searchsorted(at_most / at_most[-1], [0.025, 0.975])]
    return rank, min(int(low), rank), max(int(high) + 1, rank)
