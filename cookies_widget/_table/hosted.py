"""A match with its file, its screens and, once several share it, a room's clock."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from .._store import Entry
from . import messages, page
from .kept import KeptMatch
from .match import Match

if TYPE_CHECKING:
    from .._hosts.room.connections import Clock
    from .fair_race import Trips
    from .panel import ScreenPanel
    from .room_clock import RoomClock


class Company(Protocol):
    """Who may sit at a table of several screens: friends, or a class's students."""

    def trips(self) -> "Trips": ...
    def presence(self, seat: int) -> page.Presence: ...
    def describe(self, panel: "ScreenPanel", state: page.State) -> None:
        """Fill in what `state["room"]` leaves to the company."""

    def handle(self, panel: "ScreenPanel", message: messages.Seating) -> None: ...
    def settle(self) -> None:
        """Called on the room's thread, soon after any change."""


class HostedTable:
    """With no company, the one screen's page keeps the time."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.panels: list[ScreenPanel] = []
        self.held = False  # whether a teacher keeps the exact chances back
        self.company: Company | None = None
        self.clock: RoomClock | None = None
        self.kept: KeptMatch | None = None
        self.about: Callable[[], Entry | None] = dict  # stored with it. None puts storing off.
        self._soon: Callable[[Callable[[], None]], None] | None = None
        self._telling = False
        match.subscribe(self.changed)

    def share(self, company: Company, clock: "Clock", pace: Callable[[], str]) -> None:
        from .room_clock import RoomClock

        self.company, self._soon = company, clock.call_soon
        self.clock = RoomClock(self.match, clock, company.trips, self._tell_soon, pace)
        self.match.changed()

    def stop_sharing(self) -> None:
        clock, self.clock, self.company, self._soon = self.clock, None, None, None
        if clock:
            clock.close()

    def close(self) -> None:
        self.kept = None
        self.stop_sharing()
        self.match.close()

    def store(self) -> None:
        if self.kept and (about := self.about()) is not None:
            self.kept.store(self.match, about)

    def stored(self, click: str) -> bool:
        return self.kept is not None and self.kept.log.stored(click)

    def changed(self) -> None:
        self.store()
        if self.clock:
            self.clock.wake()
        else:
            self._tell()

    def _tell_soon(self) -> None:
        """A bot's move and its consequences are described once."""
        if self._soon and not self._telling:
            self._telling = True
            self._soon(self._settle)

    def _settle(self) -> None:
        with self.match.held():
            self._telling = False
            if self.company:
                self.company.settle()
            self.store()
            self._tell()

    def _tell(self) -> None:
        for panel in tuple(self.panels):
            panel.changed()
