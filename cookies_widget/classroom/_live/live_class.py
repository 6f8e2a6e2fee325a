"""A live class, as a notebook starts it and shows it."""

import os
import sys
import threading
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING

from ..._hosts.room import addresses
from ..._hosts.widget import Widget, widget_for
from ..._panel import Panel, Slow, in_a_room
from ..._support.checks import true_or_false
from ..._work.summary import MAX_CLASS_CODE, as_seat
from .._board.panel import BoardPanel
from .._board.widget import Board
from . import start_messages as page

if TYPE_CHECKING:
    import pandas as pd

# JupyterLite has no server's libraries. There the panel only says where a class can run.
if TYPE_CHECKING or sys.platform != "emscripten":
    from . import class_file, marks, running, starting
    from .teacher_page import door

Notebook = str | int | os.PathLike[str]


class LiveClassPanel(Panel[page.State]):
    """Run lessons for a whole class, who join by one link, and see their work as they do it.

    notebook: a notebook's file, or a lesson's number. With none, you pick one on the page.
    network: let in the local network. Otherwise only this computer can join, except on Binder.
    class_code: such as "7B". A class keeps its link, its seats and its marks from lesson to lesson.
    new: begin with empty seats and a new link. The earlier class's files are left as they are.
    resume: a file from `save`, whose class is carried on here.

    The class is kept in this folder. One that has no code comes back only if it was not ended.
    """

    bundle, messages = "live-class", page.Request

    def __init__(
        self,
        notebook: Notebook | None = None,
        *,
        network: bool = False,
        class_code: str = "",
        new: bool = False,
        resume: str | os.PathLike[str] | None = None,
    ) -> None:
        for name, switch in {"network": network, "new": new}.items():
            true_or_false(switch, name)
        if in_a_room():
            raise ValueError(
                "It starts a live class itself. Give it the tag hand-in to leave it out."
            )
        if resume is not None and notebook is None:
            raise ValueError("Name the lesson too, as in LiveClass(2, resume=...).")
        super().__init__()
        self.lock = threading.RLock()  # a class must not wait for the notebook's other panels
        self._network, self._class_code = network, as_seat(class_code, 1).class_code
        self._class: running.Running | None = None
        self._alone: running.Running | None = None
        self._boards: dict[BoardPanel, Board] = {}
        self._upload: class_file.Upload | None = None
        if why := addresses.why_no_room():
            if notebook is not None:
                raise ValueError(why)
        elif notebook is not None:
            options = {"class_code": class_code, "network": network, "new": new, "resume": resume}
            self._show(running.start(notebook, **options))  # type: ignore[arg-type]
        elif taught := [each for each in running.running.values() if not each.school.alone]:
            self._show(taught[-1])  # running this cell again must not lose sight of the class

    def _show(self, started: "running.Running") -> None:
        self._class = started
        started.school.screens.watchers.append(self.changed)

    def _started(self) -> "running.Running":
        if self._class is None:
            raise ValueError('Start the class first, with its button or as LiveClass("01_milk").')
        return self._class

    @property
    def link(self) -> str:
        """The address that students open."""
        return self._started().room.links[0]

    @property
    def teacher_link(self) -> str:
        """The address of your private view. Whoever has it can control the class."""
        return self._started().page("private")

    @property
    def board(self) -> Board:
        """The current lesson's board, which has everyone's work up to this moment."""
        school = self._started().school
        with school.lock:
            panel = school.lesson.taught.board
            if panel not in self._boards:
                self._boards[panel] = widget_for(panel)
            return self._boards[panel]

    def teach(self, notebook: Notebook) -> None:
        """Move the class to another lesson, with the same link and seats."""
        self._started().teach(notebook)

    def gradebook(self) -> "pd.DataFrame":
        """A row for each seat and question, in every lesson that the class was taught.

        Its columns are lesson, question, seat, first_try, first_right, latest_try, latest_right and
        absent. Predictions and writing are neither right nor wrong, and nor is a missing answer.
        """
        school = self._started().school
        with school.lock:
            seats = school.roster.in_order()
            lessons = [marks.lesson_marks(each, seats) for each in school.lessons.values()]
        return marks.gradebook(lessons)

    def save(self, path: str | os.PathLike[str] | None = None) -> Path:
        """Write the whole class as one .xlsx file, by default named for the class and the date."""
        return self._started().save(path)

    def end(self) -> None:
        for each in filter(None, (self._class, self._alone)):
            each.close()

    def describe(self) -> page.State:
        state = page.State(
            open=None,
            whyNot=addresses.why_no_room(),
            classCode=self._class_code,
            longest=MAX_CLASS_CODE,
        )
        if self._class and self._class.is_live:
            with (school := self._class.school).lock:
                lesson, seats = school.lesson, school.roster.in_order()
                sheets = [lesson.taught.of(seat).sheet for seat in seats]
                state["open"] = page.Open(
                    title=lesson.record.title,
                    classCode=school.record.code,
                    inNotebooks=not lesson.plan.steps,
                    seats=len(seats),
                    rolls=sum(part.total for sheet in sheets for part in sheet.parts.values()),
                    answers=sum(len(sheet.answers) for sheet in sheets),
                    troubles=school.troubles,
                    door=door(self._class.room),
                )
        return state

    def handle(self, message: page.Request) -> object:
        """The teacher's key goes only in replies, since a state can be saved into the notebook."""
        if why := addresses.why_no_room():
            raise ValueError(why)
        match message:
            case page.Choices():
                return Slow(starting.choices)
            case page.Start():
                return Slow(lambda: self._start(message))
            case page.Alone(file):
                return Slow(lambda: self._work_alone(file))
            case page.OpenFile():
                self._upload = self._upload or class_file.Upload()
                content = self._upload.add(message.part, message.start, message.size)
                return None if content is None else Slow(lambda: starting.keep(content))
            case page.Pages():
                return {view: self._started().page(view) for view in ("projector", "private")}
            case page.Network():
                self._started().open_to_network()
            case page.End():
                return Slow(self._end_with_its_file)
        return None

    def _start(self, message: page.Start) -> None:
        with self.lock:
            if not (self._class and self._class.is_live):  # or else it is a second click
                self._show(starting.start(message, network=self._network))
        self.changed()

    def _work_alone(self, file: str) -> str:
        self._alone = running.start(file, alone=True)
        return self._alone.room.host_link

    def _end_with_its_file(self) -> page.File | None:
        """A private view downloads the file itself."""
        started = self._started()
        has_a_copy = any(started.school.screens.teachers.values())
        started.close()
        if has_a_copy or not started.school.roster.seats:
            return None
        return page.File(name=started.school.copies.name, base64=b64encode(started.file()).decode())

    def summary(self) -> str:
        return "Live class: students open one link, and their work appears on the board."

    def picture(self) -> bytes:
        from ..._drawing.class_pictures import card_png

        text = "Run this cell, and start a class that students join by one link."
        return card_png("Live class", text, ["die-milk"])


class LiveClass(
    Widget,
    panel=LiveClassPanel,
    names=["link", "teacher_link", "board", "teach", "gradebook", "save"],
):
    def close(self) -> None:
        """End the class. Its work is kept, and `board`, `gradebook` and `save` still have it."""
        if isinstance(panel := getattr(self, "_panel", None), LiveClassPanel):
            panel.end()

    def __del__(self) -> None:
        """A class goes on when nothing names it any more."""
