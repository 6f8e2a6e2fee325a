"""Computer players. To write your own, subclass one and override only what you care about."""

from collections.abc import Mapping as _Mapping
from collections.abc import Sequence as _Sequence
from math import exp as _exp
from random import Random as _Random
from typing import TypeVar as _TypeVar

from ._counting import Count as _Count
from ._counting import Guess as _Guess
from ._engine import cards as _cards
from ._engine.cards import Card as _Card
from ._engine.view import View as _View

__all__ = ["Bot", "CardCounter", "Collector", "RandomBot"]


class Bot:
    """A player that chooses at random until you teach it better.

    Each seat plays its own copy, made afresh for each game, so a bot may keep notes on `self`.
    For luck use `self.random`, a `random.Random` that the game's seed decides.
    """

    random: _Random = _Random()

    def give(self, view: _View, count: int) -> _Sequence[str]:
        """Which `count` cards of `view.hand` to swap, pass or toss."""
        return self.random.sample(view.hand, count)

    def grab(self, view: _View, pile: _Sequence[_Card]) -> str:
        """Which card of `pile` to take: the tossed cards, or a hand that grabbed too many."""
        return self.random.choice(pile)

    def partner(self, view: _View, seats: _Sequence[int]) -> int:
        """Which of `seats` to swap with."""
        return self.random.choice(seats)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class RandomBot(Bot):
    """Makes every choice uniformly at random."""


class Collector(Bot):
    """Keeps the milk, the wilds and the flavors that it holds most of."""

    def give(self, view: _View, count: int) -> _Sequence[str]:
        hand, given = list(view.hand), []
        for _ in range(count):
            card = self.random.choice(_ranked(hand, hand, best=False))
            hand.remove(card)
            given.append(card)
        return given

    def grab(self, view: _View, pile: _Sequence[_Card]) -> str:
        return self.random.choice(_ranked(pile, view.hand, best=True))


_FIXED_WORTH = {_cards.MILK: 100, _cards.WILD: 99, _cards.HALF_EATEN: -1}


def _ranked(cards: _Sequence[_Card], hand: _Sequence[_Card], *, best: bool) -> list[_Card]:
    """The kinds among `cards` that tie for best, or for worst, to a Collector holding `hand`."""
    worth = {card: _FIXED_WORTH.get(card) or hand.count(card) for card in cards}
    target = max(worth.values()) if best else min(worth.values())
    return [card for card in worth if worth[card] == target]


_Choice = _TypeVar("_Choice")


class CardCounter(Collector):
    """Follows the milk and the flavors that others take, and starves whoever holds the milk.

    Its weights come from a search for the most wins against three Collectors.
    """

    _count: _Count | None = None

    def give(self, view: _View, count: int) -> _Sequence[str]:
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
        extra |= {_cards.MILK: 2000, _cards.WILD: 1000, _cards.HALF_EATEN: -1000}
        hand, given = list(view.hand), []
        for _ in range(count):
            card = self._best({card: -hand.count(card) - extra[card] for card in hand})
            hand.remove(card)
            given.append(card)
        return given

    def grab(self, view: _View, pile: _Sequence[_Card]) -> str:
        cookies = {flavor: pile.count(flavor) for flavor in view.flavors if flavor in pile}
        if _cards.MILK in pile or _cards.WILD in pile or len(cookies) < 2:
            return super().grab(view, pile)
        rivals, grabs = self._rivals(view), _cards.HAND_SIZE - len(view.hand)
        scores = {}
        for flavor, left in cookies.items():
            mine = min(grabs, left)
            spoiled = sum(
                _outlook(rival, flavor, min(short, left), view)
                - _outlook(rival, flavor, min(short, left - mine), view)
                for seat, rival in rivals.items()
                if (short := _cards.HAND_SIZE - view.hand_sizes[seat]) > 0 and rival[_cards.MILK]
            )
            scores[flavor] = view.hand.count(flavor) + 0.9 * mine + 70 * spoiled
        return self._best(scores)

    def partner(self, view: _View, seats: _Sequence[int]) -> int:
        rivals = self._rivals(view)
        whole_hand = view.roll is not None and view.roll.amount == "all"
        collecting = max(view.flavors, key=view.hand.count)

        def promise(hand: _Guess) -> float:
            milk, wilds = hand[_cards.MILK], hand[_cards.WILD]
            if whole_hand:
                return 3 * milk + wilds + max(hand[flavor] for flavor in view.flavors)
            return 10 * milk + 2 * wilds + hand[collecting]

        return self._best({seat: promise(rivals[seat]) for seat in seats})

    def _rivals(self, view: _View) -> dict[int, _Guess]:
        if self._count is None or not self._count.follows(view):
            self._count = _Count(view)
        return self._count.rivals(view)

    def _receiver(self, view: _View, action: str) -> int:
        assert view.seat is not None
        if action == "swap" and self._count is not None and self._count.partner is not None:
            return self._count.partner
        return (view.seat + (1 if action == "pass_left" else -1)) % view.players

    def _best(self, scores: _Mapping[_Choice, float]) -> _Choice:
        # With a margin, since Python versions round sums differently.
        top = max(scores.values()) - 1e-9
        return self.random.choice([choice for choice in scores if scores[choice] >= top])


def _threat(hand: _Guess, flavor: _Card, view: _View) -> float:
    """From 0 to 1: how near `hand` is to winning with one more of `flavor`."""
    missing = view.rules.set_size - 1 - hand[flavor] - hand[_cards.WILD]
    return hand[_cards.MILK] * _exp(-max(missing, 0))


def _outlook(hand: _Guess, flavor: _Card, more: int, view: _View) -> float:
    """From 0 to 1: how well placed `hand` would be after grabbing `more` of `flavor`."""
    missing = view.rules.set_size - 1 - hand[flavor] - hand[_cards.WILD] - more
    keen = min(1, hand[flavor] / 2.5)
    return hand[_cards.MILK] * keen / (1 + _exp(1.4 * missing))


# By the names that saved games store.
_BUILT_IN: dict[str, type[Bot]] = {
    kind.__name__: kind for kind in (CardCounter, Collector, RandomBot)
}

_AS_DEFINED: dict[type[Bot], object] = {
    kind: (kind.give, kind.grab, kind.partner) for kind in (Collector, RandomBot)
}


def _is_reference(bot: Bot) -> bool:
    """Whether `bot` is a Collector or a RandomBot exactly: no subclass, and no method replaced."""
    methods = (bot.give, bot.grab, bot.partner)
    return _AS_DEFINED.get(type(bot)) == tuple(getattr(m, "__func__", None) for m in methods)
