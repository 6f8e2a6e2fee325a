"""What a lesson asks and shows, found by trying it out before any student comes."""

import threading
from dataclasses import dataclass, field
from typing import Any

from ..._engine.rules import DEFAULT_RULES, Rules
from ..._lessons.lesson import Lesson
from ..._lessons.questions import QuestionSpec
from ..._lessons.worked_out import settled
from ..._panel import Panel
from ..._table.table import TablePanel
from ..._work import Work
from ...labs._comparison import ComparisonPanel
from ...labs._question import QuestionPanel
from .lesson import Script, Section, script_of
from .run import LessonRun


@dataclass
class Plan:
    script: Script
    rules: Rules = DEFAULT_RULES
    asked: list[tuple[int | None, QuestionSpec]] = field(default_factory=list)  # with its step
    sections: dict[int, Section] = field(default_factory=dict)  # by the number of its question
    compared: list[QuestionSpec] = field(default_factory=list)
    panels: list[Panel[Any]] = field(default_factory=list)
    step_of: dict[str, int] = field(default_factory=dict)  # by a panel's name
    comparing: list[int] = field(default_factory=list)  # the steps that show an exact answer
    playing: int | None = None  # the first step that has a table
    table: TablePanel | None = None  # that one, as a pattern for shared ones

    @property
    def lesson(self) -> Lesson:
        return self.script.lesson

    @property
    def steps(self) -> list[Section]:
        """With none, the students work in their own notebooks."""
        return self.script.steps

    def telling(self, step: int) -> int:
        """The step at which the lesson tells the answer to what this one explores."""
        return next((later for later in self.comparing if later >= step), step)


def try_out(lesson: Lesson) -> Plan:
    """Refuses a notebook that cannot be served, naming the cell. It drops the empty steps."""
    if not lesson.by_link:
        # Some answers take seconds to work out, which is better done before the class than in it.
        known = (settled(question, DEFAULT_RULES) for question in lesson.questions)
        return Plan(Script(lesson), asked=[(None, q) for q in known if not isinstance(q, str)])
    script = script_of(lesson)
    for _ in range(2):  # a cell may fail only for a second student
        run = LessonRun(script, Work(), threading.RLock())
        for cell in script.cells:
            with script.blaming(cell.place):
                run.run(cell)
    for step in script.steps:
        step.extras = list(filter(run.outputs, step.extras))
    script.steps = [step for step in script.steps if run.outputs(step) or step.extras]
    if not script.steps:
        raise ValueError(f"{lesson.path.name} has nothing to show to a student.")
    plan = Plan(script, panels=list(run.panels))
    for number, step in enumerate(script.steps):
        for section in (step, *step.extras):
            _note(plan, number, section, run)
    if not plan.comparing:
        plan.comparing.append(len(script.steps) - 1)
    return plan


def _note(plan: Plan, number: int, section: Section, run: LessonRun) -> None:
    for panel in run.outputs(section):
        if isinstance(panel, Panel):
            plan.step_of.setdefault(run.panels[panel], number)
        if isinstance(panel, QuestionPanel):
            plan.rules = plan.rules if plan.asked or plan.table else panel.rules
            plan.asked.append((number, panel.question))
            plan.sections[panel.question.number] = section
        elif isinstance(panel, ComparisonPanel):
            plan.compared.append(panel.question)
            plan.comparing.append(number)
        elif isinstance(panel, TablePanel) and not plan.table and section is plan.steps[number]:
            plan.playing, plan.table, plan.rules = number, panel, panel.game.rules
