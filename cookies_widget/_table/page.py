"""What a table's page is told."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from .._hosts.room.addresses import Reach

FRONTEND = "table"

Cards = Sequence[str]  # each a kind of card, or "back" for one that this screen may not see
Place = int | Literal["pile", "deck"]
Pace = Literal["slow", "normal", "fast", "instant"]
# "covered": a bot plays for that person. "kept": nobody has taken that person's seat.
Presence = Literal["here", "away", "covered", "kept", "bot"]


class Roll(TypedDict):
    action: str
    amount: int | str
    name: str
    meaning: str


Flight = TypedDict("Flight", {"from": Place, "to": Place, "cards": Cards})


class Beat(TypedDict):
    """Things that happened at one moment."""

    number: int
    kind: str
    turn: int
    seat: int
    text: str
    roll: Roll | None
    flights: list[Flight]


class LogEntry(TypedDict):
    turn: int
    text: str


class Ask(TypedDict):
    seat: int
    kind: str
    count: int
    among: Sequence[str | int]
    button: str | None


class Plan(TypedDict):
    seat: int
    times: list[int]
    wishes: Cards


class Fair(TypedDict):
    ready: bool
    countMs: int
    sinceGo: int | None  # negative during the count
    settled: list[str]


class Race(TypedDict):
    id: str
    person: int
    barred: bool
    milk: bool
    grabbed: list[int]
    owed: list[int]
    bots: list[Plan]
    fair: NotRequired[Fair]  # in a room, which keeps the time


class Door(TypedDict):
    """The way into a room, which only its host is told."""

    link: str
    others: list[str]
    reach: Reach
    qr: str


class Claim(TypedDict):
    """Someone on a new device asks for a seat back."""

    id: str
    seat: int
    name: str


class Room(TypedDict):
    """For a table that several screens share."""

    isHost: bool
    seat: int | None
    seats: list[Presence]
    waitingFor: list[int]
    again: list[int]  # the seats that want another game
    reviewing: list[int]
    missed: str | None  # who was quicker to the card that this seat last reached for
    coming: bool  # whether this person will be dealt into the next game
    maySit: bool
    mayCover: bool
    locked: bool
    claiming: NotRequired[int | None]
    claims: NotRequired[list[Claim]]
    door: NotRequired[Door]


class Goal(TypedDict):
    flavor: str | None
    cookies: Cards
    have: int
    need: int
    milk: bool


class Player(TypedDict):
    name: str
    bot: str | None


class HouseRules(TypedDict):
    action_die: list[str]
    amount_die: list[int | str]
    set_size: int
    blind_swap: bool


class SetUp(TypedDict):
    seats: list[Player]
    rules: HouseRules
    flavors: list[str]
    first: int


class Strategy(TypedDict):
    name: str
    wins: int | None  # the percent of games that a Collector wins against three of it


class Settings(TypedDict):
    pace: Pace
    speed: str
    timed: bool
    paused: bool
    odds: bool
    hide_odds: bool
    face_up: bool


class Chance(TypedDict):
    what: str
    chance: str | None
    why: str
    working: list[str]


class MilkChance(TypedDict):
    chance: float
    expected: str


class Odds(TypedDict):
    roll: Chance | None
    draw: Chance | None
    milk: MilkChance | None
    held: bool  # by a teacher, so that this screen cannot reveal them


class MilkRolls(TypedDict):
    milks: int
    rolls: int
    others: int  # rolls of dice that give milk another chance


class Ending(TypedDict):
    grab: str | None
    wins: str
    luck: str
    lesson: str | None


class Score(TypedDict):
    target: int  # the wins that take the match
    wins: list[int]
    game: int | None  # its number in the match, or None for a game that does not count
    ending: Ending | None  # once the match is over
    inPlay: bool  # whether another match in its place would lose anything


class Offer(TypedDict):
    """A stored match that this table can carry on with."""

    names: list[str]
    wins: list[int]
    game: int
    turn: int
    room: bool


class Review(TypedDict):
    turn: int
    last: int
    hands: Sequence[Cards]
    roll: Roll | None
    fresh: Sequence[Cards]
    winner: int | None
    text: str
    seat: int | None  # whose choices are judged
    seats: list[int]  # those that this screen may pick


class Option(TypedDict):
    words: str
    chance: str | None  # None while the odds are hidden
    same: bool  # whether it cannot be told apart from the best


class Solution(TypedDict):
    right: bool
    reason: str
    options: list[Option]


class Puzzle(TypedDict):
    streak: int
    solution: Solution | None


class State(TypedDict):
    id: str
    moment: str
    phase: str
    turn: int
    roll: Roll | None
    winner: int | None
    hands: list[Cards]
    aside: Cards  # the viewer's cards that are chosen, but have not yet changed hands
    received: Cards  # what reached the viewer while their hand was face down
    pile: Cards
    stacks: Cards
    nearest: int
    due: int | None
    viewer: int | None
    milk: int | None
    milkLastSeen: int | None
    spare: Cards
    goal: Goal | None
    prompt: str
    ask: Ask | None
    handover: int | None
    steps: bool
    stuck: str | None
    race: Race | None
    beats: list[Beat]
    log: list[LogEntry]
    setUp: SetUp
    strategies: list[Strategy]
    botNames: Sequence[str]
    flavors: Cards
    settings: Settings
    remark: str
    news: list[str]
    mayReview: bool
    branched: bool  # a practice game, on this screen alone
    review: Review | None
    odds: Odds | None
    milkRolls: MilkRolls
    score: Score
    lesson: bool  # where the table starts quiet, and does not scroll the page
    room: NotRequired[Room]
    mayDeal: NotRequired[bool]
    hasFiles: NotRequired[bool]
    mayInvite: NotRequired[bool]
    mayPuzzle: NotRequired[bool]
    puzzle: NotRequired[Puzzle]
    hosting: NotRequired[Reach]  # of a room that this notebook's page should connect to
    offer: NotRequired[Offer]
    trouble: NotRequired[str]  # with storing the match
