"""`tournament`: plays the schedule on joblib's workers, again if a bot has to be set aside."""

import hashlib
import os
import tempfile
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from numbers import Real
from random import Random
from typing import Any

from .._engine.chance import as_seed
from .._engine.rules import Rules, as_rules
from .._simulation.job import as_max_turns, as_n_jobs
from .._simulation.run import watch
from .._simulation.through_engine import MOST_UNASKED_WORKERS, cancelling, joblib_if_usable
from .._support.checks import how_many, shown
from . import referee, schedule
from .entries import FEWEST, Entrants, entries
from .ranking import Tournament
from .referee import NOBODY, Batch, Terms
from .schedule import Seating

MOST_GAMES = 100_000
_BATCH = 60  # games
Task = tuple[int, Sequence[Seating]]  # the number of its first game, and who sits in each


def tournament(
    bots: Entrants,
    games: int = 2_000,
    rules: Rules | None = None,
    seed: int | str | None = None,
    *,
    max_turns: int = 2_000,
    timeout: float = 5,
    n_jobs: int | None = None,
    progress: bool | None = None,
) -> Tournament:
    """Rank 2 to 40 bots, with seats and opponents balanced.

    bots: a list, a dict from name to bot, or a folder of students' lesson 7 notebooks. Taking the
        bots from notebooks runs the students' code.
    games: how many each bot plays.
    timeout: the seconds that a bot may take over one choice.

    A bot that raises, moves illegally or takes too long is set aside, and the rest start again
    without it. The other arguments are those of `simulate`.
    """
    games, luck = how_many(games, 1, MOST_GAMES, "games"), as_seed(seed)
    if isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 < float(timeout) <= 3600:
        raise ValueError(f"timeout must be above 0 and at most 3600 seconds, not {shown(timeout)}.")
    key = hashlib.sha256(luck.encode(errors="replace")).hexdigest()[:16]
    terms = Terms(
        (), as_rules(rules), key, as_max_turns(max_turns), float(timeout), os.getpid(), ""
    )
    n_jobs = as_n_jobs(n_jobs)
    playing, set_aside = entries(bots)
    while len(playing) >= FEWEST:
        names, seatings = list(playing), _seatings(len(playing), games, key)
        terms, winners = terms._replace(entries=tuple(playing.values())), list[int]()
        with (
            watch(len(seatings), terms.max_turns, progress) as bar,
            closing(_batches(terms, seatings, n_jobs)) as batches,
        ):
            for batch in batches:
                if batch.faults:
                    break
                winners += batch.winners
                bar.add(len(batch.winners), cut_off=NOBODY in batch.winners)
            else:
                return Tournament(names, seatings, winners, set_aside, terms.rules, luck)
        for bot, reason in batch.faults.items():
            set_aside[names[bot]] = reason
            del playing[names[bot]]
    return Tournament([], [], [], set_aside, terms.rules, luck)


def _seatings(bots: int, games: int, key: str) -> list[Seating]:
    a_round = min(bots, schedule.seats_for(bots))  # the games in it that each bot plays
    firsts = schedule.rounds(bots, -(-games // a_round), Random(key))
    return [seating for first in firsts for seating in schedule.games_of(first, bots)]


def _batches(
    terms: Terms, seatings: Sequence[Seating], n_jobs: int | None
) -> Generator[Batch, None, None]:
    tasks = [(first, seatings[first : first + _BATCH]) for first in range(0, len(seatings), _BATCH)]
    joblib = joblib_if_usable()
    if joblib is None:
        yield from (referee.play_batch(terms, *task) for task in tasks)
        return
    # Always in processes that can be ended, whatever back end surrounds this call.
    with joblib.parallel_config(backend="loky"):
        workers = joblib.effective_n_jobs(n_jobs or min(joblib.cpu_count(), MOST_UNASKED_WORKERS))
    try:
        yield from _until_a_fault(joblib, terms, tasks, workers)
    finally:
        # Students' code has run in the workers, so nothing else should. They hold memory, too.
        joblib.externals.loky.get_reusable_executor(reuse=True).shutdown(kill_workers=True)


def _until_a_fault(joblib: Any, terms: Terms, tasks: list[Task], workers: int) -> Iterator[Batch]:
    while tasks:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as notes:
            noted = terms._replace(notes=notes)
            try:
                for batch in _on_workers(joblib, noted, tuple(tasks), workers):
                    del tasks[0]
                    yield batch
            except BrokenExecutor:
                late, thinking = referee.culprits(noted)
                if late:
                    reason = f"It did not return within {terms.timeout:g} s. Is it stuck in a loop?"
                    yield Batch([], dict.fromkeys(late, reason))
                elif len(thinking) == 1:
                    yield Batch([], dict.fromkeys(thinking, "It crashed the Python that ran it."))
                elif workers == 1:
                    raise
                workers = 1  # several were thinking, so play on with one at a time


def _on_workers(joblib: Any, terms: Terms, tasks: Sequence[Task], workers: int) -> Iterator[Batch]:
    # Asked for one worker, joblib would use this process. So it has two, and one task at a time.
    options = {"backend": "loky", "return_as": "generator", "batch_size": 1}
    for group in [tasks] if workers > 1 else [[task] for task in tasks]:
        calls = (joblib.delayed(referee.play_batch)(terms, *task) for task in group)
        with cancelling(joblib.Parallel(max(2, workers), **options)(calls)) as batches:
            for batch in batches:  # noqa: UP028 (`yield from` would close them, with a warning)
                yield batch
