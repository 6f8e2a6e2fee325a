"""The student's desk: pick a seat, copy the hand-in code, restore from one, or start fresh."""

import os
import re
from collections import Counter
from dataclasses import replace
from typing import ClassVar, TypedDict

from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons import questions
from .._panel import Message
from .._support.checks import shown, whole_number
from .._work.codes.finding import find_codes
from .._work.codes.hand_in import to_code
from .._work.merging import merge
from .._work.summary import MAX_CLASS_CODE, MAX_SEAT, Cell, Sheet, seat_number
from ..labs._lab import Lab
from . import _words as words

FRONTEND = "classroom/hand-in"
MAX_PASTE = 1_000_000
_LIVE = "class link"
_CLASS_LINK = re.compile(r"(https?://)?([^\s/?#@]+(?:/[^\s?#]*)?/[0-9a-z]{16})(?![^/?#\s.,])", re.I)


class Sending(TypedDict):
    link: str | None
    secret: str


class State(TypedDict):
    classCode: str
    seat: int | None
    code: str | None
    rolls: int
    milks: int
    games: int
    answers: int
    otherRolls: int
    trouble: str
    mayGoBack: bool
    live: Sending | None  # to a live class
    mostSeats: int
    longestClassCode: int


class Sit(Message):
    class_code: str
    seat: str


class Restore(Message):
    text: str
    reply: ClassVar[str]


class SendTo(Message, type="live"):
    text: str | None


class Fresh(Message):
    pass


class GoBack(Message):
    pass


class Refresh(Message):
    """Another notebook may have added to the work."""


Request = Sit | Restore | SendTo | Fresh | GoBack | Refresh


def as_lesson(lesson: object) -> int | None:
    lessons = questions.LESSONS
    return None if lesson is None else whole_number(lesson, lessons[0], lessons[-1], "lesson")


def questions_of(lesson: int | None) -> tuple[questions.QuestionSpec, ...]:
    return questions.all_questions() if lesson is None else questions.of_lesson(lesson)


def _own_sheets(text: object) -> list[Sheet]:
    """The codes in a paste, which must be whole and one student's."""
    if not isinstance(text, str):
        raise ValueError(f"A hand-in code is text that starts with YUM, not {shown(text)}.")
    if len(text) > MAX_PASTE:
        raise ValueError(words.PASTE_TOO_LONG())
    found = find_codes(text)
    if not found:
        raise ValueError(words.NO_CODE())
    sheets = [code.sheet for code in found if code.sheet]
    merged = merge(sheets)
    for code in found:
        if not code.sheet and not merged.covers(code.sender):
            raise ValueError(words.BAD_CODE(problem=code.problem))
    if len(merged.students) > 1:
        raise ValueError(words.SEVERAL_STUDENTS())
    (seat,) = merged.students
    return [replace(sheet, seat=seat) for sheet in sheets]


def _class_link(text: str) -> str:
    """Without what follows it, so that a teacher's key is never kept."""
    if not (found := _CLASS_LINK.search(text[:500])):
        raise ValueError(words.NOT_A_LINK())
    return f"{(found[1] or 'http://').lower()}{found[2]}/"


class HandInPanel(Lab[State]):
    """Pick a seat, and get one code that carries your rolls, game lengths and answers.

    lesson: the built-in lesson that this notebook is. The code carries every lesson's work.
    rules: the class's house rules. Rolls and games under any others are left out.
    """

    bundle, messages = "hand-in", Request

    def __init__(self, *, lesson: int | None = None, rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        self._lesson = as_lesson(lesson)
        super().__init__()
        if self._lesson:
            self.work.name_lesson(self._lesson)
        self._start()

    @property
    def code(self) -> str | None:
        """The hand-in code as it now stands, or None until a seat is picked."""
        sheet = self._sheet()
        return to_code(sheet) if sheet.seat.number else None

    def sit(self, class_code: str, seat: int) -> None:
        """Take a seat, or change it, as in `sit("7B", 4)`. The work so far comes along."""
        self.work.sit(class_code, seat)

    def restore(self, code: str) -> None:
        """Merge the work in an earlier code with the work here. No roll counts twice."""
        self.work.restore(*_own_sheets(code))

    def _sheet(self) -> Sheet:
        return self.work.of_all_lessons(self._rules)

    def describe(self) -> State:
        sheet, trouble, code = self._sheet(), self.work.trouble, None
        rolls = sum(sheet.rolls.values(), Counter[Cell]())
        try:
            code = to_code(sheet) if sheet.seat.number else None
        except ValueError as error:
            trouble = f"{trouble} {error}".strip()
        return {
            "classCode": sheet.seat.class_code,
            "seat": sheet.seat.number or None,
            "code": code,
            "rolls": rolls.total(),
            "milks": sum(count for (_, amount), count in rolls.items() if amount == "milk"),
            "games": sum(map(len, sheet.games.values())),
            "answers": sum(bool(answer.last) for answer in sheet.answers.values()),
            "otherRolls": self.work.all_rolls() - rolls.total(),
            "trouble": trouble,
            "live": self.work.recall(_LIVE),
            "mayGoBack": self.work.may_go_back,
            "mostSeats": MAX_SEAT,
            "longestClassCode": MAX_CLASS_CODE,
        }

    def handle(self, message: Request) -> str | None:
        match message:
            case Sit(class_code, seat):
                sit = self.work.sit if self.work.seat else self.work.take_turn
                sit(class_code, seat_number(seat))
            case Restore(text):
                return self._restore_and_tell(text)
            case SendTo(text):
                self._send_to(text and _class_link(text))
            case Fresh():
                self.work.start_fresh()
            case GoBack():
                self.work.go_back()
        return None

    def _send_to(self, link: str | None) -> None:
        """The page does the sending. The secret tells the class that this seat is still ours."""
        kept = self.work.recall(_LIVE)
        secret = kept.get("secret") if isinstance(kept, dict) else None
        self.work.remember(_LIVE, {"link": link, "secret": secret or os.urandom(16).hex()})
        self.work.announce()  # to the notebook's other hand-in boxes

    def _restore_and_tell(self, text: str) -> str:
        before, rolls = self._sheet(), self.work.all_rolls()
        self.restore(text)
        if (added := self.work.all_rolls() - rolls) > 0:
            return words.BACK_WITH_ROLLS(added)
        return words.HERE_ALREADY() if self._sheet() == before else words.BACK()

    def summary(self) -> str:
        return "Hand in: pick a seat, then copy the code that carries your work."

    def picture(self) -> bytes:
        from .._drawing.class_pictures import card_png

        text = "Pick a seat, then copy one code that carries your rolls, games and answers."
        return card_png("Hand in", text, ["card-milk"])


class HandIn(Widget, panel=HandInPanel, names=["code", "sit", "restore"]):
    pass
