"""The one way to draw a still chart: two axes on a canvas, and marks placed by them."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .._text.numbers import decimal
from .canvas import BLUE, EDGE, LINE, ORANGE, Box, Canvas, Point

BAR_WIDTH = 0.88


def round_step(at_least: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on, or of 0.1, 0.2, 0.5."""
    power = 10.0 ** math.floor(math.log10(at_least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= at_least)


class Axis(NamedTuple):
    label: str
    low: float
    high: float
    ticks: Mapping[float, str]


def share_axis(label: str, most: float = 1, steps: int = 5) -> Axis:
    """From 0 to a round percentage that is `most` or more."""
    step = round_step(max(most, 1e-9) / steps)
    ticks = [step * n for n in range(math.ceil(max(most, 1e-9) / step - 1e-9) + 1)]
    return Axis(label, 0, ticks[-1], {tick: f"{100 * tick:g}%" for tick in ticks})


def count_axis(label: str, low: float, high: float, steps: int = 10) -> Axis:
    step = round(round_step(max(1, (high - low) / steps)))
    ticks = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    return Axis(label, low, high, {tick: decimal(tick) for tick in ticks})


class Plot:
    """Draws its axes round `box`. Without `up` there is no left axis, and y runs from 0 to 1."""

    def __init__(self, canvas: Canvas, box: Box, across: Axis, up: Axis | None = None) -> None:
        self._canvas, self._box = canvas, box
        self._across, self._up = across, up or Axis("", 0, 1, {})
        left, top, right, bottom = box
        for tick, text in self._up.ticks.items():
            canvas.line([(left, self.y(tick)), (right, self.y(tick))], LINE)
            canvas.write(left - 6, self.y(tick), text, 12, anchor="rm")
        if self._up.label:
            canvas.write(left - 40, top - 18, self._up.label, anchor="lm")
        canvas.line([(left, bottom), (right, bottom)], EDGE)
        for tick, text in across.ticks.items():
            canvas.line([(self.x(tick), bottom), (self.x(tick), bottom + 4)], EDGE)
            canvas.write(self.x(tick), bottom + 14, text, 12)
        canvas.write((left + right) / 2, bottom + 34, across.label)

    def x(self, value: float) -> float:
        return _between(self._box[0], self._box[2], value, self._across)

    def y(self, value: float) -> float:
        return _between(self._box[3], self._box[1], value, self._up)

    def bars(self, heights: Sequence[float], color: str = BLUE) -> None:
        """Bars of one width, which fill the axis from end to end."""
        left, _, right, bottom = self._box
        width = (right - left) / len(heights)
        for place, height in enumerate(heights):
            if height:
                x = left + (place + (1 - BAR_WIDTH) / 2) * width
                self._canvas.box((x, self.y(height), x + BAR_WIDTH * width, bottom), color)

    def line(self, points: Iterable[Point], color: str = BLUE) -> None:
        self._canvas.line([(self.x(x), self.y(y)) for x, y in points], color, 3)

    def exact(self, value: float) -> None:
        """A line up the whole chart."""
        self._canvas.line([(self.x(value), self._box[1]), (self.x(value), self._box[3])], ORANGE, 2)

    def dots(self, values: Iterable[float], floor: float, room: float, color: str = BLUE) -> None:
        """A dot for each value, piled up from the pixel row `floor` within `room` pixels."""
        columns = Counter(round(self.x(value) / 6) * 6 for value in values)
        rise = min(9, room / max(columns.values(), default=1))
        for x, dots in columns.items():
            for level in range(dots):
                self._canvas.dot(x, floor - level * rise, 4, color)

    def mark(self, value: float, row: float, color: str, ends: Sequence[float] = ()) -> None:
        """An estimate on the pixel row `row`, with its interval if it has one."""
        if ends:
            self._canvas.line([(self.x(end), row) for end in ends], color, 3)
        self._canvas.dot(self.x(value), row, 6, color)


def _between(start: float, end: float, value: float, axis: Axis) -> float:
    return start + (end - start) * (value - axis.low) / (axis.high - axis.low)
