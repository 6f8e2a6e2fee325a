import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from cookies_widget._drawing import sprites
from cookies_widget._drawing.art import svg
from cookies_widget._engine.cards import Card
from cookies_widget._engine.dice import ACTIONS, AMOUNTS

FACES = [f"card-{card}" for card in Card]
DICE = [f"die-{face}" for face in (*ACTIONS, *AMOUNTS)]
NAMES = [*FACES, "card-back", *DICE]


def contrast(*colors):
    """The WCAG contrast ratio of two colors."""

    def luminance(color):
        parts = [part / 255 for part in ImageColor.getrgb(color)]
        r, g, b = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def drawn_color(name, x, y):
    """The color at a point of the picture, in the SVG's own units."""
    return "#{:02x}{:02x}{:02x}".format(*sprites.sprite(name, 100).getpixel((x, y)))


def test_there_is_one_picture_for_each_card_and_face():
    assert sprites.names() == sorted(NAMES)


def test_the_art_is_small_enough_to_inline_in_every_bundle():
    assert sum(len(svg(name).encode()) for name in NAMES) <= 30_000


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_is_plain_shapes_that_fetch_nothing(name):
    root = ElementTree.fromstring(svg(name))
    assert root.get("viewBox") == ("0 0 100 100" if name in DICE else "0 0 100 140")
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert tags <= {"svg", "g", "path", "rect", "circle", "ellipse", "text", "use", "pattern"}
    assert not re.search(r'href="[^#]|url\([^#]| on\w+=| style=', svg(name))
    assert svg(name).isascii()


@pytest.mark.parametrize("name", [*FACES, *DICE])
def test_a_picture_spells_its_name_in_high_contrast(name):
    words = ElementTree.fromstring(svg(name))[-1]
    letters = re.sub(r"\W", "", "".join(words.itertext()))
    assert letters == name.partition("-")[2].replace("_", "").upper()
    behind = drawn_color(name, 8, 70) if name in DICE else drawn_color(name, 10, 133)
    assert contrast(words.get("fill"), behind) >= 7


def test_the_sprite_sheet_was_drawn_from_the_current_art():
    with Image.open(sprites.SHEET) as sheet:
        assert sheet.info["fingerprint"] == sprites.fingerprint(), "Run scripts/make_sprites.py"
        assert sheet.size == (len(NAMES) * sprites.WIDTH, sprites.CARD_HEIGHT)
