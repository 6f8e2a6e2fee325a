"""Still pictures of the classroom widgets, for wherever they cannot run."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw

from .sprites import sprite
from .table_picture import _font

WIDTH = 720
PAGE, INK, MUTED, LINE = "#fffaf1", "#33210f", "#6a5540", "#e0cfb2"
DOTS, MARKS = "#0072b2", (INK, "#00805e", "#b85c00")


def _page(height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    picture = Image.new("RGB", (WIDTH, height), PAGE)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, WIDTH - 1, height - 1), outline=LINE)
    return picture, pen


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def card_png(title: str, text: str, art: Sequence[str]) -> bytes:
    picture, pen = _page(92)
    x = 16
    for name in art:
        image = sprite(name, 48)
        picture.paste(image, (x, 46 - image.height // 2), image)
        x += 54
    pen.text((x + 8, 20), title, INK, _font(20))
    pen.text((x + 8, 52), text, MUTED, _font(13))
    return _png(picture)


def chart_png(chart: dict[str, Any]) -> bytes:
    marks = [mark for mark in chart["marks"] if "value" in mark]
    axis = 190 + 44 * len(marks)
    picture, pen = _page(axis + 56)
    ends = [item.get("high", item["value"]) for item in (*chart["dots"], *marks)]
    top = 1 if chart["percent"] else 5 * (max(ends) // 5 + 1)

    def x(value: float) -> float:
        return float(150 + 530 * value / top)

    pen.text((16, 12), chart["title"], INK, _font(20))
    pen.text((16, 150), chart["who"], DOTS, _font(13))
    for value in (top * tick / 5 for tick in range(6)):
        pen.line((x(value), 50, x(value), axis), LINE)
        label = f"{value:.0%}" if chart["percent"] else f"{value:g}"
        pen.text((x(value), axis + 12), label, MUTED, _font(12), anchor="mm")
    pen.text((x(top / 2), axis + 36), chart["axis"], INK, _font(13), anchor="mm")
    columns = Counter(round(x(dot["value"]) / 6) * 6 for dot in chart["dots"])
    rise = min(13, 115 / max(columns.values()))
    for left, dots in columns.items():
        for level in range(dots):
            pen.circle((left, 168 - level * rise), 6, DOTS, PAGE)
    for row, (mark, color) in enumerate(zip(marks, MARKS, strict=False)):
        y, value = 206 + 44 * row, mark["value"]
        pen.text((16, y), f"{mark['name']}\n{mark['text']}", color, _font(13), anchor="lm")
        pen.line((x(mark.get("low", value)), y, x(mark.get("high", value)), y), color, 4)
        pen.circle((x(value), y), 6, color)
    return _png(picture)
