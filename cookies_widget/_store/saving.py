"""What a log and a small file share: when they write, and what they do when they cannot."""

import atexit
import errno
import json
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from .._support.scope import Scope
from . import words
from .lasting import storage_warning

Entry = dict[str, Any]

MAX_BYTES = 40_000_000  # about 200,000 rolls at the table
RETRY_SECONDS = 2.0
# What reading raises for JSON that is not of the expected shape.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)

_held_back = Scope[dict["Saved", None]]()
waiting: dict["Saved", None] = {}  # those with something unsaved


@contextmanager
def together() -> Iterator[None]:
    """Each file is written once, at the end, so that a kill never leaves half of a click in it."""
    if _held_back.get() is not None:
        yield
        return
    held: dict[Saved, None] = {}
    try:
        with _held_back.holding(held):
            yield
    finally:
        for each in held:
            each.save()


@atexit.register
def save_all() -> None:
    for each in list(waiting):
        each.save()


def encoded(entry: Entry) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


class Saved(ABC):
    """A disk that fails never stops a game. What is unsaved is kept, and tried again."""

    def __init__(self, path: Path | None, version: int) -> None:
        self.path, self.version = path, version
        self._on_trouble: Callable[[], None] | None = None
        self._lock = threading.RLock()
        self._failure: OSError | None = None
        self._retrying = False

    def _earlier(self) -> list[Self]:
        """A cell that is run again opens its files anew, and must find what is still unsaved."""
        same = [each for each in list(waiting) if each.path == self.path]
        return [each for each in same if isinstance(each, type(self))]

    @abstractmethod
    def _write(self, path: Path) -> None:
        """Write whatever is unsaved, or raise OSError."""

    @abstractmethod
    def _found(self, file: str) -> list[str]:
        """What was found wrong in the file."""

    @property
    def failing(self) -> bool:
        """Whether something is in memory only."""
        return self._failure is not None

    @property
    def trouble(self) -> str:
        """Whole sentences for a person, or empty when all is well."""
        if self.path is None:
            return ""
        file = self.path.name
        notes = [storage_warning(), _why_unsaved(file, self._failure), *self._found(file)]
        return " ".join(filter(None, notes))

    def save(self) -> bool:
        """Try now, and say whether all is saved. This is also done unasked, and at exit."""
        if self.path is None:
            return True
        with self._lock:
            was_failing = self.failing
            try:
                self._write(self.path)
            except OSError as error:
                cause = error.__cause__
                self._failure = cause if isinstance(cause, OSError) else error
                waiting[self] = None
                self._retry_later()
            else:
                self._failure = None
                waiting.pop(self, None)
            failing = self.failing
        if self._on_trouble and failing != was_failing:
            self._on_trouble()
        return not failing

    def _save_soon(self) -> None:
        if (held := _held_back.get()) is None:
            self.save()
        else:
            held[self] = None

    def _retry_later(self) -> None:
        def retry() -> None:
            self._retrying = False
            if self in waiting:
                self.save()

        if not self._retrying:
            timer = threading.Timer(RETRY_SECONDS, retry)
            timer.daemon = self._retrying = True
            with suppress(RuntimeError):  # JupyterLite has no threads, and tries at the next change
                timer.start()


def _why_unsaved(file: str, error: OSError | None) -> str:
    if error is None:
        return ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return words.DISK_FULL(file=file)
    if isinstance(error, TooLargeError):
        return words.TOO_LARGE(file=file, limit=MAX_BYTES // 10**6)
    return words.CANNOT_SAVE(file=file, cause=error.strerror or error)


class TooLargeError(OSError):
    pass
