"""A text cell, parsed as JupyterLab parses it: formulas are set aside, and the rest is Markdown."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_NOTE = re.compile(r"(?:<[^<>]*>|[\W_])*+(for the teacher|teacher(['’]s)? notes?)\b", re.IGNORECASE)
_PARAGRAPH = 7  # as a heading's level
# In a formula's place while the Markdown is parsed, since | * _ and \ mean other things there.
_STAND_IN = re.compile("\ue000([0-9]+)\ue001")
_NEXT = r"(?:(?!\n[ \t]*\n)[^\\]|\\.)"  # a character or an escape, short of a blank line
_SPAN = r"(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n[ \t]*\n).)+?(?<!`)(?P=ticks)(?!`)"
_COMMENT = r"(?P<comment><!--.*?-->)"
_PARTS = re.compile(
    rf"""
    {_SPAN} | {_COMMENT}
    | <(?P<tag>code|pre)\b.*?</(?P=tag)> | </?[a-zA-Z][^<>]*> | \]\([^()\s]*\) | https?://[^\s<]+
    | (?P<dollar>\\\\?\$)
    | \\\\\[(?P<square>{_NEXT}+?)\\\\\]
    | \\\\\((?P<round>{_NEXT}+?)\\\\\)
    | \$\$(?P<display>{_NEXT}+?)\$\$
    | \$(?P<inline>(?:\\text[a-z]*\{{[^{{}}]*\}}|(?!\$){_NEXT})++)\$
    | (?P<environment>\\begin\{{(?P<name>[a-zA-Z]+\*?)\}}{_NEXT}*?\\end\{{(?P=name)\}})
    | ^(?P<hashes>\ {{0,3}}\#{{1,6}})[^\S\n\t ]
    | \\[\\`<]
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_SHOWN_APART = {
    "square": True,
    "round": False,
    "display": True,
    "inline": False,
    "environment": True,
}


class Formula(NamedTuple):
    tex: str
    display: bool

    def __str__(self) -> str:
        """As a title or a question writes it."""
        return f"${' '.join(self.tex.split())}$"


class Parsed(NamedTuple):
    """`html` is not yet safe, and has a stand-in for each formula."""

    html: str
    formulas: list[Formula]

    def filled(self, text: str, written: Callable[[Formula], str] = str) -> str:
        def one(found: re.Match[str]) -> str:
            place = int(found[1][:9])
            return written(self.formulas[place]) if place < len(self.formulas) else ""

        return _STAND_IN.sub(one, text)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("gfm-like")
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # whoever shows it checks
    parser.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]
    return parser


def _runs(text: str) -> Iterator[tuple[bool, str]]:
    """The text in runs of lines, each with whether it is a block of code."""
    blocks = (token for token in _parser().parse(text) if token.type in ("fence", "code_block"))
    code = {line for token in blocks for line in range(*token.map or (0, 0))}
    for is_code, lines in groupby(enumerate(text.split("\n")), lambda line: line[0] in code):
        yield is_code, "".join(f"{line}\n" for _, line in lines)


def _set_aside(text: str) -> tuple[str, list[Formula]]:
    formulas: list[Formula] = []

    def one(found: re.Match[str]) -> str:
        if kind := next((kind for kind in _SHOWN_APART if found[kind]), None):
            formulas.append(Formula(found[kind], _SHOWN_APART[kind]))
            return f"\ue000{len(formulas) - 1}\ue001"
        if found["hashes"]:  # and a no-break space
            return f"{found['hashes']} "
        return "<!-- -->" if found["comment"] else "$" if found["dollar"] else found[0]

    return "".join(run if code else _PARTS.sub(one, run) for code, run in _runs(text)), formulas


def parse(text: str) -> Parsed:
    rest, formulas = _set_aside(text)
    html = _parser().render(rest)
    return Parsed(re.sub(r"<li>(\n<p>)?\[([ xX])\] ", _ticked, html), formulas)


def _ticked(item: re.Match[str]) -> str:
    return f"<li>{item[1] or ''}{'☐' if item[2] == ' ' else '☑'} "


def first_heading(text: str) -> str:
    rest, formulas = _set_aside(text)
    tokens = _parser().parse(rest)
    for before, token in pairwise(tokens):
        if before.type == "html_block" and "<details" in before.content.lower():
            break
        if before.type == "heading_open":
            parts = (part for part in token.children or () if part.type != "html_inline")
            return Parsed("", formulas).filled("".join(part.content for part in parts)).strip()
    return ""


def without_notes(text: str, inside: int = 0) -> tuple[str, int]:
    """Without its comments and notes, and with the level of a note's heading that is still open.

    A note runs from a paragraph to the next heading, or from a heading to the next as large.
    `inside` is the level that the cell before left open.
    """

    def uncommented(found: re.Match[str]) -> str:
        return "" if found["comment"] else found[0]

    text = "".join(run if code else _PARTS.sub(uncommented, run) for code, run in _runs(text))
    lines, kept, since = text.split("\n"), [], 0
    tokens = _parser().parse(text)
    for before, token in pairwise([*tokens[-1:], *tokens]):
        if not token.map or token.type not in ("inline", "html_block"):
            continue
        level = int(before.tag[1]) if before.type == "heading_open" else _PARAGRAPH
        if inside and level <= min(inside, _PARAGRAPH - 1):
            inside, since = 0, token.map[0]
        if not inside and _NOTE.match(token.content):
            kept += lines[since : token.map[0]]
            inside = level
    kept += [] if inside else lines[since:]
    return "\n".join(kept).strip("\n"), inside % _PARAGRAPH
