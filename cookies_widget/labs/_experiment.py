"""A button that runs some Python, and shows its result only for as long as that is current."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypedDict
from weakref import WeakSet

from .._drawing.class_pictures import card_png
from .._hosts.widget import Widget
from .._panel import Message
from .._support.checks import shown
from ._lab import Lab

FRONTEND = "labs/experiment"
_CLASS = re.compile(r"^class\s+(\w+)", re.MULTILINE)
_MOST_LETTERS = 6_000
_open: "WeakSet[ExperimentPanel]" = WeakSet()


class State(TypedDict):
    label: str
    result: str
    uses: list[str]  # the names in its code, by which the page notices an edit that was not run
    outdated: bool


class Run(Message):
    pass


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def _after_a_cell(result: Any) -> None:
    """A class whose cell failed is forgotten, so that nothing scores the one before it."""
    names = set(_CLASS.findall(getattr(result.info, "raw_cell", None) or ""))
    for name in () if result.success else names:
        _shell().user_ns.pop(name, None)
    for experiment in list(_open):
        experiment.outdate(names)


class ExperimentPanel(Lab[State]):
    """A button that calls `run`, and shows what that returns. Nothing is computed before.

    The result is taken away when a cell defines again a class that `run` names.
    """

    bundle, messages = "experiment", Run

    def __init__(self, label: str, run: Callable[[], object]) -> None:
        if not callable(run):
            raise ValueError(f"run must be a function, as in lambda: ..., not {shown(run)}.")
        super().__init__()
        self._label, self._run, self._result, self._outdated = str(label), run, "", False
        self._uses = sorted(getattr(getattr(run, "__code__", None), "co_names", ()))
        _open.add(self)
        if shell := _shell():
            with suppress(ValueError):
                shell.events.unregister("post_run_cell", _after_a_cell)
            shell.events.register("post_run_cell", _after_a_cell)
        self._start()

    def outdate(self, names: set[str]) -> None:
        if self._result and names.intersection(self._uses):
            self._result, self._outdated = "", True
            self.changed()

    def handle(self, message: Run) -> None:
        self._result, self._outdated = "", False
        try:
            self._result = str(self._run())[:_MOST_LETTERS]
        except NameError as error:
            raise ValueError(
                f"{error.name} is not defined. Put its cell right, and run that."
            ) from None

    def describe(self) -> State:
        result, outdated = self._result, self._outdated
        return {"label": self._label, "result": result, "uses": self._uses, "outdated": outdated}

    def summary(self) -> str:
        return f"Experiment: {self._label}"

    def picture(self) -> bytes:
        return card_png("Experiment", self._label, ["die-toss"])


class Experiment(Widget, panel=ExperimentPanel):
    pass
