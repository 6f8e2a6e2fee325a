"""What the teacher's two pages are told. The projector gets nothing that the class must not see."""

from typing import Any

from ..._hosts.room.activity import Visitor
from ..._hosts.room.limits import HOST_MESSAGE_BYTES
from ..._hosts.room.qr import qr_code
from ..._hosts.room.room import Room
from ..._panel import Json, Panel
from ..._text.language import translated
from . import teacher_messages as page
from .open_lesson import OpenLesson
from .progress import summary
from .records import Seat
from .school_class import SchoolClass

QUIET_SECONDS = 180
_MAX_UPLOAD = HOST_MESSAGE_BYTES * 6 // 10  # a file grows on its way, as text


def states(school: SchoolClass, visitor: Visitor, room: Room | None) -> Json:
    lesson, private = school.lesson, school.screens.teachers.get(visitor)
    record, seats = lesson.record, school.roster.in_order()
    on_show = boards(lesson, private=private is not None)
    quote = record.quote if record.show == "answer" else None
    teaching = page.Teaching(
        role="private" if private else "projector",
        title=translated(record.title),
        classCode=school.record.code,
        ended=school.record.ended,
        inNotebooks=not lesson.plan.steps,
        show=record.show,
        paused=record.paused,
        seats=[(seat.number, school.roster.is_here(seat)) for seat in seats],
        boards=[page.Board(widget=name, bundle=each.bundle) for name, each in on_show.items()],
        quote=quote and {**quote, "prompt": translated(quote["prompt"])},
        asked=_asked(lesson, seats),
    )
    shown: Json = {"class": teaching, "door": room and door(room)}
    for name, panel in on_show.items():
        if panel is (board := lesson.taught.board):
            shown[name] = board.describe(projector=not private, max_bytes=_MAX_UPLOAD)
        else:
            shown[name] = panel.describe()
    if private:
        by_seat = {seat.number: lesson.results(seat) for seat in seats}
        shown["answers"] = [summary(q, by_seat, lesson.totals) for q in lesson.questions]
        shown |= {"seats": _seats(school, seats), "copy": private.copy}
    return shown


def boards(lesson: OpenLesson, *, private: bool) -> dict[str, Panel[Any]]:
    """A lesson whose labs pool results of their own shows those in place of the rolls."""
    board = {f"board {lesson.tag}": lesson.taught.board}
    own = {f"board {lesson.tag} {n}": each for n, each in enumerate(lesson.totals.boards)}
    if private:
        return own | board
    return own if own and lesson.record.show != "answers" else {**board}


def door(room: Room) -> page.Door:
    link, *others = room.links
    return page.Door(link=link, others=others, reach=room.reach, qr=qr_code(link))


def _asked(lesson: OpenLesson, seats: list[Seat]) -> page.Asked | None:
    question = next((q for q in lesson.questions if q.number == lesson.record.asking), None)
    if question is None:
        return None
    return page.Asked(
        number=question.number,
        prompt=question.told(question.prompt),
        choices=list(map(question.told, question.choices)),
        answered=sum(question.key in lesson.results(seat) for seat in seats),
    )


def _seats(school: SchoolClass, seats: list[Seat]) -> page.Seats:
    lesson = school.lesson
    return page.Seats(
        steps=[step.title for step in lesson.plan.steps],
        hold=lesson.hold,
        playing=lesson.plan.playing,
        tableSize=lesson.record.table_size,
        locked=school.record.locked,
        troubles=school.troubles,
        knocks=school.roster.describe_knocks(),
        students=[_student(school, seat) for seat in seats],
    )


def _student(school: SchoolClass, seat: Seat) -> page.Student:
    lesson = school.lesson_of(seat)
    student, results = lesson.student(seat), lesson.results(seat)
    latest_first = [result.mistake for result in reversed(results.values()) if result.mistake]
    on_a_step = lesson.is_current and lesson.plan.steps and (seat.token or not seat.notebook)
    return page.Student(
        name=seat.name,
        seat=seat.number,
        step=student.step if on_a_step else None,
        lesson="" if lesson.is_current else lesson.record.title,
        away=not school.roster.is_here(seat),
        stuck=_why_stuck(lesson, seat),
        rolls=sum(part.total for part in lesson.taught.of(seat).sheet.parts.values()),
        answers=len(results),
        table=lesson.tables.number_of(student),
        mistakes=list(dict.fromkeys(latest_first))[::-1],
    )


def _why_stuck(lesson: OpenLesson, seat: Seat) -> str:
    student, results = lesson.student(seat), lesson.results(seat)
    if lesson.school.lesson.student(seat).hand_up:
        return "Needs help"
    if not student.presence.pages or not lesson.plan.steps or lesson.stopped:
        return ""
    here = [question for step, question in lesson.plan.asked if step == student.step]
    if any(results[q.key].struggling for q in here if q.key in results):
        return "Keeps trying"
    last = len(lesson.plan.steps) - 1 if lesson.hold is None else lesson.hold
    waiting = student.step >= last and all(question.key in results for question in here)
    quiet = lesson.school.screens.now - student.presence.acted
    return f"Quiet for {quiet // 60:.0f} min" if quiet >= QUIET_SECONDS and not waiting else ""
