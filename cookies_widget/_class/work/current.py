"""Whose work a new widget belongs to. A widget asks once, when it is made."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from .work import Work

FILE_NAME = ".cookies-work.jsonl"
PATH_VARIABLE = "COOKIES_WIDGET_WORK"

_chosen: ContextVar[Work | None] = ContextVar("work", default=None)


@contextmanager
def using(work: Work) -> Iterator[Work]:
    """Widgets made inside this block belong to `work` for good."""
    token = _chosen.set(work)
    try:
        yield work
    finally:
        _chosen.reset(token)


def current_work() -> Work:
    """The work chosen by `using`, or else the notebook's own."""
    return _chosen.get() or _work_at(_default_path())


def _default_path() -> Path:
    """In the kernel's folder, unless the environment names another file."""
    path = Path(os.path.expanduser(os.environ.get(PATH_VARIABLE) or FILE_NAME))  # noqa: PTH111
    try:
        return path.absolute()
    except OSError:  # the folder was deleted under us
        return path


@cache
def _work_at(path: Path) -> Work:
    """One object for each file, so that a notebook's widgets hear of each other's changes."""
    return Work(path)
