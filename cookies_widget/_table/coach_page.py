"""What a table's page may ask of the coach: hints, reviews, practice games and puzzles."""

from typing import ClassVar, Literal, TypedDict

from .._panel import Message
from .page import Cards, Option

FRONTEND = "table"


class Hint(TypedDict):
    """`cards` or `seat` is the best option, to point at."""

    text: str
    cards: Cards
    seat: int | None
    options: list[Option]
    assumes: str


class Mark(TypedDict):
    made: int  # how many moves came before it
    turn: int
    verdict: Literal["best", "fine", "mistake"]
    chose: str
    better: str  # the best option, what was lost and why, unless this was it


class Part(TypedDict):
    name: str
    size: int


class Split(TypedDict):
    """In whole points, which add up: `start` and the parts make `end`."""

    start: int
    parts: list[Part]
    end: int
    note: str


class Analysis(TypedDict):
    chances: list[list[float]]  # each seat's, after each turn from the one that was asked for
    marks: list[Mark]
    split: Split | None
    method: str
    done: bool


class AskForHint(Message, type="hint"):
    reply: ClassVar[Hint]


class StartReview(Message, type="review"):
    """A game that is still in play is reviewed only once someone is `sure`."""

    game: str
    seat: int | None = None
    sure: bool = False


class LeaveReview(Message):
    pass


class Seek(Message):
    turn: int


class Analyze(Message):
    game: str
    start: int
    reply: ClassVar[Analysis | None]


class SplitMatch(Message):
    game: str
    reply: ClassVar[Split | None]  # None until it is worked out: ask again


class Branch(Message):
    """Practice from a marked choice, or else from the end of the turn on show."""

    game: str
    made: int | None = None


class Original(Message):
    """Leave a practice game or the puzzles."""


class NextPuzzle(Message):
    game: str
    reply: ClassVar[bool]  # False if none has been found yet: ask again


class Solve(Message):
    moment: str
    choice: str | int | list[str]


Request = (
    AskForHint
    | StartReview
    | LeaveReview
    | Seek
    | Analyze
    | SplitMatch
    | Branch
    | Original
    | NextPuzzle
    | Solve
)
