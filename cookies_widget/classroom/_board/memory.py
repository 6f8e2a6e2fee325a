"""What a board remembers beside its pastes: the teacher's decisions, and her questions."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..._lessons.questions import QuestionSpec
from ..._store import Entry, Log, together
from ..._store.saving import UNREADABLE
from .kept_questions import as_kept, from_kept

VERSION = 1


class Memory:
    """Of two entries for one thing the later stands, so they can be merged in any order."""

    def __init__(self, folder: Path | None, on_trouble: Callable[[], None] | None = None) -> None:
        self.decided: dict[str, tuple[bool, dict[str, int]]] = {}
        self.questions: dict[int, QuestionSpec] = {}
        self._entries: dict[str | int, Entry] = {}
        self._folder = folder
        self._unkept: list[Entry] | None = []  # None once all that is new is written
        self._log = Log(folder and folder / "memory.jsonl", VERSION, on_trouble)
        self._log.read(self._take)

    @property
    def trouble(self) -> str:
        return self._log.trouble

    def entries(self) -> list[Entry]:
        return list(self._entries.values())

    def decide(self, key: str, answer: bool, about: dict[str, int]) -> None:
        self._put(key, [answer, dict(about)])

    def learn(self, questions: Iterable[QuestionSpec]) -> None:
        for question in questions:
            if not question.lesson:
                self._put(question.number, as_kept(question))

    def merge(self, entries: Iterable[Entry]) -> None:
        """Each must pass `is_entry`."""
        new = [entry for entry in entries if self._take(entry)]
        if self._unkept is not None:
            self._unkept += new
        elif new and self._folder:
            with suppress(OSError):  # the log says why it cannot be saved
                self._folder.mkdir(parents=True, exist_ok=True)
            self._write(new)

    def keep(self) -> None:
        """Until this, nothing is written."""
        unkept, self._unkept = self._unkept or [], None
        for entry in unkept:
            self._entries.pop(entry["of"], None)
        self.merge(unkept)

    def _write(self, entries: list[Entry]) -> None:
        with together():
            for entry in entries:
                self._log.add(entry)

    def clear(self) -> None:
        self.decided, self.questions, self._entries = {}, {}, {}
        self._unkept = self._unkept and []
        self._log.start_over()

    def _put(self, key: str | int, value: object) -> None:
        old = self._entries.get(key, {"at": 0, "is": None})
        if old["is"] != value:
            self.merge([{"of": key, "is": value, "at": max(int(time.time()), old["at"] + 1)}])

    def _take(self, entry: Entry) -> bool:
        key, value, at = entry["of"], _parsed(entry), entry["at"]
        if key in self._entries and self._entries[key]["at"] >= at:
            return False
        self._entries[key] = {"of": key, "is": entry["is"], "at": at}
        if isinstance(key, str):
            self.decided[key] = value
        else:
            self.questions[key] = value
        return True


def _parsed(entry: Entry) -> Any:
    key, value = entry["of"], entry["is"]
    if not isinstance(entry["at"], int) or not isinstance(key, str | int):
        raise TypeError
    if isinstance(key, int):
        return from_kept(key, value)
    answer, about = value
    return bool(answer), {name: int(count) for name, count in about.items()}


def is_entry(entry: Any) -> bool:
    try:
        _parsed(entry)
    except UNREADABLE:
        return False
    return True
