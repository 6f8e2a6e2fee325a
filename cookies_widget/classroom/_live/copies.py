"""A class's file in pieces, so that the private view can keep its own copy current."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import TYPE_CHECKING
from zlib import crc32

from ..._panel import Json
from . import class_file, mark_sheets, marks
from .mark_sheets import Row
from .records import Seat, new_name
from .taught import Taught
from .teacher_messages import Column, Copy, Piece, SeatMarks

if TYPE_CHECKING:
    from .school_class import SchoolClass

_SLICE_SECONDS = 0.02  # everyone waits while pieces are made
_SLICE_BYTES = 50_000
# What is on the screens belongs to one sitting, and the totals follow from the work.
_NOT_CARRIED = ("asking", "paused", "table_size", "tables", "show", "quote", "totals")

Rows = list[list[Row]]  # for each tab


def _digest(data: object) -> str:
    return f"{crc32(json.dumps(data).encode()):x}"


class Copies:
    """A seat has two pieces, so that a click does not send its earlier lessons again."""

    def __init__(self, school: "SchoolClass") -> None:
        self._school, self._run = school, new_name()
        self._made: dict[str, Piece] = {}
        self._marks: dict[tuple[Taught, Seat], tuple[object, SeatMarks]] = {}

    @property
    def name(self) -> str:
        code = self._school.record.code
        return "-".join(filter(None, ["class", code, time.strftime("%Y-%m-%d.xlsx")]))

    def file(self) -> Callable[[], bytes]:
        """Call this holding the class's lock, and its result without."""
        layout = _Layout(self._school)
        for seat, taught in product(self._school.roster.in_order(), layout.lessons):
            self._marks_of(taught, seat)  # which a lesson's piece then records
        pieces = [self._piece(*each, layout)["rows"] for each in self._wanted(layout)]
        rows = ([row for piece in pieces for row in piece[tab]] for tab in range(len(layout.tabs)))
        return partial(class_file.written, list(zip(layout.tabs, rows, strict=True)))

    def news(self, have: dict[str, str], *, at_once: bool = False) -> tuple[Copy, bool]:
        """The next pieces that a page lacks, and whether that is all of them."""
        school, layout, pieces = self._school, _Layout(self._school), dict[str, Piece]()
        wanted, size = list(self._wanted(layout)), 0
        until, whole = time.perf_counter() + _SLICE_SECONDS, True
        for name, version, make in wanted:
            if have.get(name) == version:
                continue
            if pieces and not at_once and (size > _SLICE_BYTES or time.perf_counter() > until):
                whole = False
                break
            pieces[name] = self._piece(name, version, make, layout)
            size += len(repr(pieces[name]))
        copy = Copy(
            run=self._run,
            name=self.name,
            layout=layout.name,
            tabs=layout.tabs,
            order=[name for name, *_ in wanted],
            pieces=pieces,
            changes=school.changes,
            unsaved=school.is_unsaved,
        )
        return copy, whole

    def _piece(self, name: str, version: str, make: Callable[[], Rows], layout: "_Layout") -> Piece:
        if name not in self._made or self._made[name]["version"] != version:
            self._made[name] = Piece(version=version, layout=layout.name, rows=make())
        return self._made[name]

    def _wanted(self, layout: "_Layout") -> Iterator[tuple[str, str, Callable[[], Rows]]]:
        school, current = self._school, self._school.lessons[self._school.record.current]
        seats, others = school.roster.in_order(), [t for t in layout.lessons if t is not current]
        about = _about(school, seats, layout.lessons)
        yield "class", f"{layout.name} {_digest(about)}", partial(layout.head, about)
        for place, taught in enumerate(layout.lessons):
            version = f"{layout.name} {taught.changes} {_digest(_carried(taught))}"
            yield f"lesson {place}", version, partial(layout.lesson, taught)
        for seat in seats:
            before = f"{layout.name} {[self._version(each, seat) for each in others]}"
            now = f"{before} {self._version(current, seat)}"
            yield f"{seat.name} now", _digest(now), partial(self._now, layout, seat, current)
            yield f"{seat.name} before", _digest(before), partial(self._work, layout, seat, others)

    def _version(self, taught: Taught, seat: Seat) -> object:
        work = taught.works.get(seat)
        came = seat.name in taught.record.came
        return seat.number, taught.changes, work.changes if work else 0, came

    def _marks_of(self, taught: Taught, seat: Seat) -> SeatMarks:
        version, kept = self._version(taught, seat), self._marks.get((taught, seat))
        if kept is None or kept[0] != version:
            kept = self._marks[taught, seat] = version, marks.seat_marks(taught, seat)
        return kept[1]

    def _now(self, layout: "_Layout", seat: Seat, current: Taught) -> Rows:
        rows = self._work(layout, seat, [current])
        course = [self._marks_of(each, seat) for each in layout.lessons]
        rows[0].append(mark_sheets.course_row(seat.number, course))
        return rows

    def _work(self, layout: "_Layout", seat: Seat, lessons: list[Taught]) -> Rows:
        rows = layout.empty()
        for taught in lessons:
            place = layout.lessons.index(taught)
            row = mark_sheets.lesson_row(self._marks_of(taught, seat), layout.columns[place])
            rows[place + 1].append(row)
            rows[-1] += class_file.data_rows(
                f"work {place} {seat.name}", taught.of(seat).work.dump()
            )
        return rows


class _Layout:
    """The tabs and their columns."""

    def __init__(self, school: "SchoolClass") -> None:
        self.lessons = list(school.lessons.values())
        self.columns: list[list[Column]] = [marks.columns(each) for each in self.lessons]
        titles = [each.record.title for each in self.lessons]
        self._titled = list(zip(titles, self.columns, strict=True))
        self.name = _digest([school.record.current, self._titled])
        self._heads = [*mark_sheets.tabs(self._titled), (class_file.TAB, class_file.HEAD)]
        self.tabs = [tab for tab, _ in self._heads]

    def empty(self) -> Rows:
        return [[] for _ in self.tabs]

    def head(self, about: Json) -> Rows:
        rows = [[head] for _, head in self._heads]
        rows[-1] += class_file.data_rows("class", about)
        return rows

    def lesson(self, taught: Taught) -> Rows:
        data = {"record": _carried(taught), "board": taught.board.dump()}
        name = f"lesson {self.lessons.index(taught)}"
        return [*self.empty()[1:], class_file.data_rows(name, data)]


def _about(school: "SchoolClass", seats: list[Seat], lessons: list[Taught]) -> Json:
    """No key and no token."""
    record = school.record
    return {
        **{name: getattr(record, name) for name in ("id", "code", "begun", "current")},
        "lessons": len(lessons),
        "seats": [[seat.name, seat.number, seat.moves] for seat in seats],
        "removed": sorted(record.removed),
    }


def _carried(taught: Taught) -> Json:
    return {name: v for name, v in vars(taught.record).items() if name not in _NOT_CARRIED}
