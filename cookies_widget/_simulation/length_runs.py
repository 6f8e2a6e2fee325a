"""The game-length lab's numbers: games played a moment's worth at a time, and the exact curve."""

import math
import threading
from collections import Counter
from dataclasses import replace
from importlib.util import find_spec
from itertools import groupby

import numpy as np

from .._engine.rules import DEFAULT_RULES, Rules, unsupported
from .._kernel import layout
from .._kernel.machine_code import is_compiled
from .._text.numbers import counted
from ..bots import Bot
from ..bots._reference import is_reference
from ..probability._game import game_chain, why_not_exact
from ..probability._supported import CHAIN, why_unsupported
from . import Results, runs_in_kernel, through_engine, through_kernel
from .job import DEFAULT_MAX_TURNS, Job, Outcomes

# Work is counted in turns and not in seconds, so that a seed gives the same chart anywhere.
KERNEL_GAMES, KERNEL_STEP, KERNEL_TURNS = 20_000, 600_000, 10_000_000
PLAIN_GAMES, PLAIN_STEP, PLAIN_TURNS = 5_000, 4_000, 150_000  # the kernel without Numba
ENGINE_GAMES, ENGINE_STEP, ENGINE_TURNS = 1_000, 800, 30_000
ENGINE_MAX_TURNS = PICTURE_TURNS = 2_000
CURVE_TURNS, CURVE_SHARE = 2_000, 0.9995


class Run:
    """One set-up's games. Its `results` are those that `simulate` gives for as many games."""

    def __init__(self, bots: tuple[Bot, ...], rules: Rules, seed: str) -> None:
        self.bots, self.rules, self.seed = bots, rules, seed
        self._in_kernel = runs_in_kernel(bots, rules)
        if self._in_kernel and is_compiled():
            self._job = Job(bots, KERNEL_GAMES, rules, seed, DEFAULT_MAX_TURNS)
            self._step, self._most_turns = KERNEL_STEP, KERNEL_TURNS
        elif self._in_kernel:
            self._job = Job(bots, PLAIN_GAMES, rules, seed, DEFAULT_MAX_TURNS)
            self._step, self._most_turns = PLAIN_STEP // len(bots), PLAIN_TURNS
        else:
            self._job = Job(bots, ENGINE_GAMES, rules, seed, ENGINE_MAX_TURNS)
            # Every seat thinks on most turns, so the seats share the step.
            self._step, self._most_turns = ENGINE_STEP // len(bots), ENGINE_TURNS
        self._outcomes = Outcomes.empty(self._job.games)
        self._games = self._turns = 0
        self._failed = False
        self.grow()

    @property
    def growing(self) -> bool:
        wanted = self._games < self._job.games and self._turns < self._most_turns
        return wanted and not self._failed

    def grow(self) -> None:
        """Play about a tenth of a second's worth of games."""
        enough = self._turns + self._step
        try:
            while self.growing and self._turns < enough:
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

    def fill_out(self) -> None:
        """Play enough games for a still picture, which cannot ask for more."""
        while self.growing and self._turns < PICTURE_TURNS:
            self.grow()

    def _play_from(self, first: int) -> int:
        if self._in_kernel:
            return through_kernel.Runner(self._job).fill(self._outcomes, first, self._job.games)
        through_engine.Runner(self._job).fill(self._outcomes, first)
        return 1

    @property
    def name(self) -> str:
        """The strategies, and whatever is not as usual."""
        alike = groupby(type(bot).__name__ for bot in self.bots)
        parts = [", ".join(counted(len(list(seats)), name) for name, seats in alike)]
        for die in ("action_die", "amount_die"):
            faces = getattr(self.rules, die)
            if Counter(faces) != Counter(getattr(DEFAULT_RULES, die)):
                counts = [f"{face} ×{n}" for face, n in Counter(faces).items()]
                parts.append(f"{die}: {', '.join(counts)}".replace("_", " "))
        if self.rules.set_size != DEFAULT_RULES.set_size:
            parts.append(f"sets of {self.rules.set_size}")
        if not self.rules.blind_swap:
            parts.append("partners choose in a swap")
        return "; ".join(parts)

    @property
    def why_slow(self) -> str:
        if self._in_kernel and is_compiled():
            return ""
        slow = next((type(bot).__name__ for bot in self.bots if not is_reference(bot)), None)
        cause = f"{slow} thinks in plain Python" if slow else "Numba is not available here"
        if unknown := unsupported(self.rules, layout.RULES):
            cause = f"The house rule {unknown[0]} is played in plain Python"
        return f"{cause}, so the lab plays fewer games and its interval is wider."

    def pick(self, low: int, high: float, nth: int) -> int:
        """The number of the `nth` game, going round, that lasted from `low` to `high` turns."""
        turns = self.results.turns
        lengths = np.where(self.results.winners < 0, math.inf, turns)  # those are in the last bar
        found = np.flatnonzero((lengths >= low) & (lengths <= high))
        if not len(found):
            raise ValueError(f"None of these {len(turns):,} games lasted {_span(low, high)}.")
        return int(found[nth % len(found)])


def _span(low: int, high: float) -> str:
    if high == math.inf:
        return f"{low:,} turns or more"
    if high == low:
        return counted(low, "turn")
    return f"{low:,} to {high:,} turns"


class Curve:
    """The exact chance of each length. It takes seconds, so where it can it works on a thread.

    The thread only fills in this object. The page asks again until `done`.
    """

    # One at a time: a chain takes a hundred megabytes to build.
    _turn = threading.Lock()

    def __init__(self, bots: tuple[Bot, ...], rules: Rules) -> None:
        self._bots, self._rules = bots, rules
        self.chances: list[float] = []
        self.mean = self.never = 0.0
        self.problem = _why_none(bots, rules)
        self.done = bool(self.problem)
        self.abandoned = self._started = False

    def start(self) -> None:
        if self._started or self.done:
            return
        self._started = True
        try:
            threading.Thread(target=self._work, daemon=True).start()
        except RuntimeError:  # a browser has no threads
            self._work()

    def _work(self) -> None:
        try:
            with self._turn:
                if not self.abandoned:
                    self._solve()
        except (Exception, KeyboardInterrupt) as error:
            self.problem = f"The exact curve could not be worked out: {error!r}."
        self.done = True

    def _solve(self) -> None:
        outlook = game_chain(self._bots, self._rules)._from(None)
        self.never, self.mean = outlook.never, outlook.moments()[0]
        chances, covered = [], self.never
        for chance in outlook.ends():
            chances.append(chance)
            covered += chance
            if covered > CURVE_SHARE or len(chances) > CURVE_TURNS or self.abandoned:
                break
        self.chances = chances

    def quantile(self, level: float) -> int | None:
        """None if it lies beyond the turns that were worked out."""
        turn = int(np.searchsorted(np.cumsum(self.chances), level))
        return turn if turn < len(self.chances) else None


def _why_none(bots: tuple[Bot, ...], rules: Rules) -> str:
    if reason := why_unsupported(rules, CHAIN):
        return reason
    if why_not_exact(bots, rules):
        return "There is an exact curve only for three players, each a Collector or a RandomBot."
    if find_spec("scipy") is None:
        return "The exact curve needs SciPy, which is not loaded here."
    return ""
