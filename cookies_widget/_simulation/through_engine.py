"""Runs a job through the engine, which can seat any bot, here or on joblib's workers."""

import pickle
import random
import sys
import time
import warnings
import zlib
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from .._engine import chance
from .._engine.cards import Hand
from .._engine.game import Game, history_of, replay
from .._engine.record import Record
from .._engine.rules import DEFAULT_RULES
from .._kernel import layout
from ..bots._autoplay import Autoplayer, BotError
from .job import DEFAULT_MAX_TURNS, Job, Outcomes
from .progress import Progress

_TRIAL_SECONDS = 0.25  # played here first, to learn how long a game takes
_BATCH_SECONDS = 0.25
_WORKER_SECONDS = 1.5  # the least work that is worth starting a process for
MOST_UNASKED_WORKERS = 8  # a whole class may share the machine

Reading = TypeVar("Reading")
Row = tuple[int, int, int, int]  # of `Outcomes`


def game_seed(job: Job, number: int) -> str:
    """Game 0 has the job's own seed, so any game can be played alone as a job of one game."""
    return f"{job.key.hex()}#{number}" if number else job.seed


def check(game: Game) -> int:
    return zlib.crc32(" ".join(map("".join, history_of(game).now.hands)).encode())


def seed_modules(seed: str) -> None:
    """For bots that take their luck from `random` or `numpy.random`."""
    number = zlib.crc32(seed.encode(errors="replace"))
    random.seed(number)
    np.random.seed(number)


@contextmanager
def borrowed_luck() -> Iterator[None]:
    """Undoes `seed_modules` afterwards."""
    state, numpy_state = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(state)
        np.random.set_state(numpy_state)


