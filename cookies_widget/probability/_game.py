"""Exact answers about a whole game, for three Collectors and RandomBots in any mix."""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from .._engine.game import Game
from .._engine.rules import Rules, as_rules
from .._support.checks import listed, several, whole_number
from .._text.numbers import percent
from ..bots import Bot, Collector, RandomBot
from ..bots._autoplay import as_bot
from ..bots._reference import is_reference
from ._dice import assumed
from ._distribution import Distribution
from ._start import FROM_A_POSITION, as_start
from ._supported import CHAIN, INSTEAD, why_unsupported
from ._wait import Wait

if TYPE_CHECKING:
    from ._chain import Chain, Outlook

MAX_TURNS = 200_000


def seated(bots: object) -> list[Bot]:
    table = [as_bot(bot) for bot in several(bots, "The bots", "[Collector()] * 3")]
    whole_number(len(table), MIN_PLAYERS, MAX_PLAYERS, "The number of bots (one for each seat)")
    return table


def why_not_exact(bots: Sequence[Bot], rules: Rules) -> str | None:
    """Why there is no exact answer for these bots and rules, or None if there is one."""
    if len(bots) != MIN_PLAYERS:
        return (
            f"There is no exact answer for {len(bots)} players: the cards can lie in too many "
            f"ways to solve for. Only the game of 3 is small enough. {INSTEAD}"
        )
    if others := dict.fromkeys(type(bot).__name__ for bot in bots if not is_reference(bot)):
        return (
            f"There is no exact answer for {listed(others, 'and')}: the chain needs the chance of "
            "every choice from the cards alone, and knows that only for an unchanged Collector or "
            f"RandomBot. {INSTEAD}"
        )
    return why_unsupported(rules, CHAIN)


def _exact(bots: Iterable[Bot], rules: Rules | None) -> list[Bot]:
    table = seated(bots)
    if reason := why_not_exact(table, as_rules(rules)):
        raise ValueError(reason)
    return table


def game_chain(bots: Iterable[Bot], rules: Rules | None = None) -> "Chain":
    """The game's Markov chain, to solve for yourself: its `moves`, `start` and `states`."""
    table, rules = _exact(bots, rules), as_rules(rules)
    try:
        from ._chain import chain
    except ImportError as error:
        raise ImportError(
            f"The exact game needs NumPy and SciPy: run %pip install scipy. {INSTEAD}"
        ) from error
    return chain(tuple(type(bot) is Collector for bot in table), rules)


def _outlook(
    bots: Iterable[Bot], rules: Rules | None, start: Game | None
) -> tuple["Outlook", str, str]:
    """With the end of a title for it, and a note of what it assumes."""
    table = seated(bots)
    position, rules = as_start(start, len(table), rules)
    names = [type(bot).__name__ for bot in table]
    title = f"3 × {names[0]}" if len(set(names)) == 1 else ", ".join(names)
    where = "" if position is None else FROM_A_POSITION
    return game_chain(table, rules)._from(position), title + where, assumed(rules)


def expected_turns(
    bots: Iterable[Bot], rules: Rules | None = None, *, start: Game | None = None
) -> float:
    """The mean number of turns until someone wins: from the deal, or on from the game `start`."""
    outlook = _outlook(bots, rules, start)[0]
    if outlook.never:
        raise ValueError(
            f"With these bots and rules the game may never end ({percent(outlook.never)} of games "
            "never do), so the expected number of turns is infinite. See game_length(bots, rules)."
        )
    return outlook.moments()[0]


def game_length(
    bots: Iterable[Bot], rules: Rules | None = None, *, start: Game | None = None
) -> Wait:
    """The chance that the game takes 0, 1, 2 ... turns, or that many more than `start` has."""
    if start is None:
        lineup = tuple(type(bot) is Collector for bot in _exact(bots, rules))
        return _from_the_deal(lineup, as_rules(rules))
    return _length(*_outlook(bots, rules, start))


@functools.lru_cache(maxsize=3)
def _from_the_deal(collectors: tuple[bool, ...], rules: Rules) -> Wait:
    return _length(*_outlook([Collector() if c else RandomBot() for c in collectors], rules, None))


def _length(outlook: "Outlook", title: str, note: str) -> Wait:
    title, ends, moments = f"Turns to win: {title}", outlook.ends(), outlook.moments()
    return Wait(ends, moments, title, most_turns=MAX_TURNS, never=outlook.never, note=note)


def win_chances(
    bots: Iterable[Bot], rules: Rules | None = None, *, start: Game | None = None
) -> Distribution:
    """Each seat's chance of winning: when seat 0 rolls first, or on from the game `start`."""
    outlook, title, note = _outlook(bots, rules, start)
    chances: dict[int | str, float] = dict(enumerate(outlook.wins().tolist()))
    chances["nobody"] = outlook.never
    return Distribution(chances, f"Who wins: {title}", "seat", note)
