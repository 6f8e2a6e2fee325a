"""What a student's page is told, and what it may ask for. Nothing of a later step is sent."""

from typing import Any

from ..._hosts.room.activity import Visitor, attachments
from ..._lessons.lesson import find_lesson
from ..._panel import Json, Panel, Slow, read_message
from ..._support.checks import whole_number
from ..._text.language import translated
from ..._work.summary import seat_number
from ...labs._question import QuestionPanel
from . import student_messages as page
from . import words
from .open_lesson import OpenLesson
from .plan import try_out
from .records import Seat
from .school_class import SchoolClass
from .student import Student

UNASKED = ("step", "grab", "ready", "reach")  # a table sends these by itself

Panels = dict[str, Panel[Any]]


def states(school: SchoolClass, visitor: Visitor) -> Json:
    if (seat := school.roster.of(visitor.token)) is None:
        return {"class": _arrival(school, visitor)}
    lesson, panels = school.lesson_of(seat), Panels()
    student, asked = lesson.student(seat), _asked(school, seat)
    held = lesson.hold is not None and student.step >= lesson.hold
    has_steps = bool(lesson.plan.steps)
    seated = page.Seated(
        role="student",
        title=translated(lesson.plan.lesson.title),
        ended=school.record.ended,
        seat=seat.number,
        alone=school.alone,
        locked=school.record.locked,
        step=student.step,
        steps=len(lesson.plan.steps),
        wait="predict" if has_steps and student.must_predict else "hold" if held else None,
        paused=school.lesson.record.paused,
        handUp=school.lesson.student(seat).hand_up,
        trouble=words.UNSAVED() if student.work.failing else "",
        asked=next(iter(asked), None),
        earlier=_earlier(school, seat),
        catchingUp=not lesson.is_current,
    )
    shown: Json = {"class": seated, "code": school.code_of(seat)}
    if has_steps:
        shown["step"] = _step(lesson, student, panels)
    return shown | {name: panel.describe() for name, panel in (asked | panels).items()}


def _arrival(school: SchoolClass, visitor: Visitor) -> page.Arrival:
    roster, waiting = school.roster, None
    if knock := roster.knocks.get(visitor.token):
        waiting = page.Waiting(seat=knock.number, inUse=roster.in_use(knock), refused=knock.refused)
    had = max(roster.had_by(visitor.token), key=lambda s: roster.presence(s).left, default=None)
    return page.Arrival(
        role="arrival",
        title=translated(school.lesson.plan.lesson.title),
        ended=school.record.ended,
        inNotebooks=not school.lesson.plan.steps and not had,
        lastSeat=had.number if had else None,
        waiting=waiting,
    )


def _earlier(school: SchoolClass, seat: Seat) -> list[page.EarlierLesson]:
    return [
        page.EarlierLesson(
            id=each.record.id,
            title=translated(each.record.title),
            missed=seat.name not in each.record.came and each.of(seat).is_empty,
        )
        for each in school.lessons.values()
        if each is not school.lesson.taught and each.record.by_link
    ]


def _asked(school: SchoolClass, seat: Seat) -> Panels:
    """The question that the teacher has put on every screen."""
    lesson = school.lesson
    asked = next((q for q in lesson.questions if q.number == lesson.record.asking), None)
    panel = asked and lesson.student(seat).question(asked)
    return {f"{seat.name} {lesson.tag} asked {asked.number}": panel} if asked and panel else {}


def _step(lesson: OpenLesson, student: Student, panels: Panels) -> page.Step:
    """It adds what the step shows to `panels`."""
    blocks: list[page.Prose | page.Shown] = []
    whose, told = f"{student.seat.name} {lesson.tag}", lesson.plan.script.told
    for output in student.outputs():
        if isinstance(output, str):
            blocks.append(page.Prose(html=told(output)))
        else:
            name, panel = lesson.tables.in_place_of(student, output)
            panels[f"{whose} {name}"] = panel
            blocks.append(page.Shown(widget=f"{whose} {name}", bundle=panel.bundle))
    return page.Step(
        key=f"{whose} {student.step} {student.extra}",
        title=told(student.section.title),
        part=told(student.section.part),
        blocks=blocks,
        extras=[told(extra.title) for extra in lesson.plan.steps[student.step].extras],
        extra=student.extra,
    )


