"""A game: a position, the luck that drives it, and the record of how it got there."""

import os
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from .._files import write_atomically
from . import chance, referee
from .cards import MAX_PLAYERS, MIN_PLAYERS, Card, Hand, as_flavors
from .checks import shown, whole_number
from .dice import Roll
from .events import seen_by
from .moves import TASKS, Decision, Move
from .position import Position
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
        self._start(Record(as_rules(rules), picks, first, chance.deal(luck, picks), seed=luck))

    def _start(self, record: Record) -> None:
        self._record = record
        self._position = Position(record.rules, record.deal, record.first)
        self._witnesses: dict[int | None, Witness] = {}
        self._watchers: list[Callable[[], None]] = []
        # With subshells, a click and a running cell reach the game on different threads.
        self._lock = threading.RLock()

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
        with self._lock:
            return tuple(referee.decision(self._position, s) for s in self._position.waiting)

    def play(self, seat: int, choice: Any) -> None:
        """Make `seat`'s move. An illegal one raises ValueError and changes nothing.

        The choice is "roll", "draw", a seat number, a card or a list of cards: see `pending`.
        """
        seat = whole_number(seat, 0, self.players - 1, "The seat")
        with self._lock:
            position = self._position
            referee.check_turn(position, seat)
            if position.phase in ("roll", "draw"):
                self._apply(self._leave_to_chance(seat, choice))
            else:
                self._apply(referee.checked(position, seat, choice))
            for watcher in tuple(self._watchers):
                watcher()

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

    def _apply(self, move: Move) -> None:
        self._position.apply(move)
        moves = self._record.moves
        place = len(moves)
        # Sealed choices are filed by seat, so that their order of arrival leaves no trace.
        while move.kind == "give" == moves[place - 1].kind and moves[place - 1].seat > move.seat:
            place -= 1
        moves.insert(place, move)

    def view(self, seat: int | None) -> View:
        """What `seat` knows, and nothing else. None gives an onlooker's view."""
        if seat is not None:
            seat = whole_number(seat, 0, self.players - 1, "The seat")
        with self._lock:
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
        with self._lock:
            text = to_json(self._record)
        write_atomically(path, text.encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game. A damaged one raises ValueError, naming the cause."""
        with Path(path).expanduser().open("rb") as file:
            return cls._read(file.read(MAX_BYTES + 1), Path(path).name)

    @classmethod
    def _read(cls, content: bytes, name: str) -> Self:
        try:
            return cls._replay(from_json(content))
        except ValueError as error:
            raise ValueError(f"Cannot open {name}. {error}") from None

    @classmethod
    def _replay(cls, record: Record) -> Self:
        """The game that `record` tells, with every move checked and no luck drawn."""
        game = cls.__new__(cls)
        game._start(replace(record, moves=[]))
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
        self._apply(referee.checked(position, seat, move.value))

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy or a pickle is a replay: it shares no lock and no table with the original.
        return type(self)._replay, (self._record,)

    def __repr__(self) -> str:
        if self.winner is not None:
            return f"<Game of {self.players} players: seat {self.winner} won at turn {self.turn}>"
        task, seats = TASKS[self._position.phase], referee.waiting_seats(self._position)
        return f"<Game of {self.players} players at turn {self.turn}: {seats} to {task}>"
