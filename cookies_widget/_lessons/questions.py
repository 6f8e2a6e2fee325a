"""What a question is, how an answer to it is marked, and where to find one.

Every answer but writing is a Fraction: a chance, a number, or the place of a choice counted from 0.
Marking compares it with an exact value and never with a simulation, so luck cannot fail a student.
"""

import difflib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from importlib import import_module
from string import ascii_uppercase
from typing import Literal, NamedTuple

from .._engine.dice import Roll
from .._engine.rules import DEFAULT_RULES, Rules
from .._support.checks import listed, shown
from .._text.language import in_every_language, translated
from .._text.numbers import fixed, percent, places_for, rounded
from .._text.sentences import said
from .answers import OneIn, Ratio, decimal_places, is_one_in, read_chance, read_number, rounds_to

LESSONS = range(1, 9)
SLOTS = 16
OWN_NUMBERS = range(2**24, 2**25)  # from the words. The tag of their notebook is in the bits above.
TAGS = 2**16
MAX_WRITING = 1_000
PLAUSIBLE = 50  # a reading of an answer is plausible within this factor of the right one
_TRY_AGAIN = "Read the question once more, and try again."

Value = Fraction | int | float
FromRules = Callable[[Rules], Value]


class Mistake(NamedTuple):
    """A typical wrong answer, with its name for the teacher and its hint for the student.

    With `or_more`, it also stands for every higher answer that is no other mistake.
    """

    value: FromRules
    name: str
    hint: str
    or_more: bool = False


class Mark(NamedTuple):
    """The verdict on an answer. `mistake` is the typical one that was made, if any."""

    right: bool
    hint: str = ""
    mistake: Mistake | None = None


@dataclass(frozen=True, kw_only=True)
class QuestionSpec:
    """One question, of the bank or a teacher's own.

    key, lesson, slot: stored in students' work and codes, so never changed or used again. Nor is
        the order of `choices`. A teacher's own has lesson 0, and a key made from its wording.
    role: a prediction locks at the first answer and is not marked; the others allow more tries.
    kind: what an answer is. A "number" is counted in `unit`.
    right: the exact answer. For a choice, its place in `choices`. Writing and polls have none.
    places: `right` was itself rounded to so many places, so what rounds to it is right too.
    hint: for a wrong answer that is none of the `mistakes`.
    why: the reasoning, shown once the question is answered. For writing, it is only in the key.
    tolerance: how far off a right answer may be, where two digits are too much to ask.
    strict: the tolerance is all the leeway that there is, with none for rounding.
    dice: the dice to draw beside the prompt.
    quantity: what a chart's axis calls the thing predicted.
    outcomes: turns a run of rolls into trials (True or False for a chance, else numbers), so that
        a chart can estimate the answer. `trials` is what they are called.
    players: for a game's length, the size of table whose games are the student's own trials.
    """

    key: str
    lesson: int
    slot: int
    role: Literal["prediction", "check", "exit", "writing"]
    kind: Literal["chance", "number", "choice", "text"]
    prompt: str
    right: FromRules | None = None
    places: int | None = None
    why: str | Callable[[Rules], str] = ""
    hint: str = _TRY_AGAIN
    mistakes: Sequence[Mistake] = ()
    choices: Sequence[str] = ()
    unit: str = ""
    tolerance: float | Fraction = 0
    strict: bool = False
    dice: Sequence[Literal["action", "amount"]] = ()
    quantity: str = ""
    trials: str = "rolls"
    players: int | None = None
    outcomes: Callable[[Sequence[Roll]], Sequence[float]] | None = None

    @property
    def number(self) -> int:
        """The question's number in hand-in codes. See `is_own`."""
        return SLOTS * self.lesson + self.slot if self.lesson else int(self.key[1:])

    @property
    def has_answer(self) -> bool:
        return self.right is not None

    @property
    def is_prediction(self) -> bool:
        return self.role == "prediction"

    def answer(self, rules: Rules = DEFAULT_RULES) -> Fraction:
        if self.right is None:
            raise ValueError(f"{shown(self.prompt)} has no right answer.")
        return Fraction(self.right(rules))

    def told(self, text: str) -> str:
        """One of its texts, in the reader's language. A teacher's words stay as she wrote them."""
        return translated(text) if self.lesson else text

    def explain(self, rules: Rules = DEFAULT_RULES) -> str:
        return self.told(self.why) if isinstance(self.why, str) else self.why(rules)

    def parse(self, text: str, rules: Rules = DEFAULT_RULES) -> Fraction:
        """What a student typed, or the letter of their choice. A ValueError says what to fix."""
        fit = partial(self._fit, rules=rules)
        about = " ".join(in_every_language(self.prompt))
        if self.kind == "chance":
            return read_chance(text, about=about, fit=fit)
        if self.kind == "number":
            signed = not self.lesson
            return read_number(text, signed=signed, about=about, unit=self.unit, fit=fit)
        if self.kind == "text":
            raise ValueError("Writing is not a number.")
        letters = list(ascii_uppercase[: len(self.choices)])
        letter = text.strip().upper() if isinstance(text, str) else None
        if letter not in letters:
            raise ValueError(f"Choose {listed(letters)}.")
        return Fraction(letters.index(letter))

    def mark(self, given: Fraction, rules: Rules = DEFAULT_RULES) -> Mark:
        if not self.has_answer:
            return Mark(False)
        exact = self.answer(rules)
        if abs(given - exact) <= self.tolerance:
            return Mark(True)
        if not self.strict and (self._matches(given, exact) or self._was_rounded(given, exact)):
            return Mark(True)
        for mistake in self.mistakes:
            if self._matches(given, Fraction(mistake.value(rules))):
                return Mark(False, self.told(mistake.hint), mistake)
        if self.kind != "choice" and exact.denominator > 1 and _rough(given, exact):
            return Mark(
                False, said("Close, but rounded too far. Give another digit, or a fraction.")
            )
        for mistake in self.mistakes:
            if mistake.or_more and given > mistake.value(rules) > exact:
                return Mark(False, self.told(mistake.hint), mistake)
        return Mark(
            False, translated(self.hint) if self.hint == _TRY_AGAIN else self.told(self.hint)
        )

    def show(self, value: Value) -> str:
        """An answer as people write it: "1/3", "33%", "7.5 turns", or the words of a choice."""
        value = Fraction(value)
        if self.kind == "choice":
            known = value.denominator == 1 and 0 <= value < len(self.choices)
            return self.told(self.choices[int(value)]) if known else said("another choice")
        if self.kind == "number":
            if value == 1 and self.unit:
                return f"1 {self.told(self.unit.removesuffix('s'))}"
            digits = fixed(value, max(2, places_for(value, 2)) if value else 0, trim=True)
            return f"{digits} {self.told(self.unit)}".strip()
        places = decimal_places(value)
        if value.denominator <= (10 if places is not None else 10_000):
            return str(value)
        return percent(value)

    def _matches(self, given: Fraction, value: Fraction) -> bool:
        if self.kind == "choice" or value.denominator == 1:
            return given == value
        if isinstance(given, Ratio):  # only a decimal is rounded
            one_in = self.kind == "chance" and isinstance(given, OneIn) and is_one_in(given, value)
            return given == value or one_in
        return rounds_to(given, value)

    def _was_rounded(self, given: Fraction, key: Fraction) -> bool:
        if self.places is None:
            return False
        cut_off = given.denominator < 10 and key.denominator >= 50  # 0.66, written for 2/3
        return rounded(given, self.places) == key or (cut_off and rounds_to(key, given))

    def _fit(self, reading: Fraction, rules: Rules) -> int:
        """See `answers.reading.Fit`. Where no answer can be worked out, no reading is preferred."""
        with suppress(ValueError, ArithmeticError, ImportError):
            mark, exact = self.mark(reading, rules), self.answer(rules)
            if mark.right or mark.mistake:
                return 2
            if exact.denominator == 1:
                return int(reading.denominator == 1)
            return int(exact / PLAUSIBLE <= reading <= exact * PLAUSIBLE)
        return 0


