"""How a tournament came out, and which of its differences are more than noise."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, groupby
from typing import TYPE_CHECKING, NamedTuple

from .._drawing import charts
from .._drawing.canvas import BLUE, INK, ORANGE, Svg
from .._drawing.plot import Plot, share_axis
from .._engine.rules import Rules
from .._stats.estimate import Estimate, estimate
from .._support.checks import listed
from .._text.numbers import counted, percent, printable
from ..probability._dice import assumed
from .schedule import NOBODY, Seating

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FALSE_ALARMS = 0.04  # the promise is 0.05, and the normal approximation needs some room
_ROW, _LONGEST_LABEL = 20, 24


class Place(NamedTuple):
    """`share` is of the games won, for each seat held. `beats` names those it is surely above."""

    name: str
    share: Estimate
    beats: tuple[str, ...]


def clear_leads(
    wins: Sequence[int], games: int, met: Counter[tuple[int, int]]
) -> set[tuple[int, int]]:
    """The pairs (ahead, behind) whose gap is more than noise, by Holm's method.

    Each bot played `games` games, and `met` counts those that a pair shared.
    """

    def by_luck(a: int, b: int) -> float:
        """The chance that two equal bots would end at least this far apart."""
        share = (wins[a] + wins[b]) / (2 * games)
        # In a game that they share, one's win is the other's loss, which widens the gap.
        variance = 2 * games * share * (1 - share) + 2 * met[a, b] * share**2
        gap = abs(wins[a] - wins[b]) - 1  # less one, since wins come whole
        return math.erfc(gap / math.sqrt(2 * variance)) if gap > 0 else 1

    pairs = sorted((by_luck(a, b), a, b) for a, b in combinations(range(len(wins)), 2))
    leads = set()
    for tested, (chance, a, b) in enumerate(pairs):
        if chance > _FALSE_ALARMS / (len(pairs) - tested):
            break
        leads.add((a, b) if wins[a] > wins[b] else (b, a))
    return leads


class Tournament:
    """`ranking` has a `Place` for each bot, best first. `set_aside` says who is out, and why."""

    def __init__(
        self,
        names: Sequence[str],
        seatings: Sequence[Seating],
        winners: Sequence[int],
        set_aside: dict[str, str],
        rules: Rules,
        seed: str,
    ) -> None:
        self.set_aside, self.seed, self._rules = set_aside, seed, rules
        self._seats = len(seatings[0]) if seatings else 1
        self._unfinished = winners.count(NOBODY)
        self.games = sum(0 in seating for seating in seatings)
        wins = [winners.count(bot) for bot in range(len(names))]
        met = Counter(
            pair for seating in seatings for pair in combinations(sorted(set(seating)), 2)
        )
        leads = clear_leads(wins, self.games, met)
        order = sorted(range(len(names)), key=lambda bot: -wins[bot])
        held = 2 if len(names) == 2 else 1

        def place(bot: int) -> Place:
            won = estimate(wins[bot], self.games)
            share = Estimate(won.value / held, won.low / held, won.high / held, "%")
            return Place(names[bot], share, tuple(names[b] for b in order if (bot, b) in leads))

        self.ranking = list(map(place, order))

    @property
    def winner(self) -> str | None:
        """The bot that is ahead of every other by more than noise, if there is one."""
        return self.ranking[0].name if len(self._contenders()) == 1 else None

    def _contenders(self) -> list[str]:
        return [place.name for place in self.ranking if place.name not in self.ranking[0].beats]

    def _verdict(self) -> str:
        if not self.ranking:
            return "Fewer than two bots could play, so there is no ranking."
        first, *close = self._contenders()
        if not close:
            return f"{first} wins: it is ahead of every other bot by more than noise."
        others = listed(close, "and") if len(close) <= 3 else f"{len(close)} others"
        return f"No clear winner. {first} came first, but its lead over {others} could be noise."

    def _title(self) -> str:
        if not self.ranking:
            return "Tournament"
        size = f"{len(self.ranking)} bots, {counted(self.games, 'game')} each"
        return f"{size}. Par is {percent(1 / self._seats)}."

    def _rows(self) -> list[tuple[str, ...]]:
        places = {place.name: number for number, place in enumerate(self.ranking, 1)}
        rows = [
            (
                f"{places[name]}. {name}",
                share.written(share.value),
                share.interval,
                _runs([places[other] for other in beats]),
            )
            for name, share, beats in self.ranking
        ]
        return [("bot", "wins", "95% interval", "clearly ahead of"), *rows]

    def _notes(self) -> list[str]:
        notes = [f"Set aside: {name}. {reason}" for name, reason in self.set_aside.items()]
        if self._unfinished:
            notes.append(f"{counted(self._unfinished, 'game')} had no winner within max_turns.")
        if self.ranking:
            pairs = counted(math.comb(len(self.ranking), 2), "pair")
            notes.append(
                f'"Clearly ahead" allows for comparing {pairs}: among equal bots, it would appear '
                f"in at most one tournament in 20. {assumed(self._rules)}".strip()
            )
        return notes

    def __repr__(self) -> str:
        table = [charts.text_table(self._rows())] if self.ranking else []
        return printable("\n".join([self._title(), self._verdict(), *table, *self._notes()]))

    def _repr_html_(self) -> str:
        body = self._chart() + charts.html_table(self._rows()) if self.ranking else ""
        head = charts.html_title(self._title()) + charts.html_lines(self._verdict())
        return head + body + charts.html_lines(*self._notes())

    def _chart(self) -> str:
        bottom, par = 26 + _ROW * len(self.ranking), 1 / self._seats
        canvas = Svg(560, bottom + 48)
        axis = share_axis("Share of games won", max(par, self.ranking[0].share.high))
        plot = Plot(canvas, (190, 22, 535, bottom), axis)
        plot.exact(par)
        canvas.write(plot.x(par), 12, "par", 12, ORANGE)
        for row, (name, share, _) in enumerate(self.ranking):
            label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
            canvas.write(182, 34 + _ROW * row, label, 12, INK, "rm")
            plot.mark(share.value, 34 + _ROW * row, BLUE, (share.low, share.high))
        return canvas.html(f"Each bot's share of wins, with its interval. {self._verdict()}")

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw each bot's share and its interval against par, with Matplotlib."""
        new, ax = ax is None, charts.axes(ax)
        if new:
            ax.figure.set(figheight=max(3, 1.2 + 0.22 * len(self.ranking)))
        ax.xaxis.set_major_formatter(ax.yaxis.get_major_formatter())
        shares, rows = [place.share for place in self.ranking], range(len(self.ranking))
        reach = [[s.value - s.low for s in shares], [s.high - s.value for s in shares]]
        ax.errorbar([s.value for s in shares], rows, xerr=reach, fmt="o", color=BLUE)
        ax.axvline(1 / self._seats, color=ORANGE, label="par")
        ax.set_yticks(rows, [place.name.replace("$", r"\$") for place in self.ranking])
        ax.set(ylim=(len(rows) - 0.5, -0.6), xlabel="share of games won", title=self._title())
        ax.legend(frameon=False)
        return ax


def _runs(places: list[int]) -> str:
    """'4, 6 to 30'."""
    runs = [[p for _, p in run] for _, run in groupby(enumerate(places), lambda at: at[1] - at[0])]
    text = ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"{'place' if len(places) == 1 else 'places'} {text}" if places else "nobody"
