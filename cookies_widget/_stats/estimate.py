"""What a sample says about the truth, with a 95% interval."""

import math
from dataclasses import dataclass, field
from statistics import NormalDist

from .._support.checks import whole_number
from .._support.formatting import decimal

Z95 = NormalDist().inv_cdf(0.975)
MAX_TRIALS = 10**15


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured `value`, and its 95% interval from `low` to `high`. `x in estimate` tests it."""

    value: float
    low: float
    high: float
    _unit: str = field(default="", compare=False)
    _note: str = field(default="", compare=False)

    def __contains__(self, number: float) -> bool:
        return bool(self.low <= number <= self.high)

    def __float__(self) -> float:
        return self.value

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


def estimate(successes: int, trials: int) -> Estimate:
    """The chance that `successes` out of `trials` suggests, with Wilson's 95% interval."""
    trials = whole_number(trials, 1, MAX_TRIALS, "The number of trials")
    successes = whole_number(successes, 0, trials, "The number of successes")
    share, pull = successes / trials, Z95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
    low = 0.0 if successes == 0 else middle - reach
    high = 1.0 if successes == trials else middle + reach
    return Estimate(share, low, high, "%")
