"""What a chart is drawn on. `Sketch` is one that makes a PNG, and needs Pillow. `Svg` does not,
so it also works in JupyterLite."""

import base64
from collections.abc import Sequence
from html import escape
from typing import Protocol

PAGE, RAISED, INK, MUTED = "#fffaf1", "#ffffff", "#33210f", "#6a5540"
LINE, EDGE, ACCENT = "#e0cfb2", "#94795a", "#ffc53d"
BLUE, GREEN, ORANGE, PURPLE = "#0072b2", "#00805e", "#b85c00", "#a8487f"
# Installed while its page was open, the package shows only pictures until the page is reloaded.
RELOAD = "Still a picture after you run it? Save, and reload the page."

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Canvas(Protocol):
    def line(self, points: Sequence[Point], color: str, width: int = 1) -> None: ...

    def box(self, box: Box, color: str) -> None: ...

    def dot(self, x: float, y: float, radius: float, color: str) -> None: ...

    def write(
        self, x: float, y: float, text: str, size: int = 13, color: str = MUTED, anchor: str = "mm"
    ) -> None:
        """`anchor` is "lm", "mm" or "rm": which end of the text's middle line is at x and y."""


class Svg:
    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._parts = [f'<rect width="{width}" height="{height}" rx="6" fill="{RAISED}"/>']

    def line(self, points: Sequence[Point], color: str, width: int = 1) -> None:
        path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        self._parts.append(
            f'<path d="M{path}" fill="none" stroke="{color}" stroke-width="{width}"/>'
        )

    def box(self, box: Box, color: str) -> None:
        left, top, right, bottom = box
        size = f'width="{right - left:.1f}" height="{bottom - top:.1f}"'
        self._parts.append(f'<rect x="{left:.1f}" y="{top:.1f}" {size} fill="{color}"/>')

    def dot(self, x: float, y: float, radius: float, color: str) -> None:
        self._parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{color}"/>')

    def write(
        self, x: float, y: float, text: str, size: int = 13, color: str = MUTED, anchor: str = "mm"
    ) -> None:
        end = {"l": "start", "m": "middle", "r": "end"}[anchor[0]]
        look = f'font-size="{size}" fill="{color}" text-anchor="{end}"'
        self._parts.append(f'<text x="{x:.1f}" y="{y + size / 3:.1f}" {look}>{escape(text)}</text>')

    def html(self, description: str) -> str:
        """An image, which even a notebook that is not trusted will show."""
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self._width} {self._height}" '
            f'font-family="sans-serif">{"".join(self._parts)}</svg>'
        )
        source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        return f'<img src="{source}" width="{self._width}" alt="{escape(description)}">'
