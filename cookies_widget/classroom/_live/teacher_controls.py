"""What the teacher's pages may ask for."""

import re
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from ..._hosts.room.activity import Visitor, attachments
from ..._lessons.lesson import Lesson, find_lesson, lessons_here
from ..._lessons.own import MAX_CHOICES
from ..._panel import Json, Slow
from ..._store import together
from ..._support.checks import whole_number
from ..._work.summary import seat_number
from . import class_file, marks, merging, words
from . import teacher_messages as page
from .open_lesson import OpenLesson
from .plan import Plan, try_out
from .school_class import SchoolClass
from .screens import PrivateView
from .taught import notebook_of, title_in_a_list
from .teacher_page import boards

T = TypeVar("T")


def on_a_board(school: SchoolClass, visitor: Visitor, name: str, sent: Json) -> object:
    lesson, private = school.lesson, school.screens.teachers.get(visitor) is not None
    if (panel := boards(lesson, private=True).get(name)) is None:
        raise ValueError("The class has moved on to another lesson.")
    if not private and sent["type"] in ("writings", "export"):  # they say who wrote what
        raise ValueError("Do that in your private view.")
    try:
        return panel.receive(sent, attachments(sent))
    finally:
        lesson.follow_board()
        lesson.hand_out_totals()
        school.screens.refresh_teachers()


def handle(school: SchoolClass, view: PrivateView | None, message: object) -> object:
    if isinstance(message, page.Keeping):
        assert view
        return _keep(school, view, message)
    if isinstance(message, page.Pace):
        _pace(school.lesson, message)
    elif isinstance(message, page.Projecting):
        _project(school.lesson, message)
    elif isinstance(message, page.Seating):
        _seat(school, message)
    school.lesson.save()
    school.screens.refresh()
    return None


def _pace(lesson: OpenLesson, message: page.Pace) -> None:
    school, record, last = lesson.school, lesson.record, len(lesson.plan.steps) - 1
    if last < 0:
        raise ValueError("In this lesson students work in their own notebooks, at their own pace.")
    match message:
        case page.Pause(on):
            record.paused = on
        case page.Hold(step):
            lesson.hold_at(None if step is None else whole_number(step, 0, last, "A step"))
        case page.Gather(step):
            lesson.gather_at(whole_number(step, 0, last, "A step"))
        case page.Ask(prompt, choices, right):
            lesson.ask(_options(prompt, choices, right))
        case page.AskAgain(number):
            lesson.ask_again(lesson.question(number))
        case page.StopAsking():
            record.asking = None
            record.show = "board" if record.show == "question" else record.show
        case page.Tables(size) if lesson.plan.playing is not None:
            lesson.tables.share(size and whole_number(size, MIN_PLAYERS, MAX_PLAYERS, "A table"))
    for seat in school.roster.in_order():  # a pause makes nobody look stuck
        school.roster.presence(seat).acted = school.screens.now
    for each in school.open.values():
        each.follow_pace()


def _options(prompt: str, choices: list[str], right: str) -> Json:
    prompt = prompt.strip()
    if not prompt:
        raise ValueError("Type the question first.")
    # One bare word would be taken for the key of a built-in question.
    options: Json = {"key": f"{prompt}?" if re.fullmatch(r"[\w-]+", prompt) else prompt}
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


def _project(lesson: OpenLesson, message: page.Projecting) -> None:
    record = lesson.record
    match message:
        case page.Project(what) if what != "question" or record.asking is not None:
            record.show = what
        case page.ShowAnswers(number):
            lesson.taught.board.show_answers(lesson.question(number).number)
            record.show = "answers"
        case page.Pool(number):
            lesson.totals.pool(lesson.question(number), [w.work for w in lesson.taught.everyones()])
            lesson.hand_out_totals()
        case page.ShowWriting(number, text):
            quote = page.Quote(prompt=lesson.question(number).prompt, text=text)
            record.show, record.quote = "answer", quote


def _seat(school: SchoolClass, message: page.Seating) -> None:
    roster = school.roster
    match message:
        case page.Lock(on):
            school.record.locked = on
        case page.AnswerKnocks(names, allow):
            for token, knock in list(roster.knocks.items()):
                if knock.name in names and allow:
                    roster.let_in(token)
                elif knock.name in names:
                    knock.refused = True
        case page.Move(name, number):
            roster.move(roster.named(name), seat_number(number), swap=True)
        case page.Remove(name):
            school.remove(roster.named(name))
        case page.Helped(name):
            student = school.lesson.student(roster.named(name))
            student.hand_up, student.presence.acted = False, school.screens.now
    school.seats_changed()


def _keep(school: SchoolClass, view: PrivateView, message: page.Keeping) -> object:
    lessons = list(school.lessons.values())
    match message:
        case page.Lessons():
            return _slow(school, lessons_here, lambda found: [_choice(school, x) for x in found])
        case page.Teach(file):
            return _slow(school, lambda: _plan(file), school.teach)
        case page.Taught():
            lessons.sort(key=lambda each: each is not school.lesson.taught)
            return [(each.record.id, each.record.title) for each in lessons]
        case page.Marks(lesson_id, number):
            seats = [seat for seat in school.roster.in_order() if number in (None, seat.number)]
            chosen = [each for each in lessons if lesson_id in (None, each.record.id)]
            return [marks.lesson_marks(each, seats) for each in chosen]
        case page.Have(versions):
            school.screens.copy_arrived(view, versions)
        case page.Saved(changes):
            school.saved = max(school.saved, min(changes, school.changes))
            school.screens.send_copy(view)
        case page.OpenFile(part, start, size) if content := view.upload.add(part, start, size):
            return _slow(
                school, lambda: class_file.read(content), partial(merging.open_file, school)
            )
    return None


def _plan(file: str) -> Plan:
    return try_out(find_lesson(file))


def _slow(school: SchoolClass, prepare: Callable[[], T], finish: Callable[[T], object]) -> Slow:
    """Only `finish` holds up the class."""

    def work() -> object:
        try:
            prepared = prepare()
        except OSError as error:
            raise ValueError(str(error)) from None
        with school.lock, together():
            if not school.screens.is_live:
                raise ValueError(words.ENDED())
            return finish(prepared)

    return Slow(work)


def _choice(school: SchoolClass, lesson: Lesson) -> page.LessonChoice:
    return page.LessonChoice(
        file=notebook_of(lesson),
        title=title_in_a_list(lesson),
        taught=lesson.id in school.lessons,
        current=lesson.id == school.record.current,
    )
