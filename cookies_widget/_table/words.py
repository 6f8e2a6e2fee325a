"""The table's sentences: what happened, and what to do now."""

from collections.abc import Sequence

from .._engine.cards import HAND_SIZE, MILK, WILD, Card, best_flavor, label
from .._engine.dice import Roll
from .._engine.events import Event
from .._support.checks import listed
from .._text.numbers import counted


def cards_named(cards: Sequence[Card]) -> str:
    """'the milk, a wild and 2 jam cookies'."""
    names = []
    for card in dict.fromkeys(cards):
        count = cards.count(card)
        noun = label(card) if card in (MILK, WILD) else f"{label(card)} cookie"
        one = "the" if card is MILK else "an" if noun[0] in "aeiou" else "a"
        names.append(f"{one} {noun}" if count == 1 else f"{count} {noun}s")
    return listed(names, "and")


def meaning(roll: Roll) -> str:
    """What a roll asks for, for someone who has never read the rules."""
    side = "left (clockwise)" if roll.action == "pass_left" else "right (counterclockwise)"
    if roll.amount == "milk":
        if roll.action == "swap":
            return "The roller gets the milk."
        if roll.action == "toss":
            return "Whoever has the milk throws it, and the others race for it."
        return f"Whoever has the milk passes it to the {side}."
    cards = "their whole hand" if roll.amount == "all" else counted(int(roll.amount), "card")
    if roll.action == "swap":
        return f"The roller trades {cards} with one other player."
    if roll.action == "toss":
        return f"Everyone throws in {cards}, then grabs cards until they have seven again."
    return f"Everyone passes {cards} to the {side}."


class Narrator:
    """Tells events to one listener, who is "you" if they are the only person at the table."""

    def __init__(self, names: Sequence[str], you: int | None) -> None:
        self.names, self.you = names, you

    def who(self, seat: int | None) -> str:
        """The subject of a sentence."""
        assert seat is not None
        return "You" if seat == self.you else self.names[seat]

    def whom(self, seat: int | None) -> str:
        return "you" if seat == self.you else self.who(seat)

    def whose(self, seat: int | None) -> str:
        return "your" if seat == self.you else f"{self.who(seat)}'s"

    def tell(self, events: Sequence[Event], roll: Roll | None) -> str:
        """Events of one kind that happened at the same moment, in the turn of `roll`."""
        milk_roll = roll is not None and roll.amount == "milk"
        event = events[0]
        who, cards = self.who(event.seat), self._cards(event)
        match event.kind:
            case "deal":
                return f"Everyone was dealt {HAND_SIZE} cards."
            case "roll":
                return f"{who} rolled “{event.roll}”."
            case "partner":
                return f"{who} chose to swap with {self.whom(event.other)}."
            case "give":
                return self._gifts(events)
            case "draw" if milk_roll:
                return f"{who} drew {cards} from {self.whom(event.other)}, in return for the milk."
            case "draw":
                return f"{who} drew {cards} from {self.whom(event.other)}."
            case "milk" if event.other == event.seat:
                return f"{who} had the milk already, so it stayed put."
            case "milk":
                return f"{who} had the milk, and gave it to {self.whom(event.other)}."
            case "throw" if len(events) > 1:
                return f"Everyone threw in {counted(event.size, 'card')}."
            case "throw":
                return f"{who} threw in {cards}."
            case "grab" if milk_roll:
                return f"{who} got to the milk first."
            case "grab":
                return f"{who} grabbed {cards}."
            case "look":
                look = f"{self.whom(event.seat)} got to look at {self.whose(event.other)} hand"
                return f"{self.who(event.other)} grabbed too many, so {look}."
            case "take":
                return f"{who} took {cards} from {self.whom(event.other)}."
        return f"Snickerdoodle! {self.win(event)}"

    def win(self, event: Event) -> str:
        assert event.cards is not None
        flavor = best_flavor(event.cards)
        hand = cards_named([card for card in event.cards if card in (MILK, WILD, flavor)])
        if event.turn:
            return f"{self.who(event.seat)} won in {counted(event.turn, 'turn')}, with {hand}."
        return (
            f"{self.who(event.seat)} won on the deal, with {hand}. "
            "Hands are checked before the first roll, so this rare piece of luck counts."
        )

    def _gifts(self, events: Sequence[Event]) -> str:
        told = events if len(events) <= 2 else [e for e in events if e.cards is not None]
        if len(events) > 2 and len(told) in (0, len(events)):
            return f"Everyone passed {counted(events[0].size, 'card')}."
        return " ".join(
            f"{self.who(event.seat)} gave {self._cards(event)} to {self.whom(event.other)}."
            for event in sorted(told, key=lambda event: event.seat != self.you)
        )

    @staticmethod
    def _cards(event: Event) -> str:
        if event.size == HAND_SIZE and event.kind != "grab":
            return "all seven cards"
        return counted(event.size, "card") if event.cards is None else cards_named(event.cards)
