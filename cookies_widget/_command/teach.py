"""`cookies-widget host` with a lesson, named on the command line or picked on the host's page."""

import sys
import webbrowser
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._hosts.room.activity import Message, Visitor
from .._panel import Slow
from .._table.friends import TableVenue

if TYPE_CHECKING:
    from ..classroom._live.live_class import LiveClass
    from ..classroom._live.running import Running

PICKER = "lessons"


class TableWithLessons(TableVenue):
    """The host's page also has the panel that starts a class, once the host asks for it."""

    _panel: "LiveClass | None" = None

    def stored(self, visitor: Visitor, click: str) -> bool:
        return False

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        states = dict(super().states(visitor))
        if visitor.is_host:
            states[PICKER] = self._panel._describe() if self._panel else {}
        return states

    def handle(self, visitor: Visitor, widget: str, message: Message) -> object:
        if widget != PICKER or not visitor.is_host:
            return super().handle(visitor, widget, message)
        if message["type"] == "open":
            return Slow(self._open_panel)
        if self._panel is None:
            raise ValueError("The lessons are not open yet. Reload the page.")
        answer = self._panel._answer(message, ())
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer["reply"]

    def _open_panel(self) -> None:
        from ..classroom._live.live_class import (
            LiveClass,  # takes seconds, and playing does not need it
        )

        if self._panel is None:
            panel = LiveClass(network=bool(self.room and self.room.network))
            panel.observe(lambda _: self._connections.refresh(), "_state")
            self._panel = panel


def classes() -> list["Running"]:
    """Those that are running in this process."""
    module = sys.modules.get("cookies_widget.classroom._live.running")
    return list(getattr(module, "running", {}).values())


def run(lesson: str, *, browser: bool, **options: Any) -> None:
    """Say where the class is, and keep it open until the teacher ends it or presses Ctrl-C."""
    from ..classroom._live.running import Running
    from .host import wait_while

    running = Running(lesson, **options)
    period, room = running.period, running.room
    try:
        print(period.plan.lesson.title)
        if period.alone:
            print(f"Your lesson: {room.host_link}")
        else:
            if seats := len(period.roster.students):
                print(f"Carrying on with the last class (seats: {seats}). --new starts another.")
            if period.remark:
                print(period.remark)
            print(f"Your private view, which you keep to yourself: {running.page('private')}")
            print(f"The link for your students: {room.links[0]}")
            if room.reach == "computer":
                print("Only this computer can open it. Add --network to let in the local network.")
        print(f"The work is kept in {period.keeper.folder}. Press Ctrl-C to stop.", flush=True)
        if browser:
            webbrowser.open(room.host_link)
        wait_while(lambda: room.is_open)
    finally:
        running.close()
