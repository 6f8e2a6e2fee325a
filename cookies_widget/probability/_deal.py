"""Exact answers about the deal, by counting hands."""

from fractions import Fraction
from itertools import pairwise
from math import comb

from .._engine.cards import (
    CARDS_PER_FLAVOR,
    HALF_EATENS,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    WILDS,
)
from .._engine.rules import Rules
from .._support.checks import true_or_false, whole_number
from ._chances import plain
from ._distribution import Distribution
from ._numbers import Chance
from ._supported import DEAL, supported

_HANDS = {
    True: "the hand that is dealt the milk",
    False: "a hand that is not dealt the milk",
    None: "a hand as dealt",
}
_DIGIT_BITS = 64  # room for any number of ways to pick from 56 cards


def as_players(players: object) -> int:
    return whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")


def _up_to(most: int, cards: int) -> int:
    """The ways to pick 0, 1, ... `most` of `cards` cards, as the digits of one number.

    Multiplying two such numbers counts the ways to pick from both groups, by the total picked.
    """
    return sum(comb(cards, picked) << _DIGIT_BITS * picked for picked in range(most + 1))


def _best_set_at_most(size: int, players: int, holding_milk: bool | None) -> Fraction:
    # With the milk in hand, six cards remain to pick. In any hand, it is one more card in no set.
    picks, anywhere = HAND_SIZE - bool(holding_milk), holding_milk is None
    wilds, worthless = WILDS[players], HALF_EATENS[players] + anywhere
    hands = 0
    for wild in range(min(wilds, size) + 1):
        ways = _up_to(size - wild, CARDS_PER_FLAVOR) ** players * _up_to(worthless, worthless)
        hands += comb(wilds, wild) * ((ways >> _DIGIT_BITS * (picks - wild)) % 2**_DIGIT_BITS)
    return Fraction(hands, comb(HAND_SIZE * players - (not anywhere), picks))


def best_set(players: int, *, holding_milk: bool | None = None) -> Distribution:
    """The best set in a hand as dealt: its largest flavor plus its wilds.

    holding_milk: True for the hand that is dealt the milk, False for one that is not, None for any.
    """
    players = as_players(players)
    if holding_milk is not None:
        holding_milk = true_or_false(plain(holding_milk), "holding_milk")
    at_most = [_best_set_at_most(size, players, holding_milk) for size in range(HAND_SIZE + 1)]
    chances = {
        size: high - low for size, (low, high) in enumerate(pairwise([Fraction(0), *at_most]))
    }
    hand = _HANDS[holding_milk]
    return Distribution(chances, f"Best set in {hand}, with {players} players", "best set")


def winning_deal(players: int, rules: Rules | None = None) -> Fraction:
    """The chance that someone is dealt a winning hand. Divide by `players` for one seat."""
    set_size = supported(rules, DEAL).set_size
    # Exactly one hand holds the milk, and no other can win.
    return Chance(1 - _best_set_at_most(set_size - 1, as_players(players), holding_milk=True))
