"""How far the teacher has revealed the board, and what she has chosen to show on it."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any, Self

from ..._engine.dice import Amount, as_action, as_amount
from ..._support.checks import whole_number
from . import page

HIDDEN, STUDENTS, CLASS, SIMULATION, EXACT = range(5)


@dataclass
class Showing:
    view: page.View
    intervals: dict[str, bool]  # by view
    steps: dict[str, int] = field(default_factory=dict)  # by view
    action: str | None = None  # None is any face
    amount: Amount | None = "milk"
    options: list[page.Option] = field(default_factory=lambda: ["lab"])
    set_up: str = ""
    question: int | None = None
    marked: list[int] = field(default_factory=list)  # the questions whose answers are revealed
    picked: dict[str, str] = field(default_factory=dict)  # the writing on show, by question

    def step(self, view: str) -> int:
        return self.steps.get(view, HIDDEN)

    def hide(self) -> None:
        self.steps, self.marked, self.picked = {}, [], {}

    def count(self, action: object, amount: object) -> None:
        """Another event is another question, so its answer is hidden again."""
        face = None if action and amount is None else as_amount(amount)
        self.action, self.amount = as_action(action) if action else None, face
        self.steps["rolls"] = min(self.step("rolls"), STUDENTS)

    def follow(self, message: page.Revealing) -> None:
        match message:
            case page.Open(view):
                self.view = view
            case page.Step(view, step):
                self.steps[view] = whole_number(step, HIDDEN, EXACT, "A step")
            case page.Count(action, amount):
                self.count(action, amount)
            case page.Intervals(view, on):
                self.intervals[view] = on
            case page.Choose(option, on):
                self.options = [each for each in self.options if each != option] + [option] * on
            case page.GamesOf(set_up):
                self.set_up, self.steps["games"] = set_up[:200], min(self.step("games"), STUDENTS)
            case page.Question(number):
                self.question = number
            case page.MarkAnswers(number, marked):
                self.marked = [each for each in self.marked if each != number] + [number] * marked
            case page.Pick(number, str(text)):
                self.picked[str(number)] = text
            case page.Pick(number):
                self.picked.pop(str(number), None)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def updated(self, kept: dict[str, Any]) -> Self:
        known = {each.name for each in fields(self)}
        return type(self)(**asdict(self) | {name: kept[name] for name in known & kept.keys()})
