"""The base of every bot, and the two that the rules define."""

from collections.abc import Sequence
from random import Random
from typing import Any

from .._engine.cards import HALF_EATEN, MILK, WILD, Card
from .._engine.view import View
from ._slips import warn_of_slips


class Bot:
    """A player that chooses at random until you teach it better.

    Each seat plays its own copy, made afresh for each game, so a bot may keep notes on `self`.
    For luck use `self.random`, a `random.Random` that the game's seed decides.
    """

    random: Random = Random()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not cls.__module__.startswith(f"{__package__}."):
            warn_of_slips(cls)

    def give(self, view: View, count: int) -> Sequence[str]:
        """Which `count` cards of `view.hand` to swap, pass or toss."""
        return self.random.sample(view.hand, count)

    def grab(self, view: View, pile: Sequence[Card]) -> str:
        """Which card of `pile` to take: the tossed cards, or a hand that grabbed too many."""
        return self.random.choice(pile)

    def partner(self, view: View, seats: Sequence[int]) -> int:
        """Which of `seats` to swap with."""
        return self.random.choice(seats)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class RandomBot(Bot):
    """Makes every choice uniformly at random."""


class Collector(Bot):
    """Keeps the milk, the wilds and the flavors that it holds most of."""

    def give(self, view: View, count: int) -> Sequence[str]:
        hand, given = list(view.hand), []
        for _ in range(count):
            card = self.random.choice(ranked(hand, hand, best=False))
            hand.remove(card)
            given.append(card)
        return given

    def grab(self, view: View, pile: Sequence[Card]) -> str:
        return self.random.choice(ranked(pile, view.hand, best=True))


_FIXED_WORTH = {MILK: 100, WILD: 99, HALF_EATEN: -1}


def ranked(cards: Sequence[Card], hand: Sequence[Card], *, best: bool) -> list[Card]:
    """The kinds among `cards` that tie for best, or for worst, to a Collector holding `hand`."""
    worth = {card: _FIXED_WORTH.get(card) or hand.count(card) for card in cards}
    target = max(worth.values()) if best else min(worth.values())
    return [card for card in worth if worth[card] == target]


def methods_of(bot: Bot) -> tuple[object, ...]:
    return tuple(getattr(m, "__func__", None) for m in (bot.give, bot.grab, bot.partner))


_AS_DEFINED: dict[type, object] = {kind: methods_of(kind()) for kind in (Collector, RandomBot)}


def is_reference(bot: Bot) -> bool:
    """Whether `bot` is a Collector or a RandomBot exactly: no subclass, and no method replaced."""
    return _AS_DEFINED.get(type(bot)) == methods_of(bot)
