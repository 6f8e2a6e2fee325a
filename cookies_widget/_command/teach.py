"""`cookies-widget host` with a lesson, named on the command line or picked on the host's page."""

import sys
import webbrowser
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._hosts.room.activity import Visitor, attachments
from .._panel import Json, Slow
from .._table.room import TableRoom

if TYPE_CHECKING:
    from ..classroom._live.live_class import LiveClassPanel
    from ..classroom._live.running import Running

PICKER = "lessons"


class TableWithLessons(TableRoom):
    """The host's page also has the panel that starts a class, once the host asks for it."""

    _picker: "LiveClassPanel | None" = None

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        states = dict(super().states(visitor))
        if visitor.is_host:
            states[PICKER] = self._picker.describe() if self._picker else {}
        return states

    def handle(self, visitor: Visitor, widget: str, message: Json) -> object:
        if widget != PICKER or not visitor.is_host:
            return super().handle(visitor, widget, message)
        if message["type"] == "open":
            return Slow(self._open_picker)
        if self._picker is None:
            raise ValueError("The lessons are not open yet. Reload the page.")
        return self._picker.receive(message, attachments(message))

    def _open_picker(self) -> None:
        # It takes seconds, and playing does not need it.
        from ..classroom._live.live_class import LiveClassPanel

        if self._picker is None:
            self._picker = LiveClassPanel(network=self.reach == "network")
            self._picker.subscribe(self._connections.refresh)


def classes() -> list["Running"]:
    """Those that are running in this process."""
    module = sys.modules.get("cookies_widget.classroom._live.running")
    return list(getattr(module, "running", {}).values())


def run(lesson: str, *, browser: bool, **options: Any) -> None:
    """Say where the class is, and keep it open until the teacher ends it or presses Ctrl-C."""
    from ..classroom._live.running import start
    from .host import wait_while

    running = start(lesson, **options)
    school, room = running.school, running.room
    try:
        print(school.lesson.plan.lesson.title)
        if school.alone:
            print(f"Your lesson: {room.host_link}")
        else:
            if running.carried_on:
                seats = len(school.record.seats)
                print(f"Carrying on with {school.record.label} (seats: {seats}).")
            for trouble in school.troubles:
                print(trouble)
            print(f"Your private view, which you keep to yourself: {running.page('private')}")
            print(f"The link for your students: {room.links[0]}")
            if room.reach == "computer":
                print("Only this computer can open it. Add --network to let in the local network.")
        print(f"The work is kept in {school.folder}. Press Ctrl-C to stop.", flush=True)
        if browser:
            webbrowser.open(room.host_link if school.alone else running.page("private"))
        wait_while(lambda: room.is_open)
    finally:
        running.close()
        room.clock.catch_up()
