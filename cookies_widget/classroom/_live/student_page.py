"""What a student's page is told, and what it may ask for. Nothing of a later step is sent."""

from contextlib import suppress

from ..._hosts.notebook import Widget
from ..._hosts.room.activity import Message, Visitor
from ..._panel import Slow
from ..._support.checks import whole_number
from ..._table.widget import Table
from ..._work.codes.hand_in import to_code
from .period import Period
from .roster import as_number
from .student import Student

PAUSED = "Your teacher has paused the class."
NOT_YET = "That is not on your page now."
_AT_A_TABLE = (  # all but what reaches the host's files, or opens a room
    *("move", "step", "grab", "show-hand", "hide-hand", "stand-in", "hint", "settings", "rolls"),
    *("rematch", "new-game", "review", "leave-review", "seek", "branch", "original"),
)
_AS_A_GUEST = {"guest": True, "mayInvite": False}
_UNASKED = ("step", "grab", "ready", "reach")  # a table sends these by itself


def states(period: Period, visitor: Visitor) -> Message:
    student = period.roster.of(visitor.token)
    lesson, record = period.plan.lesson, period.record
    page: Message = {"role": "student", "title": lesson.title, "ended": period.ended}
    if student is None:
        knock = period.roster.knocks.get(visitor.token)
        page |= {"seat": None, "inNotebooks": not period.plan.steps}
        return {"class": page | {"knock": knock and [knock.number, knock.refused]}}
    period.tell(student)
    held = record.hold is not None and student.step >= record.hold
    page |= {
        "seat": student.number,
        "alone": period.alone,
        "step": student.step,
        "steps": len(period.plan.steps),
        "wait": "predict" if student.must_predict else "hold" if held else None,
        "paused": record.paused,
        "handUp": student.hand_up,
        "trouble": student.work.trouble,
        "asked": None,
        "code": None,
    }
    if period.ended:
        with suppress(ValueError):  # too much work for a code
            page["code"] = _code(period, student)
    widgets: Message = {}
    if record.asking:
        page["asked"] = name = f"{student.name} asked {len(record.asked)}"
        widgets[name] = student.asked(record.asked[-1])._state
    blocks = [_block(period, student, output, widgets) for output in student.outputs()]
    section = student.section
    step = {
        "key": f"{student.name} {student.step} {student.extra}",
        "title": section.title,
        "part": section.part,
        "blocks": blocks,
        "extras": [extra.title for extra in period.plan.steps[student.step].extras],
        "extra": student.extra,
    }
    return {"class": page, "step": step, **widgets}


def _block(period: Period, student: Student, output: str | Widget, widgets: Message) -> Message:
    if isinstance(output, str):
        return {"html": output}
    name = f"{student.name} {student.desk.name_of(output)}"
    shared = period.table_of(student) if student.step == period.plan.playing else None
    if shared and output in student.tables[:1]:
        name = f"{student.name} shared {shared.name}"
        widgets[name] = shared.describe(student) | _AS_A_GUEST
    else:
        output._publish()
        widgets[name] = output._state | (_AS_A_GUEST if isinstance(output, Table) else {})
    return {"widget": name, "bundle": output._bundle}


def _code(period: Period, student: Student) -> str:
    return to_code(student.work.of_all_lessons(period.plan.rules))


def handle(period: Period, visitor: Visitor, widget: str, message: Message) -> object:
    student = period.roster.of(visitor.token)
    if student is None:
        _at_the_door(period, visitor, message)
        return None
    if message["type"] not in _UNASKED:
        student.acted = period.now
    if widget == "class":
        reply = _on_the_page(period, student, message)
    else:
        reply = _in_a_widget(period, student, widget, message)
    if table := period.table_of(student):
        table.keep_going(paused=period.stopped)
    return reply


def _at_the_door(period: Period, visitor: Visitor, message: Message) -> None:
    if message["type"] == "cancel":
        period.roster.knocks.pop(visitor.token, None)
    elif message["type"] == "join" and period.plan.steps:
        period.roster.join(visitor.token, as_number(message.get("seat")))
    else:
        raise ValueError("Join the class first.")
    period.settle_seats()


def _on_the_page(period: Period, student: Student, message: Message) -> object:
    steps = period.plan.steps
    match message["type"]:
        case "join" | "cancel":
            return None  # it was on its way when the seat was given
        case "code":
            return _code(period, student)
        case "seat":
            period.roster.move(student, as_number(message.get("seat")))
            period.settle_seats()
        case "hand":
            student.hand_up = message.get("up") is True
        case "go" | "extra" if period.stopped:
            raise ValueError(PAUSED)
        case "go":
            _go(period, student, whole_number(message.get("step"), 0, len(steps) - 1, "A step"))
        case "extra":
            extra, last = message.get("extra"), len(steps[student.step].extras) - 1
            student.go(student.step)
            student.extra = None if extra is None else whole_number(extra, 0, last, "An extra")
        case _:
            raise ValueError("Only the teacher can do that.")
    period.redraw()
    return None


def _go(period: Period, student: Student, step: int) -> None:
    if period.record.hold is not None and step > period.record.hold:
        raise ValueError("Your teacher is holding the class here.")
    if step > student.step + 1 and step > student.reached:
        raise ValueError("Take the steps in order.")
    if step > student.step and student.must_predict:
        raise ValueError("Lock in your prediction first.")
    student.go(step)


def _in_a_widget(period: Period, student: Student, name: str, message: Message) -> object:
    record, kind, shared = period.record, message["type"], period.table_of(student)
    own = name.removeprefix(f"{student.name} ")
    widget = student.desk.widgets.get(own)
    asked = {f"asked {number}": options for number, options in enumerate(record.asked, 1)}
    if own in asked:
        widget = student.asked(asked[own])
    # Writing is saved as it is typed, so its last words may come just after the page has moved on.
    writing = getattr(getattr(getattr(widget, "panel", 0), "question", 0), "kind", 0) == "text"
    if not writing:
        if own in asked:
            on_the_page = record.asking and own == f"asked {len(asked)}"
        elif shared and own == f"shared {shared.name}":
            on_the_page = not record.asking and student.step == period.plan.playing
        else:
            on_the_page = not record.asking and any(widget is each for each in student.outputs())
        if record.paused or not on_the_page:
            if kind in _UNASKED:
                return None
            raise ValueError(PAUSED if record.paused else NOT_YET)
    if widget is None:
        assert shared
        return shared.handle(student, message)
    if isinstance(widget, Table):
        if kind == "graph":
            return _graph(widget, message)
        if kind not in _AT_A_TABLE:
            raise ValueError("A table in a live class cannot do that.")
    return widget._handle(message, ())


def _graph(table: Table, message: Message) -> Slow | None:
    if review := table._screen.review:
        start = whole_number(message.get("start"), 0, review.last, "The turn")
        return Slow(lambda: review.graph(start))
    return None
