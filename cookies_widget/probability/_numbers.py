"""Numbers that print as a student would write them, and otherwise behave as usual."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from .._text.numbers import decimal, formatted, percent, printable

_LONGEST = 10**12  # a fraction with more digits than this tells a reader nothing


def meant(number: Any) -> Any:
    """The fraction that a float stands for: 3/10 for 0.3 or 0.1 + 0.2, and 5/6 for 5 / 6."""
    if not isinstance(number, float) or not math.isfinite(number):
        return number
    if number.is_integer():
        return int(number)
    if (short := f"{number:.11g}") == f"{number:.14g}":
        return Fraction(short)
    near = Fraction(number).limit_denominator(10**6)
    return near if math.isclose(near, number, rel_tol=1e-14) else Fraction(repr(float(number)))


class Exact(Fraction):
    """A Fraction that prints with its decimal, 20/3 ≈ 6.67, and equals the float 20 / 3."""

    __slots__ = ()
    __hash__ = Fraction.__hash__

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
        return formatted(self, spec) if as_number else format(str(self), spec)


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


class Outcome(Exact):
    """An outcome such as 7/20. It stays exact among floats, so abs(it - 0.5) <= 0.15 holds."""

    __slots__ = ()
    __str__ = __repr__ = Fraction.__str__


def _taking_floats_as_meant(kind: type[Exact], name: str) -> None:
    plain = getattr(Fraction, name)

    def method(self: Exact, *others: Any) -> Any:
        result = plain(self, *map(meant, others))
        return kind(result) if isinstance(result, Fraction) else result

    setattr(kind, name, method)


for _name in ("eq", "lt", "le", "gt", "ge"):
    _taking_floats_as_meant(Exact, f"__{_name}__")
for _name in ("add", "radd", "sub", "rsub", "mul", "rmul", "truediv", "rtruediv", "mod"):
    _taking_floats_as_meant(Outcome, f"__{_name}__")
for _name in ("floordiv", "abs", "neg"):
    _taking_floats_as_meant(Outcome, f"__{_name}__")


class Share(float):
    """A chance that is known only as a float. It prints as 33.3%."""

    __slots__ = ()

    def __str__(self) -> str:
        return percent(float(self))

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return formatted(self, spec) if spec else str(self)


def as_chance(number: float | Fraction) -> Chance | Share:
    # Sums of floats can stray just outside 0 to 1.
    return Share(min(max(number, 0), 1)) if isinstance(number, float) else Chance(number)
