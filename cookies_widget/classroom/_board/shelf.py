"""Keeps a board's batches on disk, so that a class outlives the kernel.

Each batch has a file of its own, so two notebooks never write over one another's.
"""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from ..._store.files import write_atomically
from ..._work.codes.finding import Found, find_codes
from ..._work.codes.hand_in import to_code
from ..._work.summary import Sheet
from ..._work.tally import CELLS, Tally
from .batch import Batch

VERSION = 1
_PLAIN = {
    **dict.fromkeys(("name", "digest", "kind", "origin", "trouble", "replaces"), str),
    **{"named": bool, "separate": bool, "added": float, "trail": list},
}


class Shelf:
    """With no folder, nothing is kept. `trouble` tells of what could not be written or read."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.trouble = ""

    def put(self, batch: Batch) -> None:
        if self.folder is None or batch.made_up:
            return
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(
                self.folder / f"{batch.key}.json", json.dumps(as_stored(batch)).encode()
            )
        except OSError as error:
            self.trouble = (
                f"The class cannot be kept in this folder ({error.strerror or error}). "
                "It lasts until the kernel stops, so export it."
            )

    def drop(self, batch: Batch) -> None:
        try:
            if self.folder:
                (self.folder / f"{batch.key}.json").unlink(missing_ok=True)
        except OSError as error:
            self.trouble = f"{batch.name} will be back after a restart ({error.strerror})."

    def batches(self) -> list[Batch]:
        found = []
        for path in self.folder.glob("*.json") if self.folder else ():
            try:
                found.append(from_stored(json.loads(path.read_bytes()), path.stem))
            except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self.trouble = (
                    f"Part of the kept class is left out: {path} is damaged, or is from a newer "
                    "release. Paste those codes again, and delete that file."
                )
        return sorted(found, key=lambda batch: batch.added)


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
                {CELLS[CELLS.index((action, amount))]: int(n) for action, amount, n in own}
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
