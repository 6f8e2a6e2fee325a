"""Reads the rolls of real dice from a sheet. Each row is counted, noted or refused."""

from collections import Counter, defaultdict

from ..._engine.dice import AMOUNTS, Amount
from ..._support.checks import listed, shown
from ..._support.safe_csv import from_text
from ..tally import Tally
from ..work.summary import Cell
from . import cells as _cells
from .cells import Row, Source, Tab
from .layout import Layout, find_layout, split
from .spelling import (
    group_key,
    heading,
    is_action,
    is_amount,
    is_total,
    read_action,
    read_amount,
    read_count,
    tidy,
    whole,
)

MAX_GROUPS = 2_000
MAX_GROUP_NAME = 100
_MOST_SHOWN = 5
# Columns that plainly hold no counts: the table's own download has the first two.
_BOOKKEEPING = ("", "turn", "player", "game", "seat", "roll", "id", "date", "time", "timestamp")


class NoRollsError(ValueError):
    """It is not a sheet of rolls at all."""


def read_rolls(source: Source, *, ordinary_die: bool = False) -> Tally:
    """Count the rolls in pasted cells, or in a CSV, TSV or .xlsx file.

    The columns are `action` and `amount`, or `amount` alone; `group` and `count` are optional.
    ordinary_die: the sheet has the numbers 1 to 6, where 4 is "all" and 5 or 6 is milk.

    Whatever is unclear raises ValueError, naming the row. The tally's `notes` list what was
    left out, such as a title or a row of totals.
    """
    if not isinstance(ordinary_die, bool):
        raise ValueError(f"ordinary_die must be True or False, not {shown(ordinary_die)}.")
    name, content = _cells.opened(source)
    try:
        return tally_of(_cells.unpacked(content), ordinary_die)
    except ValueError as error:
        raise ValueError(f"Cannot read the rolls in {name}. {error}") from None


def tally_of(content: str | list[Tab], ordinary_die: bool) -> Tally:
    tabs = [Tab("", split(content))] if isinstance(content, str) else content
    tabs = [tab for tab in tabs if tab.rows]
    if not tabs:
        raise NoRollsError("It is empty.")
    tallies, notes = {}, []
    for tab in tabs:
        where = f"Sheet {shown(tab.name)}: " if len(tabs) > 1 else ""
        try:
            tally = None if tab.hidden else _read_tab(tab, ordinary_die)
        except ValueError as error:
            raise ValueError(f"{where}{error}") from None
        if tally is None:
            notes.append(f"{where}left out, as it {'is hidden' if tab.hidden else 'has no rolls'}.")
        else:
            tallies[tab.name] = tally
            notes += [f"{where}{note}" for note in tally.notes]
    if not tallies:
        first = tabs[0].rows[0]
        raise NoRollsError(
            f"There is no column named amount. Row {first.number} reads {_quoted(first)}. "
            "Put a header above the rolls: amount, and if you have them, action, group and count."
        )
    return _joined(tallies, notes)


def _joined(tallies: dict[str, Tally], notes: list[str]) -> Tally:
    """A workbook may have a sheet for each table, but a copy or a summary must not count twice."""
    groups: defaultdict[str, Counter[Cell]] = defaultdict(Counter)
    for name, tally in tallies.items():
        others = [other for other in tallies.values() if other is not tally]
        counts = [tally.count(amount=face) for face in AMOUNTS]
        summary = counts == [sum(other.count(amount=face) for other in others) for face in AMOUNTS]
        if tally.total and (tally in others or summary):
            raise ValueError(
                f"Sheet {shown(name)} repeats the rolls on other sheets, so they would count "
                "twice. Delete or hide the copy."
            )
        for group, cells in tally._groups.items():
            groups[group or (tidy(name) if others else "")].update(cells)
    if len(tallies) > 1:
        notes.append(f"Added up the sheets {listed(map(shown, tallies), 'and')}.")
    return Tally(groups, notes)


