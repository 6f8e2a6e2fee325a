"""What the handouts share. Arguments are HTML: escape anything that is not."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from ..._drawing.art import data_uri
from ..._engine.rules import DEFAULT_RULES, Rules
from ..._hosts.widget import static
from ..._text.language import language, translated
from ..._text.sentences import Sentence, said

CREDIT = Sentence(
    "cookies-widget: an unofficial version of Gamewright’s Toss Your Cookies, for teaching"
)


def document(title: str, pages: Sequence[str]) -> str:
    style = (Path(__file__).parent / "print.css").read_text(encoding="utf-8")
    body = "\n".join(
        f'<section class="page">{page}<footer>{CREDIT()}</footer></section>' for page in pages
    )
    body = re.sub(r'data-art="([\w-]+)"', lambda art: f'src="{data_uri(art[1])}"', body)
    paper = said("Use A4 or Letter, at 100%.")
    return (
        f'<!doctype html>\n<html lang="{language()}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)} · Toss Your Cookies</title><style>\n{style}</style></head><body>"
        f'<p class="how"><button onclick="print()">{said("Print")}</button> {paper}</p>'
        f"<main>\n{body}\n</main>{_typesetter(body)}</body></html>\n"
    )


def _typesetter(body: str) -> str:
    if body.count("$") < 2 and "\\(" not in body:
        return ""
    run = 'cwTypesetter.typesetText(document.querySelector("main"))'
    return f"<script>{static('typesetter.js')};{run}</script>"


def picture(name: str) -> str:
    """A card or a die face, such as "card-jam" or "die-milk"."""
    kind, _, face = name.partition("-")
    alt = translated(face.replace("half_", "half-").replace("_", " "))
    return f'<img class="{kind}" data-art="{name}" alt="{alt}">'


def faces(die: Iterable[object]) -> str:
    return f'<span class="faces">{"".join(picture(f"die-{face}") for face in die)}</span>'


def header(kind: str, title: str, *blanks: str) -> str:
    fields = "".join(f"<span>{name} {blank()}</span>" for name in blanks)
    return f"<header><div><p>{kind}</p><h1>{escape(title)}</h1></div>{fields}</header>"


def blank() -> str:
    return '<span class="blank"></span>'


def lines(most: int) -> str:
    """Lines to write on: as many as the page has room for."""
    line = '<div class="line"></div>'
    return f'<div class="lines" style="max-height:{8 * most + 1}mm">{line * most}</div>'


def table(head: Sequence[object], rows: Iterable[Sequence[object]], style: str = "") -> str:
    """The first cell of a row is its heading. Short rows are filled with empty cells."""
    top = "".join(f'<th scope="col">{cell}</th>' if cell else "<td></td>" for cell in head)
    body = "".join(
        f'<tr><th scope="row">{name}</th>'
        + "".join(f"<td>{cell}</td>" for cell in [*cells, *[""] * (len(head) - 1 - len(cells))])
        + "</tr>"
        for name, *cells in rows
    )
    return f'<table class="{style}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'


def assumption(rules: Rules) -> str:
    if rules.action_die != DEFAULT_RULES.action_die:
        return ""
    return said("The action die’s faces are our assumption: the real game’s die may differ.")


def part(heading: str, *paragraphs: str) -> str:
    return f"<h2>{heading}</h2>" + "".join(f"<p>{text}</p>" for text in paragraphs)
