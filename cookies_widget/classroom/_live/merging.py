"""Takes a class's file into a class. Twice changes nothing, and files may come in any order."""

from dataclasses import replace
from pathlib import Path

from ..._lessons.own import question_from
from ..._store import together
from ..._store.saving import UNREADABLE
from ..._text.numbers import counted
from . import folders
from .class_file import SavedClass, SavedLesson
from .records import ClassRecord, Seat
from .school_class import SchoolClass
from .taught import Taught


def is_same(one: ClassRecord, other: ClassRecord) -> bool:
    return one.id == other.id or (bool(one.code) and one.code == other.code)


def open_file(school: SchoolClass, saved: SavedClass) -> str:
    """Another class's work is never mixed into this one's. The reply is for the teacher."""
    ours, theirs = school.record, saved.record
    if is_same(ours, theirs) or not (
        _kept(theirs) or (ours.code and theirs.code) or school.has_work
    ):
        return merge(school, saved)
    keep(saved)
    school.neighbors.forget()
    return (
        f"That file is of another class: {theirs.label}. It is now kept here too, so the board "
        "can show it beside this one. To teach it, end this class and pick that one."
    )


def _kept(record: ClassRecord) -> Path | None:
    return next((f for f, each in folders.kept_classes().items() if is_same(each, record)), None)


def keep(saved: SavedClass) -> ClassRecord:
    """Store a class that is not running."""
    fresh = replace(saved.record, seats={}, removed={}, lessons={}, ended=True)
    school = SchoolClass(_kept(fresh) or folders.folder_for(fresh), fresh)
    try:
        merge(school, saved)
    finally:
        school.close()
    return school.record


def merge(school: SchoolClass, saved: SavedClass) -> str:
    record, theirs = school.record, saved.record
    with school.lock, together():
        if not school.has_work:
            record.id, record.begun = theirs.id, theirs.begun
            record.code = record.code or theirs.code
        for name in theirs.removed:
            if seat := school.roster.once_named(name):
                school.remove(seat)
            record.removed.setdefault(name, [])
        seats = {name: _seat_for(school, seat) for name, seat in theirs.seats.items()}
        for name, seat in seats.items():
            if seat and theirs.seats[name].moves > seat.moves:
                school.roster.move(seat, theirs.seats[name].number, swap=True)
                seat.moves = theirs.seats[name].moves
        known = {name: seat for name, seat in seats.items() if seat}
        try:
            for lesson in saved.lessons:
                _merge_lesson(school.taught(lesson.record.id), lesson, known)
        except UNREADABLE as error:
            raise ValueError("The file is damaged, and only part of it could be used.") from error
        finally:
            school.after_a_file([lesson.record.id for lesson in saved.lessons])
    lessons = counted(len(saved.lessons), "lesson")
    return f"The file's work is in this class: {counted(len(known), 'seat')} and {lessons}."


def _seat_for(school: SchoolClass, theirs: Seat) -> Seat | None:
    is_new = school.roster.once_named(theirs.name) is None
    seat = school.roster.adopt(theirs.name, theirs.number)
    if seat and is_new:
        seat.moves = max(seat.moves, theirs.moves)
    return seat


def _merge_lesson(taught: Taught, saved: SavedLesson, seats: dict[str, Seat]) -> None:
    def ours(names: list[str]) -> list[str]:
        return [seats[name].name for name in names if name in seats]

    theirs = saved.record
    if all(each.is_empty for each in taught.everyones()) and not taught.record.asked:
        came = taught.record.came
        taught.replace(replace(theirs, came=came, asked=[], questions={}))
    record = taught.record
    record.came += [name for name in ours(theirs.came) if name not in record.came]
    record.again = max(record.again, theirs.again)
    asked = {each.key for each in taught.spot_questions()}
    record.asked += [each for each in theirs.asked if question_from(**each).key not in asked]
    for number, question in theirs.questions.items():
        if number not in record.questions:
            record.questions[number] = question | {"not_for": ours(question["not_for"])}
    for name, seat in seats.items():
        taught.of(seat).work.merge(saved.works[name])
    taught.board.merge(saved.board)
    taught.changes += 1
