"""The whole class as one CSV file, which a board reads back."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..._lessons.questions import QuestionSpec
from ..._store import Entry
from ..._store.saving import UNREADABLE
from ..._support.checks import listed
from ..._support.safe_csv import as_text, to_csv
from ..._work.codes.hand_in import PREFIX, to_code
from ..._work.summary import Answer
from ..._work.tally import SHEET_CELLS, UNKNOWN, Tally
from .._sheets.cells import Row, Tab
from .._sheets.rolls import export_header
from .._sheets.spelling import heading, is_total, whole
from .memory import is_entry

if TYPE_CHECKING:
    from .pool import Pool

_OF_SHEETS = ["group", "action", "amount", "count"]
_MEMORY = "for the board"
_TRIES = (": first", ": last", ": writing")


def class_csv(pool: "Pool", questions: Mapping[int, QuestionSpec], memory: list[Entry]) -> str:
    """A row for each student, then for each count in the sheets of rolls, then for `memory`."""
    line_ups = pool.totals.line_ups()
    numbers = sorted({number for sheet in pool.students.values() for number in sheet.answers})
    head = ["class", "seat", "rolls", "milks", *(f"turns: {line_up}" for line_up in line_ups)]
    writing = {number for number, question in questions.items() if question.kind == "text"}
    for number in numbers:
        name = f"question {number}"
        if question := questions.get(number):
            name = question.key if question.lesson else as_text(question.prompt)
        head += [name + end for end in (_TRIES[2:] if number in writing else _TRIES[:2])]
    head.append("code")
    more = [*(_OF_SHEETS if pool.groups.counts else ()), *([_MEMORY] if memory else ())]
    rows: list[list[str | int]] = [[*head, *more]]
    for who, sheet in pool.students.items():
        tally, games = Tally({"": sum(sheet.rolls.values(), Counter())}), sheet.games
        texts = [" ".join(map(str, games.get(line_up, ()))) for line_up in line_ups]
        for number in numbers:
            tries = sheet.answers.get(number, Answer("", ""))
            texts += [" ".join(text.split()) for text in tries[number in writing :]]
        counts = [who.seat, tally.total, tally.count(amount="milk")]
        code = to_code(pool.everyone.whole[who])
        rows.append([as_text(who.name), *counts, *map(as_text, texts), code])
    for group, cells in pool.groups.counts.items():
        for action, amount in filter(cells.__getitem__, SHEET_CELLS):
            roll = (as_text(group), action or UNKNOWN, amount, cells[action, amount])
            rows.append([*[""] * len(head), *roll])
    width = len(rows[0])
    # A sheet's cells lose their runs of spaces when they are read.
    written = (json.dumps(e, ensure_ascii=False).replace("  ", " \\u0020") for e in memory)
    rows += [[*[""] * (width - 1), entry] for entry in written]
    return to_csv([*row, *[""] * (width - len(row))] for row in rows)


def memory_in(tabs: list[Tab]) -> tuple[list[Entry], str]:
    """The entries in an export, and what to say of those that cannot be read."""
    entries, lost = [], []
    for tab in tabs:
        if (header := export_header(tab)) and _MEMORY in header.cells:
            place = header.cells.index(_MEMORY)
            for row in [row for row in tab.rows if row.number > header.number and row.at(place)]:
                try:
                    entry = json.loads(row.at(place))
                except UNREADABLE:
                    entry = None
                if is_entry(entry):
                    entries.append(entry)
                else:
                    lost.append(row.number)
    told = (
        f"The question or decision in row {listed(lost[:30], 'and')} was changed, and is left out."
    )
    return entries, told if lost else ""


def parts(tab: Tab) -> tuple[Tab, Tab]:
    """An export's codes and its sheets' rolls. What students wrote is neither."""
    if (header := export_header(tab)) is None:
        return tab, tab
    names = [heading(cell) for cell in header.cells]
    typed = {at for at, cell in enumerate(header.cells) if cell.endswith((*_TRIES, _MEMORY))}
    codes = [Row(n, [c for at, c in enumerate(cells) if at not in typed]) for n, cells in tab.rows]
    places = [names.index(name) for name in _OF_SHEETS if name in names]
    rolls = [Row(row.number, [row.at(place) for place in places]) for row in tab.rows]
    rolls = [row for row in rolls if row.number >= header.number]
    return tab._replace(rows=codes), Tab(tab.name, [r for r in rolls if any(r.cells)], ours=True)


def rows_with_no_code(tabs: list[Tab]) -> str:
    """A student's row is read from its code alone, so one that has lost it must be pointed out."""
    lost = []
    for tab in tabs:
        if header := export_header(tab):
            seat, code = map([*map(heading, header.cells)].index, ("seat", "code"))
            rows = [r for r in tab.rows if whole(r.at(seat)) and not is_total(r.cells[0])]
            lost += [f"seat {row.at(seat)}" for row in rows if PREFIX not in row.at(code).upper()]
    return f"The code is gone from the row of {listed(lost[:30], 'and')}." if lost else ""
