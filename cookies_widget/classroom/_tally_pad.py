"""A pad on which to tap the rolls of real dice."""

from collections import Counter
from typing import ClassVar, TypedDict

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from .._engine.rules import DEFAULT_RULES, Rules, as_rules
from .._hosts.widget import Widget
from .._panel import Message
from .._support.checks import whole_number
from .._work.summary import LineUp
from .._work.tally import Tally
from ..labs._lab import Lab
from ._roll_names import roll_name

FRONTEND = "classroom/tally-pad"
MAX_TURNS = 9_999


class Key(TypedDict):
    action: str | None
    amount: str | int
    name: str
    count: int


class Row(TypedDict):
    action: str
    name: str
    keys: list[Key]


class Game(TypedDict):
    players: int
    turns: int
    own: bool  # only one that was entered here can be removed here


class State(TypedDict):
    rows: list[Row]
    amounts: list[Key]
    usualDie: bool
    last: Key | None
    games: list[Game]
    turn: int
    trouble: str


class Tap(Message):
    action: str | None
    amount: str | int


class Undo(Message):
    pass


class Won(Message):
    players: int
    turns: int


class Forget(Won):
    pass


class Export(Message):
    reply: ClassVar[str]


class TallyPadPanel(Lab[State]):
    """Count the rolls of a game with real cards and dice, a tap for each.

    The counts are kept with your work, and go into your hand-in code. One pad a table is enough.
    """

    bundle, messages = "tally-pad", Tap | Undo | Won | Forget | Export

    def __init__(self, *, rules: Rules | None = None) -> None:
        super().__init__()
        self._rules = as_rules(rules)
        self._amounts = [face for face in AMOUNTS if face in self._rules.amount_die]
        self._start()

    @property
    def tally(self) -> Tally:
        """The rolls so far, as `read_rolls` would give them."""
        return Tally({"": self.work.sheet(self._rules).rolls.get("pad", Counter())})

    @property
    def rolls(self) -> list[Roll]:
        """The rolls for which both dice were counted, sorted by face."""
        counts = self.tally.counts
        cells = ((action, amount) for action in ACTIONS for amount in AMOUNTS)
        return [Roll(*cell) for cell in cells for _ in range(counts[cell])]

    def _games(self) -> list[Game]:
        here, games = self.work.played_here(self._rules), []
        for line_up, lengths in self.work.sheet(self._rules).games.items():
            own = Counter(here.get(line_up, ()))
            for turns in lengths if line_up.real_cards else ():
                games.append(Game(players=line_up.counts[0], turns=turns, own=own[turns] > 0))
                own[turns] -= 1
        return games

    def describe(self) -> State:
        tally, games, last = self.tally, self._games(), self.work.last_tap(self._rules)

        def key(action: str | None, amount: Amount) -> Key:
            count = tally.counts[action, amount] if action else tally.count(amount=amount)
            return Key(action=action, amount=amount, name=roll_name(action, amount), count=count)

        return {
            "rows": [
                Row(action=a, name=roll_name(a, None), keys=[key(a, b) for b in self._amounts])
                for a in ACTIONS
                if a in self._rules.action_die
            ],
            "amounts": [key(None, amount) for amount in self._amounts],
            "usualDie": self._rules.amount_die == DEFAULT_RULES.amount_die,
            "last": key(*last) if last else None,
            "games": games,
            "turn": max(tally.total - sum(game["turns"] for game in games), 0),
            "trouble": self.work.trouble,
        }

    def handle(self, message: Tap | Undo | Won | Export) -> str | None:
        match message:
            case Tap(action, amount):
                cell = (None if action is None else as_action(action), as_amount(amount))
                self.work.tapped(self._rules, cell)
            case Undo():
                self.work.undo_tap(self._rules)
            case Won(players, turns):
                whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")
                whole_number(turns, 0, MAX_TURNS, "The number of turns")
                line_up = LineUp((players, 0, 0, 0, 0), real_cards=True)
                self.work.played(self._rules, line_up, turns, undo=isinstance(message, Forget))
            case Export():
                return self.tally.csv()
        return None

    def summary(self) -> str:
        return "Tally pad: tap each roll of your real dice."

    def picture(self) -> bytes:
        from .._drawing.class_pictures import card_png

        faces = [f"die-{face}" for face in self._amounts]
        return card_png("Tally pad", "Tap each roll of your real dice.", faces)


class TallyPad(Widget, panel=TallyPadPanel, names=["tally", "rolls"]):
    pass
