"""A sheet to draw a widget's still picture on, from the top down. Needs Pillow."""

import io
import re
from collections.abc import Sequence

from .canvas import ACCENT, EDGE, INK, LINE, MUTED, PAGE, RAISED, RELOAD, Box, Point
from .sprites import sprite
from .table_picture import _font

WIDTH, MARGIN, MAX_HEIGHT = 720, 22, 1600


class Sketch:
    """`y` is how far down the sheet is filled."""

    def __init__(self, title: str = "", heading: str = "") -> None:
        from PIL import Image, ImageDraw

        self.image = Image.new("RGB", (WIDTH, MAX_HEIGHT), PAGE)
        self.pen = ImageDraw.Draw(self.image)
        self.y: float = 16
        self.paragraph(title.upper(), size=12, color=MUTED)
        self.paragraph(heading, size=17)

    def line(self, points: Sequence[Point], color: str, width: int = 1) -> None:
        self.pen.line(points, color, width, joint="curve")

    def box(self, box: Box, color: str) -> None:
        self.pen.rectangle(box, color)

    def dot(self, x: float, y: float, radius: float, color: str) -> None:
        self.pen.circle((x, y), radius, color, PAGE)

    def write(
        self, x: float, y: float, text: str, size: int = 13, color: str = MUTED, anchor: str = "mm"
    ) -> None:
        self.pen.text((x, y), text, color, _font(size), anchor=anchor)

    def paragraph(self, text: str, *, size: int = 14, color: str = INK) -> None:
        if not text:
            return
        lines = [""]
        for word in re.findall(r"\S{1,36}", text):  # a longer one might not fit on a line
            if _font(size).getlength(f"{lines[-1]} {word}") > WIDTH - 2 * MARGIN:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        for line in lines:
            self.write(MARGIN, self.y, line, size, color, "la")
            self.y += round(size * 1.45)
        self.y += 6

    def paste(self, name: str, x: float, y: float, width: int) -> None:
        art = sprite(name, width)
        self.image.paste(art, (round(x), round(y)), art)

    def die(self, face: object, x: float, y: float, size: int = 44) -> None:
        self.paste(f"die-{face}", x, y, size)

    def faces(self, faces: Sequence[object], *, size: int = 44, caption: str = "") -> None:
        a_row = (WIDTH - 2 * MARGIN) // (size + 5)
        for first in range(0, len(faces), a_row):
            row = faces[first : first + a_row]
            for place, face in enumerate(row):
                self.die(face, MARGIN + place * (size + 5), self.y, size)
            self.write(MARGIN + len(row) * (size + 5) + 8, self.y + size / 2, caption, anchor="lm")
            self.y += size + 6
        self.y += 4

    def buttons(self, *labels: str) -> None:
        """The first with a label is the main one. An empty label is a box to type in."""
        x, main = MARGIN, next(filter(None, labels))
        for label in labels:
            width = round(_font(14).getlength(label)) + 30 if label else 150
            box = (x, self.y, x + width, self.y + 36)
            self.pen.rounded_rectangle(box, 9, ACCENT if label == main else RAISED, EDGE)
            self.write(x + width / 2, self.y + 18, label, 14, INK)
            x += width + 8
        self.y += 48

    def png(self, footer: str = "") -> bytes:
        from PIL import Image

        if footer:
            self.paragraph(f"{footer} {RELOAD}", size=11, color=MUTED)
        height = min(round(self.y) + 8, MAX_HEIGHT)
        self.pen.rectangle((0, 0, WIDTH - 1, height - 1), outline=LINE)
        file = io.BytesIO()
        picture = self.image.crop((0, 0, WIDTH, height))
        picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
        return file.getvalue()
