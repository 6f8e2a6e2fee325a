"""A class, as a room serves it: each page gets the part of its own kind."""

from collections.abc import Callable, Mapping

from ..._hosts.notebook import Widget
from ..._hosts.room.activity import Message, Visitor
from ..._hosts.room.room import Room
from . import notebook_page, student_page, teacher_page
from .period import Period
from .roster import MAX_STUDENTS

ENDED = "This class has ended."


class ClassVenue:
    """`end` is called when the teacher ends the class from her page."""

    page = "class"
    capacity = 3 * MAX_STUDENTS  # a notebook has a line for each of its hand-in boxes
    message_bytes = 64_000  # a hand-in code, with all of its writing
    takes_post = True

    def __init__(self, period: Period, end: Callable[[], None]) -> None:
        self.period, self.title, self._end = period, period.plan.lesson.title, end
        self.room: Room | None = None

    def _teaches(self, visitor: Visitor) -> bool:
        return visitor.is_host and not self.period.alone

    def knows(self, token: str) -> bool:
        with Widget._lock:
            return token.isascii() and self.period.roster.of(token) is not None

    def arrive(self, visitor: Visitor) -> None:
        period = self.period
        with Widget._lock:
            if period.alone and not visitor.is_host:
                raise ValueError(
                    "Someone is working alone here. Open the link that they were given."
                )
            if self._teaches(visitor):
                period.teachers.add(visitor.token)
            elif visitor.outside:
                period.notebooks[visitor] = ""
            elif not period.ended:
                period.visitors.add(visitor)
                # Alone, whichever of their tabs is the latest has the seat.
                if period.alone and not period.roster.join(visitor.token, 1):
                    period.roster.let_in(visitor.token)
                period.settle_seats()

    def leave(self, visitor: Visitor) -> None:
        period = self.period
        with Widget._lock:
            period.teachers.discard(visitor.token)
            period.visitors.discard(visitor)
            period.notebooks.pop(visitor, None)
            if not period.ended:
                period.settle_seats()

    def stored(self, visitor: Visitor, click: str) -> bool:
        return False

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        with Widget._lock:
            if self._teaches(visitor):
                return teacher_page.states(self.period, visitor, self.room)
            return (notebook_page if visitor.outside else student_page).states(self.period, visitor)  # type: ignore[no-any-return]

    def handle(self, visitor: Visitor, widget: str, message: Message) -> object:
        period = self.period
        with Widget._lock:
            if period.ended:
                raise ValueError(ENDED)
            if visitor.outside:
                return notebook_page.handle(period, visitor, widget, message)
            if not self._teaches(visitor):
                return student_page.handle(period, visitor, widget, message)
            if widget == "class" and message["type"] == "network":
                self.open_to_network()
            elif widget == "class" and message["type"] == "end":
                assert period.connections
                period.connections.clock.call_soon(
                    self._end
                )  # after this message has been answered
            else:
                return teacher_page.handle(period, visitor, widget, message)
            return None

    def open_to_network(self) -> None:
        assert self.room
        self.room.open_to_network()
        self.period.record.network = True
        self.period.keeper.save()
        self.period.redraw()
