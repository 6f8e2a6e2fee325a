"""The mean of a sample, with Student's 95% interval."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from .estimate import Estimate
from .student_t import t95


def mean_estimate(sample: Iterable[float] | Mapping[float, int], floor: float = 0) -> Estimate:
    """`sample` is some values, or a count of each. The interval stops at `floor`.

    A single value says nothing about the spread, so its interval has no end.
    """
    counts = Counter(sample)
    size = counts.total()
    mean = math.fsum(value * count for value, count in counts.items()) / size
    if size < 2:
        return Estimate(mean, floor, math.inf)
    squares = math.fsum((value - mean) ** 2 * count for value, count in counts.items())
    reach = t95(size - 1) * math.sqrt(squares / (size - 1) / size)
    return Estimate(mean, max(mean - reach, floor), mean + reach)
