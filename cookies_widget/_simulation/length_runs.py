"""The game-length lab's games, played a moment's worth at a time."""

import math
import threading
from dataclasses import replace

import numpy as np

from .._engine.rules import Rules
from .._kernel.machine_code import is_compiled
from ..bots import Bot
from . import Results, runs_in_kernel, through_engine, through_kernel
from .job import DEFAULT_MAX_TURNS, Job, Outcomes

# Work is counted in turns and not in seconds, so that a seed gives the same chart anywhere.
KERNEL_GAMES, KERNEL_STEP, KERNEL_TURNS = 20_000, 600_000, 10_000_000
PLAIN_GAMES, PLAIN_STEP, PLAIN_TURNS = 5_000, 4_000, 150_000  # the kernel without Numba
ENGINE_GAMES, ENGINE_STEP, ENGINE_TURNS = 1_000, 800, 30_000
ENGINE_MAX_TURNS = PICTURE_TURNS = 2_000
SHARED_STEP, SHARED_TURNS = 5, 10  # how many times fewer, where a class shares one computer


class Run:
    """One set-up's games. Its `results` are those that `simulate` gives for as many games.

    Nothing is played, or even loaded, until `grow`.
    """

    def __init__(self, bots: tuple[Bot, ...], rules: Rules, seed: str, shared: bool) -> None:
        self.bots, self.rules, self.seed, self._shared = bots, rules, seed, shared
        self.results: Results | None = None
        self.slow = self._failed = False
        self._games = self._turns = 0
        self._playing = threading.Lock()  # two tabs can ask at once

    def _start(self) -> None:
        players, max_turns = len(self.bots), DEFAULT_MAX_TURNS
        self._in_kernel = runs_in_kernel(self.bots, self.rules)
        self.slow = not (self._in_kernel and is_compiled())
        if not self.slow:
            games, self._step, self._most_turns = KERNEL_GAMES, KERNEL_STEP, KERNEL_TURNS
        elif self._in_kernel:  # every seat thinks on most turns, so the seats share the step
            games, self._step, self._most_turns = PLAIN_GAMES, PLAIN_STEP // players, PLAIN_TURNS
        else:
            games, self._step, self._most_turns = ENGINE_GAMES, ENGINE_STEP // players, ENGINE_TURNS
            max_turns = ENGINE_MAX_TURNS
        if self._shared:
            self._step //= SHARED_STEP
            self._most_turns //= SHARED_TURNS
        self._job = Job(self.bots, games, self.rules, self.seed, max_turns)
        self._outcomes = Outcomes.empty(games)

    @property
    def growing(self) -> bool:
        return not self._failed and (self.results is None or self._wants(self._most_turns))

    def _wants(self, turns: int) -> bool:
        return self._games < self._job.games and self._turns < min(turns, self._most_turns)

    def grow(self) -> Results:
        """Play up to a tenth of a second's worth of games."""
        with self._playing:
            if not self._games:
                self._start()
            enough = self._turns + self._step
            try:
                while self._wants(enough):
                    first = self._games
                    self._games += self._play_from(first)
                    # The deal counts as a turn, or games that are won on it would cost nothing.
                    self._turns += int((self._outcomes.turns[first : self._games] + 1).sum())
            except BaseException:
                self._failed = True
                raise
            played = Outcomes._make(column[: self._games] for column in self._outcomes)
            job = replace(self._job, games=self._games)
            self.results = Results(job, played, in_kernel=self._in_kernel)
            return self.results

    def fill_out(self) -> None:
        """Play enough games for a still picture, which cannot ask for more."""
        while self.growing and self._turns < PICTURE_TURNS:
            self.grow()

    def _play_from(self, first: int) -> int:
        if self._in_kernel:
            return through_kernel.Runner(self._job).fill(self._outcomes, first, self._job.games)
        through_engine.Runner(self._job).fill(self._outcomes, first)
        return 1


def games_between(results: Results, low: int, high: float) -> list[int]:
    """The numbers of the games that lasted so long. One that was cut off is longer than any."""
    lengths = np.where(results.winners < 0, math.inf, results.turns)
    return [int(number) for number in np.flatnonzero((lengths >= low) & (lengths <= high))]
