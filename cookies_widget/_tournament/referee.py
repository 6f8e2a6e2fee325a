"""Plays a batch of games, and finds out whose fault it is when one goes wrong.

A bot that never returns cannot be stopped from inside Python, so its process is ended. Before each
choice the referee leaves a note on disk of who is thinking, for the tournament to read afterwards.
"""

import faulthandler
import io
import mmap
import os
import sys
import time
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NamedTuple

from .._engine.game import Game
from .._engine.rules import Rules
from .._simulation.through_engine import borrowed_luck, seed_modules
from ..bots import Bot, BotError
from ..bots._autoplay import Autoplayer
from ..bots._errors import own_mistake
from .entries import Entry, made
from .schedule import Seating

NOBODY = 255
_SLOW = 0.02  # seconds for an average choice: CardCounter takes a two-hundredth of that
_FOR_IMPORTS = 20  # seconds more, for making a bot


class Terms(NamedTuple):
    """What every batch of a tournament shares."""

    entries: tuple[Entry, ...]
    rules: Rules
    seed: str
    max_turns: int
    timeout: float
    home: int  # the tournament's own process, which must never be ended
    notes: str  # a folder


class Batch(NamedTuple):
    winners: list[int]  # the bot that won each game, or NOBODY
    faults: dict[int, str]


class _Watch:
    """Knows who is thinking, and in a worker ends the process if they take too long."""

    def __init__(self, terms: Terms, stack: ExitStack) -> None:
        self.timeout, self._wound = terms.timeout, -1.0
        self.note: Any = bytearray([NOBODY])
        self._alarm: io.BufferedWriter | None = None
        if os.getpid() != terms.home:
            path = Path(terms.notes, str(os.getpid()))
            path.write_bytes(self.note)
            file = stack.enter_context(path.open("r+b"))
            self.note = stack.enter_context(mmap.mmap(file.fileno(), 1))
            self._alarm = stack.enter_context(path.with_suffix(".alarm").open("wb"))
            stack.callback(faulthandler.cancel_dump_traceback_later)
            stack.callback(self.note.__setitem__, 0, NOBODY)

    def start(self, bot: int, extra: float = 0) -> None:
        self.note[0] = bot
        now = time.monotonic()
        # Its thread needs none of Python's locks. Starting one takes time, so not for each choice.
        if self._alarm and (extra or now - self._wound > self.timeout / 10):
            seconds = 1.1 * self.timeout + extra
            faulthandler.dump_traceback_later(seconds, file=self._alarm, exit=True)
            self._wound = -1 if extra else now


def culprits(terms: Terms) -> tuple[set[int], set[int]]:
    """After a worker has died: who ran out of time, and who was thinking at all."""
    late, thinking = set(), set()
    for alarm in Path(terms.notes).glob("*.alarm"):
        bots = set(alarm.with_suffix("").read_bytes()) - {NOBODY}
        thinking |= bots
        late |= bots if alarm.stat().st_size else set()
    return late, thinking


class _Referee:
    def __init__(self, terms: Terms, watch: _Watch) -> None:
        self._terms, self.watch = terms, watch
        self._bots: dict[int, Bot] = {}
        self.faults: dict[int, str] = {}
        self.seconds, self.choices = [0.0] * len(terms.entries), Counter[int]()

    def admit(self, bot: int) -> None:
        with self._blaming():
            self.watch.start(bot, _FOR_IMPORTS)
            self._bots[bot] = made(self._terms.entries[bot])

    def play(self, number: int, seating: Seating) -> int:
        terms, seed = self._terms, f"{self._terms.seed}#{number}"
        game = Game(len(seating), terms.rules, seed)
        if self.faults.keys().isdisjoint(seating):
            seed_modules(seed)
            with self._blaming():
                bots = [self._bots[bot] for bot in seating]
                _Watched(game, bots, seating, self).play_out(terms.max_turns)
        for bot in seating:
            seconds = self.seconds[bot]
            if seconds > terms.timeout and (each := seconds / self.choices[bot]) > _SLOW:
                self.faults.setdefault(bot, f"It is too slow: {each:.2g} s for an average choice.")
        return NOBODY if game.winner is None else seating[game.winner]

    @contextmanager
    def _blaming(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and os.getpid() == self._terms.home:
                raise
            self.faults[self.watch.note[0]] = _reason(error)


def _reason(error: BaseException) -> str:
    cause = error.__cause__ if isinstance(error, BotError) else error
    if cause is None:
        return f"It made an illegal move. {error}"[:500]
    mistake, *lines = own_mistake(cause)
    return f"It raised {mistake[:200]}" + (f" ({lines[-1].strip()[:200]})" if lines else "")


class _Watched(Autoplayer):
    def __init__(
        self, game: Game, bots: Sequence[Bot], seating: Seating, referee: _Referee
    ) -> None:
        self._seating, self._referee = seating, referee
        super().__init__(game, bots)

    def own_copy(self, bot: Bot) -> Bot:
        self._referee.watch.start(self._seating[self._copies])
        return super().own_copy(bot)

    def choose(self, seat: int, among: Sequence[Any] = ()) -> Any:
        referee, bot, started = self._referee, self._seating[seat], time.monotonic()
        referee.watch.start(bot)
        choice = super().choose(seat, among)
        referee.seconds[bot] += time.monotonic() - started
        referee.choices[bot] += 1
        return choice


def play_batch(terms: Terms, first: int, seatings: Sequence[Seating]) -> Batch:
    """Once a bot has gone wrong its games are skipped, and the rest only look for more faults."""
    with ExitStack() as stack:
        # Thirty students' print calls would bury the result, and input() would wait for ever.
        nowhere = stack.enter_context(Path(os.devnull).open("w", encoding="utf-8"))
        stack.enter_context(redirect_stdout(nowhere))
        stack.enter_context(redirect_stderr(nowhere))
        stack.callback(setattr, sys, "stdin", sys.stdin)
        sys.stdin = io.StringIO()
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.enter_context(borrowed_luck())
        referee = _Referee(terms, _Watch(terms, stack))
        for bot in range(len(terms.entries)):
            referee.admit(bot)
        winners = [referee.play(number, seating) for number, seating in enumerate(seatings, first)]
    return Batch(winners, referee.faults)
