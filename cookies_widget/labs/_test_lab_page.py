"""What the test lab's page is told, and what it may ask for. A hidden die is in none of it."""

from typing import Literal, TypedDict

from .._panel import Message

FRONTEND = "labs/test-lab"


class Result(TypedDict):
    """Counts up to `low` and from `high` are as far from the mean as `milks` is."""

    milks: int
    low: int
    high: int
    pValue: str
    rejects: bool


class Chart(TypedDict):
    rolls: int
    first: int  # the count of the first bar
    shares: list[float]
    simulated: int  # how many tests the bars are of, or 0 if they are exact
    inTails: int
    result: Result | None


class ClassRow(TypedDict):
    rolls: int
    pValues: list[float]
    rejecting: int


class State(TypedDict):
    show: Literal["fair", "mystery", "calculator", "board"]
    predicted: bool
    sizes: list[int]
    tested: list[int]  # how many tests of each size
    chart: Chart | None
    everyone: list[ClassRow]
    ownDie: bool  # whether this page may change the die and reveal it
    die: str  # once it is revealed


class Test(Message):
    rolls: int


class Simulate(Message):
    pass


class Calculate(Message):
    milks: int
    rolls: int


class UseCode(Message, type="code"):
    text: str


class NewDie(Message):
    pass


class Reveal(Message):
    pass


Request = Test | Simulate | Calculate | UseCode | Reveal
