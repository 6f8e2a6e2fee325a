"""Holds the cards. It plays many games side by side, so that a bot gets its questions in batches.

Every game makes one choice in each round, so a seed gives the same games however the bots' thinking
is timed.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from .._engine.cards import Hand
from .._engine.events import seen_by
from .._engine.game import Game, history_of
from .._engine.referee import choices
from .._engine.rules import Rules
from ..bots._autoplay import Autoplayer
from .player import FaultError, Place, Question, illegal, written, written_events
from .processes import Contestant
from .schedule import NOBODY, Seating

_GAMES_A_BOT = 20  # under way at once
_LAST_ROUNDS = 200  # after a fault, to find other faults before everyone starts again


class _Table:
    def __init__(self, number: int, seating: Seating, game: Game, max_turns: int) -> None:
        self.number, self.seating, self._game, self._max_turns = number, seating, game, max_turns
        self._position, self._told = history_of(game).now, [0] * len(seating)
        self._next_seat = Autoplayer(game, [None] * len(seating)).next_seat
        self.seat = self._chooser()

    def _chooser(self) -> int | None:
        """Roll and draw until a seat has a choice to make. None when the game is over."""
        position = self._position
        while position.winner is None and (
            position.turn < self._max_turns or position.phase != "roll"
        ):
            seat = self._next_seat()
            if position.phase not in ("roll", "draw"):
                return seat
            self._game.play(seat, position.phase)
        return None

    def question(self) -> Question:
        position, seat = self._position, self.seat
        assert seat is not None
        news = written_events(seen_by(seat, position.events[self._told[seat] :]))
        self._told[seat] += len(news)
        kind, pile = position.phase, written(Hand(position.pile))
        offer: object = position.count if kind == "give" else pile
        if kind not in ("give", "grab"):
            offer = written(choices(position, seat)) if kind == "take" else choices(position, seat)
        hand, sizes = written(Hand(position.hands[seat])), tuple(map(len, position.hands))
        now = (position.turn, position.roller, tuple(position.roll or ()))
        return (self.number, seat), kind, offer, news, hand, pile, sizes, *now

    def play(self, choice: Any) -> None:
        assert self.seat is not None
        try:
            self._game.play(self.seat, choice)
        except ValueError as error:
            raise illegal(choice, error) from None
        self.seat = self._chooser()

    @property
    def winner(self) -> int:
        return NOBODY if self._game.winner is None else self.seating[self._game.winner]


class Referee:
    """`faults` has the reason for each bot that went wrong. With any, the games do not count."""

    def __init__(self, bots: Sequence[Contestant], at_once: int) -> None:
        self._bots, self._at_once = bots, at_once
        self._left: list[list[Place]] = [[] for _ in bots]
        self.faults: dict[int, str] = {}

    def play(
        self, seatings: Sequence[Seating], rules: Rules, seed: str, max_turns: int
    ) -> Iterator[tuple[int, int]]:
        """Each game's number and the bot that won it, as the games end."""
        coming = (
            _Table(number, seating, Game(len(seating), rules, f"{seed}#{number}"), max_turns)
            for number, seating in enumerate(seatings)
            if self.faults.keys().isdisjoint(seating)
        )
        tables: list[_Table] = []
        room, last_rounds = _GAMES_A_BOT * len(self._bots), _LAST_ROUNDS
        while last_rounds and (tables := [*tables, *islice(coming, room - len(tables))]):
            self._round(tables)
            for table in tables:
                if table.seat is None:
                    for seat, bot in enumerate(table.seating):
                        self._left[bot].append((table.number, seat))
                    yield table.number, table.winner
            tables = [table for table in tables if table.seat is not None]
            if self.faults:
                tables = [t for t in tables if self.faults.keys().isdisjoint(t.seating)]
                last_rounds -= 1

    def _round(self, tables: list[_Table]) -> None:
        waiting: dict[int, list[_Table]] = {}
        for table in tables:
            if table.seat is not None:
                waiting.setdefault(table.seating[table.seat], []).append(table)
        unasked = iter(waiting)

        def ask(count: int) -> None:
            for bot in islice(unasked, count):
                self._bots[bot].ask(self._left[bot], [table.question() for table in waiting[bot]])
                self._left[bot] = []

        ask(self._at_once - 1)
        for bot, its_tables in waiting.items():
            ask(1)
            try:
                for table, choice in zip(its_tables, self._bots[bot].answers(), strict=True):
                    table.play(choice)
            except FaultError as fault:
                self.faults[bot] = str(fault)
