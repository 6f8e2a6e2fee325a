"""Reads one tab: its header, the role of each column, and then its rows."""

import re
from collections import Counter
from dataclasses import dataclass

from ..._engine.dice import AMOUNTS
from ..._support.checks import shown
from ..._work.tally import Tally
from .cells import MAX_CELLS, Row, Tab
from .choices import COUNT_OF, Choices
from .column import Column
from .counting import Counting, is_sentence
from .header import Parts, milks_and_others, numbers_rolls, parts_of
from .roles import propose
from .spelling import (
    BOOKKEEPING_WORDS,
    COLUMNS,
    FACE_WORDS,
    NUMBERING_WORDS,
    heading,
    is_amount,
    is_data,
    is_derived,
    is_figure,
    is_formula,
    is_total,
    read_amount,
)

MAX_COLUMNS = 500
CODE = re.compile(r"YUM\s?\d", re.IGNORECASE)
_PLAIN_WORDS = {
    *(name for names in COLUMNS.values() for name in names),
    *(*FACE_WORDS, *NUMBERING_WORDS, *BOOKKEEPING_WORDS, "", "number", "tally", "marks"),
}


@dataclass
class TabReading:
    name: str
    parts: Parts
    columns: list[Column]
    coded: bool  # it has hand-in codes too
    counting: Counting | None = None  # None while no column holds rolls
    doubt: str = ""  # why it may be no rolls of its own
    counted: bool = True
    settled: bool = False  # the teacher has said whether it counts

    @property
    def tally(self) -> Tally:
        return Tally(self.counting.groups if self.counting else {})


def read_tab(tab: Tab, choices: Choices, ordinary_die: bool, discreet: bool) -> TabReading | None:
    coded = {n for n, cells in tab.rows if not tab.ours and CODE.search("\0".join(cells))}
    rows = [
        Row(n, ["" if CODE.search(c) else c for c in cells]) if n in coded else Row(n, cells)
        for n, cells in tab.rows
    ]
    rows = [row for row in rows if any(row.cells)]
    rows = rows if coded else milks_and_others(rows)
    parts = parts_of(rows, lambda title: choices.mentions(tab.name, title))
    if coded and not parts.plain:
        # A form's own columns, and the odd "2" in a chat, are no sheet of rolls.
        rows = [row for row in rows if row.number not in coded]
        data = [sum(map(is_data, row.cells)) for row in rows]
        if sum(map(bool, data)) < 3 and max(data, default=0) < len(AMOUNTS):
            return None
        parts = parts_of(rows, lambda title: choices.mentions(tab.name, title))
    if not parts.plain and not any(
        is_data(c) or is_formula(c) for row in parts.body for c in row.cells
    ):
        return None
    columns = _columns(parts)
    for column in columns:
        column.role = choices.role(tab.name, column.letter, column.title) or ""
        column.given = bool(column.role)
    given = {column for column in columns if column.given}
    propose(columns, parts.grid, ordinary_die)
    found = TabReading(tab.name, parts, columns, bool(coded))
    rolled = [column for column in columns if column.role in ("amount", *COUNT_OF)]
    if not rolled:
        if not given and not any(c.doubt or c.role in ("count", "action") for c in columns):
            return None  # such as a list of seats
        found.doubt, found.counted = "has numbers, but no column of amounts", False
        return found
    if parts.header and not parts.grid and numbers_rolls(parts.header):
        for column in {*rolled} - given:
            sure = len(rolled) > 6 or any(each.has_named_faces for each in rolled)
            column.doubt = "" if sure else "may hold rolls, or counts of each face"
    if coded and (not parts.plain or any(not coded.isdisjoint(c.cells) for c in rolled)):
        found.doubt = "has rolls among hand-in codes, which may hold the same rolls"
    found.counting = Counting(
        tab, parts, columns, choices, ordinary_die=ordinary_die, discreet=discreet
    )
    if parts.header and any(c.role == "count" and c.title for c in columns):
        for column in columns:  # as when the comma in 1,200 has split it
            if column.doubt and column.place >= len(parts.header.cells):
                row, cell = next(iter(column.cells.items()))
                problem = f"{shown(cell)} is in a column that has no name. Give it one"
                found.counting.problems += [f"Row {row}: {problem}."] if is_data(cell) else []
    try:
        for column in {*rolled} - given if parts.grid else ():
            if is_amount(column.title):
                read_amount(column.title, ordinary_die)
    except ValueError as error:
        found.counting.problems.insert(0, f"In the header, {error}.")
    return found


def _columns(parts: Parts) -> list[Column]:
    """Each column, with its cells from the rows that may hold rolls."""
    header = parts.header or Row(0, [])
    titles = Counter(title.casefold() for title in header.cells)
    columns = {
        at: Column(at, title, unique=titles[title.casefold()] == 1)
        for at, title in enumerate(header.cells)
        if title
    }
    rows = [row for row in parts.body if row.cells != header.cells and not is_sentence(row)]
    plain = [row for row in rows if not _is_summary(row)]
    for row in plain or rows:
        for at, cell in enumerate(row.cells):
            if cell and at in columns:
                columns[at].cells[row.number] = cell
            elif cell:
                columns[at] = Column(at, "", {row.number: cell})
    if len(columns) > MAX_COLUMNS or len(columns) * len(rows) > MAX_CELLS:
        raise ValueError(
            f"It has more than the limit of {MAX_COLUMNS} columns or {MAX_CELLS:,} cells."
        )
    # Several unknown words over figures may be the names of those who rolled.
    unknown = [
        column
        for column in columns.values()
        if column.word not in _PLAIN_WORDS
        and not (is_data(column.title) or is_total(column.title) or is_derived(column.title))
    ]
    figures = [column for column in unknown if column.has_figures or column.has_faces]
    headed = parts.plain or any(c.title and c not in unknown for c in columns.values())
    for column in unknown if not headed else figures if len(figures) > 1 else ():
        column.private = True
    return sorted(columns.values(), key=lambda column: column.place)


def _is_summary(row: Row) -> bool:
    label = next(cell for cell in row.cells if cell)
    rolls = any(
        heading(cell) in ("milk", "unknown") or (is_data(cell) and not is_figure(cell))
        for cell in row.cells
    )
    return (is_total(label) or is_derived(label)) and not rolls
