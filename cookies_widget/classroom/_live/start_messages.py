"""What the panel that starts a class is told, and what it may ask for."""

from typing import ClassVar, TypedDict

from ..._panel import Message
from .teacher_messages import Door

FRONTEND = "classroom/live-class"


class Open(TypedDict):
    title: str
    classCode: str
    inNotebooks: bool
    seats: int
    rolls: int
    answers: int
    troubles: list[str]
    door: Door


class State(TypedDict):
    open: Open | None
    whyNot: str
    classCode: str
    longest: int


class KeptClass(TypedDict):
    """`lessons` has the ids of those that it was taught, the current one last."""

    id: str
    code: str
    label: str
    seats: int
    used: float
    ended: bool
    lessons: list[str]


class LessonFile(TypedDict):
    id: str
    file: str
    title: str


class Offered(TypedDict):
    classes: list[KeptClass]
    lessons: list[LessonFile]


class File(TypedDict):
    name: str
    base64: str


class Choices(Message):
    reply: ClassVar[Offered]


class Start(Message):
    """With no `class_id`, it is a new class."""

    file: str
    class_id: str
    class_code: str


class Alone(Message):
    file: str
    reply: ClassVar[str]


class OpenFile(Message):
    part: bytes
    start: int
    size: int
    reply: ClassVar[str | None]  # the class's id, after the last part


class Pages(Message):
    reply: ClassVar[dict[str, str]]


class Network(Message):
    pass


class End(Message):
    reply: ClassVar[File | None]


Request = Choices | Start | Alone | OpenFile | Pages | Network | End
