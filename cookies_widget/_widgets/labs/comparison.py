"""One chart for a prediction: the guess, the student's own trials, a simulation and the truth."""

from collections.abc import Sequence

from ..._class.evidence import Evidence
from ..._class.work import current_work
from ..._drawing import lab_pictures
from ..._engine.rules import Rules, as_rules
from ..._lessons.questions import prediction
from ..base import Message
from .base import Lab


class Comparison(Lab):
    """The prediction called `key` beside the evidence, one step for each click.

    Nothing reaches the page until the prediction is locked.

    mine, simulation: outcomes (True or False for a chance, numbers for a mean), a Table or a lab,
        or a function that returns one of those when its step comes. By default, where the question
        allows it, they are the student's stored work and 10,000 simulated trials.
    """

    _bundle = "comparison"

    def __init__(
        self,
        key: str,
        *,
        mine: object = None,
        simulation: object = None,
        rules: Rules | None = None,
    ) -> None:
        self._question = prediction(key)
        self._evidence = Evidence(current_work(), self._question, as_rules(rules), mine, simulation)
        super().__init__()
        if isinstance(mine, Lab):
            mine.observe(self._refresh, "_state")

    @property
    def values(self) -> dict[str, float]:
        """What is on the chart so far, by "guess", "mine", "class", "simulation" and "exact"."""
        with self._lock:
            rows = self._describe()["rows"]
        return {row["role"]: row["value"] for row in rows if row["value"] is not None}

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        if message["type"] == "show":
            self._evidence.show(message.get("step"))
        elif message["type"] == "class":
            self._evidence.add_class(message.get("hits"), message.get("size"))

    def _describe(self) -> Message:
        return self._evidence.describe()

    def _summary(self) -> str:
        return f"Compare, once your prediction is locked: {self._question.prompt}"

    def _picture(self) -> bytes:
        state = self._describe()
        labels = [row["label"] for row in state["rows"] + state["coming"] if row["role"] != "class"]
        return lab_pictures.comparison(state["prompt"], labels, state["axis"], state["kind"])
