"""The exact two-sided test of a count of milks. It needs no SciPy."""

from fractions import Fraction
from functools import lru_cache
from math import exp, fsum, lgamma, log

LEVEL = 0.05
MOST_ROLLS = 1_000


@lru_cache(maxsize=64)
def binomial(rolls: int, chance: float) -> tuple[float, ...]:
    """The chance of each count, from 0 to `rolls`."""
    if chance in (0, 1):
        return tuple(float(count == rolls * chance) for count in range(rolls + 1))
    ways = (lgamma(rolls + 1) - lgamma(k + 1) - lgamma(rolls - k + 1) for k in range(rolls + 1))
    return tuple(
        exp(each + k * log(chance) + (rolls - k) * log(1 - chance)) for k, each in enumerate(ways)
    )


def as_far(milks: int, rolls: int, fair: Fraction) -> tuple[int, int]:
    """Counts up to the first, and from the second, are at least as far from the mean."""
    mean = rolls * fair
    gap = abs(milks - mean)
    return (mean - gap).__floor__(), (mean + gap).__ceil__()


def in_tails(chances: tuple[float, ...], low: int, high: int) -> float:
    return 1.0 if high - low < 2 else fsum(chances[: max(low + 1, 0)]) + fsum(chances[high:])


def p_value(milks: int, rolls: int, fair: Fraction) -> float:
    return in_tails(binomial(rolls, float(fair)), *as_far(milks, rolls, fair))


@lru_cache(maxsize=256)
def rejected(rolls: int, fair: Fraction, level: float) -> tuple[int, int]:
    """The tails in which the p-value is below `level`."""
    middle = int(rolls * fair)
    low = next((k for k in range(middle, -1, -1) if p_value(k, rolls, fair) < level), -1)
    above = range(middle + 1, rolls + 1)
    return low, next((k for k in above if p_value(k, rolls, fair) < level), rolls + 1)
