"""A still picture of a table, for wherever the widget cannot run.

It is drawn from one seat's view, so it cannot show a card that is hidden from that seat.
"""

import io
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from .._engine.view import View
from .canvas import RELOAD
from .sprites import sprite

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont, ImageFont

WIDTH = 720
WOOD, FELT, SHADE = "#6b3f22", "#1f6b45", "#14482e"
INK, CREAM, GOLD = "#3b1d0e", "#fff8e7", "#ffd23f"
MIDDLE = 178  # the height at which the dice and the pile lie

# Where the other seats go, by how many there are: clockwise from the left, as play goes.
_LEFT, _RIGHT = 90, WIDTH - 90
_PLACES = {
    2: [(190, 22), (530, 22)],
    3: [(_LEFT, 135), (360, 22), (_RIGHT, 135)],
    4: [(_LEFT, 150), (250, 22), (470, 22), (_RIGHT, 150)],
    5: [(_LEFT, 160), (180, 22), (360, 22), (540, 22), (_RIGHT, 160)],
    6: [(_LEFT, 190), (_LEFT, 80), (270, 22), (450, 22), (_RIGHT, 80), (_RIGHT, 190)],
    7: [(_LEFT, 205), (_LEFT, 115), (200, 22), (360, 22), (520, 22), (_RIGHT, 115), (_RIGHT, 205)],
}


def table_png(view: View, names: Sequence[str], caption: str) -> bytes:
    """The table as `view` shows it, with a name for each seat and a line of text beneath."""
    from PIL import Image, ImageDraw, ImageOps

    if len(names) != view.players:
        raise ValueError(f"{view.players} seats need {view.players} names, not {len(names)}.")
    height = 420 if view.seat is None else 490
    picture = Image.new("RGB", (WIDTH, height), WOOD)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((8, 8, WIDTH - 9, height - 46), 36, FELT, SHADE, 3)

    front = view.seat or 0
    for step, (x, y) in enumerate([(WIDTH // 2, 292), *_PLACES[view.players - 1]]):
        seat = (front + step) % view.players
        lit = seat == (view.roller if view.winner is None else view.winner)
        pen.rounded_rectangle((x - 68, y, x + 68, y + 24), 12, GOLD if lit else SHADE)
        _write(picture, names[seat], (x, y + 12), 122, 14, INK if lit else CREAM)
        if seat == view.seat:
            _lay_out(picture, _faces(view.hand), x, y + 30, width=80, room=660)
        elif seat == view.winner:  # a winner shows the hand
            _lay_out(picture, _faces(view.events[-1].cards or ()), x, y + 29, width=36, room=140)
        else:
            _lay_out(picture, ["card-back"] * view.hand_sizes[seat], x, y + 29, width=32, room=110)

    _dice_and_pile(picture, view)
    _write(picture, caption, (WIDTH // 2, height - 23), WIDTH - 30, 17, CREAM)
    # At the top, since a laptop's window ends above the picture's foot.
    picture = ImageOps.expand(picture, (0, 18, 0, 0), WOOD)
    _write(picture, RELOAD, (WIDTH // 2, 13), WIDTH - 30, 12, CREAM)
    # A palette makes the file a third of the size, and it is stored in every saved notebook.
    file = io.BytesIO()
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _faces(cards: Sequence[str]) -> list[str]:
    return [f"card-{card}" for card in cards]


def _dice_and_pile(picture: "Image", view: View) -> None:
    x, pile = WIDTH // 2, _faces(view.pile)
    dice = [f"die-{face}" for face in view.roll or ()]
    if pile:
        _lay_out(picture, dice, x, MIDDLE - 72, width=48, room=200)
        rows = [pile] if len(pile) <= 14 else [pile[: len(pile) // 2], pile[len(pile) // 2 :]]
        for number, row in enumerate(rows):
            _lay_out(picture, row, x, MIDDLE - 18 + 64 * number, width=44, room=380)
    elif dice:
        _lay_out(picture, dice, x, MIDDLE - 32, width=80, room=200)
    else:
        _write(picture, "Toss Your Cookies", (x, MIDDLE + 8), 380, 30, "#8fc7a6")


def _lay_out(picture: "Image", names: list[str], x: int, y: int, *, width: int, room: int) -> None:
    """A row of pictures centered on `x`, overlapped if they need more than `room`."""
    gaps = len(names) - 1
    step = min(width + 6, (room - width) // max(gaps, 1))
    left = x - (width + step * gaps) // 2
    for place, name in enumerate(names):
        art = sprite(name, width)
        picture.paste(art, (left + place * step, y), art)


def _write(
    picture: "Image", text: str, center: tuple[int, int], room: int, size: int, color: str
) -> None:
    """One line of text, made a little smaller and then cut short if it does not fit."""
    from PIL import ImageDraw

    text = " ".join(text.split())[:200].encode(errors="replace").decode()
    font = _font(size)
    if font.getlength(text) > room:
        font = _font(round(size * 0.8))
    while (length := font.getlength(text)) > room:
        text = text[: int(len(text) * room / length) - 1].rstrip() + "…"
    ImageDraw.Draw(picture).text(center, text, color, font, anchor="mm")


@cache
def _font(size: int) -> "FreeTypeFont | ImageFont":
    from PIL import ImageFont

    # Pillow's own font has no accented letters. Matplotlib's can be read without importing it.
    spec = find_spec("matplotlib")
    if spec and spec.origin:
        path = Path(spec.origin).parent / "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf"
        if path.exists():
            return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    return ImageFont.load_default(size)
