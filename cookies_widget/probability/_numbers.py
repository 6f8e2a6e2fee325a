"""Numbers that print as a student would write them, and otherwise behave as usual."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from .._text.numbers import decimal, percent, printable

_LONGEST = 10**12  # a fraction with more digits than this tells a reader nothing


class Exact(Fraction):
    """A Fraction that prints with its decimal: 20/3 ≈ 6.67."""

    __slots__ = ()

    def _rounded(self) -> str:
        return decimal(self)

    def _fraction(self) -> str:
        return Fraction.__str__(self) if self.denominator < _LONGEST else self._rounded()

    def __str__(self) -> str:
        rounded = self._rounded()
        if rounded[0].isalpha() and self.denominator >= _LONGEST:
            return rounded
        if self.denominator == 1 and "%" not in rounded:
            return str(self.numerator)
        digits = rounded.replace(",", "").removesuffix("%")
        scale = 100 if "%" in rounded else 1
        sign = "=" if not digits[0].isalpha() and Fraction(digits) / scale == self else "≈"
        if self.denominator >= _LONGEST:
            return printable(f"≈ {rounded}")
        return printable(f"{self._fraction()} {sign} {rounded}")

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        # Before Python 3.12 a Fraction refuses f"{chance:.1%}".
        as_number = spec.endswith(tuple("eEfFgGn%")) or "." in spec
        return format(float(self) if as_number else str(self), spec)


class Chance(Exact):
    """A Fraction that prints with its percentage: 1/3 ≈ 33.3%."""

    __slots__ = ()

    def _rounded(self) -> str:
        return percent(self) if 0 <= self <= 1 else decimal(self)


def _keeping_the_print(name: str, operation: Callable[[Any, Any], Any], *, flipped: bool) -> None:
    plain = getattr(Fraction, name)

    def method(self: Exact, other: Any) -> Any:
        result = plain(self, other)
        if not isinstance(result, Fraction):
            return result
        # 20 * chance is a number of milks to expect, and 1 / chance a wait: not percentages.
        counts = isinstance(other, int) and (
            (operation is operator.mul and other > 1) or (operation is operator.truediv and flipped)
        )
        mixed = isinstance(other, Exact) and type(other) is not type(self)
        return Exact(result) if counts or mixed else type(self)(result)

    setattr(Exact, name, method)


for _name in ("add", "sub", "mul", "truediv"):
    _keeping_the_print(f"__{_name}__", getattr(operator, _name), flipped=False)
    _keeping_the_print(f"__r{_name}__", getattr(operator, _name), flipped=True)
_keeping_the_print("__pow__", operator.pow, flipped=False)


class Share(float):
    """A chance that is known only as a float. It prints as 33.3%."""

    __slots__ = ()

    def __str__(self) -> str:
        return percent(float(self))

    __repr__ = __str__


def as_chance(number: float | Fraction) -> Chance | Share:
    # Sums of floats can stray just outside 0 to 1.
    return Share(min(max(number, 0), 1)) if isinstance(number, float) else Chance(number)
