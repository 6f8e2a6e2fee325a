"""Gets the text or the cells out of a paste or a file, however it was saved."""

import io
import os
import re
import warnings
import zipfile
from collections.abc import Iterator
from functools import cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ..._support.checks import shown
from ..._support.decoding import decoded

MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_ROWS = 100_000
MAX_CELLS = 5_000_000
PASTE = "the pasted text"
_SAVE_AS = "Save it as CSV or as an Excel workbook (.xlsx)."

Source = str | bytes | os.PathLike[str]


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class Tab(NamedTuple):
    """One sheet of a workbook, without its empty rows."""

    name: str
    rows: list[Row]
    hidden: bool = False
    merged: tuple[tuple[int, int, int], ...] = ()  # a column's place, a first row and a last row
    ours: bool = False  # we wrote it, so every row is plain rolls


def letters(place: int) -> str:
    """A column as a spreadsheet names it: 0 is A, and 26 is AA."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def opened(source: Source) -> tuple[str, str | bytes]:
    """What to call `source` in a message, and its content. One line may be a file's name."""
    if isinstance(source, bytes):
        return "the file", source
    if not isinstance(source, str | os.PathLike):
        raise ValueError(f"Give a file's name or pasted text, not {shown(source)}.")
    if isinstance(source, str) and not _is_file_name(source):
        return PASTE, source
    path = Path(source).expanduser()
    if path.is_dir():
        raise IsADirectoryError(f"{source} is a folder. Name a file in it.")
    if not path.exists():
        raise FileNotFoundError(f"There is no file {source}. Upload it next to this notebook.")
    with path.open("rb") as file:
        return path.name, file.read(MAX_BYTES + 1)


def _is_file_name(text: str) -> bool:
    if not text.strip() or len(text) > 1000 or re.search(r"[\r\n\t\0]", text):
        return False
    named = re.search(r"\.(csv|tsv|txt|xls[xm]?|ods|numbers)$", text, re.IGNORECASE)
    return bool(named) or os.path.exists(os.path.expanduser(text))  # noqa: PTH110, PTH111


def unpacked(content: str | bytes) -> str | list[Tab]:
    """The text of a paste or a text file, or the sheets of a workbook."""
    if len(content) > MAX_BYTES:
        raise ValueError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if isinstance(content, bytes):
        if content.startswith(b"PK\3\4"):
            return _workbook(content)
        if content.startswith(b"\xd0\xcf\x11\xe0"):
            raise ValueError(f"It is an old .xls workbook, or has a password. {_SAVE_AS}")
        text = decoded(content)
        if "\0" in text.rstrip("\0") or content.startswith(b"%PDF") or (content[3:] and not text):
            raise ValueError(f"It is neither text nor a workbook. {_SAVE_AS}")
        content = text
    # Half an emoji, as a cut-off paste leaves it, cannot be sent to a page.
    return content.replace("\ufeff", "").rstrip("\x1a\0").encode(errors="replace").decode()


def _workbook(content: bytes) -> list[Tab]:
    damaged = ValueError(f"The workbook is damaged or cut off. {_SAVE_AS}")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise damaged from None
    if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise ValueError(f"It unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB.")
    if not any(part.filename.startswith("xl/") for part in parts):
        raise ValueError(f"It is not an Excel workbook. {_SAVE_AS}")
    try:
        return _tabs(_repacked(content))
    except _TooLargeError as error:
        raise ValueError(str(error)) from None
    except ImportError:
        raise ValueError("Reading .xlsx needs openpyxl. Install it, or save as CSV.") from None
    except Exception:  # openpyxl lets out whatever its parsers raise
        raise damaged from None


def _repacked(content: bytes) -> io.BytesIO:
    """A copy with no compression, as a zip bomb may lie about its sizes."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(copy, "w") as plain:
        for part in {part.filename: part for part in archive.infolist()}.values():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                data = file.read(part.file_size + 1)
            if b"<!ENTITY" in data and part.filename.endswith((".xml", ".rels")):
                raise zipfile.BadZipFile  # an XML bomb: no spreadsheet writes entities
            plain.writestr(part.filename, data)
    return copy


class _TooLargeError(Exception):
    pass


def _tabs(file: io.BytesIO) -> list[Tab]:
    import openpyxl

    tabs, cells, filled = [], 0, 0
    archive = zipfile.ZipFile(file)
    # A program that cannot work formulas out stores 0 for each, and asks Excel to do it.
    unworked = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we skip
        load = cache(partial(openpyxl.load_workbook, file, read_only=True, keep_links=False))
        sheet: Any
        for sheet in load(data_only=True).worksheets:
            xml = archive.read(sheet._worksheet_path)
            sheet.reset_dimensions()  # some programs misstate them
            typed: Iterator[tuple[object, ...]] = iter(())
            if re.search(rb"[<:]f[ >]", xml):
                formulas: Any = load(data_only=False)[sheet.title]
                formulas.reset_dimensions()
                typed = formulas.iter_rows(values_only=True)
            rows = []
            for number, row in enumerate(sheet.iter_rows(), 1):
                cells += len(row) + 1
                if cells > MAX_CELLS:
                    raise _TooLargeError(f"It has more cells than the limit of {MAX_CELLS:,}.")
                texts = [_text(*pair, unworked) for pair in zip_longest(row, next(typed, ()))]
                if any(texts):
                    rows.append(Row(number, texts))
                    if (filled := filled + 1) > MAX_ROWS:
                        raise _TooLargeError(f"It has more rows than the limit of {MAX_ROWS:,}.")
            tabs.append(Tab(sheet.title, rows, sheet.sheet_state != "visible", _merged(xml)))
    return tabs


def _text(cell: Any, typed: object, unworked: bool) -> str:
    """A cell's value, or its formula where no value was stored."""
    missing = (cell.value is None and cell.data_type != "str") or (unworked and cell.value == 0)
    if missing and typed not in (None, cell.value):
        return typed if isinstance(typed, str) else "=…"
    return "" if cell.value is None else str(cell.value)


def _merged(xml: bytes) -> tuple[tuple[int, int, int], ...]:
    """openpyxl tells of merged cells only if it holds the whole workbook in memory."""
    from openpyxl.utils import column_index_from_string

    found = re.findall(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"', xml)
    return tuple((column_index_from_string(at.decode()) - 1, int(a), int(b)) for at, a, b in found)
