"""What the labs share: a student's work, a prediction to wait for, and the teacher's Hold."""

from collections.abc import Callable
from typing import Any, TypeVar

from .._lessons.own import prediction
from .._lessons.questions import QuestionSpec
from .._panel import Panel
from .._work import Work, current_work
from . import _words as words
from ._replies import reply_to

State = TypeVar("State", covariant=True)


def as_prediction(question: object, work: Work) -> QuestionSpec:
    """From a key, a teacher's own wording, or a `Question`."""
    return prediction(getattr(question, "question", question), work.asked)


class Lab(Panel[State]):
    """`after` is the prediction that it waits for. Until that is locked, exact values stay away."""

    is_personal = True

    def __init__(self, after: object = None) -> None:
        super().__init__()
        self.work = current_work()
        self.after = None if after is None else as_prediction(after, self.work)
        self._held = False
        self._stops: list[Callable[[], None]] = []

    def _start(self, *sources: object) -> None:
        """Follow the work, and those of `sources` that are panels. It ends each `__init__`."""
        self._follow_work()
        self._stops = [s.subscribe(self._work_changed) for s in sources if isinstance(s, Panel)]
        self._stops.append(self.work.subscribe(self._work_changed))

    @property
    def beneath(self) -> list[Panel[Any]]:
        """What a host draws right under it for now, such as the table of a game to watch."""
        return []

    def prepare(self) -> None:
        """Do the slow things that a class would wait for. It is called once, on another thread."""

    def hold(self, held: bool) -> None:
        """While the teacher holds the answer, no exact value is offered or sent."""
        if held != self._held:
            self._held = held
            self.changed()

    def close(self) -> None:
        for stop in self._stops:
            stop()
        super().close()

    @property
    def _predicted(self) -> bool:
        return self.after is None or reply_to(self.work, self.after) is not None

    @property
    def _may_tell(self) -> bool:
        return self._predicted and not self._held

    def _need_prediction(self) -> None:
        if not self._predicted:
            raise ValueError(words.PREDICT_FIRST())

    def _why_no_exact(self) -> str:
        if not self._predicted:
            return words.EXACT_WAITS()
        return words.EXACT_HELD() if self._held else ""

    def _keep(self, name: str, value: object) -> None:
        """Remember something that the student's other labs may show too."""
        self.work.remember(name, value)
        self.work.announce()

    def _follow_work(self) -> None:
        """The work has changed, and may now be another's."""

    def _work_changed(self) -> None:
        with self.lock:
            self._follow_work()
        self.changed()
