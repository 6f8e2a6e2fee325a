"""The marks as a spreadsheet's rows: one tab for the whole course, and one for each lesson."""

import re

from .teacher_messages import Cell, Column, SeatMarks, Tab

MARKS_TAB, DATA_TAB = "Marks", "Class data"
_CAME = {"yes": "yes", "later": "did it later", "absent": "absent"}
_TRIES = {
    "scored": ("first try", "right at first", "latest try", "right at the latest"),
    "prediction": ("prediction", "latest answer"),
    "writing": ("writing",),
}
_SCORE = ("first try", "latest try", "out of")
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")  # in XML
_LONGEST_NAME = 31  # of a tab, in Excel

Row = list[Cell]


def _plain(row: Row) -> Row:
    return [_UNWRITABLE.sub(" ", cell) if isinstance(cell, str) else cell for cell in row]


def tabs(lessons: list[tuple[str, list[Column]]]) -> list[tuple[Tab, Row]]:
    """Each tab with its heading row, from each lesson's title and columns."""
    scores = [f"{title}: {what}" for title, _ in [*lessons, ("All lessons", [])] for what in _SCORE]
    heads: list[tuple[str, Row]] = [(MARKS_TAB, ["Seat", *scores])]
    for place, (title, columns) in enumerate(lessons, 1):
        asked = [
            f"{column['prompt']} ({'earlier wording, ' * column['earlier']}{what})"
            for column in columns
            for what in _TRIES[column["kind"]]
        ]
        counts = ["Rolls", "Milk", "Turns in each game"]
        name = re.sub(r"[^\w ,-]+", "", title)[:_LONGEST_NAME].strip()
        taken = {"", "history", DATA_TAB.lower(), *(each.lower() for each, _ in heads)}
        name = f"{place} {name}"[:_LONGEST_NAME].strip() if name.lower() in taken else name
        heads.append((name, ["Seat", "In class", *map(str.capitalize, _SCORE), *asked, *counts]))
    return [
        (Tab(name=name, widths=[9 if len(str(each)) < 11 else 24 for each in head]), _plain(head))
        for name, head in heads
    ]


def course_row(seat: int, lessons: list[SeatMarks]) -> Row:
    row: Row = [seat]
    for marks in lessons:
        row += ["absent", "absent", None] if marks["came"] == "absent" else _score([marks])
    return row + _score([marks for marks in lessons if marks["came"] != "absent"])


def _score(lessons: list[SeatMarks]) -> Row:
    scores = [(marks["first"], marks["latest"], marks["outOf"]) for marks in lessons]
    return [sum(score[place] for score in scores) for place in range(len(_SCORE))]


def lesson_row(marks: SeatMarks, columns: list[Column]) -> Row:
    row: Row = [marks["seat"], _CAME[marks["came"]]]
    if marks["came"] == "absent":
        return row
    row += _score([marks])
    for column, tries in zip(columns, marks["tries"], strict=True):
        if tries is None:
            row += [None] * len(_TRIES[column["kind"]])
            continue
        for one in tries[1:] if column["kind"] == "writing" else tries:
            right = None if one["right"] is None else int(one["right"])
            row += [one["text"], right] if column["kind"] == "scored" else [one["text"]]
    games = ", ".join(map(str, marks["games"][:1000])) or None
    return _plain([*row, marks["rolls"], marks["milks"], games])
