"""Where the cards that a seat has seen may be by now.

The engine's memory keeps only a card whose hand is certain. This also keeps one that must be in
one of a few hands, as after two other players have swapped.
"""

from collections import Counter
from collections.abc import Iterable
from weakref import WeakKeyDictionary

from .._engine.cards import HAND_SIZE, MILK, Card
from .._engine.events import Event
from .._engine.memory import Memory
from .._engine.view import View, memory_of
from .story import ends, together

Seats = frozenset[int]


class _Trail:
    """Each entry of `cards` is a different card of the deck, and the seats that it may be at."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.cards: list[tuple[Card, Seats]] = []
        self.read = 0
        self._milk_roll = False

    def follow(self, view: View) -> None:
        for events in together(view.events[self.read :]):
            self._take_in(events)
        self.read = len(view.events)

    def _take_in(self, events: list[Event]) -> None:
        """Events of one moment: all of their cards leave before any arrives."""
        arriving: list[tuple[Card, Seats]] = []
        unseen: dict[int, Seats] = {}  # where a card that was at a seat may be afterwards
        for event in events:
            if event.roll is not None:
                self._milk_roll = event.roll.amount == "milk"
            source, target = _ends(event)
            if event.cards is None:
                if source is not None and target is not None:
                    whole = event.size == HAND_SIZE
                    unseen[source] = frozenset([target] if whole else [source, target])
                continue
            self._leave(source, event.cards)
            if event.kind == "look":  # that hand holds nothing else
                self.cards = [(card, seats - {source}) for card, seats in self.cards]
            if target is not None:
                arriving += [(card, frozenset([target])) for card in event.cards]
        if unseen:
            self.cards = [(card, self._spread(card, seats, unseen)) for card, seats in self.cards]
        # A card that may be in any other hand is as good as never seen.
        self.cards = [c for c in self.cards if len(c[1]) < self.players - 1] + arriving

    def _spread(self, card: Card, seats: Seats, unseen: dict[int, Seats]) -> Seats:
        if card is MILK and self._milk_roll:  # the draw that makes up for it never takes it back
            return seats
        return frozenset(to for seat in seats for to in unseen.get(seat, (seat,)))

    def _leave(self, seat: int | None, cards: Iterable[Card]) -> None:
        for card in cards:
            maybe = [entry for entry in self.cards if entry[0] == card and seat in entry[1]]
            if maybe:
                # It may have been any of them, so the rest may be where the dropped one was.
                gone = min(maybe, key=lambda entry: len(entry[1]))
                self.cards.remove(gone)
                self.cards = [(c, s | gone[1] if (c, s) in maybe else s) for c, s in self.cards]


def _ends(event: Event) -> list[int | None]:
    """The seats that an event's cards leave and reach. A hand that is looked at does both."""
    places = (event.other, event.other) if event.kind == "look" else ends(event)
    return [place if isinstance(place, int) else None for place in places]


_TRAILS: WeakKeyDictionary[Memory, _Trail] = WeakKeyDictionary()  # so that late turns cost no more


def not_at(view: View, seat: int) -> Counter[Card]:
    """The cards that the view's seat can be sure are in some hand other than `seat`'s."""
    memory = memory_of(view)
    trail = _TRAILS.setdefault(memory, _Trail(view.players))
    trail.follow(view)
    traced = Counter(card for card, seats in trail.cards if seat not in seats)
    # The memory knows one thing more: if one card leaves three of a kind, two of them stay.
    certain = sum((cards for at, cards in enumerate(memory.known) if at != seat), Counter[Card]())
    return traced | certain
