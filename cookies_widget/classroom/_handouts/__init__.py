"""The printable handouts: self-contained web pages that fit both A4 and Letter."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from ..._engine.rules import Rules, as_rules
from ..._store.files import write_atomically
from ..._text.language import ENGLISH, as_language, speaking
from ..._text.sentences import said
from . import game, key, tally, worksheets
from .page import document
from .papers import papers_for


class Handout(NamedTuple):
    title: str
    html: str


def handouts(
    rules: Rules, questions: str | os.PathLike[str] | None, *, with_key: bool = True
) -> dict[str, Handout]:
    """Every handout, by the name of its file."""
    papers = papers_for(questions)
    pages = {
        "tally-sheet": (said("Tally sheet"), tally.pages(rules)),
        "how-to-play": (said("How to play"), game.rule_pages(rules)),
        "deck": (said("The deck"), game.deck_pages()),
        "card-backs": (said("Card backs"), game.back_pages()),
        "dice": (said("The dice"), game.dice_pages(rules)),
        **{
            f"worksheet-{name}": (
                said("Worksheet {name}", name=name),
                worksheets.pages(paper, rules),
            )
            for name, paper in papers.items()
        },
    }
    made = {name: Handout(page[0], document(*page)) for name, page in pages.items()}
    if with_key:
        with speaking(ENGLISH):
            answers = key.pages(papers.values(), rules)
            made["answer-key"] = Handout("Answer key", document("Answer key", answers))
    return made


def write_handouts(
    folder: str | os.PathLike[str],
    *,
    rules: Rules | None = None,
    questions: str | os.PathLike[str] | None = None,
    language: str | None = None,
) -> list[Path]:
    """Write tally sheets, worksheets, a cut-out game and the answer key. Returns the files.

    Open one in a browser to print it. A handout that you have edited is never written over.

    questions: a notebook with questions of your own, or a folder of them. Each gets a worksheet
        and a page of the key. By default, it is the current folder.
    language: "en" or "es". The answer key is always in English.
    """
    with speaking(as_language(language)):
        target, pages = Path(folder).expanduser(), handouts(as_rules(rules), questions)
    files = {target / f"{name}.html": _sealed(page.html) for name, page in pages.items()}
    if target.exists() and not target.is_dir():
        raise NotADirectoryError(f"{folder} is a file. Name a folder for the handouts.")
    for path in files:
        if path.exists() and not _untouched(path):
            raise FileExistsError(
                f"{path} has been edited, or is not ours, so nothing was written. "
                "Move it, or name another folder."
            )
    try:
        target.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise type(error)(f"Cannot make the folder {folder}: {error.strerror}.") from error
    for path, content in files.items():
        write_atomically(path, content)
    return list(files)


def _sealed(html: str) -> bytes:
    """With a digest at the end, which tells later whether anyone has changed the page."""
    digest = hashlib.sha256(html.encode()).hexdigest()[:16]
    return f"{html}<!-- cookies-widget {digest} -->\n".encode()


def _untouched(path: Path) -> bool:
    if not path.is_file():
        return False
    text = path.read_text(encoding="utf-8", errors="replace")
    return _sealed(text.rpartition("<!-- cookies-widget")[0]) == text.encode()
