"""A sheet to draw a widget's still picture on, from the top down. Needs Pillow."""

import io
from collections.abc import Sequence

from .sprites import sprite
from .table_picture import _font

WIDTH, MARGIN, MAX_HEIGHT = 720, 22, 1600
PAGE, RAISED, INK, MUTED = "#fffaf1", "#ffffff", "#33210f", "#6a5540"
LINE, EDGE, ACCENT, BLUE = "#e0cfb2", "#94795a", "#ffc53d", "#0072b2"


class Sketch:
    """`y` is how far down the sheet is filled."""

    def __init__(self, title: str, heading: str) -> None:
        from PIL import Image, ImageDraw

        self.image = Image.new("RGB", (WIDTH, MAX_HEIGHT), PAGE)
        self.pen = ImageDraw.Draw(self.image)
        self.y = 16
        self.paragraph(title.upper(), size=12, color=MUTED)
        self.paragraph(heading, size=17)

    def write(
        self, x: float, y: float, text: str, size: int = 13, color: str = MUTED, anchor: str = "mm"
    ) -> None:
        self.pen.text((x, y), text, color, _font(size), anchor=anchor)

    def paragraph(self, text: str, *, size: int = 14, color: str = INK) -> None:
        lines = [""]
        for word in text.split():
            if _font(size).getlength(f"{lines[-1]} {word}") > WIDTH - 2 * MARGIN:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        for line in lines:
            self.write(MARGIN, self.y, line, size, color, "la")
            self.y += round(size * 1.45)
        self.y += 6

    def die(self, face: object, x: int, y: int, size: int = 44) -> None:
        art = sprite(f"die-{face}", size)
        self.image.paste(art, (x, y), art)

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

    def tracks(self, labels: Sequence[str], ticks: Sequence[str], axis: str) -> None:
        """Rows that wait for their marks, over one axis."""
        left, right = 190, WIDTH - 44
        for label in labels:
            self.write(MARGIN, self.y + 16, label, 14, INK, "lm")
            self.pen.line((left, self.y + 16, right, self.y + 16), LINE, 2)
            self.y += 34
        self.pen.line((left, self.y, right, self.y), EDGE)
        for place, tick in enumerate(ticks):
            x = left + (right - left) * place / (len(ticks) - 1)
            self.pen.line((x, self.y, x, self.y + 5), EDGE)
            self.write(x, self.y + 16, tick, 12)
        self.y += 36 if ticks else 16
        self.write((left + right) / 2, self.y, axis)
        self.y += 18

    def png(self, footer: str) -> bytes:
        from PIL import Image

        self.paragraph(footer, size=12, color=MUTED)
        height = min(self.y + 8, MAX_HEIGHT)
        self.pen.rectangle((0, 0, WIDTH - 1, height - 1), outline=LINE)
        file = io.BytesIO()
        picture = self.image.crop((0, 0, WIDTH, height))
        picture.quantize(64, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
        return file.getvalue()
