"""Splits text into cells."""

import csv
import io
import re

from .cells import MAX_ROWS, Row
from .spelling import COLUMNS, FACE_WORDS, is_action, is_amount, is_data, stem, tidy

_DELIMITERS = "\t;,|"
_SAMPLE = 50  # rows that are not empty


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
    return _spaced(rows[:-1])


def _spaced(rows: list[Row]) -> list[Row]:
    """Rolls that were typed with only spaces between them."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    parts = [row.cells[0].split() for row in rows]
    return [
        Row(row.number, words) if all(map(is_amount, words)) else row
        for row, words in zip(rows, parts, strict=True)
    ]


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


def _sense(text: str, delimiter: str) -> tuple[int, int, int]:
    """How many column names, then faces, and then rows with figures this delimiter sets free."""
    rows = [[tidy(cell) for cell in row.cells] for row in _rows(text, delimiter, _SAMPLE)]
    known = {name for names in (*COLUMNS.values(), FACE_WORDS) for name in names}
    names = max((sum(stem(cell) in known for cell in row) for row in rows), default=0)
    cells = [cell for row in rows for cell in row]
    faces = sum(is_action(cell) or is_amount(cell) for cell in cells)
    return names, faces, sum(any(map(is_data, row)) for row in rows)
