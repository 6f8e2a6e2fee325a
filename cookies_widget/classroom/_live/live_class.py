"""A live class, as a notebook starts it and shows it."""

import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..._hosts.notebook import Message, Widget
from ..._hosts.room import addresses
from ..._hosts.widget import widget_for
from ..._panel import in_a_room
from ..._support.checks import true_or_false
from ..._work.summary import MAX_CLASS_CODE, as_seat
from .._board.widget import Board

# JupyterLite has no server's libraries. There the panel only says where a class can run.
if TYPE_CHECKING or sys.platform != "emscripten":
    from .choices import lessons_here
    from .running import Running, find_running, running


class LiveClass(Widget):
    """Run a lesson for a whole class, who join by one link, and see their work as they do it.

    notebook: a notebook's file, or a lesson's number. With none, you pick one on the page.
    network: let in the local network. Otherwise only this computer can join, except on Binder.
    class_code: such as "7B". Each class has its own link and its own work.
    new: begin with empty seats and a new link. The earlier class's files are left as they are.

    The class is kept in this folder. Starting it again brings back its link and all of its work.
    """

    _bundle = "live-class"

    def __init__(
        self,
        notebook: str | int | os.PathLike[str] | None = None,
        *,
        network: bool = False,
        class_code: str = "",
        new: bool = False,
    ) -> None:
        for name, switch in {"network": network, "new": new}.items():
            true_or_false(switch, name)
        if in_a_room():
            raise ValueError(
                "It starts a live class itself. Give it the tag hand-in to leave it out."
            )
        self._network, self._class_code = network, as_seat(class_code, 1).class_code
        self._class: Running | None = None
        self._alone: Running | None = None
        if why := addresses.why_no_room():
            if notebook is not None:
                raise ValueError(why)
        elif notebook is not None:
            self._class = Running(notebook, class_code=class_code, network=network, new=new)
        else:  # running this cell again must not lose sight of the class
            taught = [each for each in running.values() if not each.period.alone]
            self._class = taught[-1] if taught else None
        super().__init__()
        if self._class:
            self._class.period.watchers.append(self._publish)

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
        """The class's board, which has everyone's work up to this moment."""
        board: Board = widget_for(self._started().period.board)
        return board

    def close(self) -> None:
        """End the class. Its work is kept, and `board` still has it."""
        for each in (getattr(self, "_class", None), getattr(self, "_alone", None)):
            if each:
                each.close()

    def __del__(self) -> None:
        """A class goes on when nothing names it any more."""

    def _started(self) -> "Running":
        if self._class is None:
            raise ValueError('Start the class first, with its button or as LiveClass("01_milk").')
        return self._class

    def _describe(self) -> Message:
        if self._class is None or self._class.period.ended:
            return {
                "open": None,
                "whyNot": addresses.why_no_room(),
                "classCode": self._class_code,
                "longest": MAX_CLASS_CODE,
            }
        return {"open": self._class.describe()}

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        """The teacher's key goes only in replies, since a state can be saved into the notebook."""
        match message:
            case {"type": "lessons"}:
                return [] if addresses.why_no_room() else lessons_here()
            case {"type": "start", "file": str(file), "classCode": code, "new": bool(new)}:
                self._start(file, as_seat(code, 1).class_code, new)
            case {"type": "alone", "file": str(file)}:
                self._alone = find_running(file, "alone") or Running(file, alone=True)
                return self._alone.room.host_link
            case {"type": "pages"}:
                return {view: self._started().page(view) for view in ("projector", "private")}
            case {"type": "network"}:
                self._started().venue.open_to_network()
            case {"type": "end"}:
                self._started().close(wait=False)
            case _:
                raise ValueError("The live class does not know that message.")
        return None

    def _start(self, file: str, class_code: str, new: bool) -> None:
        if self._class and not self._class.period.ended:
            return  # a second click
        same = None if new else find_running(file, class_code)
        self._class = same or Running(file, class_code=class_code, network=self._network, new=new)
        self._class_code = class_code
        self._class.period.watchers.append(self._publish)

    def _summary(self) -> str:
        return "Live class: students open one link, and their work appears on the board."

    def _picture(self) -> bytes:
        from ..._drawing.class_pictures import card_png

        text = "Run this cell, and start a class that students join by one link."
        return card_png("Live class", text, ["die-milk"])
