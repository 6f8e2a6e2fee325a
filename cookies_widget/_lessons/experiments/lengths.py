"""The exact chance of each length of game. A chain takes seconds to solve, so answers are kept."""

import sys
import threading
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ... import probability
from ..._engine.rules import Rules
from ...bots import Bot

MOST_TURNS, SHARE = 2_000, 0.9995
MOST_KEPT = 64


class ExactLengths(NamedTuple):
    """`chances` are of 0, 1, 2 ... turns, as far as `SHARE` of all games or `MOST_TURNS`."""

    chances: tuple[float, ...]
    mean: float
    never: float

    def quantile(self, level: float) -> int | None:
        """None if it lies beyond the turns that were worked out."""
        turn = bisect_left(list(accumulate(self.chances)), level)
        return turn if turn < len(self.chances) else None

    def in_bars(self, step: int, last: int) -> list[float]:
        """For `last` bars of `step` lengths and one for the rest, as far as was worked out."""
        known = min(last, len(self.chances) // step)
        bars = [sum(self.chances[bar * step :][:step]) for bar in range(known)]
        return [*bars, max(0, 1 - sum(bars))] if known == last else bars


_known: dict[tuple[object, ...], ExactLengths] = {}
_solving = threading.Lock()  # one at a time: a chain takes up to 200 MB to build


def known_lengths(bots: Sequence[Bot], rules: Rules) -> ExactLengths | None:
    """The answer if it has been worked out already. Asking takes no time."""
    return _known.get(_key(bots, rules))


def exact_lengths(bots: Sequence[Bot], rules: Rules) -> ExactLengths:
    if known := known_lengths(bots, rules):
        return known
    with _solving:
        found = known_lengths(bots, rules) or _solve(bots, rules)
        _known[_key(bots, rules)] = found
        if len(_known) > MOST_KEPT:
            del _known[next(iter(_known))]
    return found


def _key(bots: Sequence[Bot], rules: Rules) -> tuple[object, ...]:
    """The order of a die's faces changes no chance."""
    dice = (tuple(sorted(map(str, die))) for die in (rules.action_die, rules.amount_die))
    others = {name: value for name, value in vars(rules).items() if not name.endswith("_die")}
    return (*map(type, bots), *dice, repr(others))


def _solve(bots: Sequence[Bot], rules: Rules) -> ExactLengths:
    try:
        outlook = probability.game_chain(bots, rules)._from(None)
        chances, covered = [], outlook.never
        for chance in outlook.ends():
            chances.append(chance)
            covered += chance
            if covered > SHARE or len(chances) > MOST_TURNS:
                break
        return ExactLengths(tuple(chances), outlook.moments()[0], outlook.never)
    finally:
        if chains := sys.modules.get(f"{probability.__name__}._chain"):
            chains.release()
