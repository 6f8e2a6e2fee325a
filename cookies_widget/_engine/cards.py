"""The eleven kinds of card, the deck, and what makes a hand win."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from .._support.checks import listed, several, shown, spelled, whole_number

HAND_SIZE = 7
CARDS_PER_FLAVOR = 6
MIN_PLAYERS, MAX_PLAYERS = 3, 8
WILDS = {3: 1, 4: 2, 5: 2, 6: 3, 7: 3, 8: 3}
HALF_EATENS = {3: 1, 4: 1, 5: 2, 6: 2, 7: 3, 8: 4}


class Card(StrEnum):
    """A kind of card. It equals its name, so `card == "milk"` works."""

    MILK = "milk"
    WILD = "wild"
    CHOCOLATE_CHIP = "chocolate_chip"
    SANDWICH = "sandwich"
    GINGERBREAD = "gingerbread"
    FORTUNE = "fortune"
    ICED_SUGAR = "iced_sugar"
    MACADAMIA = "macadamia"
    FUDGE_SWIRL = "fudge_swirl"
    JAM = "jam"
    HALF_EATEN = "half_eaten"

    def __repr__(self) -> str:
        return f"<{label(self)}>"


MILK, WILD, HALF_EATEN = Card.MILK, Card.WILD, Card.HALF_EATEN
FLAVORS = tuple(card for card in Card if card not in (MILK, WILD, HALF_EATEN))
_BY_NAME = {card.value: card for card in Card}
deck_order = {card: place for place, card in enumerate(Card)}.__getitem__


def label(card: Card) -> str:
    """The card's name in a sentence."""
    return "half-eaten" if card is HALF_EATEN else card.replace("_", " ")


class Hand(tuple[Card, ...]):
    """Some cards, always in deck order: where a card sits would give away where it came from."""

    __slots__ = ()

    def __new__(cls, cards: Iterable[Card] = ()) -> "Hand":
        return tuple.__new__(cls, sorted(cards, key=deck_order))

    def __str__(self) -> str:
        counts = {card: self.count(card) for card in self}
        names = [f"{n} {label(card)}" if n > 1 else label(card) for card, n in counts.items()]
        return ", ".join(names) or "no cards"

    def __repr__(self) -> str:
        return f"<{self}>"


def as_card(name: object) -> Card:
    card = (_BY_NAME.get(name) or _BY_NAME.get(spelled(name))) if isinstance(name, str) else None
    if card is None:
        raise ValueError(f"{shown(name)} is not a card. A card is {listed(Card)}.")
    return card


def as_hand(names: object) -> Hand:
    """Cards from a list of names, or from one name."""
    if isinstance(names, str):
        names = [names]
    elif not isinstance(names, list | tuple):
        names = several(names, "The cards", "['jam', 'wild']")
    return Hand(map(as_card, names))


def as_flavors(names: object, players: int) -> tuple[Card, ...]:
    """The flavors in the deck: a different one for each player."""
    if names is None:
        return FLAVORS[:players]
    picks = several(names, "flavors", "['jam', 'fortune', 'sandwich']")
    flavors = tuple(map(as_card, picks))
    if len(flavors) != players or len(set(flavors).intersection(FLAVORS)) != players:
        raise ValueError(
            f"{players} players need {players} different flavors, not {shown(picks)}. "
            f"Pick from {listed(FLAVORS, 'and')}."
        )
    return flavors


def deck(flavors: Sequence[Card]) -> list[Card]:
    """The deck for as many players as there are flavors."""
    players = len(flavors)
    cookies = [*flavors] * CARDS_PER_FLAVOR
    return cookies + [WILD] * WILDS[players] + [HALF_EATEN] * HALF_EATENS[players] + [MILK]


def flavors_in(hands: Sequence[Sequence[Card]]) -> tuple[Card, ...]:
    """The flavors of the deck that these hands come from: the commonest, one for each hand."""
    cards = [card for hand in hands for card in hand]
    commonest = sorted(FLAVORS, key=cards.count, reverse=True)[: len(hands)]
    return tuple(sorted(commonest, key=deck_order))


def as_deal(hands: object, flavors: Sequence[Card] | None = None) -> list[Hand]:
    """Full hands that are the whole deck between them."""
    deal = [as_hand(hand) for hand in several(hands, "The hands", "[['milk', 'jam', ...], ...]")]
    whole_number(len(deal), MIN_PLAYERS, MAX_PLAYERS, "The number of hands")
    dealt, whole = [card for hand in deal for card in hand], deck(flavors or flavors_in(deal))
    faults = [
        f"gives seat {seat} {len(hand)} cards, not {HAND_SIZE}"
        for seat, hand in enumerate(deal)
        if len(hand) != HAND_SIZE
    ] + [
        f"has {dealt.count(card)} {card}, but the deck has {whole.count(card)}"
        for card in Card
        if dealt.count(card) != whole.count(card)
    ]
    if faults:
        raise ValueError(f"The deal is impossible: it {'; it '.join(faults)}.")
    return deal


def best_flavor(hand: Sequence[Card]) -> Card | None:
    """The flavor that the hand holds most of; the first in deck order on a tie."""
    flavor = max(FLAVORS, key=hand.count)
    return flavor if flavor in hand else None


def best_set(hand: Sequence[Card]) -> int:
    """The most cookies of one flavor, with the wilds standing in."""
    return max(map(hand.count, FLAVORS)) + hand.count(WILD)


def wins(hand: Sequence[Card], set_size: int) -> bool:
    return MILK in hand and best_set(hand) >= set_size
