"""Which students of a lesson share a table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ..._panel import Panel
from ..._table.panel import ScreenPanel
from ..._table.table import TablePanel
from .records import new_name
from .shared_table import SharedTable
from .student import Student

if TYPE_CHECKING:
    from .open_lesson import OpenLesson


def in_groups(students: Sequence[Student], size: int) -> list[list[Student | None]]:
    """Neighbors together, at tables as even as can be. None is a bot."""
    tables = -(-len(students) // size)
    ends = [len(students) * table // tables for table in range(tables + 1)] if tables else []
    groups = (students[start:end] for start, end in pairwise(ends))
    return [[*group, *[None] * (size - len(group))] for group in groups]


class Tables:
    def __init__(self, lesson: "OpenLesson") -> None:
        self._lesson, self._school, self._record = lesson, lesson.school, lesson.record
        self.all: list[SharedTable] = []
        seats = self._school.roster.seats
        for name, names in list(self._record.tables.items()) if lesson.is_current else ():
            self._lay(name, [lesson.student(seats[n]) if n and n in seats else None for n in names])

    def close(self) -> None:
        for each in self.all:
            each.table.close()
        self.all = []

    def _players(self) -> list[Student]:
        """Those who are in class: an absent student takes no seat."""
        roster = self._school.roster
        seats = [seat for seat in roster.in_order() if roster.presence(seat).pages]
        return [self._lesson.student(seat) for seat in seats if not seat.catching_up]

    def share(self, size: int) -> None:
        """With a size of 0, each student goes back to a table of their own."""
        self.close()
        self._record.tables, self._record.table_size = {}, size
        for group in in_groups(self._players(), size) if size else ():
            self._lay(new_name(), group)

    def _lay(self, name: str, students: list[Student | None]) -> None:
        connections, pattern = self._school.screens.connections, self._lesson.plan.table
        if connections and pattern:
            path = self._lesson.taught.folder / f"{name}.table"
            clock, lock = connections.clock, self._school.lock
            self.all.append(SharedTable(path, students, pattern.match, clock, lock, self._show))
            self._note(self.all[-1])

    def _show(self, student: Student) -> None:
        self._school.screens.refresh([student.seat])

    def _note(self, table: SharedTable) -> None:
        self._record.tables[table.name] = [
            each.seat.name if each else None for each in table.students
        ]
        self._lesson.taught.save()

    def _table_of(self, student: Student) -> SharedTable | None:
        return next((table for table in self.all if student in table.students), None)

    def follow_students(self) -> None:
        """A latecomer takes a bot's seat, or else begins a new table."""
        lesson, size = self._lesson, self._record.table_size
        for student in self._players() if size and lesson.is_current else ():
            if self._table_of(student):
                continue
            table = max(self.all, key=lambda table: table.students.count(None), default=None)
            if table and None in table.students:
                table.seat(table.students.index(None), student)
                self._note(table)
            else:
                self._lay(new_name(), *in_groups([student], size))
            self._show(student)
        for table in self.all:
            held = lesson.holds_back(lesson.plan.playing or 0)
            table.keep_going(paused=lesson.stopped, held=held)

    def remove(self, student: Student) -> None:
        if table := self._table_of(student):
            table.seat(table.students.index(student), None)
            self._note(table)

    def number_of(self, student: Student) -> int | None:
        table = self._table_of(student)
        return self.all.index(table) + 1 if table else None

    def panel_of(self, student: Student) -> ScreenPanel | None:
        table = self._table_of(student)
        return table.panels[table.students.index(student)] if table else None

    def in_place_of(self, student: Student, panel: Panel[Any]) -> tuple[str, Panel[Any]]:
        """A panel on a student's page with its name: their shared table stands for their own."""
        table = self._table_of(student)
        plays = student.step == student.plan.playing and student.extra is None
        if table and plays and isinstance(panel, TablePanel) and panel in student.run.panels:
            return f"table {table.name}", table.panels[table.students.index(student)]
        return student.name_of(panel), panel
