"""The strongest bot that plays by rules of thumb."""

from collections.abc import Mapping, Sequence
from math import exp
from typing import TypeVar

from .._engine.cards import HALF_EATEN, HAND_SIZE, MILK, WILD, Card
from .._engine.view import View
from ._counting import Count, Guess
from ._reference import Collector

_Choice = TypeVar("_Choice")


class CardCounter(Collector):
    """Follows the milk and the flavors that others take, and starves whoever holds the milk.

    Its weights come from a search for the most wins against three Collectors.
    """

    _count: Count | None = None

    def give(self, view: View, count: int) -> Sequence[str]:
        rivals = self._rivals(view)
        action = view.roll.action if view.roll else "toss"
        if action == "toss":  # anyone may grab it
            takers, caution = list(rivals.values()), 30
        else:
            takers, caution = [rivals[self._receiver(view, action)]], 10
        # What each flavor is worth keeping for, apart from how many of it this hand holds.
        extra = {
            flavor: caution * sum(_threat(taker, flavor, view) for taker in takers)
            - 0.6 * max(rival[flavor] for rival in rivals.values())
            for flavor in view.flavors
        }
        extra |= {MILK: 2000, WILD: 1000, HALF_EATEN: -1000}
        hand, given = list(view.hand), []
        for _ in range(count):
            card = self._best({card: -hand.count(card) - extra[card] for card in hand})
            hand.remove(card)
            given.append(card)
        return given

    def grab(self, view: View, pile: Sequence[Card]) -> str:
        cookies = {flavor: pile.count(flavor) for flavor in view.flavors if flavor in pile}
        if MILK in pile or WILD in pile or len(cookies) < 2:
            return super().grab(view, pile)
        rivals, grabs = self._rivals(view), HAND_SIZE - len(view.hand)
        scores = {}
        for flavor, left in cookies.items():
            mine = min(grabs, left)
            spoiled = sum(
                _outlook(rival, flavor, min(short, left), view)
                - _outlook(rival, flavor, min(short, left - mine), view)
                for seat, rival in rivals.items()
                if (short := HAND_SIZE - view.hand_sizes[seat]) > 0 and rival[MILK]
            )
            scores[flavor] = view.hand.count(flavor) + 0.9 * mine + 70 * spoiled
        return self._best(scores)

    def partner(self, view: View, seats: Sequence[int]) -> int:
        rivals = self._rivals(view)
        whole_hand = view.roll is not None and view.roll.amount == "all"
        collecting = max(view.flavors, key=view.hand.count)

        def promise(hand: Guess) -> float:
            milk, wilds = hand[MILK], hand[WILD]
            if whole_hand:
                return 3 * milk + wilds + max(hand[flavor] for flavor in view.flavors)
            return 10 * milk + 2 * wilds + hand[collecting]

        return self._best({seat: promise(rivals[seat]) for seat in seats})

    def _rivals(self, view: View) -> dict[int, Guess]:
        if self._count is None or not self._count.follows(view):
            self._count = Count(view)
        return self._count.rivals(view)

    def _receiver(self, view: View, action: str) -> int:
        assert view.seat is not None
        if action == "swap" and self._count is not None and self._count.partner is not None:
            return self._count.partner
        return (view.seat + (1 if action == "pass_left" else -1)) % view.players

    def _best(self, scores: Mapping[_Choice, float]) -> _Choice:
        # With a margin, since Python versions round sums differently.
        top = max(scores.values()) - 1e-9
        return self.random.choice([choice for choice in scores if scores[choice] >= top])


def _threat(hand: Guess, flavor: Card, view: View) -> float:
    """From 0 to 1: how near `hand` is to winning with one more of `flavor`."""
    missing = view.rules.set_size - 1 - hand[flavor] - hand[WILD]
    return hand[MILK] * exp(-max(missing, 0))


def _outlook(hand: Guess, flavor: Card, more: int, view: View) -> float:
    """From 0 to 1: how well placed `hand` would be after grabbing `more` of `flavor`."""
    missing = view.rules.set_size - 1 - hand[flavor] - hand[WILD] - more
    keen = min(1, hand[flavor] / 2.5)
    return hand[MILK] * keen / (1 + exp(1.4 * missing))
