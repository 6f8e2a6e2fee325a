"""One student's work as plain data: what a hand-in code carries."""

import hashlib
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from .._engine.dice import Amount
from .._engine.rules import Rules, unsupported
from .._support.checks import listed, shown, whole_number
from . import words
from .lesson_tags import FIRST_OWN, UNKNOWN, lesson_tag, notebook_tag

MAX_SEAT = 999
MAX_CLASS_CODE = 12
MAX_ANSWER = 1000
ORIGIN_BITS = 36
OWN_QUESTIONS = range(2**24, 2**25)  # the numbers of the questions that teachers write
MAX_COUNTED = 100_000  # the largest value that a lab can count
USUAL_RULES = 555119  # the fingerprint of Rules() when version 1 was made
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


Timed = tuple[Answer, When]


def both_answers(one: Timed | None, other: Timed) -> Timed:
    """The earliest first try with the latest last one."""
    if one is None and not other[1].rewritten:
        return other
    pair = (one or other, other)
    began, first = min((when.first, answer.first) for answer, when in pair)
    ended, edits, last = max((when.last, when.edits, answer.last) for answer, when in pair)
    rewritten = any(when.rewritten for _, when in pair)
    return Answer(last if rewritten else first, last), When(began, ended, edits, rewritten)


def in_notebook(notebook: int, number: int) -> int:
    """The number of a teacher's question, with the tag of the notebook that asked it."""
    return notebook * OWN_QUESTIONS.stop + number if number in OWN_QUESTIONS else number


@dataclass
class Part:
    """What was done at one origin. Only that place adds to it, so the higher revision is later."""

    revision: int = 0
    rolls: dict[str, Counter[Cell]] = field(default_factory=dict)  # by source
    games: dict[LineUp, list[int]] = field(default_factory=dict)
    dice_of: Seat | None = None  # in format 1, a seat rolled the same dice on every computer
    counts: dict[str, Counter[int]] = field(default_factory=dict)  # how often a lab saw each value
    lesson: int = UNKNOWN  # see lesson_tags.py
    notebook: int = UNKNOWN

    def copy(self) -> "Part":
        return replace(
            self,
            rolls={source: counts.copy() for source, counts in self.rolls.items()},
            games={line_up: lengths.copy() for line_up, lengths in self.games.items()},
            counts={name: counts.copy() for name, counts in self.counts.items()},
        )

    @property
    def total(self) -> int:
        return sum(counts.total() for counts in self.rolls.values())


@dataclass
class Sheet:
    """A student's work under one set of rules. The part that changed last comes first."""

    seat: Seat
    rules: int  # see `fingerprint`
    parts: dict[int, Part] = field(default_factory=dict)  # by origin
    answers: dict[int, Answer] = field(default_factory=dict)  # by number: see `in_notebook`
    times: dict[int, When] = field(default_factory=dict)  # of the answers
    moves: int = 0  # how often the seat was corrected
    dice: int | None = None  # the `dice_fingerprint` of the rules, where it is not the same

    def of_lesson(self, *names: str | int | None, handed_in: bool = True) -> "Sheet":
        """The work of one lesson, given by its id, its number or both. With neither, all of it.

        A teacher's questions then have their plain numbers. If the code was `handed_in` for this
        lesson, work that names no lesson counts too, and so does a notebook that was renamed.
        """
        tags = {tag(name) for name in names if name for tag in (lesson_tag, notebook_tag)}
        if tags and handed_in:
            known = [part.lesson for part in self.parts.values() if part.lesson]
            if min(tags) >= FIRST_OWN and tags.isdisjoint(known):
                tags.update([tag for tag in known if tag >= FIRST_OWN][:1])
            tags.add(UNKNOWN)
        parts = {o: part for o, part in self.parts.items() if not tags or part.lesson in tags}
        return self.with_only(parts, tags | {part.notebook for part in parts.values()} or None)

    def with_only(self, parts: dict[int, Part], notebooks: set[int] | None) -> "Sheet":
        """With these parts, and the answers to the questions of these notebooks, or of all."""
        timed: dict[int, Timed] = {}
        for number, answer in self.answers.items():
            notebook, plain = divmod(number, OWN_QUESTIONS.stop)
            if notebooks is None or plain not in OWN_QUESTIONS or notebook in notebooks:
                when = self.times.get(number, When())
                timed[plain] = both_answers(timed.get(plain), (answer, when))
        return replace(self, parts=parts).answering(timed)

    def answering(self, timed: dict[int, Timed]) -> "Sheet":
        answers = {number: timed[number][0] for number in sorted(timed)}
        times = {number: when for number, (_, when) in timed.items() if when != When()}
        return replace(self, answers=answers, times=times)

    def under(self, rules: Rules) -> "Sheet | None":
        """What counts under `rules`: all, or only rolls and answers, or with other dice None."""
        if self.rules == fingerprint(rules):
            return self
        if (self.rules if self.dice is None else self.dice) != dice_fingerprint(rules):
            return None
        parts = {origin: replace(part, games={}, counts={}) for origin, part in self.parts.items()}
        return replace(self, parts=parts, **marks(rules))

    @property
    def counts(self) -> dict[str, Counter[int]]:
        """From all origins, by name."""
        found: dict[str, Counter[int]] = {}
        for part in self.parts.values():
            for name, counts in part.counts.items():
                found.setdefault(name, Counter()).update(counts)
        return found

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


@lru_cache(maxsize=64)
def dice_fingerprint(rules: Rules) -> int:
    """Rolls are kept under this, so that a house rule that leaves the dice alone loses none."""
    return fingerprint(Rules(action_die=rules.action_die, amount_die=rules.amount_die))


def marks(rules: Rules) -> dict[str, Any]:
    """A sheet's `rules` and `dice`."""
    mark, dice = fingerprint(rules), dice_fingerprint(rules)
    return {"rules": mark, "dice": None if dice == mark else dice}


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


def seat_number(typed: str) -> int:
    digits = typed.strip()[:20]
    if not digits.isdecimal() or not 1 <= int(digits) <= MAX_SEAT:
        raise ValueError(words.NOT_A_SEAT(most=MAX_SEAT))
    return int(digits)
