"""A whole class as one workbook: the marks in front, and its data in the last tab.

docs/formats.md describes it. The private view writes the same rows with copy.ts.
"""

import io
import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ..._panel import Json
from ..._work.codes.finding import find_codes
from ..._work.summary import as_seat
from .._sheets import cells
from .mark_sheets import DATA_TAB, Row
from .records import ClassRecord, LessonRecord, Seat
from .teacher_messages import Tab

FORMAT, VERSION = "cookies-widget class", 1
MAX_BYTES = cells.MAX_BYTES
HEAD: Row = [FORMAT, VERSION, "This tab carries the class on. Leave it as it is."]
TAB = Tab(name=DATA_TAB, widths=[24, 9, 60])
_CELL = 30_000  # characters. A cell of Excel holds 32,767.
_MOST_UNPACKED = 100_000_000
_DAMAGED = f"The file's {DATA_TAB} tab has been changed or damaged. Use a copy as it was saved."


class SavedLesson(NamedTuple):
    record: LessonRecord
    board: Json
    works: dict[str, Json]  # by the seat's name


class SavedClass(NamedTuple):
    record: ClassRecord
    lessons: list[SavedLesson]


class NotAClassError(ValueError):
    pass


def data_rows(name: str, data: Json) -> list[Row]:
    """The letter in front keeps a spreadsheet from taking a cell for a number or a formula."""
    text = b64encode(zlib.compress(json.dumps(data, separators=(",", ":")).encode())).decode()
    starts = range(0, len(text), _CELL)
    return [[name, place, f"z{text[at : at + _CELL]}"] for place, at in enumerate(starts)]


def written(tabs: Iterable[tuple[Tab, list[Row]]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def cell(value: Any, *, heading: bool) -> Any:
        if not heading and not (isinstance(value, str) and value.startswith(("=", "#"))):
            return value
        made = WriteOnlyCell(sheet, value)
        made.data_type = "s" if isinstance(value, str) else "n"  # never a formula or an error
        if heading:
            made.font, made.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        return made

    book, file = Workbook(write_only=True), io.BytesIO()
    for tab, rows in tabs:
        sheet: Any = book.create_sheet(tab["name"])
        sheet.freeze_panes = "B2"
        for column, width in enumerate(tab["widths"], 1):
            sheet.column_dimensions[get_column_letter(column)].width = width
        for number, row in enumerate(rows):
            sheet.append([cell(value, heading=number == 0) for value in row])
    book.save(file)
    return file.getvalue()


def read(content: bytes) -> SavedClass:
    try:
        tabs = cells.unpacked(content)
    except ValueError as error:
        raise ValueError(
            f"That file cannot be opened as a class. {str(error).partition(' Save it')[0]}"
        ) from None
    rows = [] if isinstance(tabs, str) else [row for tab in tabs for row in _data_in(tab)]
    if not rows:
        raise NotAClassError(
            f"That is not a class's file: it has no tab called {DATA_TAB}. "
            "If it was saved as CSV, use the .xlsx file that it came from."
        )
    chunks: dict[str, dict[int, str]] = {}
    try:
        for name, place, text, *_ in rows:
            if name != FORMAT:
                chunks.setdefault(name, {})[int(float(place))] = text.removeprefix("z")
            elif float(place) > VERSION:
                raise NotAClassError(
                    "That file is from a newer cookies-widget. Upgrade to open it."
                )
        return _assembled(_unpacked(chunks))
    except NotAClassError as error:
        raise ValueError(str(error)) from None
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        raise ValueError(_DAMAGED) from None


def _assembled(parts: dict[str, Json]) -> SavedClass:
    about = parts["class"]
    seats = [Seat(_plain_name(name), int(n), int(moves)) for name, n, moves in about["seats"]]
    lessons = []
    for place in range(about["lessons"]):
        lesson = parts[f"lesson {place}"]
        works = {seat.name: parts[f"work {place} {seat.name}"] for seat in seats}
        lessons.append(SavedLesson(LessonRecord(**lesson["record"]), lesson["board"], works))
    record = ClassRecord(
        code=as_seat(about["code"], 1).class_code,
        id=_plain_name(about["id"]),
        begun=float(about["begun"]),
        current=str(about["current"]),
        seats={seat.name: seat for seat in seats},
        removed={str(name): [] for name in about["removed"]},
    )
    return SavedClass(record, lessons)


def _plain_name(name: str) -> str:
    """It becomes part of a file's name."""
    if not re.fullmatch("[0-9a-f]{12}", name):
        raise ValueError(name)
    return name


def _data_in(tab: cells.Tab) -> list[list[str]]:
    """Known by its heading, since she may have renamed, moved or sorted it."""
    ours = any(row.at(0) == FORMAT for row in tab.rows)
    return [row.cells for row in tab.rows] if ours else []


def _unpacked(chunks: dict[str, dict[int, str]]) -> dict[str, Json]:
    parts, left = {}, _MOST_UNPACKED
    for name, texts in chunks.items():
        stream = zlib.decompressobj()
        text = stream.decompress(b64decode("".join(texts[at] for at in sorted(texts))), left)
        left -= len(text)
        if not stream.eof or left <= 0:
            raise ValueError
        parts[name] = json.loads(text)
    return parts


def is_an_export(content: bytes) -> bool:
    """A board's export holds a lesson's work as hand-in codes."""
    text = cells.unpacked(content)
    return bool(find_codes(text if isinstance(text, str) else repr(text)))


def free_path(path: Path, class_id: str) -> Path:
    """An earlier file of this class may be replaced, and no other."""
    for number in count(1):
        free = path.with_stem(f"{path.stem} ({number})") if number > 1 else path
        with suppress(OSError, ValueError):
            if not free.exists() or read(free.read_bytes()).record.id == class_id:
                break
    return free


class Upload:
    """A file that is on its way from a page."""

    def __init__(self) -> None:
        self._content = b""

    def add(self, part: bytes, start: int, size: int) -> bytes | None:
        """The whole file, after its last part."""
        if max(size, start + len(part)) > MAX_BYTES:
            raise ValueError(f"A class's file has at most {MAX_BYTES // 10**6} MB.")
        if start not in (0, len(self._content)):
            raise ValueError("Part of the file was lost on its way. Open it again.")
        self._content = self._content[:start] + part
        if len(self._content) < size:
            return None
        whole, self._content = self._content, b""
        return whole
