"""The art as pixels, for Pillow, which cannot read SVG. scripts/make_sprites.py draws the sheet."""

import hashlib
from functools import cache
from typing import TYPE_CHECKING

from .art import FOLDER, svg

if TYPE_CHECKING:
    from PIL.Image import Image

SHEET = FOLDER / "sprites.png"
WIDTH, CARD_HEIGHT = 80, 112


def names() -> list[str]:
    """Every picture, in the order of the sheet's one row."""
    return sorted(path.stem for path in FOLDER.glob("*.svg"))


def fingerprint() -> str:
    """A hash of the SVGs. The sheet carries the one that it was drawn from."""
    return hashlib.sha256("".join(name + svg(name) for name in names()).encode()).hexdigest()


@cache
def _sheet() -> "Image":
    from PIL import Image

    with Image.open(SHEET) as sheet:
        return sheet.convert("RGBA")


@cache
def sprite(name: str, width: int) -> "Image":
    """The picture called `name`, `width` pixels wide."""
    from PIL import Image

    left = names().index(name) * WIDTH
    height = CARD_HEIGHT if name.startswith("card-") else WIDTH
    picture = _sheet().crop((left, 0, left + WIDTH, height))
    return picture.resize((width, round(width * height / WIDTH)), Image.Resampling.HAMMING)
