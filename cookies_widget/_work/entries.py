"""The values in a line of stored work, to JSON and back. A reader raises for what is not one."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from .._engine.dice import as_action, as_amount
from .._support.checks import whole_number
from .lesson_tags import TAGS
from .summary import (
    MAX_ANSWER,
    MAX_COUNTED,
    ORIGIN_BITS,
    PLAYERS,
    SOURCES,
    Answer,
    Cell,
    LineUp,
    Part,
    Timed,
    When,
    as_seat,
)

MAX_COUNT = 10**9

Entry = dict[str, Any]


def read_count(value: Any) -> int:
    return whole_number(value, 0, MAX_COUNT, "A count")


def read_origin(value: Any) -> int:
    return whole_number(value, 0, 2**ORIGIN_BITS - 1, "An origin")


def read_tag(value: Any) -> int:
    return whole_number(value, 0, TAGS - 1, "A lesson's tag")


def read_values(entry: Mapping[Any, Any]) -> Counter[int]:
    """How often a lab saw each value."""
    counts = {
        whole_number(int(v), 0, MAX_COUNTED, "A value"): read_count(n) for v, n in entry.items()
    }
    return +Counter(counts)


def read_timed(first: str, last: str, began: int, ended: int, edits: int, rewritten: bool) -> Timed:
    when = When(read_count(began), read_count(ended), read_count(edits), bool(rewritten))
    if when.last < when.first:
        raise ValueError
    return Answer(read_text(first), read_text(last)), when


def read_text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value[:MAX_ANSWER].encode(errors="replace").decode()


def read_source(value: Any) -> str:
    return SOURCES[SOURCES.index(value)]


def cell_name(cell: Cell) -> str:
    return f"{cell[0] or ''} {cell[1]}".strip()


@lru_cache(maxsize=64)
def read_cell(name: str) -> Cell:
    action, _, amount = name.rpartition(" ")
    return as_action(action) if action else None, as_amount(amount)


def _counts_entry(counts: Mapping[Cell, int]) -> Entry:
    return {cell_name(cell): count for cell, count in counts.items()}


def read_counts(entry: Entry, least: int = 1) -> dict[Cell, int]:
    return {read_cell(n): whole_number(c, least, MAX_COUNT, "A count") for n, c in entry.items()}


def line_up_entry(line_up: LineUp) -> Entry:
    return {"players": list(line_up.counts), "real_cards": line_up.real_cards}


def read_line_up(entry: Entry) -> LineUp:
    counts = tuple(whole_number(count, 0, 8, "A count") for count in entry["players"])
    if len(counts) != len(PLAYERS) or not 3 <= sum(counts) <= 8:
        raise ValueError
    return LineUp(counts, bool(entry["real_cards"]))


def part_entry(part: Part) -> Entry:
    return {
        "revision": part.revision,
        "rolls": {source: _counts_entry(counts) for source, counts in part.rolls.items()},
        "games": [
            {**line_up_entry(who), "turns": list(turns)} for who, turns in part.games.items()
        ],
        "dice_of": part.dice_of and list(part.dice_of),
        "counts": {name: {str(v): n for v, n in own.items()} for name, own in part.counts.items()},
        "lesson": part.lesson,
        "notebook": part.notebook,
    }


def read_part(entry: Entry) -> Part:
    return Part(
        read_count(entry["revision"]),
        {read_source(name): Counter(read_counts(cells)) for name, cells in entry["rolls"].items()},
        {read_line_up(games): list(map(read_count, games["turns"])) for games in entry["games"]},
        as_seat(*entry["dice_of"]) if entry["dice_of"] else None,
        {read_text(name): read_values(own) for name, own in entry.get("counts", {}).items()},
        read_tag(entry.get("lesson", 0)),
        read_tag(entry.get("notebook", 0)),
    )
