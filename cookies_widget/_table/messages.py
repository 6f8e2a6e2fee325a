"""What a table's page may ask for. What it asks of the coach is in coach_page.py."""

from typing import ClassVar, TypedDict

from .._panel import Message
from . import page

FRONTEND = "table"

# Playing. `moment` names the decision that was on screen, so a late click cannot answer the next.


class Move(Message):
    moment: str
    choice: str | int | list[str]


class Step(Message):
    moment: str


class ShowHand(Message):
    moment: str


class HideHand(Message):
    pass


class Grab(Message):
    """In a race on the page's clock: `ms` after "Go", and after `earlier` grabs by this seat."""

    race: str
    seat: int
    card: str
    earlier: int
    ms: int | None = None


class ChangeSettings(Message, type="settings"):
    changes: dict[str, str | bool]


class ReadNews(Message):
    pass


class Rolls(Message):
    reply: ClassVar[str]


# On a room's clock


class Ready(Message):
    race: str


class ReachFor(Message, type="reach"):
    race: str
    card: str
    ms: float
    name: str  # by which the page knows this try


class Again(Message):
    game: str


# For whoever runs the table. `game` is the one on screen, so a repeat cannot hit the next.


class StandIn(Message):
    pass


class Rematch(Message):
    game: str


class NewGame(Message):
    game: str
    set_up: page.SetUp
    wins: int | None = None


class CarryOn(Message):
    wanted: bool = True


class SavedGames(Message):
    reply: ClassVar[list[str]]


class Saved(TypedDict):
    name: str
    text: str | None
    warning: str  # why the file will not last


class Save(Message):
    reply: ClassVar[Saved]


class Open(Message):
    game: str
    name: str
    content: bytes | None = None


class Invite(Message):
    reply: ClassVar[str]


class Line(TypedDict):
    link: str
    key: str


class RoomLine(Message):
    origin: str
    reply: ClassVar[Line]


class Here(Message):
    """From a host's notebook that cannot connect to its own room."""


# Seats


class Sit(Message):
    name: str | None = None


class ClaimSeat(Message, type="claim"):
    seat: int | None


class HandBack(Message):
    claim: str
    given: bool


class Cover(Message):
    seat: int


class Remove(Message):
    seat: int


class Lock(Message):
    locked: bool


class Stand(Message):
    pass


class Network(Message):
    pass


class CloseRoom(Message):
    pass


Playing = Move | Step | ShowHand | HideHand | Grab | ChangeSettings | ReadNews | Rolls
Timed = Ready | ReachFor | Again
Running = StandIn | Rematch | NewGame
Owning = CarryOn | SavedGames | Save | Open | Invite | RoomLine | Here
Seating = Sit | ClaimSeat | HandBack | Cover | Remove | Lock | Stand | Network | CloseRoom
