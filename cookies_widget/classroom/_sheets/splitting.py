"""Splits text into cells."""

import csv
import io
import re

from .cells import MAX_ROWS, Row
from .spelling import COLUMNS, FACE_WORDS, is_action, is_amount, is_data, number, stem, tidy

_DELIMITERS = "\t;,|"
_LABEL = re.compile(r"([^\W\d].*?)(\s*[:=]\s*|\s+-\s+|\s+)(\w+)")
_SAMPLE = 50  # rows that are not empty


def split(text: str) -> list[Row]:
    """The rows of CSV, TSV or pasted cells, under the delimiter that makes most sense of them."""
    if text.count("\n") > 10 * MAX_ROWS:
        raise ValueError(f"It has more rows than the limit of {MAX_ROWS:,}.")
    text = re.sub(r"""\A"?sep=.?"?(?=[\r\n])""", "", text)  # Excel's own hint
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)  # a chat's fences
    text = re.sub(r"(?m)^\| ?:?---[-:| ]*(?=\r?$)", "", text)  # the rule in a Markdown table
    text = re.sub(
        r"(?m)^[ \t]*[\[({]+([^][(){}\r\n]*)[])}]+,?[ \t]*(?=\r?$)", r"\1", text
    )  # [1, 5]
    delimiter = max(_DELIMITERS, key=lambda delimiter: _sense(text[:50_000], delimiter))
    # An unclosed quote would swallow the rest of the file, this last row included.
    end = "\0"
    rows = _rows(f"{text}\n{end}", delimiter, MAX_ROWS + 2)
    if len(rows) > MAX_ROWS + 1:
        raise ValueError(f"It has more rows than the limit of {MAX_ROWS:,}.")
    for at, cells in rows:
        if cells != [end] and any(_swallows(cell, delimiter, end) for cell in cells):
            raise ValueError(f'Row {at} has a quotation mark (") that is not closed there.')
    return _spaced(rows[:-1])


def _spaced(rows: list[Row]) -> list[Row]:
    """Rolls that were typed with only spaces between them, or counts such as "milk: 8"."""
    if any(len(row.cells) > 1 for row in rows):
        return _labeled(rows)
    return [Row(row.number, _words(row.cells[0])) for row in rows]


def _labeled(rows: list[Row]) -> list[Row]:
    """The first cell holds a label and a roll in "Red: 1, milk", but not in "Table 1, milk"."""
    found = {row.number: _LABEL.fullmatch(row.cells[0].strip()[:200]) for row in rows}
    pairs = {n: pair for n, pair in found.items() if pair and is_amount(pair[3])}
    names = {pair[1].casefold() for pair in pairs.values()}
    if len(names) < 2 or len(pairs) < len(rows):
        pairs = {n: pair for n, pair in pairs.items() if pair[2].strip()}
    return [Row(n, [pairs[n][1], pairs[n][3], *c[1:]] if n in pairs else c) for n, c in rows]


def _words(line: str) -> list[str]:
    words = line.split()
    if all(map(is_amount, words)) and ":" not in line:
        return words
    label, _, rolls = line.partition(":")
    if rolls.split()[1:] and all(map(is_amount, rolls.split())) and not is_amount(label.strip()):
        return [label, *rolls.split()]
    pair = re.fullmatch(r"\s*(\w+)(?:\s*[:=]|\s+-?)\s*(\S.*)", line[:200])
    counted = pair and is_amount(pair[1]) and number(pair[2]) is not None
    return [pair[1], pair[2]] if pair and counted else [line]


def _swallows(cell: str, delimiter: str, end: str) -> bool:
    lines = cell.splitlines()
    if lines in ([], [cell]):
        return False
    parts = [tidy(part) for line in lines if delimiter in line for part in line.split(delimiter)]
    return cell.endswith(end) or any(map(is_amount, parts))


def _rows(text: str, delimiter: str, most: int) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    at = 0
    try:
        for at, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                rows.append(Row(at, cells))
                if len(rows) == most:
                    break
    except csv.Error:
        raise ValueError(
            f'Row {at + 1} has a cell that is far too long, or a quotation mark (") that is '
            "not closed."
        ) from None
    return rows


def _sense(text: str, delimiter: str) -> tuple[int, int, int]:
    """How many column names, then faces, and then rows with figures this delimiter sets free."""
    rows = [[*map(tidy, row.cells)] for row in _spaced(_rows(text, delimiter, _SAMPLE))]
    known = {name for names in (*COLUMNS.values(), FACE_WORDS) for name in names}
    names = max((sum(stem(cell) in known for cell in row) for row in rows), default=0)
    cells = [cell for row in rows for cell in row]
    faces = sum(is_action(cell) or is_amount(cell) for cell in cells)
    return names, faces, sum(any(map(is_data, row)) for row in rows)
