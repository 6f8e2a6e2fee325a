"""What a simulation found."""

import math
import os
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .._drawing import charts
from .._engine.dice import Roll
from .._engine.game import Game, history_of
from .._engine.record import MAX_NAME_LENGTH, Player
from .._kernel import layout
from .._stats import intervals
from .._stats.estimate import Estimate, estimate
from .._stats.games import each_game
from .._stats.mean import mean_estimate
from .._store.files import as_path, write_atomically
from .._support.checks import whole_number
from .._text.numbers import counted, printable
from ..probability._chances import as_level
from ..probability._dice import assumed
from ..probability._start import FROM_A_POSITION
from . import through_engine, through_kernel, tidy
from .job import Job, Outcomes
from .progress import Progress

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.axes import Axes

_ON_THE_DEAL, _CUT_OFF = max(layout.ROLLS) + 1, max(layout.ROLLS) + 2
_ENDINGS: dict[int, Roll | str] = {**layout.ROLLS, _ON_THE_DEAL: "deal", _CUT_OFF: "cut off"}
_CHUNK = 100_000


class Endings(dict[Roll | str, Estimate]):
    """The share of games that ended on each roll, commonest first."""

    def _rows(self) -> list[tuple[str, ...]]:
        rows = [
            (str(end), share.written(share.value), share.interval) for end, share in self.items()
        ]
        return [("ended by", "share of games", "95% interval"), *rows]

    def __repr__(self) -> str:
        return charts.text_table(self._rows())

    def _repr_html_(self) -> str:
        return charts.html_table(self._rows(), [share.value for share in self.values()])


