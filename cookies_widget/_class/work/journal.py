"""The file that holds a student's work: one JSON object a line, only ever added to.

Every open notebook has its own kernel, and they all share this file. Adding a line needs no lock
and cannot spoil what is there, not even a damaged line or one from a newer release.
"""

import json
import os
from pathlib import Path
from typing import Any

VERSION = 1
FILE_NAME = ".cookies-work.jsonl"
PATH_VARIABLE = "COOKIES_WIDGET_WORK"
MAX_BYTES = 20_000_000  # about 200,000 rolls at the table

Entry = dict[str, Any]


class Journal:
    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self.unsaved: list[bytes] = []
        self.trouble = ""

    def add(self, entry: Entry) -> None:
        """Store `entry`, or keep it in memory until the file can be written again."""
        self.unsaved.append(json.dumps({"v": VERSION, **entry}, separators=(",", ":")).encode())
        try:
            with self.path.open("a+b", buffering=0) as file:
                size = file.seek(0, os.SEEK_END)
                if size > MAX_BYTES:
                    raise OSError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB")
                file.seek(max(size - 1, 0))
                start = b"" if file.read(1) in (b"", b"\n") else b"\n"
                lines = start + b"\n".join(self.unsaved) + b"\n"
                if file.write(lines) != len(lines):
                    raise OSError("the disk is full")
        except OSError as error:
            self.trouble = (
                f"Your work cannot be saved to {self.path.name} ({error.strerror or error}). "
                "It lasts until the kernel stops, so keep a copy of your hand-in code."
            )
        else:
            self.unsaved, self.trouble = [], ""

    def read(self) -> bytes:
        """Every whole line so far, saved or not."""
        try:
            with self.path.open("rb") as file:
                content = file.read(2 * MAX_BYTES)
        except FileNotFoundError:
            content = b""
        except OSError as error:
            content = b""
            self.trouble = f"Your work cannot be read from {self.path.name} ({error.strerror})."
        if content and not content.endswith(b"\n"):
            content += b"\n"
        return content + b"".join(line + b"\n" for line in self.unsaved)

    def erase(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            if self.path.exists():
                raise ValueError(f"Cannot delete {self.path.name}: {error.strerror}.") from None
        self.unsaved, self.trouble = [], ""


_JOURNALS: dict[str, Journal] = {}


def current() -> Journal:
    """The journal in the kernel's folder, unless the environment names another file."""
    path = os.path.expanduser(os.environ.get(PATH_VARIABLE) or FILE_NAME)  # noqa: PTH111
    try:
        path = str(Path(path).absolute())
    except OSError:  # the folder was deleted under us
        path = FILE_NAME
    return _JOURNALS.setdefault(path, Journal(path))
