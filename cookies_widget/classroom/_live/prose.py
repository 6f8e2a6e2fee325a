"""A lesson's Markdown and outputs, as HTML that a room's strict page can show."""

import base64
import io
import mimetypes
import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape, unescape
from html.parser import HTMLParser
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import nh3

from ..._lessons import markdown
from ..._lessons.markdown import Formula, Parsed

LARGE_PICTURE = 100_000  # bytes. A pasted photograph is scaled down to fit a page.
_PIXELS = (1200, 800)
_ATTRIBUTES = {
    "*": {"style", "hidden", "align", "title", "lang", "dir"},
    "a": {"href"},
    "details": {"open"},
    "font": {"color", "size"},
    "img": {"src", "alt", "width"},
    "ol": {"start", "type"},
    **{tag: {"colspan", "rowspan"} for tag in ("td", "th")},
}
_STYLES = """color background background-color border border-left border-radius padding margin
font-size font-style font-weight font-family text-align text-decoration width display visibility
""".split()  # noqa: SIM905
_BOXES = {"alert", "alert-info", "alert-success", "alert-warning", "alert-danger"}  # Jupyter's own
_UNSEEN = re.compile(r"display: *none|visibility: *hidden", re.IGNORECASE)
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_NEVER_CLOSED = {"area", "br", "col", "hr", "img", "wbr"}


@dataclass
class Piece:
    """A heading and what is under it, as HTML. What comes before any heading has level 0."""

    level: int = 0
    heading: str = ""
    body: str = ""


class _Divider(HTMLParser):
    """Reads clean HTML. Only a heading that is inside nothing else begins a piece."""

    def __init__(self, parsed: Parsed) -> None:
        super().__init__()
        self.pieces, self._parsed = [Piece()], parsed
        self._depth, self._in_heading = 0, False
        self._unseen_at: int | None = None  # what is hidden in JupyterLab is not sent at all

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: self._parsed.filled(value or "") for name, value in attrs}
        unseen = "hidden" in given or _UNSEEN.search(given.get("style", ""))
        if unseen and self._unseen_at is None:
            self._unseen_at = self._depth
        if self._depth == 0 and tag in _HEADINGS and not unseen:
            self.pieces.append(Piece(_HEADINGS[tag]))
            self._in_heading = True
        else:
            if "style" in given:  # the page forbids the attribute, and its script applies this
                given["data-style"] = given.pop("style")
            written = "".join(f' {name}="{escape(value)}"' for name, value in given.items())
            self._write(f"<{tag}{written}>")
        if tag not in _NEVER_CLOSED:
            self._depth += 1
        elif self._unseen_at == self._depth:
            self._unseen_at = None

    def handle_endtag(self, tag: str) -> None:
        self._depth -= 1
        if self._in_heading and self._depth == 0:
            self._in_heading = False
        else:
            self._write(f"</{tag}>")
        if self._unseen_at == self._depth:
            self._unseen_at = None

    def handle_data(self, data: str) -> None:
        self._write(self._parsed.filled(escape(data, quote=False), as_formula))

    def _write(self, html: str) -> None:
        if self._unseen_at is None:
            piece = self.pieces[-1]
            if self._in_heading:
                piece.heading += html
            else:
                piece.body += html


def as_formula(formula: Formula) -> str:
    """For frontend/shared/math to typeset."""
    tex = escape(formula.tex)
    return f'<span class="cw-math" data-tex="{tex}"{" data-display" * formula.display}></span>'


def plain(html: str) -> str:
    """Its words, with each formula between dollar signs."""
    html = re.sub(r'<span class="cw-math" data-tex="\s*([^"]*?)\s*"[^>]*>', r"$\1$", html)
    return " ".join(unescape(nh3.clean(html, tags=set())).split())


def pictures_in(heading: str) -> str:
    return "".join(re.findall(r"<img [^>]*>", heading))


def pieces_of(text: str, folder: Path, attachments: Mapping[str, Any]) -> list[Piece]:
    return _made_safe(markdown.parse(text), folder, attachments)


def from_markdown(text: str, folder: Path) -> str:
    return _joined(pieces_of(text, folder, {}))


def from_html(html: str, folder: Path) -> str:
    return _joined(_made_safe(Parsed(html, []), folder, {}))


def _joined(pieces: list[Piece]) -> str:
    return "".join(f"<h2>{each.heading}</h2>" * bool(each.level) + each.body for each in pieces)


def _made_safe(parsed: Parsed, folder: Path, attachments: Mapping[str, Any]) -> list[Piece]:
    """Without scripts or links into the teacher's folder, and with its pictures inside."""
    problems: list[str] = []

    def checked(tag: str, attribute: str, value: str) -> str | None:
        try:
            if attribute == "src":
                return _embedded(value, folder, attachments)
            web = attribute != "href" or urlsplit(value).scheme in ("http", "https", "mailto")
            return value if web else None
        except ValueError as problem:  # nh3 would swallow it
            problems.append(str(problem))
            return None

    safe = nh3.clean(
        parsed.html,
        tags=nh3.ALLOWED_TAGS | {"font"},
        attributes=_ATTRIBUTES,
        attribute_filter=checked,
        allowed_classes={"div": _BOXES},
        filter_style_properties=set(_STYLES),
        url_schemes={"http", "https", "mailto", "data", "attachment"},
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )
    if problems:
        raise ValueError(problems[0])
    divider = _Divider(parsed)
    divider.feed(safe)
    divider.close()
    return divider.pieces


def _embedded(source: str, folder: Path, attachments: Mapping[str, Any]) -> str:
    address = urlsplit(source)
    name = unquote(address.path)
    if address.scheme == "data":
        return source
    if address.netloc:
        raise ValueError(
            f"A student's page cannot load a picture from {address.netloc}. "
            "Copy the picture, and paste it into the cell."
        )
    if address.scheme == "attachment" and attachments.get(name):
        kind, text = next(iter(attachments[name].items()))
        return data_address(kind, base64.b64decode("".join(text)))
    kind = mimetypes.guess_type(name)[0] or ""
    if not (kind.startswith("image/") and (folder / name).is_file()):
        raise ValueError(f"There is no picture called {name}.")
    return data_address(kind, (folder / name).read_bytes())


def data_address(kind: str, content: bytes) -> str:
    if len(content) > LARGE_PICTURE and kind != "image/svg+xml":
        from PIL import Image, ImageOps

        try:
            picture = ImageOps.exif_transpose(Image.open(io.BytesIO(content)))
            picture.thumbnail(_PIXELS)
            picture.save(smaller := io.BytesIO(), "WEBP")
        except (OSError, Image.DecompressionBombError):
            raise ValueError("One of its pictures is damaged, or far too large.") from None
        kind, content = "image/webp", smaller.getvalue()
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def as_code(text: str) -> str:
    return f'<pre tabindex="0"><code>{escape(text.rstrip())}</code></pre>'


def as_printed(text: str) -> str:
    return f"<pre><samp>{escape(text.rstrip())}</samp></pre>"
