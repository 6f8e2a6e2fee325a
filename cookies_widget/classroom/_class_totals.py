"""Pools a class's results, and takes them to the students' own charts and labs."""

import threading
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from typing import Any

from .._engine.dice import Amount, Roll
from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._panel import Json, Panel
from .._work import Work
from .._work.summary import Cell
from ..labs import _trials as trials
from ..labs._comparison import ComparisonPanel, own_total
from ..labs._evidence import MAX_CLASS_TRIALS
from ..labs._lab import Lab
from ..labs._pool import Pool, PoolingLab, Total
from ._board.panel import BoardPanel

Event = tuple[str | None, Amount | None]  # what the board counts. None is any face.
_POOLS = "the pools"  # in `kept`, beside the questions' keys, which have no spaces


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


def _prepare(labs: list[Lab[Any]]) -> None:
    for lab in labs:
        with suppress(Exception):  # it comes up again, for whoever asks
            lab.prepare()


class ClassTotals:
    """One lesson's. `labs` are the panels that its cells made when it was tried out.

    `kept` is JSON, and not for students: store it, and give it back after a restart.
    """

    def __init__(
        self,
        compared: Iterable[QuestionSpec],
        rules: Rules,
        kept: Any = None,
        labs: Iterable[object] = (),
    ) -> None:
        self._chances = [question for question in compared if question.kind == "chance"]
        self._events = {question.key: _event_of(question, rules) for question in self._chances}
        self._revealed: dict[str, Total] = {}
        self._stored, chosen = kept or {}, dict[str, Json]()
        with suppress(TypeError, ValueError, AttributeError):
            totals = dict(kept)
            chosen = {name: dict(each) for name, each in totals.pop(_POOLS, {}).items()}
            self._revealed = {key: Total(a, b, tuple(c)) for key, (a, b, c) in totals.items()}
        self._pools: dict[str, Pool[Any]] = {}
        tried_out = [lab for lab in labs if isinstance(lab, Lab)]
        for lab in tried_out:
            if isinstance(lab, PoolingLab) and lab.pools:
                if lab.pool_name not in self._pools:
                    self._pools[lab.pool_name] = lab.make_pool(chosen.get(lab.pool_name, {}))
                self._pools[lab.pool_name].include(lab)
        if tried_out:
            threading.Thread(target=_prepare, args=[tried_out], daemon=True).start()

    @property
    def kept(self) -> Json:
        totals = {key: [*total[:2], list(total.shares)] for key, total in self._revealed.items()}
        pools = {name: pool.kept for name, pool in self._pools.items()}
        return {**totals, _POOLS: pools} if pools else totals

    @property
    def boards(self) -> list[Panel[Any]]:
        """For the teacher's pages: what the lesson's labs have pooled."""
        return list(self._pools.values())

    @property
    def first_event(self) -> Event | None:
        return next(filter(None, self._events.values()), None)

    def follow(self, board: BoardPanel) -> bool:
        """While the board shows the whole class, the charts of the same event follow it.

        Whether `kept` is new, to store it and `tell` the students' panels.
        """
        if self._pools:
            sheets = list(board.students.values())
            for pool in self._pools.values():
                pool.take(sheets)
                self._revealed |= {q.key: t for q in self._chances if (t := pool.total(q))}
        tally, event = board.class_total, board.event
        if tally and (total := _total(_count(event, rolls) for rolls in tally.by_group.values())):
            self._revealed |= {key: total for key, own in self._events.items() if own == event}
        before, self._stored = self._stored, self.kept
        return bool(self._stored != before)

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
        pooled_here &= not any(pool.total(question) for pool in self._pools.values())
        return {"mayPool": pooled_here, "total": total and [total.hits, total.size]}

    def tell(self, panel: object) -> None:
        """Call it for any panel of a student in a class: when it is made, and after news."""
        if isinstance(panel, PoolingLab) and panel.pool_name in self._pools:
            panel.join(self._pools[panel.pool_name])
        if isinstance(panel, ComparisonPanel):
            panel.await_class()
            if total := self._revealed.get(panel.question.key):
                panel.set_class(*total)
