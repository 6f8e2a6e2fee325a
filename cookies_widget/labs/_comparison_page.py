"""What a comparison's page is told, and what it may ask for."""

from typing import Literal, TypedDict

from .._panel import Message

FRONTEND = "labs/comparison"

Role = Literal["guess", "mine", "class", "simulation", "exact"]


class Step(TypedDict):
    role: Role
    label: str
    button: str


class Row(TypedDict):
    role: Role
    label: str
    value: float | None  # None while the student has no trials of their own
    interval: tuple[float, float] | None
    dots: list[float]  # the values of smaller samples, or of each student
    text: str
    detail: str
    brief: str  # the detail, where there is no room for what the trials are called
    range: str


class Verdict(TypedDict):
    right: bool
    headline: str
    hint: str
    why: str


class State(TypedDict):
    key: str
    prompt: str
    kind: str
    axis: str
    locked: bool
    rows: list[Row]
    coming: list[Step]
    takesClass: bool
    outOf: str
    update: str  # the button that measures the student's own trials again, if there is one
    mayRepeat: bool
    offersIntervals: bool
    intervals: bool
    live: bool  # the class's total comes from the teacher
    held: bool
    legend: str
    notes: list[str]
    verdict: Verdict | None


class Show(Message):
    step: Role


class SetClass(Message, type="class"):
    hits: int
    size: int


class MakeUp(Message):
    pass


class Intervals(Message):
    on: bool


Request = Show | SetClass | MakeUp | Intervals
