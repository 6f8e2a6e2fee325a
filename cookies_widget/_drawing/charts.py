"""How a result shows itself in a notebook. Only its `plot()` needs Matplotlib."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from .canvas import Svg
from .plot import BAR_WIDTH, Plot, count_axis, round_step, share_axis

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BAR_COLOR = "#c9772b"
MOST_COLUMNS = 80
_WIDTH, _HEIGHT, _BOX = 560, 240, (58, 14, 542, 194)


def text_table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def html_table(rows: Sequence[Sequence[str]], bars: Sequence[float] | None = None) -> str:
    """The first row is the heading. `bars` adds a bar to each of the others."""
    style = 'style="text-align:left"'
    lines = ["".join(f'<th scope="col" {style}>{escape(cell)}</th>' for cell in rows[0])]
    for name, *cells in rows[1:]:
        line = f'<th scope="row" {style}>{escape(name)}</th>'
        lines.append(line + "".join(f"<td {style}>{escape(cell)}</td>" for cell in cells))
    if bars is not None:
        lines[0] += "<td></td>"
        for row, bar in enumerate(bars, 1):
            look = f"width:{14 * bar / (max(bars) or 1):.2f}em;height:1em;background:{BAR_COLOR}"
            lines[row] += f'<td><div style="{look}"></div></td>'
    head, *body = [f"<tr>{line}</tr>" for line in lines]
    return f"<table><thead>{head}</thead><tbody>{''.join(body)}</tbody></table>"


def html_lines(*lines: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in lines if line)


def html_title(title: str) -> str:
    return f"<p><b>{escape(title)}</b></p>"


class Columns(NamedTuple):
    """A histogram of whole numbers: column i covers `step` of them, from `first + i * step`."""

    first: int
    step: int
    heights: list[float]

    def label(self, name: str) -> str:
        return name if self.step == 1 else f"{name} (in groups of {self.step:,})"


def columns(
    chances: Mapping[int, float], most: int = MOST_COLUMNS, step: int | None = None
) -> Columns:
    step = step or round(round_step(max(1, (max(chances) - min(chances) + 1) / most)))
    first = min(chances) // step * step
    heights = [0.0] * ((max(chances) - first) // step + 1)
    for outcome, chance in chances.items():
        heights[(outcome - first) // step] += chance
    return Columns(first, step, heights)


def html_chart(chart: Columns, name: str, description: str) -> str:
    """The histogram as an image."""
    canvas, start = Svg(_WIDTH, _HEIGHT), chart.first - 0.5
    across = count_axis(chart.label(name), start, start + chart.step * len(chart.heights))
    plot = Plot(canvas, _BOX, across, share_axis("", max(chart.heights), steps=4))
    plot.bars(chart.heights, BAR_COLOR)
    return canvas.html(description)


def axes(ax: "Axes | None") -> "Axes":
    """`ax`, or new axes, with percentages up the side."""
    try:
        from matplotlib import pyplot, ticker
    except ImportError:
        raise ImportError(
            "plot() needs Matplotlib: run %pip install matplotlib. "
            "Without it, put the result on the last line of a cell and it draws itself."
        ) from None
    if ax is None:
        _, ax = pyplot.subplots(figsize=(7, 3.4), layout="constrained")
    ax.yaxis.set_major_formatter(ticker.PercentFormatter(1))
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def plot_columns(ax: "Axes", chances: Mapping[int, float], name: str, label: str) -> None:
    """Bars, or if `ax` has some that they would hide, dots for the same groups of outcomes."""
    from matplotlib.patches import Rectangle
    from matplotlib.ticker import MaxNLocator

    bar = next((patch for patch in ax.patches if isinstance(patch, Rectangle)), None)
    step = None if bar is None else max(1, round(bar.get_width() / BAR_WIDTH))
    chart = columns(chances, step=step)
    middles = [chart.first + (i + 0.5) * chart.step - 0.5 for i in range(len(chart.heights))]
    if bar is None:
        ax.bar(middles, chart.heights, BAR_WIDTH * chart.step, color=BAR_COLOR, label=label)
    else:
        ax.plot(middles, chart.heights, "o", markersize=4, label=label)
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.set_xlabel(chart.label(name))
