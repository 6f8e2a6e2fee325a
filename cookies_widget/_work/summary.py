"""One student's work as plain data: what a hand-in code carries."""

import hashlib
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from .._engine.dice import Amount
from .._engine.rules import Rules, unsupported
from .._support.checks import listed, shown, whole_number

MAX_SEAT = 999
MAX_CLASS_CODE = 12
MAX_ANSWER = 1000
ORIGIN_BITS = 36
OWN_QUESTIONS = range(2**24, 2**25)  # the numbers of the questions that teachers write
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


class When(NamedTuple):
    """When the tries of an answer were made: in minutes from 2026, or 0 if that is not known."""

    first: int = 0
    last: int = 0
    edits: int = 0  # orders the tries made within the last one's minute
    rewritten: bool = False  # a piece of writing, of which only the latest text is kept


@dataclass
class Part:
    """What was done at one origin. Only that place adds to it, so the higher revision is later."""

    revision: int = 0
    rolls: dict[str, Counter[Cell]] = field(default_factory=dict)  # by source
    games: dict[LineUp, list[int]] = field(default_factory=dict)
    dice_of: Seat | None = None  # in format 1, a seat rolled the same dice on every computer

    @property
    def total(self) -> int:
        return sum(counts.total() for counts in self.rolls.values())


@dataclass
class Sheet:
    """A student's work under one set of rules. The part that changed last comes first."""

    seat: Seat
    rules: int  # see `fingerprint`
    parts: dict[int, Part] = field(default_factory=dict)  # by origin
    answers: dict[int, Answer] = field(default_factory=dict)  # by question number
    times: dict[int, When] = field(default_factory=dict)  # of the answers
    moves: int = 0  # how often the seat was corrected

    @property
    def rolls(self) -> dict[str, Counter[Cell]]:
        """From all origins, by source."""
        rolls: dict[str, Counter[Cell]] = {}
        for part in self.parts.values():
            for source, counts in part.rolls.items():
                rolls.setdefault(source, Counter()).update(counts)
        return rolls

    @property
    def games(self) -> dict[LineUp, list[int]]:
        games: dict[LineUp, list[int]] = {}
        for part in reversed(self.parts.values()):
            for line_up, lengths in part.games.items():
                games.setdefault(line_up, []).extend(lengths)
        return games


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
