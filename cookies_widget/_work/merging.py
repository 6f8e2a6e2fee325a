"""Puts sheets together, so that each roll counts once whatever their order and however many."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .summary import Part, Seat, Sheet, Timed, When, both_answers


def later_part(one: Part | None, other: Part) -> Part:
    """Of two states of one origin."""
    if one is None or one.revision < other.revision:
        return other
    if one.revision > other.revision or one == other:
        return one
    return max(one, other, key=_contents)  # copies made in format 1 kept their origin


def _contents(part: Part) -> tuple[int, int, int, list[str]]:
    named: list[tuple[str, Mapping[Any, int]]] = [*part.rolls.items(), *part.counts.items()]
    counted = [(name, *count) for name, counts in named for count in counts.items()]
    rest = sorted(map(repr, [*counted, *part.games.items(), part.dice_of, part.notebook]))
    return part.total, len(part.games) + len(part.counts), part.lesson, rest


def replayed(parts: Mapping[int, Part]) -> set[int]:
    """The origins that rolled, in format 1, the same dice as a fuller one."""
    seeded = {origin: part for origin, part in parts.items() if part.dice_of}
    order = sorted(seeded, key=lambda origin: (parts[origin].total, parts[origin].revision, origin))
    fullest = {parts[origin].dice_of: origin for origin in order}
    return seeded.keys() - fullest.values()


@dataclass
class Merged:
    """A class's work. Each origin is in one of the `students`, so they can be merged again."""

    students: dict[Seat, Sheet] = field(default_factory=dict)
    moved: dict[Seat, Seat] = field(default_factory=dict)
    joined: list[Seat] = field(default_factory=list)  # unrelated computers in one seat: all count
    copied: list[Seat] = field(default_factory=list)  # they hold some rolls in common
    replayed: list[Seat] = field(default_factory=list)  # only the fuller of two old codes counts
    revisions: dict[int, int] = field(default_factory=dict)  # by origin

    def covers(self, sender: Sheet | None) -> bool:
        """Whether a whole code is here that is at least as new as this start of a damaged one."""
        return sender is not None and all(
            self.revisions.get(origin, -1) >= part.revision for origin, part in sender.parts.items()
        )


def merge(sheets: Iterable[Sheet]) -> Merged:
    """The sheets must be of one set of rules."""
    sheets = list(sheets)
    parts: dict[int, Part] = {}
    for sheet in sheets:
        for origin, part in sheet.parts.items():
            parts[origin] = later_part(parts.get(origin), part)
    owners, left_out = _owners(sheets), replayed(parts)
    merged = Merged(revisions={origin: part.revision for origin, part in parts.items()})

    by_seat: dict[Seat, list[Sheet]] = {}
    holders: dict[int, set[Seat]] = {}
    for sheet in sheets:
        seats = [owners[origin] for origin in sheet.parts]
        seat = sheet.seat if sheet.seat in seats or not seats else seats[0]
        by_seat.setdefault(seat, []).append(sheet)
        if seat != sheet.seat:
            merged.moved[sheet.seat] = min(seat, merged.moved.get(sheet.seat, seat))
        for origin in sheet.parts:
            holders.setdefault(origin, set()).add(seat)
    for seat, own in sorted(by_seat.items()):
        merged.students[seat] = _answers_of(seat, own)
        if _unrelated([sheet.parts.keys() - left_out for sheet in own]):
            merged.joined.append(seat)
    for origin in sorted(parts.keys() - left_out):
        merged.students[owners[origin]].parts[origin] = parts[origin]

    shared = [seats for origin, seats in holders.items() if len(seats) > 1 and parts[origin].total]
    merged.copied = sorted(set[Seat]().union(*shared))
    merged.replayed = sorted({owners[origin] for origin in left_out if parts[origin].total})
    merged.moved = dict(sorted(merged.moved.items()))
    return merged


def _owners(sheets: list[Sheet]) -> dict[int, Seat]:
    """An origin's work goes to the seat that has its latest state.

    Among those, a corrected seat comes first, then the one that did the work, then the lowest.
    """
    claims: dict[int, tuple[int, int, bool, Seat]] = {}
    for sheet in sheets:
        for place, (origin, part) in enumerate(sheet.parts.items()):
            claim = (-part.revision, -sheet.moves, place > 0, sheet.seat)
            claims[origin] = min(claim, claims.get(origin, claim))
    return {origin: claim[-1] for origin, claim in claims.items()}


def _answers_of(seat: Seat, sheets: Sequence[Sheet]) -> Sheet:
    """A sheet with all their answers: codes from two lessons carry different ones."""
    timed: dict[int, Timed] = {}
    for sheet in sheets:
        for number, answer in sheet.answers.items():
            timed[number] = both_answers(
                timed.get(number), (answer, sheet.times.get(number, When()))
            )
    moves, dice = max(sheet.moves for sheet in sheets), max(sheet.dice or 0 for sheet in sheets)
    return Sheet(seat, sheets[0].rules, moves=moves, dice=dice or None).answering(timed)


def as_one(sheets: Sequence[Sheet]) -> Sheet:
    """One student's sheets of several lessons. The first gives the seat."""
    made = _answers_of(sheets[0].seat, sheets)
    for sheet in sheets:
        for origin, part in sheet.parts.items():
            made.parts[origin] = later_part(made.parts.get(origin), part)
    return made


def _unrelated(origins: list[set[int]]) -> bool:
    """Whether these sets fall into groups that have nothing in common."""
    groups: list[set[int]] = []
    for own in filter(None, origins):
        apart = [group for group in groups if group.isdisjoint(own)]
        groups = [*apart, own.union(*(group for group in groups if not group.isdisjoint(own)))]
    return len(groups) > 1
