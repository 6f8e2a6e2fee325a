"""The student's desk: pick a seat, copy the hand-in code, restore from one, or start fresh."""

from collections.abc import Sequence

from ..._class.board.pool import rolls_of
from ..._class.codes.finding import find_codes
from ..._class.codes.hand_in import to_code
from ..._class.spreadsheets import cells
from ..._class.tally import Tally
from ..._class.work import current_work
from ..._class.work.summary import MAX_CLASS_CODE, MAX_SEAT, Sheet
from ..._engine.rules import Rules, as_rules
from ..._lessons import questions
from ..._support.checks import whole_number
from ..base import Message, Widget


def as_lesson(lesson: object) -> int | None:
    lessons = questions.LESSONS
    return None if lesson is None else whole_number(lesson, lessons[0], lessons[-1], "lesson")


def questions_of(lesson: int | None) -> tuple[questions.QuestionSpec, ...]:
    return questions.all_questions() if lesson is None else questions.of_lesson(lesson)


class HandIn(Widget):
    """Pick a seat, and get one code that carries your rolls, game lengths and answers.

    lesson: carry only this lesson's answers, which keeps the code short.
    rules: the class's house rules. Rolls and games under any others are left out.
    """

    _bundle = "hand-in"

    def __init__(self, *, lesson: int | None = None, rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        self._numbers = {q.key: q.number for q in questions_of(as_lesson(lesson))}
        self._work = current_work()
        super().__init__()
        self._work.subscribe(self._publish)

    @property
    def code(self) -> str | None:
        """The hand-in code as it now stands, or None until a seat is picked."""
        sheet = self._sheet()
        return to_code(sheet) if sheet.seat.number else None

    def _sheet(self) -> Sheet:
        return self._work.sheet(self._rules, self._numbers)

    def _describe(self) -> Message:
        sheet, trouble, code = self._sheet(), self._work.trouble, None
        tally = Tally({"": rolls_of(sheet)})
        try:
            code = to_code(sheet) if sheet.seat.number else None
        except ValueError as error:
            trouble = f"{trouble} {error}".strip()
        return {
            "classCode": sheet.seat.class_code,
            "seat": sheet.seat.number or None,
            "code": code,
            "rolls": tally.total,
            "milks": tally.count(amount="milk"),
            "games": sum(map(len, sheet.games.values())),
            "answers": len(sheet.answers),
            "otherRolls": self._work.all_rolls() - tally.total,
            "trouble": trouble,
            "limits": {"seat": MAX_SEAT, "classCode": MAX_CLASS_CODE},
        }

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        match message:
            case {"type": "sit", "classCode": class_code, "seat": str(seat)}:
                number = seat.strip()[:20]
                self._work.sit(class_code, int(number) if number.isdecimal() else number)  # type: ignore[arg-type]
            case {"type": "restore", "text": str(text)}:
                self._restore(text)
            case {"type": "fresh"}:
                self._work.start_fresh()
            case {"type": "refresh"}:
                pass  # another notebook may have added to the work
            case _:
                raise ValueError("The hand-in does not know that message.")
        return None

    def _restore(self, text: str) -> None:
        if len(text) > cells.MAX_BYTES:
            raise ValueError("That is far too long for a code. Paste only your own.")
        found = find_codes(text)
        if not found:
            raise ValueError("There is no hand-in code in that. A code starts with YUM1-.")
        sheets = [code.sheet for code in found if code.sheet]
        if not sheets:
            raise ValueError(f"That code {found[0].problem}. Copy all of it, and try again.")
        if len({sheet.origin for sheet in sheets}) > 1:
            raise ValueError("That holds the codes of several students. Paste only your own.")
        here = self._work.sheet(self._rules)
        if here.seat.number and here.seat != sheets[0].seat and here.origin != sheets[0].origin:
            raise ValueError(
                f"That code is from {sheets[0].seat}, but the work on this computer is from "
                f"{here.seat}. Choose Start fresh first, or change the seat if it was mistyped."
            )
        keys = {question.number: question.key for question in questions.all_questions()}
        for sheet in sorted(sheets, key=lambda sheet: sheet.revision):
            self._work.restore(sheet, keys)

    def _summary(self) -> str:
        return "Hand in: pick a seat, then copy the code that carries your work."

    def _picture(self) -> bytes:
        from ..._drawing.class_pictures import card_png

        text = "Pick a seat, then copy one code that carries your rolls, games and answers."
        return card_png("Hand in", text, ["card-milk"])
