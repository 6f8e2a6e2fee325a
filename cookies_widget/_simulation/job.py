"""What to simulate, checked once, and the arrays that the games fill."""

import copy
import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._engine.cards import FLAVORS, Card, flavors_in
from .._engine.rules import Rules
from .._support.checks import how_many, shown, whole_number
from ..bots import Bot
from ..probability._game import seated
from ..probability._start import Start as Start

MAX_TURNS = 1_000_000
DEFAULT_MAX_TURNS = 20_000  # eight RandomBots need more about once in five billion games
_BEYOND_ANY_MEMORY = 10**18
_UNKNOWN_MEMORY = 2**32  # in a browser or on Windows


@dataclass(frozen=True)
class Job:
    bots: tuple[Bot, ...]
    games: int
    rules: Rules
    seed: str
    max_turns: int
    starts: tuple[Start, ...] = ()  # if any, they share the games equally, in place of deals
    n_jobs: int | None = None
    progress: bool | None = None  # whether to show a bar when the games are played again

    @property
    def key(self) -> bytes:
        return hashlib.sha256(self.seed.encode(errors="replace")).digest()[:8]

    @property
    def repeats(self) -> int:
        return self.games // len(self.starts) if self.starts else 0

    @property
    def flavors(self) -> tuple[Card, ...]:
        return flavors_in(self.starts[0][0]) if self.starts else FLAVORS[: len(self.bots)]

    @property
    def first(self) -> int:
        """The seat that rolls first in the first game."""
        return self.starts[0][1] if self.starts else 0


class Outcomes(NamedTuple):
    """A row a game."""

    turns: NDArray[np.int32]
    winners: NDArray[np.int8]
    last_rolls: NDArray[np.int8]
    checks: NDArray[np.uint32]  # of the final hands; only the engine needs and fills it

    @classmethod
    def empty(cls, games: int) -> "Outcomes":
        return cls(
            np.zeros(games, np.int32),
            np.zeros(games, np.int8),
            np.zeros(games, np.int8),
            np.zeros(games, np.uint32),
        )


def as_bots(bots: object) -> tuple[Bot, ...]:
    """Copies of the bots, so that changing one later cannot change a game already played."""
    copies = []
    for bot in seated(bots):
        try:
            copies.append(copy.deepcopy(bot))
        except Exception as error:
            raise ValueError(
                f"Each game needs its own copy of {type(bot).__name__}, but it cannot be copied "
                f"({error}). Keep files, locks and the like out of `self`."
            ) from error
    return tuple(copies)


def as_games(games: Any) -> int:
    """A number of games whose results fit in memory."""
    if isinstance(games, float) and games.is_integer():  # 1e6
        games = int(games)
    if isinstance(games, bool) or not hasattr(games, "__index__") or games < 1:
        raise ValueError(f"games must be a whole number, 1 or more, not {shown(games)}.")
    games = min(int(games), _BEYOND_ANY_MEMORY)
    each = sum(column.itemsize for column in Outcomes.empty(0))
    room = free_memory() // 2  # leave as much again for working with the results
    if games * each > room:
        raise ValueError(
            f"The results of so many games need {games * each / 1e9:,.1f} GB of memory or more. "
            f"There is room here for about {room // each:,} games."
        )
    return int(games)


def free_memory() -> int:
    """Bytes that this process may still use, as near as the system will say."""
    limits = []
    with suppress(AttributeError, ValueError, OSError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(OSError, IndexError, ValueError):
        available = Path("/proc/meminfo").read_text().split("MemAvailable:")[1]
        limits.append(int(available.split()[0]) * 1024)
    # A container, as on Binder, is allowed less than the machine has.
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            limits.append(int(Path("/sys/fs/cgroup", name).read_text()))
    return min((limit for limit in limits if limit > 0), default=_UNKNOWN_MEMORY)


def as_max_turns(max_turns: object) -> int:
    return how_many(max_turns, 0, MAX_TURNS, "max_turns")


def as_n_jobs(n_jobs: object) -> int | None:
    if n_jobs is None:
        return None
    if n_jobs == 0:
        raise ValueError("n_jobs cannot be 0. Use 1 for one core, or -1 for all of them.")
    return whole_number(n_jobs, -1024, 1024, "n_jobs")
