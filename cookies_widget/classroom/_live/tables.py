"""Students who play at one table, with bots in the other seats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ..._engine.dice import Roll
from ..._engine.history import History
from ..._hosts.room.activity import Message
from ..._hosts.room.connections import Clock
from ..._table.fair_race import Trips
from ..._table.hosted import HostedMatch
from ..._table.match import Match
from ..._table.screen import Screen
from ..._table.seating import BOT_NAMES, SetUp, Sitter
from ...bots import Collector
from .games import KeptGame
from .student import Student

AWAY_SECONDS = 5  # long enough for a reload
IDLE_SECONDS = 60


def in_groups(students: Sequence[Student], size: int) -> list[list[Student | None]]:
    """Neighbors together, at tables as even as can be. None is a bot."""
    tables = -(-len(students) // size)
    ends = [len(students) * table // tables for table in range(tables + 1)] if tables else []
    groups = (students[start:end] for start, end in zip(ends, ends[1:], strict=False))  # noqa: RUF007
    return [[*group, *[None] * (size - len(group))] for group in groups]


def _sitter(seat: int, student: Student | None) -> Sitter:
    return Sitter(f"Seat {student.number}") if student else Sitter(BOT_NAMES[seat], Collector())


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
        changed: Callable[["SharedTable"], None],
    ) -> None:
        self.name, self.students, self._clock = path.stem, students, clock
        self._counted = [0] * len(students)
        self._covered: set[int] = set()
        self._idle: set[int] = set()  # covered until they ask for their seat back
        self._waiting = ("", 0, clock.time())  # the game, its moves, and since when
        seats = tuple(_sitter(*pair) for pair in enumerate(students))
        self.match = Match(
            SetUp(seats, pattern.game.rules),
            replace(pattern.settings),
            listener=self,
            lock=pattern.lock,
        )
        self._kept = KeptGame(self.match, path)
        self._screens = [Screen(self.match, [seat], lesson=True) for seat in range(len(seats))]
        self._game_id = self.match.id
        self.hosted = HostedMatch(self.match, clock, self._trips, lambda: changed(self))

    def close(self) -> None:
        self.hosted.close()
        self.match.close()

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
        return (
            seat if seat in playing else min(playing, key=self._counted.__getitem__, default=None)
        )

    def rolled(self, history: History, turn: int, roll: Roll) -> None:
        self._kept.save()  # first: after a restart, nobody must make this roll again
        roller = next(move.seat for move in reversed(history.moves) if move.kind == "roll")
        if (seat := self._keeper(roller)) is not None and (student := self.students[seat]):
            self._counted[seat] += 1
            for table in student.tables[:1]:  # where the lesson's lab looks for rolls
                table._match.log.add(roll, history.now.rules)
            student.work.rolled(history, turn, roll)

    def won(self, history: History) -> None:
        seat = self._keeper(history.now.winner)
        if seat is not None and (student := self.students[seat]):
            student.work.won(history)

    # Who is playing

    def _is_here(self, student: Student, patience: float = 0) -> bool:
        connected = student.pages or self._clock.time() - student.left < patience
        return bool(connected) and student.step == student.plan.playing and student.extra is None

    def _trips(self) -> Trips:
        return {
            seat: max(page.round_trip for page in student.pages)
            for seat, student in enumerate(self.students)
            if student and self._is_here(student) and seat not in self._covered
        }

    def keep_going(self, *, paused: bool) -> None:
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
            for seat, student in seated.items():
                if match.seats[seat].name != _sitter(seat, student).name:
                    self.seat(seat, student)
                if here and (seat in here) == (seat in self._covered):
                    self._covered ^= {seat}
                    match.cover(seat, None if seat in here else Collector())
            if (stopped := paused or not here) != match.settings.paused:
                match.change_settings({"paused": stopped})

    # A student's screen

    def describe(self, student: Student) -> Message:
        state = self.hosted.describe(self._screens[self.students.index(student)])
        seats = [self._status(*pair) for pair in enumerate(self.students)]
        state["room"] |= {"seats": seats, "coming": False, "locked": True, "maySit": True}
        return state

    def _status(self, seat: int, student: Student | None) -> str:
        if student is None:
            return "bot"
        return "covered" if seat in self._covered else "here" if self._is_here(student) else "away"

    def handle(self, student: Student, message: Message) -> object:
        seat = self.students.index(student)
        if message["type"] == "sit":
            self._idle.discard(seat)
            self._waiting = ("", 0, self._clock.time())
            return None
        return self.hosted.handle(self._screens[seat], message)
