"""Seats bots at a game and makes their moves."""

import copy
from collections.abc import Sequence
from random import Random
from typing import Any

from ._engine import referee
from ._engine.checks import shown
from ._engine.game import Game
from ._engine.moves import TASKS
from .bots import Bot


class BotError(RuntimeError):
    """A bot raised an exception or made an illegal move."""


def as_bot(bot: object) -> Bot:
    if isinstance(bot, type) and issubclass(bot, Bot):
        raise ValueError(f"Write {bot.__name__}() with the parentheses, to make a bot.")
    if not isinstance(bot, Bot):
        raise ValueError(f"{shown(bot)} is not a bot. Use Collector(), or a subclass of Bot.")
    return bot


class Autoplayer:
    """The bots of one game. A seat of None belongs to a person."""

    def __init__(self, game: Game, bots: Sequence[Bot | None]) -> None:
        self.game = game
        record = game._record
        self.random = Random(None if record.seed is None else f"bots {game.turn}:{record.seed!a}")
        self.bots = [copy.deepcopy(bot) for bot in bots]
        for bot in self.bots:
            if bot is not None:
                bot.random = self.random

    def next_seat(self) -> int:
        """Who moves next without a clock. In a scramble, any waiting seat is as likely."""
        position = self.game._position
        if position.phase == "grab":
            return self.random.choice(position.waiting)
        return position.waiting[0]

    def move(self, seat: int) -> None:
        """Make the move that the bot in `seat` owes."""
        game, bot = self.game, self.bots[seat]
        assert bot is not None
        position = game._position
        kind = position.phase
        if kind in ("roll", "draw"):
            game.play(seat, kind)
            return
        view = game.view(seat)
        choice: Any
        try:
            if kind == "give":
                choice = bot.give(view, position.count)
            elif kind in ("grab", "take"):
                choice = bot.grab(view, referee.choices(position, seat))
            else:
                choice = bot.partner(view, referee.choices(position, seat))
            move = self._checked(seat, choice)
        except BotError:
            raise
        except Exception as error:
            problem = f"raised {type(error).__name__}: {error}"
            raise self._blame(seat, problem) from error
        game.play(seat, move)

    def _checked(self, seat: int, choice: object) -> Any:
        try:
            return referee.checked(self.game._position, seat, choice).value
        except ValueError as error:
            raise self._blame(seat, f"chose {shown(choice)}. {error}") from None

    def _blame(self, seat: int, problem: str) -> BotError:
        game = self.game
        return BotError(
            f"{type(self.bots[seat]).__name__} in seat {seat} had to "
            f"{TASKS[game._position.phase]} on turn {game.turn}, "
            f"holding {game.view(seat).hand}, and {problem}"
        )

    def play_out(self, max_turns: int) -> None:
        """Play a game of bots until it is won, or until turn `max_turns` has ended."""
        position = self.game._position
        while position.winner is None and (position.turn < max_turns or position.phase != "roll"):
            self.move(self.next_seat())
