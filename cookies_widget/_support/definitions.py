"""Noticing that a notebook has defined a class again."""

import inspect
import sys
import weakref
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")


def _by_name(kind: type) -> Any:
    found = getattr(sys.modules.get(kind.__module__), kind.__qualname__, kind)
    return found if isinstance(found, type) else kind


class Definitions:
    """What the names of some objects' classes stand for now. Only a later change counts."""

    def __init__(self, objects: Iterable[object]) -> None:
        self._known = {type(each): _by_name(type(each)) for each in objects}

    @property
    def changed(self) -> bool:
        return any(_by_name(kind) is not known for kind, known in self._known.items())

    def is_old(self, each: object) -> bool:
        kind = type(each)
        return kind in self._known and _by_name(kind) is not self._known[kind]

    def renewed(self, each: T) -> T:
        """`each`, or if its class has changed, one of the new class."""
        if not self.is_old(each):
            return each
        old, new = type(each), _by_name(type(each))
        if inspect.signature(old).parameters or inspect.signature(new).parameters:
            raise ValueError(f"{old.__name__} has changed. Run this lab's cell again.")
        made: T = new()
        return made

    def accept(self) -> None:
        self._known = {_by_name(kind): _by_name(kind) for kind in self._known}


def after_each_cell(method: Callable[[], None]) -> None:
    """In IPython, call a bound method whenever a cell has run, for as long as its object lives."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        alive = weakref.WeakMethod(method)
        shell.events.register("post_run_cell", lambda _: (now := alive()) and now())
