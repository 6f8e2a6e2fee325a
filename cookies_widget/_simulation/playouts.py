"""Each seat's chance of winning from given positions, if Collectors played on from there."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._engine.cards import FLAVORS, HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS, deck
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
    players = whole_number(len(positions[0][0]), MIN_PLAYERS, MAX_PLAYERS, "The number of hands")
    starts = tuple(_in_first_flavors(position, players) for position in positions)
    games = as_games(len(starts) * whole_number(playouts, 1, 10**9, "playouts"))
    bots = (Collector(),) * players
    job = Job(bots, games, as_rules(rules), as_seed(seed), as_max_turns(max_turns), starts)
    winners = run(job, 1, Progress(games, False)).winners.reshape(len(starts), -1)
    counts = np.array([np.bincount(row + 1, minlength=players + 1) for row in winners], np.int64)
    return Playouts(counts[:, 1:], counts[:, 0])


def _in_first_flavors(position: Start, players: int) -> Start:
    """The position, checked, since the kernel trusts what it is given."""
    hands, roller = position
    present = [flavor for flavor in FLAVORS if any(flavor in hand for hand in hands)]
    names = dict(zip(present, FLAVORS, strict=False))
    hands = [[names.get(card, card) for card in hand] for hand in hands]
    whole = Counter(card for hand in hands for card in hand) == Counter(deck(FLAVORS[:players]))
    if not whole or any(len(hand) != HAND_SIZE for hand in hands):
        raise ValueError(f"A position must be the whole deck, in {players} hands of {HAND_SIZE}.")
    return hands, whole_number(roller, 0, players - 1, "The seat about to roll")
