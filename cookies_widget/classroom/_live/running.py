"""Starts a class in a room, or brings it back, and ends it."""

from contextlib import suppress
from pathlib import Path

from ..._hosts.notebook import Message, Widget
from ..._hosts.room import addresses
from ..._hosts.room.room import Room
from ..._lessons.lesson import find_lesson
from ..._work.summary import as_seat
from .period import Period
from .plan import try_out
from .record import Keeper, folder_for
from .teacher_page import door
from .venue import ClassVenue

MOVED = (
    "Another program has taken this class's port, so its link has changed. "
    "Students open the new one and ask for their seats, and their work is all there."
)
running: dict[Path, "Running"] = {}  # by folder, the latest last


def find_running(notebook: str, class_code: str) -> "Running | None":
    return running.get(folder_for(find_lesson(notebook), class_code))


class Running:
    """To start a class that is running, hold no lock: that waits for the room's thread."""

    def __init__(
        self,
        notebook: object,
        *,
        class_code: str = "",
        network: bool = False,
        new: bool = False,
        alone: bool = False,
        port: int = 0,
    ) -> None:
        if why := addresses.why_no_room():
            raise ValueError(why)
        class_code = as_seat(class_code, 1).class_code
        plan = try_out(find_lesson(notebook))
        if alone and not plan.steps:
            raise ValueError(
                "From lesson 4 on you write code. Run cookies-widget to work on those."
            )
        self._folder = folder_for(plan.lesson, "alone" if alone else class_code)
        if earlier := running.get(self._folder):  # its cell was run again
            earlier.close(wait=not new)
        keeper = Keeper(self._folder, new=new)
        try:
            with Widget._lock:
                self.period = Period(plan, keeper, class_code, alone=alone)
                self.venue = ClassVenue(self.period, lambda: self.close(wait=False))
                self.room = self.venue.room = self._open(port)
                self.period.start(self.room.connections)
        except BaseException:
            keeper.release()
            raise
        running[self._folder] = self
        try:
            with Widget._lock:
                if network:
                    self.venue.open_to_network()
                elif keeper.record.network:  # she chose it for this class before
                    with suppress(ValueError):
                        self.venue.open_to_network()
        except ValueError:
            self.close(wait=False)
            raise

    def _open(self, port: int) -> Room:
        record = self.period.record
        kept = record.secret and record.key
        address = {"secret": record.secret, "key": record.key, "port": record.port}
        room = Room(self.venue, {**address, "network": False} if kept else None, port=port)  # type: ignore[arg-type]
        self.period.remark = MOVED if room.moved and not port else self.period.remark
        record.secret, record.key, record.port = room.secret, room.key, room.port
        self.period.keeper.save()
        return room

    def describe(self) -> Message:
        period = self.period
        return {
            "title": period.plan.lesson.title,
            "classCode": period.class_code,
            "inNotebooks": not period.plan.steps,
            "seats": len(period.roster.students),
            "rolls": period.board.tally.total,
            "answers": sum(len(period.results(each)) for each in period.roster.students.values()),
            "trouble": period.keeper.trouble or period.remark,
            "door": door(self.room),
        }

    def page(self, view: str) -> str:
        """The address of one of the teacher's pages: "projector" or "private"."""
        return self.room.host_link.replace("#", f"?{view}#")

    def close(self, *, wait: bool = True) -> None:
        """The pages say that the class has ended, and quietly wait for it to start again."""
        with Widget._lock:
            if self.period.ended:
                return
            self.period.end()
            del running[self._folder]

        def say_goodbye() -> None:
            for line in self.room.connections.pages:
                line.flush(always=True)
            self.room.close("")

        self.room.clock.call_soon(say_goodbye)
        if wait:  # until its port is free
            self.room.clock.catch_up()
            self.room.clock.catch_up()  # the goodbye asks for the stop in its turn
