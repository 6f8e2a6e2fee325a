"""Each seat's chance of winning from given positions, if Collectors played on from there."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._engine.cards import Card, as_deal, flavors_in
from .._engine.chance import as_seed
from .._engine.rules import Rules, as_rules
from .._support.checks import whole_number
from ..bots import Collector
from .job import Job, Start, as_games, as_max_turns
from .progress import Progress
from .run import run


class Playouts(NamedTuple):
    """Counts of playouts: `wins[position, seat]` and `unfinished[position]`."""

    wins: NDArray[np.int64]
    unfinished: NDArray[np.int64]


def play_on(
    positions: Sequence[Start],
    rules: Rules | None = None,
    *,
    playouts: int,
    seed: int | str | None = None,
    max_turns: int = 1_000,
) -> Playouts:
    """Play each position out `playouts` times, for at most `max_turns` more turns.

    A position is the hands at the start of a turn, and the seat about to roll.
    """
    if not positions:
        raise ValueError("There are no positions to play on from.")
    flavors = flavors_in(positions[0][0])
    players, starts = len(flavors), tuple(_checked(position, flavors) for position in positions)
    games = as_games(len(starts) * whole_number(playouts, 1, 10**9, "playouts"))
    bots = (Collector(),) * players
    job = Job(bots, games, as_rules(rules), as_seed(seed), as_max_turns(max_turns), starts, 1)
    winners = run(job, Progress(games, False)).winners.reshape(len(starts), -1)
    counts = np.array([np.bincount(row + 1, minlength=players + 1) for row in winners], np.int64)
    return Playouts(counts[:, 1:], counts[:, 0])


def _checked(position: Start, flavors: Sequence[Card]) -> Start:
    """The kernel trusts what it is given."""
    hands, roller = position
    seat = whole_number(roller, 0, len(flavors) - 1, "The seat about to roll")
    return as_deal(hands, flavors), seat
