"""A value that holds for one block of code."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

T = TypeVar("T")


class Scope(Generic[T]):
    """A timer or a socket that is made in the block keeps its context, but not this value."""

    def __init__(self) -> None:
        self._boxes: ContextVar[list[T] | None] = ContextVar("scope", default=None)

    def get(self) -> T | None:
        box = self._boxes.get()
        return box[0] if box else None

    @contextmanager
    def holding(self, value: T) -> Iterator[T]:
        token = self._boxes.set(box := [value])
        try:
            yield value
        finally:
            box.clear()
            self._boxes.reset(token)
