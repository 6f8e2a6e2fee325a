"""What the game-length lab's page is told, and what it may ask for."""

from typing import Literal, TypedDict

from .._engine.dice import Amount
from .._panel import Message

FRONTEND = "labs/length-lab"

Change = Literal["all", "strategy", "faces"]


class Figures(TypedDict):
    mean: str
    interval: str
    median: str
    most: str  # the turn by which 90% of games are over


class Series(TypedDict):
    name: str
    games: int
    counts: list[int]  # the last bar holds every longer game
    mean: float | None  # None where games were cut off, so that it is not known
    median: float | None
    figures: Figures


class Exact(TypedDict):
    chances: list[float]
    figures: Figures


class Chart(TypedDict):
    step: int  # how many lengths share a bar
    now: Series
    pinned: Series | None
    contrast: str
    exact: Exact | None
    warnings: list[str]


class Tried(TypedDict):
    name: str
    mean: float
    text: str
    current: bool


class State(TypedDict):
    change: Change
    predicted: bool
    strategies: list[str]
    seats: list[str]
    actions: list[tuple[str, int]]  # each kind of face, and how many of it the die has
    amounts: list[tuple[Amount, int]]
    spare: list[str]  # the action die's faces beyond one of each kind
    setSize: int
    edited: bool
    chart: Chart | None
    tried: list[Tried]
    isPinned: bool
    growing: bool
    outdated: bool  # a bot's cell has been run again, and the next message brings in the new bot
    solving: bool
    notes: list[str]
    watching: str


class More(Message):
    pass


class Players(Message):
    n: int


class Everyone(Message):
    bot: str


class Seat(Message):
    seat: int
    bot: str


class Face(Message):
    face: Amount
    change: Literal[-1, 1]


class Spare(Message):
    place: Literal[0, 1]
    face: str


class SetSize(Message, type="set"):
    size: int


class Usual(Message):
    pass


class Again(Message):
    pass


class Pin(Message):
    on: bool


class Watch(Message):
    """The page names lengths, not a bar: the bars may have changed since the click."""

    low: int
    high: int | None


class Longest(Message):
    pass


class Close(Message):
    pass


SetUp = Players | Everyone | Seat | Face | Spare | SetSize | Usual
Request = SetUp | More | Again | Pin | Watch | Longest | Close
