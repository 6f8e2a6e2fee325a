"""One seat in one open lesson: its place, and its panels."""

from itertools import count
from typing import TYPE_CHECKING, Any

from ..._lessons.questions import QuestionSpec
from ..._panel import Panel
from ...labs._lab import Lab
from ...labs._question import QuestionPanel
from .lesson import Section
from .records import Seat
from .run import LessonRun, Output, making_for

if TYPE_CHECKING:
    from .open_lesson import OpenLesson

_PLACE, _HAND = "live class", "hand up"


class Student:
    def __init__(self, lesson: "OpenLesson", seat: Seat) -> None:
        self._lesson, self.seat, self.plan = lesson, seat, lesson.plan
        self.presence = lesson.school.roster.presence(seat)
        self.work = lesson.taught.of(seat).work
        self.run = LessonRun(self.plan.script, self.work, lesson.school.lock, self._made)
        self.extra: int | None = None  # the optional section that is open
        self._owed: list[QuestionPanel] | None = None
        self._spot: dict[int, QuestionPanel] = {}
        self._beneath: dict[Panel[Any], str] = {}
        self._numbers = count()
        self.step = self.reached = 0
        if isinstance(kept := self.work.recall(_PLACE), list):
            last = max(len(self.plan.steps) - 1, 0)  # the notebook may have been edited since
            self.step, self.reached = (min(int(number), last) for number in kept)

    def _made(self, panel: Panel[Any]) -> None:
        self._lesson.prepare(self, panel)
        panel.subscribe(self._refresh)

    def _refresh(self) -> None:
        self._lesson.school.screens.refresh([self.seat])

    def close(self) -> None:
        for panel in [*self.run.panels, *self._spot.values()]:
            panel.close()

    def go(self, step: int) -> None:
        self.step, self.reached, self.extra, self._owed = step, max(step, self.reached), None, None
        self.work.remember(_PLACE, [self.step, self.reached])

    @property
    def hand_up(self) -> bool:
        return self.work.recall(_HAND) is True

    @hand_up.setter
    def hand_up(self, up: bool) -> None:
        self.work.remember(_HAND, up)

    @property
    def section(self) -> Section:
        step = self.plan.steps[self.step]
        return step if self.extra is None else step.extras[self.extra]

    def outputs(self) -> list[Output]:
        """What is on the page. A prediction that was passed by comes before what waits for it."""
        found: list[Output] = [*self._passed_by()]
        for output in self.run.outputs(self.section):
            found += [output, *getattr(output, "beneath", ())]
        return found

    def name_of(self, panel: Panel[Any]) -> str:
        if panel not in self.run.panels and panel not in self._beneath:
            on_show = self.outputs()
            self._beneath = {each: n for each, n in self._beneath.items() if each in on_show}
            self._beneath[panel] = f"{panel.bundle}-beneath-{next(self._numbers)}"
            panel.subscribe(self._refresh)
        return self.run.panels.get(panel) or self._beneath[panel]

    def _passed_by(self) -> list[QuestionPanel]:
        if self._owed is None:
            outputs = self.run.outputs(self.section)
            needed = {each.after.key for each in outputs if isinstance(each, Lab) and each.after}
            self._owed = [
                panel
                for panel in _unmade(list(self.run.panels))
                if panel.question.key in needed and panel not in outputs
            ]
        return self._owed

    @property
    def must_predict(self) -> bool:
        """Later steps tell the answer, so nobody walks on past a prediction."""
        return bool(_unmade([*self._passed_by(), *self.run.outputs(self.plan.steps[self.step])]))

    def question(self, asked: QuestionSpec) -> QuestionPanel | None:
        """This student's own panel for a question that is put on every screen."""
        lesson = self._lesson
        if asked in lesson.spot and asked.number not in self._spot:
            options = lesson.record.asked[lesson.spot.index(asked)]
            with making_for(self.work, lesson.school.lock):
                self._spot[asked.number] = QuestionPanel(**options, rules=self.plan.rules)
        if section := self.plan.sections.get(asked.number):
            panels = (each for each in self.run.outputs(section) if isinstance(each, QuestionPanel))
            return next((each for each in panels if each.question.number == asked.number), None)
        return self._spot.get(asked.number)


def _unmade(outputs: list[Output]) -> list[QuestionPanel]:
    return [each for each in outputs if isinstance(each, QuestionPanel) and each.must_be_answered]
