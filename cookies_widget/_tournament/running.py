"""`tournament`: plays the schedule, and again if a bot has to be set aside."""

import hashlib
import os
from numbers import Real
from random import Random

from .._engine.chance import as_seed
from .._engine.rules import Rules, as_rules
from .._simulation.job import as_max_turns, as_n_jobs
from .._simulation.run import watch
from .._support.checks import how_many, shown, true_or_false
from . import processes, schedule
from .entries import FEWEST, Entrants, entries
from .player import FaultError, Terms
from .ranking import Tournament
from .referee import Referee
from .schedule import NOBODY, Seating

MOST_GAMES = 100_000
_MOST_UNASKED_CORES = 8  # a whole class may share the machine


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
    trusted: bool = False,
) -> Tournament:
    """Rank 2 to 40 bots, with seats and opponents balanced.

    bots: a list, a dict from name to bot, or a folder of students' lesson 7 notebooks. Taking the
        bots from notebooks runs the students' code.
    games: how many each bot plays.
    timeout: the seconds that a bot may take over one choice.
    n_jobs: how many bots may think at once; -1 for one on each core.
    trusted: True lets the bots from a folder change files, start programs and use the network.

    A bot that raises, moves illegally or takes too long is set aside, and the rest start again
    without it. The other arguments are those of `simulate`.
    """
    games, luck = how_many(games, 1, MOST_GAMES, "games"), as_seed(seed)
    if isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 < float(timeout) <= 3600:
        raise ValueError(f"timeout must be above 0 and at most 3600 seconds, not {shown(timeout)}.")
    rules, max_turns, at_once = as_rules(rules), as_max_turns(max_turns), _cores(as_n_jobs(n_jobs))
    guarded = not true_or_false(trusted, "trusted") and isinstance(bots, str | os.PathLike)
    if guarded and not processes.HAS_PROCESSES:
        raise ValueError(
            "In JupyterLite, students' bots cannot be kept from your files or from each other. "
            "Use your own computer or Binder, or add trusted=True if you have read their code."
        )
    key = _hashed(luck)
    terms = Terms(rules, _hashed(f"bots {key}"), float(timeout), guarded)
    playing, set_aside = entries(bots)
    while len(playing) >= FEWEST:
        with processes.started(playing.values(), terms) as contestants:
            entered = {}
            for name, contestant in zip(list(playing), contestants, strict=True):
                try:
                    contestant.enter()
                    entered[name] = contestant
                except FaultError as fault:
                    set_aside[name] = str(fault)
                    del playing[name]
            if len(names := list(entered)) < FEWEST:
                break
            referee = Referee(list(entered.values()), at_once)
            seatings = _seatings(len(names), games, key)
            winners = [NOBODY] * len(seatings)
            with watch(len(seatings), max_turns, progress) as bar:
                for number, winner in referee.play(seatings, rules, key, max_turns):
                    winners[number] = winner
                    bar.add(1, cut_off=winner == NOBODY)
        if not referee.faults:
            return Tournament(names, seatings, winners, set_aside, rules, luck)
        for bot, reason in referee.faults.items():
            set_aside[names[bot]] = reason
            del playing[names[bot]]
    return Tournament([], [], [], set_aside, rules, luck)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _cores(n_jobs: int | None) -> int:
    cores = os.cpu_count() or 1
    if n_jobs is None:
        return min(cores, _MOST_UNASKED_CORES)
    return n_jobs if n_jobs > 0 else max(1, cores + 1 + n_jobs)


def _seatings(bots: int, games: int, key: str) -> list[Seating]:
    a_round = min(bots, schedule.seats_for(bots))  # the games in it that each bot plays
    firsts = schedule.rounds(bots, -(-games // a_round), Random(key))
    return [seating for first in firsts for seating in schedule.games_of(first, bots)]