def handle(school: SchoolClass, visitor: Visitor, widget: str, sent: Json) -> object:
    reply: object = None
    seat = school.roster.of(visitor.token)
    if seat is None:
        if widget != "class" or sent["type"] not in ("join", "cancel"):
            raise ValueError(words.JOIN_FIRST())
        _at_the_door(school, visitor, read_message(page.AtTheDoor, sent))
    elif widget == "class":
        reply = _in_a_seat(school, seat, read_message(page.InASeat, sent))
    else:
        reply = _in_a_panel(school, seat, widget, sent)
    seat = school.roster.of(visitor.token)
    if seat and sent["type"] not in UNASKED:
        lesson = school.lesson_of(seat)
        school.roster.presence(seat).acted = school.screens.now
        lesson.saw(seat)
        lesson.taught.of(seat).changes += 1  # what a work only remembers is not announced
        school.redraw()
    return reply


def _at_the_door(school: SchoolClass, visitor: Visitor, message: page.AtTheDoor) -> None:
    if isinstance(message, page.Join):
        school.roster.join(visitor.token, seat_number(message.seat))
    else:
        school.roster.knocks.pop(visitor.token, None)
    school.seats_changed(everyone=False)


def _in_a_seat(school: SchoolClass, seat: Seat, message: page.InASeat) -> Slow | None:
    lesson = school.lesson_of(seat)
    student, steps = lesson.student(seat), lesson.plan.steps
    match message:
        case page.Leave() if not school.alone:
            seat.sitting, seat.catching_up = False, ""
            school.screens.settle_seats()
        case page.MoveSeat(number):
            if school.record.locked:
                raise ValueError(words.LOCKED())
            school.roster.move(seat, seat_number(number))
            school.seats_changed(everyone=False)
        case page.Hand(up):
            school.lesson.student(seat).hand_up = up
        case page.Go() | page.Extra() | page.CatchUp() if lesson.stopped:
            raise ValueError(words.PAUSED())
        case page.Go(step) if steps:
            _go(lesson, student, whole_number(step, 0, len(steps) - 1, "A step"))
        case page.Extra(extra) if steps:
            last = len(steps[student.step].extras) - 1
            student.go(student.step)
            student.extra = None if extra is None else whole_number(extra, 0, last, "An extra")
        case page.CatchUp(lesson_id):
            return _catch_up(school, seat, lesson_id)
    lesson.tables.follow_students()
    school.screens.refresh([seat])  # its other tabs
    return None


def _go(lesson: OpenLesson, student: Student, step: int) -> None:
    if lesson.hold is not None and step > lesson.hold:
        raise ValueError(words.HELD())
    if step > student.step + 1 and step > student.reached:
        raise ValueError(words.IN_ORDER())
    if step > student.step and student.must_predict:
        raise ValueError(words.PREDICT_FIRST())
    student.go(step)


def _catch_up(school: SchoolClass, seat: Seat, lesson_id: str | None) -> Slow | None:
    if lesson_id is None or lesson_id in school.open:
        school.catch_up(seat, school.open[lesson_id].plan if lesson_id else None)
        return None
    refusal = words.NO_SUCH_LESSON()
    if lesson_id not in school.lessons:
        raise ValueError(refusal)
    record = school.lessons[lesson_id].record

    def open_it() -> None:
        try:
            plan = try_out(find_lesson(record.notebook))
        except (OSError, ValueError):
            raise ValueError(refusal) from None
        if plan.lesson.id != lesson_id:
            raise ValueError(refusal)
        with school.lock:
            if school.screens.is_live:
                school.catch_up(seat, plan)

    return Slow(open_it)


def _in_a_panel(school: SchoolClass, seat: Seat, name: str, sent: Json) -> object:
    lesson, record = school.lesson_of(seat), school.lesson.record
    on_the_page = _asked(school, seat)
    if record.asking is None and lesson.plan.steps:
        _step(lesson, lesson.student(seat), on_the_page)
    panel = None if record.paused else on_the_page.get(name)
    if panel := panel or _writing(school, seat, name):
        return panel.receive(sent, attachments(sent))
    if sent["type"] in UNASKED:
        return None
    raise ValueError(words.PAUSED() if record.paused else words.NOT_ON_THE_PAGE())


def _writing(school: SchoolClass, seat: Seat, name: str) -> Panel[Any] | None:
    """Writing is saved as it is typed, so its last words may come just after the page has moved."""
    for lesson in [*school.open.values(), *school.just_left]:
        own = name.removeprefix(f"{seat.name} {lesson.tag} ")
        if own == name:
            continue
        student = lesson.student(seat)
        panels = {each: panel for panel, each in student.run.panels.items()}
        asked = next((q for q in lesson.questions if own == f"asked {q.number}"), None)
        panel = student.question(asked) if asked and asked in lesson.spot else panels.get(own)
        if isinstance(panel, QuestionPanel) and panel.question.kind == "text":
            return panel
    return None
