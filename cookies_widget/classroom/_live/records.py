"""What is stored of a class, apart from its students' work. docs/formats.md describes it."""

import os
import time
from dataclasses import dataclass, field
from typing import Any, TypedDict

from ..._hosts.room.addresses import Address
from ..._panel import Json
from .teacher_messages import Kind, Quote, Show

VERSION = 2


def new_name() -> str:
    return os.urandom(6).hex()


@dataclass(eq=False)
class Seat:
    """`name` is random, and stays with the work when the seat's number or its device changes."""

    name: str
    number: int
    moves: int = 0  # how often its number has changed, so that the later of two files wins
    token: str = ""  # of the browser that had it last
    sitting: bool = False  # whether that browser may see the work without being asked who it is
    notebook: str = ""  # the token of a notebook that hands in to it
    catching_up: str = ""  # an earlier lesson that it has open
    also: list[str] = field(default_factory=list)  # its names in files that were merged into it


@dataclass
class ClassRecord:
    code: str = ""
    id: str = field(default_factory=new_name)
    begun: float = field(default_factory=time.time)
    used: float = field(default_factory=time.time)
    ended: bool = False
    address: Address | None = None
    lessons: dict[str, str] = field(default_factory=dict)  # each one's folder, in the order taught
    current: str = ""
    named: str = ""  # the lesson that Python or the command last asked for
    seats: dict[str, Seat] = field(default_factory=dict)
    removed: dict[str, list[str]] = field(default_factory=dict)  # each such seat's tokens
    locked: bool = False

    @property
    def label(self) -> str:
        begun = time.localtime(self.begun)
        return self.code or f"The class of {begun.tm_mday} {time.strftime('%b, %H:%M', begun)}"

    def as_json(self) -> Json:
        return vars(self) | {"seats": [vars(seat) for seat in self.seats.values()]}

    @classmethod
    def from_json(cls, stored: Json) -> "ClassRecord":
        seats = {seat["name"]: Seat(**seat) for seat in stored["seats"]}
        return cls(**_without_version(stored | {"seats": seats}))


class Question(TypedDict):
    """Enough to show its marks when the notebook has been reworded, or is on another computer."""

    prompt: str
    kind: Kind
    where: str  # "lesson", "spot", or "earlier" for a wording that the notebook no longer has
    marked: dict[str, tuple[str, bool | None]]  # each typed answer in words, and whether right
    not_for: list[str]  # the seats that did the lesson before it had this question


@dataclass
class LessonRecord:
    id: str
    title: str
    number: int | None = None
    notebook: str = ""
    by_link: bool = True
    rules: Json = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)  # by number
    came: list[str] = field(default_factory=list)  # the names of the seats that were in class
    asked: list[Json] = field(default_factory=list)  # on the spot
    asking: int | None = None  # the question that is on every student's screen
    again: int = 0  # how often she has pressed Ask again
    paused: bool = False
    hold: int | None = None  # the last step that students may see
    table_size: int = 0
    tables: dict[str, list[str | None]] = field(default_factory=dict)  # None is a bot
    show: Show = "link"  # on the projector
    quote: Quote | None = None
    board: Json = field(default_factory=dict)  # how far it is revealed
    revealed: Any = None  # the class's totals on the students' charts
    totals: Any = None  # for the boards of other lessons and classes

    @classmethod
    def from_json(cls, stored: Json) -> "LessonRecord":
        return cls(**_without_version(stored))


def _without_version(stored: Json) -> Json:
    return {name: value for name, value in stored.items() if name != "v"}
