"""What one seat knows. A view holds no path back to the game or to hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from .cards import Card, Hand
from .dice import Roll
from .events import Event
from .memory import Memory
from .rules import Rules


class Witness:
    """The events that one seat has seen so far, and its memory of them."""

    def __init__(self, players: int) -> None:
        self.events: list[Event] = []
        self.memory: Memory | None = None
        self.players = players

    def memory_after(self, count: int) -> Memory:
        """The memory after `count` events. It only reads new ones, so late turns cost no more."""
        if self.memory is None or self.memory.read > count:
            self.memory = Memory(self.players)
        self.memory.catch_up(Events(self.events, count))
        return self.memory


class Events(Sequence[Event]):
    """The first `count` events of a list that keeps growing, without a copy."""

    __slots__ = ("_count", "_events")

    def __init__(self, events: list[Event], count: int) -> None:
        self._events, self._count = events, count

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        if isinstance(index, slice):
            return [self._events[place] for place in range(self._count)[index]]
        return self._events[range(self._count)[index]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == list(other)

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"<{self._count} events>"


@dataclass(slots=True, repr=False, eq=False)
class View:
    """The table as one seat sees it, at one moment. Seat None is an onlooker with no hand."""

    seat: int | None
    hand: Hand
    pile: Hand
    hand_sizes: tuple[int, ...]
    turn: int
    roller: int
    roll: Roll | None
    winner: int | None
    flavors: tuple[Card, ...]
    rules: Rules
    _witness: Witness
    _seen: int

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def events(self) -> Sequence[Event]:
        """Everything that this seat has seen, oldest first."""
        return Events(self._witness.events, self._seen)

    @property
    def milk_holder(self) -> int | None:
        """The seat that certainly holds the milk, or None if this seat cannot be sure."""
        return memory_of(self).milk_holder()

    def _facts(self) -> list[object]:
        table = [self.pile, self.hand_sizes, self.turn, self.roller, self.roll, self.winner]
        return [self.seat, self.hand, *table, self.flavors, self.rules, self.events]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._facts() == other._facts()

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        pile = f"; pile: {self.pile}" if self.pile else ""
        return f"<{heading(self)}; hand: {self.hand}{pile}>"


def heading(view: View) -> str:
    who = "An onlooker" if view.seat is None else f"Seat {view.seat}"
    roll = f" ({view.roll})" if view.roll else ""
    won = "" if view.winner is None else f", won by seat {view.winner}"
    return f"{who} at turn {view.turn}{roll}{won}"


def memory_of(view: View) -> Memory:
    """What the view's seat can be sure of, if it has forgotten nothing."""
    return view._witness.memory_after(view._seen)
