"""The game-length lab's bars on a shared axis, and the figures and words beside them."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .._drawing.plot import round_step
from .._stats.estimate import Estimate
from .._text.numbers import counted, percent
from . import Results
from .length_runs import Curve, Run

MOST_BARS, FEWEST_BARS = 40, 8
SHOWN = 0.99  # of the finished games; the rest share the last bar


class Bins(NamedTuple):
    """`last` bars of `step` lengths each, from 0, and one more for every longer game."""

    step: int
    last: int

    @classmethod
    def to_fit(cls, runs: Sequence[Run]) -> "Bins":
        lengths = [run.results.turns[run.results.winners >= 0] for run in runs]
        reach = 1 + max((int(np.quantile(t, SHOWN)) for t in lengths if len(t)), default=0)
        step = round(round_step(max(1, reach / MOST_BARS)))
        return cls(step, max(FEWEST_BARS, -(-reach // step)))

    def games(self, results: Results) -> list[int]:
        bars = np.minimum(results.turns // self.step, self.last)
        bars[results.winners < 0] = self.last
        return [int(games) for games in np.bincount(bars, minlength=self.last + 1)]

    def chances(self, curve: Curve) -> list[float]:
        """For each bar, as far as the curve was worked out."""
        known = min(self.last, len(curve.chances) // self.step)
        bars = [sum(curve.chances[bar * self.step :][: self.step]) for bar in range(known)]
        return [*bars, max(0, 1 - sum(bars))] if known == self.last else bars


def _figure(number: Estimate) -> str:
    return "at least " * bool(number.note) + number.written(number.value)


def series(run: Run, bins: Bins) -> dict[str, Any]:
    results = run.results
    mean, median = results.mean, results.median
    return {
        "name": run.name,
        "games": results.games,
        "counts": bins.games(results),
        "mean": None if results.unfinished else mean.value,
        "median": None if median.note else median.value,
        "figures": {
            "mean": _figure(mean),
            "interval": mean.interval,
            "median": _figure(median),
            "most": _figure(results.quantile(0.9)),
        },
    }


def exact(curve: Curve, bins: Bins) -> dict[str, Any]:
    def quantile(level: float) -> str:
        turn = curve.quantile(level)
        if turn is not None:
            return f"{turn:,}"
        return "never" if level > 1 - curve.never else f"over {len(curve.chances) - 1:,}"

    mean = "infinite" if curve.never else f"{curve.mean:,.2f}"
    figures = {"mean": mean, "interval": "", "median": quantile(0.5), "most": quantile(0.9)}
    return {"chances": bins.chances(curve), "figures": figures}


def cut_off(run: Run) -> str:
    results = run.results
    if not results.unfinished:
        return ""
    return (
        f"{run.name}: {results.unfinished:,} of {counted(results.games, 'game')} had no winner "
        f"after {results.max_turns:,} turns. They are in the last bar, and the true mean is higher."
    )


def endless(curve: Curve) -> str:
    return f"With these rules {percent(curve.never)} of games never end." if curve.never else ""


def contrast(now: Results, pinned: Results) -> str:
    """How the two means compare, and whether luck could explain it."""
    one, other = now.mean, pinned.mean
    if math.inf in (one.high, other.high):
        return ""
    gap = one.value - other.value
    if abs(gap) <= math.hypot(one.high - one.value, other.high - other.value):
        return "The gap between the two means is small enough to be luck."
    shorter, longer = sorted([one.value, other.value])
    if shorter and longer >= 2 * shorter:
        these, those = ("These", "the pinned ones") if gap > 0 else ("The pinned", "these")
        return f"{these} games last {longer / shorter:,.1f} times as long as {those}, on average."
    size = f"{abs(gap):,.{1 if abs(gap) >= 1 else 2}f}"
    side = "longer" if gap > 0 else "shorter"
    return f"On average these games are {size} turns {side} than the pinned ones."
