"""Exact answers about the deal, by counting hands."""

from collections import Counter
from fractions import Fraction
from math import comb

from .._engine.cards import (
    CARDS_PER_FLAVOR,
    HALF_EATENS,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    WILDS,
)
from .._engine.checks import shown, whole_number
from .._engine.rules import Rules, as_rules
from ._distribution import Distribution
from ._numbers import Chance


def as_players(players: object) -> int:
    return whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")


def _hands_by_best_set(players: int, cards: int, worthless: int) -> Counter[int]:
    """How many ways there are to pick `cards` cards with each size of best set."""
    ways = Counter({(0, 0): 1})  # by cookies picked so far, and the most of one flavor
    for _ in range(players):
        before, ways = ways, Counter()
        for (picked, most), count in before.items():
            for more in range(min(CARDS_PER_FLAVOR, cards - picked) + 1):
                ways[picked + more, max(most, more)] += count * comb(CARDS_PER_FLAVOR, more)
    hands: Counter[int] = Counter()
    for (picked, most), count in ways.items():
        for wilds in range(cards - picked + 1):
            rest = comb(WILDS[players], wilds) * comb(worthless, cards - picked - wilds)
            hands[most + wilds] += count * rest
    return hands


def _hands_with_milk(players: int) -> Counter[int]:
    return _hands_by_best_set(players, HAND_SIZE - 1, HALF_EATENS[players])


def best_set(players: int, *, holding_milk: bool = False) -> Distribution:
    """The best set in a hand as dealt: its largest flavor plus its wilds."""
    players = as_players(players)
    if not isinstance(holding_milk, bool):
        raise ValueError(f"holding_milk must be True or False, not {shown(holding_milk)}.")
    if holding_milk:
        hands = _hands_with_milk(players)
    else:
        hands = _hands_by_best_set(players, HAND_SIZE, HALF_EATENS[players] + 1)
    chances = {size: Fraction(hands[size], hands.total()) for size in sorted(hands)}
    hand = "the hand that is dealt the milk" if holding_milk else "a hand as dealt"
    return Distribution(chances, f"Best set in {hand}, with {players} players", "best set")


def winning_deal(players: int, rules: Rules | None = None) -> Fraction:
    """The chance that someone is dealt a winning hand. Divide by `players` for one seat."""
    set_size = as_rules(rules).set_size
    # Exactly one hand holds the milk, and no other can win.
    hands = _hands_with_milk(as_players(players))
    return Chance(sum(count for size, count in hands.items() if size >= set_size), hands.total())
