"""One paste or file on the board: the codes and the rolls in it, and none of its other text."""

import hashlib
import os
import re
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..._store import Entry
from ..._work.codes.finding import Found, find_codes
from ..._work.tally import Tally
from .._sheets import cells
from .._sheets.cells import Tab
from .._sheets.choices import Choices
from .._sheets.reading import Reading, read_tabs, tabs_of
from .._sheets.rolls import export_header
from . import export

_LONGEST_TRAIL = 2_000


@dataclass
class Batch:
    """Its text is not kept, since a chat log has names in it."""

    name: str
    digest: str
    codes: list[tuple[str, Found]] = field(default_factory=list)  # each with where it stood
    tally: Tally | None = None
    trail: list[int] = field(default_factory=list)  # its rolls in order, to know a correction by
    kind: str = ""  # "export", "pad" or "table", if we wrote the file
    named: bool = False  # its groups have names of their own
    origin: str = ""  # "page" for a paste on the board, or else a file's path
    trouble: str = ""  # what in it could not be read
    replaces: str = ""  # the key of a sheet that this one corrects
    separate: bool = False  # the teacher has said that it is no repeat
    made_up: bool = False
    added: float = field(default_factory=time.time)
    key: str = field(default_factory=lambda: os.urandom(6).hex())

    @property
    def is_open(self) -> bool:
        """Whether the teacher has yet to say if it repeats another."""
        return not (self.replaces or self.separate)


@dataclass
class Arrival:
    """A paste or a file, while its rolls are being read. It is never stored."""

    name: str
    digest: str
    codes: list[tuple[str, Found]]
    tabs: list[Tab]
    ordinary_die: bool
    origin: str = ""
    kind: str = ""
    trouble: str = ""
    memory: list[Entry] = field(default_factory=list)  # of the board that it was exported from
    columns: dict[str, str] = field(default_factory=dict)
    reading: Reading = field(default_factory=Reading)
    key: str = field(default_factory=lambda: os.urandom(6).hex())

    def read(self, columns: Mapping[str, str] | None, discreet: bool) -> None:
        choices = Choices(columns)
        self.reading = read_tabs(self.tabs, choices, self.ordinary_die, discreet)
        self.columns = choices.given

    def codes_alone(self) -> Batch:
        return Batch(self.name, self.digest, self.codes, origin=self.origin, trouble=self.trouble)

    def whole(self) -> Batch:
        batch, reading = self.codes_alone(), self.reading
        if not any(tab.counted for tab in reading.tabs):
            return batch
        people = [name for name in reading.tally.by_group if name in reading.private]
        numbered = {name: f"{self.name}, student {n}" for n, name in enumerate(people, 1)}
        groups = {numbered.get(name, name): own for name, own in reading.tally.by_group.items()}
        batch.tally = Tally(groups, reading.tally.notes if self.kind != "export" else ())
        batch.named = bool(groups.keys() - {"", *numbered.values()})
        batch.trail = [zlib.crc32(roll.encode()) for roll in reading.trail[:_LONGEST_TRAIL]]
        batch.digest, batch.kind = _digest((self.digest, reading.trail)), self.kind
        return batch


def arrive(name: str, content: str | bytes, ordinary_die: bool) -> Arrival:
    """Find the codes, and the cells that may hold rolls."""
    inside = cells.unpacked(content)
    arrival = Arrival(name, _digest(inside), [], [], ordinary_die)
    if isinstance(inside, str):
        arrival.codes = [(f"Line {code.line}", _tidy(code)) for code in find_codes(inside)]
    try:
        arrival.tabs = tabs_of(inside)
    except ValueError:
        # A chat need not be well-formed CSV, but a sheet of rolls among its lines must be.
        if not arrival.codes or re.search(
            r"(?im)(^|[,;\t])\s*(amount|milk)\s*([,;\t]|$)", str(inside)
        ):
            raise
    if any(map(export_header, arrival.tabs)):
        parts = list(map(export.parts, arrival.tabs))
        arrival.codes = _codes_in([codes for codes, _ in parts])
        arrival.memory, unread = export.memory_in(arrival.tabs)
        arrival.trouble = f"{export.rows_with_no_code(arrival.tabs)} {unread}".strip()
        arrival.tabs = [rolls for _, rolls in parts if rolls.rows[1:] or not rolls.ours]
        arrival.kind = "export"
    elif not isinstance(inside, str):
        arrival.codes = _codes_in(arrival.tabs)
    elif arrival.tabs:
        head = arrival.tabs[0].rows[0].cells
        table = head == ["turn", "player", "action", "amount"]
        arrival.kind = "pad" if arrival.tabs[0].ours else "table" if table else ""
    return arrival


def _codes_in(tabs: list[Tab]) -> list[tuple[str, Found]]:
    codes = []
    for tab in tabs:
        where = f"Sheet {tab.name}, row" if len(tabs) > 1 else "Row"
        for code in find_codes("\n".join(" ".join(row.cells) for row in tab.rows)):
            codes.append((f"{where} {tab.rows[code.line - 1].number}", _tidy(code)))
    return codes


def _tidy(code: Found) -> Found:
    """A code that breaks off may run into a name."""
    start = re.match(r"[A-Za-z0-9]{0,5}(-[A-Za-z0-9]{1,5}\b)*", code.start)
    return code._replace(start=start[0] if start else "")


def _digest(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:32]
