"""Where the luck comes from.

Each chance step is a hash of the seed and the step's name. There is no generator to keep, so a
saved game goes on exactly as it would have, on any version of Python.
"""

import hashlib
import os
from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeVar

from .._support.checks import shown
from .cards import HAND_SIZE, Card, Hand, deck
from .dice import Roll
from .rules import Rules

MAX_SEED_LENGTH = 200
Item = TypeVar("Item")


def as_seed(seed: Any) -> str:
    """A seed as text, since JSON tools round large numbers. None picks a fresh one."""
    if seed is None:
        return os.urandom(12).hex()
    text = str(int(seed)) if isinstance(seed, Integral) else seed
    if not isinstance(text, str) or len(text) > MAX_SEED_LENGTH:
        raise ValueError(
            f"seed must be a whole number, text of up to {MAX_SEED_LENGTH} characters, or None, "
            f"not {shown(seed)}."
        )
    return text


def _luck(seed: str, step: str) -> int:
    # 512 bits: the largest shuffle, of 56 cards, uses 249 of them.
    return int.from_bytes(hashlib.sha512(f"{step}:{seed}".encode(errors="replace")).digest())


def _sample(items: Sequence[Item], count: int, luck: int) -> list[Item]:
    left, picked = list(items), []
    for _ in range(count):
        luck, place = divmod(luck, len(left))
        picked.append(left.pop(place))
    return picked


def deal(seed: str, flavors: Sequence[Card]) -> list[Hand]:
    cards = deck(flavors)
    cards = _sample(cards, len(cards), _luck(seed, "deal"))
    return [Hand(cards[top : top + HAND_SIZE]) for top in range(0, len(cards), HAND_SIZE)]


def roll(seed: str, turn: int, rules: Rules) -> Roll:
    luck, action = divmod(_luck(seed, f"roll {turn}"), len(rules.action_die))
    return Roll(rules.action_die[action], rules.amount_die[luck % len(rules.amount_die)])


def draw(seed: str, turn: int, cards: Hand, count: int) -> Hand:
    return Hand(_sample(cards, count, _luck(seed, f"draw {turn}")))
