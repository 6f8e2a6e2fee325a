"""When one number is a fair rounding of another."""

from fractions import Fraction

from ..._text.numbers import places_for

_MOST_PLACES = 150


def rounds_to(given: Fraction, exact: Fraction) -> bool:
    """Whether `given` is `exact`, or `exact` rounded or cut off at two or more digits."""
    if given == exact or exact == 0:
        return given == exact
    written = decimal_places(given)
    if written is None:
        return False
    if exact < 0:
        return rounds_to(-given, -exact)
    step = Fraction(1, 10 ** max(written, places_for(exact, 2), 0))
    return -step < given - exact <= step / 2


def is_one_in(given: Fraction, exact: Fraction) -> bool:
    """Whether `given` is the nearest "1 in 46" to a small chance that has no handy fraction."""
    if not (given > 0 and 0 < exact < Fraction(1, 10) and exact.denominator > 100):
        return False
    written = decimal_places(1 / given)
    return written is not None and abs(1 / given - 1 / exact) <= Fraction(1, 2 * 10**written)


def decimal_places(value: Fraction) -> int | None:
    """How many places write `value` in full, or None if its decimal never ends."""
    if 10**_MOST_PLACES % value.denominator:
        return None
    return next(n for n in range(_MOST_PLACES + 1) if 10**n % value.denominator == 0)
