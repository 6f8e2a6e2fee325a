"""A class such as 7B: its seats, the record of each lesson, and the lessons that are open now."""

import threading
import time
from dataclasses import replace
from pathlib import Path

from ..._lessons.lesson import as_file_name
from ..._store.saving import save_all
from ..._work import Work
from ..._work.codes.hand_in import to_code
from ..._work.merging import as_one
from ..._work.summary import Sheet
from .._board.totals import Totals
from . import folders
from .copies import Copies
from .neighbors import Neighbors
from .open_lesson import OpenLesson
from .plan import Plan
from .records import ClassRecord, Seat, new_name
from .roster import Roster
from .screens import Screens
from .taught import Taught

MAX_LESSONS = 40


class SchoolClass:
    """It holds its folder until it is closed. `fresh` is the record for a folder that has none."""

    def __init__(self, folder: Path, fresh: ClassRecord) -> None:
        self.folder, self.lock = folder, threading.RLock()
        self.release = folders.hold(folder)
        try:
            existed = folder.exists()
            folder.mkdir(exist_ok=True)
            self.screens = Screens(self)
            self.file = folders.class_file(folder, self.redraw)
            self.record = folders.read_class(folder, self.file) if existed else fresh
        except BaseException:
            self.release()
            raise
        self.roster, self.neighbors = Roster(self.record), Neighbors(folder)
        self.lessons = {each: Taught(self, each) for each in self.record.lessons}
        self.open: dict[str, OpenLesson] = {}
        self.just_left: list[OpenLesson] = []  # for writing that was on its way
        self.copies = Copies(self)
        self.changes = self.saved = 0  # to the work, in all and when the file was last saved
        self.remarks: list[str] = []
        self._codes: dict[Seat, tuple[object, str]] = {}
        self._find_lost_seats()

    def _find_lost_seats(self) -> None:
        """Work that class.json does not know is never left out of sight."""
        for taught in reversed(self.lessons.values()):
            for path in sorted(taught.folder.glob("*.jsonl")):
                known = self.roster.once_named(path.stem) or path.stem in self.record.removed
                if not known and (seat := Work(path, lesson=taught.record.id).seat):
                    self.roster.add(path.stem, self.roster.free_number(seat.number))

    def save(self) -> None:
        self.file.write(self.record.as_json())

    def end(self) -> None:
        """Whoever comes next finds nothing of this sitting on the projector."""
        self.record.ended = True
        for record in (each.record for each in self.lessons.values()):
            record.show, record.quote, record.asking, record.paused = "link", None, None, False
        for each in self.lessons.values():
            each.save()
        for view in filter(None, self.screens.teachers.values()):
            self.screens.send_copy(view, at_once=True)

    def close(self) -> None:
        for lesson in self.open.values():
            lesson.close()
        self.note_totals()
        self.record.used = time.time() if self.open else self.record.used
        self.save()
        save_all()  # there may be room on the disk again
        self.release()

    @property
    def alone(self) -> bool:
        """One person with no teacher, who is never told to wait for a class."""
        return self.record.code == folders.ALONE

    @property
    def has_work(self) -> bool:
        return not all(w.is_empty for each in self.lessons.values() for w in each.everyones())

    @property
    def is_unsaved(self) -> bool:
        """Whether there is work that no saved file has."""
        return self.changes > self.saved

    @property
    def troubles(self) -> list[str]:
        files = [self.file, *(each.file for each in self.lessons.values())]
        works = [work for each in self.lessons.values() for work in each.works.values()]
        failing = [*(f.trouble for f in files if f.failing)]
        failing += [each.work.trouble for each in works if each.work.failing]
        found = [file.trouble for file in files if not file.failing]
        found += [
            f"Seat {each.seat.number}: {trouble}"
            for each in works
            if not each.work.failing and (trouble := each.work.trouble)
        ]
        if failing:
            advice = "Save the class now, to another disk if you can: that file has everything."
            found.insert(0, f"{failing[0]} {advice}")
        return [*self.remarks, *filter(None, found)][:5]

    def stored(self, click: str, seat: Seat | None) -> bool:
        lessons = list(self.open.values())
        files = [self.file, *(each.taught.file for each in lessons)]
        by_seat = seat is not None and any(each.stored(click, seat) for each in lessons)
        return by_seat or any(file.stored(click) for file in files)

    # Lessons

    @property
    def lesson(self) -> OpenLesson:
        """The one that the class is on."""
        return self.open[self.record.current]

    def lesson_of(self, seat: Seat) -> OpenLesson:
        return self.open.get(seat.catching_up) or self.lesson

    def taught(self, lesson_id: str) -> Taught:
        if lesson_id not in self.lessons:
            if len(self.lessons) >= MAX_LESSONS:
                raise ValueError(f"A class keeps {MAX_LESSONS} lessons. Start a new one for more.")
            self.record.lessons[lesson_id] = as_file_name(lesson_id)
            self.lessons[lesson_id] = Taught(self, lesson_id)
        return self.lessons[lesson_id]

    def teach(self, plan: Plan) -> None:
        lesson_id = plan.lesson.id
        taught, moving = self.taught(lesson_id), lesson_id != self.record.current
        if moving:
            taught.record.paused, taught.record.asking = False, None
            for seat in self.roster.in_order():
                seat.catching_up = ""
        self.note_totals()
        for each in self.open.values():
            each.close()
        self.record.current, self.just_left = lesson_id, list(self.open.values())
        self.open = {lesson_id: OpenLesson(self, taught, plan)}
        self.screens.settle_seats()
        self.screens.refresh()

    def catch_up(self, seat: Seat, plan: Plan | None) -> None:
        """With no plan, the student returns to the class's lesson."""
        earlier = plan is not None and plan.lesson.id != self.record.current
        seat.catching_up = plan.lesson.id if plan and earlier else ""
        if plan and plan.lesson.id not in self.open:
            self.open[plan.lesson.id] = OpenLesson(self, self.lessons[plan.lesson.id], plan)
        self.screens.settle_seats()

    def after_a_file(self, lesson_ids: list[str]) -> None:
        earlier = [each for each in lesson_ids if each in self.lessons]
        self.record.lessons = {
            each: self.record.lessons[each] for each in [*earlier, *self.lessons]
        }
        self.lessons = {each: self.lessons[each] for each in self.record.lessons}
        for lesson_id, lesson in list(self.open.items()):
            lesson.close()
            self.open[lesson_id] = OpenLesson(self, lesson.taught, lesson.plan)
        self.seats_changed()
        self.note_totals()

    def other_lessons(self, taught: Taught) -> dict[str, Totals]:
        others = (each for each in self.lessons.values() if each is not taught)
        return {each.record.title: each.totals() for each in others}

    def note_totals(self) -> None:
        for each in self.lessons.values():
            each.note_totals()

    # Work

    def code_of(self, seat: Seat) -> str:
        """All of a student's lessons, in one hand-in code."""
        now = self.lesson_of(seat).taught
        own = now.of(seat)
        works = [own, *(each.of(seat) for each in self.lessons.values() if each is not now)]
        sheets = [each.sheet for each in works]
        if seat not in self._codes or self._codes[seat][0] != sheets:
            whole = as_one([each.work.of_all_lessons(now.rules) for each in works])
            self._codes[seat] = sheets, to_code(replace(whole, seat=own.where, moves=seat.moves))
        return self._codes[seat][1]

    def share_codes(self, pasted_on: Taught, sheets: list[Sheet]) -> None:
        """A pasted code gets a seat in the marks, and its other lessons go to their own boards."""
        self.changes += bool(sheets)
        for who in pasted_on.board.by_code if sheets else ():
            same_class = not (who.name and self.record.code) or who.name == self.record.code
            if same_class and not self.roster.at(who.seat) and not self.roster.is_full:
                self.roster.add(new_name(), who.seat)
        for taught in self.lessons.values():
            if taught is not pasted_on and (theirs := [*filter(None, map(taught.part_of, sheets))]):
                there = [taught.part_of(sheet) for sheet in taught.board.pasted]
                if new := [sheet for sheet in theirs if sheet not in there]:
                    taught.board.add("\n".join(map(to_code, new)))
        if sheets:
            self.seats_changed()

    def seats_changed(self, *, everyone: bool = True) -> None:
        for taught in self.lessons.values():
            taught.follow_seats()
        self.screens.settle_seats()
        if everyone:
            self.screens.refresh()

    def remove(self, seat: Seat) -> None:
        for lesson in self.open.values():
            lesson.remove(seat)
        self.roster.remove(seat)
        for taught in self.lessons.values():
            taught.drop(seat)
        self.changes += 1

    def redraw(self) -> None:
        self.screens.redraw()
