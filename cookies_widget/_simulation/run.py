"""`simulate`, and the choice between the kernel and the engine."""

import warnings
from collections.abc import Iterable

from .._engine.chance import as_seed
from .._engine.game import Game
from .._engine.rules import Rules, unsupported
from .._kernel import layout
from ..bots import Bot
from ..bots._autoplay import BotError
from ..bots._reference import is_reference
from ..probability._start import as_start
from . import through_engine, through_kernel
from .job import DEFAULT_MAX_TURNS, Job, as_bots, as_games, as_max_turns, as_n_jobs
from .progress import Progress
from .results import Results


class UnfinishedWarning(UserWarning):
    """Some games were cut off at `max_turns`."""


def runs_in_kernel(bots: Iterable[Bot], rules: Rules) -> bool:
    """Whether the kernel knows these bots and rules. It is the same on every computer."""
    return all(map(is_reference, bots)) and not unsupported(rules, layout.RULES)


def run(job: Job, progress: Progress) -> Results:
    in_kernel = runs_in_kernel(job.bots, job.rules)
    runner = through_kernel.Runner(job) if in_kernel else through_engine.Runner(job)
    try:
        return Results(job, runner.run(progress), in_kernel=in_kernel)
    except BotError as error:
        # Our own frames would push the bot's mistake off a student's screen.
        raise error.with_traceback(None) from error.__cause__


def watch(games: int, max_turns: int, wanted: bool | None) -> Progress:
    """Progress that warns as soon as games are being cut off: such a run can take hours."""
    message = (
        f"A game had no winner after max_turns={max_turns:,}, and was cut off. If these bots and "
        "dice seldom end a game, the run will be very slow: interrupt it, or lower max_turns."
    )
    return Progress(
        games, wanted, lambda: warnings.warn_explicit(message, UnfinishedWarning, "simulation", 1)
    )


def warn_of_unfinished(unfinished: int, games: int, max_turns: int) -> None:
    if unfinished:
        warnings.warn(
            f"{unfinished:,} of {games:,} games had no winner after max_turns={max_turns:,}. "
            "They are kept, with that many turns and winner -1.",
            UnfinishedWarning,
            stacklevel=3,
        )


def simulate(
    bots: Iterable[Bot],
    games: int = 10_000,
    rules: Rules | None = None,
    seed: int | str | None = None,
    *,
    start: Game | None = None,
    max_turns: int = DEFAULT_MAX_TURNS,
    n_jobs: int | None = None,
    progress: bool | None = None,
) -> Results:
    """Play many games between bots, one bot a seat. Seat 0 rolls first.

    seed: the same seed gives the same games, on any computer and any number of cores.
    start: a game to play on from, by its own rules unless others are given. Turns count from there.
    max_turns: a game with no winner by then is cut off, and reported.
    n_jobs: how many cores to use; -1 for all. By default, as many as are worth starting.
    progress: whether to show a bar. By default one appears after two seconds.
    """
    table = as_bots(bots)
    position, rules = as_start(start, len(table), rules)
    starts = () if position is None else (position,)
    limit, cores = as_max_turns(max_turns), as_n_jobs(n_jobs)
    job = Job(table, as_games(games), rules, as_seed(seed), limit, starts, cores, progress)
    with watch(job.games, job.max_turns, progress) as bar:
        results = run(job, bar)
    warn_of_unfinished(results.unfinished, job.games, job.max_turns)
    return results
