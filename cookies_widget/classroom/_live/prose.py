"""A lesson's Markdown and outputs, as HTML that a room's strict page can show."""

import base64
import io
import mimetypes
from collections.abc import Mapping
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import mistune
import nh3
from latex2mathml.converter import convert

LARGE_PICTURE = 100_000  # bytes. A pasted photograph is scaled down to fit a page.
_PIXELS = (1200, 800)
_MATH = """math mrow mi mn mo ms mtext mspace mfrac msqrt mroot mstyle mpadded mphantom msub msup
msubsup munder mover munderover mtable mtr mtd""".split()  # noqa: SIM905
_MATH_ATTRIBUTES = """display displaystyle mathvariant stretchy fence form accent linethickness
width minsize maxsize lspace rspace scriptlevel""".split()  # noqa: SIM905
_ATTRIBUTES = {
    "a": {"href"},
    "img": {"src", "alt", "width"},
    "ol": {"start"},
    **{tag: {"colspan", "rowspan"} for tag in ("td", "th")},
    **{tag: set(_MATH_ATTRIBUTES) for tag in _MATH},
}


class _Renderer(mistune.HTMLRenderer):
    def image(self, text: str, url: str, title: str | None = None) -> str:
        return f'<img src="{escape(url)}" alt="{escape(plain(text))}">'

    def inline_math(self, text: str) -> str:
        return _mathml(text, "inline")

    def block_math(self, text: str) -> str:
        return _mathml(text, "block")


def _mathml(tex: str, display: str) -> str:
    try:
        return convert(tex, display=display)
    except Exception:  # the library's errors have no common class, and no words
        raise ValueError(f"Its mathematics cannot be typeset: {tex.strip()[:60]}") from None


_markdown = mistune.create_markdown(
    renderer=_Renderer(escape=False), plugins=["math", "table", "strikethrough", "url"]
)


def plain(html: str) -> str:
    return " ".join(unescape(nh3.clean(html, tags=set())).split())


def from_markdown(text: str, folder: Path, attachments: Mapping[str, Any] | None = None) -> str:
    return made_safe(str(_markdown(text)), folder, attachments or {})


def made_safe(html: str, folder: Path, attachments: Mapping[str, Any]) -> str:
    """Without scripts, styles or links into the teacher's folder, and with its pictures inside."""
    problems: list[str] = []

    def checked(tag: str, attribute: str, value: str) -> str | None:
        try:
            if attribute == "src":
                return _embedded(value, folder, attachments)
            web = attribute != "href" or urlsplit(value).scheme in ("http", "https")
            return value if web else None
        except ValueError as problem:  # nh3 would swallow it
            problems.append(str(problem))
            return None

    safe = nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | set(_MATH),
        attributes=_ATTRIBUTES,
        attribute_filter=checked,
        url_schemes={"http", "https", "data", "attachment"},
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )
    if problems:
        raise ValueError(problems[0])
    return safe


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