class Results:
    """Many games. `turns` and `winners` have a row for each; every estimate has a 95% interval.

    A game that was cut off has `max_turns` turns and winner -1.
    """

    def __init__(self, job: Job, outcomes: Outcomes, *, in_kernel: bool) -> None:
        self._job, self._outcomes, self._in_kernel = job, outcomes, in_kernel
        for column in outcomes:
            column.flags.writeable = False  # sorting in place would part a row from its game
        self.turns: NDArray[np.int32] = outcomes.turns
        self.winners: NDArray[np.int8] = outcomes.winners
        self.bots, self.games, self.rules = job.bots, job.games, job.rules
        self.seed, self.max_turns = job.seed, job.max_turns
        self.unfinished, *self._won = intervals.tally(self.winners, len(job.bots) + 1, 1).tolist()

    @cached_property
    def _lengths(self) -> NDArray[np.int64]:
        return intervals.tally(self.turns, int(self.turns.max()) + 1)

    def _cut_off(self) -> str:
        return f"{counted(self.unfinished, 'game')} cut off at {counted(self.max_turns, 'turn')}"

    @property
    def mean(self) -> Estimate:
        """The mean number of turns. If games were cut off, it is a lower bound, and says so."""
        mean = mean_estimate(dict(enumerate(self._lengths.tolist())))
        if self.unfinished:
            return replace(mean, high=math.inf, note=self._cut_off())
        return replace(mean, rows=partial(each_game, self.turns))

    @property
    def median(self) -> Estimate:
        return self.quantile(0.5)

    def quantile(self, q: float | Fraction) -> Estimate:
        """The fewest turns within which a share `q` of the games ended."""
        rank, low, high = intervals.quantile_ranks(self.games, as_level(q))
        value, lowest, highest = np.searchsorted(self._lengths.cumsum(), [rank, low, high]).tolist()
        finished = self.games - self.unfinished
        note = self._cut_off() if rank > finished else ""
        return Estimate(value, lowest, highest if high <= finished else math.inf, note=note)

    @property
    def wins(self) -> tuple[Estimate, ...]:
        """Each seat's share of all the games."""
        return tuple(
            replace(estimate(won, self.games), rows=partial(each_game, self.winners, seat))
            for seat, won in enumerate(self._won)
        )

    def _ending_codes(self) -> Iterator[NDArray[np.int8]]:
        for first in range(0, self.games, _CHUNK):
            rows = slice(first, first + _CHUNK)
            codes = self._outcomes.last_rolls[rows].copy()
            codes[self.turns[rows] == 0] = _ON_THE_DEAL
            codes[self.winners[rows] == layout.NOBODY] = _CUT_OFF
            yield codes

    def _ended_by(self, code: int) -> tuple[Any, Any]:
        return each_game(np.concatenate(list(self._ending_codes())), code)

    @property
    def endings(self) -> Endings:
        """The share of games that each roll ended. The other keys are "deal" and "cut off"."""
        counts = np.sum([intervals.tally(c, _CUT_OFF + 1) for c in self._ending_codes()], axis=0)
        rules = self.rules
        possible = {Roll(action, n) for action in rules.action_die for n in rules.amount_die}
        shares = [
            replace(estimate(count, self.games), rows=partial(self._ended_by, code))
            for code, count in enumerate(counts)
        ]
        return Endings(
            (ending, shares[code])
            for code, ending in sorted(_ENDINGS.items(), key=lambda item: -counts[item[0]])
            if counts[code] or ending in possible or code == _ON_THE_DEAL
        )

    def game(self, i: int) -> Game:
        """Game number `i`, move for move. The longest is `game(results.turns.argmax())`."""
        i = whole_number(i, -self.games, self.games - 1, "The game's number") % self.games
        runner = self._runner()
        if isinstance(runner, through_engine.Runner):
            game = runner.same_game(i, self._outcomes)
        else:
            game = runner.game(i)
        names = [type(bot).__name__[:MAX_NAME_LENGTH] for bot in self.bots]
        history_of(game).players = tuple(Player(f"Seat {seat}", n) for seat, n in enumerate(names))
        return game

    def _runner(self) -> through_engine.Runner | through_kernel.Runner:
        """What played these games, and so can play them again."""
        job = self._job
        return through_kernel.Runner(job) if self._in_kernel else through_engine.Runner(job)

    # Export

    def to_pandas(self, by: str = "game") -> "pd.DataFrame":
        """These games as a table.

        by="game": turns, winner and ending.
        by="seat": game, seat, bot, dealt_milk, dealt_set, won and turns.
        by="turn": each seat at the end of each turn, and turn 0 is the deal. It has game, turn,
            seat, roller, action, amount, has_milk, best_set, a count of each card, and
            won, which says whether that seat won the game.
        """
        tidy.check_memory(self, by)
        if by != "game":
            with Progress(self.games, self._job.progress) as bar:
                return tidy.table(self, by, range(self.games), bar)
        pandas = tidy.load_pandas()
        places = np.zeros(_CUT_OFF + 1, np.int8)
        places[list(_ENDINGS)] = range(len(_ENDINGS))
        codes: Any = places[np.concatenate(list(self._ending_codes()))]
        endings = pandas.Categorical.from_codes(codes, list(map(str, _ENDINGS.values())))
        columns = {"turns": self.turns, "winner": self.winners}
        columns["ending"] = endings.remove_unused_categories()
        return tidy.frame(columns).rename_axis("game").copy()

    def to_csv(self, path: str | os.PathLike[str], by: str = "game") -> None:
        """Write the table that `to_pandas(by)` gives, a piece at a time."""
        tidy.check_disk(self, by, as_path(path).parent)
        with Progress(self.games, self._job.progress) as bar:
            write_atomically(path, self._csv() if by == "game" else tidy.csv(self, by, bar))

    def _csv(self) -> Iterator[bytes]:
        names = {code: str(ending) for code, ending in _ENDINGS.items()}
        yield b"game,turns,winner,ending\n"
        for first, codes in zip(range(0, self.games, _CHUNK), self._ending_codes(), strict=True):
            part = slice(first, first + _CHUNK)
            columns = self.turns[part].tolist(), self.winners[part].tolist(), codes.tolist()
            rows = enumerate(zip(*columns, strict=True), first)
            yield "".join(f"{i},{t},{w},{names[c]}\n" for i, (t, w, c) in rows).encode()

    # Drawing

    def _title(self) -> str:
        runs = groupby(type(bot).__name__ for bot in self.bots)
        counts = [(len(list(run)), name) for name, run in runs]
        seats = ", ".join(f"{n} × {name}" if n > 1 else name for n, name in counts)
        return f"{counted(self.games, 'game')}: {seats}{FROM_A_POSITION * bool(self._job.starts)}"

    def _body(self) -> dict[int, float]:
        """The finished games' lengths, without the rarest thousandth, which would squash them."""
        counts = self._lengths.copy()
        counts[-1] -= self.unfinished
        last = int(np.searchsorted(counts.cumsum(), 0.999 * counts.sum()))
        return dict(enumerate((counts[: last + 1] / self.games).tolist()))

    def _tables(self) -> list[list[tuple[str, ...]]]:
        def cells(number: Estimate) -> tuple[str, str]:
            return "at least " * bool(number.note) + number.written(number.value), number.interval

        lengths = {"mean": self.mean, "median": self.median, "90% end by": self.quantile(0.9)}
        seats = [f"{seat} {type(bot).__name__}" for seat, bot in enumerate(self.bots)]
        return [
            [("length", "turns", "95% interval"), *((k, *cells(v)) for k, v in lengths.items())],
            [
                ("seat", "wins", "95% interval"),
                *((seat, *cells(won)) for seat, won in zip(seats, self.wins, strict=True)),
            ],
        ]

    def _notes(self) -> list[str]:
        if self.unfinished:
            first = f"No winner in {self._cut_off()}, so the true mean is higher."
        else:
            longest = int(self.turns.argmax())
            first = (
                f"The longest, game {longest}, took {counted(int(self.turns[longest]), 'turn')}."
            )
        return [first, assumed(self.rules)]

    def __repr__(self) -> str:
        tables = "\n\n".join(map(charts.text_table, self._tables()))
        return printable("\n".join([self._title(), tables, "", *self._notes()]).rstrip())

    def _repr_html_(self) -> str:
        columns = charts.columns(self._body())
        chart = charts.html_chart(columns, "turns", f"Lengths of {self._title()}")
        tables = "".join(f"<div>{charts.html_table(rows)}</div>" for rows in self._tables())
        return (
            charts.html_title(self._title())
            + chart
            + f'<div style="display:flex;flex-wrap:wrap;gap:0 2em">{tables}</div>'
            + charts.html_lines(" ".join(self._notes()).strip())
        )

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the games' lengths with Matplotlib. On axes that already have bars, draw dots."""
        ax = charts.axes(ax)
        if not ax.get_title():
            cut_off = f"\n(not shown: {self._cut_off()})" if self.unfinished else ""
            ax.set(title=self._title() + cut_off, ylabel="share of games")
        charts.plot_columns(ax, self._body(), "turns", "simulated")
        return ax
