"""The teacher's two pages. The projector is told nothing that the class should not see."""

import re
from typing import Any

from ..._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from ..._hosts.room.activity import Message, Visitor
from ..._hosts.room.limits import HOST_MESSAGE_BYTES
from ..._hosts.room.qr import qr_code
from ..._hosts.room.room import Room
from ..._lessons.own import MAX_CHOICES
from ..._support.checks import whole_number
from .period import Period
from .roster import as_number
from .standing import summary
from .student import Student

PRIVATE = "private-"  # how the token of a private view begins
QUIET_SECONDS = 180
_MAX_UPLOAD = HOST_MESSAGE_BYTES * 6 // 10  # a file grows on its way, as text


def states(period: Period, visitor: Visitor, room: Room | None) -> Message:
    record, lesson, students = period.record, period.plan.lesson, period.roster.in_order()
    page: Message = {
        "role": "projector",
        "title": lesson.title,
        "ended": period.ended,
        "inNotebooks": not period.plan.steps,
        "show": record.show,
        "paused": record.paused,
        "seats": [[student.number, bool(student.pages)] for student in students],
        "quote": record.quote if record.show == "answer" else [],
        "asked": None,
    }
    if period.spot:
        question = period.spot[-1]
        page["asked"] = {
            "number": question.number,
            "prompt": question.prompt,
            "choices": list(question.choices),
            "written": question.kind == "text",
            "open": record.asking,
            "answered": sum(question.key in period.results(each) for each in students),
        }
    board = period.board.describe(
        projector=not visitor.token.startswith(PRIVATE), max_bytes=_MAX_UPLOAD
    )
    shown: Message = {"class": page, "door": door(room), "board": board}
    if visitor.token.startswith(PRIVATE):
        page["role"] = "private"
        by_seat = {student.number: period.results(student) for student in students}
        shown["answers"] = [
            summary(question, by_seat) | period.totals.describe(question)
            for question in period.questions
        ]
        shown["seats"] = _seats(period, students)
    return shown


def door(room: Room | None) -> Message | None:
    if room is None:
        return None
    link, *others = room.links
    return {"link": link, "others": others, "reach": room.reach, "qr": qr_code(link)}


def _seats(period: Period, students: list[Student]) -> Message:
    record, knocks = period.record, period.roster.knocks.values()
    return {
        "steps": [step.title for step in period.plan.steps],
        "hold": record.hold,
        "playing": period.plan.playing,
        "tableSize": record.table_size,
        "locked": record.locked,
        "trouble": period.keeper.trouble or period.remark,
        "knocks": [[knock.name, knock.number] for knock in knocks if not knock.refused],
        "students": [_student(period, student) for student in students],
    }


def _student(period: Period, student: Student) -> Message:
    results, table = period.results(student), period.table_of(student)
    latest_first = [result.mistake for result in reversed(results.values()) if result.mistake]
    return {
        "name": student.name,
        "seat": student.number,
        "step": None if student.in_notebook else student.step,
        "away": not student.pages,
        "stuck": _why_stuck(period, student),
        "rolls": student.work.all_rolls(),
        "answers": len(results),
        "table": table and period.tables.index(table) + 1,
        "mistakes": list(dict.fromkeys(latest_first))[::-1],
    }


def _why_stuck(period: Period, student: Student) -> str:
    if student.hand_up:
        return "Needs help"
    if not student.pages or student.in_notebook or period.record.paused:
        return ""
    results = period.results(student)
    here = [question for step, question in period.plan.asked if step == student.step]
    if any(results[q.key].struggling for q in here if q.key in results):
        return "Keeps trying"
    last = len(period.plan.steps) - 1 if period.record.hold is None else period.record.hold
    waiting = student.step >= last and all(question.key in results for question in here)
    quiet = period.now - student.acted
    if quiet >= QUIET_SECONDS and not waiting and not period.stopped:
        return f"Quiet for {quiet // 60:.0f} min"
    return ""


