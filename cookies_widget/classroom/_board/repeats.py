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
_SHEET = re.compile(
    r"((?:Paste \d+|the file|.+\.(?i:csv|tsv|txt|xls[xm]))(?: \(\d+\))?)(?:, student \d+.*)?"
)


class Repeat(NamedTuple):
    text: str
    of: str = ""  # the key of the sheet that it may correct


def corrects(new: Batch, old: Batch) -> bool:
    """Whether `new` may be `old` again, in a way that their groups' names do not settle."""
    if not new.tally or not old.tally:
        return False
    ours, theirs = (
        {group_key(g): c for g, c in t.by_group.items()} for t in (new.tally, old.tally)
    )
    if not theirs.keys() - ours.keys() - {""} and "" not in theirs:
        return False
    pasted = _is_paste(new.name) and _is_paste(old.name)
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
    close = _moved(one, other).total() <= (2 if pasted else 0) and one.total() >= _FEWEST
    return close or _alike(new.trail, old.trail)


def is_export(batch: Batch) -> bool:
    """It may hold several sheets, of which a correction replaces only one."""
    ours = batch.kind == "pad" and batch.tally and any(map(_SHEET.fullmatch, batch.tally.by_group))
    return batch.kind == "export" or bool(ours)


def sheets_in(batch: Batch) -> dict[str, dict[str, Counter[Cell]]]:
    """The groups that have no names of their own, by the sheet that they first came in."""
    sheets: dict[str, dict[str, Counter[Cell]]] = {}
    for group, counts in batch.tally.by_group.items() if batch.tally else ():
        if (match := _SHEET.fullmatch(group)) or not group:
            sheets.setdefault(match[1] if match else batch.name, {})[group] = counts
    return sheets


def corrected_groups(new: Batch, export: Batch, *, surely: bool = False) -> list[str]:
    """The groups of `export` that `new` may hold again, under another name or with a change."""
    if not new.tally or not export.tally:
        return []
    ours, theirs = (
        {group_key(name): (name, own) for name, own in tally.by_group.items()}
        for tally in (new.tally, export.tally)
    )
    added = [ours[key][1] for key in ours.keys() - theirs.keys()]
    found = [
        name
        for key, (name, counts) in theirs.items()
        if key not in ours and not _SHEET.fullmatch(name) and counts in added
        if counts.total() >= _FEWEST or ours.keys() & theirs.keys()
    ]
    earlier = sheets_in(export)
    counted = {name: sum(groups.values(), Counter()) for name, groups in earlier.items()}
    for name, groups in sheets_in(new).items():
        one = sum(groups.values(), Counter())
        if not counted or one in counted.values():
            continue
        same_file = [old for old in counted if not _is_paste(old) and _file(old) == _file(name)]
        old = min(same_file or counted, key=lambda old: _moved(one, counted[old]).total())
        moved = _moved(one, counted[old])
        # With no trail to go by: a count or two were changed, or a few rolls were added.
        close = len(moved) <= min(2, len(one) - 2) or moved.total() <= 2
        grown = counted[old] <= one and 4 * moved.total() <= one.total()
        pasted = new.origin == "page" and _is_paste(name) and _is_paste(old) and not is_export(new)
        if surely or same_file or pasted or close or grown:
            found += earlier[old]
    return found


def _moved(one: Counter[Cell], other: Counter[Cell]) -> Counter[Cell]:
    return (one - other) + (other - one)


def _is_paste(name: str) -> bool:
    return re.fullmatch(r"Paste \d+|the file", name) is not None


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
