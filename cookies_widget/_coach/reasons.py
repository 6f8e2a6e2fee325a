"""Why a choice is good, in a child's words. Each reason is a fact that the seat could know."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .._engine.cards import FLAVORS, HALF_EATEN, HAND_SIZE, MILK, WILD, Card, Hand, best_flavor
from .._engine.moves import Decision
from .._engine.view import View
from .._text.sentences import Sentence
from . import words

# How many of each card the seat expects in each hand.
Expected = Sequence[Mapping[Card, float]]
_PROBABLY = 0.6


class Reason(NamedTuple):
    """A sentence, and what fills its blanks: {name}, {cards} and {flavor}."""

    words: Sentence
    seat: int | None = None
    cards: Sequence[Card] = ()
    flavor: Card | None = None


def reason_for(view: View, decision: Decision, choice: Any, hands: Expected) -> Reason:
    if len(decision.options) == 1:
        return Reason(words.NOTHING_ELSE)
    if decision.kind == "give":
        return _give(view, choice, hands)
    if decision.kind in ("grab", "take"):
        return _grab(view, decision, choice, hands)
    return _partner(view, decision, choice, hands)


def _danger(view: View, hands: Expected) -> tuple[int | None, list[Card]]:
    """The other seat that probably has the milk, and the flavors that it may win with."""
    for seat, hand in enumerate(hands):
        if seat != view.seat and hand[MILK] >= _PROBABLY:
            most = max(hand[flavor] for flavor in FLAVORS)
            return seat, [flavor for flavor in FLAVORS if hand[flavor] >= max(1.5, most - 0.5)]
    return None, []


def receiver(view: View) -> int | None:
    """Who gets the cards that the seat is choosing, unless they are tossed."""
    assert view.roll is not None
    assert view.seat is not None
    last, action = view.events[-1], view.roll.action
    if action == "swap":
        return last.other if view.seat == last.seat else last.seat
    side = 1 if action == "pass_left" else -1
    return None if action == "toss" else (view.seat + side) % view.players


def _give(view: View, given: Hand, hands: Expected) -> Reason:
    hand, kept = view.hand, Hand((Counter(view.hand) - Counter(given)).elements())
    cookies = [card for card in given if card in FLAVORS]
    if MILK in given or WILD in given:
        return Reason(words.WINS_MOST)
    if not cookies:
        return Reason(words.HALF_EATEN_IS_WORTHLESS)
    holder, wanted = _danger(view, hands)
    if receiver(view) in (None, holder):
        for flavor in wanted:
            spare = 0 < hand.count(flavor) <= max(map(hand.count, cookies))
            if spare and flavor not in given:
                return Reason(words.KEEP_IT_FROM, holder, flavor=flavor)
    mine = best_flavor(kept)
    if mine is None:
        return Reason(words.WINS_MOST)
    for flavor in cookies:
        rival = max(other[flavor] for seat, other in enumerate(hands) if seat != view.seat)
        if flavor != mine and hand.count(flavor) >= hand.count(mine) and rival >= 2.5:
            return Reason(words.HARD_TO_COLLECT, flavor=flavor)
    if max(map(hand.count, cookies)) > kept.count(mine) or HALF_EATEN in kept:
        return Reason(words.WINS_MOST)
    return Reason(words.BEST_START, cards=[card for card in kept if card in (MILK, WILD, mine)])


def _grab(view: View, decision: Decision, card: Card, hands: Expected) -> Reason:
    if card in (MILK, WILD):
        return Reason(words.MILK_WINS if card is MILK else words.WILD_COUNTS)
    held, offered = view.hand.count(card), [c for c in decision.options if c in FLAVORS]
    holder, wanted = _danger(view, hands)
    if card in wanted and holder is not None and view.hand_sizes[holder] != HAND_SIZE:
        return Reason(words.TAKE_IT_FROM, holder, flavor=card)
    rivals = [other for other in offered if other != card]
    if held and all(view.hand.count(other) < held for other in rivals):
        return Reason(words.ADDS_TO_SET, cards=[card] * held)
    if view.pile.count(card) > 1 and all(
        view.pile.count(o) < view.pile.count(card) for o in rivals
    ):
        return Reason(words.PLENTY_LEFT, flavor=card)
    if held and all(view.hand.count(other) <= held for other in rivals):
        return Reason(words.ADDS_TO_SET, cards=[card] * held)
    if card in FLAVORS and not rivals and HALF_EATEN in decision.options:
        return Reason(words.HALF_EATEN_IS_WORTHLESS)
    return Reason(words.WINS_MOST)


def _partner(view: View, decision: Decision, seat: int, hands: Expected) -> Reason:
    if view.milk_holder == seat:
        return Reason(words.HAS_MILK, seat)
    if hands[seat][MILK] >= _PROBABLY:
        return Reason(words.PROBABLY_HAS_MILK, seat)

    def leads(card: Card, by: float) -> bool:
        others = (other for other in decision.options if other != seat)
        return all(hands[seat][card] >= hands[other][card] + by for other in others)

    if leads(MILK, 0.1):
        return Reason(words.LIKELIEST_MILK, seat)
    mine = best_flavor(view.hand)
    whole_hand = decision.kind == "partner" and view.roll is not None and view.roll.amount == "all"
    if mine and not whole_hand and leads(mine, 0.4):
        return Reason(words.HOLDS_YOUR_FLAVOR, seat, flavor=mine)
    return Reason(words.HOLDS_A_WILD, seat) if leads(WILD, 0.4) else Reason(words.WINS_MOST)
