"""Who has which seat. A seat changes hands only on the teacher's word."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ..._hosts.room.activity import Visitor
from . import words
from .records import ClassRecord, Seat, new_name
from .teacher_messages import Knocking

MAX_STUDENTS = 120


def _same(ours: str, token: str) -> bool:
    return bool(ours) and secrets.compare_digest(ours.encode(), token.encode())


@dataclass
class Knock:
    """A device that waits to be let in."""

    number: int
    in_notebook: bool
    refused: bool = False
    name: str = field(default_factory=new_name)


@dataclass
class Presence:
    """Who is at a seat now. The times are on the room's clock."""

    pages: set[Visitor] = field(default_factory=set)
    notebooks: set[Visitor] = field(default_factory=set)
    acted: float = 0
    left: float = 0


class Roster:
    def __init__(self, record: ClassRecord) -> None:
        self._record, self.seats = record, record.seats
        self.knocks: dict[str, Knock] = {}  # by token
        self._presence: dict[Seat, Presence] = {}

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= MAX_STUDENTS

    def free_number(self, wanted: int) -> int:
        return next(number for number in count(wanted) if not self.at(number))

    def in_order(self) -> list[Seat]:
        return sorted(self.seats.values(), key=lambda seat: seat.number)

    def presence(self, seat: Seat) -> Presence:
        return self._presence.setdefault(seat, Presence())

    def is_here(self, seat: Seat) -> bool:
        return bool(self.presence(seat).pages or self.presence(seat).notebooks)

    def at(self, number: int) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.number == number), None)

    def had_by(self, token: str) -> list[Seat]:
        """On a shared computer, one browser may have had several."""
        return [seat for seat in self.seats.values() if _same(seat.token, token)]

    def of(self, token: str) -> Seat | None:
        return next((seat for seat in self.had_by(token) if seat.sitting), None)

    def of_notebook(self, token: str) -> Seat | None:
        return next((seat for seat in self.seats.values() if _same(seat.notebook, token)), None)

    def named(self, name: Any) -> Seat:
        if name not in self.seats:
            raise ValueError("That seat is no longer in the class.")
        return self.seats[name]

    def join(self, token: str, number: int, *, in_notebook: bool = False) -> Seat | None:
        """None if the teacher must be asked."""
        seat = self.at(number)
        if seat is None and self._record.locked:
            raise ValueError(words.LOCKED())
        if seat is None and self.is_full:
            raise ValueError(words.FULL(count=MAX_STUDENTS))
        if seat in self.had_by(token) or not (seat or self._needs_leave(token)):
            self.knocks.pop(token, None)
            return self._give(number, token, in_notebook)
        knock = self.knocks.get(token)
        if not (knock and knock.number == number and in_notebook):  # a notebook keeps asking
            self.knocks[token] = Knock(number, in_notebook)
        return None

    def was_vacated(self, token: str, knock: Knock) -> bool:
        """Whether the student who had that seat by mistake has moved."""
        return not (self.at(knock.number) or knock.refused or self._needs_leave(token))

    def _needs_leave(self, token: str) -> bool:
        """Whether even a free seat needs her word: no device takes many, or undoes a removal."""
        device = token.partition("/")[0]
        held = [each for seat in self.seats.values() for each in (seat.token, seat.notebook)]
        return self._was_removed(token) or any(each.partition("/")[0] == device for each in held)

    def _was_removed(self, token: str) -> bool:
        removed = (each for tokens in self._record.removed.values() for each in tokens)
        return any(each.partition("/")[0] == token.partition("/")[0] for each in removed)

    def let_in(self, token: str) -> None:
        """The seat and its work go to the device that asked, and the earlier one loses them."""
        knock = self.knocks.pop(token)
        if self.at(knock.number) or not self.is_full:
            self._give(knock.number, token, knock.in_notebook)

    def _give(self, number: int, token: str, in_notebook: bool) -> Seat:
        seat = self.at(number) or self.add(new_name(), number)
        if in_notebook:
            seat.notebook = token
        else:
            for other in self.had_by(token):
                other.sitting = False
            seat.token, seat.sitting = token, True
        return seat

    def add(self, name: str, number: int) -> Seat:
        self.seats[name] = Seat(name, number)
        return self.seats[name]

    def once_named(self, name: str) -> Seat | None:
        return next((each for each in self.seats.values() if name in (each.name, *each.also)), None)

    def adopt(self, name: str, number: int) -> Seat | None:
        """The seat for work that was kept elsewhere under `name`. None if it has been removed."""
        if name in self._record.removed:
            return None
        if (seat := self.once_named(name)) is None and (seat := self.at(number)):
            seat.also.append(name)
        return seat or self.add(name, number)

    def move(self, seat: Seat, number: int, *, swap: bool = False) -> None:
        """The work comes along."""
        if (other := self.at(number)) and other is not seat:
            if not swap:
                raise ValueError(words.SEAT_IN_USE(seat=number))
            other.number, other.moves = seat.number, other.moves + 1
        seat.number, seat.moves = number, seat.moves + (seat.number != number)

    def remove(self, seat: Seat) -> None:
        """Its files stay in the folder."""
        del self.seats[seat.name]
        for name in (seat.name, *seat.also):
            self._record.removed[name] = list(filter(None, (seat.token, seat.notebook)))

    def describe_knocks(self) -> list[Knocking]:
        waiting = {token: knock for token, knock in self.knocks.items() if not knock.refused}
        wanted = Counter(knock.number for knock in waiting.values())
        found = []
        for token, knock in waiting.items():
            shown = Knocking(name=knock.name, seat=knock.number, why="returning")
            seat = self.at(knock.number)
            if self._was_removed(token):
                shown["why"] = "removed"
            elif seat is None:
                shown["why"] = "second seat"
            elif self.in_use(knock):
                shown["why"] = "in use"
            elif wanted[knock.number] > 1:
                shown["why"] = "contested"
            found.append(shown)
        return found

    def in_use(self, knock: Knock) -> bool:
        """A student's own notebook and their page do not displace one another."""
        if (seat := self.at(knock.number)) is None:
            return False
        presence = self.presence(seat)
        return bool(presence.notebooks if knock.in_notebook else presence.pages)
