"""Takes the class's total to the students' own charts."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from ..._engine.dice import Amount, Roll
from ..._engine.rules import Rules
from ..._hosts.room.activity import Message
from ..._lessons.questions import QuestionSpec
from ..._work.summary import Cell
from ...labs import _trials as trials
from ...labs._comparison import Comparison
from ...labs._evidence import MAX_CLASS_TRIALS
from .._board.panel import Board
from .student import Student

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


class Totals:
    """What the teacher has revealed, for each chance that the lesson has a chart of."""

    def __init__(self, compared: Iterable[QuestionSpec], rules: Rules) -> None:
        self._events = {q.number: _event_of(q, rules) for q in compared if q.kind == "chance"}
        self._revealed: dict[int, Total] = {}

    @property
    def first_event(self) -> Event | None:
        return next(filter(None, self._events.values()), None)

    def follow(self, board: Board) -> None:
        """While the board shows the whole class, the charts of the same event follow it."""
        tally, event = board._class_total(), board._event
        if tally and (total := _total(_count(event, rolls) for rolls in tally.by_group.values())):
            self._revealed |= {
                number: total for number, own in self._events.items() if own == event
            }

    def pool(self, number: int, students: Iterable[Student]) -> None:
        """For trials that the board does not hold, such as waits: add up the students' charts."""
        counts = []
        for student in students:
            charts = _charts(student.desk.widgets.values())
            chart = next((each for each in charts if each._question.number == number), None)
            if (
                chart
                and "mine" in chart._evidence._steps
                and (mine := chart._evidence._measure("mine"))
            ):
                counts.append((round(mine.total), mine.size))
        if number not in self._events or not (total := _total(counts)):
            raise ValueError("Nobody has reached that chart with trials of their own yet.")
        self._revealed[number] = total

    def describe(self, question: QuestionSpec) -> Message:
        total = self._revealed.get(question.number)
        pooled_here = question.number in self._events and self._events[question.number] is None
        return {"mayPool": pooled_here, "total": total and [total.hits, total.size]}

    def tell(self, student: Student) -> bool:
        """Put what is new on the charts that are on this student's page."""
        told = False
        for chart in _charts(student.outputs()) if self._revealed else ():
            total = self._revealed.get(chart._question.number)
            if total and student.told.get(chart._id) != total:
                student.told[chart._id], told = total, True
                chart._set_class(*total)
        return told


def _charts(outputs: Iterable[object]) -> list[Comparison]:
    return [each for each in outputs if isinstance(each, Comparison)]
