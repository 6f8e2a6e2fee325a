"""Exact answers about a whole game, for three Collectors and RandomBots in any mix."""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS, Card
from .._engine.rules import Rules, as_rules
from .._support.checks import listed, several, whole_number
from .._support.formatting import percent
from ..bots import Bot, Collector
from ..bots._autoplay import as_bot
from ..bots._reference import is_reference
from ._dice import assumed
from ._distribution import Distribution, Wait
from ._supported import CHAIN, INSTEAD, why_unsupported

if TYPE_CHECKING:
    from ._chain import Chain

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


def game_chain(bots: Iterable[Bot], rules: Rules | None = None) -> "Chain":
    """The game's Markov chain, to solve for yourself: its matrix `moves` and its vector `start`."""
    table, rules = seated(bots), as_rules(rules)
    if reason := why_not_exact(table, rules):
        raise ValueError(reason)
    try:
        from ._chain import chain
    except ImportError as error:
        raise ImportError(
            f"The exact game needs NumPy and SciPy: run %pip install scipy. {INSTEAD}"
        ) from error
    return chain(tuple(type(bot) is Collector for bot in table), rules)


def expected_turns(bots: Iterable[Bot], rules: Rules | None = None) -> float:
    """The mean number of turns until someone wins."""
    chain = game_chain(bots, rules)
    if chain._never:
        raise ValueError(
            f"With these bots and rules the game may never end ({percent(chain._never)} of games "
            "never do), so the expected number of turns is infinite. See game_length(bots, rules)."
        )
    return chain._moments[0]


def _names(bots: Sequence[Bot]) -> str:
    names = [type(bot).__name__ for bot in bots]
    return f"3 × {names[0]}" if len(set(names)) == 1 else ", ".join(names)


def game_length(bots: Iterable[Bot], rules: Rules | None = None) -> Wait:
    """The chance that the game takes 0, 1, 2 ... turns."""
    table = seated(bots)
    return _length(game_chain(table, rules), _names(table), assumed(as_rules(rules)))


@functools.lru_cache(maxsize=3)
def _length(chain: "Chain", names: str, note: str) -> Wait:
    title, ends = f"Turns to win: {names}", chain._ends()
    return Wait(ends, chain._moments, title, most_turns=MAX_TURNS, never=chain._never, note=note)


def win_chances(bots: Iterable[Bot], rules: Rules | None = None) -> Distribution:
    """Each seat's chance of winning, when seat 0 rolls first."""
    table = seated(bots)
    chain = game_chain(table, rules)
    chances: dict[int | str, float] = dict(enumerate(chain._wins_from_deal().tolist()))
    chances["nobody"] = chain._never
    return Distribution(chances, f"Who wins: {_names(table)}", "seat", assumed(as_rules(rules)))


def win_chances_from(
    hands: Sequence[Sequence[Card]], roller: int, rules: Rules | None = None
) -> list[float]:
    """Each of three Collectors' chances, from these hands with `roller` about to roll."""
    chances: list[float] = (
        game_chain([Collector()] * len(hands), rules)._wins_from(hands, roller).tolist()
    )
    return chances
