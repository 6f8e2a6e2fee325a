"""Tables of chances: reading one that a student typed, and combining two."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from .._support.checks import shown

Number = Fraction | float
MOST_OUTCOMES = 1_000_000  # in one table, or in the pairs from two
_LIKE = "Distribution({1: Fraction(1, 2), 2: Fraction(1, 2)})"


def plain(value: Any) -> Any:
    """Python's own number in place of one of NumPy's."""
    return value.item() if getattr(value, "ndim", None) == 0 else value


def as_chances(given: object) -> dict[Any, Number]:
    """From a mapping of outcome to chance, or from a list of equally likely outcomes."""
    if hasattr(given, "items"):  # a pandas Series too
        chances = {plain(outcome): _as_chance(outcome, plain(p)) for outcome, p in given.items()}
    elif isinstance(given, Iterable) and not isinstance(given, str | bytes):
        faces = Counter(map(plain, given))
        size = faces.total()
        chances = {face: Fraction(count, size) for face, count in faces.items()}
    else:
        raise ValueError(f"Give each outcome its chance, as in {_LIKE}, not {shown(given)}.")
    if not chances:
        raise ValueError(f"A distribution needs at least one outcome, as in {_LIKE}.")
    total: Any = sum(chances.values())
    if abs(total - 1) > (1e-9 if isinstance(total, float) else 0):
        raise ValueError(f"The chances must add up to 1, but these add up to {total}.")
    return chances


def _as_chance(outcome: object, chance: Any) -> Number:
    if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
        raise ValueError(
            f"The chance of {shown(outcome)} must be a number from 0 to 1, not {shown(chance)}."
        )
    return Fraction(chance) if isinstance(chance, Rational) else float(chance)


def weights(chances: Mapping[Any, Number]) -> tuple[dict[Any, Any], int]:
    """Exact chances as whole numbers over one denominator, which add and multiply far quicker."""
    exact = [chance for chance in chances.values() if isinstance(chance, Fraction)]
    if len(exact) < len(chances):
        return {outcome: float(chance) for outcome, chance in chances.items()}, 1
    whole = math.lcm(*(chance.denominator for chance in exact))
    tops = (chance.numerator * (whole // chance.denominator) for chance in exact)
    return dict(zip(chances, tops, strict=True)), whole


def paired(
    one: Mapping[Any, Number], other: Mapping[Any, Number], combine: Callable[[Any, Any], Any]
) -> dict[Any, Number]:
    """The chances of `combine(a, b)`, for independent outcomes a and b."""
    if len(one) * len(other) > MOST_OUTCOMES:
        raise ValueError(
            f"That makes {len(one) * len(other):,} pairs of outcomes, and the limit is "
            f"{MOST_OUTCOMES:,}. Group the outcomes with map first, or use sample."
        )
    (left, left_whole), (right, right_whole) = weights(one), weights(other)
    sums: dict[Any, Any] = {}
    for a, p in left.items():
        for b, q in right.items():
            outcome = combine(a, b)
            sums[outcome] = sums.get(outcome, 0) + p * q
    whole = left_whole * right_whole
    if all(isinstance(weight, int) for weight in sums.values()):
        return {outcome: Fraction(weight, whole) for outcome, weight in sums.items()}
    return {outcome: weight / whole for outcome, weight in sums.items()}


def divide(a: Any, b: Any) -> Any:
    """`a / b`, kept exact where it can be."""
    if isinstance(a, Rational) and isinstance(b, Rational):
        quotient = Fraction(a) / Fraction(b)
        return int(quotient) if quotient.denominator == 1 else quotient
    return a / b
