"""Runs a job through the engine, which can seat any bot, here or on joblib's workers."""

import pickle
import random
import sys
import time
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

import numpy as np

from .._engine.cards import FLAVORS, Hand
from .._engine.game import Game, history_of, replay
from .._engine.record import Record
from .._engine.rules import DEFAULT_RULES
from ..bots._autoplay import Autoplayer, BotError
from . import layout
from .job import DEFAULT_MAX_TURNS, Job, Outcomes
from .progress import Progress

_TRIAL_SECONDS = 0.25  # played here first, to learn how long a game takes
_BATCH_SECONDS = 0.25
_WORKER_SECONDS = 1.5  # the least work that is worth starting a process for
_MOST_UNASKED_WORKERS = 8  # a whole class may share the machine


def game_seed(job: Job, number: int) -> str:
    """Game 0 has the job's own seed, so any game can be played alone as a job of one game."""
    return f"{job.key.hex()}#{number}" if number else job.seed


def check(game: Game) -> int:
    return zlib.crc32(" ".join(map("".join, history_of(game).now.hands)).encode())


@contextmanager
def _borrowed_luck() -> Iterator[None]:
    """`_play` seeds the `random` module, for bots that call it. Put it back afterwards."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)


def _play(job: Job, number: int) -> Game:
    seed, players = game_seed(job, number), len(job.bots)
    if job.starts:
        hands, roller = job.starts[number // job.repeats]
        deal = [Hand(hand) for hand in hands]
        game = replay(Record(job.rules, FLAVORS[:players], roller, deal, seed=seed))
    else:
        game = Game(players, job.rules, seed)
    random.seed(zlib.crc32(seed.encode(errors="replace")))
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
    if job.max_turns > DEFAULT_MAX_TURNS:
        options += f", max_turns={job.max_turns}"
    return (
        f"That was game {number}. To play it again, alone:\n"
        f"    simulate([{bots}], games=1{options}, seed={game_seed(job, number)!r})\n"
        "This error's .game holds the game up to that move: in a notebook, sys.last_value.game."
    )


def _batch(job: Job, first: int, stop: int) -> tuple[Outcomes, str | None]:
    """The games before the first that a bot spoils, and what went wrong in that one."""
    outcomes = Outcomes.empty(stop - first)
    with _borrowed_luck():
        for row in range(stop - first):
            try:
                _write(outcomes, row, _play(job, first + row))
            except BotError as error:
                return Outcomes._make(column[:row] for column in outcomes), str(error)
    return outcomes, None


def _write(outcomes: Outcomes, row: int, game: Game) -> None:
    outcomes.turns[row] = game.turn
    outcomes.winners[row] = layout.NOBODY if game.winner is None else game.winner
    outcomes.last_rolls[row] = 0 if game.roll is None else layout.ROLL_CODES[game.roll]
    outcomes.checks[row] = check(game)


class Runner:
    def __init__(self, job: Job) -> None:
        self._job = job

    def game(self, number: int) -> Game:
        with _borrowed_luck():
            return _play(self._job, number)

    def run(self, n_jobs: int | None, progress: Progress) -> Outcomes:
        games = self._job.games
        outcomes = Outcomes.empty(games)
        started = time.monotonic()
        asked = n_jobs is not None or _configured_jobs() is not None
        done = self._here(outcomes, 0, progress, started + (0.02 if asked else _TRIAL_SECONDS))
        pace = max(time.monotonic() - started, 1e-4) / done
        left = (progress.games - progress.done) * pace
        workers = self._workers(n_jobs, left) if done < games else 1
        if workers == 1:
            self._here(outcomes, done, progress, np.inf)
        else:
            size = min(_BATCH_SECONDS / pace, (games - done) / workers)
            self._elsewhere(outcomes, done, max(1, int(size)), workers, progress)
        return outcomes

    def _here(self, outcomes: Outcomes, number: int, progress: Progress, until: float) -> int:
        with _borrowed_luck():
            while number < self._job.games:
                _write(outcomes, number, _play(self._job, number))
                number += 1
                progress.add(1)
                if time.monotonic() > until:
                    break
        return number

    def _workers(self, n_jobs: int | None, seconds: float) -> int:
        if n_jobs is None:
            n_jobs = _configured_jobs()
        if n_jobs == 1 or (n_jobs is None and seconds < 2 * _WORKER_SECONDS):
            return 1
        joblib = _joblib()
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
            n_jobs = min(joblib.cpu_count(), _MOST_UNASKED_WORKERS, int(seconds / _WORKER_SECONDS))
        return max(1, int(joblib.effective_n_jobs(n_jobs)))

    def _elsewhere(
        self, outcomes: Outcomes, done: int, size: int, workers: int, progress: Progress
    ) -> None:
        from joblib import Parallel, delayed

        job = self._job
        firsts = range(done, job.games, size)
        tasks = (delayed(_batch)(job, first, min(first + size, job.games)) for first in firsts)
        batches = Parallel(workers, return_as="generator", batch_size=1)(tasks)
        try:
            for batch, problem in batches:
                count = len(batch.turns)
                for column, part in zip(outcomes, batch, strict=True):
                    np.asarray(column)[done : done + count] = part
                done += count
                progress.add(count)
                if problem is not None:
                    self.game(done)  # fail again here, to show the bot's own traceback
                    raise BotError(problem)
        finally:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # joblib remarks on the tasks that it cancels
                batches.close()


def _joblib() -> ModuleType | None:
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
