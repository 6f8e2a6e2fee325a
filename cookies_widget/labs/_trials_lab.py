"""A button that makes more trials of anything, and keeps their count in the student's work."""

from collections.abc import Callable, Iterable
from itertools import islice

from .._drawing.class_pictures import card_png
from .._hosts.widget import Widget
from .._support.checks import shown
from ._experiment import Run, State
from ._lab import Lab

_MOST_AT_ONCE = 10_000


class TrialsPanel(Lab[State]):
    """Each press calls `run`, which returns True or False for each of some new trials.

    counted: what True means, as in "won by the RandomBot".
    """

    bundle, messages = "experiment", Run

    def __init__(self, label: str, run: Callable[[], Iterable[object]], *, counted: str) -> None:
        if not callable(run):
            raise ValueError(f"run must be a function, as in lambda: ..., not {shown(run)}.")
        super().__init__()
        self._label, self._run, self._counted = str(label), run, str(counted)
        self._name = f"trials {label} {counted}"
        self._start()

    def _count(self) -> list[int]:
        """The hits and the trials, in all and at the latest press."""
        kept = self.work.recall(self._name)
        return kept if isinstance(kept, list) else [0, 0, 0, 0]

    @property
    def outcomes(self) -> list[bool]:
        """Every trial so far, with the hits first."""
        hits, size, *_ = self._count()
        return [True] * hits + [False] * (size - hits)

    def handle(self, message: Run) -> None:
        new, (hits, size, *_) = list(map(bool, islice(self._run(), _MOST_AT_ONCE))), self._count()
        self._keep(self._name, [hits + sum(new), size + len(new), sum(new), len(new)])

    def describe(self) -> State:
        hits, size, new_hits, new = self._count()
        result = f"{new_hits} of these {new} were {self._counted}. So far: {hits:,} of {size:,}."
        return {"label": self._label, "result": result * bool(size), "uses": [], "outdated": False}

    def summary(self) -> str:
        return f"Trials: {self._label}"

    def picture(self) -> bytes:
        return card_png("Trials", self._label, ["die-toss"])


class Trials(Widget, panel=TrialsPanel, names=["outcomes"]):
    pass
