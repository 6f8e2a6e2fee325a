"""What a lesson asks and shows, found by trying it out before any student comes."""

import math
import time
from dataclasses import dataclass, field

from ..._engine.rules import DEFAULT_RULES, Rules
from ..._lessons import questions
from ..._lessons.notebook_questions import notebooks_in
from ..._lessons.questions import QuestionSpec
from ..._lessons.worked_out import settled
from ..._table.match import Match
from ..._table.widget import Table
from ..._work import Work
from ...labs._comparison import Comparison
from ...labs._question import Question
from .desk import Desk
from .lesson import Lesson, Section

SLOWEST_CELL = 0.25  # seconds of processor time. Everyone else waits while a student's cell runs.
_MOST_RUNS = 3


@dataclass
class Plan:
    lesson: Lesson
    rules: Rules = DEFAULT_RULES
    asked: list[tuple[int | None, QuestionSpec]] = field(default_factory=list)  # with its step
    compared: list[QuestionSpec] = field(default_factory=list)
    playing: int | None = None  # the first step that has a table
    match: Match | None = None  # that table's, as a pattern for shared ones


def try_out(lesson: Lesson) -> Plan:
    """Refuses a notebook that cannot be served, naming the cell. It drops the empty steps."""
    if not lesson.steps:
        own = {q.key: q for notebook in notebooks_in(lesson.path) for q in notebook.asked}
        built_in = {q.key: q for q in questions.of_lesson(lesson.number or 0)}
        # Some answers take seconds to work out, which is better done before the class than in it.
        known = (settled(question, DEFAULT_RULES) for question in (built_in | own).values())
        return Plan(lesson, asked=[(None, q) for q in known if not isinstance(q, str)])
    desk = _quick_run(lesson)
    for step in lesson.steps:
        step.extras = list(filter(desk.outputs, step.extras))
    lesson.steps = [step for step in lesson.steps if desk.outputs(step) or step.extras]
    if not lesson.steps:
        raise ValueError(f"{lesson.path.name} has nothing to show to a student.")
    plan = Plan(lesson)
    for number, step in enumerate(lesson.steps):
        for section in (step, *step.extras):
            _note(plan, number, section, desk)
    return plan


def _quick_run(lesson: Lesson) -> Desk:
    """A cell is judged by its best time: any one run may pay for imports or for a collection."""
    best = dict.fromkeys(lesson.cells, math.inf)
    for run in range(_MOST_RUNS):
        desk = Desk(lesson, Work(), lambda _: None)
        for cell in lesson.cells:
            with lesson.blaming(cell.place):
                started = time.thread_time()
                desk.run(cell)
                best[cell] = min(best[cell], time.thread_time() - started)
                if run == _MOST_RUNS - 1 and best[cell] > SLOWEST_CELL:
                    raise ValueError(
                        f"It takes {best[cell]:.1f} s, and it would run for each student in turn. "
                        f"The most is {SLOWEST_CELL} s."
                    )
        # Always twice, since a cell may fail only for a second student.
        if run and max(best.values(), default=0) <= SLOWEST_CELL:
            break
    return desk


def _note(plan: Plan, number: int, section: Section, desk: Desk) -> None:
    for output in desk.outputs(section):
        if isinstance(output, Question):
            plan.rules = plan.rules if plan.asked or plan.match else output._rules
            plan.asked.append((number, output._question))
        elif isinstance(output, Comparison):
            plan.compared.append(output._question)
        elif isinstance(output, Table) and not plan.match and section is plan.lesson.steps[number]:
            plan.playing, plan.match, plan.rules = number, output._match, output.game.rules
