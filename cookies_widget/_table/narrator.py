"""Puts cards, rolls and events into words."""

import re
from collections.abc import Sequence

from .._engine.cards import HAND_SIZE, MILK, WILD, Card, best_flavor
from .._engine.dice import Roll
from .._engine.events import Event
from .._text.sentences import joined
from . import words


def name_said(name: str) -> str:
    """A name that nobody typed is read in each screen's language. names.ts does the same."""
    found = re.fullmatch(r"(Host)|(Player|Seat) (\d+)", name)
    return words.UNNAMED[found[1] or found[2]](number=found[3]) if found else name


def cards_named(cards: Sequence[Card]) -> str:
    """'the milk, a wild and 2 jam cookies'."""
    return joined(
        words.THE_MILK() if card is MILK else words.SO_MANY[card](cards.count(card))
        for card in dict.fromkeys(cards)
    )


def roll_named(roll: Roll) -> str:
    """'pass the milk left'."""
    amount = {"milk": words.THE_MILK, "all": words.ALL}.get(str(roll.amount))
    return words.ROLL[roll.action](amount=amount() if amount else roll.amount)


def meaning(roll: Roll) -> str:
    """What a roll asks for, for someone who has never read the rules."""
    if roll.amount == "milk":
        return words.MILK_MEANS[roll.action]()
    cards = words.THEIR_WHOLE_HAND() if roll.amount == "all" else words.CARDS(int(roll.amount))
    return words.MEANS[roll.action](cards=cards)


class Narrator:
    """Tells events to one listener, who is "you" if they are the only person at the screen."""

    def __init__(self, names: Sequence[str], you: int | None) -> None:
        self._names, self.you = names, you

    @property
    def names(self) -> list[str]:
        return list(map(name_said, self._names))

    def who(self, seat: int) -> str:
        return words.YOU() if seat == self.you else self.names[seat]

    def say(self, about: words.About, seat: int, other: int | None = None, **blanks: object) -> str:
        sentence = about.you if seat == self.you else about.they
        if other is not None:
            blanks["other"] = self.names[other]
            sentence = about.to_you if about.to_you and other == self.you else sentence
        return sentence(name=self.names[seat], **blanks)

    def tell(self, events: Sequence[Event], roll: Roll | None) -> str:
        """Events of one kind that happened at the same moment, in the turn of `roll`."""
        event = events[0]
        match event.kind:
            case "deal":
                return words.DEALT()
            case "win":
                return f"Snickerdoodle! {self.win(event)}"
            case "give":
                return self._gifts(events)
            case "throw" if len(events) > 1:
                return words.ALL_THREW(cards=words.CARDS(event.size))
            case "milk" if event.other == event.seat:
                return self.say(words.KEPT_MILK, event.seat)
            case kind if roll and roll.amount == "milk" and kind in words.DID_FOR_MILK:
                return self._did(words.DID_FOR_MILK[kind], event)
        return self._did(words.DID[event.kind], event)

    def win(self, event: Event) -> str:
        assert event.cards is not None
        flavor = best_flavor(event.cards)
        hand = cards_named([card for card in event.cards if card in (MILK, WILD, flavor)])
        if event.turn:
            return self.say(words.WON, event.seat, turns=words.TURNS(event.turn), cards=hand)
        return f"{self.say(words.WON_ON_THE_DEAL, event.seat, cards=hand)} {words.DEAL_COUNTS()}"

    def _gifts(self, events: Sequence[Event]) -> str:
        told = events if len(events) <= 2 else [e for e in events if e.cards is not None]
        if len(events) > 2 and len(told) in (0, len(events)):
            return words.ALL_PASSED(cards=words.CARDS(events[0].size))
        own_first = sorted(told, key=lambda event: event.seat != self.you)
        return " ".join(self._did(words.DID["give"], event) for event in own_first)

    def _did(self, about: words.About, event: Event) -> str:
        if event.size == HAND_SIZE and event.kind != "grab":
            cards = words.WHOLE_HAND()
        else:
            cards = words.CARDS(event.size) if event.cards is None else cards_named(event.cards)
        roll = event.roll and roll_named(event.roll)
        return self.say(about, event.seat, event.other, cards=cards, roll=roll)
