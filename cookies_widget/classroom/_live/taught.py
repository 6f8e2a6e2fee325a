"""One lesson in a class's record: each seat's work, the questions as they were asked, the board."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..._engine.rules import DEFAULT_RULES, Rules
from ..._lessons.lesson import Lesson, built_in, find_lesson
from ..._lessons.own import question_from
from ..._lessons.questions import QuestionSpec, by_number
from ..._panel import Json, making_for_a_room
from ..._support import shipped
from ..._work import Work, summary, using
from ..._work.summary import Sheet
from .._board.panel import BoardPanel
from .._board.totals import Totals
from . import folders
from .records import LessonRecord, Question, Seat
from .teacher_messages import Kind, Try

if TYPE_CHECKING:
    from .school_class import SchoolClass

_UNRECORDED = "A question that the notebook no longer has"
_UNMARKABLE = (ValueError, ArithmeticError)  # a code may hold any text


class SeatWork:
    """`changes` counts them, so that what is made from the work is made again only when due."""

    def __init__(self, taught: "Taught", seat: Seat) -> None:
        self._taught, self.seat, self.changes = taught, seat, 0
        path = taught.folder / f"{seat.name}.jsonl"
        self.work: Work = Work(path, lesson=taught.record.id)
        self.work.subscribe(self.changed)

    @cached_property
    def sheet(self) -> Sheet:
        """The class knows who sits where, so a move touches no file of work."""
        return replace(self.work.sheet(self._taught.rules), seat=self.where, moves=self.seat.moves)

    @property
    def where(self) -> summary.Seat:
        return summary.Seat(self._taught.class_code, self.seat.number)

    def sign(self) -> None:
        """The file names its seat too, in case class.json is ever lost."""
        if self.work.seat != self.where:
            self.work.sit(*self.where)

    @property
    def is_empty(self) -> bool:
        return _is_empty(self.sheet)

    def changed(self) -> None:
        with self._taught.lock:  # a work tells of its trouble on any thread
            before = vars(self).pop("sheet", None)
            self.changes += 1
            self._taught.take(self, is_news=before != self.sheet and not self.is_empty)

    def restore(self, sheet: Sheet) -> None:
        self.sign()
        self.work.restore(replace(sheet, seat=self.where))


def _is_empty(sheet: Sheet) -> bool:
    parts = sheet.parts.values()
    return not (sheet.answers or any(part.total or part.games or part.counts for part in parts))


def notebook_of(lesson: Lesson) -> str:
    """What `find_lesson` finds it by, in a folder that has been moved to another computer too."""
    if (
        lesson.path.is_relative_to(shipped.source_folder().resolve())
        and not Path(lesson.path.name).exists()
    ):
        return lesson.path.name
    with suppress(ValueError):  # it is on another drive
        return Path(os.path.relpath(lesson.path)).as_posix()
    return str(lesson.path)


def title_in_a_list(lesson: Lesson) -> str:
    is_ours = any(lesson.id == each.id for each in built_in().values())
    return lesson.title if is_ours else f"{lesson.title} ({lesson.id})"


class Taught:
    """Nothing but its record is read until it is needed, so that a long course starts quickly."""

    def __init__(self, school: "SchoolClass", lesson_id: str) -> None:
        self._school, self._class, self.redraw = school, school.record, school.redraw
        self.lock = school.lock
        self.folder = folder = school.folder / school.record.lessons[lesson_id]
        with suppress(OSError):  # the file says why it cannot be saved
            folder.mkdir(exist_ok=True)
        self.file = folders.lesson_file(folder, self.redraw)
        self.record = self.file.read(LessonRecord.from_json) or LessonRecord(lesson_id, lesson_id)
        self.works: dict[Seat, SeatWork] = {}
        self.changes = 0  # to anything but one seat's own work
        self._board: BoardPanel | None = None
        self._taken: set[str] = set()  # the seats that the board knows
        self._pasted: list[Sheet] = []
        self._totals: Totals | None = None

    @property
    def class_code(self) -> str:
        return "" if self._school.alone else self._class.code

    @cached_property
    def rules(self) -> Rules:
        return Rules(**self.record.rules) if self.record.rules else DEFAULT_RULES

    def describes(self, lesson: Lesson, rules: Json) -> None:
        """Note what the lesson is today."""
        record, rules = self.record, json.loads(json.dumps(rules))
        said = {"title": lesson.title, "number": lesson.number, "by_link": lesson.by_link}
        vars(record).update(said, notebook=notebook_of(lesson))
        if record.rules != rules:
            record.rules = rules
            self.replace(record)

    def part_of(self, sheet: Sheet, *, handed_in: bool = False) -> Sheet | None:
        """This lesson's work in a code, if it has any."""
        own = sheet.of_lesson(self.record.id, self.record.number, handed_in=handed_in)
        kept = [n for n in own.answers if str(n) in self.record.questions or not by_number(n)]
        answers = {number: own.answers[number] for number in kept}
        own = replace(own, answers=answers, times={n: own.times[n] for n in kept if n in own.times})
        return None if _is_empty(own) else own

    def follow_seats(self) -> None:
        for each in self.everyones() if self._board else list(self.works.values()):
            if (self._board and each.seat.name not in self._taken) or each.sheet.seat != each.where:
                each.changed()

    def of(self, seat: Seat) -> SeatWork:
        if seat not in self.works:
            self.works[seat] = SeatWork(self, seat)
        return self.works[seat]

    def everyones(self) -> Iterator[SeatWork]:
        return map(self.of, list(self._class.seats.values()))

    def save(self) -> None:
        if self._board:
            self.record.board = self._board.showing()
        self.file.write(vars(self.record))

    def replace(self, record: LessonRecord) -> None:
        self.record, self._board, self._totals = record, None, None
        self.changes += 1
        for name in ("rules", "specs"):
            vars(self).pop(name, None)
        for each in self.works.values():
            each.changed()

    # The board

    @property
    def board(self) -> BoardPanel:
        if self._board is None:
            record, notebook = self.record, Path(self.record.notebook)
            with using(Work()), making_for_a_room(self.lock):
                board = BoardPanel(
                    lesson=record.number,
                    rules=self.rules,
                    questions=notebook if notebook.is_file() else None,
                    folder=self.folder / "board",
                )
            board.name_lesson(record.id)
            board.know(self.specs.values())
            for each in self.everyones():
                board.take(each.seat.name, each.sheet)
            self._taken = set(self._class.seats)
            board.show_again(record.board)
            board.compare_with(
                lessons=lambda: self._school.other_lessons(self),
                classes=lambda: self._school.neighbors.totals(record.id),
            )
            board.subscribe(self._board_changed)
            self._board, self._pasted = board, board.pasted
        return self._board

    def _board_changed(self) -> None:
        before, self._pasted = self._pasted, self.board.pasted
        self.changes += 1
        self.save()
        self._school.share_codes(self, [sheet for sheet in self._pasted if sheet not in before])
        self.redraw()

    def take(self, changed: SeatWork, *, is_news: bool) -> None:
        if self._class.seats.get(changed.seat.name) is changed.seat and self._board:
            self._board.take(changed.seat.name, changed.sheet)
            self._taken.add(changed.seat.name)
        self.mark_answers(changed)
        self._school.changes += is_news
        self._school.screens.refresh([changed.seat])
        self.redraw()

    def drop(self, seat: Seat) -> None:
        self.works.pop(seat, None)
        self.board.take(seat.name, None)

    def whole_sheet(self, seat: Seat) -> Sheet:
        """With the codes that she has pasted for that student."""
        board = self.board
        return (board.pasted and board.sheet_of(seat.name)) or self.of(seat).sheet

    def totals(self) -> Totals:
        if self._board is None and self.record.totals and not self._was_changed():
            self._totals = self._totals or Totals.from_json(self.record.totals)
            return self._totals
        return self.board.totals()

    def _was_changed(self) -> bool:
        return any(each.changes for each in self.works.values())

    def note_totals(self) -> None:
        """Other classes read them from the file."""
        in_use = self._board or self._was_changed()
        if in_use and (totals := self.board.totals()) is not self._totals:
            self._totals, self.record.totals = totals, totals.as_json()
            self.save()

    # The questions

    @cached_property
    def specs(self) -> dict[int, QuestionSpec]:
        """Those that can still mark an answer, by number."""
        asked = [by_number(int(number)) for number in self.record.questions]
        with suppress(OSError, ValueError):  # the notebook is on another computer
            if None in asked and self.record.notebook:
                asked += find_lesson(self.record.notebook).questions
        return {each.number: each for each in [*asked, *self.spot_questions()] if each}

    def spot_questions(self) -> list[QuestionSpec]:
        return [question_from(**options) for options in self.record.asked]

    def set_questions(self, asked: Iterable[QuestionSpec]) -> None:
        """The notebook's as they are today. An earlier one stays if anybody answered it."""
        before, now = self.record.questions, dict[str, Question]()
        done = [each for each in self.everyones() if not each.is_empty]
        spot, self.specs = self.spot_questions(), dict[int, QuestionSpec]()
        for question in [*asked, *spot]:
            number, where = str(question.number), "spot" if question in spot else "lesson"
            not_for = [each.seat.name for each in done if before and where == "lesson"]
            now[number] = Question(
                prompt=question.prompt,
                kind=_kind(question, where),
                where=where,
                marked={},  # she may have corrected the right answer
                not_for=before[number]["not_for"] if number in before else not_for,
            )
            self.specs[question.number] = question
        for number in sorted({str(n) for each in done for n in each.sheet.answers} - now.keys()):
            if number in before:
                now[number] = before[number] | {"where": "earlier"}
            elif not by_number(int(number)):  # reworded before classes recorded their questions
                now[number] = Question(
                    prompt=_UNRECORDED, kind="writing", where="earlier", marked={}, not_for=[]
                )
        self.record.questions = now
        self.changes += 1
        for each in done:
            self.mark_answers(each)
        self.board.know(self.specs.values())

    def marked(self, number: int, text: str) -> Try:
        question = self.record.questions[str(number)]
        if question["kind"] == "writing":
            return Try(text=text, right=None)
        if text not in question["marked"]:
            if (spec := self.specs.get(number)) is None:
                return Try(text=text, right=None)
            question["marked"][text] = self._mark(spec, text, question["kind"] == "scored")
        words, right = question["marked"][text]
        return Try(text=words, right=right)

    def _mark(self, question: QuestionSpec, text: str, scored: bool) -> tuple[str, bool | None]:
        try:
            given = question.parse(text, self.rules)
            right = question.mark(given, self.rules).right if scored else None
        except _UNMARKABLE:
            return text, False if scored else None
        return question.show(given) if question.kind == "choice" else text, right

    def mark_answers(self, work: SeatWork) -> None:
        """The marks are recorded while the question is at hand: it may be reworded tomorrow."""
        for number, answer in work.sheet.answers.items():
            for text in answer if str(number) in self.record.questions else ():
                self.marked(number, text)


def _kind(question: QuestionSpec, where: str) -> Kind:
    """A question on the spot locks as a prediction does, but its right answer counts."""
    if question.kind == "text":
        return "writing"
    scored = question.has_answer and (where == "spot" or not question.is_prediction)
    return "scored" if scored else "prediction"
