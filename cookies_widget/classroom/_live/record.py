"""The folder in which a class outlives its process. docs/formats.md describes it."""

import json
import re
import time
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout

from ..._lessons.lesson import Lesson
from ..._store.files import write_atomically

FOLDER = ".cookies-live"
FORMAT, VERSION = "cookies-widget live class", 1
_FILE = "class.json"

Show = Literal["link", "board", "question", "answer"]


@dataclass
class Record:
    """All of a class but its students' own work, which is in a file for each."""

    secret: str = ""
    key: str = ""
    port: int = 0
    network: bool = False
    seats: dict[str, list[Any]] = field(default_factory=dict)  # by name: number, token, in notebook
    locked: bool = False
    paused: bool = False
    hold: int | None = None  # the last step that students may see
    asked: list[dict[str, Any]] = field(default_factory=list)  # on the spot
    asking: bool = False  # whether the last of those is on the students' screens
    table_size: int = 0
    tables: dict[str, list[str | None]] = field(default_factory=dict)  # None is a bot
    show: Show = "link"  # on the projector
    quote: list[str] = field(default_factory=list)  # a question, and the answer that she picked


def folder_for(lesson: Lesson, class_code: str) -> Path:
    name = lesson.id if re.fullmatch(r"[\w-]{1,80}", lesson.id) else lesson.file_name
    return Path(FOLDER).absolute() / (f"{name}.{class_code}" if class_code else name)


def read(folder: Path) -> Record:
    path = folder / _FILE
    try:
        kept = json.loads(path.read_bytes())
        if kept.pop("format") == FORMAT and kept.pop("version") == VERSION:
            return Record(**kept)
    except FileNotFoundError:
        return Record()
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise ValueError(
        f"{path} is damaged, or is from a newer cookies-widget. "
        "Start a new class, which leaves that one's files as they are."
    )


class Keeper:
    """Holds a class's folder, so that no other process serves the same class."""

    def __init__(self, folder: Path, *, new: bool) -> None:
        self.folder, self.trouble = folder, ""
        try:
            folder.parent.mkdir(mode=0o700, exist_ok=True)  # it holds the teacher's key
            self._lock = FileLock(f"{folder}.lock", thread_local=False)
            self._lock.acquire(blocking=False)
        except Timeout:
            raise ValueError(
                "This class is running in another notebook or window. Close it there first."
            ) from None
        except OSError as error:
            raise type(error)(
                f"A class cannot be kept in {folder.parent}: {error.strerror}."
            ) from error
        try:
            if new and folder.exists():
                stem = f"{folder} until {time.strftime('%Y-%m-%d')}"
                names = (Path(f"{stem} ({number})") for number in count(1))
                folder.rename(next(name for name in names if not name.exists()))
            folder.mkdir(exist_ok=True)
            self.record = read(folder)
        except BaseException:
            self.release()
            raise
        self._saved = b""

    def save(self) -> None:
        """A full disk does not stop the lesson: the teacher is told."""
        content = json.dumps({"format": FORMAT, "version": VERSION, **asdict(self.record)}).encode()
        if content != self._saved:
            try:
                write_atomically(self.folder / _FILE, content)
                self._saved, self.trouble = content, ""
            except OSError as error:
                self.trouble = f"{error} The class goes on, but export its work before you stop."

    def release(self) -> None:
        self._lock.release()
