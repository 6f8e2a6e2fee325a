"""What the dice lab's page is told, and what it may ask for."""

from typing import Literal, TypedDict

from .._engine.dice import Amount
from .._panel import Message

FRONTEND = "labs/dice-lab"


class Exact(TypedDict):
    bars: list[float]
    event: float
    fraction: str


class GridState(TypedDict):
    counts: list[list[int]]
    picked: list[list[bool]]
    latest: tuple[int, int] | None


class State(TypedDict):
    amounts: list[Amount]
    actions: list[str]
    amountDie: list[Amount] | None  # None while it is a mystery
    actionDie: list[str]
    edited: bool
    mystery: Literal["hidden", "revealed"] | None
    code: str  # the end of the mystery die's
    gated: bool
    total: int
    recent: list[tuple[str, Amount]]
    fromTable: int
    followed: Amount
    event: str
    frames: list[list[int]]  # rolls so far, hits of the event, then the count of each amount
    exact: Exact | None
    whyNoExact: str
    grid: GridState | None


class RollDice(Message, type="roll"):
    times: int


class Clear(Message):
    pass


class Follow(Message):
    face: Amount


class Reveal(Message):
    pass


class UseCode(Message, type="code"):
    text: str


class ShowGrid(Message, type="grid"):
    on: bool


class Pick(Message):
    squares: list[list[int]]


class Edit(Message):
    face: Amount
    change: Literal[-1, 1]


class Usual(Message):
    pass


class BackToTable(Message, type="table"):
    pass


Request = (
    RollDice | Clear | Follow | Reveal | UseCode | ShowGrid | Pick | Edit | Usual | BackToTable
)
