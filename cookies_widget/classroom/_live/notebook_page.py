"""A student's own notebook, from another origin. It can hand in its work, and do nothing else."""

import re

from ..._hosts.room.activity import Visitor
from ..._panel import Json
from ..._work.codes.finding import find_codes
from ..._work.summary import Sheet
from . import words
from .records import Seat
from .school_class import SchoolClass

_SECRET = re.compile(r"[0-9a-f]{32}")


def states(school: SchoolClass, visitor: Visitor) -> Json:
    token = school.screens.notebooks.get(visitor, "")
    knock, seated = school.roster.knocks.get(token), school.roster.of_notebook(token)
    standing = "in" if seated else "out" if not knock else "refused" if knock.refused else "asking"
    title = school.lesson.plan.lesson.title
    return {"post": {"title": title, "standing": standing, "ended": school.record.ended}}


def handle(school: SchoolClass, visitor: Visitor, sent: Json) -> bool:
    """Whether the work was taken. A secret of the notebook's own makes the seat that notebook's."""
    match sent:
        case {"type": "hand-in", "code": str(code), "secret": str(own)} if _SECRET.fullmatch(own):
            sheet = _sheet(school, code)
        case _:
            raise ValueError(words.ONLY_HAND_IN())
    roster, notebooks, number = school.roster, school.screens.notebooks, sheet.seat.number
    token = f"{own}/{number}"  # a folder that was handed out carries one secret to many seats
    if (earlier := notebooks.get(visitor)) != token:
        roster.knocks.pop(earlier or "", None)
        notebooks[visitor] = token
    seat = roster.of_notebook(token)
    may_move = not (seat or roster.at(number) or school.record.locked)
    if may_move and (seat := _mover(school, own, sheet)):
        seat.notebook = token
        roster.move(seat, number)
    seat = seat or roster.join(token, number, in_notebook=True)
    if not seat or visitor not in roster.presence(seat).notebooks or earlier != token:
        school.seats_changed(everyone=False)
    if seat:
        roster.presence(seat).acted = school.screens.now
        for taught in school.lessons.values():
            if part := taught.part_of(sheet, handed_in=taught is school.lesson.taught):
                taught.of(seat).restore(part)
        school.lesson.saw(seat)
    return seat is not None


def _sheet(school: SchoolClass, code: str) -> Sheet:
    found = find_codes(code)
    if len(found) != 1 or (sheet := found[0].sheet) is None:
        raise ValueError(words.NOT_A_CODE())
    if (counted := sheet.under(school.lesson.plan.rules)) is None:
        raise ValueError(words.OTHER_DICE())
    return counted


def _mover(school: SchoolClass, secret: str, sheet: Sheet) -> Seat | None:
    """The seat whose work this is, if its student has corrected the number since."""
    for seat in school.roster.in_order():
        if seat.notebook.startswith(f"{secret}/") and sheet.moves:
            before = school.lesson.taught.of(seat).sheet
            if next(iter(sheet.parts), None) in before.parts:
                return seat
    return None
