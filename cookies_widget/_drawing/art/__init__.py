"""The art: one SVG for each card and die face, shared by the page, the reprs and the handouts."""

import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from ..._text.language import translated

FOLDER = Path(__file__).parent
LABEL = re.compile(r"(?:<text[^>]*>[^<]*</text>)+")
_LINE = re.compile(r"(<text[^>]*>)([^<]*)</text>")
_WIDEST = 80


@cache
def svg(name: str) -> str:
    """The picture called `name`, such as "card-jam", "card-back" or "die-pass_left"."""
    return (FOLDER / f"{name}.svg").read_text(encoding="utf-8")


def words_on(label: str) -> str:
    return "\n".join(words for _, words in _LINE.findall(label))


def relabeled(label: str) -> str:
    """A picture's lines of text in the language being spoken, each as wide as it needs."""
    lines = []
    theirs = translated(words_on(label)).split("\n")
    for (tag, ours), words in zip(_LINE.findall(label), theirs, strict=True):
        if words != ours and (width := re.search(r'textLength="([\d.]+)"', tag)):
            wanted = min(float(width[1]) * len(words) / len(ours), max(float(width[1]), _WIDEST))
            tag = tag.replace(width[0], f'textLength="{wanted:.0f}"')
        lines.append(f"{tag}{escape(words)}</text>")
    return "".join(lines)


def data_uri(name: str) -> str:
    picture = LABEL.sub(lambda label: relabeled(label[0]), svg(name))
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()


def row_html(pictures: Iterable[tuple[str, str]]) -> str:
    """A row of pictures, each given by its name and its text alternative."""
    images = "".join(
        f'<img src="{data_uri(name)}" alt="{text}" title="{text}" width="64" style="margin:2px">'
        for name, text in pictures
    )
    return f"<div>{images}</div>"
