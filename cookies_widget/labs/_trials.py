"""From a source of trials to an estimate: for the rows of the comparison chart."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from .._engine.dice import Roll, as_action
from .._engine.rules import Rules
from .._hosts.widget import panel_of
from .._lessons.experiments.dice import same_dice
from .._lessons.questions import QuestionSpec
from .._stats.estimate import estimate
from .._stats.mean import mean_estimate
from .._support.checks import shown, whole_number
from .._work import Work

SIMULATED = 10_000
MAX_TRIALS = 2_000_000
MAX_SIMULATED_ROLLS = 400_000
FEWEST_FOR_INTERVAL = 5
FEWEST_DOTS, MOST_DOTS = 5, 50


class Sample(NamedTuple):
    """`total` is the sum of `size` trials. A mean of very few has no interval.

    `dots` are the values of some smaller samples within it, of `each` trials.
    """

    size: int
    total: float
    interval: tuple[float, float] | None
    dots: tuple[float, ...] = ()
    each: int = 0

    @property
    def value(self) -> float:
        return self.total / self.size


def of_counts(successes: int, trials: int) -> Sample:
    found = estimate(successes, trials)
    return Sample(trials, successes, (found.low, found.high))


def summed_up(question: QuestionSpec, trials: Sequence[float], each: int = 0) -> Sample | None:
    """With `each`, it has a dot for every that many trials, if there are enough for a spread."""
    if not trials:
        return None
    if question.kind == "chance":
        sample = of_counts(round(sum(trials)), len(trials))
    else:
        enough = len(trials) >= FEWEST_FOR_INTERVAL and min(trials) < max(trials)
        found = mean_estimate(trials) if enough else None
        sample = Sample(len(trials), sum(trials), (found.low, found.high) if found else None)
    dots = in_groups(trials[: each * MOST_DOTS], each) if each else []
    return sample._replace(dots=tuple(dots), each=each) if len(dots) >= FEWEST_DOTS else sample


def in_groups(trials: Sequence[float], each: int) -> list[float]:
    """The mean of every `each` trials in turn."""
    ends = range(each, len(trials) + 1, each)
    return [round(sum(trials[end - each : end]) / each, 4) for end in ends]


def as_sample(stored: Any) -> Sample | None:
    """A Sample that has been through JSON."""
    if stored is None:
        return None
    size, total, interval, dots, each = stored
    ends = (float(interval[0]), float(interval[1])) if interval else None
    size = whole_number(size, 1, 10**12, "A sample's size")
    return Sample(size, float(total), ends, tuple(map(float, dots)), int(each))


def need_outcomes(question: QuestionSpec, name: str) -> Callable[[Sequence[Roll]], Sequence[float]]:
    if question.outcomes is None:
        called = shown(question.key if question.lesson else question.prompt)
        raise ValueError(f"Rolls say nothing about {called}. Give {name} outcomes.")
    return question.outcomes


def read(question: QuestionSpec, source: Any, name: str, rules: Rules) -> list[float]:
    """The trials in `source`: outcomes, rolls, something with `.rolls`, or a function for them."""
    source = panel_of(source() if callable(source) else source)
    if hasattr(source, "rolls"):
        source = next(
            (rolls for dice, rolls in _by_dice(source, rules) if same_dice(dice, rules)), []
        )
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


def has_other_dice(source: object, rules: Rules) -> bool:
    """Whether a table or a lab is set to dice whose rolls `read` leaves out."""
    if not hasattr(source, "rolls"):
        return False
    used = _by_dice(source, rules)
    return not used or not same_dice(used[0][0], rules)


def _by_dice(source: Any, rules: Rules) -> list[tuple[Rules, list[Roll]]]:
    """The rolls of a table or a lab, by the dice that made them. The dice in use come first."""
    if hasattr(source, "rolls_by_dice"):
        return list(source.rolls_by_dice())
    dice = getattr(getattr(source, "game", source), "rules", rules)
    return [(dice, source.rolls)]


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


def earlier_rolls(work: Work, rules: Rules, at_hand: Iterable[Roll]) -> list[Roll]:
    """The student's stored rolls of both dice, apart from those that a table still holds."""
    held, earlier = Counter(at_hand), []
    for action, amount in reversed(work.rolls_in_order(rules)):
        if action in rules.action_die and amount in rules.amount_die:
            roll = Roll(as_action(action), amount)
            held[roll] -= 1
            if held[roll] < 0:
                earlier.append(roll)
    return earlier[::-1]


def simulated(question: QuestionSpec, rules: Rules, count: int = SIMULATED) -> list[float]:
    assert question.outcomes is not None
    rolls = [Roll(action, amount) for action in rules.action_die for amount in rules.amount_die]
    luck, trials = random.Random(), list[float]()
    for _ in range(MAX_SIMULATED_ROLLS // SIMULATED):
        trials += question.outcomes(luck.choices(rolls, k=count))
        if len(trials) >= count:
            break
    return trials[:count]
