"""What the teacher's two pages are told, and what they may ask for."""

from typing import ClassVar, Literal, TypedDict

from ..._panel import Message

FRONTEND = "classroom/teacher"

Show = Literal["link", "board", "answers", "question", "answer"]
Came = Literal["yes", "later", "absent"]
Kind = Literal["scored", "prediction", "writing"]
Cell = str | int | None


class Door(TypedDict):
    link: str
    others: list[str]
    reach: str
    qr: str


class Asked(TypedDict):
    number: int
    prompt: str
    choices: list[str]
    answered: int


class Quote(TypedDict):
    prompt: str
    text: str


class Board(TypedDict):
    widget: str
    bundle: str


class Teaching(TypedDict):
    """All that the projector knows, but for the boards. `seats` tells whether each is here."""

    role: Literal["projector", "private"]
    title: str
    classCode: str
    ended: bool
    inNotebooks: bool
    show: Show
    paused: bool
    seats: list[tuple[int, bool]]
    boards: list[Board]
    quote: Quote | None
    asked: Asked | None


class Student(TypedDict):
    """`lesson` is the title of an earlier one that they are catching up on."""

    name: str
    seat: int
    step: int | None
    lesson: str
    away: bool
    stuck: str
    rolls: int
    answers: int
    table: int | None
    mistakes: list[str]


class Knocking(TypedDict):
    name: str
    seat: int
    why: Literal["returning", "in use", "contested", "removed", "second seat"]


class Seats(TypedDict):
    steps: list[str]
    hold: int | None
    playing: int | None
    tableSize: int
    locked: bool
    troubles: list[str]
    knocks: list[Knocking]
    students: list[Student]


class Answers(TypedDict):
    """`mayPool` is for a chart whose trials the board does not hold."""

    number: int
    prompt: str
    written: bool
    answered: int
    right: int | None
    mistakes: list[tuple[str, list[int]]]
    writings: list[tuple[int, str]]
    mayPool: bool
    total: tuple[int, int] | None


class Try(TypedDict):
    text: str
    right: bool | None


class Column(TypedDict):
    prompt: str
    kind: Kind
    earlier: bool  # a wording that the notebook no longer has


class SeatMarks(TypedDict):
    """`tries` has the first and the latest for each column."""

    seat: int
    came: Came
    first: int
    latest: int
    outOf: int
    rolls: int
    milks: int
    games: list[int]
    tries: list[tuple[Try, Try] | None]


class LessonMarks(TypedDict):
    id: str
    title: str
    columns: list[Column]
    seats: list[SeatMarks]


class LessonChoice(TypedDict):
    file: str
    title: str
    taught: bool
    current: bool


class Tab(TypedDict):
    name: str
    widths: list[int]


class Piece(TypedDict):
    """Rows for each tab of the class's file. Pieces fit together if their `layout` is the same."""

    version: str
    layout: str
    rows: list[list[list[Cell]]]


class Copy(TypedDict):
    """The pieces of the class's file that this page does not have yet. `run` names the process."""

    run: str
    name: str
    layout: str
    tabs: list[Tab]
    order: list[str]
    pieces: dict[str, Piece]
    changes: int
    unsaved: bool


class Pause(Message):
    on: bool


class Hold(Message):
    step: int | None


class Gather(Message):
    step: int


class Ask(Message):
    prompt: str
    choices: list[str]
    answer: str


class AskAgain(Message):
    question: int


class StopAsking(Message):
    pass


class Tables(Message):
    size: int


class Project(Message, type="show"):
    what: Literal["link", "board", "question"]


class ShowAnswers(Message):
    question: int


class Pool(Message):
    question: int


class ShowWriting(Message, type="quote"):
    """By the words that she read, whatever the student has typed over them since."""

    question: int
    text: str


class Lock(Message):
    on: bool


class AnswerKnocks(Message, type="knock"):
    names: list[str]
    allow: bool


class Move(Message):
    name: str
    seat: str


class Remove(Message):
    name: str


class Helped(Message):
    name: str


class Network(Message):
    pass


class End(Message):
    pass


class Lessons(Message):
    reply: ClassVar[list[LessonChoice]]


class Teach(Message):
    file: str


class Marks(Message):
    """One lesson's, with no seat. Otherwise that seat's, in every lesson."""

    lesson: str | None = None
    seat: int | None = None
    reply: ClassVar[list[LessonMarks]]


class Taught(Message):
    reply: ClassVar[list[tuple[str, str]]]  # each lesson's id and title, the current one first


class Have(Message):
    versions: dict[str, str]


class Saved(Message):
    changes: int


class OpenFile(Message):
    """A class's file comes in parts, since a room limits the size of a message."""

    part: bytes
    start: int
    size: int
    reply: ClassVar[str]


Pace = Pause | Hold | Gather | Ask | AskAgain | StopAsking | Tables
Projecting = Project | ShowAnswers | Pool | ShowWriting
Seating = Lock | AnswerKnocks | Move | Remove | Helped
Keeping = Lessons | Teach | Marks | Taught | Have | Saved | OpenFile
FromProjector = Pause | Project | Network
FromPrivateView = Pace | Projecting | Seating | Keeping | Network | End
