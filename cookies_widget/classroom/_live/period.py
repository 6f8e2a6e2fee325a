"""What a class shares: its seats, its pace, its tables and its board."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from ..._hosts.notebook import Widget
from ..._hosts.room.activity import Visitor
from ..._hosts.room.connections import Connections
from ..._lessons.own import question_from
from ..._lessons.questions import QuestionSpec
from ..._table.widget import Table
from .._board.panel import BoardPanel
from .._class_totals import ClassTotals
from .games import KeptGame
from .plan import Plan
from .record import Keeper
from .roster import Roster
from .standing import Results, results_of
from .student import Student
from .tables import SharedTable, in_groups

GATHER_SECONDS = 0.15  # the teacher's pages and the board are drawn at most this often
TICK_SECONDS = 1
MAX_ASKED = 50


class Period:
    """`alone` is for one person with no teacher, who is never told to wait for a class."""

    def __init__(self, plan: Plan, keeper: Keeper, class_code: str, *, alone: bool = False) -> None:
        self.plan, self.keeper, self.record = plan, keeper, keeper.record
        self.class_code, self.alone = class_code, alone
        self.connections: Connections | None = None
        self.ended = False
        self.teachers: set[str] = set()  # the tokens of her open pages
        self.visitors: set[Visitor] = set()  # the students' open pages, seated or not
        self.notebooks: dict[Visitor, str] = {}  # those that hand in, with the token of each
        self.remark = ""
        self.watchers: list[Callable[[], None]] = []  # told when the board is drawn, and at the end
        self.tables: list[SharedTable] = []
        self.spot = [question_from(**options) for options in self.record.asked]
        self._results: dict[Student, Results] = {}
        self._gathering = False
        self.totals = ClassTotals(plan.compared, plan.rules)
        lesson = plan.lesson
        self.board = BoardPanel(
            lesson=lesson.number,
            rules=plan.rules,
            questions=lesson.path,
            folder=keeper.folder / "board",
        )
        self.board.lock = Widget._lock
        self.board.know(self.questions)
        if event := self.totals.first_event:
            self.board.show_event(*event)
        self.board.subscribe(self.redraw)
        self.roster = Roster(self.record, class_code, self._student)

    def start(self, connections: Connections) -> None:
        self.connections = connections
        for name, seats in list(self.record.tables.items()):
            self._lay(name, [self.roster.students.get(each or "") for each in seats])
        for student in self.roster.students.values():
            student.acted = student.left = self.now
        connections.clock.call_soon(self._tick)

    def end(self) -> None:
        self.ended = True
        for table in self.tables:
            table.close()
        self.keeper.release()
        self._publish()

    def _publish(self) -> None:
        for watcher in self.watchers:
            watcher()

    @property
    def now(self) -> float:
        return self.connections.clock.time() if self.connections else 0

    @property
    def stopped(self) -> bool:
        """Whether the lesson is off the students' screens."""
        return self.record.paused or self.record.asking

    # Following the students

    def _student(self, name: str) -> Student:
        student = Student(name, self.keeper.folder, self.plan, self._changed, self._made)
        student.acted = self.now
        return student

    def _changed(self, student: Student) -> None:
        self._results.pop(student, None)
        if student.number:
            self.board.take(student.name, student.work.sheet(self.plan.rules))
        self.redraw()

    def _made(self, student: Student, widget: Widget) -> None:
        if hasattr(widget, "panel") and not self.alone:
            self.totals.tell(widget.panel)
        elif isinstance(widget, Table):
            name = f"{student.name}.{student.desk.name_of(widget)}.json"
            KeptGame(widget._match, self.keeper.folder / name)
            widget._match.change_settings({"paused": self.stopped})

    @property
    def questions(self) -> list[QuestionSpec]:
        return list({q.key: q for q in [*(q for _, q in self.plan.asked), *self.spot]}.values())

    def results(self, student: Student) -> Results:
        if student not in self._results:
            self._results[student] = results_of(student.work, self.questions, self.plan.rules)
        return self._results[student]

    def settle_seats(self) -> None:
        """Call it when a page has come or gone, or a seat has changed hands."""
        roster = self.roster
        claims = {page: (page.token, False) for page in self.visitors}
        claims |= {page: (token, True) for page, token in self.notebooks.items()}
        pages: dict[tuple[str, bool], set[Visitor]] = {}
        for page, claim in claims.items():
            pages.setdefault(claim, set()).add(page)
        for token, knock in list(roster.knocks.items()):
            if (token, knock.in_notebook) not in pages:
                del roster.knocks[token]
            elif not roster.at(knock.number):  # whoever had it by mistake has moved
                del roster.knocks[token]
                with suppress(ValueError):
                    roster.join(token, knock.number, in_notebook=knock.in_notebook)
                self._refresh_pages(pages[token, knock.in_notebook])
        for student in roster.students.values():
            now_open = pages.get((student.token, student.in_notebook), set())
            if now_open != student.pages:
                self._refresh_pages(now_open | student.pages)
                student.pages, student.left = now_open, self.now
                self._find_a_table(student)
                if table := self.table_of(student):
                    table.keep_going(paused=self.stopped)
                    table.hosted.wake()
        self.keeper.save()
        self.redraw()

    def remove(self, student: Student) -> None:
        self.roster.remove(student)
        self.board.take(student.name, None)
        if table := self.table_of(student):
            self._seat_at(table, table.students.index(student), None)

    # Drawing

    def redraw(self) -> None:
        """Bring the board and the teacher's pages up to date, soon. Any thread may call this."""
        if (connections := self.connections) and not self._gathering:
            self._gathering = True

            def gather() -> None:
                connections.clock.call_later(GATHER_SECONDS, self._draw)

            connections.clock.call_soon(gather)

    def _draw(self) -> None:
        with Widget._lock:
            self._gathering = False
            if self.connections and not self.ended:
                self._publish()
                self.connections.refresh(self.teachers)
                self.totals.follow(self.board)

    def refresh(self, students: list[Student] | None = None) -> None:
        """Bring these students' pages up to date, or every page."""
        if students is not None:
            self._refresh_pages(page for each in students for page in each.pages)
        elif self.connections:
            self.connections.refresh()

    def _refresh_pages(self, pages: Iterable[Visitor]) -> None:
        if self.connections:
            self.connections.refresh(page.token for page in pages)

    def _tick(self) -> None:
        with Widget._lock:
            if self.connections and not self.ended:
                self.connections.clock.call_later(TICK_SECONDS, self._tick)
                self.keep_tables_going()
                self.connections.refresh(
                    self.teachers
                )  # who is away or stuck changes with the time
                self.hand_out_totals()  # as they grow

    def hand_out_totals(self) -> None:
        here = (each for each in self.roster.students.values() if each.pages)
        self.refresh([each for each in here if not each.in_notebook and self.tell(each)])

    def tell(self, student: Student) -> bool:
        if student.told == (kept := self.totals.kept):
            return False
        student.told = kept
        for widget in student.desk.widgets.values():
            self.totals.tell(getattr(widget, "panel", None))
        return True

    # The pace

    def hold_at(self, step: int | None) -> None:
        self.record.hold = step
        for student in self.roster.students.values():
            if step is not None and student.step > step:
                student.go(step)

    def gather_at(self, step: int) -> None:
        if self.record.hold is not None:
            self.record.hold = step
        for student in self.roster.students.values():
            student.go(step)

    def follow_pace(self) -> None:
        """No game goes on behind a pause or a question, and a pause makes nobody look stuck."""
        for student in self.roster.students.values():
            student.acted = self.now
            for table in student.tables:
                if table._match.settings.paused != self.stopped:
                    table._match.change_settings({"paused": self.stopped})
        self.keep_tables_going()

    def ask(self, options: dict[str, Any]) -> None:
        if len(self.spot) >= MAX_ASKED:
            raise ValueError(f"A class can be asked {MAX_ASKED} questions on the spot.")
        options = self._next_round(options)
        self.spot.append(question_from(**options))
        self.board.know(self.spot)
        self._results.clear()
        self.record.asked.append(options)
        self.record.asking, self.record.paused, self.record.show = True, False, "question"

    def _next_round(self, options: dict[str, Any]) -> dict[str, Any]:
        """A question is known by its words, so a second vote on it needs words of its own."""
        answered = {key for each in self.roster.students.values() for key in self.results(each)}
        words, number = options["key"], 1
        while question_from(**options).key in answered:
            number += 1
            options = options | {"key": f"{words} (round {number})"}
        return options

    # Shared tables

    def table_of(self, student: Student) -> SharedTable | None:
        return next((table for table in self.tables if student in table.students), None)

    def share_tables(self, size: int) -> None:
        """With a size of 0, each student goes back to a table of their own."""
        for table in self.tables:
            table.close()
        self.tables, self.record.tables, self.record.table_size = [], {}, size
        students = [each for each in self.roster.in_order() if not each.in_notebook]
        for group in in_groups(students, size) if size else ():
            self._lay(os.urandom(4).hex(), group)

    def _find_a_table(self, student: Student) -> None:
        """A latecomer takes a bot's seat, or else begins a new table."""
        if not self.record.table_size or student.in_notebook or self.table_of(student):
            return
        table = max(self.tables, key=lambda table: table.students.count(None), default=None)
        if table and None in table.students:
            self._seat_at(table, table.students.index(None), student)
        else:
            self._lay(os.urandom(4).hex(), *in_groups([student], self.record.table_size))

    def _seat_at(self, table: SharedTable, seat: int, student: Student | None) -> None:
        table.seat(seat, student)
        self.record.tables[table.name][seat] = student.name if student else None

    def _lay(self, name: str, students: list[Student | None]) -> None:
        if self.connections and self.plan.match:
            path = self.keeper.folder / f"{name}.json"
            table = SharedTable(
                path, students, self.plan.match, self.connections.clock, self._played
            )
            self.tables.append(table)
            self.record.tables[name] = [each.name if each else None for each in students]
            table.keep_going(paused=self.stopped)

    def _played(self, table: SharedTable) -> None:
        self.refresh(list(filter(None, table.students)))

    def keep_tables_going(self) -> None:
        for table in self.tables:
            table.keep_going(paused=self.stopped)
