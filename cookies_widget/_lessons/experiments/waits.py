"""Waits for milk, and the bars that they make."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..._engine.dice import Roll
from ..._engine.rules import Rules
from . import Below

LONGEST_BAR = 10
MOST_MISSES = 7
MOST_TURNS = 8
# The longest wait always ends in milk, so a last bar of a few spells would make milk look due.
FEWEST_SPELLS = 10


class Bar(NamedTuple):
    at: int
    hits: int
    trials: int
    exact: float


def wait_for_milk(rules: Rules, times: int, below: Below) -> list[list[Roll]]:
    rolls = [Roll(action, amount) for action in rules.action_die for amount in rules.amount_die]
    waits: list[list[Roll]] = [[] for _ in range(times)]
    for wait in waits:
        while not wait or wait[-1].amount != "milk":
            wait.append(rolls[below(len(rolls))])
    return waits


def bars(waits: Sequence[int], rules: Rules) -> dict[str, list[Bar]]:
    """How long the waits were, whether milk came next, and whether it came within some turns."""
    lengths, total = Counter(min(wait, LONGEST_BAR) for wait in waits), len(waits)
    miss = 1 - rules.amount_die.count("milk") / len(rules.amount_die)

    def lasting(turns: int) -> int:
        return sum(count for length, count in lengths.items() if length > turns)

    return {
        # The last bar holds every longer wait too.
        "lengths": [
            Bar(n, lengths[n], total, miss ** (n - 1) * (1 if n == LONGEST_BAR else 1 - miss))
            for n in range(1, LONGEST_BAR + 1)
        ],
        "next": [Bar(n, lengths[n + 1], lasting(n), 1 - miss) for n in range(MOST_MISSES + 1)],
        "within": [
            Bar(n, total - lasting(n), total, 1 - miss**n) for n in range(1, MOST_TURNS + 1)
        ],
    }
