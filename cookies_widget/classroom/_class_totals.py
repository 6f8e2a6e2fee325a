"""Takes the class's total to the students' own charts."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple

from .._engine.dice import Amount, Roll
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._panel import Json
from .._work import Work
from .._work.summary import Cell
from ..labs import _trials as trials
from ..labs._comparison import ComparisonPanel, own_total
from ..labs._evidence import MAX_CLASS_TRIALS
from ._board.panel import BoardPanel

Event = tuple[str | None, Amount | None]  # what the board counts. None is any face.


class Total(NamedTuple):
    hits: int
    size: int
    shares: tuple[float, ...]


def _is(event: Event, roll: Cell) -> bool:
    return all(wanted in (None, face) for wanted, face in zip(event, roll, strict=True))


def _event_of(question: QuestionSpec, rules: Rules) -> Event | None:
    """The board's event whose share answers this question, if there is one."""
    if question.kind != "chance" or not question.outcomes or not trials.is_stored(question):
        return None
    rolls = [Roll(*faces) for faces in product(rules.action_die, rules.amount_die)]
    outcomes = [list(question.outcomes([roll])) for roll in rolls]
    events = product([None, *rules.action_die], [None, *rules.amount_die])
    return next((e for e in events if outcomes == [[_is(e, roll)] for roll in rolls]), None)


def _count(event: Event, rolls: Counter[Cell]) -> tuple[int, int]:
    """A tally of the amount die alone says nothing about an action."""
    known = {cell: count for cell, count in rolls.items() if cell[0] or not event[0]}
    return sum(count for cell, count in known.items() if _is(event, cell)), sum(known.values())


def _total(counts: Iterable[tuple[int, int]]) -> Total | None:
    counted = [(hits, size) for hits, size in counts if size]
    hits, size = (sum(pair[place] for pair in counted) for place in (0, 1))
    shares = tuple(own / of for own, of in counted)
    return Total(hits, size, shares) if 0 < size <= MAX_CLASS_TRIALS else None


class ClassTotals:
    """One lesson's. `kept` is JSON: store it, and give it back after a restart."""

    def __init__(self, compared: Iterable[QuestionSpec], rules: Rules, kept: Any = None) -> None:
        self._events = {q.key: _event_of(q, rules) for q in compared if q.kind == "chance"}
        self._revealed: dict[str, Total] = {}
        with suppress(TypeError, ValueError, AttributeError):
            self._revealed = {key: Total(a, b, tuple(c)) for key, (a, b, c) in kept.items()}

    @property
    def kept(self) -> Json:
        return {key: [hits, size, list(dots)] for key, (hits, size, dots) in self._revealed.items()}

    @property
    def first_event(self) -> Event | None:
        return next(filter(None, self._events.values()), None)

    def follow(self, board: BoardPanel) -> bool:
        """While the board shows the whole class, the charts of the same event follow it.

        Whether anything is new, to `tell` the students' panels.
        """
        tally, event, before = board.class_total, board.event, dict(self._revealed)
        if tally and (total := _total(_count(event, rolls) for rolls in tally.by_group.values())):
            self._revealed |= {key: total for key, own in self._events.items() if own == event}
        return self._revealed != before

    def pool(self, question: QuestionSpec, works: Iterable[Work]) -> None:
        """For trials that the board does not hold, such as waits: add up the students' charts."""
        kept = filter(None, (work.recall(own_total(question.key)) for work in works))
        total = _total((round(hits), size) for hits, size in kept)
        if question.key not in self._events or not total:
            raise ValueError("Nobody has reached that chart with trials of their own yet.")
        self._revealed[question.key] = total

    def describe(self, question: QuestionSpec) -> Json:
        total = self._revealed.get(question.key)
        pooled_here = question.key in self._events and self._events[question.key] is None
        return {"mayPool": pooled_here, "total": total and [total.hits, total.size]}

    def tell(self, panel: object) -> None:
        """Call it for any panel of a student in a class: when it is made, and after news."""
        if isinstance(panel, ComparisonPanel):
            panel.await_class()
            if total := self._revealed.get(panel.question.key):
                panel.set_class(*total)
