"""How the kernel writes cards, rolls and moves as integers.

Some cards are one integer, in which four bits count each kind: from bit 0 the eight flavors, then
wild, milk and half-eaten. So one card is a single bit, and giving it away is a subtraction.
"""

import hashlib
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from .._engine import cards
from .._engine.cards import Card, Hand
from .._engine.dice import ACTIONS, AMOUNTS, Roll
from .._engine.rules import Rules

KINDS = (*cards.FLAVORS, cards.WILD, cards.MILK, cards.HALF_EATEN)
ONE = {card: 1 << 4 * place for place, card in enumerate(KINDS)}
WILD, MILK, HALF_EATEN = 1 << 32, 1 << 36, 1 << 40
FLAVORS = 0x11111111  # one card of each flavor
EACH = 0x11111111111  # one card of each kind
HAND = cards.HAND_SIZE
NOBODY = -1

# A roll is its action, then three bits for its number of cards.
SWAP, PASS_LEFT, TOSS = map(ACTIONS.index, ("swap", "pass_left", "toss"))
THE_MILK = 0
_COUNTS = dict(zip(AMOUNTS, (1, 2, 3, HAND, THE_MILK), strict=True))
ROLL_CODES = {
    Roll(action, amount): place << 3 | count
    for place, action in enumerate(ACTIONS)
    for amount, count in _COUNTS.items()
}
ROLLS = {code: roll for roll, code in ROLL_CODES.items()}

# A word of a trace is what happened, to which seat, and with which cards, roll or partner.
MOVES = ("deal", "roll", "partner", "give", "draw", "grab")
DEAL, ROLL, PARTNER, GIVE, DRAW, GRAB = range(len(MOVES))
KIND_SHIFT, SEAT_SHIFT = 56, 48
ROLL_SHIFT = 48  # a snapshot is a hand at the end of a turn, with that turn's roll above it

# The fields of `Rules` that the kernel plays by. With any other house rule the engine plays.
RULES = ("action_die", "amount_die", "set_size", "blind_swap")


class Settings(NamedTuple):
    key: int  # with a game's number, decides its luck
    players: int
    collectors: int  # a bit for each seat that is one
    deck: int
    faces: int  # pairs of them
    set_size: int
    blind_swap: int
    max_turns: int
    repeats: int  # games from each row of `starts` (the hands, then the roller); 0 to deal
    budget: int  # turns, after which the kernel returns so that Python can hear an interrupt
    room: int  # words in the trace; 0 for none
    snapshots: int  # words to fill with snapshots in place of a trace; 0 for none


def words(count: int) -> "array[int]":
    return array("q", bytes(8 * count))


def key_of(seed: str) -> int:
    return int.from_bytes(hashlib.sha256(seed.encode(errors="replace")).digest()[:8], signed=True)


def faces_of(rules: Rules) -> list[int]:
    """Every pair of faces."""
    return [ROLL_CODES[Roll(action, n)] for action in rules.action_die for n in rules.amount_die]


def packed(hand: Iterable[Card]) -> int:
    return sum(map(ONE.__getitem__, hand))


def unpacked(word: int) -> Hand:
    return Hand(kind for place, kind in enumerate(KINDS) for _ in range(word >> 4 * place & 15))
