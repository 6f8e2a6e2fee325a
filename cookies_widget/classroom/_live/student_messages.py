"""What a student's page is told, and what it may ask for."""

from typing import Literal, TypedDict

from ..._panel import Message

FRONTEND = "classroom/class"


class Waiting(TypedDict):
    seat: int
    inUse: bool
    refused: bool


class Arrival(TypedDict):
    """A page that has no seat. `lastSeat` is the one that this browser had."""

    role: Literal["arrival"]
    title: str
    ended: bool
    inNotebooks: bool
    lastSeat: int | None
    waiting: Waiting | None


class EarlierLesson(TypedDict):
    id: str
    title: str
    missed: bool


class Seated(TypedDict):
    """`asked` names the panel of a question that was asked on the spot."""

    role: Literal["student"]
    title: str
    ended: bool
    seat: int
    alone: bool
    locked: bool
    step: int
    steps: int
    wait: Literal["predict", "hold"] | None
    paused: bool
    handUp: bool
    trouble: str
    asked: str | None
    earlier: list[EarlierLesson]
    catchingUp: bool


class Prose(TypedDict):
    html: str


class Shown(TypedDict):
    widget: str
    bundle: str


class Step(TypedDict):
    key: str
    title: str
    part: str
    blocks: list[Prose | Shown]
    extras: list[str]
    extra: int | None


class Join(Message):
    seat: str


class Cancel(Message):
    pass


class Leave(Message):
    """The next person at this computer is asked for their own seat."""


class MoveSeat(Message, type="seat"):
    seat: str


class Hand(Message):
    up: bool


class Go(Message):
    step: int


class Extra(Message):
    extra: int | None


class CatchUp(Message):
    """With no lesson, the student returns to the class's."""

    lesson: str | None


AtTheDoor = Join | Cancel
InASeat = AtTheDoor | Leave | MoveSeat | Hand | Go | Extra | CatchUp
