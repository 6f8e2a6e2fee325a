"""Works out a review a slice at a time, so that it is drawn as it comes and holds nobody up."""

import math
import threading
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean

from .._coach import words as coach_words
from .._coach.evaluator import GROUPS, Evaluator, margin
from .._coach.luck import PARTS, Luck
from .._coach.marks import SEED, Mark, marks_of
from .._coach.playouts import horizon, is_quick
from .._engine.record import Record
from .._text.numbers import rounded, whole
from . import coach_page, words
from .advice import mark_told
from .narrator import Narrator

SLICE_SECONDS = 0.15


class Slices:
    def __init__(self, work: Iterator[object]) -> None:
        self._work, self._lock, self.done = work, threading.Lock(), False

    def go_on(self) -> None:
        with self._lock:
            until = time.perf_counter() + SLICE_SECONDS
            for _ in self._work:
                if time.perf_counter() > until:
                    return
            self.done = True


class Analysis:
    def __init__(self, record: Record, seat: int | None) -> None:
        self._record, self._seat = record, seat
        self._luck = Luck(record, seat)
        self._marks: list[tuple[int, Mark]] = []
        self._measured = False
        self._slices = Slices(self._work())

    def _work(self) -> Iterator[None]:
        yield from self._luck.work
        self._measured = True
        if self._seat is not None:
            for mark in marks_of(self._record, self._seat, Evaluator(SEED)):
                self._marks.append(mark)
                yield

    def more(self, start: int, narrator: Narrator, *, hidden: bool) -> coach_page.Analysis:
        self._slices.go_on()
        has_split = self._measured and self._seat is not None
        return {
            "chances": [[round(each, 4) for each in row] for row in self._luck.chances[start:]],
            "marks": [mark_told(*each, narrator, hidden=hidden) for each in self._marks],
            "split": split_of([self._luck]) if has_split else None,
            "method": " ".join(
                [words.GRAPH_METHOD(turns=horizon()), coach_words.ASSUMES()]
                + [coach_words.WITHOUT_NUMBA()] * (not is_quick())
            ),
            "done": self._slices.done,
        }


class MatchAnalysis:
    def __init__(self, records: Sequence[Record], seat: int) -> None:
        self._games = [Luck(record, seat) for record in records if seat < len(record.deal)]
        self._slices = Slices(chain.from_iterable(luck.work for luck in self._games))

    def more(self) -> coach_page.Split | None:
        self._slices.go_on()
        return split_of(self._games) if self._slices.done else None


def split_of(games: Sequence[Luck]) -> coach_page.Split:
    """In points of the share of games won. The parts are rounded so that they still add up."""

    def groups(part: str) -> list[float]:
        return [100 * fmean(luck.parts[part][g] for luck in games) for g in range(GROUPS)]  # type: ignore[index]

    par = 100 * fmean(luck.par for luck in games)
    exact = [fmean(groups(part)) for part in PARTS]
    start, end = int(rounded(par, 0)), int(rounded(round(par + sum(exact), 6), 0))
    sizes = [math.floor(size) for size in exact]
    by_remainder = sorted(range(len(PARTS)), key=lambda place: sizes[place] - exact[place])
    for step in range(end - start - sum(sizes)):
        sizes[by_remainder[step % len(PARTS)]] += 1
    reach = math.ceil(max(margin(groups(part)) for part in PARTS))
    return {
        "start": start,
        "parts": [{"name": words.PARTS[p](), "size": n} for p, n in zip(PARTS, sizes, strict=True)],
        "end": end,
        "note": words.SPLIT_NOTE(points=whole(max(reach, 1))),
    }