def handle(period: Period, visitor: Visitor, widget: str, message: Message) -> object:
    if widget == "board":
        if message["type"] == "writings" and not visitor.token.startswith(PRIVATE):
            raise ValueError("Read the students' writing in your private view, under Answers.")
        try:
            return period.board.receive(message)
        finally:
            period.totals.follow(period.board)
            period.redraw()
            period.hand_out_totals()
    if message["type"] == "export":
        return period.board.csv()
    if not (_pace(period, message) or _project(period, message) or _seat(period, message)):
        raise ValueError("The class does not know that message.")
    period.keeper.save()
    period.refresh()
    return None


def _pace(period: Period, message: Message) -> bool:
    record, last = period.record, len(period.plan.steps) - 1
    match message:
        case {"type": "pause", "on": bool(on)}:
            record.paused = on
        case {"type": "hold", "step": step}:
            period.hold_at(None if step is None else whole_number(step, 0, last, "A step"))
        case {"type": "gather", "step": step}:
            period.gather_at(whole_number(step, 0, last, "A step"))
        case {"type": "ask", "prompt": str(prompt), "choices": list(choices), "answer": str(right)}:
            period.ask(_options(prompt, choices, right))
        case {"type": "stop-asking"}:
            record.asking = False
            record.show = "board" if record.show == "question" else record.show
        case {"type": "tables", "size": size} if period.plan.match:
            period.share_tables(size and whole_number(size, MIN_PLAYERS, MAX_PLAYERS, "A table"))
        case _:
            return False
    period.follow_pace()
    return True


def _options(prompt: str, choices: list[Any], right: str) -> dict[str, Any]:
    prompt = prompt.strip()
    if not prompt:
        raise ValueError("Type the question first.")
    # One bare word would be taken for the key of a built-in question.
    options: dict[str, Any] = {"key": f"{prompt}?" if re.fullmatch(r"[\w-]+", prompt) else prompt}
    if choices:
        if not 2 <= len(choices) <= MAX_CHOICES:
            raise ValueError(f"Give from 2 to {MAX_CHOICES} choices, one on each line.")
        options["choices"] = choices
    if right.strip():
        if not choices and not re.search(r"\d", right):
            raise ValueError("The right answer must be a number, or one of the choices.")
        # Marked at once, it would go round the room before the others had thought.
        options |= {"answer": right.strip(), "predict": True}
    return options


def _project(period: Period, message: Message) -> bool:
    record = period.record
    match message:
        case {"type": "show", "what": "link" | "board" as what}:
            record.show = what
        case {"type": "show", "what": "question"} if period.spot:
            record.show = "question"
        case {"type": "show-answers", "question": int(number)}:
            period.board.show_answers(number)
            record.show = "board"
        case {"type": "pool", "question": int(number)}:
            question = next((q for q in period.questions if q.number == number), None)
            assert question
            period.totals.pool(question, [each.work for each in period.roster.in_order()])
        case {"type": "quote", "question": int(number), "text": str(text)}:
            # The words that she read, whatever the student has typed over them since.
            prompt = next((q.prompt for q in period.questions if q.number == number), "")
            record.show, record.quote = "answer", [prompt, text]
        case _:
            return False
    return True


def _seat(period: Period, message: Message) -> bool:
    roster = period.roster
    match message:
        case {"type": "lock", "on": bool(on)}:
            period.record.locked = on
        case {"type": "knock", "name": name, "allow": bool(allow)}:
            for token in [token for token, knock in roster.knocks.items() if knock.name == name]:
                if allow:
                    roster.let_in(token)
                else:
                    roster.knocks[token].refused = True
        case {"type": "move", "name": name, "seat": seat}:
            if other := roster.at(number := as_number(seat)):
                roster.swap(roster.named(name), other)
            else:
                roster.move(roster.named(name), number)
        case {"type": "remove", "name": name}:
            period.remove(roster.named(name))
        case {"type": "helped", "name": name}:
            student = roster.named(name)
            student.hand_up, student.acted = False, period.now
        case _:
            return False
    period.settle_seats()
    return True
