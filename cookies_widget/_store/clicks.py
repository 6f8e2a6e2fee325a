"""Which click is being handled, so that its id is stored with what it did.

A page sends a click again until it is answered. If the process dies between storing and answering,
the next one finds the id, and answers without acting twice.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_click: ContextVar[str | None] = ContextVar("click", default=None)


def current_click() -> str | None:
    return _click.get()


@contextmanager
def during_click(click: str) -> Iterator[None]:
    token = _click.set(click)
    try:
        yield
    finally:
        _click.reset(token)
