"""What a sample says about the truth, with a 95% interval."""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any

from .._support.checks import how_many
from .._text.numbers import decimal, fixed, formatted, percent, places_for

Z95 = NormalDist().inv_cdf(0.975)
MAX_TRIALS = 10**15


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured `value`, and its 95% interval from `low` to `high`. `x in estimate` tests it.

    In arithmetic, rounding and ordering it stands for its value. `note` says why the value is
    only a lower bound, if it is. `rows` gives the values behind it and the game of each, from
    which `difference` tells how two estimates are linked.
    """

    value: float
    low: float
    high: float
    unit: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    rows: Callable[[], tuple[Any, Any]] | None = field(default=None, compare=False)

    def __contains__(self, number: float) -> bool:
        return bool(self.low <= number <= self.high)

    def __float__(self) -> float:
        return float(self.value)

    def __int__(self) -> int:
        return int(self.value)

    def __round__(self, places: int | None = None) -> float:
        return round(self.value, places)

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        return formatted(self.value, spec) if "." in spec else format(self.value, spec)

    def written(self, number: float) -> str:
        """The value or an end, with as many places as it takes to tell the ends apart."""
        share = self.unit == "%"
        width = (self.high - self.low) * (100 if share else 1)
        spread = 0 < width < math.inf
        places = max(1, places_for(width / 2, 1)) if spread else 0
        if share:
            return percent(number, places if spread and number not in (0, 1) else None)
        if not spread or number == 0 or self.low % 1 == self.high % 1 == self.value % 1 == 0:
            return decimal(number)
        small = width / 100 < abs(self.value) < 1
        return fixed(number, max(places, places_for(self.value, 2)) if small else places)

    @property
    def interval(self) -> str:
        """The interval as text."""
        if self.low == -math.inf:
            return "unknown"
        if self.high == math.inf:
            return f"{self.written(self.low)} or more"
        return f"{self.written(self.low)} to {self.written(self.high)}"

    def __repr__(self) -> str:
        if self.note:
            return f"at least {self.written(self.value)} ({self.note})"
        if self.low == -math.inf:
            return f"{self.written(self.value)} (no interval: the sample shows no spread)"
        return f"{self.written(self.value)} (95% interval: {self.interval})"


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
    return wilson(how_many(successes, 0, trials, "The number of successes") / trials, trials)


def wilson(share: float, trials: float) -> Estimate:
    pull = Z95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    low = 0.0 if share == 0 else middle - reach
    return Estimate(share, low, 1.0 if share == 1 else middle + reach, "%")


def gap(one: Estimate, other: Estimate, link: float = 0) -> Estimate:
    """`one` less `other`, by Newcombe's method. `link` is the correlation of the two."""

    def reach(x: float, y: float) -> float:
        return x + y if x + y == math.inf else math.sqrt(max(0, x * x + y * y - 2 * link * x * y))

    value = one.value - other.value
    low = value - reach(one.value - one.low, other.high - other.value)
    high = value + reach(one.high - one.value, other.value - other.low)
    return Estimate(value, low, high, one.unit if one.unit == other.unit else "")
