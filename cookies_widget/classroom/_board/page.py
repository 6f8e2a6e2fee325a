"""What the board's page is sent, and what it may ask for."""

from typing import ClassVar, Literal, NotRequired, TypedDict

from ..._panel import Message

FRONTEND = "classroom/board"

Face = str | int
Charted = Literal["rolls", "games"]
View = Literal["rolls", "games", "answers"]
Option = Literal["lab", "eachGame", "allLessons", "beside"]


class Dot(TypedDict):
    name: str
    seat: int | None
    value: float
    text: str


class Mark(TypedDict):
    """A pooled, simulated or exact value. Without a value, `missing` says why."""

    name: str
    value: NotRequired[float]
    low: NotRequired[float]
    high: NotRequired[float]
    text: NotRequired[str]
    interval: NotRequired[str]
    detail: NotRequired[str]
    missing: NotRequired[str]


class Chart(TypedDict):
    title: str
    axis: str
    percent: bool
    who: str
    amount: str
    dots: list[Dot]
    marks: list[Mark]  # the class, the simulation and the exact value, as far as is revealed
    beside: list[Mark]  # other classes
    caption: list[str]


class AnswerRow(TypedDict):
    label: str
    count: int
    right: NotRequired[bool]
    mistake: NotRequired[str]


class Verdict(TypedDict):
    right: str
    why: str
    solved: int | None


class Spread(TypedDict):
    prompt: str
    role: Literal["prediction", "check", "exit", "writing"]
    dice: list[list[Face]]
    answers: int
    markable: bool
    picked: str | None
    rows: list[AnswerRow]
    verdict: Verdict | None


class Receipt(TypedDict):
    key: str
    name: str
    codes: int
    rolls: int
    repeat: Literal["sheet", "code"] | None  # until the teacher says, its rolls are not counted
    remarks: list[tuple[str, bool]]  # each with whether it is a problem
    more: int


class Doubt(TypedDict):
    """`answer` is whether they count, or for a seat whether it is one student's. None is open."""

    key: str
    kind: Literal["rolls", "games", "seat"]
    text: str
    answer: bool | None


class SheetColumn(TypedDict):
    key: str
    letter: str
    title: str
    role: str
    doubted: bool


class SheetRow(TypedDict):
    key: str
    number: int
    cells: list[str]
    counted: bool
    asked: bool


class SheetTab(TypedDict):
    key: str
    name: str
    counted: bool | None  # None where the sheet has only this tab
    columns: list[SheetColumn]
    rows: list[SheetRow]
    more: int


class Unclear(TypedDict):
    """A sheet that can be read in more than one way, as it would be read now."""

    key: str
    name: str
    ordinary: bool
    roles: list[str]
    doubts: list[str]
    problems: list[str]
    rolls: int
    milks: int
    tabs: list[SheetTab]


class SeatsIn(TypedDict):
    classes: list[tuple[str, list[int]]]
    slips: list[int]


class Event(TypedDict):
    action: str | None
    amount: Face | None
    name: str


class SetUp(TypedDict):
    key: str
    name: str
    games: int


class State(TypedDict):
    projector: bool  # the class is looking, so it offers no way to the students' writing
    empty: bool
    batches: list[Receipt]
    unclear: Unclear | None
    waiting: int
    notices: list[str]
    doubts: list[Doubt]
    notCounted: list[str]  # what is missing from the chart, and why
    keptSince: float | None  # when a class that was brought back was begun
    madeUp: bool
    roster: SeatsIn
    view: View
    step: int
    chart: Chart | None
    intervals: bool
    event: Event
    events: list[Event]
    options: list[Option]  # those that are on
    labRolls: int
    otherLessons: int
    otherClasses: int
    setUps: list[SetUp]
    setUp: str
    questions: list[tuple[int, int, str]]  # number, lesson and prompt
    question: int | None
    spread: Spread | None
    maxBytes: int


class Paste(Message):
    text: str
    ordinary: bool


class Upload(Message):
    name: str
    base64: str  # a room's connection carries no attachments
    ordinary: bool


class Roles(Message):
    sheet: str
    columns: dict[str, str]
    ordinary: bool


class Confirm(Message):
    sheet: str


class Dismiss(Message):
    sheet: str


class Repeat(Message):
    batch: str
    replace: bool


class Decide(Message):
    doubt: str
    answer: bool


class Remove(Message):
    batch: str


class Clear(Message):
    pass


class Practice(Message):
    pass


class Export(Message):
    what: Literal["students", "rolls"]
    reply: ClassVar[str]


class Writings(Message):
    """They go as a reply, so that they are not in a saved notebook."""

    question: int
    reply: ClassVar[list[tuple[str, str]]]


class Open(Message, type="view"):
    view: View


class Step(Message):
    view: Charted
    step: int


class Count(Message, type="event"):
    action: str | None
    amount: Face | None


class Intervals(Message):
    view: Charted
    on: bool


class Choose(Message):
    option: Option
    on: bool


class GamesOf(Message):
    set_up: str


class Question(Message):
    question: int


class MarkAnswers(Message, type="mark"):
    question: int
    marked: bool


class Pick(Message):
    question: int
    text: str | None


Adding = Paste | Upload | Roles | Confirm | Dismiss | Repeat | Decide | Remove | Clear | Practice
Revealing = Open | Step | Count | Intervals | Choose | GamesOf | Question | MarkAnswers | Pick
Request = Adding | Revealing | Export | Writings
