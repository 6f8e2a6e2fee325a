"""An estimate from two counts, or from a column of observations."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import Any

from .._stats import estimate as shares
from .._stats.estimate import Estimate
from .._stats.mean import mean_estimate
from .._support.checks import several, shown
from ._chances import plain


def estimate(
    successes: int | Iterable[Any],
    trials: int | None = None,
    *,
    games: Iterable[Any] | None = None,
) -> Estimate:
    """What a sample suggests, with its 95% interval.

    estimate(7, 20) is the chance behind 7 successes in 20 trials. estimate(column) is the share
    of a column of True and False or of 1 and 0, or the mean of a column of numbers.

    games: the game of each row, where several rows are of one game. A column of
        `Results.to_pandas` knows its own, but a list or an array made from it does not.
    """
    given: Any = successes
    if getattr(given, "ndim", 1) > 1:
        raise ValueError('Give one column, such as table["won"], not a whole table.')
    if trials is not None:
        if games is not None:
            raise ValueError("games= goes with a column, not with two counts.")
        return shares.estimate(given, trials)
    if isinstance(given, Real):
        raise ValueError(f"{shown(given)} out of how many? Write estimate({shown(given)}, trials).")
    values = _numbers(given)
    counts = Counter(values)
    share = counts.keys() <= {0, 1}
    of_rows = _games(given, games, len(values))
    if of_rows is not None and len(set(of_rows)) < len(values):
        from .._stats.games import by_game

        found = by_game(values, of_rows, share=share)
    elif share:
        found = shares.estimate(counts[1], len(values))
    elif len(counts) == 1:
        found = Estimate(float(values[0]), -math.inf, math.inf)
    else:
        found = mean_estimate({float(value): count for value, count in counts.items()}, -math.inf)
    rows: Any = partial(tuple, (values, of_rows))  # a lambda could not be pickled
    return found if of_rows is None else replace(found, rows=rows)


def difference(one: Estimate, other: Estimate) -> Estimate:
    """`one` less `other`, with its 95% interval. If 0 is in it, the gap could be luck.

    Shares and means of one simulation are linked through their games. Any others are taken to
    come from separate samples.
    """
    for given in (one, other):
        if not isinstance(given, Estimate):
            raise ValueError(f"Give two estimates, such as estimate(7, 20), not {shown(given)}.")
        if given.note:
            raise ValueError(f"One of these is only a lower bound: {given.note}.")
    if one.rows is None or other.rows is None:
        return shares.gap(one, other)
    from .._stats.games import link

    return shares.gap(one, other, link(one.rows(), other.rows()))


def _as_list(column: Any, what: str, example: str) -> list[Any]:
    return several(column.tolist() if hasattr(column, "tolist") else column, what, example)


def _numbers(column: Any) -> list[Any]:
    values = _as_list(column, "The column", "[True, False, True]")
    if not values:
        raise ValueError("The column is empty, so there is nothing to estimate. Check your filter.")
    for example in map(plain, {type(value): value for value in values}.values()):
        if not isinstance(example, Real):
            raise ValueError(
                f"The column must hold only True and False, or numbers, but has {shown(example)}. "
                'Ask a question of it, as in estimate(table["action"] == "toss").'
            )
    if not all(map(math.isfinite, set(values))):
        raise ValueError("The column has missing or infinite values. Remove them, as by .dropna().")
    return values


def _games(column: Any, games: Any, rows: int) -> list[Any] | None:
    if games is None and hasattr(column, "game_of_each_row"):
        if (games := column.game_of_each_row()) is None:
            raise ValueError(
                "Rows of one game hang together, and this column no longer says which game each "
                "row is of. Give that too, as in estimate(column, games=table.game)."
            )
    elif games is None:
        return None
    listed = _as_list(games, "games", "table.game")
    if len(listed) != rows:
        raise ValueError(f"The column has {rows:,} rows, but games has {len(listed):,}.")
    return listed
