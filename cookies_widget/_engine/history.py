"""How a game got where it is, with every card face up.

This is the engine's one door for the layers that run a game: tables, simulations and stored work.
A bot or a player's screen gets a `View` instead.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .cards import Hand
from .events import Event
from .moves import Move
from .position import Position
from .record import Player, Record


class TurnEnd(NamedTuple):
    """The table after a whole turn, and how many moves and events it took to get there."""

    hands: tuple[Hand, ...]
    roller: int
    winner: int | None
    moves: int
    events: int


class History:
    """The record of a game, and the position that it has led to. Only the game adds to it."""

    def __init__(self, record: Record, *, fresh_seed: bool) -> None:
        self._record = record
        self._subscribers: list[Callable[[], None]] = []
        self.now = Position(record.rules, record.deal, record.first)
        self.fresh_seed = fresh_seed  # drawn at random here, so no other game has these dice
        # With subshells, a click and a running cell reach the game on different threads.
        self.lock = threading.RLock()

    @property
    def seed(self) -> str | None:
        return self._record.seed

    @property
    def first(self) -> int:
        return self._record.first

    @property
    def moves(self) -> Sequence[Move]:
        return self._record.moves

    @property
    def events(self) -> Sequence[Event]:
        return self.now.events

    @property
    def players(self) -> tuple[Player, ...] | None:
        """Who sat in each seat, once someone has said."""
        return self._record.players

    @players.setter
    def players(self, players: tuple[Player, ...]) -> None:
        self._record.players = players

    def record(self, moves: int | None = None, *, with_seed: bool = True) -> Record:
        """A copy of the record. Up to a number of moves, it is no longer a game of its match."""
        with self.lock:
            seed = self.seed if with_seed else None
            match = self._record.match if moves is None else None
            return replace(self._record, moves=self._record.moves[:moves], seed=seed, match=match)

    def turn_ends(self) -> Iterator[TurnEnd]:
        """The deal, and then the table after each whole turn."""
        record = self.record()
        position = Position(record.rules, record.deal, record.first)
        for made in range(len(record.moves) + 1):
            if made:
                position.apply(record.moves[made - 1])
            if position.phase in ("roll", "over"):
                hands = tuple(map(Hand, position.hands))
                yield TurnEnd(hands, position.roller, position.winner, made, len(position.events))

    def subscribe(self, subscriber: Callable[[], None]) -> Callable[[], None]:
        """Call `subscriber` after each move, until the returned function is called.

        The game has let go of its lock by then, so a subscriber may take its own lock first.
        Another thread may have moved again meanwhile: read what is new from the history.
        """
        self._subscribers.append(subscriber)

        def unsubscribe() -> None:
            if subscriber in self._subscribers:
                self._subscribers.remove(subscriber)

        return unsubscribe

    def _add(self, move: Move) -> None:
        self.now.apply(move)
        moves = self._record.moves
        place = len(moves)
        # Sealed choices are filed by seat, so that their order of arrival leaves no trace.
        while move.kind == "give" == moves[place - 1].kind and moves[place - 1].seat > move.seat:
            place -= 1
        moves.insert(place, move)

    def _announce(self) -> None:
        for subscriber in tuple(self._subscribers):
            subscriber()
