"""Who has which seat. A seat that is in use changes hands only on the teacher's word."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..._support.checks import whole_number
from ..._work.summary import MAX_SEAT
from .record import Record
from .student import Student

MAX_STUDENTS = 120
FULL = f"This class is full: it has room for {MAX_STUDENTS} students. Tell your teacher."
LOCKED = "Your teacher has locked the class. Ask them to unlock it, and then try again."


def as_number(typed: object) -> int:
    if isinstance(typed, str):
        digits = typed.strip()[:20]
        if not digits.isdecimal():
            raise ValueError("A seat number is made of digits only, such as 12.")
        typed = int(digits)
    return whole_number(typed, 1, MAX_SEAT, "A seat number")


@dataclass
class Knock:
    """A device that asks for a seat which is in use."""

    number: int
    in_notebook: bool
    refused: bool = False
    name: str = field(default_factory=lambda: os.urandom(4).hex())


class Roster:
    def __init__(self, record: Record, class_code: str, make: Callable[[str], Student]) -> None:
        self._record, self._class_code, self._make = record, class_code, make
        self.students: dict[str, Student] = {}  # by name
        self.knocks: dict[str, Knock] = {}  # by token
        for name, (number, token, in_notebook) in list(record.seats.items()):
            self.students[name] = make(name)
            self._place(self.students[name], number, token, in_notebook)

    def in_order(self) -> list[Student]:
        return sorted(self.students.values(), key=lambda student: student.number)

    def at(self, number: int) -> Student | None:
        return next((each for each in self.students.values() if each.number == number), None)

    def of(self, token: str, *, in_notebook: bool = False) -> Student | None:
        for student in self.students.values():
            if student.in_notebook == in_notebook and secrets.compare_digest(student.token, token):
                return student
        return None

    def named(self, name: Any) -> Student:
        if not isinstance(name, str) or name not in self.students:
            raise ValueError("That seat is no longer in the class.")
        return self.students[name]

    def join(self, token: str, number: int, *, in_notebook: bool = False) -> Student | None:
        """None if the seat is in use, and so the teacher is asked."""
        if self._record.locked and not self.at(number):
            raise ValueError(LOCKED)
        if self.at(number):
            knock = self.knocks.get(token)
            if not (knock and knock.number == number and in_notebook):
                self.knocks[token] = Knock(number, in_notebook)
            return None
        if len(self.students) >= MAX_STUDENTS:
            raise ValueError(FULL)
        self.knocks.pop(token, None)
        student = self._make(os.urandom(6).hex())
        self.students[student.name] = student
        self._place(student, number, token, in_notebook)
        return student

    def move(self, student: Student, number: int) -> None:
        """The work comes along."""
        if self.at(number) not in (None, student):
            raise ValueError(f"Seat {number} is in use. Your teacher can sort that out.")
        self._place(student, number, student.token, student.in_notebook)

    def swap(self, one: Student, other: Student) -> None:
        for student, number in ((one, other.number), (other, one.number)):
            self._place(student, number, student.token, student.in_notebook)

    def let_in(self, token: str) -> None:
        """The seat and its work go to the device that asked, and the earlier one loses them."""
        knock = self.knocks.pop(token)
        if student := self.at(knock.number):
            self._place(student, knock.number, token, knock.in_notebook)

    def remove(self, student: Student) -> None:
        """Its file stays in the folder."""
        del self.students[student.name], self._record.seats[student.name]

    def _place(self, student: Student, number: int, token: str, in_notebook: bool) -> None:
        student.number, student.token, student.in_notebook = number, token, in_notebook
        self._record.seats[student.name] = [number, token, in_notebook]
        if student.work.seat != (self._class_code, number):
            student.work.sit(self._class_code, number)
        student.changed()
