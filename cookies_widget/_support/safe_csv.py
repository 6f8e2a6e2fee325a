"""CSV that is safe to open in a spreadsheet, and that reads back as it was."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[\W\d_]|(true|false)$|({_MONTH})[a-z]*\W*\d", re.IGNORECASE)


def as_text(typed: str) -> str:
    """What someone typed, with an apostrophe where "=A1" would run or "1/3" turn into a date."""
    return f"'{typed}" if _NOT_TEXT.match(typed) else typed


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell[1:]) else cell


def to_csv(rows: Iterable[Sequence[str | int]]) -> str:
    """With a byte-order mark, without which Excel misreads accents."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + out.getvalue()
