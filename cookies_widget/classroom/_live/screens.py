"""Which pages of a class are open, whose they are, and when each is brought up to date."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..._hosts.room.activity import Visitor
from ..._hosts.room.connections import Connections
from .class_file import Upload
from .records import Seat
from .teacher_messages import Copy

if TYPE_CHECKING:
    from .school_class import SchoolClass

GATHER_SECONDS = 0.15  # the teacher's pages are drawn at most this often
TICK_SECONDS = 1
# After so long, someone else may be at that computer, so its page asks whose turn it is.
AWAY_SECONDS, IDLE_SECONDS = 20 * 60, 2 * 3600
_NOTE_SECONDS = 60
_LINGER_TICKS = 10


@dataclass
class PrivateView:
    copy: Copy
    has_all: bool  # whether `copy` has all the pieces that the page lacks
    have: dict[str, str] = field(default_factory=dict)  # the versions of its pieces
    upload: Upload = field(default_factory=Upload)


class Screens:
    def __init__(self, school: "SchoolClass") -> None:
        self._school = school
        self.connections: Connections | None = None
        self.is_live = False
        self.teachers: dict[Visitor, PrivateView | None] = {}  # None is a projector
        self.students: set[Visitor] = set()  # seated or not
        self.notebooks: dict[Visitor, str] = {}  # those that hand in, with the token of each
        self.acting: Visitor | None = None  # its page is brought up to date with its answer
        self.watchers: list[Callable[[], None]] = []  # called with no lock held
        self._gathering = False
        self._lingering = 0

    def start(self, connections: Connections) -> None:
        self.connections, self.is_live = connections, True
        for seat in self._school.roster.in_order():
            presence = self._school.roster.presence(seat)
            presence.acted = presence.left = self.now
        connections.clock.call_soon(self._tick)

    @property
    def now(self) -> float:
        return self.connections.clock.time() if self.connections else 0

    def settle_seats(self) -> None:
        """Call it when a page has come or gone, or a seat has changed hands."""
        school, roster = self._school, self._school.roster
        pages: dict[str, set[Visitor]] = {}
        for page, token in [
            *((each, each.token) for each in self.students),
            *self.notebooks.items(),
        ]:
            pages.setdefault(token, set()).add(page)
        for token, knock in list(roster.knocks.items()):
            if token not in pages:
                del roster.knocks[token]
            elif roster.was_vacated(token, knock):
                del roster.knocks[token]
                with suppress(ValueError):
                    roster.join(token, knock.number, in_notebook=knock.in_notebook)
                self._refresh_pages(pages[token])
        for seat in roster.in_order():
            presence = roster.presence(seat)
            own = pages.get(seat.token, set()) if seat.sitting else set()
            notebooks = pages.get(seat.notebook, set()) if seat.notebook else set()
            if (own, notebooks) != (presence.pages, presence.notebooks):
                self._refresh_pages(own | notebooks | presence.pages | presence.notebooks)
                if not presence.pages:
                    presence.acted = self.now
                presence.pages, presence.notebooks, presence.left = own, notebooks, self.now
        for lesson in school.open.values():
            lesson.tables.follow_students()
        school.save()
        self.redraw()

    def redraw(self) -> None:
        """Bring the teacher's pages up to date, soon. Any thread may call this."""
        if (connections := self.connections) and not self._gathering:
            self._gathering, clock = True, connections.clock

            def gather() -> None:
                clock.call_later(GATHER_SECONDS, self._draw)

            clock.call_soon(gather)

    def _draw(self) -> None:
        with self._school.lock:
            self._gathering = False
            self.refresh_teachers()
        self.tell_watchers()

    def refresh_teachers(self) -> None:
        self._refresh_pages(self.teachers)

    def tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def refresh(self, seats: Iterable[Seat] | None = None) -> None:
        """Bring these students' pages up to date, or every page."""
        if seats is not None:
            presence = self._school.roster.presence
            self._refresh_pages(page for seat in seats for page in presence(seat).pages)
        elif self.connections:
            self.connections.refresh()

    def _refresh_pages(self, pages: Iterable[Visitor]) -> None:
        tokens = {page.token for page in pages if page is not self.acting}
        if self.connections and self.is_live and tokens:
            self.connections.refresh(tokens)

    def new_private_view(self) -> PrivateView:
        return PrivateView(*self._school.copies.news({}))

    def send_copy(self, view: PrivateView, *, at_once: bool = False) -> None:
        view.copy, view.has_all = self._school.copies.news(view.have, at_once=at_once)

    def copy_arrived(self, view: PrivateView, versions: dict[str, str]) -> None:
        """The rest follows at once. What has changed since waits for the next tick."""
        view.have |= {name: versions[name] for name in view.copy["order"] if name in versions}
        if not view.has_all:
            self.send_copy(view)

    def _tick(self) -> None:
        school = self._school
        with school.lock:
            if not (self.connections and self.is_live):
                return
            self.connections.clock.call_later(TICK_SECONDS, self._tick)
            self._sign_out_the_absent()
            for lesson in school.open.values():
                lesson.keep_going()
            school.note_totals()
            self._lingering = self._lingering + 1 if school.just_left else 0
            if self._lingering > _LINGER_TICKS:
                school.just_left = []
            if abs(time.time() - school.record.used) > _NOTE_SECONDS:
                school.record.used = time.time()
                school.save()
            for view in filter(None, self.teachers.values()):
                self.send_copy(view)
            self.refresh_teachers()  # who is away or stuck changes with the time

    def _sign_out_the_absent(self) -> None:
        school, gone = self._school, False
        for seat in () if school.alone else school.roster.in_order():
            presence = school.roster.presence(seat)
            since, most = (
                (presence.acted, IDLE_SECONDS) if presence.pages else (presence.left, AWAY_SECONDS)
            )
            if seat.sitting and self.now - since > most:
                seat.sitting, gone = False, True
        if gone:
            self.settle_seats()
