"""Seats bots at a game and makes their moves."""

import copy
from collections.abc import Sequence
from random import Random
from typing import Any

from .._engine import referee
from .._engine.game import Game, history_of
from .._engine.moves import TASKS
from .._support.checks import shown
from ._card_counter import CardCounter
from ._errors import BotError as BotError
from ._reference import Bot, is_reference, methods_of

_COUNTING = methods_of(CardCounter())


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
        self._position, seed = history_of(game).now, history_of(game).seed
        self._seed = None if seed is None else f"{game.turn}:{seed!a}"
        self._copies = 0
        self.random = self._luck("bots")  # the table's own: it orders the scrambles
        self.bots = [None if bot is None else self.own_copy(bot) for bot in bots]

    def own_copy(self, bot: Bot) -> Bot:
        bot = copy.deepcopy(bot)
        self._copies += 1
        # A student's bot may reseed its luck, which must not decide who grabs first. Ours only
        # draw on it, and share the table's so that a seed gives them the games it always has.
        ours = is_reference(bot) or (type(bot) is CardCounter and methods_of(bot) == _COUNTING)
        bot.random = self.random if ours else self._luck(f"bot {self._copies}")
        return bot

    def _luck(self, whose: str) -> Random:
        return Random(None if self._seed is None else f"{whose} {self._seed}")

    def next_seat(self) -> int:
        """Who moves next without a clock. In a scramble, any waiting seat is as likely."""
        position = self._position
        if position.phase == "grab":
            return self.random.choice(position.waiting)
        return position.waiting[0]

    def move(self, seat: int) -> None:
        """Make the move that the bot in `seat` owes."""
        kind = self._position.phase
        self.game.play(seat, kind if kind in ("roll", "draw") else self.choose(seat))

    def choose(self, seat: int, among: Sequence[Any] = ()) -> Any:
        """The bot's legal choice, not yet played. `among` narrows the cards or seats on offer."""
        bot, position = self.bots[seat], self._position
        assert bot is not None
        view = self.game.view(seat)
        choice: Any
        try:
            if position.phase == "give":
                choice = bot.give(view, position.count)
            elif position.phase in ("grab", "take"):
                choice = bot.grab(view, among or referee.choices(position, seat))
            else:
                choice = bot.partner(view, among or referee.choices(position, seat))
            return self._checked(seat, choice)
        except BotError:
            raise
        except Exception as error:
            problem = f"raised {type(error).__name__}: {error}"
            own_frames = error.__traceback__ and error.__traceback__.tb_next
            raise self._blame(seat, problem) from error.with_traceback(own_frames)

    def _checked(self, seat: int, choice: object) -> Any:
        try:
            return referee.checked(self._position, seat, choice).value
        except ValueError as error:
            raise self._blame(seat, f"chose {shown(choice)}. {error}") from None

    def _blame(self, seat: int, problem: str) -> BotError:
        game = self.game
        task = (
            f"{type(self.bots[seat]).__name__} in seat {seat} had to "
            f"{TASKS[self._position.phase]} on turn {game.turn}"
        )
        error = BotError(f"{task}, holding {game.view(seat).hand}, and {problem}")
        error.seat, error.task = seat, task
        return error

    def play_out(self, max_turns: int) -> None:
        """Play a game of bots until it is won, or until turn `max_turns` has ended."""
        position = self._position
        while position.winner is None and (position.turn < max_turns or position.phase != "roll"):
            self.move(self.next_seat())
