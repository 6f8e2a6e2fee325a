"""The company at a table in a room: who is here, and what they may do about the seats."""

import os
from collections import deque
from typing import TYPE_CHECKING

from .._hosts.room.activity import Visitor
from .._store import Entry
from .._support.checks import whole_number
from . import messages, page, words
from .fair_race import Trips
from .panel import ScreenPanel
from .party import Friend, Party

if TYPE_CHECKING:
    from .room import TableRoom

_NOTEBOOK_TRIP = 0.1  # seconds, for a host whose notebook cannot connect to the room itself
_NOTEBOOK_SECONDS = 12  # such a page says every 5 that it is still there


class Friends:
    def __init__(self, room: "TableRoom") -> None:
        self._room, self._table = room, room.host.table
        self.party = Party(room.host)
        self.party.host.pages = room.host_pages
        self.locked = False
        self._removed: deque[str] = deque(maxlen=200)
        self._claims: dict[Friend, page.Claim] = {}
        self._notebook_until = 0.0

    def dump(self) -> Entry:
        return self.party.dump() | {"locked": self.locked, "removed": list(self._removed)}

    def restore(self, dumped: Entry) -> None:
        self.locked = dumped["locked"]
        self._removed.extend(dumped["removed"])
        self.party.restore(dumped)

    # Who is here

    def host_is_here(self) -> None:
        clock = self._room.clock
        self._notebook_until = clock.time() + _NOTEBOOK_SECONDS

        def look_later() -> None:
            clock.call_later(_NOTEBOOK_SECONDS, self._look_again)

        clock.call_soon(look_later)
        self._table.changed()

    def _look_again(self) -> None:
        with self._table.match.held():
            if self._table.company is self:
                self._table.changed()

    def _is_here(self, friend: Friend) -> bool:
        in_notebook = friend is self.party.host and self._room.clock.time() < self._notebook_until
        return bool(friend.pages) or in_notebook

    def trips(self) -> Trips:
        return {
            friend.seat: max((each.round_trip for each in friend.pages), default=_NOTEBOOK_TRIP)
            for friend in self.party.friends
            if friend.seat is not None and self._is_here(friend)
        }

    def presence(self, seat: int) -> page.Presence:
        friend = self.party.at(seat)
        if friend is None:
            return "kept" if self._table.match.seats[seat].bot is None else "bot"
        return "covered" if friend.covered else "here" if self._is_here(friend) else "away"

    def settle(self) -> None:
        self.party.deal_in()

    def knows(self, token: str) -> bool:
        guest = self.party.guests.get(token)
        return token in self._removed or bool(guest and guest.name)

    def arrive(self, visitor: Visitor) -> None:
        if visitor.is_host:
            self._notebook_until = 0  # its own line tells from now on
        elif visitor.token in self._removed:
            raise ValueError(words.REMOVED())
        elif self.locked and not self.knows(visitor.token):
            raise ValueError(words.LOCKED())
        else:
            self.party.welcome(visitor.token).pages.add(visitor)
        if visitor.is_host or self.knows(visitor.token):
            self._table.changed()

    def leave(self, visitor: Visitor) -> None:
        guest = None if visitor.is_host else self.party.guests.get(visitor.token)
        if guest:
            guest.pages.discard(visitor)
        if guest and not guest.name and not guest.pages:
            self.party.remove(visitor.token)
            if not self._claims.pop(guest, None):
                return
        self._table.changed()

    # A friend's screen

    def _friend(self, panel: ScreenPanel) -> Friend:
        return next(friend for friend in self.party.friends if friend.panel is panel)

    def _may_cover(self, friend: Friend) -> bool:
        """While the host is away, the players must be able to go on."""
        host = self.party.host
        return friend is host or (friend.seat is not None and not self._is_here(host))

    def describe(self, panel: ScreenPanel, state: page.State) -> None:
        friend, room = self._friend(panel), state["room"]
        room["coming"] = friend.seat is None and bool(friend.name)
        room["locked"], room["maySit"] = self.locked, panel.runs or not self.locked
        room["mayCover"] = self._may_cover(friend)
        room["claiming"] = self._claims[friend]["seat"] if friend in self._claims else None
        waiting = room["waitingFor"]
        if friend.seat is None and waiting and all(room["seats"][s] == "kept" for s in waiting):
            state["prompt"] = words.WAITING_FOR_ANYONE()
        if panel.runs:
            room["claims"] = list(self._claims.values())
            if door := self._room.door():
                room["door"] = door

    def handle(self, panel: ScreenPanel, message: messages.Seating) -> None:
        friend = self._friend(panel)
        match message:
            case messages.Sit(name):
                if self.locked and not panel.runs and not friend.name:
                    raise ValueError(words.LOCKED())
                self.party.sit(friend, name)
                self._claims.pop(friend, None)
            case messages.ClaimSeat(seat):
                self._claim(friend, seat)
            case messages.Cover(seat) if self._may_cover(friend):
                if panel.runs or self.presence(self._seat(seat)) == "away":
                    self.party.cover(self._seat(seat))
            case _ if panel.runs:
                self._control(message)
            case _:
                raise ValueError(words.HOST_ONLY())

    def _seat(self, seat: int) -> int:
        return whole_number(seat, 0, self._table.match.game.players - 1, "The seat")

    def _claim(self, friend: Friend, seat: int | None) -> None:
        self._claims.pop(friend, None)
        if seat is None or friend.seat is not None or self.presence(self._seat(seat)) == "bot":
            return
        if friend is self.party.host:
            self.party.hand_back(seat, friend)
        else:
            name = self._table.match.seats[seat].name
            self._claims[friend] = {"id": os.urandom(4).hex(), "seat": seat, "name": name}

    def _control(self, message: messages.Seating) -> None:
        guests = list(self.party.guests.items())
        match message:
            case messages.HandBack(claim, given):
                for friend in [each for each, c in self._claims.items() if c["id"] == claim]:
                    self._answer(friend, self._claims.pop(friend), given=given)
            case messages.Remove(seat):
                for token in [token for token, guest in guests if guest.seat == self._seat(seat)]:
                    self._removed.append(token)
                    self.party.remove(token)
                    self._room.send_away(token, words.REMOVED)
            case messages.Lock(locked):
                self.locked = locked
                for token in [token for token, guest in guests if locked and not guest.name]:
                    self._room.send_away(token, words.LOCKED)  # so a host is rid of onlookers
            case messages.Stand():
                self.party.stand(self.party.host)
            case messages.Network():
                self._room.invite(network=True)
            case messages.CloseRoom():
                self._room.close_soon()

    def _answer(self, friend: Friend, claim: page.Claim, *, given: bool) -> None:
        names = [sitter.name for sitter in self._table.match.seats]
        if given and claim["name"] in names:  # the seats may have changed since
            self.party.hand_back(names.index(claim["name"]), friend)
        else:
            friend.panel.news.add("refused")
