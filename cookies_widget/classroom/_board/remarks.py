"""What the teacher is told about each code that she pasted."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..._support.checks import listed
from ..._text.numbers import counted
from ..._work.codes.finding import Found
from ..._work.summary import Seat, Sheet
from .batch import Batch
from .students import Students
from .totals import Who


class Remark(NamedTuple):
    text: str
    problem: bool = False  # something was not counted, and the teacher can put it right


def few(names: Iterable[str], noun: str) -> str:
    once = list(dict.fromkeys(names))
    return listed(once, "and") if len(once) <= 4 else counted(len(once), noun)


def about_codes(
    batches: list[Batch], students: Students, name: Callable[[Who], str]
) -> dict[str, list[Remark]]:
    """By batch."""
    merged, classes = students.merged, {who.name for who in students.whole}
    told: dict[str, list[Remark]] = {batch.key: [] for batch in batches}
    whole = [code for batch in batches for _, code in batch.codes if code.sheet]
    seen: dict[Seat, list[Sheet]] = {}
    places: dict[Seat, tuple[str, list[Remark]]] = {}

    def label(seat: Seat) -> str:
        return name(Who(*seat)) if seat.class_code in classes else f"seat {seat.number}"

    def damaged(where: str, code: Found) -> Remark:
        text, sender = f"{where}: the code {code.start}… {code.problem}.", code.sender
        if sender and sender.seat.class_code in classes:
            who = label(sender.seat)
            if merged.covers(sender):
                return Remark(f"{text} A whole one from {who} is here, and counts.")
            return Remark(f"{text} It seems to be from {who}: ask for it again.", problem=True)
        return Remark(f"{text} Ask for it again.", problem=True)

    def tell(seat: Seat, text: str, problem: bool = False) -> None:
        if seat in places:
            where, remarks = places[seat]
            remarks.append(Remark(f"{where}: {text}", problem))

    for batch in batches:
        remarks, repeats = told[batch.key], []
        for where, code in batch.codes:
            if (sheet := code.sheet) is None:
                if not (code.quoted and any(map(code.quotes, whole))):
                    remarks.append(damaged(where, code))
            elif sheet in students.other_dice:
                text = f"{where}: {label(sheet.seat)} played with other dice, so is left out."
                remarks.append(Remark(text, problem=True))
            elif sheet in seen.setdefault(sheet.seat, []):
                repeats.append(label(merged.moved.get(sheet.seat, sheet.seat)))
            else:
                seen[sheet.seat].append(sheet)
                places[sheet.seat] = (where, remarks)
        if repeats:
            remarks.append(
                Remark(f"Sent more than once, and counted once: {few(repeats, 'seat')}.")
            )
        if batch.trouble:
            remarks.append(Remark(batch.trouble, problem=True))

    for old, new in merged.moved.items():
        tell(new, f"seat {old.number} became {label(new)}. That work counts once.")
    for seat in merged.replayed:
        text = (
            f"two computers handed in as {label(seat)}, with an older release that rolled the "
            "same dice on both. Only the one with more rolls counts."
        )
        tell(seat, text, problem=True)
    for seat in students.other_rules:
        tell(
            seat, f"{label(seat)} played by other house rules. The rolls count, but not the games."
        )
    for seat, sheets in seen.items():
        if sheets[1:] and seat in merged.students and seat not in merged.joined + merged.replayed:
            tell(seat, f"{label(seat)} handed in again. Each roll counts once.")
    if merged.copied:
        who = few(map(label, merged.copied), "seat")
        tell(merged.copied[-1], f"some rolls are in the codes of {who}. They count once.")
    return told
