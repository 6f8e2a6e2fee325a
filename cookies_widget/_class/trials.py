"""From a source of trials to an estimate: for the rows of the comparison chart."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .._engine.dice import Roll
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._stats.estimate import estimate
from .._stats.mean import mean_estimate
from .._support.checks import shown
from .work import Work

SIMULATED = 10_000
MAX_TRIALS = 2_000_000
MAX_SIMULATED_ROLLS = 400_000
FEWEST_FOR_INTERVAL = 5


class Sample(NamedTuple):
    """`total` is the sum of `size` trials. A mean of very few has no interval."""

    size: int
    total: float
    interval: tuple[float, float] | None

    @property
    def value(self) -> float:
        return self.total / self.size


def of_counts(successes: int, trials: int) -> Sample:
    found = estimate(successes, trials)
    return Sample(trials, successes, (found.low, found.high))


def summed_up(question: QuestionSpec, trials: Sequence[float]) -> Sample | None:
    if not trials:
        return None
    if question.kind == "chance":
        return of_counts(round(sum(trials)), len(trials))
    enough = len(trials) >= FEWEST_FOR_INTERVAL and min(trials) < max(trials)
    found = mean_estimate(trials) if enough else None
    return Sample(len(trials), sum(trials), (found.low, found.high) if found else None)


def need_outcomes(question: QuestionSpec, name: str) -> Callable[[Sequence[Roll]], Sequence[float]]:
    if question.outcomes is None:
        raise ValueError(f"Rolls say nothing about {question.key!r}. Give {name} outcomes.")
    return question.outcomes


def read(question: QuestionSpec, source: Any, name: str) -> list[float]:
    """The trials in `source`: outcomes, rolls, something with `.rolls`, or a function for them."""
    source = source() if callable(source) else source
    source = getattr(source, "rolls", source)
    if isinstance(source, str | bytes | dict) or not isinstance(source, Iterable):
        raise ValueError(
            f"{name} must be a list of outcomes, a Table or a lab, not {shown(source)}."
        )
    items = list(islice(source, MAX_TRIALS + 1))
    if len(items) > MAX_TRIALS:
        raise ValueError(f"{name} can hold at most {MAX_TRIALS:,} outcomes.")
    if items and all(isinstance(item, Roll) for item in items):
        return list(need_outcomes(question, name)(items))
    for item in items:
        if not hasattr(item, "__float__") or not 0 <= item < math.inf:
            raise ValueError(
                f"Each outcome in {name} must be a number from 0 up, not {shown(item)}."
            )
        if question.kind == "chance" and item not in (0, 1):
            raise ValueError(f"Each outcome in {name} must be True or False, not {shown(item)}.")
    return [float(item) for item in items]


def is_stored(question: QuestionSpec) -> bool:
    """Whether stored work bears on `question`. It counts rolls, but does not keep their order."""
    if question.trials == "games":
        return question.kind == "number"
    return question.trials == "rolls" and question.outcomes is not None


def stored(work: Work, question: QuestionSpec, rules: Rules) -> tuple[list[float], str]:
    """The student's own trials, and for games who played them."""
    sheet = work.sheet(rules)
    if question.trials == "games":
        # Line-ups differ in length, so they are never mixed: take the one played most.
        set_ups = [set_up for set_up in sheet.games if sum(set_up.counts) == question.players]
        most = max(set_ups, key=lambda set_up: len(sheet.games[set_up]), default=None)
        return ([], "") if most is None else (list(sheet.games[most]), str(most))
    assert question.outcomes is not None
    rows = [[Roll(action, amount) for amount in rules.amount_die] for action in rules.action_die]
    needs_action = len({tuple(question.outcomes(row)) for row in rows}) > 1
    trials: list[float] = []
    for counts in sheet.rolls.values():
        for (action, amount), count in counts.items():
            if action or not needs_action:  # a tally may be of the amount die alone
                roll = Roll(action or rules.action_die[0], amount)
                trials += list(question.outcomes([roll])) * min(count, MAX_TRIALS)
    return trials, ""


def simulated(question: QuestionSpec, rules: Rules) -> list[float]:
    assert question.outcomes is not None
    rolls = [Roll(action, amount) for action in rules.action_die for amount in rules.amount_die]
    luck, trials = random.Random(), list[float]()
    for _ in range(MAX_SIMULATED_ROLLS // SIMULATED):
        trials += question.outcomes(luck.choices(rolls, k=SIMULATED))
        if len(trials) >= SIMULATED:
            break
    return trials[:SIMULATED]
