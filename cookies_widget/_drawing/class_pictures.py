"""Still pictures of the classroom widgets, for wherever they cannot run."""

from collections.abc import Mapping, Sequence
from typing import Any

from .canvas import BLUE, GREEN, INK, MUTED, ORANGE
from .plot import Plot, count_axis, share_axis
from .sketch import MARGIN, WIDTH, Sketch


def card_png(title: str, text: str, art: Sequence[str]) -> bytes:
    sketch, x = Sketch(), 16
    for name in art:
        sketch.paste(name, x, 22 if name.startswith("die-") else 12, 48)
        x += 54
    sketch.write(x + 8, 32, title, 20, INK, "lm")
    sketch.write(x + 8, 60, text, 13, MUTED, "lm")
    sketch.y = 88
    return sketch.png("Run the notebook to use this.")


def chart_png(chart: Mapping[str, Any]) -> bytes:
    sketch = Sketch("Class board", chart["title"])
    marks = [mark for mark in chart["marks"] if "value" in mark]
    most = max(item.get("high", item["value"]) for item in (*chart["dots"], *marks))
    label, floor = chart["axis"], sketch.y + 120
    axis = share_axis(label) if chart["percent"] else count_axis(label, 0, 1.05 * most + 1)
    plot = Plot(sketch, (150, sketch.y, WIDTH - 40, floor + 22 + 44 * len(marks)), axis)
    sketch.write(MARGIN, floor, chart["who"], 13, BLUE, "lm")
    plot.dots([dot["value"] for dot in chart["dots"]], floor, 115)
    for row, (mark, color) in enumerate(zip(marks, (INK, GREEN, ORANGE), strict=False), 1):
        y, value = floor + 44 * row - 4, mark["value"]
        sketch.write(MARGIN, y, f"{mark['name']}\n{mark['text']}", 13, color, "lm")
        plot.mark(value, y, color, [mark.get("low", value), mark.get("high", value)])
    sketch.y = plot.y(0) + 46
    return sketch.png()
