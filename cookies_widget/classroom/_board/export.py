"""The whole class as one CSV file, which a board reads back."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from ..._lessons.questions import QuestionSpec
from ..._support.checks import listed
from ..._support.safe_csv import as_text, to_csv
from ..._work.codes.hand_in import PREFIX, to_code
from ..._work.summary import Answer
from ..._work.tally import CELLS, UNKNOWN, Tally
from .._sheets.cells import Row, Tab
from .._sheets.rolls import export_header
from .._sheets.spelling import heading, is_total, whole
from .totals import Who

if TYPE_CHECKING:
    from .pool import Pool

_OF_SHEETS = ["group", "action", "amount", "count"]
_TRIES = (": first", ": last", ": writing")


def class_csv(pool: "Pool", questions: Mapping[int, QuestionSpec]) -> str:
    """A row for each student, and below them a row for each count in the sheets of rolls."""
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
    extra = [""] * len(_OF_SHEETS) if pool.groups else []
    rows: list[list[str | int]] = [[*head, *_OF_SHEETS[: len(extra)]]]
    for who, sheet in pool.students.items():
        tally, games = Tally({"": sum(sheet.rolls.values(), Counter())}), sheet.games
        texts = [" ".join(map(str, games.get(line_up, ()))) for line_up in line_ups]
        for number in numbers:
            tries = sheet.answers.get(number, Answer("", ""))
            texts += [" ".join(text.split()) for text in tries[number in writing :]]
        counts = [who.seat, tally.total, tally.count(amount="milk")]
        code = _code(pool, who)
        rows.append([as_text(who.name), *counts, *map(as_text, texts), code, *extra])
    for group, cells in pool.groups.items():
        for action, amount in filter(cells.__getitem__, CELLS):
            roll = (as_text(group), action or UNKNOWN, amount, cells[action, amount])
            rows.append([*[""] * len(head), *roll])
    return to_csv(rows)


def _code(pool: "Pool", who: Who) -> str:
    try:
        return to_code(pool.students[who])
    except ValueError:  # a year's lessons may not fit in one
        return " ".join(map(to_code, pool.sent_by(who)))


def parts(tab: Tab) -> tuple[Tab, Tab]:
    """An export's codes and its sheets' rolls. What students wrote is neither."""
    if (header := export_header(tab)) is None:
        return tab, tab
    names = [heading(cell) for cell in header.cells]
    typed = {at for at, cell in enumerate(header.cells) if cell.endswith(_TRIES)}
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
