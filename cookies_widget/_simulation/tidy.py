"""A simulation's games as tidy tables: a row for each seat, or for each seat in each turn."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .._engine import cards
from .._engine.dice import ACTIONS, AMOUNTS
from .._kernel import layout
from .._support.checks import shown
from . import job as jobs
from .progress import Progress

if TYPE_CHECKING:
    import pandas as pd

    from .results import Results

_PEAK_BYTES = {"game": 24, "seat": 80, "turn": 100}  # for each row, while its table is built
_CSV_BYTES = {"game": 25, "seat": 35, "turn": 56}
_CSV_ROWS = 200_000  # built and written at a time
Columns = dict[str, Any]


def load_pandas() -> Any:
    try:
        import pandas as pd
    except ImportError:
        raise ImportError("A table of games needs pandas: run %pip install pandas.") from None
    return pd


def _rows(results: "Results", by: object) -> int:
    if not isinstance(by, str) or by not in _PEAK_BYTES:
        raise ValueError(f'by must be "game", "seat" or "turn", not {shown(by)}.')
    turns = int(results.turns.sum(dtype=np.int64)) if by == "turn" else 0
    return (results.games + turns) * (1 if by == "game" else len(results.bots))


def check_memory(results: "Results", by: str) -> None:
    rows, room = _rows(results, by), jobs.free_memory() // 2
    if (size := rows * _PEAK_BYTES[by]) > room:
        raise ValueError(
            f"That table has {rows:,} rows, and needs about {size / 1e9:,.1f} GB of memory. There "
            f"is room here for that of about {results.games * room // size:,} games. Simulate "
            "fewer, or use to_csv, which writes a piece at a time."
        )


def check_disk(results: "Results", by: str, folder: Path) -> None:
    rows = _rows(results, by)
    if rows > _CSV_ROWS and folder.is_dir():
        size, free = rows * _CSV_BYTES[by], shutil.disk_usage(folder).free
        if size > free:
            raise ValueError(
                f"That table has {rows:,} rows, and needs about {size / 1e9:,.1f} GB on disk, "
                f"but {free / 1e9:,.1f} GB is free. Simulate fewer games."
            )


def frame(columns: Columns) -> "pd.DataFrame":
    load_pandas()
    from .game_table import GameTable

    return GameTable(columns, copy=False)


def table(results: "Results", by: str, games: range, progress: Progress) -> "pd.DataFrame":
    load_pandas()  # before the games are played again
    return frame((_by_seat if by == "seat" else _by_turn)(results, games, progress))


def csv(results: "Results", by: str, progress: Progress) -> Iterator[bytes]:
    size = max(1, results.games * _CSV_ROWS // _rows(results, by))
    for first in range(0, results.games, size):
        part = table(results, by, range(results.games)[first : first + size], progress)
        yield part.to_csv(index=False, header=not first, lineterminator="\n").encode()


def _by_seat(results: "Results", games: range, progress: Progress) -> Columns:
    players, part = len(results.bots), slice(games.start, games.stop)
    held = _held(results, results._runner().deals(games))
    progress.add(len(games))
    seat = np.tile(np.arange(players, dtype=np.int16), len(games))
    return {
        "game": np.repeat(np.arange(games.start, games.stop), players),
        "seat": seat,
        "bot": load_pandas().Categorical([type(bot).__name__ for bot in results.bots]).take(seat),
        "dealt_milk": held["milk"] > 0,
        "dealt_set": _best_set(results, held),
        "won": np.repeat(results.winners[part], players) == seat,
        "turns": np.repeat(results.turns[part], players),
    }


def _by_turn(results: "Results", games: range, progress: Progress) -> Columns:
    players = len(results.bots)
    lengths = results.turns[games.start : games.stop] + 1
    words = results._runner().turn_ends(games, results._outcomes, progress)
    held = _held(results, words)
    turn = np.arange(lengths.sum()) - np.repeat(lengths.cumsum() - lengths, lengths)
    roller = np.where(turn > 0, (results._job.first + turn - 1) % players, layout.NOBODY)
    rolls = np.where(turn > 0, words[::players] >> layout.ROLL_SHIFT, layout.NOBODY)

    seat = np.tile(np.arange(players, dtype=np.int16), len(turn))

    def faces(die: int, names: tuple[Any, ...]) -> Any:
        places = np.full(max(layout.ROLLS) + 2, -1, np.int8)  # the last is for the deal
        for code, roll in layout.ROLLS.items():
            places[code] = names.index(roll[die])
        return load_pandas().Categorical.from_codes(np.repeat(places[rolls], players), names)

    return {
        "game": np.repeat(np.arange(games.start, games.stop, dtype=np.int32), lengths * players),
        "turn": np.repeat(turn.astype(np.int32), players),
        "seat": seat,
        "roller": np.repeat(roller.astype(np.int16), players),
        "action": faces(0, ACTIONS),
        "amount": faces(1, AMOUNTS),
        "has_milk": held["milk"] > 0,
        "best_set": _best_set(results, held),
        **held,
        "won": np.repeat(results.winners[games.start : games.stop], lengths * players) == seat,
    }


def _held(results: "Results", words: NDArray[np.int64]) -> Columns:
    """How many of each card in the deck. Not in bytes, which `100 * column` would overflow."""
    kinds = (cards.MILK, cards.WILD, *results._job.flavors, cards.HALF_EATEN)
    return {str(k): (words >> 4 * layout.KINDS.index(k)).astype(np.int16) & 15 for k in kinds}


def _best_set(results: "Results", held: Columns) -> Any:
    return np.max([held[flavor] for flavor in results._job.flavors], axis=0) + held["wild"]
