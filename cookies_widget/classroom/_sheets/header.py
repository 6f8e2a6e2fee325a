"""Finds where a sheet's titles end, which row is its header, and where its rolls begin."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..._engine.dice import Amount
from ..._work.tally import NOT_MILK
from .cells import Row
from .spelling import (
    COLUMNS,
    FACE_WORDS,
    counted_face,
    heading,
    is_action,
    is_amount,
    is_data,
    is_derived,
    is_formula,
    is_named_amount,
    is_total,
    number,
    stem,
    whole,
)

_WITHIN = 50  # rows that are not empty
_ALL_ROLLS = re.compile(
    r"(total|all|numberof|noof|howmany)?(rolls|throws|turns)(made|inall)?|total|outof"
)
_KNOWN = {name for names in (*COLUMNS.values(), FACE_WORDS) for name in names}


class Parts(NamedTuple):
    above: list[Row]
    header: Row | None
    body: list[Row]
    grid: dict[int, Amount]  # the face that heads each column of counts
    plain: bool  # the header says outright that there are rolls below it


def parts_of(rows: list[Row], named: Callable[[str], bool]) -> Parts:
    """`named` tells whether the teacher has given a heading a role."""
    best: tuple[tuple[int, int], int, dict[int, Amount]] | None = None
    rolled = False
    for at, row in enumerate(rows[:_WITHIN]):
        grid = {} if rolled else _grid(row, rows[at + 1 : at + _WITHIN])
        words = [cell for cell in row.cells if cell and not is_data(cell)]
        plain = bool(grid) or any(heading(cell) in COLUMNS["amount"] for cell in words)
        given = sum(map(named, words))
        known = sum(stem(cell) in _KNOWN for cell in words) + given + len(grid)
        if plain or (known and not rolled and (given or not any(map(is_data, row.cells)))):
            # A title may be just the word "Amounts", above the real header.
            score = (known + plain, len(words))
            if best is None or score > best[0]:
                best = (score, at, grid)
        elif _has_rolls(row):
            if best and any(map(is_amount, row.cells)):
                break
            rolled = rolled or sum(map(is_data, row.cells)) > 2
    if best:
        _, at, grid = best
        plain = bool(grid) or any(heading(cell) in COLUMNS["amount"] for cell in rows[at].cells)
        first = next((n for n in range(at + 1, len(rows)) if _has_rolls(rows[n])), at)
        if not plain and _filled(rows[first - 1]) > _filled(rows[at]):
            at = first - 1  # "Dice" was only a title
        return Parts(rows[:at], rows[at], rows[at + 1 :], grid, plain)
    first = next((at for at, row in enumerate(rows) if _has_rolls(row)), len(rows))
    if first < len(rows) - 1 and numbers_rolls(rows[first]):
        return Parts(rows[:first], rows[first], rows[first + 1 :], {}, False)
    if 0 < first < len(rows) and _filled(rows[first]) > 1 and _heads(rows[first - 1], rows[first]):
        return Parts(rows[: first - 1], rows[first - 1], rows[first:], {}, False)
    return Parts(rows[:first], None, rows[first:], {}, False)


def milks_and_others(rows: list[Row]) -> list[Row]:
    """Under the headings Rolls and Milks, the rolls become those that were not milk."""
    for at, header in enumerate(rows[:_WITHIN]):
        faces = {n: face for n, cell in enumerate(header.cells) if (face := counted_face(cell))}
        totals = [n for n, cell in enumerate(header.cells) if _ALL_ROLLS.fullmatch(heading(cell))]
        if list(faces.values()) == ["milk"] and len(totals) == 1:
            (milk,), (total,) = faces, totals
            return rows[:at] + [_less(row, total, milk, header) for row in rows[at:]]
        if any(
            heading(cell) in COLUMNS["amount"] or is_named_amount(cell) for cell in header.cells
        ):
            break
    return rows


def _less(row: Row, total: int, milk: int, header: Row) -> Row:
    rolls, milks = number(row.at(total)), number(row.at(milk))
    if row.at(total) == header.at(total):
        rest = str(NOT_MILK)
    elif rolls is None and milks is None:
        return row
    elif rolls is None or milks is None or milks > rolls:
        if is_total(row.at(0)) or is_derived(row.at(0)):
            return Row(row.number, row.cells[:1])
        raise ValueError(f"Row {row.number} needs a number of rolls, and no more milks than that.")
    else:
        rest = f"{rolls - milks:.15g}"
    return Row(row.number, [rest if n == total else cell for n, cell in enumerate(row.cells)])


def numbers_rolls(row: Row) -> bool:
    """Whether it is 1, 2, 3, 4 and so on, as over a row of rolls."""
    numbers = [whole(cell) for cell in row.cells if is_data(cell)]
    return len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _heads(row: Row, below: Row) -> bool:
    return _filled(row) > 1 or len(row.cells) == len(below.cells) > 1


def _has_rolls(row: Row) -> bool:
    return any(is_data(cell) or is_formula(cell) for cell in row.cells)


def _grid(row: Row, below: list[Row]) -> dict[int, Amount]:
    """Faces as headings. A row of rolls could look the same, but not the rows below it."""
    grid = {at: face for at, cell in enumerate(row.cells) if (face := counted_face(cell))}
    faces = list(grid.values())
    if any(is_action(cell) or (is_data(cell) and not is_amount(cell)) for cell in row.cells):
        return {}
    named = {"all", "milk"} & {*faces}
    if named:
        # Side by side, grids repeat all their headings. Rolls repeat a few.
        even = len({faces.count(face) for face in faces}) == 1
        pips = [face for face in dict.fromkeys(faces) if isinstance(face, int)]
        whole_die = len({*faces}) >= 5 or (len({*faces}) == 4 and pips == sorted(pips))
        if not even or not (whole_die or {*faces} == {"milk", NOT_MILK}):
            return {}
    elif faces != [1, 2, 3, 4, 5, 6] * max(len(faces) // 6, 1):
        return {}
    rows = [other for other in below if any(other.at(at) != row.at(at) for at in grid)]
    rows = [other for other in rows if not any(map(is_total, other.cells))]
    rolls = sum(any(is_named_amount(other.at(at)) for at in grid) for other in rows)
    return {} if 3 * rolls > len(rows) or not (below or len(faces) < _filled(row)) else grid
