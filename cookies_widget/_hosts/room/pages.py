"""The only files that a room gives out: one page, and the bundles that it loads."""

import gzip
import hashlib
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple

from . import words

STATIC = Path(__file__).parents[1] / "static"
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".woff2": "font/woff2",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; worker-src blob:"  # a worker packs a large class's file
    ),
    "Referrer-Policy": "no-referrer",  # the address is the secret
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-cache",
}
_PAGE = """\
<!doctype html>
<html lang="en" class="{theme}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{bundle}.css">
<script type="module" src="{bundle}.js"></script>
<main></main>
<noscript>{needs_script}</noscript>
</html>
"""


class File(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    etag: str


def _file(kind: str, content: bytes) -> File:
    etag = f'"{hashlib.sha256(content).hexdigest()[:16]}"'
    return File(kind, content, gzip.compress(content, mtime=0), etag)


def page(title: str, bundle: str, theme: str) -> File:
    notice = words.NEEDS_JAVASCRIPT()
    text = _PAGE.format(title=escape(title), bundle=bundle, theme=theme, needs_script=notice)
    return _file("text/html; charset=utf-8", text.encode())


@cache
def _bundles() -> dict[str, Path]:
    return {path.name: path for path in STATIC.iterdir() if path.suffix in _TYPES}


@cache
def _read(path: Path) -> File:
    return _file(_TYPES[path.suffix], path.read_bytes())


def bundle(name: str) -> File | None:
    """A guest's words only pick from the list, and never become a path."""
    return _read(_bundles()[name]) if name in _bundles() else None
