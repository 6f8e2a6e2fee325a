"""The site's front page: a way in for players, teachers and students, with nothing to install."""

import re
import tempfile
from contextlib import chdir
from html import escape
from pathlib import Path
from string import Template

from .._drawing.art import data_uri
from .._engine.rules import DEFAULT_RULES
from .._lessons.lesson import built_in
from .._lessons.translating import TRANSLATED
from .._text.language import language, languages, speaking, translated
from .._text.sentences import said
from ..classroom._handouts import handouts
from .link import binder_link
from .notebooks import PLAY

BOARD = "class_board.ipynb"
# JupyterLite reads its settings from this element of its front page.
_SETTINGS = re.compile(r"<script[^>]*\bid=\"jupyter-config-data\".*?</script>", re.DOTALL)
_NO_BINDER = (
    "<p class=note>This copy of the site was built from no public repository, so it has no Binder "
    "links. To play with friends or run a live class, use <code>cookies-widget host</code>.</p>"
)


def lessons() -> dict[str, str]:
    """Each lesson's file and title."""
    return {lesson.path.name: lesson.title for lesson in built_in().values()}


def binder_links(repository: str | None) -> dict[str, str]:
    names = [PLAY, BOARD, *lessons()] if repository else []
    return {name: binder_link(repository or "", notebook=name) for name in names}


def publish(site: Path, repository: str | None) -> None:
    """Put the start page and the handouts into a JupyterLite site."""
    settings = _SETTINGS.search((site / "index.html").read_text(encoding="utf-8"))
    if settings is None:
        raise ValueError("JupyterLite's front page has changed: it holds no settings.")
    sheets = _write_handouts(site, "handouts")
    binder = binder_links(repository)

    def here(name: str, words: str, kind: str = "") -> str:
        return _link(f"lab/index.html?path={name}", words, kind)

    def on_binder(name: str, words: str, kind: str = "") -> str:
        return _link(binder[name], words, kind) if binder else ""

    rows = [
        f"<tr><th scope=row>{escape(title)}</th><td>{here(name, 'In this browser')}</td>"
        f"<td>{on_binder(name, 'On Binder')}</td></tr>"
        for name, title in lessons().items()
    ]
    others = []
    for code in languages()[1:]:
        with speaking(code):
            others.append(_in_another_language(site, repository))
    cards = ["chocolate_chip", "jam", "milk", "gingerbread", "wild"]
    text = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8")).substitute(
        settings=settings[0],
        cards="".join(f'<img src="{data_uri(f"card-{card}")}" alt="">' for card in cards),
        play=here(PLAY, "Play now", "button main") + on_binder(PLAY, "Play with friends", "button"),
        teach=on_binder(BOARD, "Start a live class", "button main")
        + here(BOARD, "Open the class board", "button"),
        no_binder="" if binder else _NO_BINDER,
        lessons="\n".join(rows),
        handouts=sheets,
        others="".join(others),
    )
    (site / "index.html").write_text(text, encoding="utf-8")


def _write_handouts(site: Path, folder: str) -> str:
    """Returns the links to them."""
    with tempfile.TemporaryDirectory() as empty, chdir(empty):  # so with nobody's own questions
        pages = handouts(DEFAULT_RULES, None, with_key=False)  # students come here too
    (site / folder).mkdir(exist_ok=True)
    for name, page in pages.items():
        (site / folder / f"{name}.html").write_text(page.html, encoding="utf-8")
    return "\n".join(
        f"<li>{_link(f'{folder}/{name}.html', page.title)}</li>" for name, page in pages.items()
    )


def _in_another_language(site: Path, repository: str | None) -> str:
    code, heading, rows = language(), said("In English"), []
    for name, title in {PLAY: said("Play"), **lessons()}.items():
        if Path(name).match(TRANSLATED):
            ways = [_link(f"lab/index.html?path={code}/{name}", said("In this browser"))]
            if repository:
                ways += [_link(binder_link(repository, notebook=f"{code}/{name}"), "Binder")]
            cells = "".join(f"<td>{way}</td>" for way in ways)
            rows.append(f"<tr><th scope=row>{escape(translated(title))}</th>{cells}</tr>")
    return (
        f'<section lang="{code}"><h2>{heading}</h2><table>{"".join(rows)}</table>'
        f"<ul>{_write_handouts(site, f'handouts-{code}')}</ul></section>"
    )


def _link(address: str, words: str, kind: str = "") -> str:
    return f'<a href="{escape(address)}" class="{kind}">{escape(words)}</a>'
