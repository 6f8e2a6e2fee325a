"""One JSON object in a file that is replaced whole, with a spare copy beside it."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from . import words
from .clicks import current_click
from .files import write_atomically
from .saving import UNREADABLE, Entry, Saved, encoded

T = TypeVar("T")

_CLICKS = 50


class _NewerError(ValueError):
    pass


class SmallFile(Saved):
    """With no path, nothing is kept. `version` and `on_trouble` are as for a Log.

    A file that could not be read is never written over: it is renamed first, to NAME.unread-1.
    """

    def __init__(
        self, path: Path | None, version: int, on_trouble: Callable[[], None] | None = None
    ) -> None:
        super().__init__(path, version)
        self.newer = False  # whether `read` found it to be from a later release
        self._entry: bytes | None = None  # as last given
        self._unsaved: bytes | None = None  # empty, for a file that is to be removed
        self._clicks: list[str] = []
        self._unread = False
        self._problem: Callable[[str], str] | None = None
        for earlier in self._earlier():
            if (unsaved := SmallFile._give_up(earlier)) is not None:
                self._unsaved = unsaved
                self.save()
        self._on_trouble = on_trouble

    def _give_up(self) -> bytes | None:
        with self._lock:
            unsaved, self._unsaved = self._unsaved, None
            return unsaved

    def read(self, parse: Callable[[Entry], T]) -> T | None:
        """`parse` of what was stored, which has its version as "v". None if there is nothing.

        If `parse` raises ValueError, KeyError, TypeError or the like, the file counts as damaged.
        """
        if self.path is None or self._unsaved == b"":
            return None
        with self._lock:
            self._problem, self._unread, self.newer = None, True, False
            try:
                found = self._parsed(self._unsaved or self.path.read_bytes(), parse)
            except (FileNotFoundError, NotADirectoryError):
                found = None
            except OSError as error:
                cause = error.strerror
                self._problem = lambda file: words.CANNOT_READ(file=file, cause=cause)
                return None
            except _NewerError:
                self._problem, self.newer = lambda file: words.NEWER_FILE(file=file), True
                return None
            except UNREADABLE:
                return self._from_spare(self.path, parse)
            self._unread = False
            return found

    def _from_spare(self, path: Path, parse: Callable[[Entry], T]) -> T | None:
        try:
            found = self._parsed(_spare(path).read_bytes(), parse)
        except (OSError, *UNREADABLE):
            self._problem = lambda file: words.DAMAGED_FILE(file=file)
            return None
        self._problem = lambda file: words.FROM_SPARE(file=file)
        return found

    def _parsed(self, content: bytes, parse: Callable[[Entry], T]) -> T:
        entry = json.loads(content)
        entry["v"] = entry["v"] if "v" in entry else entry.pop("version")  # a class of version 1
        if entry["v"] > self.version:
            raise _NewerError
        self._clicks = list(entry.pop("clicks", ()))
        return parse(entry)

    def write(self, entry: Entry) -> None:
        """Store `entry`, with the click that is being handled. The same again costs no write."""
        with self._lock:
            if (content := encoded(entry)) == self._entry:
                return
            if (click := current_click()) and click not in self._clicks:
                self._clicks = [*self._clicks, click][-_CLICKS:]
            self._entry = content
            self._unsaved = encoded({"v": self.version, **entry, "clicks": self._clicks})
        self._save_soon()

    def remove(self) -> None:
        with self._lock:
            self._entry, self._unsaved = None, b""
        self._save_soon()

    def stored(self, click: str) -> bool:
        """Whether that click is among the latest that changed the file."""
        return click in self._clicks

    def _write(self, path: Path) -> None:
        if self._unsaved is None:
            return
        if self._unread and path.exists():
            names = (path.with_name(f"{path.name}.unread-{number}") for number in count(1))
            path.rename(next(name for name in names if not name.exists()))
        self._unread = False
        for copy in (path, _spare(path)):
            if self._unsaved:
                write_atomically(copy, self._unsaved, to_disk=False)
            else:
                copy.unlink(missing_ok=True)
        self._unsaved = None

    def _found(self, file: str) -> list[str]:
        return [self._problem(file)] if self._problem else []


def _spare(path: Path) -> Path:
    return path.with_name(f".{path.name}.spare")
