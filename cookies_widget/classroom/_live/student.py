"""One seat of a live class: its work, its place in the lesson, and its widgets."""

from collections.abc import Callable
from pathlib import Path

from ..._hosts.notebook import Widget
from ..._hosts.room.activity import Visitor
from ..._table.widget import Table
from ..._work import Work
from ...labs._question import QuestionPanel
from .desk import Desk, Output, Shown, making_for
from .lesson import Section
from .plan import Plan

_PLACE, _HAND = "live class", "hand up"


class Student:
    """`name` is random, and stays with the work when the seat's number or its device changes."""

    def __init__(
        self,
        name: str,
        folder: Path,
        plan: Plan,
        changed: Callable[["Student"], None],
        made: Callable[["Student", Widget], None],
    ) -> None:
        self.name, self.folder, self.plan, self._changed = name, folder, plan, changed
        self.number, self.token, self.in_notebook = 0, "", False
        self.work = Work(folder / f"{name}.jsonl")
        self.desk = Desk(plan.script, self.work, lambda widget: made(self, widget))
        self.pages: set[Visitor] = set()
        self.acted = self.left = 0.0  # on the room's clock
        self.extra: int | None = None  # the optional section that is open
        self.told: dict[str, object] = {}  # the class's total that each chart has had
        self._owed: list[Shown] = []
        self._spot: dict[str, Shown] = {}
        self.step = self.reached = 0
        if isinstance(kept := self.work.recall(_PLACE), list):
            last = max(len(plan.steps) - 1, 0)  # the notebook may have been edited since
            self.step, self.reached = (min(int(number), last) for number in kept)
        self._looked_back = False
        self.work.subscribe(self.changed)

    def changed(self) -> None:
        self._changed(self)

    def go(self, step: int) -> None:
        self.step, self.reached, self.extra = step, max(step, self.reached), None
        self._looked_back = False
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
        return [*self._passed_by(), *self.desk.outputs(self.section)]

    def _passed_by(self) -> list[Shown]:
        if not self._looked_back:
            self._looked_back = True
            outputs = self.desk.outputs(self.section)
            panels = [o.panel for o in outputs if isinstance(o, Shown)]
            needed = {q.key for panel in panels if (q := getattr(panel, "after", None))}
            self._owed = [
                question
                for question in self._unmade(list(self.desk.widgets.values()))
                if question.panel.question.key in needed  # type: ignore[attr-defined]
                and not any(question is o for o in outputs)
            ]
        return self._owed

    @property
    def must_predict(self) -> bool:
        """Later steps tell the answer, so nobody walks on past a prediction."""
        outputs = self.desk.outputs(self.plan.steps[self.step])
        return bool(self._unmade([*self._passed_by(), *outputs]))

    def _unmade(self, outputs: list[Output]) -> list[Shown]:
        return [
            each
            for each in outputs
            if isinstance(each, Shown) and getattr(each.panel, "must_be_answered", False)
        ]

    @property
    def tables(self) -> list[Table]:
        return [widget for widget in self.desk.widgets.values() if isinstance(widget, Table)]

    def asked(self, options: dict[str, object]) -> Shown:
        """This student's copy of a question that was asked on the spot."""
        name = repr(options)
        if name not in self._spot:
            with making_for(self.work):
                self._spot[name] = Shown(QuestionPanel(**options, rules=self.plan.rules))  # type: ignore[arg-type]
        self._spot[name]._publish()
        return self._spot[name]