def _play(job: Job, number: int) -> Game:
    seed, players = game_seed(job, number), len(job.bots)
    if job.starts:
        hands, roller = job.starts[number // job.repeats]
        deal = [Hand(hand) for hand in hands]
        game = replay(Record(job.rules, job.flavors, roller, deal, seed=seed))
    else:
        game = Game(players, job.rules, seed)
    seed_modules(seed)
    try:
        Autoplayer(game, job.bots).play_out(job.max_turns)
    except BotError as error:
        report = BotError(f"{error}\n{_how_to_replay(job, number)}")
        vars(report)["game"] = game
        raise report from error.__cause__
    return game


def _how_to_replay(job: Job, number: int) -> str:
    bots = ", ".join(f"{type(bot).__name__}()" for bot in job.bots)
    options = "" if job.rules == DEFAULT_RULES else f", rules={job.rules!r}"
    if job.starts:
        hands, roller = job.starts[number // job.repeats]
        options += f", start=Game.from_hands({[list(map(str, h)) for h in hands]}, first={roller})"
    if job.max_turns > DEFAULT_MAX_TURNS:
        options += f", max_turns={job.max_turns}"
    return (
        f"That was game {number}. To play it again, alone:\n"
        f"    simulate([{bots}], games=1{options}, seed={game_seed(job, number)!r})\n"
        "This error's .game holds the game up to that move: in a notebook, sys.last_value.game."
    )


def _batch(
    job: Job, numbers: range, read: Callable[[Game], Reading]
) -> tuple[list[Reading], str | None]:
    """The games before the first that a bot spoils, and what went wrong in that one."""
    readings: list[Reading] = []
    with borrowed_luck():
        for number in numbers:
            try:
                readings.append(read(_play(job, number)))
            except BotError as error:
                return readings, str(error)
    return readings, None


def _row(game: Game) -> Row:
    winner = layout.NOBODY if game.winner is None else game.winner
    return game.turn, winner, layout.ROLL_CODES[game.roll] if game.roll else 0, check(game)


def _write(outcomes: Outcomes, number: int, row: Row) -> None:
    for column, value in zip(outcomes, row, strict=True):
        np.asarray(column)[number] = value


def _check_same(outcomes: Outcomes, number: int, row: Row) -> None:
    if row != tuple(np.asarray(column)[number] for column in outcomes):
        raise RuntimeError(
            f"Game {number} went differently when played again, so a bot depends on something "
            "outside its game. Take luck from self.random, and keep notes on self."
        )


def _with_snapshots(game: Game) -> tuple[Row, NDArray[np.int64]]:
    codes = [0, *(layout.ROLL_CODES[roll] for roll in game.rolls)]
    ends = zip(history_of(game).turn_ends(), codes, strict=True)
    words = [layout.packed(h) | code << layout.ROLL_SHIFT for end, code in ends for h in end.hands]
    return _row(game), np.array(words, np.int64)


class Runner:
    def __init__(self, job: Job) -> None:
        self._job = job

    def game(self, number: int) -> Game:
        with borrowed_luck():
            return _play(self._job, number)

    def same_game(self, number: int, outcomes: Outcomes) -> Game:
        """The game, unless it now turns out otherwise than `outcomes` say."""
        game = self.game(number)
        _check_same(outcomes, number, _row(game))
        return game

    def fill(self, outcomes: Outcomes, number: int) -> None:
        _write(outcomes, number, _row(self.game(number)))

    def run(self, progress: Progress) -> Outcomes:
        outcomes = Outcomes.empty(self._job.games)

        def keep(number: int, row: Row) -> None:
            _write(outcomes, number, row)
            progress.add(1, cut_off=row[1] == layout.NOBODY)

        self._each(range(self._job.games), _row, keep, progress)
        return outcomes

    def deals(self, games: range) -> NDArray[np.int64]:
        """Each seat's hand in each deal, which no bot has a say in."""
        job = self._job
        deals = (
            job.starts[number // job.repeats][0]
            if job.starts
            else chance.deal(game_seed(job, number), job.flavors)
            for number in games
        )
        return np.fromiter((layout.packed(hand) for deal in deals for hand in deal), np.int64)

    def turn_ends(self, games: range, outcomes: Outcomes, progress: Progress) -> NDArray[np.int64]:
        """A snapshot of each seat at the deal and after each turn, game by game."""
        parts = []

        def keep(number: int, reading: tuple[Row, NDArray[np.int64]]) -> None:
            _check_same(outcomes, number, reading[0])
            parts.append(reading[1])
            progress.add(1)

        self._each(games, _with_snapshots, keep, progress)
        return np.concatenate(parts)

    def _each(
        self,
        games: range,
        read: Callable[[Game], Reading],
        keep: Callable[[int, Reading], None],
        progress: Progress,
    ) -> None:
        """Play the games. `read` runs wherever a game was played, and `keep` here, in order."""

        def here(numbers: range, until: float) -> range:
            with borrowed_luck():
                while numbers and (numbers is games or time.monotonic() < until):
                    keep(numbers[0], read(_play(self._job, numbers[0])))
                    numbers = numbers[1:]
            return numbers

        started, n_jobs = time.monotonic(), self._job.n_jobs
        asked = n_jobs is not None or _configured_jobs() is not None
        left = here(games, started + (0.02 if asked else _TRIAL_SECONDS))
        pace = max(time.monotonic() - started, 1e-4) / (len(games) - len(left))
        workers = self._workers(n_jobs, (progress.games - progress.done) * pace) if left else 1
        if workers == 1:
            here(left, np.inf)
        else:
            size = max(1, int(min(_BATCH_SECONDS / pace, len(left) / workers)))
            self._elsewhere(left, read, keep, size, workers)

    def _workers(self, n_jobs: int | None, seconds: float) -> int:
        if n_jobs is None:
            n_jobs = _configured_jobs()
        if n_jobs == 1 or (n_jobs is None and seconds < 2 * _WORKER_SECONDS):
            return 1
        joblib = joblib_if_usable()
        if joblib is None:
            return 1
        try:
            # Wrapped as joblib would, so that a class defined in a cell can travel.
            pickle.dumps(joblib.wrap_non_picklable_objects(self._job))
        except Exception as error:
            if n_jobs is None:
                return 1
            raise ValueError(
                f"These bots cannot be sent to other processes ({error}). Use n_jobs=1."
            ) from error
        if n_jobs is None:
            n_jobs = min(joblib.cpu_count(), MOST_UNASKED_WORKERS, int(seconds / _WORKER_SECONDS))
        return max(1, int(joblib.effective_n_jobs(n_jobs)))

    def _elsewhere(
        self,
        games: range,
        read: Callable[[Game], Reading],
        keep: Callable[[int, Reading], None],
        size: int,
        workers: int,
    ) -> None:
        from joblib import Parallel, delayed

        number, firsts = games.start, range(0, len(games), size)
        tasks = (delayed(_batch)(self._job, games[first : first + size], read) for first in firsts)
        with cancelling(Parallel(workers, return_as="generator", batch_size=1)(tasks)) as batches:
            for readings, problem in batches:
                for reading in readings:
                    keep(number, reading)
                    number += 1
                if problem is not None:
                    self.game(number)  # fail again here, to show the bot's own traceback
                    raise BotError(problem)


@contextmanager
def cancelling(batches: Generator[Reading, None, None]) -> Iterator[Iterator[Reading]]:
    """joblib's results. On leaving early, the tasks still to come are dropped."""
    try:
        yield batches
    finally:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # joblib remarks on the tasks that it cancels
            batches.close()


def joblib_if_usable() -> ModuleType | None:
    if sys.platform == "emscripten":  # a browser has no processes
        return None
    try:
        import joblib
    except ImportError:
        return None
    module: ModuleType = joblib
    return module


def _configured_jobs() -> int | None:
    """The n_jobs of a surrounding `joblib.parallel_config`, if there is one."""
    joblib = sys.modules.get("joblib")
    n_jobs: int | None = joblib.parallel.get_active_backend()[1] if joblib else None
    return n_jobs
