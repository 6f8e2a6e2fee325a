"""Works out how a sheet of rolls is laid out: its delimiter, its header and its columns."""

import csv
import io
import re
from dataclasses import dataclass, field
from itertools import islice

from ..._engine.dice import AMOUNTS, Amount
from ..._support.checks import listed, shown
from .cells import MAX_ROWS, Row
from .spelling import (
    COLUMNS,
    ORDINARY_COLUMNS,
    heading,
    is_action,
    is_amount,
    read_amount,
    tidy,
    whole,
)

_DELIMITERS = "\t;,|"
HEADER_WITHIN = 50  # rows that are not empty


@dataclass
class Layout:
    """Where each column is. In a grid, each amount has a column of counts."""

    header: Row | None
    columns: dict[str, int]
    grid: dict[Amount, int] = field(default_factory=dict)

    @property
    def used(self) -> set[int]:
        return {*self.columns.values(), *self.grid.values()}


def split(text: str) -> list[Row]:
    """The rows of CSV, TSV or pasted cells, under the delimiter that makes most sense of them."""
    if text.count("\n") > 10 * MAX_ROWS:
        raise ValueError(f"It has more rows than the limit of {MAX_ROWS:,}.")
    text = re.sub(r"""\A"?sep=.?"?(?=[\r\n])""", "", text)  # Excel's own hint
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)  # a chat's fences
    delimiter = max(_DELIMITERS, key=lambda delimiter: _sense(text[:50_000], delimiter))
    # An unclosed quote would swallow the rest of the file, this last row included.
    end = "\0"
    rows = _rows(f"{text}\n{end}", delimiter, MAX_ROWS + 2)
    if len(rows) > MAX_ROWS + 1:
        raise ValueError(f"It has more rows than the limit of {MAX_ROWS:,}.")
    for number, cells in rows:
        if cells != [end] and any(_swallows(cell, delimiter, end) for cell in cells):
            raise ValueError(f'Row {number} has a quotation mark (") that is not closed there.')
    return rows[:-1]


def _swallows(cell: str, delimiter: str, end: str) -> bool:
    lines = cell.splitlines()
    if lines in ([], [cell]):
        return False
    parts = [tidy(part) for line in lines if delimiter in line for part in line.split(delimiter)]
    return cell.endswith(end) or any(map(is_amount, parts))


def _rows(text: str, delimiter: str, most: int) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                rows.append(Row(number, cells))
                if len(rows) == most:
                    break
    except csv.Error:
        raise ValueError(
            f'Row {number + 1} has a cell that is far too long, or a quotation mark (") that is '
            "not closed."
        ) from None
    return rows


def _sense(text: str, delimiter: str) -> tuple[int, int]:
    """How many column names, and then how many faces, this delimiter sets free."""
    rows = [[tidy(cell) for cell in row.cells] for row in _rows(text, delimiter, HEADER_WITHIN)]
    known = {name for names in (*COLUMNS.values(), ORDINARY_COLUMNS) for name in names}
    names = max((sum(heading(cell) in known for cell in row) for row in rows), default=0)
    return names, sum(is_action(cell) or is_amount(cell) for row in rows for cell in row)


def find_layout(rows: list[Row], ordinary_die: bool) -> Layout | None:
    """The first header, or what the cells themselves show. None if there are no rolls here."""
    found = []
    for row in islice(rows, HEADER_WITHIN):
        if layout := _header(row, ordinary_die):
            found.append(layout)
        elif found and any(is_amount(cell) for cell in row.cells):
            break
    # A title may be just the word "Amounts", above the real header.
    return max(found, key=lambda layout: len(layout.used)) if found else _headless(rows)


def _header(row: Row, ordinary_die: bool) -> Layout | None:
    names = [heading(cell) for cell in row.cells]
    grid = _grid(row)
    amounts = COLUMNS["amount"]
    if ordinary_die and not set(amounts) & set(names):
        amounts = ("", *ORDINARY_COLUMNS)
    if not grid and not any(name and name in amounts for name in names):
        return None
    columns = {}
    for column, (own, *others) in {**COLUMNS, "amount": amounts}.items():
        if grid and column in ("amount", "count"):
            continue
        places = [at for at, name in enumerate(names) if name and name == own]
        places = places or [at for at, name in enumerate(names) if name in others]
        if len(places) > 1:
            both = listed((shown(row.cells[at]) for at in places[:5]), "and")
            raise ValueError(
                f"Row {row.number}: the columns {both} could each be the {column}. Rename or "
                "delete all but one; put tables below one another, not side by side."
            )
        if places:
            columns[column] = places[0]
    return Layout(row, columns, grid)


def _grid(row: Row) -> dict[Amount, int]:
    places = [at for at, cell in enumerate(row.cells) if is_amount(cell)]
    if len(places) != len(AMOUNTS) or any((whole(row.cells[at]) or 0) > 3 for at in places):
        return {}
    grid = {read_amount(row.cells[at], False): at for at in places}
    return grid if len(grid) == len(AMOUNTS) else {}


def _headless(rows: list[Row]) -> Layout | None:
    """Cells copied without their header: a column of amounts, perhaps with one of actions."""
    filled = {at: cell for at, cell in enumerate(rows[0].cells if rows else ()) if cell}
    columns = {"action" if is_action(cell) else "amount": at for at, cell in filled.items()}
    if "amount" in columns and len(columns) == len(filled) and is_amount(filled[columns["amount"]]):
        return Layout(None, columns)
    return None
