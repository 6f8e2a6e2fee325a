"""An estimate from two counts, or from a column of observations."""

import math
from collections import Counter
from collections.abc import Iterable
from numbers import Real
from typing import Any

from .._stats import estimate as shares
from .._stats.estimate import Estimate
from .._stats.mean import mean_estimate
from .._support.checks import several, shown
from ._chances import plain


def estimate(successes: int | Iterable[Any], trials: int | None = None) -> Estimate:
    """What a sample suggests, with its 95% interval.

    estimate(7, 20) is the chance behind 7 successes in 20 trials. estimate(column) is the share
    of a column of True and False, or the mean of a column of numbers.
    """
    given: Any = successes
    if getattr(given, "ndim", 1) > 1:
        raise ValueError('Give one column, such as table["won"], not a whole table.')
    if trials is not None:
        return shares.estimate(given, trials)
    if isinstance(given, Real):
        raise ValueError(f"{shown(given)} out of how many? Write estimate({shown(given)}, trials).")
    column = given.tolist() if hasattr(given, "tolist") else given
    values = several(column, "The column", "[True, False, True]")
    if not values:
        raise ValueError("The column is empty, so there is nothing to estimate. Check your filter.")
    examples = [plain(value) for value in {type(value): value for value in values}.values()]
    for example in examples:
        if not isinstance(example, Real):
            raise ValueError(
                f"The column must hold only True and False, or numbers, but has {shown(example)}. "
                'Ask a question of it, as in estimate(table["action"] == "toss").'
            )
    counts = Counter(values)
    if all(isinstance(example, bool) for example in examples):
        return shares.estimate(counts[True], len(values))
    if not all(map(math.isfinite, counts)):
        raise ValueError("The column has missing or infinite values. Remove them, as by .dropna().")
    return mean_estimate({float(value): count for value, count in counts.items()}, -math.inf)
