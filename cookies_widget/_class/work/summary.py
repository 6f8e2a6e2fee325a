"""One student's work as plain data: what a hand-in code carries."""

import hashlib
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..._engine.dice import Amount
from ..._engine.rules import Rules, unsupported
from ..._support.checks import listed, shown, whole_number

MAX_SEAT = 999
MAX_CLASS_CODE = 12
MAX_ANSWER = 200
ORIGIN_BITS = 28
SOURCES = ("table", "pad", "lab")
PLAYERS = ("person", "Collector", "RandomBot", "CardCounter", "other bot")
_FINGERPRINTED = ("action_die", "amount_die", "set_size", "blind_swap")

# The action is None where only the amount die was counted.
Cell = tuple[str | None, Amount]


class Seat(NamedTuple):
    class_code: str
    number: int

    def __str__(self) -> str:
        return f"{self.class_code} seat {self.number}" if self.class_code else f"seat {self.number}"


class Answer(NamedTuple):
    """As typed. The first try shows the mistake; the last is what the student sees again."""

    first: str
    last: str


class LineUp(NamedTuple):
    """Who played: how many of each of PLAYERS. Only games of one set-up may be pooled."""

    counts: tuple[int, ...]
    real_cards: bool = False

    def __str__(self) -> str:
        plurals = ("people", *(f"{name}s" for name in PLAYERS[1:]))
        names = [
            f"{count} {one if count == 1 else many}"
            for count, one, many in zip(self.counts, PLAYERS, plurals, strict=True)
            if count
        ]
        return listed(names, "and") + (" with real cards" if self.real_cards else "")


@dataclass
class Sheet:
    seat: Seat
    rules: int  # see `fingerprint`
    origin: int = 0  # random; tells a student's second code from another student's in that seat
    revision: int = 0  # grows with the work, so the later of two codes is known
    seeds_used: int = 0
    rolls: dict[str, Counter[Cell]] = field(default_factory=dict)  # by source
    games: dict[LineUp, list[int]] = field(default_factory=dict)
    answers: dict[int, Answer] = field(default_factory=dict)  # by question number


@lru_cache(maxsize=64)
def fingerprint(rules: Rules) -> int:
    """20 bits that stand for `rules`, whatever the order of the faces. Frozen: codes hold it."""
    dice = [",".join(sorted(map(str, die))) for die in (rules.action_die, rules.amount_die)]
    text = f"{dice[0]};{dice[1]};{rules.set_size};{int(rules.blind_swap)}"
    known = _hashed(text)
    if newer := unsupported(rules, _FINGERPRINTED):
        # A rule added later counts only where it is changed, and then always moves the result.
        changes = ";".join(f"{name}={getattr(rules, name)!r}" for name in sorted(newer))
        return (known + 1 + _hashed(changes) % (2**20 - 1)) % 2**20
    return known


def _hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:3]) >> 4


def as_seat(class_code: object, number: object) -> Seat:
    """'7b', '7 B' and '7-B' are one class."""
    if isinstance(class_code, str):
        letters = unicodedata.normalize("NFKC", class_code[:1000]).upper()
        tidy = "".join(filter(str.isalnum, letters))
        if len(tidy) <= MAX_CLASS_CODE:
            return Seat(tidy, whole_number(number, 1, MAX_SEAT, "A seat number"))
    raise ValueError(
        f"A class code has at most {MAX_CLASS_CODE} letters and digits, not {shown(class_code)}."
    )
