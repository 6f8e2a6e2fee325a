"""Counts a tab's rows, once its columns have roles. Each row is counted, noted or refused."""

import re
from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import accumulate
from typing import NamedTuple

from ..._support.checks import listed, shown
from ..._support.safe_csv import from_text
from ..._work.summary import Cell
from .cells import Row, Tab, letters
from .choices import Choices
from .column import Column
from .header import Parts
from .roles import on_the_die
from .slots import by_role, filled_down, find_slots, rolled_columns
from .spelling import (
    COLUMNS,
    FACES,
    face,
    group_key,
    heading,
    is_action,
    is_amount,
    is_data,
    is_derived,
    is_formula,
    is_named_amount,
    is_total,
    number,
    read_action,
    read_amount,
    read_count,
    whole,
)
from .summaries import ADDS_UP, Part, summaries

MAX_GROUPS = 2_000
MAX_GROUP_NAME = 100
MOST_SHOWN = 5
_FACE_NAMES = ("milk", "all", "swap", "toss", "pass", "pass left", "pass right")


class RowDoubt(NamedTuple):
    row: int  # the first, if it is a block of rows
    why: str
    counted: bool
    settled: bool  # the teacher has chosen


@dataclass
class _Block:
    """Rows that name each roll at most once: one group's table, or one row of a grid."""

    group: str
    label: str
    rows: list[int] = field(default_factory=list)
    counts: dict[Cell, float] = field(default_factory=dict)  # by the faces as they were written
    problems: list[tuple[Row, str]] = field(default_factory=list)

    def part(self) -> Part:
        sums = dict.fromkeys(FACES, 0.0)
        for (_, amount), count in self.counts.items():
            sums[amount] += count
        return Part(self.label, tuple(sums.values()))