def _read_tab(tab: Tab, ordinary_die: bool) -> Tally | None:
    rows = [Row(number, [tidy(cell) for cell in cells]) for number, cells in tab.rows]
    rows = [row for row in rows if any(row.cells)]
    layout = find_layout(rows, ordinary_die)
    return _Reading(layout, rows, ordinary_die).tally() if layout else None


def _quoted(row: Row) -> str:
    return shown(", ".join(filter(None, row.cells)))


def _at(row: Row, place: int | None) -> str:
    return row.cells[place] if place is not None and place < len(row.cells) else ""


class _Reading:
    def __init__(self, layout: Layout, rows: list[Row], ordinary_die: bool) -> None:
        self.layout, self.ordinary_die = layout, ordinary_die
        start = layout.header.number if layout.header else 0
        self.above = [row for row in rows if row.number < start]
        self.rows = [row for row in rows if row.number > start]
        self.groups: defaultdict[str, Counter[Cell]] = defaultdict(Counter)
        self.names: dict[str, str] = {}
        self.counted: list[Row] = []
        self.sums = [0, 0]  # of all rolls so far, and of those since the last row of totals
        self.left_out: defaultdict[str, list[int]] = defaultdict(list)
        self.notes: list[str] = []
        columns = layout.columns
        if layout.grid and "action" not in columns and (side := min(layout.grid.values()) - 1) >= 0:
            # A grid's corner is often blank: the labels below it tell what they are.
            actions = any(is_action(_at(row, side)) for row in self.rows)
            columns.setdefault("action" if actions else "group", side)
        if "action" in columns and not any(self._cell(row, "action") for row in self.rows):
            del columns["action"]
        self.used = layout.used

    def _cell(self, row: Row, column: str) -> str:
        return _at(row, self.layout.columns.get(column))

    def tally(self) -> Tally:
        problems = []
        for row in [*self.above, *self.rows]:
            try:
                self._read(row)
            except ValueError as error:
                problems.append(f"Row {row.number}: {error}.")
        if problems:
            more = len(problems) - _MOST_SHOWN
            rest = [f"There are problems in {more:,} more."] if more > 0 else []
            raise ValueError(" ".join(problems[:_MOST_SHOWN] + rest))
        self._check_other_columns()
        for why, numbers in self.left_out.items():
            more = len(numbers) - _MOST_SHOWN
            some = [*numbers[:_MOST_SHOWN], *([f"{more:,} more"] if more > 0 else [])]
            self.notes.append(
                f"Left out row{'s' * (len(numbers) > 1)} {listed(some, 'and')}: {why}."
            )
        return Tally(self.groups, self.notes)

    def _read(self, row: Row) -> None:
        header = self.layout.header
        if header and row.number < header.number:
            filled = [cell for cell in row.cells if cell]
            if is_amount(self._cell(row, "amount")) and (
                is_action(self._cell(row, "action")) or len(filled) == len(header.cells) == 1
            ):
                raise ValueError("this roll is above the header. Move the header to the top")
            self.left_out["above the header"].append(row.number)
        elif header and all(heading(_at(row, at)) == heading(_at(header, at)) for at in self.used):
            self.left_out["the header again"].append(row.number)
        elif self._is_totals(row):
            self._check_totals(row)
        elif self._is_remark(row):
            self.left_out["no roll there"].append(row.number)
        else:
            self._count(row)

    def _is_remark(self, row: Row) -> bool:
        """A row that was numbered but never filled in, a heading, or a sentence on its own."""
        places = self.used - {self.layout.columns.get("group")}
        filled = [cell for cell in row.cells if cell]
        if not any(_at(row, at) for at in places):
            if any(is_action(cell) or heading(cell) == "milk" for cell in filled):
                raise ValueError("its roll is not under the columns action and amount")
            return True
        if filled[0].startswith("# ") and not is_amount(self._cell(row, "amount")):
            return True
        words = filled[0].replace(",", " ").replace(";", " ").split()
        rolls = all(map(is_amount, words)) or any(map(is_action, words))
        return len(filled) == 1 and len(words) > 3 and not rolls and "milk" not in filled[0].lower()

    def _is_totals(self, row: Row) -> bool:
        action, amount = self._cell(row, "action"), self._cell(row, "amount")
        if is_action(action) or heading(action) == "unknown":
            return is_total(amount)
        if not action and not amount and whole(self._cell(row, "count")) in self.sums:
            return True
        if heading(amount) == "milk" and not is_total(action):
            return False
        label = next(cell for cell in row.cells if cell)
        return any(map(is_total, (label, action, amount, self._cell(row, "group"))))

    def _check_totals(self, row: Row) -> None:
        self.left_out["totals"].append(row.number)
        stated = whole(self._cell(row, "count"))
        if stated is not None and stated not in self.sums and len(self.notes) < _MOST_SHOWN:
            self.notes.append(
                f"Row {row.number} gives a total of {stated:,}, "
                f"but the rows above it add up to {self.sums[0]:,}."
            )
        self.sums[1] = 0

    def _count(self, row: Row) -> None:
        layout = self.layout
        width = len(layout.header.cells) if layout.header else 0
        for at, cell in enumerate(row.cells):
            stray = at >= width and at not in self.used and cell
            if stray and (is_action(cell) or is_amount(cell) or whole(cell) is not None):
                raise ValueError(f"{shown(cell)} is in a column that has no name. Give it one")
        action = None
        if "action" in layout.columns:
            action = read_action(self._cell(row, "action"), self.ordinary_die)
        counts: dict[Amount, int]
        if layout.grid:
            counts = {face: read_count(_at(row, at) or "0") for face, at in layout.grid.items()}
        else:
            amount = read_amount(self._cell(row, "amount"), self.ordinary_die)
            counted = "count" in layout.columns
            counts = {amount: read_count(self._cell(row, "count")) if counted else 1}
        group = self.groups[self._group(from_text(self._cell(row, "group")))]
        for amount, count in counts.items():
            group[action, amount] += count
            self.sums = [total + count for total in self.sums]
        self.counted.append(row)

    def _group(self, name: str) -> str:
        """A group goes by its first spelling."""
        if len(name) > MAX_GROUP_NAME:
            raise ValueError(f"the group's name is over the limit of {MAX_GROUP_NAME} characters")
        if group_key(name) not in self.names and len(self.names) == MAX_GROUPS:
            raise ValueError(f"there are more groups than the limit of {MAX_GROUPS:,}")
        return self.names.setdefault(group_key(name), name)

    def _check_other_columns(self) -> None:
        header = self.layout.header
        if header is None:
            self.notes.append("There is no header, so each row was read as one roll.")
            return
        if "" in self.groups and len(self.groups) > 1:
            self.notes.append(f"{self.groups[''].total():,} of the rolls name no group.")
        others = [at for at in range(len(header.cells)) if at not in self.used]
        others = [at for at in others if heading(header.cells[at]) not in _BOOKKEEPING]
        for at in others[:100]:
            self._check_column(shown(header.cells[at]), [_at(row, at) for row in self.counted])
        if others:
            names = listed((shown(header.cells[at]) for at in others[:20]), "and")
            self.notes.append(f"Left out the column{'s' * (len(others) > 1)} {names}.")

    def _check_column(self, name: str, cells: list[str]) -> None:
        """A column of counts under a name that we do not know must not be read as one roll each."""
        if "count" in self.layout.columns or self.layout.grid or len(cells) < len(AMOUNTS):
            return
        numbers = [whole(cell) for cell in cells]
        once = all(count == 1 for counts in self.groups.values() for count in counts.values())
        running = None not in numbers and numbers == [
            (numbers[0] or 0) + step for step in range(len(numbers))
        ]
        if once and None not in numbers and not running:
            raise ValueError(
                f"No roll appears twice, and the column {name} holds numbers. If they say how "
                "often each roll came up, name that column count. If not, delete it."
            )