def _rough(given: Fraction, exact: Fraction) -> bool:
    return not isinstance(given, Ratio) and given == rounded(exact, places_for(exact, 1))


def of_lesson(lesson: int) -> tuple[QuestionSpec, ...]:
    """A lesson's questions, in the order that it asks them."""
    name = f"{__package__}.bank.lesson{lesson}"
    try:
        return tuple(import_module(name).QUESTIONS)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return ()


def all_questions() -> tuple[QuestionSpec, ...]:
    return tuple(question for lesson in LESSONS for question in of_lesson(lesson))


def by_key(key: object) -> QuestionSpec:
    for lesson in LESSONS:
        for question in of_lesson(lesson):
            if question.key == key:
                return question
    keys = [question.key for question in all_questions()]
    alike = difflib.get_close_matches(str(key)[:60].lower(), keys, cutoff=0.5) or keys[:1]
    raise ValueError(f"There is no question {shown(key)}. Try {listed(map(repr, alike))}.")


def by_number(number: int) -> QuestionSpec | None:
    """None for a number that this release does not know."""
    questions = of_lesson(number // SLOTS) if number // SLOTS in LESSONS else ()
    return next((question for question in questions if question.number == number), None)


def is_own(number: int) -> bool:
    tag, words = divmod(number, OWN_NUMBERS.stop)
    return 0 <= tag < TAGS and words in OWN_NUMBERS


def own_key(number: int) -> str:
    return f"#{number}"


def key_of(number: int) -> str | None:
    """The key for a number in a hand-in code, even of a teacher's question that is not at hand."""
    if is_own(number):
        return own_key(number)
    question = by_number(number)
    return question.key if question else None


def number_of(key: str) -> int | None:
    if re.fullmatch("#[0-9]{8,13}", key):
        return int(key[1:])
    return next((question.number for question in all_questions() if question.key == key), None)
