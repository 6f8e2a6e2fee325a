"""The file that holds a student's work: one JSON object a line, only ever added to.

Every open notebook has its own kernel, and they all share this file. Adding a line needs no lock
and cannot spoil what is there, not even a damaged line or one from a newer release.
"""

import json
import os
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from .entries import Entry

VERSION = 2
MAX_BYTES = 40_000_000  # about 200,000 rolls at the table
_TAIL = 200


class News(NamedTuple):
    """Lines not read before. `afresh` says to forget the earlier ones: the file is another."""

    lines: list[bytes]
    afresh: bool = False


def _line(entry: Entry) -> bytes:
    return json.dumps(entry, separators=(",", ":")).encode()


class Journal:
    """With no path, a line is only held until it has been read."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.unsaved: list[Entry] = []
        self.trouble = ""
        self._writer, self._numbers = os.urandom(5).hex(), count(1)
        self._unsaved_read = 0
        self._offset, self._tail = 0, b""
        self._stamp: tuple[int, ...] = ()

    def add(self, entry: Entry) -> None:
        """Store `entry`, or keep it in memory until the file can be written again."""
        # A write that partly succeeds is made again. Its id lets a line count once all the same.
        head = {"v": VERSION, "id": f"{self._writer} {next(self._numbers)}"}
        self.unsaved.append({**head, "time": round(time.time(), 2), **entry})
        if self.path is None:
            return
        try:
            with self.path.open("a+b", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                if size > MAX_BYTES:
                    raise OSError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB")
                file.seek(max(size - 1, 0))
                start = b"" if file.read(1) in (b"", b"\n") else b"\n"
                lines = start + b"\n".join(map(_line, self.unsaved)) + b"\n"
                if file.write(lines) != len(lines):
                    raise OSError("the disk is full")
        except OSError as error:
            self.trouble = (
                f"Your work cannot be saved to {self.path.name} ({error.strerror or error}). "
                "It lasts until the kernel stops, so keep a copy of your hand-in code."
            )
        else:
            self.unsaved, self._unsaved_read, self.trouble = [], 0, ""

    def read(self) -> News:
        """What this kernel or another has added since the last call, saved or not."""
        if self.path is None:
            lines, self.unsaved = list(map(_line, self.unsaved)), []
            return News(lines)
        saved = self._read_file(self.path)
        start = 0 if saved.afresh else self._unsaved_read
        self._unsaved_read = len(self.unsaved)
        return News([*saved.lines, *map(_line, self.unsaved[start:])], saved.afresh)

    def _read_file(self, path: Path) -> News:
        try:
            about = path.stat()
            stamp = (about.st_ino, about.st_size, about.st_mtime_ns)
            if stamp == self._stamp:
                return News([])
            with path.open("rb") as file:
                file.seek(self._offset - len(self._tail))
                if afresh := file.read(len(self._tail)) != self._tail:
                    self._offset, self._tail = file.seek(0), b""
                content = file.read(max(min(about.st_size, 2 * MAX_BYTES) - self._offset, 0))
        except FileNotFoundError:
            afresh, self._offset, self._tail, self._stamp = self._offset > 0, 0, b"", ()
            return News([], afresh)
        except OSError as error:
            self.trouble = f"Your work cannot be read from {path.name} ({error.strerror})."
            return News([])
        if about.st_size > 2 * MAX_BYTES:
            self.trouble = f"Only part of {path.name} is counted: it is far past the size limit."
        if not content.rstrip().endswith(b"}"):  # another kernel may be in the middle of a line
            content = content[: content.rfind(b"\n") + 1]
        self._offset += len(content)
        self._tail, self._stamp = (self._tail + content)[-_TAIL:], stamp
        return News(content.splitlines(), afresh)

    def erase(self) -> None:
        if self.path is not None:
            try:
                self.path.unlink(missing_ok=True)
            except OSError as error:
                if self.path.exists():
                    raise ValueError(f"Cannot delete {self.path.name}: {error.strerror}.") from None
        self.unsaved, self._unsaved_read, self.trouble = [], 0, ""
        self._offset, self._tail, self._stamp = 0, b"", ()
