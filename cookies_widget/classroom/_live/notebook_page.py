"""A student's own notebook, from another origin. It can hand in its work, and do nothing else."""

import re
from dataclasses import replace

from ..._hosts.room.activity import Message, Visitor
from ..._work.codes.finding import find_codes
from ..._work.summary import Seat, Sheet, fingerprint
from .period import Period
from .student import Student

_SECRET = re.compile(r"[0-9a-f]{32}")


def states(period: Period, visitor: Visitor) -> Message:
    token = period.notebooks.get(visitor, "")
    knock = period.roster.knocks.get(token)
    seated = period.roster.of(token, in_notebook=True)
    standing = "in" if seated else "out" if not knock else "refused" if knock.refused else "asking"
    return {
        "post": {"title": period.plan.lesson.title, "standing": standing, "ended": period.ended}
    }


def handle(period: Period, visitor: Visitor, widget: str, message: Message) -> bool:
    """Whether the work was taken. A secret of the notebook's own makes the seat that notebook's."""
    match message:
        case {"type": "hand-in", "code": str(code), "secret": str(own)} if _SECRET.fullmatch(own):
            sheet = _sheet(period, code)
        case _:
            raise ValueError("A notebook can only hand in its work.")
    roster, number = period.roster, sheet.seat.number
    # A folder that was handed out carries one secret to many seats.
    token = f"{own}-{number}"
    if (earlier := period.notebooks.get(visitor)) != token:
        roster.knocks.pop(earlier or "", None)
        period.notebooks[visitor] = token
    student = roster.of(token, in_notebook=True)
    if student is None and not roster.at(number) and (student := _mover(period, own, sheet)):
        student.token = token
        roster.move(student, number)
    student = student or roster.join(token, number, in_notebook=True)
    if student:
        student.acted = period.now
        student.work.restore(replace(sheet, seat=Seat(period.class_code, student.number)))
    if not student or visitor not in student.pages:
        period.settle_seats()
    return student is not None


def _sheet(period: Period, code: str) -> Sheet:
    found = find_codes(code)
    if len(found) != 1 or (sheet := found[0].sheet) is None:
        raise ValueError("That is not a whole hand-in code.")
    if sheet.rules != fingerprint(period.plan.rules):
        raise ValueError("This work was done with other rules or dice than the class's.")
    return sheet


def _mover(period: Period, secret: str, sheet: Sheet) -> Student | None:
    """The student whose work this is, if they have corrected their seat since."""
    for student in period.roster.students.values():
        if student.in_notebook and student.token.startswith(secret):
            before = student.work.sheet(period.plan.rules)
            if sheet.moves > before.moves and next(iter(sheet.parts), None) in before.parts:
                return student
    return None
