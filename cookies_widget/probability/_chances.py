"""Tables of chances: reading one that a student typed, and combining two."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from .._support.checks import shown
from ._numbers import Outcome, meant

Number = Fraction | float
MOST_OUTCOMES = 1_000_000  # in one table, or in the pairs from two
_LIKE = "Distribution({1: Fraction(1, 2), 2: Fraction(1, 2)})"


def plain(value: Any) -> Any:
    """Python's own number in place of one of NumPy's."""
    if getattr(value, "ndim", None) == 0:  # by its digits, or a float32's 0.3 is 0.30000001
        return float(str(value)) if value.dtype.kind == "f" else value.item()
    return Fraction(value) if isinstance(value, Decimal) and value.is_finite() else value


def as_outcome(value: Any) -> Any:
    """One spelling for each outcome, so that 0.1 + 0.2 and 0.3 are the same."""
    value = plain(value)
    if isinstance(value, float):
        if math.isnan(value):
            raise ValueError("An outcome cannot be a missing value (nan).")
        return float(meant(value))
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else Outcome(value)
    return value


def as_limit(limit: Any) -> Any:
    limit = plain(limit)
    if isinstance(limit, bool) or not isinstance(limit, Real) or not math.isfinite(limit):
        raise ValueError(f"Give a number, such as 3, not {shown(limit)}.")
    return limit


def as_level(q: Any) -> Fraction:
    q = plain(q)
    if isinstance(q, bool) or not isinstance(q, Real) or not 0 <= float(q) <= 1:
        raise ValueError(f"A quantile is from 0 to 1, such as 0.9 for 90%, not {shown(q)}.")
    return Fraction(meant(q))


def level_to_reach(q: Any, zero: Number) -> Fraction:
    """The quantile `q`, less what floats may have lost from it or from a sum of chances."""
    level = as_level(q)
    if level < 1 and (isinstance(zero, float) or level.denominator > 10**11):
        return level - level / 2**52 - min(level, 1 - level) / 10**12
    return level


def as_likelihood(answer: Any, outcome: Any) -> Number:
    """What an event's function said of an outcome: yes, no, or a chance."""
    number = meant(plain(answer))
    if not isinstance(number, Rational) or not 0 <= Fraction(number) <= 1:
        raise ValueError(
            "The function must give True or False, or a likelihood from 0 to 1, "
            f"but for {shown(outcome)} it gave {shown(answer)}."
        )
    return float(number) if Fraction(number).denominator > 10**11 else Fraction(number)


def as_chances(given: object) -> dict[Any, Number]:
    """From a mapping of outcome to chance, or from a list of equally likely outcomes."""
    if hasattr(given, "items"):  # a pandas Series too
        chances = gathered((outcome, _as_chance(outcome, plain(p))) for outcome, p in given.items())
    elif isinstance(given, Iterable) and not isinstance(given, str | bytes):
        faces = Counter(map(plain, given))
        size = faces.total()
        chances = gathered((face, Fraction(count, size)) for face, count in faces.items())
    else:
        raise ValueError(f"Give each outcome its chance, as in {_LIKE}, not {shown(given)}.")
    if not chances:
        raise ValueError(f"A distribution needs at least one outcome, as in {_LIKE}.")
    total: Any = sum(chances.values())
    if abs(total - 1) > (1e-9 if isinstance(total, float) else 0):
        raise ValueError(f"The chances must add up to 1, but these add up to {total}.")
    return chances


def gathered(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, Any]:
    """Each outcome once, with the sum of its chances."""
    sums: dict[Any, Any] = {}
    spelled: dict[Any, Any] = {}
    for value, chance in pairs:
        outcome = as_outcome(value)
        outcome = spelled.setdefault(meant(outcome), outcome)
        sums[outcome] = sums.get(outcome, 0) + chance
    return sums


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
    others = [(meant(b), q) for b, q in right.items()]
    for a, p in zip(map(meant, left), left.values(), strict=True):
        for b, q in others:
            outcome = combine(a, b)
            sums[outcome] = sums.get(outcome, 0) + p * q
    if any(isinstance(outcome, float) for outcome in (*one, *other)):
        sums = gathered((k if isinstance(k, bool) else float(k), p) for k, p in sums.items())
    whole = left_whole * right_whole
    if all(isinstance(weight, int) for weight in sums.values()):
        return {outcome: Fraction(weight, whole) for outcome, weight in sums.items()}
    return {outcome: weight / whole for outcome, weight in sums.items()}


def divide(a: Any, b: Any) -> Any:
    """`a / b`, kept exact where it can be."""
    if isinstance(a, Rational) and isinstance(b, Rational):
        return Fraction(a) / Fraction(b)
    return a / b


def power(a: Any, b: Any) -> Any:
    result = (Fraction(a) if isinstance(a, Rational) else a) ** b
    if isinstance(result, complex):
        raise ValueError(f"{a} to the power {b} is not a real number.")
    return result
