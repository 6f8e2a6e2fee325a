"""A lesson that students are working on: their places in it, its pace, and its questions."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from ..._lessons.own import question_from
from ..._lessons.questions import QuestionSpec
from ..._panel import Json, Panel
from ..._table.table import TablePanel
from ..._work import Work
from ...labs._lab import Lab
from ...labs._replies import Attempts
from .._class_totals import ClassTotals
from .plan import Plan
from .progress import Results, results_of
from .records import Seat
from .run import making_for
from .student import Student
from .table_groups import Tables
from .taught import Taught

if TYPE_CHECKING:
    from .school_class import SchoolClass

MAX_ASKED = 50


class OpenLesson:
    """Only the class's current lesson has a pace. An earlier one is open for catching up."""

    def __init__(self, school: "SchoolClass", taught: Taught, plan: Plan) -> None:
        self.school, self.taught, self.plan = school, taught, plan
        self.is_current = school.record.current == plan.lesson.id
        self.tag = list(school.lessons).index(plan.lesson.id)  # keeps panels' names apart
        is_new = not taught.record.questions and not taught.record.board
        taught.describes(plan.lesson, asdict(plan.rules))
        self.record, self.spot = taught.record, taught.spot_questions()
        taught.set_questions(question for _, question in plan.asked)
        if self.record.hold is not None:  # the notebook may have been edited since
            self.record.hold = min(self.record.hold, len(plan.steps) - 1) if plan.steps else None
        with making_for(Work(), school.lock):
            kept = self.record.revealed
            self.totals = ClassTotals(plan.compared, plan.rules, kept, labs=plan.panels)
        if is_new and (event := self.totals.first_event):
            taught.board.show_event(*event)
        self._students: dict[Seat, Student] = {}
        self._results: dict[Seat, tuple[object, Results]] = {}
        self._followed: object = None
        self.tables = Tables(self)
        self.follow_board()
        self.save()

    def save(self) -> None:
        self.record.revealed = self.totals.kept
        self.taught.save()

    def close(self) -> None:
        self.tables.close()
        for student in self._students.values():
            student.close()

    # The students

    def student(self, seat: Seat) -> Student:
        if seat not in self._students:
            self._students[seat] = Student(self, seat)
        return self._students[seat]

    def everyone(self) -> list[Student]:
        return [self.student(seat) for seat in self.school.roster.in_order()]

    def remove(self, seat: Seat) -> None:
        if student := self._students.pop(seat, None):
            self.tables.remove(student)
            student.close()

    def saw(self, seat: Seat) -> None:
        """The student has done something here. A page that was merely left open does not count."""
        record = self.record
        self.taught.of(seat).sign()
        new = [each for each in record.questions.values() if seat.name in each["not_for"]]
        for question in new:
            question["not_for"].remove(seat.name)
        if came := self.is_current and seat.name not in record.came:
            record.came.append(seat.name)
        if came or new:
            self.taught.of(seat).changes += 1
            self.taught.save()

    def stored(self, click: str, seat: Seat) -> bool:
        student = self.student(seat)
        panels = [*student.run.panels, *filter(None, [self.tables.panel_of(student)])]
        return student.work.stored(click) or any(panel.stored(click) for panel in panels)

    def prepare(self, student: Student, panel: Panel[Any]) -> None:
        """A student's run has made this panel."""
        if isinstance(panel, TablePanel):
            name = f"{student.seat.name}.{student.run.panels[panel]}.table"
            panel.keep_in(self.taught.folder / name)
        if not self.school.alone:
            self.totals.tell(panel)
        self._pace(student, panel)

    @property
    def questions(self) -> list[QuestionSpec]:
        return list({q.key: q for q in [*(q for _, q in self.plan.asked), *self.spot]}.values())

    def question(self, number: int) -> QuestionSpec:
        if found := next((each for each in self.questions if each.number == number), None):
            return found
        raise ValueError("This lesson has no such question.")

    def results(self, seat: Seat) -> Results:
        own = self.taught.of(seat)
        version = own.changes, len(self.spot), self.record.again
        if seat not in self._results or self._results[seat][0] != version:
            self._results[seat] = version, results_of(own.work, self.questions, self.plan.rules)
        return self._results[seat][1]

    # The class's totals

    def keep_going(self) -> None:
        """Call it every second or so."""
        self.tables.follow_students()
        self.follow_board()

    def follow_board(self) -> None:
        """What she has revealed goes to the students' own charts, and grows with the work."""
        moment = self.school.changes, self.taught.changes
        if moment != self._followed and not self.school.alone:
            self._followed = moment
            if self.totals.follow(self.taught.board):
                self.hand_out_totals()

    def hand_out_totals(self) -> None:
        self.save()
        for student in self._students.values():
            for panel in student.run.panels:
                self.totals.tell(panel)

    # The pace

    @property
    def hold(self) -> int | None:
        return self.record.hold if self.is_current else None

    @property
    def stopped(self) -> bool:
        """Whether the lessons are off the students' screens."""
        record = self.school.lessons[self.school.record.current].record
        return record.paused or record.asking is not None

    def hold_at(self, step: int | None) -> None:
        self.record.hold = step
        for student in self.everyone():
            if step is not None and student.step > step:
                student.go(step)

    def gather_at(self, step: int) -> None:
        if self.record.hold is not None:
            self.record.hold = step
        for student in self.everyone():
            student.go(step)

    def follow_pace(self) -> None:
        for student in self._students.values():
            for panel in student.run.panels:
                self._pace(student, panel)
        self.tables.follow_students()

    def holds_back(self, step: int) -> bool:
        """Whether she holds the class before the step that tells the answer to this one."""
        return self.hold is not None and self.hold < self.plan.telling(step)

    def _pace(self, student: Student, panel: Panel[Any]) -> None:
        """No game goes on behind a pause or a question."""
        if isinstance(panel, Lab | TablePanel):
            panel.hold(self.holds_back(self.plan.step_of.get(student.run.panels[panel], 0)))
        if isinstance(panel, TablePanel):
            panel.pause(self.stopped)

    def ask(self, options: Json) -> None:
        options = self._next_round(options)
        question = question_from(**options)
        if question.key in {each.key for each in self.spot}:  # which nobody has answered
            place = [each.key for each in self.spot].index(question.key)
            del self.spot[place], self.record.asked[place]
        if len(self.spot) >= MAX_ASKED:
            raise ValueError(f"A class can be asked {MAX_ASKED} questions on the spot in a lesson.")
        self.spot.append(question)
        self.record.asked.append(options)
        self.taught.set_questions(each for _, each in self.plan.asked)
        self._put_up(question)

    def _next_round(self, options: Json) -> Json:
        """A question is known by its words, so a new vote on it needs words of its own."""
        taken = {key for seat in self.school.roster.in_order() for key in self.results(seat)}
        taken |= {question.key for _, question in self.plan.asked}
        words, number = options["key"], 1
        while question_from(**options).key in taken:
            number += 1
            options = options | {"key": f"{words} (round {number})"}
        return options

    def ask_again(self, question: QuestionSpec) -> None:
        """Each first try stays on record, and the new answer is the latest."""
        self.record.again += 1
        for each in self.taught.everyones():
            Attempts(each.work, question, self.plan.rules).ask_again(self.record.again)
            each.changes += 1
        self._put_up(question)

    def _put_up(self, question: QuestionSpec) -> None:
        record = self.record
        record.asking, record.paused, record.show = question.number, False, "question"
