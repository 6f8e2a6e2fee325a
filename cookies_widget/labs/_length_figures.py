"""The game-length lab's bars on a shared axis, and the figures and words beside them."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from .._drawing.plot import round_step
from .._engine.rules import DEFAULT_RULES, unsupported
from .._kernel import layout
from .._lessons.experiments.lengths import ExactLengths
from .._simulation import Results
from .._simulation.length_runs import Run
from .._stats.estimate import Estimate
from .._text.numbers import fixed, percent, whole
from ..bots._reference import is_reference
from . import _length_words as words
from ._length_lab_page import Chart, Exact, Series

MOST_BARS, FEWEST_BARS = 40, 8
SHOWN = 0.99  # of the finished games; the rest share the last bar


class Bins(NamedTuple):
    """`last` bars of `step` lengths each, from 0, and one more for every longer game."""

    step: int
    last: int

    @classmethod
    def to_fit(cls, samples: Sequence[Results]) -> "Bins":
        lengths = [results.turns[results.winners >= 0] for results in samples]
        reach = 1 + max((int(np.quantile(t, SHOWN)) for t in lengths if len(t)), default=0)
        step = round(round_step(max(1, reach / MOST_BARS)))
        return cls(step, max(FEWEST_BARS, -(-reach // step)))

    def games(self, results: Results) -> list[int]:
        bars = np.minimum(results.turns // self.step, self.last)
        bars[results.winners < 0] = self.last
        return [int(games) for games in np.bincount(bars, minlength=self.last + 1)]


def chart(now: Results, pinned: Results | None, curve: ExactLengths | None) -> Chart:
    samples = [now, pinned] if pinned else [now]
    bins = Bins.to_fit(samples)
    warnings = [_cut_off(results) for results in samples if results.unfinished]
    if curve and curve.never:
        warnings.append(words.ENDLESS(share=percent(curve.never)))
    return {
        "step": bins.step,
        "now": _series(now, bins),
        "pinned": _series(pinned, bins) if pinned else None,
        "contrast": _contrast(now, pinned) if pinned else "",
        "exact": _exact(curve, bins) if curve else None,
        "warnings": warnings,
    }


def face_name(face: object) -> str:
    name = (words.ACTIONS | words.AMOUNTS).get(str(face))
    return name() if name else str(face)


def seats_name(seats: Sequence[str]) -> str:
    return ", ".join(words.BOTS(len(list(alike)), name=name) for name, alike in groupby(seats))


def name_of(results: Results) -> str:
    """The strategies, and whatever is not as usual."""
    rules = results.rules
    parts = [seats_name([type(bot).__name__ for bot in results.bots])]
    for die, name in words.DICE.items():
        faces = Counter(getattr(rules, die))
        if faces != Counter(getattr(DEFAULT_RULES, die)):
            parts.append(name(faces=", ".join(f"{face_name(f)} ×{n}" for f, n in faces.items())))
    if rules.set_size != DEFAULT_RULES.set_size:
        parts.append(words.SETS_OF(size=rules.set_size))
    if not rules.blind_swap:
        parts.append(words.PARTNERS_CHOOSE())
    return "; ".join(parts)


def why_slow(run: Run) -> str:
    if not run.slow:
        return ""
    if unknown := unsupported(run.rules, layout.RULES):
        return words.SLOW_RULE(name=unknown[0])
    own = next((type(bot).__name__ for bot in run.bots if not is_reference(bot)), None)
    return words.SLOW_BOT(name=own) if own else words.NO_NUMBA()


def watching(results: Results, number: int) -> str:
    turns, about = int(results.turns[number]), {"name": name_of(results), "number": number}
    if results.winners[number] < 0:
        return words.NOT_WON(turns=whole(turns), **about)
    return words.WON_IN(turns, **about) if turns else words.WON_ON_DEAL(**about)


def _figure(number: Estimate) -> str:
    text = number.written(number.value)
    return words.AT_LEAST(number=text) if number.note else text


def _series(results: Results, bins: Bins) -> Series:
    mean, median = results.mean, results.median
    return {
        "name": name_of(results),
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


def _exact(curve: ExactLengths, bins: Bins) -> Exact:
    def quantile(level: float) -> str:
        if (turn := curve.quantile(level)) is not None:
            return whole(turn)
        if level > 1 - curve.never:
            return words.NEVER()
        return words.OVER(number=whole(len(curve.chances) - 1))

    mean = words.INFINITE() if curve.never else fixed(curve.mean, 2)
    return {
        "chances": curve.in_bars(bins.step, bins.last),
        "figures": {"mean": mean, "interval": "", "median": quantile(0.5), "most": quantile(0.9)},
    }


def _cut_off(results: Results) -> str:
    unfinished, turns = whole(results.unfinished), whole(results.max_turns)
    return words.CUT_OFF(results.games, name=name_of(results), unfinished=unfinished, turns=turns)


def _contrast(now: Results, pinned: Results) -> str:
    """How the two means compare, and whether luck could explain it."""
    one, other = now.mean, pinned.mean
    if math.inf in (one.high, other.high):
        return ""
    gap = one.value - other.value
    if abs(gap) <= math.hypot(one.high - one.value, other.high - other.value):
        return words.MAY_BE_LUCK()
    shorter, longer = sorted([one.value, other.value])
    if shorter and longer >= 2 * shorter:
        times = fixed(longer / shorter, 1)
        return words.TIMES_LONGER(times=times) if gap > 0 else words.TIMES_SHORTER(times=times)
    turns = fixed(abs(gap), 1 if abs(gap) >= 1 else 2)
    return words.LONGER(turns=turns) if gap > 0 else words.SHORTER(turns=turns)
