"""The student's desk: pick a seat, copy the hand-in code, restore from one, or start fresh."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message
from .._lessons import questions
from .._support.checks import shown, whole_number
from .._text.numbers import counted
from .._work.codes.finding import find_codes
from .._work.codes.hand_in import to_code
from .._work.merging import merge
from .._work.summary import MAX_CLASS_CODE, MAX_SEAT, Cell, Sheet
from ..labs._work_widget import WorkWidget

MAX_PASTE = 1_000_000
_LIVE = "class link"
_CLASS_LINK = re.compile(r"(https?://)?([^\s/?#@]+(?:/[^\s?#]*)?/[0-9a-z]{16})(?![^/?#\s.,])", re.I)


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
        raise ValueError("That is far too long for a code. Paste only your own.")
    found = find_codes(text)
    if not found:
        raise ValueError("There is no hand-in code in that. A code starts with YUM.")
    sheets = [code.sheet for code in found if code.sheet]
    merged = merge(sheets)
    for code in found:
        if not code.sheet and not merged.covers(code.sender):
            raise ValueError(f"That code {code.problem}. Copy all of it, and try again.")
    if len(merged.students) > 1:
        raise ValueError("That holds the codes of several students. Paste only your own.")
    (seat,) = merged.students
    return [replace(sheet, seat=seat) for sheet in sheets]


def _class_link(text: str) -> str:
    """Without what follows it, so that a teacher's key is never kept."""
    if not (found := _CLASS_LINK.search(text[:500])):
        raise ValueError("That is not a class's link. Copy all of it from your teacher.")
    return f"{(found[1] or 'http://').lower()}{found[2]}/"


class HandIn(WorkWidget):
    """Pick a seat, and get one code that carries your rolls, game lengths and answers.

    lesson: carry only this lesson's answers, which keeps the code short.
    rules: the class's house rules. Rolls and games under any others are left out.
    """

    _bundle = "hand-in"

    def __init__(self, *, lesson: int | None = None, rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        self._lesson = as_lesson(lesson)
        super().__init__()
        if self._lesson:
            self._work.name_lesson(self._lesson)

    @property
    def code(self) -> str | None:
        """The hand-in code as it now stands, or None until a seat is picked."""
        sheet = self._sheet()
        return to_code(sheet) if sheet.seat.number else None

    def sit(self, class_code: str, seat: int) -> None:
        """Take a seat, or change it, as in `sit("7B", 4)`. The work so far comes along."""
        self._work.sit(class_code, seat)

    def restore(self, code: str) -> None:
        """Merge the work in an earlier code with the work here. No roll counts twice."""
        self._work.restore(*_own_sheets(code))

    def _sheet(self) -> Sheet:
        return self._work.of_all_lessons(self._rules)

    def _describe(self) -> Message:
        sheet, trouble, code = self._sheet(), self._work.trouble, None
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
            "otherRolls": self._work.all_rolls() - rolls.total(),
            "trouble": trouble,
            "live": self._work.recall(_LIVE),
            "limits": {"seat": MAX_SEAT, "classCode": MAX_CLASS_CODE},
        }

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        match message:
            case {"type": "sit", "classCode": class_code, "seat": str(seat)}:
                number = seat.strip()[:20]
                self.sit(class_code, int(number) if number.isdecimal() else number)  # type: ignore[arg-type]
            case {"type": "restore", "text": str(text)}:
                return self._restore_and_tell(text)
            case {"type": "live", "text": str() | None as text}:
                self._send_to(text and _class_link(text))
            case {"type": "fresh"}:
                self._work.start_fresh()
            case {"type": "refresh"}:
                pass  # another notebook may have added to the work
            case _:
                raise ValueError("The hand-in does not know that message.")
        return None

    def _send_to(self, link: str | None) -> None:
        """The page does the sending. The secret tells the class that this seat is still ours."""
        kept = self._work.recall(_LIVE)
        secret = kept.get("secret") if isinstance(kept, dict) else None
        self._work.remember(_LIVE, {"link": link, "secret": secret or os.urandom(16).hex()})
        self._work._announce()  # to the notebook's other hand-in boxes

    def _restore_and_tell(self, text: str) -> str:
        before, rolls = self._work.sheet(self._rules), self._work.all_rolls()
        self.restore(text)
        if (added := self._work.all_rolls() - rolls) > 0:
            return f"✓ Your work is back, with {counted(added, 'roll')} from that code."
        if self._work.sheet(self._rules) == before:
            return "✓ Everything in that code was here already."
        return "✓ Your work is back."

    def _summary(self) -> str:
        return "Hand in: pick a seat, then copy the code that carries your work."

    def _picture(self) -> bytes:
        from .._drawing.class_pictures import card_png

        text = "Pick a seat, then copy one code that carries your rolls, games and answers."
        return card_png("Hand in", text, ["card-milk"])
