"""What a seat with a perfect memory can be sure of, worked out from its own events alone."""

from collections import Counter
from collections.abc import Sequence

from .cards import HAND_SIZE, MILK, Card
from .events import Event


class Memory:
    """For each seat, the cards that it certainly holds."""

    def __init__(self, players: int) -> None:
        self.known: list[Counter[Card]] = [Counter() for _ in range(players)]
        self.milk_last_seen: int | None = None
        self.read = 0  # events taken in so far
        self._milk_roll = False

    def milk_holder(self) -> int | None:
        return next((seat for seat, cards in enumerate(self.known) if cards[MILK]), None)

    def catch_up(self, events: Sequence[Event]) -> None:
        # Cards that change hands together all leave before any of them arrives.
        arriving: list[tuple[int, Counter[Card]]] = []
        for event in events[self.read :]:
            if event.kind != "give":
                self._arrive(arriving)
            self._take_in(event, arriving)
        self._arrive(arriving)
        self.read = len(events)

    def _take_in(self, event: Event, arriving: list[tuple[int, Counter[Card]]]) -> None:
        seat, other = event.seat, event.seat if event.other is None else event.other
        if event.roll is not None:
            self._milk_roll = event.roll.amount == "milk"
        elif event.kind in ("deal", "look", "win") and event.cards is not None:
            self.known[other] = Counter(event.cards)
        elif event.kind in ("give", "milk"):
            arriving.append((other, self._leave(seat, event)))
        elif event.kind in ("draw", "take"):
            arriving.append((seat, self._leave(other, event)))
        elif event.kind == "throw":
            self._leave(seat, event)
        elif event.kind == "grab":
            arriving.append((seat, Counter(event.cards)))

    def _leave(self, seat: int, event: Event) -> Counter[Card]:
        """Take the event's cards from `seat`, and return those known to be among them."""
        held = self.known[seat]
        if event.cards is not None:
            self.known[seat] = held - Counter(event.cards)
            return Counter(event.cards)
        # Unseen cards could be any of those that we knew of.
        self.known[seat] = held - Counter(dict.fromkeys(held, event.size))
        if self._milk_roll:  # the draw that makes up for the milk never takes it back
            self.known[seat][MILK] = 1
        return held if event.size == HAND_SIZE else Counter()

    def _arrive(self, arriving: list[tuple[int, Counter[Card]]]) -> None:
        for seat, cards in arriving:
            self.known[seat] += cards
        arriving.clear()
        holder = self.milk_holder()
        if holder is not None:
            self.milk_last_seen = holder
