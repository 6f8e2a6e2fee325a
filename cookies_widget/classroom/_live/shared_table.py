"""Students who play at one table, with bots in the other seats."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..._engine.dice import Roll
from ..._engine.history import History
from ..._hosts.room.connections import Clock
from ..._table import messages, page
from ..._table import words as table_words
from ..._table.fair_race import Trips
from ..._table.hosted import HostedTable
from ..._table.kept import KeptMatch
from ..._table.match import Match
from ..._table.panel import ScreenPanel
from ..._table.seating import BOT_NAMES, SetUp, Sitter
from ..._table.table import TablePanel
from ...bots import Collector
from .student import Student

AWAY_SECONDS = 5  # long enough for a reload
IDLE_SECONDS = 60


def _sitter(seat: int, student: Student | None) -> Sitter:
    if student is None:
        return Sitter(BOT_NAMES[seat], Collector())
    return Sitter(f"Seat {student.seat.number}")


class SharedTable:
    """Each roll goes into one student's work, so the class counts it once.

    That is the roller's. A bot's rolls go to whoever at the table has had the fewest.
    """

    def __init__(
        self,
        path: Path,
        students: list[Student | None],
        pattern: Match,
        clock: Clock,
        lock: threading.RLock,
        refresh: Callable[[Student], None],
    ) -> None:
        self.name, self.students, self._clock = path.stem, students, clock
        self._counted = [0] * len(students)
        self._covered: set[int] = set()
        self._idle: set[int] = set()  # covered until they ask for their seat back
        self._waiting = ("", 0, clock.time())  # the game, its moves, and since when
        seats = tuple(_sitter(*pair) for pair in enumerate(students))
        self.match = match = Match(
            SetUp(seats, pattern.game.rules),
            replace(pattern.settings),
            wins=pattern.score.target,
            listener=self,
            lock=lock,
        )
        kept = KeptMatch(path)
        if (stored := kept.read()) and stored.score().game.rules == match.game.rules:
            stored.put_on(match)
        kept.take_over()
        self.table = HostedTable(match)
        self.table.kept, self._game_id = kept, match.id
        self.panels = [
            ScreenPanel(self.table, [seat], runs=False, lesson=True) for seat in range(len(seats))
        ]
        for seat, panel in enumerate(self.panels):
            panel.subscribe(partial(self._show, seat, refresh))
        self.table.share(self, clock, lambda: match.settings.pace)

    def _show(self, seat: int, refresh: Callable[[Student], None]) -> None:
        if student := self.students[seat]:
            refresh(student)

    def seat(self, seat: int, student: Student | None) -> None:
        self.students[seat] = student
        self._covered.discard(seat)
        self._idle.discard(seat)
        with self.match.held():
            self.match.reseat(seat, _sitter(seat, student))

    # What the match tells

    def next_seed(self) -> None:
        return None  # a game's own fresh seed counts in anyone's work

    def _keeper(self, seat: int | None) -> int | None:
        seated = [seat for seat, student in enumerate(self.students) if student]
        playing = [seat for seat in seated if seat not in self._covered] or seated
        fewest = min(playing, key=self._counted.__getitem__, default=None)
        return seat if seat in playing else fewest

    def rolled(self, history: History, turn: int, roll: Roll) -> None:
        self.table.store()  # first: after a restart, nobody must make this roll again
        roller = next(move.seat for move in reversed(history.moves) if move.kind == "roll")
        if (seat := self._keeper(roller)) is not None and (student := self.students[seat]):
            self._counted[seat] += 1
            own = [panel for panel in student.run.panels if isinstance(panel, TablePanel)]
            for table in own[:1]:  # where the lesson's lab looks for rolls
                table.match.log.add(roll, history.now.rules)
            student.work.rolled(history, turn, roll)

    def won(self, history: History) -> None:
        seat = self._keeper(history.now.winner)
        if seat is not None and (student := self.students[seat]):
            student.work.won(history)

    # Who is playing

    def _is_here(self, student: Student, patience: float = 0) -> bool:
        presence = student.presence
        connected = bool(presence.pages) or self._clock.time() - presence.left < patience
        at_the_table = student.step == student.plan.playing and student.extra is None
        return connected and at_the_table and not student.seat.catching_up

    def trips(self) -> Trips:
        return {
            seat: max(each.round_trip for each in student.presence.pages)
            for seat, student in enumerate(self.students)
            if student and self._is_here(student) and seat not in self._covered
        }

    def presence(self, seat: int) -> page.Presence:
        if (student := self.students[seat]) is None:
            return "bot"
        return "covered" if seat in self._covered else "here" if self._is_here(student) else "away"

    def keep_going(self, *, paused: bool, held: bool) -> None:
        """A bot plays for whoever would hold the others up. With nobody there, the game waits."""
        match, now = self.match, self._clock.time()
        with match.held():
            if self._game_id != match.id:
                self._game_id, self._covered = match.id, set()
            seated = {seat: student for seat, student in enumerate(self.students) if student}
            here = {seat for seat, each in seated.items() if self._is_here(each, AWAY_SECONDS)}
            moment = (match.id, len(match.history.moves))
            if paused or match.settings.paused or self._waiting[:2] != moment:
                self._waiting = (*moment, now)
            elif now - self._waiting[2] > IDLE_SECONDS and here - self._idle - set(match.due()):
                self._idle |= here.intersection(match.due())
            here -= self._idle
            for seat, student in enumerate(self.students):
                if match.seats[seat].name != _sitter(seat, student).name:
                    self.seat(seat, student)
                if student and here and (seat in here) == (seat in self._covered):
                    self._covered ^= {seat}
                    match.cover(seat, None if seat in here else Collector())
            stopped = paused or not here
            if (stopped, held) != (match.settings.paused, self.table.held):
                self.table.held = held
                match.change_settings({"paused": stopped})

    def settle(self) -> None:
        """The class's own beat keeps it going."""

    def describe(self, panel: ScreenPanel, state: page.State) -> None:
        """The teacher chooses the seats, so there is nothing to offer."""

    def handle(self, panel: ScreenPanel, message: messages.Seating) -> None:
        if not isinstance(message, messages.Sit):
            raise ValueError(table_words.NOT_HERE())
        self._idle.discard(self.panels.index(panel))
        self._waiting = ("", 0, self._clock.time())
