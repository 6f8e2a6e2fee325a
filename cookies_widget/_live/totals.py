"""Takes the class's total from the board to the students' own charts."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from .._class import trials
from .._class.work.summary import Cell
from .._engine.dice import Amount, Roll
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec

Event = tuple[str | None, Amount | None]  # what the board counts. None is any face.


class Total(NamedTuple):
    hits: int
    size: int
    shares: tuple[float, ...]


def _is(event: Event, roll: Cell) -> bool:
    return all(wanted in (None, face) for wanted, face in zip(event, roll, strict=True))


def event_of(question: QuestionSpec, rules: Rules) -> Event | None:
    """The board's event whose share answers this question, if there is one."""
    if question.kind != "chance" or not question.outcomes or not trials.is_stored(question):
        return None
    rolls = [Roll(*faces) for faces in product(rules.action_die, rules.amount_die)]
    outcomes = [list(question.outcomes([roll])) for roll in rolls]
    events = product([None, *rules.action_die], [None, *rules.amount_die])
    return next((e for e in events if outcomes == [[_is(e, roll)] for roll in rolls]), None)


def total_of(event: Event, groups: Iterable[Counter[Cell]]) -> Total | None:
    """A tally of the amount die alone says nothing about an action."""
    counted = []
    for group in groups:
        known = {cell: count for cell, count in group.items() if cell[0] or not event[0]}
        if size := sum(known.values()):
            counted.append((sum(n for cell, n in known.items() if _is(event, cell)), size))
    if not counted:
        return None
    hits, sizes = zip(*counted, strict=True)
    return Total(sum(hits), sum(sizes), tuple(hit / size for hit, size in counted))
