"""CardCounter's guess at the other hands, from one seat's events alone.

The engine's memory keeps only what is certain, and one hidden pass wipes most of that. This keeps
fractions of cards, and supposes that other players hold on to their best ones.
"""

from collections import Counter
from collections.abc import Iterable

from .._engine.cards import HALF_EATEN, HAND_SIZE, MILK, WILD, Card, deck
from .._engine.events import Event
from .._engine.view import View

Guess = dict[Card, float]  # how many of each kind, on average


class Count:
    def __init__(self, view: View) -> None:
        self._seat = view.seat
        self._deck = Counter(deck(view.flavors))
        self._placed = [self._guess(()) for _ in range(view.players)]
        self._arriving: list[tuple[int, Guess]] = []
        self._milk_roll = False
        self._read = 0
        self._last: Event | None = None
        self.partner: int | None = None  # the other seat in this seat's latest swap

    def follows(self, view: View) -> bool:
        """Whether `view` carries on from the events read so far, and is not of another game."""
        events = view.events
        same_past = 0 < self._read <= len(events) and events[self._read - 1] is self._last
        return same_past and view.seat == self._seat

    def rivals(self, view: View) -> dict[int, Guess]:
        """Each other seat's likely hand: the cards placed there, and its share of the rest."""
        for event in view.events[self._read :]:
            self._take_in(event)
            self._read, self._last = self._read + 1, event
        self._arrive()
        others = {seat: dict(hand) for seat, hand in enumerate(self._placed) if seat != self._seat}
        unplaced = self._fit(others.values(), self._guess(view.hand + view.pile))
        room = {s: max(view.hand_sizes[s] - sum(hand.values()), 0.01) for s, hand in others.items()}
        all_room = sum(room.values())
        for seat, hand in others.items():
            for card, count in unplaced.items():
                hand[card] += count * room[seat] / all_room
        return others

    def _guess(self, cards: Iterable[Card]) -> Guess:
        guess = dict.fromkeys(self._deck, 0.0)
        for card in cards:
            guess[card] += 1
        return guess

    def _fit(self, hands: Iterable[Guess], in_sight: Guess) -> Guess:
        """Scale down guesses at more cards than the deck has left. Return the cards unplaced."""
        unplaced = {}
        for card, total in self._deck.items():
            hidden, placed = total - in_sight[card], sum([hand[card] for hand in hands])
            if placed > hidden:
                for hand in hands:
                    hand[card] *= hidden / placed
            elif placed < hidden:
                unplaced[card] = hidden - placed
        return unplaced

    def _take_in(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        other = seat if event.other is None else event.other
        if kind != "give":  # cards that change hands together all leave before any arrives
            self._arrive()
        if event.cards is not None and MILK in event.cards and kind != "deal":
            for hand in self._placed:
                hand[MILK] = 0
        if event.roll is not None and self._seat is not None:
            self._milk_roll = event.roll.amount == "milk"
            mine = self._placed[self._seat]
            self._fit([hand for hand in self._placed if hand is not mine], mine)
        elif kind == "partner":
            self.partner = seat if other == self._seat else other
        elif kind in ("deal", "look") and event.cards is not None:
            self._placed[other] = self._guess(event.cards)
        elif kind in ("give", "milk"):
            self._arriving.append((other, self._leave(seat, event)))
        elif kind in ("draw", "take"):
            self._arriving.append((seat, self._leave(other, event)))
        elif kind == "throw":
            self._leave(seat, event)
        elif kind == "grab" and event.cards:
            self._placed[seat][event.cards[0]] += 1

    def _leave(self, seat: int, event: Event) -> Guess:
        """Take the event's cards from `seat`, and return the best guess at them."""
        hand = self._placed[seat]
        if event.cards is not None:
            gone = self._guess(event.cards)
        elif event.kind == "give" and event.size < HAND_SIZE:
            gone = _worst(hand, keep=HAND_SIZE - event.size)
        else:
            gone = {card: count * event.size / HAND_SIZE for card, count in hand.items()}
            if self._milk_roll:  # the draw that makes up for the milk never takes it back
                gone[MILK] = 0
        for card, count in gone.items():
            if count:
                hand[card] = max(hand[card] - count, 0)
        return gone

    def _arrive(self) -> None:
        for seat, cards in self._arriving:
            for card, count in cards.items():
                self._placed[seat][card] += count
        self._arriving.clear()


def _worst(hand: Guess, keep: float) -> Guess:
    """What is left of `hand` once its best `keep` cards are set aside."""
    rest = dict(hand)
    for card in sorted(hand, key=lambda c: (c is MILK, c is WILD, hand[c]), reverse=True):
        kept = 0 if card is HALF_EATEN else min(keep, hand[card])
        rest[card] -= kept
        keep -= kept
    return rest
