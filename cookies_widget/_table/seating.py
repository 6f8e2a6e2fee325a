"""Who sits where, and what a new game at the table is made from."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, Self

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS, Card
from .._engine.game import Game, history_of
from .._engine.record import MAX_NAME_LENGTH, Player, as_name
from .._engine.rules import Rules
from .._support.checks import listed, several, shown, whole_number
from ..bots import _BUILT_IN, Bot, Collector
from ..bots._autoplay import as_bot

BOT_NAMES = ("Maple", "Crumb", "Sprinkle", "Toffee", "Nutmeg", "Waffle", "Pretzel", "Biscuit")


class Sitter(NamedTuple):
    name: str
    bot: Bot | None = None

    @property
    def strategy(self) -> str | None:
        return None if self.bot is None else type(self.bot).__name__[:MAX_NAME_LENGTH]


def as_seats(players: Any) -> tuple[Sitter, ...]:
    """Seats from a number (one person, the rest Collectors) or from names and bots."""
    if isinstance(players, int | float) or hasattr(players, "__index__"):
        count = whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")
        players = ["You", *[Collector()] * (count - 1)]
    players = several(players, "players", "['Red', 'Blue', Collector()]")
    whole_number(len(players), MIN_PLAYERS, MAX_PLAYERS, "The number of players")
    taken = {as_name(player).casefold() for player in players if isinstance(player, str)}
    seats = []
    for number, player in enumerate(players):
        if isinstance(player, str):
            seats.append(Sitter(as_name(player)))
        else:
            names = BOT_NAMES[number:] + BOT_NAMES[:number]
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            seats.append(Sitter(name, as_bot(player)))
    return _told_apart(seats)


def _told_apart(seats: list[Sitter]) -> tuple[Sitter, ...]:
    names = [seat.name.casefold() for seat in seats]
    for seat in seats:
        if names.count(seat.name.casefold()) > 1:
            raise ValueError(
                f"Two players are called {shown(seat.name)}. Give each their own name."
            )
    return tuple(seats)


def built_in_bots() -> dict[str, Bot]:
    return {name: kind() for name, kind in _BUILT_IN.items()}


def seats_of(game: Game, bots: Mapping[str, Bot]) -> tuple[tuple[Sitter, ...], str]:
    """The seats that a game was saved with, and a remark if one of its bots is not at hand."""
    players = history_of(game).players
    if players is None:
        return as_seats(game.players), ""
    seats = tuple(
        Sitter(name, None if bot is None else bots.get(bot, Collector())) for name, bot in players
    )
    missing = sorted({bot for _, bot in players if bot is not None and bot not in bots})
    remark = (
        f"A game does not store a bot's code, so a Collector plays on for {listed(missing, 'and')}."
    )
    return seats, remark if missing else ""


@dataclass(frozen=True)
class SetUp:
    """Everything about a game but its luck."""

    seats: tuple[Sitter, ...]
    rules: Rules
    flavors: tuple[Card, ...] | None = None
    first: int = 0

    def deal(self, seed: int | str | None) -> Game:
        game = Game(len(self.seats), self.rules, seed, flavors=self.flavors, first=self.first)
        history_of(game).players = self.players
        return game

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(seat.name, seat.strategy) for seat in self.seats)

    def to_form(self) -> dict[str, Any]:
        """The values of the new-game screen."""
        return {
            "seats": [player._asdict() for player in self.players],
            "rules": asdict(self.rules),
            "flavors": self.flavors,
            "first": self.first,
        }

    @classmethod
    def from_form(cls, form: Any, bots: Mapping[str, Bot]) -> Self:
        """What the new-game screen asks for. Dealing checks its flavors and first seat."""
        try:
            _check_filled_in(form)
            seats = [
                Sitter(as_name(seat["name"]), None if seat["bot"] is None else bots[seat["bot"]])
                for seat in form["seats"]
            ]
            rules = Rules(**form["rules"])
            return cls(_told_apart(seats), rules, tuple(form["flavors"]), form["first"])
        except (KeyError, TypeError):
            raise ValueError("The new game's settings could not be read.") from None


def _check_filled_in(form: Any) -> None:
    """Name what a person can leave out of the form in the form's words, and not in Python's."""
    for number, seat in enumerate(form["seats"], 1):
        if isinstance(seat["name"], str) and not seat["name"].strip():
            raise ValueError(f"Player {number} needs a name.")
    for die in ("action", "amount"):
        if form["rules"][f"{die}_die"] == []:
            raise ValueError(f"The {die} die has no faces. Give it at least one.")
