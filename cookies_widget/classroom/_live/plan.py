"""What a lesson asks and shows, found by trying it out before any student comes."""

from dataclasses import dataclass, field

from ..._engine.rules import DEFAULT_RULES, Rules
from ..._lessons.lesson import Lesson
from ..._lessons.questions import QuestionSpec
from ..._lessons.worked_out import settled
from ..._table.match import Match
from ..._table.widget import Table
from ..._work import Work
from ...labs._comparison import ComparisonPanel
from ...labs._question import QuestionPanel
from .desk import Desk
from .lesson import Script, Section, script_of


@dataclass
class Plan:
    script: Script
    rules: Rules = DEFAULT_RULES
    asked: list[tuple[int | None, QuestionSpec]] = field(default_factory=list)  # with its step
    compared: list[QuestionSpec] = field(default_factory=list)
    playing: int | None = None  # the first step that has a table
    match: Match | None = None  # that table's, as a pattern for shared ones

    @property
    def lesson(self) -> Lesson:
        return self.script.lesson

    @property
    def steps(self) -> list[Section]:
        """With none, the students work in their own notebooks."""
        return self.script.steps


def try_out(lesson: Lesson) -> Plan:
    """Refuses a notebook that cannot be served, naming the cell. It drops the empty steps."""
    if not lesson.by_link:
        # Some answers take seconds to work out, which is better done before the class than in it.
        known = (settled(question, DEFAULT_RULES) for question in lesson.questions)
        return Plan(Script(lesson), asked=[(None, q) for q in known if not isinstance(q, str)])
    script = script_of(lesson)
    desk = _quick_run(script)
    for step in script.steps:
        step.extras = list(filter(desk.outputs, step.extras))
    script.steps = [step for step in script.steps if desk.outputs(step) or step.extras]
    if not script.steps:
        raise ValueError(f"{lesson.path.name} has nothing to show to a student.")
    plan = Plan(script)
    for number, step in enumerate(script.steps):
        for section in (step, *step.extras):
            _note(plan, number, section, desk)
    return plan


def _quick_run(script: Script) -> Desk:
    """Twice, since a cell may fail only for a second student."""
    for _ in range(2):
        desk = Desk(script, Work(), lambda _: None)
        for cell in script.cells:
            with script.blaming(cell.place):
                desk.run(cell)
    return desk


def _note(plan: Plan, number: int, section: Section, desk: Desk) -> None:
    for output in desk.outputs(section):
        panel = getattr(output, "panel", None)
        if isinstance(panel, QuestionPanel):
            plan.rules = plan.rules if plan.asked or plan.match else panel.rules
            plan.asked.append((number, panel.question))
        elif isinstance(panel, ComparisonPanel):
            plan.compared.append(panel.question)
        elif isinstance(output, Table) and not plan.match and section is plan.steps[number]:
            plan.playing, plan.match, plan.rules = number, output._match, output.game.rules
