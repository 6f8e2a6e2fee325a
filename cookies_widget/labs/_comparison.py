"""One chart for a prediction: the guess, the student's own trials, a simulation and the truth."""

from collections.abc import Sequence

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message
from .._work import current_work
from ._evidence import Evidence
from ._lab import Lab, as_prediction
from ._question import Question


class Comparison(Lab):
    """A prediction beside the evidence, one step for each click.

    Nothing reaches the page until the prediction is locked.

    key: a built-in prediction's key, the words of your own, or its `Question`.
    mine, simulation: outcomes (True or False for a chance, numbers for a mean), a Table or a lab,
        or a function that returns one of those when its step comes. By default, where the question
        allows it, they are the student's stored work and 10,000 simulated trials.
    """

    _bundle = "comparison"

    def __init__(
        self,
        key: str | Question,
        *,
        mine: object = None,
        simulation: object = None,
        rules: Rules | None = None,
    ) -> None:
        self._question = as_prediction(key)
        self._evidence = Evidence(current_work(), self._question, as_rules(rules), mine, simulation)
        self._live = False
        super().__init__()
        if isinstance(mine, Lab):
            mine.observe(self._refresh, "_state")

    @property
    def values(self) -> dict[str, float]:
        """What is on the chart so far, by "guess", "mine", "class", "simulation" and "exact"."""
        with self._lock:
            rows = self._describe()["rows"]
        return {row["role"]: row["value"] for row in rows if row["value"] is not None}

    def _await_class(self) -> None:
        """In a live class the total comes from the teacher, so the student is not asked for it."""
        self._live = True
        self._publish()

    def _set_class(self, hits: int, size: int, shares: Sequence[float] = ()) -> None:
        """The class's total, and each student's share. It shows after the student's own row."""
        with self._lock:
            self._evidence.set_class(hits, size, shares)
            self._publish()

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        evidence = self._evidence
        evidence.need_prediction()
        match message["type"]:
            case "show":
                evidence.show(message.get("step"))
            case "class" if not self._live:
                evidence.set_class(message.get("hits"), message.get("size"))
            case "make_up" if not self._live:
                evidence.make_up_class()
            case "intervals":
                evidence.show_intervals(message.get("on") is True)

    def _describe(self) -> Message:
        return self._evidence.describe() | {"live": self._live}

    def _summary(self) -> str:
        return f"Compare, once your prediction is locked: {self._question.prompt}"

    def _picture(self) -> bytes:
        return lab_pictures.comparison(self._state)
