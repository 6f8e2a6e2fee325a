"""Starts a class in a room, or brings it back, and ends it."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..._hosts.room import addresses
from ..._hosts.room.room import Room
from ..._lessons.lesson import find_lesson
from ..._store import together
from ..._store.files import as_path, write_atomically
from ..._work.summary import as_seat
from .._sheets import cells
from . import class_file, folders, merging, version1
from .activity import ClassActivity
from .class_file import SavedClass
from .plan import Plan, try_out
from .records import ClassRecord
from .school_class import SchoolClass
from .screens import AWAY_SECONDS

MOVED = (
    "Another program has taken this class's port, so its link has changed. "
    "Students open the new one and ask for their seats, and their work is all there."
)
running: dict[Path, "Running"] = {}  # by folder, the latest last


def start(
    notebook: object,
    *,
    class_code: str = "",
    class_id: str = "",
    resume: object = None,
    new: bool = False,
    alone: bool = False,
    network: bool = False,
    port: int = 0,
) -> "Running":
    """`class_id` picks a class that has no code. `resume` is its file, or a board's export."""
    if why := addresses.why_no_room():
        raise ValueError(why)
    code = folders.ALONE if alone else as_seat(class_code, 1).class_code
    saved = None if resume is None else _read(as_path(resume))
    wanted = ClassRecord(code=code)
    if saved and code and saved.record.code not in ("", code):
        raise ValueError(f"That file is of class {saved.record.code}, not {code}.")
    if saved:
        wanted.code, wanted.id = code or saved.record.code, saved.record.id
    wanted.id = class_id or wanted.id
    plan = try_out(find_lesson(notebook))
    if alone and not plan.steps:
        raise ValueError("In this lesson you write code. Run cookies-widget to work on it.")
    version1.migrate()
    folder = _folder(wanted, None if saved or class_id else plan)
    if earlier := running.get(folder):  # its cell was run again
        earlier.stop(ended=new)
    if new:
        folder = _make_way(folder, wanted)
    started = Running(SchoolClass(folder, wanted), plan, saved, port)
    try:
        if resume is not None and not saved:
            with started.school.lock:
                started.school.lesson.taught.board.add(as_path(resume))
        if network:
            started.open_to_network()
    except BaseException:
        started.stop(ended=False)
        raise
    return started


def _read(path: Path) -> SavedClass | None:
    content = cells.opened(path)[1]
    assert isinstance(content, bytes)
    try:
        return class_file.read(content)
    except class_file.NotAClassError:
        if not class_file.is_an_export(content):
            raise
        return None


def _folder(wanted: ClassRecord, plan: Plan | None) -> Path:
    """A class that has no name goes on only if it was cut short in this lesson."""
    for folder, kept in folders.kept_classes().items():
        cut_short = plan and not (kept.code or wanted.code or kept.ended)
        if merging.is_same(kept, wanted) or (plan and cut_short and plan.lesson.id in kept.lessons):
            return folder
    return folders.folder_for(wanted)


def _make_way(folder: Path, wanted: ClassRecord) -> Path:
    """An earlier class of that name is set aside. One with no name can still be picked."""
    if folder.exists():
        earlier = SchoolClass(folder, wanted)
        earlier.record.ended = True
        earlier.save()
        try:
            if wanted.code:
                folders.set_aside(folder)
        finally:
            earlier.release()
    return folders.folder_for(wanted)


class Running:
    def __init__(
        self, school: SchoolClass, plan: Plan, saved: SavedClass | None, port: int
    ) -> None:
        self.school, record = school, school.record
        try:
            with school.lock, together():
                self.carried_on = bool(record.seats)
                plan = self._lesson_to_open(plan)
                if not school.alone and (record.ended or time.time() - record.used > AWAY_SECONDS):
                    for seat in record.seats.values():
                        seat.sitting, seat.catching_up = False, ""
                record.ended, record.used = False, time.time()
                if saved:
                    merging.merge(school, saved)
                self._activity = ClassActivity(school, self.close)
                self.room = self._activity.room = Room(self._activity, record.address, port=port)
                record.address = self.room.address
                school.remarks += [MOVED] if self.room.moved and not port else []
                school.screens.start(self.room.connections)
                school.teach(plan)
                self._open_what_they_catch_up_on()
        except BaseException:
            if room := getattr(self, "room", None):
                school.screens.is_live = False
                room.close("")
            school.release()
            raise
        running[school.folder] = self

    def _lesson_to_open(self, plan: Plan) -> Plan:
        """The same start, after a crash, finds the class on the lesson that she had moved it to."""
        record = self.school.record
        named, record.named = record.named, plan.lesson.id
        if not record.ended and named == plan.lesson.id != record.current:
            with suppress(OSError, ValueError, KeyError):
                return try_out(find_lesson(self.school.lessons[record.current].record.notebook))
        return plan

    def _open_what_they_catch_up_on(self) -> None:
        school = self.school
        for seat in school.roster.in_order():
            if (lesson_id := seat.catching_up) and lesson_id not in school.open:
                seat.catching_up = ""
                with suppress(OSError, ValueError, KeyError):
                    notebook = school.lessons[lesson_id].record.notebook
                    school.catch_up(seat, try_out(find_lesson(notebook)))

    @property
    def is_live(self) -> bool:
        return self.school.screens.is_live

    def teach(self, notebook: object) -> None:
        plan = try_out(find_lesson(notebook))
        with self.school.lock, together():
            if not self.is_live:
                raise ValueError("This class has ended. Start it again to teach another lesson.")
            self.school.record.named = plan.lesson.id
            self.school.teach(plan)

    def open_to_network(self) -> None:
        with self.school.lock:
            self._activity.open_to_network()

    def page(self, view: str) -> str:
        """The address of one of the teacher's pages: "projector" or "private"."""
        return self.room.host_link.replace("#", f"?{view}#")

    def file(self) -> bytes:
        with self.school.lock:
            write = self.school.copies.file()
        return write()

    def save(self, path: str | os.PathLike[str] | None) -> Path:
        changes, target = self.school.changes, Path() if path is None else as_path(path)
        if target.is_dir():
            target = class_file.free_path(target / self.school.copies.name, self.school.record.id)
        elif target.suffix.lower() != ".xlsx":
            raise ValueError(f"A class is saved as a workbook, so {target.name} must end in .xlsx.")
        write_atomically(target, self.file())
        self.school.saved = max(self.school.saved, changes)
        return target

    def close(self) -> None:
        self.stop(ended=True)

    def stop(self, *, ended: bool) -> None:
        """Its pages quietly wait for the class to start again."""
        school = self.school
        with school.lock:
            if not self.is_live:
                return
            if ended:
                school.end()
            school.screens.is_live = False
            school.close()
            running.pop(school.folder, None)

        def say_goodbye() -> None:
            for page in self.room.connections.pages if ended else ():
                page.flush(always=True)
            self.room.close("")

        self.room.clock.call_soon(say_goodbye)
        school.screens.tell_watchers()