def is_sentence(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    words = filled[0].replace(",", " ").replace(";", " ").split()
    rolls = all(map(is_amount, words)) or any(map(is_action, words))
    return len(filled) == 1 and len(words) > 3 and not rolls and "milk" not in filled[0].lower()


class Counting:
    """`discreet` messages quote nothing that could be a name."""

    def __init__(
        self,
        tab: Tab,
        parts: Parts,
        columns: list[Column],
        choices: Choices,
        *,
        ordinary_die: bool,
        discreet: bool,
    ) -> None:
        self.groups: defaultdict[str, Counter[Cell]] = defaultdict(Counter)
        self.faces = dict.fromkeys(FACES, 0.0)  # as written, to compare with other tabs
        self.private: set[str] = set()  # groups that may be named after a person
        self.trail: list[str] = []  # the rolls in order, to know a corrected sheet by
        self.notes: list[str] = []
        self.problems: list[str] = []
        self.doubts: list[RowDoubt] = []
        self.left_out: defaultdict[str, list[int]] = defaultdict(list)
        self._tab, self._header, self._choices = tab, parts.header, choices
        self._ordinary_die, self._discreet = ordinary_die, discreet
        self._roles = by_role(columns)
        self._slots, self._rolled = find_slots(self._roles), rolled_columns(self._roles)
        self._counted = any(slot.times for slot in self._slots)
        self.private |= {c.key for c in self._roles["count"] if c.word not in COLUMNS["group"]}
        self._names: dict[str, str] = {}
        self._blocks: list[_Block] = []
        self._open: dict[str, _Block] = {}
        self._title = next((c for row in parts.above[-1:] for c in row.cells if c), "")
        self._sums = [0.0, 0.0, 0.0]  # of all rolls, since the last total, and of the last block
        self._wrong: list[tuple[Row, str]] = []
        self._check_above(parts.above)
        for row in filled_down(tab, parts.body, self._roles):
            try:
                self._read(row)
            except ValueError as error:
                self._wrong.append((row, str(error)))
        self._add_blocks()
        self._report()

    def _check_above(self, rows: list[Row]) -> None:
        """A title may hold a number, as in "Period, 3", but not a table's worth."""
        data = [row for row in rows if any(map(is_data, row.cells))]
        for row in rows:
            filled = [cell for cell in row.cells if cell]
            rolls = any(is_amount(row.at(column.place)) for column in self._roles["amount"])
            rolls = rolls and all(map(is_data, filled))
            many = row in data[:1] and len(data) > 2
            if rolls or many or sum(map(is_data, filled)) > 2 or any(map(is_action, filled)):
                problem = "this roll is above the header. Move the header to the top"
                self._wrong.append((row, problem))
            self.left_out["above the header" if self._header else "a title"].append(row.number)

    def _read(self, row: Row) -> None:
        keep = self._choices.keeps(self._tab.name, f"row {row.number}")
        cells = [row.at(column.place) for column in self._rolled]
        label = next(cell for cell in row.cells if cell)
        if self._is_header_again(row, keep):
            self._open.clear()
            self.left_out["the header again"].append(row.number)
        elif not any(cells) or (not self._tab.ours and self._is_remark(row, label)):
            if any(map(is_action, row.cells)) and not any(cells):
                raise ValueError("its roll is not under the columns action and amount")
            if not is_data(label):
                self._title = label
                self._open.clear()
            self.left_out["no roll there"].append(row.number)
        elif self._is_totals(row, label, keep):
            self._check_totals(row)
        else:
            self._count(row)

    def _is_header_again(self, row: Row, keep: bool | None) -> bool:
        header = self._header
        if not header or any(heading(row.at(c.place)) != heading(c.title) for c in self._rolled):
            return False
        if not all(is_data(column.title) and whole(column.title) for column in self._rolled):
            return True
        if row.cells == header.cells and len(self._rolled) < sum(map(bool, row.cells)):
            return True
        self.doubts.append(
            RowDoubt(row.number, "may be the header again", keep is not False, keep is not None)
        )
        return keep is False

    def _is_remark(self, row: Row, label: str) -> bool:
        """A sentence on its own, or the title of the next of several tables."""
        if any(is_data(row.at(column.place)) for column in self._rolled):
            return False
        alone = sum(map(bool, row.cells)) == 1 and not is_formula(label)
        titled = (
            alone and self._counted and bool(self._roles["amount"]) and not _is_near_a_face(label)
        )
        return label.startswith("# ") or is_sentence(row) or titled

    def _stated(self, row: Row) -> float:
        counts = self._roles["count"] + self._roles["grid"]
        return sum(number(row.at(column.place)) or 0 for column in counts)

    def _is_totals(self, row: Row, label: str, keep: bool | None) -> bool:
        """A row that names no roll. Whole groups that sum others are found later."""
        actions = [row.at(column.place) for column in self._roles["action"]]
        amounts = [row.at(column.place) for column in self._roles["amount"]]
        if any(is_action(cell) or heading(cell) == "unknown" for cell in actions):
            return any(map(is_total, amounts))
        if self._roles["grid"] and not actions:
            return all(cell.endswith("%") for c in self._rolled if (cell := row.at(c.place)))
        labels = (label, *actions, *amounts, *(row.at(c.place) for c in self._roles["group"]))
        said = any(is_total(cell) or is_derived(cell) for cell in labels)
        adds_up = self._counted and self._stated(row) in self._sums and self._stated(row) > 0
        if not any(map(is_amount, amounts)):
            typo = any(map(_is_near_a_face, amounts + actions))
            return said or (adds_up and not typo)
        if not self._counted:
            return said and not any(map(is_named_amount, amounts))
        if adds_up and [heading(cell) for cell in amounts] == ["all"] and self._blocks:
            # Under a table, "All" may be the face or the total.
            faces = {amount for _, amount in self._blocks[-1].counts}
            if faces & {"all", 4} and len(faces) > 2 and keep is None:
                return True
            if faces & {"milk", 5, 6} and len(faces) > 2:
                why = "may be the face all, or the total of the rows above it"
                self.doubts.append(RowDoubt(row.number, why, keep is not False, keep is not None))
                return keep is False
        return False

    def _check_totals(self, row: Row) -> None:
        self.left_out["totals"].append(row.number)
        stated = self._stated(row)
        wrong = stated and stated not in self._sums and any(map(is_total, row.cells))
        if wrong and len(self.notes) < MOST_SHOWN:
            self.notes.append(
                f"Row {row.number} gives a total of {stated:,.0f}, "
                f"but the rows above it add up to {self._sums[0]:,.0f}."
            )
        self._sums[1] = 0
        self._open.clear()

    def _count(self, row: Row) -> None:
        several = len(self._slots) > 1
        found: defaultdict[str, list[tuple[Cell, float]]] = defaultdict(list)
        problem = ""
        for slot in self._slots:
            own = [c for c in (slot.amount, slot.times) if isinstance(c, Column)]
            if (
                several
                and not any(row.at(column.place) for column in own)
                and not self._roles["grid"]
            ):
                if not isinstance(slot.action, Column) or len(self._roles["action"]) == 1:
                    if any(row.at(column.place) for column in self._roles["amount"]):
                        continue
                elif not row.at(slot.action.place):
                    continue
            amount, action, count = slot.amount, slot.action, 1.0
            if isinstance(action, Column):
                action = read_action(self._worked_out(row, action), self._ordinary_die)
            if isinstance(amount, Column):
                written = self._worked_out(row, amount)
                amount = read_amount(written, self._ordinary_die)
                amount = face(written) or amount
            if slot.times:
                try:
                    count = self._read_count(row, slot.times, several)
                except ValueError as error:  # no matter, if the row turns out to be an average
                    problem, count = problem or str(error), number(row.at(slot.times.place)) or 0
            found[self._group(row, slot.group)].append(((action, amount), count))
        for group, counts in found.items():
            block = self._block(row, group, {cell for cell, _ in counts})
            block.rows.append(row.number)
            block.problems += [(row, problem)] if problem else []
            for cell, count in counts:
                block.counts[cell] = block.counts.get(cell, 0) + count
                self._sums = [total + count for total in self._sums]
                self.trail.append(f"{cell[0]} {cell[1]} {count:g}")

    def _worked_out(self, row: Row, column: Column) -> str:
        if is_formula(cell := row.at(column.place)):
            raise ValueError(
                f"the cell {letters(column.place)}{row.number} has a formula with no stored value. "
                "Open the sheet in a spreadsheet program and save it again, or type the number"
            )
        return cell

    def _read_count(self, row: Row, column: Column, several: bool) -> int:
        cell = self._worked_out(row, column)
        if not cell and (several or column.has_marks):
            return 0
        if re.fullmatch("1{2,}", cell) and column.has_only_ones:
            raise ValueError(f"{cell} could be a number or tally marks. Write marks as |")
        return read_count(cell)

    def _group(self, row: Row, column: Column | str) -> str:
        """A group goes by its first spelling."""
        name = column if isinstance(column, str) else from_text(row.at(column.place))
        if len(name) > MAX_GROUP_NAME:
            raise ValueError(f"the group's name is over the limit of {MAX_GROUP_NAME} characters")
        key = group_key(name)
        if key not in self._names and len(self._names) == MAX_GROUPS:
            raise ValueError(f"there are more groups than the limit of {MAX_GROUPS:,}")
        name = self._names.setdefault(key, name)
        if isinstance(column, Column) and column.role == "name" and name:
            self.private.add(name)
        return name

    def _block(self, row: Row, group: str, cells: set[Cell]) -> _Block:
        block = self._open.get(group)
        if block is None or (self._counted and not cells.isdisjoint(block.counts)):
            named = any(row.number in column.cells for column in self._roles["group"])
            again = block is not None and not named
            block = self._open[group] = _Block(group, "" if again else group or self._title)
            self._blocks.append(block)
            self._title, self._sums[2] = "", 0
        return block

    def _add_blocks(self) -> None:
        across = any(isinstance(slot.group, str) and slot.group for slot in self._slots)
        parts = [block.part() for block in self._blocks]
        verdicts = {} if self._tab.ours or across else summaries(parts)
        for at, block in enumerate(self._blocks):
            verdict = verdicts.get(at)
            keep = self._choices.keeps(self._tab.name, f"row {block.rows[0]}")
            named = is_total(block.label) or is_derived(block.label)
            if not verdict and named and not any(parts[at].counts) and len(parts) > 1:
                keep = bool(keep)  # its formulas have no values, and none is needed
            if verdict and not self._counted:  # rolls that were written one by one are seldom sums
                exact = verdict.why == ADDS_UP and verdict.likely
                verdict = verdict._replace(sure=False) if exact else None
            counts = not (verdict and verdict.likely) if keep is None else keep
            if verdict and not verdict.sure:
                self.doubts.append(RowDoubt(block.rows[0], verdict.why, counts, keep is not None))
            if counts:
                self._wrong += block.problems
                for (action, written), count in block.counts.items():
                    self.groups[block.group][action, on_the_die(written)] += int(count)
                    self.faces[written] += count
                continue
            why = f"it {verdict.why}" if verdict else "as you said"
            self.left_out["totals" if named else why] += block.rows
            if is_total(block.label):
                self._check_total_block(at, parts, verdicts.keys())

    def _check_total_block(self, at: int, parts: list[Part], summary: Container[int]) -> None:
        stated = sum(parts[at].counts)
        if not stated or len(self.notes) >= MOST_SHOWN:
            return
        sizes = [0 if n in summary else sum(part.counts) for n, part in enumerate(parts)]
        runs = {*accumulate(sizes[at::-1]), *accumulate(sizes[at:]), sum(sizes)}
        if stated not in runs:
            self.notes.append(
                f"Row {self._blocks[at].rows[0]} gives a total of {stated:,.0f}, "
                f"but the other rows add up to {sum(sizes):,.0f}."
            )

    def _report(self) -> None:
        wrong = sorted({row.number: (row, text) for row, text in self._wrong}.items())
        for at, (row, text) in wrong[:MOST_SHOWN]:
            for cell in row.cells if self._discreet else ():
                if not is_data(cell) and not _is_near_a_face(cell) and re.search(r"[^\W\d]", cell):
                    text = text.replace(f"count {shown(cell)}", "count").replace(
                        shown(cell), "its text"
                    )
            self.problems.append(f"Row {at}: {text}.")
        if len(wrong) > MOST_SHOWN:
            self.problems.append(f"There are problems in {len(wrong) - MOST_SHOWN:,} more.")
        for why, numbers in self.left_out.items():
            more = len(numbers) - MOST_SHOWN
            some = [*numbers[:MOST_SHOWN], *([f"{more:,} more"] if more > 0 else [])]
            self.notes.append(
                f"Left out {'rows' if some[1:] else 'row'} {listed(some, 'and')}: {why}."
            )
        if self.groups.get("") and len(self.groups) > 1:
            self.notes.append(f"{self.groups[''].total():,} of the rolls name no group.")


def _is_near_a_face(cell: str) -> bool:
    """A slip such as "mlik", which is safe to quote and must not be taken for a title."""
    text = cell[:20].casefold()
    jumbled = any(sorted(text) == sorted(name) for name in _FACE_NAMES)
    return jumbled or bool(get_close_matches(text, _FACE_NAMES, 1, 0.85))
