"""A table of friends, as a room serves it."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from .._hosts.room import limits
from .._hosts.room.activity import Message, Visitor
from .._hosts.room.connections import Clock, Connections
from .._hosts.room.qr import qr_code
from .._support.checks import whole_number
from .fair_race import Trips
from .hosted import HOST_ONLY, HostedMatch
from .match import Match
from .party import Friend, Party
from .screen import Screen

if TYPE_CHECKING:
    from .._hosts.room.room import Room

WIDGET = "table"
LOCKED = "The host has locked this table. Ask them to unlock it, and then reload this page."
REMOVED = "The host has removed you from this table."
_NOTEBOOK_TRIP = 0.1  # seconds, for a host whose notebook could not connect to the room itself
_CONTROLS = ("cover", "remove", "lock", "stand", "network", "close-room")


class TableVenue:
    """`screen` is the host's. `changed` hears, on the room's thread, that it needs redrawing."""

    page, title = "guest", "Toss Your Cookies"
    capacity, message_bytes = 24, 4_000

    def __init__(
        self,
        match: Match,
        screen: Screen,
        *,
        in_notebook: bool,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self.match, self._screen, self._in_notebook = match, screen, in_notebook
        self._tell_host, self._told = changed, False
        self.locked = False
        self.room: Room | None = None
        self._removed: deque[str] = deque(maxlen=1000)

    def open(self, *, port: int = 0) -> "Room":
        from .._hosts.room.room import Room, open_rooms

        # Each run of a cell that invites leaves a room behind, where nobody can see it to close it.
        venues = [room.connections.activity for room in open_rooms()]
        empty = [v for v in venues if isinstance(v, TableVenue) and not v.party.guests]
        if empty and len(venues) >= limits.MAX_ROOMS:
            empty[0].close()
        with self.match.held():  # so that nobody arrives before there is a party
            self.room = room = Room(self, port=port)
            self.start(room.connections, room.clock)
        return room

    def start(self, connections: Connections, clock: Clock) -> None:
        self._connections, self._clock = connections, clock
        self.party = Party(self.match, self._screen, host_sits=self._in_notebook)
        self.hosted = HostedMatch(
            self.match, clock, self._trips, self._changed, lambda: self._screen.settings.pace
        )

    @property
    def is_open(self) -> bool:
        return self.match.hosted

    def close(self) -> None:
        with self.match.held():
            if self.is_open:
                self.party.close()
                self.hosted.close()
                self._changed()
                if self.room:
                    self.room.close()

    def _trips(self) -> Trips:
        seated = [friend for friend in self.party.friends if friend.seat is not None]
        return {
            friend.seat: max((page.round_trip for page in friend.pages), default=_NOTEBOOK_TRIP)
            for friend in seated
            if friend.seat is not None and self._is_here(friend)
        }

    def _is_here(self, friend: Friend) -> bool:
        return bool(friend.pages) or (friend is self.party.host and self._in_notebook)

    def _changed(self) -> None:
        self._connections.refresh()
        if not self._told:
            self._told = True
            self._clock.call_soon(self._after_change)

    def _after_change(self) -> None:
        with self.match.held():
            self._told = False
            if self.is_open:
                self.party.deal_in()
            self._tell_host()

    # The room's side

    def _friend(self, visitor: Visitor) -> Friend | None:
        """None once the room is closing."""
        return self.party.host if visitor.is_host else self.party.guests.get(visitor.token)

    def knows(self, token: str) -> bool:
        with self.match.held():
            guest = self.party.guests.get(token)
            return token in self._removed or bool(guest and guest.name)

    def arrive(self, visitor: Visitor) -> None:
        with self.match.held():
            if visitor.token in self._removed:
                raise ValueError(REMOVED)
            if not self.is_open:
                raise ValueError("The host has closed the room.")
            if self.locked and not visitor.is_host and not self.knows(visitor.token):
                raise ValueError(LOCKED)
            friend = self.party.host if visitor.is_host else self.party.welcome(visitor.token)
            friend.pages.add(visitor)
            if friend.name:
                self.hosted.wake()

    def leave(self, visitor: Visitor) -> None:
        with self.match.held():
            if friend := self._friend(visitor):
                friend.pages.discard(visitor)
                if friend.name:
                    self.hosted.wake()
                elif not visitor.is_host:
                    self.party.remove(visitor.token)

    def stored(self, visitor: Visitor, click: str) -> bool:
        return False

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        with self.match.held():
            friend = self._friend(visitor)
            return {WIDGET: self.describe(friend)} if friend and self.is_open else {}

    def handle(self, visitor: Visitor, widget: str, message: Message) -> object:
        with self.match.held():
            friend = self._friend(visitor)
            if widget != WIDGET or friend is None or not self.is_open:
                raise ValueError("This room has no such table.")
            reply = self.act(friend, message)
            if visitor.is_host:  # the notebook's own copy of the state follows too
                self._changed()
            return reply

    # A friend's screen

    def describe(self, friend: Friend) -> Message:
        is_host = friend is self.party.host
        state = self.hosted.describe(friend.screen, is_host=is_host)
        state["room"] |= {
            "seats": [self._seat(seat) for seat in range(self.match.game.players)],
            "coming": friend.seat is None and bool(friend.name),
            "locked": self.locked,
            "maySit": is_host or not self.locked,
        }
        waiting = state["room"]["waitingFor"]
        if friend.seat is None and waiting and all(self._seat(s) == "kept" for s in waiting):
            state["prompt"] = "The game is waiting for someone to sit down."
        if is_host and self.room:
            link, *others = self.room.links
            reach = self.room.reach
            state["room"]["door"] = {"link": link, "others": others, "reach": reach}
            state["room"]["door"]["qr"] = qr_code(link)
        return state

    def _seat(self, seat: int) -> str:
        friend = self.party.at(seat)
        if friend is None:
            return "kept" if self.match.seats[seat].bot is None else "bot"
        return "covered" if friend.covered else "here" if self._is_here(friend) else "away"

    def act(self, friend: Friend, message: Message) -> object:
        kind, is_host = message["type"], friend is self.party.host
        if kind == "sit":
            if self.locked and not is_host and not friend.name:
                raise ValueError(LOCKED)
            self.party.sit(friend, message.get("name"))
        elif kind not in _CONTROLS:
            return self.hosted.handle(friend.screen, message, is_host=is_host)
        elif is_host:
            self._control(kind, message)
        else:
            raise ValueError(HOST_ONLY)
        self.hosted.wake()
        return None

    def _control(self, kind: str, message: Message) -> None:
        if kind in ("cover", "remove"):
            seat = whole_number(message.get("seat"), 0, self.match.game.players - 1, "The seat")
            if kind == "cover":
                self.party.cover(seat)
                return
            for token in [t for t, guest in self.party.guests.items() if guest.seat == seat]:
                self._remove(token)
        elif kind == "lock":
            self.locked = message.get("locked") is True
            for token in [t for t, guest in self.party.guests.items() if not guest.name]:
                if self.locked:  # which is also how a host gets rid of onlookers
                    self._send_away(token, LOCKED)
        elif kind == "stand":
            self.party.stand(self.party.host)
        elif kind == "network" and self.room:
            self.room.open_to_network()
        elif kind == "close-room":
            self._clock.call_soon(self.close)  # after this message has been answered

    def _remove(self, token: str) -> None:
        self._removed.append(token)
        self.party.remove(token)
        self._send_away(token, REMOVED)

    def _send_away(self, token: str, why: str) -> None:
        self._clock.call_soon(lambda: self._connections.send_away(token, why))
