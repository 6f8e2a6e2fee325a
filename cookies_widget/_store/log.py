"""A file of one JSON object a line, which is only added to, and is open only while it is used.

Several processes may share one. Adding a line cannot spoil what is there, not even a damaged line
or one from a newer release. It outlasts a killed process, but perhaps not a power cut.
"""

import json
import os
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from . import saving, words
from .clicks import current_click
from .file_lock import lock
from .files import write_atomically
from .saving import UNREADABLE, Entry, Saved, TooLargeError, encoded

_HEAD = 40  # bytes of a line, which hold its id
_TAIL = 200  # bytes that show whether it is still the same file
_CLICKS = 1000
_WRITING_SECONDS = 2.0


class Log(Saved):
    """With no path, an entry is only held until it has been read.

    version: written on each line as "v". Lines of a later one are left alone, and reported.
    on_trouble: called, on any thread, when saving starts or stops failing.
    shared: whether other processes add to the file. If not, `read` looks at it only in a click.
    """

    def __init__(
        self,
        path: Path | None,
        version: int,
        on_trouble: Callable[[], None] | None = None,
        *,
        shared: bool = False,
    ) -> None:
        super().__init__(path, version)
        self.unsaved: list[Entry] = []
        self.emptied = False
        self._shared, self._replacing = shared, False
        self._writer, self._numbers = os.urandom(5).hex(), count(1)
        self._clicks: dict[str, None] = {}
        self._unsaved_read, self._behind = 0, True  # behind: we wrote lines that we have not read
        self.rewind()
        for earlier in self._earlier():
            Log._hand_over(earlier, self)
            self.save()
        self._on_trouble = on_trouble

    def _hand_over(self, later: "Log") -> None:
        with self._lock:
            later.unsaved += self.unsaved
            later._replacing |= self._replacing
            if self._replacing or not self._shared:
                self.unsaved, self._replacing = [], False

    def add(self, entry: Entry) -> None:
        """Store `entry`, with "v", "id", "time" and the "click" that is being handled."""
        with self._lock:
            # A write that partly succeeds is made again, and its ids let each line count once.
            head = {"v": self.version, "id": f"{self._writer} {next(self._numbers)}"}
            head["time"] = round(time.time(), 2)
            if click := current_click():
                head["click"] = click
                self._note(click)
            self.unsaved.append(json.loads(encoded(head | entry)))
        self._save_soon()

    def start_over(self, *entries: Entry) -> None:
        """Replace all that the log holds with `entries`, in one step."""
        with saving.together(), self._lock:
            self.unsaved, self._replacing, self.emptied = [], True, False
            self.rewind()
            self._save_soon()
            for entry in entries:
                self.add(entry)

    def stored(self, click: str) -> bool:
        """Whether that click is among the latest that were added or read."""
        return click in self._clicks

    def _note(self, click: str) -> None:
        self._clicks[click] = None
        if len(self._clicks) > _CLICKS:
            del self._clicks[next(iter(self._clicks))]

    def _write(self, path: Path) -> None:
        lines = b"".join(encoded(entry) + b"\n" for entry in self.unsaved)
        if self._replacing and not lines:
            path.unlink(missing_ok=True)
        elif self._replacing:
            write_atomically(path, lines, to_disk=False)
        elif lines:
            self._append(path, lines)
        self._behind |= self._unsaved_read < len(self.unsaved)
        self.unsaved, self._unsaved_read, self._replacing = [], 0, False

    def _append(self, path: Path, lines: bytes) -> None:
        with ExitStack() as stack:
            if self._shared and os.name == "nt":  # there, appending is a seek and then a write
                stack.callback(lock(path, wait=1))
            if not os.access(path, os.F_OK):
                _create(path, lines)
                return
            file = stack.enter_context(path.open("a+b", buffering=0))
            size = file.seek(0, os.SEEK_END)
            if size > saving.MAX_BYTES:
                raise TooLargeError
            file.seek(max(size - 1, 0))
            self.emptied |= size == 0
            _write_all(file.write, lines if file.read(1) in (b"", b"\n") else b"\n" + lines)

    def rewind(self) -> None:
        """The next `read` starts from the first line."""
        with self._lock:
            self._offset, self._tail, self._unsaved_read = 0, b"", 0
            self._stamp: tuple[int, ...] = ()
            self._behind = True
            self._looked_during: str | None = None
            self._unreadable: OSError | None = None
            self._size = 0
            self._damaged = self._newer = 0
            self._latest: Counter[str] = Counter()  # each writer's latest line
            self._cut_off: deque[bytes] = deque(maxlen=20)

    def read(
        self, apply: Callable[[Entry], object], forget: Callable[[], object] | None = None
    ) -> None:
        """Call `apply` once with each entry that has not been read, ours too, saved or not.

        If it raises ValueError, KeyError, TypeError or the like, that line counts as damaged.
        `forget` is called first if the file was removed or replaced by someone else.
        """
        with self._lock:
            click = current_click()
            due = click != self._looked_during if click else self._shared
            if self.path and not self._replacing and (due or self._behind):
                for line in self._new_lines(self.path, forget):
                    self._take(line, apply)
                self._looked_during = click
            for entry in self.unsaved[self._unsaved_read :]:
                self._take(encoded(entry), apply)
            if self.path is None:
                self.unsaved = []
            self._unsaved_read = len(self.unsaved)

    def _take(self, line: bytes, apply: Callable[[Entry], object]) -> None:
        try:
            entry = json.loads(line)
            if entry["v"] > self.version:
                self._newer += 1
                return
            # A line that a full disk cut off is no loss once it has been written again.
            for start in [start for start in self._cut_off if line.startswith(start)]:
                self._cut_off.remove(start)
                self._damaged -= 1
            if "id" in entry:
                writer, number = entry["id"].split()
                if int(number) <= self._latest[writer]:
                    return
                self._latest[writer] = int(number)
            apply(entry)
            if "click" in entry:
                self._note(entry["click"])
        except UNREADABLE:
            self._damaged += 1
            if not _is_whole(line):
                self._cut_off.append(line[:_HEAD])

    def _new_lines(self, path: Path, forget: Callable[[], object] | None) -> list[bytes]:
        content, about, replaced = b"", None, self._offset > 0
        try:
            about = path.stat()
            if (about.st_ino, about.st_size, about.st_mtime_ns) == self._stamp:
                self._behind = False
                return []
            with path.open("rb") as file:
                file.seek(self._offset - len(self._tail))
                replaced = file.read(len(self._tail)) != self._tail
                start = file.seek(0 if replaced else self._offset)
                content = file.read(max(min(about.st_size, 2 * saving.MAX_BYTES) - start, 0))
        except (FileNotFoundError, NotADirectoryError):
            about = None
        except OSError as error:
            self._unreadable = error
            return []
        age = abs(time.time() - about.st_mtime) if about else 0
        self.emptied |= about is not None and about.st_size == 0
        if replaced:
            self.rewind()
            if forget:
                forget()
        self._unreadable, self._behind, self._size = None, False, about.st_size if about else 0
        self._stamp = (about.st_ino, about.st_size, about.st_mtime_ns) if about else ()
        last = content.rpartition(b"\n")[2]
        if last[:1] == b"{" and age < _WRITING_SECONDS and not _is_whole(last):
            content, self._stamp = content.removesuffix(last), ()  # someone is in the middle of it
        self._offset += len(content)
        self._tail = (self._tail + content[-_TAIL:])[-_TAIL:]
        return [line for line in content.splitlines() if line.strip()]

    def _found(self, file: str) -> list[str]:
        error = self._unreadable
        return [
            words.CANNOT_READ(file=file, cause=error.strerror) if error else "",
            words.PARTLY_READ(file=file) if self._size > 2 * saving.MAX_BYTES else "",
            words.EMPTIED(file=file) if self.emptied else "",
            words.DAMAGED_LINES(self._damaged, file=file) if self._damaged else "",
            words.NEWER_LINES(self._newer, file=file) if self._newer else "",
        ]


def _is_whole(line: bytes) -> bool:
    try:
        json.loads(line)
    except UNREADABLE:
        return False
    return True


def _write_all(write: Callable[[bytes], int], content: bytes) -> None:
    """After a short write, the next one raises the cause."""
    while content:
        content = content[write(content) :]


def _create(path: Path, lines: bytes) -> None:
    """No empty file is left behind, so that one always means a loss."""
    try:
        with path.open("ab", buffering=0) as file:
            _write_all(file.write, lines)
    except OSError:
        if path.is_file() and not path.stat().st_size:
            path.unlink()
        raise
