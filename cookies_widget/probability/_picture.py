"""A distribution as a table or a chart."""

from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from .._drawing import charts
from .._text.numbers import percent, printable
from ._chances import Number
from ._numbers import as_chance

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from ._distribution import Distribution

MOST_ROWS = 24
_MOST_LISTED = 60  # of outcomes that cannot be put in groups
_TOO_RARE_TO_DRAW = Fraction(1, 2_000)


@dataclass
class Picture:
    """A `short` one lists each outcome, and any other puts them in groups."""

    chances: "Distribution"
    title: str
    name: str
    summary: str
    note: str
    short: bool

    def _body(self) -> dict[int, float]:
        """The outcomes without the far tails, which would squash the rest of a chart."""
        body, below = {}, 0.0
        for outcome, chance in self.chances.items():
            if below > 1 - _TOO_RARE_TO_DRAW:
                break
            below += float(chance)
            if below >= _TOO_RARE_TO_DRAW:
                body[outcome] = float(chance)
        return body or {0: float(self.chances[0])}

    def _listed(self) -> list[tuple[str, Number]]:
        first, rest = list(self.chances)[:_MOST_LISTED], list(self.chances)[_MOST_LISTED:]
        rows = [(f"{k:.6g}" if isinstance(k, float) else str(k), self.chances[k]) for k in first]
        return [*rows, (f"{len(rest):,} more", self.chances.chance(rest))] if rest else rows

    def _rows(self) -> list[tuple[str, str]]:
        if self.short:
            return [(self.name, "chance"), *((name, str(p)) for name, p in self._listed())]
        body = self._body()
        first, last, step = min(body), max(body), charts.columns(body, MOST_ROWS).step
        rows = [(self.name, "chance")]
        if below := self.chances.at_most(first - 1):
            rows.append((f"under {first}", percent(below)))
        for start in range(first // step * step, last + 1, step):
            group = range(max(start, first), min(start + step, last + 1))
            name = f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0])
            chance = as_chance(self.chances.at_most(group[-1]) - self.chances.at_most(group[0] - 1))
            rows.append((name, str(chance)))
        if above := self.chances.at_least(last + 1):
            rows.append((f"{last + 1} or more", percent(above)))
        return rows

    def text(self) -> str:
        lines = [self.title, charts.text_table(self._rows()), self.summary, self.note]
        return printable("\n".join(filter(None, lines)))

    def html(self) -> str:
        if self.short:
            picture = charts.html_table(self._rows(), [float(p) for _, p in self._listed()])
        else:
            chart = charts.columns(self._body())
            picture = charts.html_chart(chart, self.name, f"{self.title}. {self.summary}")
        title = charts.html_title(self.title) if self.title else ""
        return title + picture + charts.html_lines(self.summary, self.note)

    def plot(self, ax: "Axes | None", *, counts: bool) -> "Axes":
        ax = charts.axes(ax)
        if not ax.get_title():
            ax.set(title=self.title, ylabel="chance")
        if counts:
            chances = {k: float(p) for k, p in self.chances.items()} if self.short else self._body()
            charts.plot_columns(ax, chances, self.name, "exact")
        else:
            heights = [float(p) for p in self.chances.values()]
            ax.bar(list(map(str, self.chances)), heights, color=charts.BAR_COLOR, label="exact")
            ax.tick_params("x", labelrotation=90 if len(self.chances) > 6 else 0)
        return ax
