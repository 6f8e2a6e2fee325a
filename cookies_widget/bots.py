"""Computer players. To write your own, subclass one and override only what you care about."""

from collections.abc import Sequence as _Sequence
from random import Random as _Random

from ._engine import cards as _cards
from ._engine.cards import Card as _Card
from ._engine.view import View as _View

__all__ = ["Bot", "Collector", "RandomBot"]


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


# By the names that saved games store.
_BUILT_IN: dict[str, type[Bot]] = {"Collector": Collector, "RandomBot": RandomBot}

_AS_DEFINED = {kind: (kind.give, kind.grab, kind.partner) for kind in (Collector, RandomBot)}


def _is_reference(bot: Bot) -> bool:
    """Whether `bot` is a Collector or a RandomBot exactly: no subclass, and no method replaced."""
    methods = (bot.give, bot.grab, bot.partner)
    return _AS_DEFINED.get(type(bot)) == tuple(getattr(m, "__func__", None) for m in methods)
