"""The art: one SVG for each card and die face, shared by the page, the reprs and the handouts."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def svg(name: str) -> str:
    """The picture called `name`, such as "card-jam", "card-back" or "die-pass_left"."""
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")


def data_uri(name: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg(name).encode()).decode()


def row_html(pictures: Iterable[tuple[str, str]]) -> str:
    """A row of pictures, each given by its name and its text alternative."""
    images = "".join(
        f'<img src="{data_uri(name)}" alt="{text}" title="{text}" width="64" style="margin:2px">'
        for name, text in pictures
    )
    return f"<div>{images}</div>"
