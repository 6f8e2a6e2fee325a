"""What a sample says about the truth, with a 95% interval."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any

from .._support.checks import how_many
from .._text.numbers import decimal

Z95 = NormalDist().inv_cdf(0.975)
MAX_TRIALS = 10**15


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured `value`, and its 95% interval from `low` to `high`. `x in estimate` tests it.

    In arithmetic, rounding and ordering it stands for its value.
    """

    value: float
    low: float
    high: float
    _unit: str = field(default="", compare=False)
    _note: str = field(default="", compare=False)

    def __contains__(self, number: float) -> bool:
        return bool(self.low <= number <= self.high)

    def __float__(self) -> float:
        return self.value

    def __int__(self) -> int:
        return int(self.value)

    def __round__(self, places: int | None = None) -> float:
        return round(self.value, places)

    def __format__(self, spec: str) -> str:
        return format(self.value, spec) if spec else str(self)

    def _text(self, number: float) -> str:
        """As many places as it takes to tell the ends of the interval apart."""
        scale = 100 if self._unit == "%" else 1
        width = (self.high - self.low) * scale
        whole = scale == 1 and self.low % 1 == self.high % 1 == 0
        if whole or not 0 < width < math.inf or number == 0 or (scale, number) == (100, 1):
            return decimal(number * scale) + self._unit
        places = max(1, -math.floor(math.log10(width / 2)))
        return f"{number * scale:,.{places}f}{self._unit}"

    def _interval(self) -> str:
        if self.high == math.inf:
            return f"{self._text(self.low)} or more"
        return f"{self._text(self.low)} to {self._text(self.high)}"

    def __repr__(self) -> str:
        if self._note:
            return f"at least {self._text(self.value)} ({self._note})"
        return f"{self._text(self.value)} (95% interval: {self._interval()})"


def _as_its_value(name: str, operation: Callable[[Any, Any], Any], *, flipped: bool) -> None:
    def method(self: Estimate, other: Any) -> Any:
        return operation(other, self.value) if flipped else operation(self.value, other)

    setattr(Estimate, name, method)


for _name in ("add", "sub", "mul", "truediv", "pow"):
    _as_its_value(f"__r{_name}__", getattr(operator, _name), flipped=True)
for _name in ("add", "sub", "mul", "truediv", "pow", "lt", "le", "gt", "ge"):
    _as_its_value(f"__{_name}__", getattr(operator, _name), flipped=False)


def estimate(successes: int, trials: int) -> Estimate:
    """The chance that `successes` out of `trials` suggests, with Wilson's 95% interval."""
    trials = how_many(trials, 1, MAX_TRIALS, "The number of trials")
    successes = how_many(successes, 0, trials, "The number of successes")
    share, pull = successes / trials, Z95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    low = 0.0 if successes == 0 else middle - reach
    high = 1.0 if successes == trials else middle + reach
    return Estimate(share, low, high, "%")
