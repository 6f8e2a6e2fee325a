"""Keeps a board's batches on disk, so that a class outlives the kernel.

Each batch has a file of its own, so two notebooks never write over one another's.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..._store import Entry, SmallFile
from ..._store.saving import waiting
from ..._work.codes.finding import Found, find_codes
from ..._work.codes.hand_in import to_code
from ..._work.summary import Sheet
from ..._work.tally import SHEET_CELLS, Tally
from .batch import Batch

VERSION = 1
_PLAIN = {
    **dict.fromkeys(("name", "digest", "kind", "origin", "trouble", "replaces"), str),
    **{"named": bool, "separate": bool, "added": float, "trail": list},
}


class Shelf:
    """With no folder, nothing is kept. `trouble` tells of what could not be written or read."""

    def __init__(self, folder: Path | None, on_trouble: Callable[[], None] | None = None) -> None:
        self.folder, self._on_trouble = folder, on_trouble
        self._files: dict[str, SmallFile] = {}

    @property
    def trouble(self) -> str:
        """A full disk fails every file, and is told once."""
        files = sorted(self._files.values(), key=lambda file: not file.failing)
        return next((file.trouble for file in files if file.trouble), "")

    def _file(self, name: str) -> SmallFile:
        if name not in self._files:
            self._files[name] = SmallFile(
                self.folder and self.folder / name, VERSION, self._on_trouble
            )
        return self._files[name]

    def _write(self, name: str, entry: Entry) -> None:
        if self.folder:
            with suppress(OSError):  # the file says why it cannot be saved
                self.folder.mkdir(parents=True, exist_ok=True)
            self._file(name).write(entry)

    def put(self, batch: Batch) -> None:
        if not batch.made_up:
            self._write(f"{batch.key}.json", as_stored(batch))

    def drop(self, batch: Batch) -> None:
        if not batch.made_up:
            self._file(f"{batch.key}.json").remove()

    def batches(self) -> list[Batch]:
        if self.folder is None:
            return []
        unsaved = [file.path for file in list(waiting) if file.path]
        paths = {*self.folder.glob("*.json"), *(p for p in unsaved if p.parent == self.folder)}
        found = [
            self._file(path.name).read(partial(from_stored, key=path.stem))
            for path in paths
            if path.suffix == ".json"
        ]
        return sorted(filter(None, found), key=lambda batch: batch.added)


def as_stored(batch: Batch) -> dict[str, Any]:
    stored = {"v": VERSION, **{name: getattr(batch, name) for name in _PLAIN}}
    stored["codes"] = [
        {"where": where, "code": to_code(code.sheet), "letters": code.letters}
        if code.sheet
        else {
            "where": where,
            "damaged": [code.problem, code.start, code.quoted],
            "sender": code.sender and to_code(code.sender),
            "letters": code.letters if code.quoted else "",
        }
        for where, code in batch.codes
    ]
    if batch.tally:
        groups = batch.tally.by_group.items()
        stored["groups"] = {name: [[*cell, n] for cell, n in own.items()] for name, own in groups}
        stored["notes"] = batch.tally.notes
    return stored


def from_stored(stored: dict[str, Any], key: str) -> Batch:
    if stored["v"] != VERSION:
        raise ValueError
    plain: dict[str, Any] = {name: kind(stored[name]) for name, kind in _PLAIN.items()}
    batch = Batch(**plain, key=key)
    for code in stored["codes"]:
        if "code" in code:
            found = Found(0, _sheet(code["code"]), letters=code["letters"])
        else:
            problem, start, quoted = code["damaged"]
            sender = _sheet(code["sender"]) if code["sender"] else None
            found = Found(0, None, problem, start, sender, code["letters"], quoted)
        batch.codes.append((code["where"], found))
    if "groups" in stored:
        groups = {
            name: Counter(
                {
                    SHEET_CELLS[SHEET_CELLS.index((action, amount))]: int(n)
                    for action, amount, n in own
                }
            )
            for name, own in stored["groups"].items()
        }
        batch.tally = Tally(groups, map(str, stored["notes"]))
    return batch


def _sheet(code: str) -> Sheet:
    (found,) = find_codes(code)
    if found.sheet is None:
        raise ValueError
    return found.sheet
