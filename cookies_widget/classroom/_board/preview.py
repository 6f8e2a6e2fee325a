"""An unclear sheet as the board shows it, for the teacher to confirm. It holds nobody's name."""

from .._sheets.cells import Row, letters
from .._sheets.choices import ROLES
from .._sheets.column import Column
from .._sheets.spelling import COLUMNS, is_data, is_derived, is_formula, is_total
from .._sheets.tab import TabReading
from .batch import Arrival
from .page import SheetTab, Unclear

FIRST_ROWS = 6
MOST_COLUMNS = 40
MOST_DOUBTS = 10


def preview(arrival: Arrival) -> Unclear:
    reading = arrival.reading
    return {
        "key": arrival.key,
        "name": arrival.name,
        "ordinary": arrival.ordinary_die,
        "roles": list(ROLES),
        "doubts": reading.doubts[:MOST_DOUBTS],
        "problems": reading.problems,
        "rolls": reading.tally.total,
        "milks": reading.tally.count(amount="milk"),
        "tabs": [_tab(tab, len(arrival.tabs) > 1) for tab in reading.tabs],
    }


def _tab(tab: TabReading, several: bool) -> SheetTab:
    scope = f"{tab.name}!" if several else ""
    columns = sorted(tab.columns, key=lambda column: not column.doubt)[:MOST_COLUMNS]
    columns.sort(key=lambda column: column.place)
    doubts = {doubt.row: doubt for doubt in tab.counting.doubts} if tab.counting else {}
    rows = [row for at, row in enumerate(tab.parts.body) if at < FIRST_ROWS or row.number in doubts]
    left_out = (
        {n for numbers in tab.counting.left_out.values() for n in numbers} if tab.counting else ()
    )
    return {
        "key": f"sheet {tab.name}".strip(),
        "name": tab.name if several else "",
        "counted": tab.counted if several else None,
        "columns": [
            {
                "key": scope + column.letter,
                "letter": letters(column.place),
                "title": "" if column.private else column.title[:40],
                "role": column.role,
                "doubted": bool(column.doubt),
            }
            for column in columns
        ],
        "rows": [
            {
                "key": f"{scope}row {row.number}",
                "number": row.number,
                "cells": [_cell(row, column) for column in columns],
                "counted": row.number not in left_out,
                "asked": row.number in doubts,
            }
            for row in rows[: FIRST_ROWS + MOST_DOUBTS]
        ],
        "more": max(len(tab.parts.body) - min(len(rows), FIRST_ROWS + MOST_DOUBTS), 0),
    }


def _cell(row: Row, column: Column) -> str:
    cell = row.at(column.place)
    if is_formula(cell):
        return "=…"
    label = (is_total(cell) or is_derived(cell)) and " " not in cell
    group = column.role == "group" and column.word in COLUMNS["group"]
    return cell[:24] if not cell or is_data(cell) or label or group else "•••"
