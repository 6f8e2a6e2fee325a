"""A class, as a room serves it: each page gets the part of its own kind."""

from collections.abc import Callable, Mapping

from ..._hosts.room.activity import Visitor, attachments
from ..._hosts.room.room import Room
from ..._panel import Json, read_message
from ..._store import together
from . import notebook_page, student_page, teacher_controls, teacher_messages, teacher_page, words
from .roster import MAX_STUDENTS
from .school_class import SchoolClass

PRIVATE = "private-"  # how the token of a private view begins


class ClassActivity:
    """`end` is called when the teacher ends the class from her page."""

    page = "class"
    pages: Mapping[str, str] = {"private": "teacher", "projector": "teacher"}
    capacity = 3 * MAX_STUDENTS  # a notebook has a connection for each of its hand-in boxes
    message_bytes = 64_000  # a hand-in code, with all of its writing
    takes_post = True

    def __init__(self, school: SchoolClass, end: Callable[[], None]) -> None:
        self._school, self._screens, self._end = school, school.screens, end
        self.room: Room | None = None

    @property
    def title(self) -> str:
        return self._school.lessons[self._school.record.current].record.title

    def _teaches(self, visitor: Visitor) -> bool:
        """A tab that has her key, opened at the students' link, is a student's page."""
        own_page = visitor.token.startswith(tuple(f"{name}-" for name in self.pages))
        return visitor.is_host and own_page and not self._school.alone

    def knows(self, token: str) -> bool:
        with self._school.lock:
            return bool(self._school.roster.had_by(token))

    def arrive(self, visitor: Visitor) -> None:
        school, screens = self._school, self._screens
        with school.lock:
            if school.alone and not visitor.is_host:
                raise ValueError(words.ALONE())
            if self._teaches(visitor):
                private = visitor.token.startswith(PRIVATE)
                screens.teachers[visitor] = screens.new_private_view() if private else None
            elif visitor.token.startswith(tuple(f"{name}-" for name in self.pages)):
                raise ValueError(words.FOR_THE_TEACHER())
            elif visitor.outside:
                screens.notebooks[visitor] = ""
            elif screens.is_live:
                screens.students.add(visitor)
                # Alone, whichever of their browsers is the latest has the seat.
                if school.alone and not school.roster.join(visitor.token, 1):
                    school.roster.let_in(visitor.token)
                school.seats_changed(everyone=False)

    def leave(self, visitor: Visitor) -> None:
        screens = self._screens
        with self._school.lock:
            screens.teachers.pop(visitor, None)
            screens.students.discard(visitor)
            screens.notebooks.pop(visitor, None)
            if screens.is_live:
                screens.settle_seats()

    def stored(self, visitor: Visitor, click: str) -> bool:
        with self._school.lock:
            return self._school.stored(click, self._school.roster.of(visitor.token))

    def states(self, visitor: Visitor) -> Mapping[str, object]:
        school = self._school
        with school.lock:
            if self._teaches(visitor):
                return teacher_page.states(school, visitor, self.room)
            states = notebook_page.states if visitor.outside else student_page.states
            return states(school, visitor)

    def handle(self, visitor: Visitor, widget: str, message: Json) -> object:
        with self._school.lock, together():
            if not self._screens.is_live:
                raise ValueError(words.ENDED())
            self._screens.acting = visitor
            try:
                return self._handle(visitor, widget, message)
            finally:
                self._screens.acting = None

    def _handle(self, visitor: Visitor, widget: str, sent: Json) -> object:
        school = self._school
        if visitor.outside:
            return notebook_page.handle(school, visitor, sent)
        if not self._teaches(visitor):
            return student_page.handle(school, visitor, widget, sent)
        if widget != "class":
            return teacher_controls.on_a_board(school, visitor, widget, sent)
        view = self._screens.teachers[visitor]
        allowed = teacher_messages.FromPrivateView if view else teacher_messages.FromProjector
        message = read_message(allowed, sent, attachments(sent))
        if isinstance(message, teacher_messages.Network):
            self.open_to_network()
        elif isinstance(message, teacher_messages.End):
            assert self.room
            self.room.clock.call_soon(self._end)  # after this message has been answered
        else:
            return teacher_controls.handle(school, view, message)
        return None

    def open_to_network(self) -> None:
        assert self.room
        self.room.open_to_network()
        self._school.record.address = self.room.address
        self._school.save()
        self._school.redraw()
