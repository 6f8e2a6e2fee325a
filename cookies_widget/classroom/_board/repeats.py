"""Spots a sheet whose rolls may be on the board already: a correction, or a pad's own download."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from ..._work.summary import Cell, Sheet
from .._sheets.spelling import group_key
from .batch import Batch
from .totals import Who

_FEWEST = 10  # with fewer rolls, two tables can have the same counts by chance
_ALIKE = 0.75


class Repeat(NamedTuple):
    text: str
    of: str = ""  # the key of the sheet that it may correct


def corrects(new: Batch, old: Batch) -> bool:
    """Whether `new` may be `old` again, in a way that their groups' names do not settle."""
    if not new.tally or not old.tally or "export" in (new.kind, old.kind):
        return False
    ours, theirs = (
        {group_key(g): c for g, c in t.by_group.items()} for t in (new.tally, old.tally)
    )
    if not theirs.keys() - ours.keys() - {""} and "" not in theirs:
        return False
    pasted = _is_paste(new) and _is_paste(old)
    if not pasted and _file(new.name) == _file(old.name):
        return True
    if new.named and old.named:
        gone = [counts for name, counts in theirs.items() if name not in ours]
        renamed = any(counts in gone for name, counts in ours.items() if name not in theirs)
        shared = ours.keys() & theirs.keys()
        return bool(shared) and (renamed or "" in shared)
    if pasted and new.origin == "page" and not new.named and not old.named:
        return True  # one click tells, and nothing else can
    one, other = new.tally.counts, old.tally.counts
    moved = ((one - other) + (other - one)).total()
    close = moved <= (2 if pasted else 0) and one.total() >= _FEWEST
    return close or _alike(new.trail, old.trail)


def _is_paste(batch: Batch) -> bool:
    return re.fullmatch(r"Paste \d+|the file", batch.name) is not None


def _file(name: str) -> str:
    """One name for "rolls.csv", "rolls (1).csv" and "Rolls corrected.xlsx"."""
    again = r"\(\d+\)|\bv\d+|copy|corrected|fixed|final|new|updated"
    return re.sub(rf"{again}|\W", "", re.sub(r"\.\w+$", "", name.casefold()).replace("_", " "))


def _alike(one: list[int], other: list[int]) -> bool:
    """Mostly the same rolls in the same places, or but for some put in or taken out."""
    size = min(len(one), len(other))
    forward = [a == b for a, b in zip(one, other, strict=False)]
    backward = [a == b for a, b in zip(one[::-1], other[::-1], strict=False)]
    ends = sum(takewhile(bool, forward)) + sum(takewhile(bool, backward))
    return size >= 4 and max(sum(forward), ends) >= _ALIKE * size


def in_a_code(batch: Batch, students: Mapping[Who, Sheet]) -> Who | None:
    """The student whose code seems to hold this sheet's rolls, if it names no group."""
    counts = batch.tally.by_group.get("") if batch.tally else None
    if not counts:
        return None
    source = "table" if batch.kind == "table" else "pad"
    coded = {seat: sheet.rolls.get(source, Counter[Cell]()) for seat, sheet in students.items()}
    if same := [seat for seat, own in coded.items() if own == counts]:
        return same[0]
    # Our own download may be from before or after the code was copied.
    downloaded = batch.kind or all(action for action, _ in counts)
    within = [seat for seat, own in coded.items() if own and (counts <= own or own <= counts)]
    return within[0] if downloaded and within else None
