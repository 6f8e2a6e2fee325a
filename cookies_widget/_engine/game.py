"""A game: a position, the luck that drives it, and the record of how it got there."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, Self, TypeVar

from .._store.files import as_path, write_atomically
from .._support.checks import shown, whole_number
from . import chance, referee
from .cards import MAX_PLAYERS, MIN_PLAYERS, Card, Hand, as_deal, as_flavors, flavors_in
from .dice import Roll
from .events import seen_by
from .history import History
from .moves import TASKS, Decision, Move
from .record import MAX_BYTES, Record, from_json, to_json
from .rules import Rules, as_rules
from .view import View, Witness


class Game:
    """One game of Toss Your Cookies, from the deal on.

    players: 3 to 8. Seats count from 0, and seat s+1 is on the left of seat s.
    seed: the same seed and the same choices give the same game.
    flavors: the flavor that each player puts in the deck.
    first: the seat that last ate a home-baked cookie, and so rolls first.
    """

    def __init__(
        self,
        players: int = 4,
        rules: Rules | None = None,
        seed: int | str | None = None,
        *,
        flavors: Iterable[str] | None = None,
        first: int = 0,
    ) -> None:
        players = whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")
        first = whole_number(first, 0, players - 1, "The seat that rolls first")
        picks, luck = as_flavors(flavors, players), chance.as_seed(seed)
        record = Record(as_rules(rules), picks, first, chance.deal(luck, picks), seed=luck)
        self._start(record, fresh_seed=seed is None)

    @classmethod
    def from_hands(
        cls,
        hands: Iterable[Iterable[str]],
        rules: Rules | None = None,
        seed: int | str | None = None,
        first: int = 0,
    ) -> Self:
        """A game that starts from these hands: seven cards a seat, and the whole deck in all."""
        deal = as_deal(hands)
        first = whole_number(first, 0, len(deal) - 1, "The seat that rolls first")
        record = Record(as_rules(rules), flavors_in(deal), first, deal, seed=chance.as_seed(seed))
        # Its seed is not marked fresh, so a made-up deal stays out of a class's game lengths.
        return cls._replay(record)

    def _start(self, record: Record, *, fresh_seed: bool) -> None:
        self._record = record
        self._history = History(record, fresh_seed=fresh_seed)
        self._position = self._history.now
        self._witnesses: dict[int | None, Witness] = {}

    @property
    def players(self) -> int:
        return len(self._record.deal)

    @property
    def rules(self) -> Rules:
        return self._record.rules

    @property
    def flavors(self) -> tuple[Card, ...]:
        return self._record.flavors

    @property
    def turn(self) -> int:
        """How many rolls there have been: once the game is won, its length."""
        return self._position.turn

    @property
    def roll(self) -> Roll | None:
        """The latest roll."""
        return self._position.roll

    @property
    def rolls(self) -> list[Roll]:
        """Every roll so far."""
        return [move.value for move in self._record.moves if move.kind == "roll"]

    @property
    def winner(self) -> int | None:
        return self._position.winner

    @property
    def pending(self) -> tuple[Decision, ...]:
        """The decisions now owed. In a scramble, whoever plays first grabs first."""
        with self._history.lock:
            return tuple(referee.decision(self._position, s) for s in self._position.waiting)

    def hands(self, turn: int | None = None) -> tuple[Hand, ...]:
        """Every seat's cards: now, or at the end of that turn. Turn 0 is the deal."""
        with self._history.lock:
            position = self._position
            if turn is None:
                return tuple(map(Hand, position.hands))
            ended = position.turn - (position.phase not in ("roll", "over"))
            turn = whole_number(turn, 0, ended, "The turn, of those that have ended,")
            return next(islice(self._history.turn_ends(), turn, None)).hands

    def play(self, seat: int, choice: Any) -> None:
        """Make `seat`'s move. An illegal one raises ValueError and changes nothing.

        The choice is "roll", "draw", a seat number, a card or a list of cards: see `pending`.
        """
        seat = whole_number(seat, 0, self.players - 1, "The seat")
        with self._history.lock:
            position = self._position
            referee.check_turn(position, seat)
            if position.phase in ("roll", "draw"):
                self._history._add(self._leave_to_chance(seat, choice))
            else:
                self._history._add(referee.checked(position, seat, choice))
        self._history._announce()

    def _leave_to_chance(self, seat: int, choice: object) -> Move:
        position, record = self._position, self._record
        kind = position.phase
        if not isinstance(choice, str) or choice.strip().lower() != kind:
            raise ValueError(f"Seat {seat} must {TASKS[kind]}: play {kind!r}, not {shown(choice)}.")
        if record.seed is None:
            record.seed = chance.as_seed(None)
        if kind == "roll":
            return Move(seat, kind, chance.roll(record.seed, position.turn + 1, record.rules))
        cards = chance.draw(record.seed, position.turn, position.drawable(), position.count)
        return Move(seat, kind, cards)

    def view(self, seat: int | None) -> View:
        """What `seat` knows, and nothing else. None gives an onlooker's view."""
        if seat is not None:
            seat = whole_number(seat, 0, self.players - 1, "The seat")
        with self._history.lock:
            position = self._position
            witness = self._witnesses.get(seat)
            if witness is None:
                witness = self._witnesses[seat] = Witness(self.players)
            witness.events += seen_by(seat, position.events[len(witness.events) :])
            return View(
                seat,
                Hand(() if seat is None else position.hands[seat]),
                Hand(position.pile),
                tuple(map(len, position.hands)),
                position.turn,
                position.roller,
                position.roll,
                position.winner,
                self._record.flavors,
                position.rules,
                witness,
                len(witness.events),
            )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, at any point of it, to a JSON file. The file shows every hand."""
        with self._history.lock:
            text = to_json(self._record)
        write_atomically(path, text.encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game. A damaged one raises ValueError, naming the cause."""
        with as_path(path).open("rb") as file:
            return read_game(file.read(MAX_BYTES + 1), as_path(path).name, cls)

    @classmethod
    def _replay(cls, record: Record) -> Self:
        """The game that `record` tells, with every move checked and no luck drawn."""
        game = cls.__new__(cls)
        game._start(replace(record, moves=[]), fresh_seed=record.seed is None)
        for number, move in enumerate(record.moves, 1):
            try:
                game._force(move)
            except ValueError as error:
                raise ValueError(f"Move {number} is impossible. {error}") from None
        return game

    def _force(self, move: Move) -> None:
        """Play a move whose luck is already decided."""
        position = self._position
        seat = whole_number(move.seat, 0, self.players - 1, "The seat")
        referee.check_turn(position, seat)
        if move.kind != position.phase:
            raise ValueError(f"Seat {seat} must {TASKS[position.phase]}, not {move.kind}.")
        self._history._add(referee.checked(position, seat, move.value))

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or a pickle is a replay: it shares no lock and no table with the original.
        return type(self)._replay, (self._record,)

    def __repr__(self) -> str:
        if self.winner is not None:
            return f"<Game of {self.players} players: seat {self.winner} won at turn {self.turn}>"
        task, seats = TASKS[self._position.phase], referee.waiting_seats(self._position)
        return f"<Game of {self.players} players at turn {self.turn}: {seats} to {task}>"


AnyGame = TypeVar("AnyGame", bound=Game)


def history_of(game: Game) -> History:
    """All that has happened in `game`, hidden cards included."""
    return game._history


def replay(record: Record) -> Game:
    """The game that `record` tells. With no seed in it, the luck from there on is new."""
    return Game._replay(record)


def step_through(record: Record) -> Iterator[tuple[Game, Move | None]]:
    """One game that moves on as `record` tells: before each of its moves, and then at its end."""
    game = replay(replace(record, moves=[]))
    for move in record.moves:
        yield game, move
        game._force(move)
    yield game, None


def read_game(content: bytes, name: str, kind: type[AnyGame]) -> AnyGame:
    """The game in a saved file's bytes. `name` is what an error calls the file."""
    try:
        return kind._replay(from_json(content))
    except ValueError as error:
        raise ValueError(f"Cannot open {name}. {error}") from None
