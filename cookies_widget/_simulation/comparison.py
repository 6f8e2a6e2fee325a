"""A fair comparison of bots: each takes every seat equally often."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from .._drawing import charts
from .._engine.chance import as_seed
from .._engine.rules import Rules, as_rules
from .._stats.estimate import Estimate, estimate, gap
from .._stats.games import each_game
from .._support.checks import listed, shown
from .._text.numbers import counted
from ..bots import Bot
from ..probability._game import seated
from ..probability._numbers import Chance
from .job import DEFAULT_MAX_TURNS, Job, as_bots, as_games, as_max_turns, as_n_jobs
from .results import Results
from .run import run, warn_of_unfinished, watch

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Seating = tuple[str, ...]


class Standings:
    """`shares` maps each bot's name to the share of games that one of its seats wins."""

    def __init__(self, seatings: Sequence[Seating], runs: Sequence[Results]) -> None:
        self.runs, self._seatings = tuple(runs), seatings
        self.games = sum(results.games for results in runs)
        self.unfinished = sum(results.unfinished for results in runs)
        self.par = Chance(1, len(seatings[0]))
        self._seats = Counter(seatings[0])
        self._won = dict.fromkeys(self._seats, 0)
        for seating, results in zip(seatings, runs, strict=True):
            for name, won in zip(seating, results._won, strict=True):
                self._won[name] += won
        self.shares = {name: self._share(name) for name in self._seats}

    def _share(self, name: str) -> Estimate:
        team, seats = estimate(self._won[name], self.games), self._seats[name]
        return Estimate(
            team.value / seats,
            team.low / seats,
            team.high / seats,
            "%",
            rows=partial(self._wins_of, name),
        )

    def _wins_of(self, name: str) -> tuple[Any, Any]:
        runs = zip(self._seatings, self.runs, strict=True)
        return each_game(np.concatenate([np.array([*s, ""])[r.winners] == name for s, r in runs]))

    def difference(self, a: str | None = None, b: str | None = None) -> Estimate:
        """The share of `a` less the share of `b`: by default, of the first two bots."""
        a = self._named(a, besides=b)
        return self._difference(a, self._named(b, besides=a))

    def _named(self, name: str | None, *, besides: str | None) -> str:
        others = [other for other in self.shares if other != besides]
        if name is not None and name not in others:
            known = listed(map(repr, self.shares), "and")
            raise ValueError(f"Name two different bots, out of {known}, not {shown(name)}.")
        return others[0] if name is None else name

    def _difference(self, a: str, b: str) -> Estimate:
        # Newcombe's interval, from the two Wilson intervals. One bot's win is the other's loss,
        # and ignoring that link would make it too narrow.
        p, q = self._won[a] / self.games, self._won[b] / self.games
        link = math.sqrt(p * q / ((1 - p) * (1 - q))) if p * q else float(p + q == 1)
        return gap(self.shares[a], self.shares[b], -link)

    @property
    def significant(self) -> bool:
        """Whether the first two bots differ by more than noise: their interval leaves out 0."""
        return 0 not in self.difference()

    @property
    def verdict(self) -> str:
        """In words, how the first bot compares with each of the others."""
        first, *others = self.shares
        return " ".join(self._verdict(first, other) for other in others)

    def _verdict(self, a: str, b: str) -> str:
        gap = self._difference(a, b)
        size = f"{gap.written(gap.value)} of games, 95% interval {gap.interval}"
        if 0 in gap:
            return f"The difference between {a} and {b} could be noise ({size})."
        more = "more" if gap.value > 0 else "less"
        return f"{a} wins {more} often than {b}, by more than noise ({size})."

    def _title(self) -> str:
        return f"{counted(self.games, 'game')}, with seats rotated. Par is {self.par}."

    def _rows(self) -> Sequence[tuple[str, ...]]:
        return [("bot", "seats", "wins per seat", "95% interval")] + [
            (name, str(self._seats[name]), share.written(share.value), share.interval)
            for name, share in self.shares.items()
        ]

    def _notes(self) -> list[str]:
        cut_off = f"{counted(self.unfinished, 'game')} had no winner within max_turns."
        return [self.verdict, cut_off] if self.unfinished else [self.verdict]

    def __repr__(self) -> str:
        return "\n".join([self._title(), charts.text_table(self._rows()), *self._notes()])

    def _repr_html_(self) -> str:
        table = charts.html_table(self._rows(), [share.value for share in self.shares.values()])
        return charts.html_title(self._title()) + table + charts.html_lines(*self._notes())

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw each bot's share and its interval against par, with Matplotlib."""
        ax = charts.axes(ax)
        low, value, high = np.array([(s.low, s.value, s.high) for s in self.shares.values()]).T
        places, color = range(len(value)), charts.BAR_COLOR
        ax.errorbar(places, value, [value - low, high - value], fmt="o", capsize=5, color=color)
        ax.axhline(float(self.par), color="gray", linestyle="--", label="par")
        ax.set_xticks(places, [name.replace("$", r"\$") for name in self.shares])
        ax.set(xlim=(-0.5, len(value) - 0.5), ylabel="wins per seat", title=self._title())
        ax.legend(frameon=False)
        return ax


def _alike(one: Bot, other: Bot) -> bool:
    try:
        return type(one) is type(other) and bool(vars(one) == vars(other))
    except ValueError:  # arrays give no single answer
        return False


def _names(given: Sequence[Bot]) -> Seating:
    """A name for each seat: the same for bots of one class with the same settings."""
    names: list[str] = []
    for bot in given:
        earlier = zip(names, given, strict=False)
        name = next((n for n, other in earlier if other is bot or _alike(other, bot)), None)
        if name is None:
            name = plain = repr(bot).removesuffix("()")
            while name in names:
                name = f"{plain} #{len({n for n in names if n.startswith(plain + ' #')}) + 2}"
        names.append(name)
    return tuple(names)


def _seatings(names: Seating) -> list[Seating]:
    """Every rotation, both ways round, so that no bot is always on another's left."""
    orders = (names, names[::-1])
    return list(dict.fromkeys(o[-s:] + o[:-s] for o in orders for s in range(len(names))))


def compare(
    bots: Iterable[Bot],
    games: int = 4_000,
    rules: Rules | None = None,
    seed: int | str | None = None,
    *,
    max_turns: int = DEFAULT_MAX_TURNS,
    n_jobs: int | None = None,
    progress: bool | None = None,
) -> Standings:
    """Find out whether a bot is better, or was only lucky or well seated.

    `bots` fills a table, such as [MyBot(), Collector(), Collector(), Collector()]. `games` is
    rounded up so that every seating gets as many. The other arguments are those of `simulate`.
    """
    given = seated(bots)
    names, copies = _names(given), as_bots(given)
    if len(set(names)) < 2:
        raise ValueError(f"All of these bots are {names[0]}: seat another kind to compare it with.")
    by_name, seatings = dict(zip(names, copies, strict=True)), _seatings(names)
    each = -(-as_games(games) // len(seatings))
    whole = Job(copies, each, as_rules(rules), as_seed(seed), as_max_turns(max_turns))
    whole, runs = replace(whole, n_jobs=as_n_jobs(n_jobs)), []
    with watch(each * len(seatings), whole.max_turns, progress) as bar:
        for number, seating in enumerate(seatings):
            table = tuple(by_name[name] for name in seating)
            job = replace(whole, bots=table, seed=f"{whole.key.hex()}/{number}")
            runs.append(run(job, bar))
    comparison = Standings(seatings, runs)
    warn_of_unfinished(comparison.unfinished, comparison.games, whole.max_turns)
    return comparison
