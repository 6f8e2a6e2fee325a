"""Tells whether luck can explain what one student or group says that they rolled.

A tail is judged by Chernoff's bound, which overstates it and costs the same for any count.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf, log
from typing import NamedTuple

from ..._engine.dice import ACTIONS, AMOUNTS, Amount
from ..._engine.rules import DEFAULT_RULES, Rules
from ..._work.summary import Cell
from ..._work.tally import NOT_MILK

_TOO_RARE = log(1_000_000)  # 13 milks in 13 rolls, or 104 in 200
_ANY_ACTION = (1 / 6, 1 / 2)  # a real die's six faces show all four, but we do not know how often
_LONGEST = 20  # times the median: one game in a million, if the chance to end is steady
_NEVER_TOO_LONG = 200  # turns


class Fluke(NamedTuple):
    action: str | None
    amount: Amount | None
    times: int


def _surprise(hits: int, size: int, low: float, high: float) -> float:
    """Minus the log of the chance of such a count, under the kindest chance from low to high."""
    chance = min(max(hits / size, low), high)
    sides = ((hits, size * chance), (size - hits, size * (1 - chance)))
    return sum(seen * log(seen / due) if due else inf for seen, due in sides if seen)


def fluke(counts: Counter[Cell], rules: Rules) -> Fluke | None:
    """The face or roll that came up too often or too seldom, if there is one."""
    return _fluke(tuple(counts.items()), rules)


@lru_cache(maxsize=2_000)  # a live class is pooled again at each roll
def _fluke(counts: tuple[tuple[Cell, int], ...], rules: Rules) -> Fluke | None:
    seen = Counter[tuple[str | None, Amount | None]]()
    for (action, amount), times in counts:
        for event in {(None, amount), (action, None), (action, amount)} - {(None, None)}:
            seen[event] += times
    size, with_actions = sum(n for _, n in counts), sum(n for cell, n in counts if cell[0])
    found = []
    for action in (None, *ACTIONS):
        for face in ("milk", None) if seen[None, NOT_MILK] else (*AMOUNTS, None):
            if (action or face) and (among := with_actions if action else size):
                low, high = _chance(action, face, rules)
                hits = seen[action, face]
                if (surprise := _surprise(hits, among, low, high)) > _TOO_RARE:
                    # One die is plainer to tell of than two, and too many than too few.
                    plain = (hits > high * among, not (action and face), surprise)
                    found.append((plain, Fluke(action, face, hits)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _chance(action: str | None, amount: Amount | None, rules: Rules) -> tuple[float, float]:
    share = rules.amount_die.count(amount) / len(rules.amount_die) if amount else 1
    low = high = rules.action_die.count(action) / len(rules.action_die) if action else 1
    if action and rules.action_die == DEFAULT_RULES.action_die:
        low, high = _ANY_ACTION
    return low * share, high * share


def too_long(lengths: Iterable[int], usual: float) -> int | None:
    """The longest game, if it is far past the class's `usual` one."""
    longest = max(lengths, default=0)
    return longest if longest > max(_LONGEST * usual, _NEVER_TOO_LONG) else None


def lopsided(lengths: Sequence[int], usual: float) -> bool:
    """Whether nearly all fall on one side of `usual`. It allows for skill and a rough median."""
    sides = (sum(n < usual for n in lengths), sum(n > usual for n in lengths))
    return bool(lengths) and _surprise(max(sides), len(lengths), 0, 0.7) > _TOO_RARE
