"""One chart for a prediction: the guess, the student's own trials, a simulation and the truth."""

from collections.abc import Sequence

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._panel import Slow
from . import _comparison_page as page
from ._evidence import Evidence
from ._lab import Lab, as_prediction
from ._question import Question


class ComparisonPanel(Lab[page.State]):
    """A prediction beside the evidence, one step for each click.

    Nothing reaches the page until the prediction is locked.

    key: a built-in prediction's key, the words of your own, or its `Question`.
    mine, simulation: outcomes (True or False for a chance, numbers for a mean), a Table or a lab,
        or a function that returns one of those when its step comes. By default, where the question
        allows it, they are the student's stored work and 10,000 simulated trials.
    """

    bundle, messages = "comparison", page.Request

    def __init__(
        self,
        key: str | Question,
        *,
        mine: object = None,
        simulation: object = None,
        rules: Rules | None = None,
    ) -> None:
        super().__init__()
        self.question = self.after = as_prediction(key, self.work)
        self._evidence = Evidence(self.work, self.question, as_rules(rules), mine, simulation)
        self._live, self._has_own_trials = False, mine is not None
        self._start(mine)

    @property
    def values(self) -> dict[str, float]:
        """What is on the chart so far, by "guess", "mine", "class", "simulation" and "exact"."""
        rows = self.describe()["rows"]
        return {row["role"]: row["value"] for row in rows if row["value"] is not None}

    def await_class(self) -> None:
        """In a live class the total comes from the teacher, so the student is not asked for it."""
        if not self._live:
            self._live = True
            self._work_changed()

    def set_class(self, hits: int, size: int, shares: Sequence[float] = ()) -> None:
        """The class's total, and each student's share. It shows after the student's own row."""
        if self._evidence.set_class(hits, size, shares):
            self.changed()

    def handle(self, message: page.Request) -> Slow | None:
        self._need_prediction()
        match message:
            case page.Show("exact") if not self._may_tell:
                raise ValueError(self._why_no_exact())
            case page.Show("mine") if self._evidence.may_show("mine"):
                self._show("mine")  # it reads the student's own labs, so it needs their lock
            case page.Show(step) if self._evidence.may_show(step):
                return Slow(lambda: self._show(step))
            case page.SetClass(hits, size) if not self._live:
                self._evidence.set_class(hits, size)
            case page.MakeUp() if not self._live:
                self._evidence.make_up_class()
            case page.Intervals(on):
                self._evidence.show_intervals(on)
        return None

    def _show(self, step: page.Role) -> None:
        sample = self._evidence.measure(step)
        with self.lock:
            if self._evidence.may_show(step):
                self._evidence.show(step, sample)
                self._work_changed()

    def _follow_work(self) -> None:
        self._evidence.follow()
        if self._live and self._has_own_trials and self.question.kind == "chance":
            mine = self._evidence.mine
            self.work.remember(own_total(self.question.key), mine and [mine.total, mine.size])

    def describe(self) -> page.State:
        return self._evidence.describe(live=self._live, held=self._held)

    def summary(self) -> str:
        return f"Compare, once your prediction is locked: {self.question.prompt}"

    def picture(self) -> bytes:
        return lab_pictures.comparison(self.describe())


def own_total(key: str) -> str:
    """Where the work keeps a student's hits and trials, for the class to add up."""
    return f"own {key}"


class Comparison(Widget, panel=ComparisonPanel, names=["values"]):
    pass
