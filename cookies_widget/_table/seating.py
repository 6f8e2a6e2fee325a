"""Who sits where, and what a new game at the table is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS, Card, as_card
from .._engine.game import Game, history_of
from .._engine.record import MAX_NAME_LENGTH, Player, as_name
from .._engine.rules import Rules
from .._support.checks import several, shown, whole_number
from ..bots import _BUILT_IN, Bot, Collector
from ..bots._autoplay import as_bot
from . import page, words

BOT_NAMES = ("Maple", "Crumb", "Sprinkle", "Toffee", "Nutmeg", "Waffle", "Pretzel", "Biscuit")
# The percent of games that a Collector wins against three of each: see benchmarks/levels.py.
LEVELS = {"RandomBot": 89, "Collector": 25, "CardCounter": 25, "Expert": 20}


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
            raise ValueError(words.SAME_NAME(name=shown(seat.name)))
    return tuple(seats)


def built_in_bots() -> dict[str, Bot]:
    return {name: kind() for name, kind in _BUILT_IN.items()}


def seats_of(game: Game, bots: Mapping[str, Bot]) -> tuple[tuple[Sitter, ...], list[str]]:
    """The seats that a game was saved with, and those of its bots that are not at hand."""
    players = history_of(game).players
    if players is None:
        return as_seats(game.players), []
    seats = tuple(
        Sitter(name, None if bot is None else bots.get(bot, Collector())) for name, bot in players
    )
    return seats, sorted({bot for _, bot in players if bot is not None and bot not in bots})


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

    def to_form(self) -> page.SetUp:
        """The values of the new-game screen."""
        rules = self.rules
        return {
            "seats": [{"name": seat.name, "bot": seat.strategy} for seat in self.seats],
            "rules": {
                "action_die": list(rules.action_die),
                "amount_die": list(rules.amount_die),
                "set_size": rules.set_size,
                "blind_swap": rules.blind_swap,
            },
            "flavors": list(self.flavors or ()),
            "first": self.first,
        }

    @classmethod
    def from_form(cls, form: page.SetUp, bots: Mapping[str, Bot]) -> Self:
        """What the new-game screen asks for. Dealing checks its first seat."""
        seats = []
        for number, seat in enumerate(form["seats"], 1):
            if not seat["name"].strip():
                raise ValueError(words.NEEDS_NAME(number=number))
            if seat["bot"] is not None and seat["bot"] not in bots:
                raise ValueError(words.BAD_FORM())
            seats.append(Sitter(as_name(seat["name"]), bots.get(seat["bot"] or "")))
        for die, no_faces in words.NO_FACES.items():
            if not form["rules"].get(die):
                raise ValueError(no_faces())
        flavors = tuple(map(as_card, form["flavors"]))
        return cls(_told_apart(seats), Rules(**form["rules"]), flavors, form["first"])
