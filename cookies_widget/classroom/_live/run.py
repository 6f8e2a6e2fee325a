"""One student's own run of a lesson's cells, and the panels that those make."""

import base64
import io
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

import ipywidgets

from ..._panel import Panel, explained, making_for_a_room
from ..._work import Work, using
from . import prose
from .lesson import Code, Script, Section

MOST_PRINTED = 20_000
_FOR_THE_TEACHER = ("board", "handouts")  # their bundles
_BROKEN = "<p>This part of the lesson could not be shown. Tell your teacher.</p>"
_log = logging.getLogger("cookies_widget.room")

Output = str | Panel[Any]  # text is HTML


@contextmanager
def making_for(work: Work, lock: threading.RLock) -> Iterator[None]:
    """Panels made inside this block are one student's, and no notebook hears of them."""
    with using(work), making_for_a_room(lock):
        yield


@cache
def _formatter() -> Any:
    from IPython.core.formatters import DisplayFormatter

    return DisplayFormatter()


def _no_input(*_: object) -> NoReturn:
    raise ValueError("It calls input(), which a student's page cannot answer. Use labs.Question.")


class LessonRun:
    """A cell runs when the student first gets as far as its step.

    `made` hears of each panel. The code is the teacher's, and never anything that a page sent.
    """

    def __init__(
        self,
        script: Script,
        work: Work,
        lock: threading.RLock,
        made: Callable[[Panel[Any]], None] = lambda _: None,
    ) -> None:
        self._script, self._work, self._lock, self._made = script, work, lock, made
        self.panels: dict[Panel[Any], str] = {}  # with their names, which a restart keeps
        self._outputs: dict[Code, list[Output]] = {}
        self._shown: list[Output] = []
        self._printed = io.StringIO()
        self._names: dict[str, Any] = {
            "__name__": "__main__",
            "print": self._print,
            "display": self._display,
            "input": _no_input,
        }

    def outputs(self, section: Section) -> list[Output]:
        found: list[Output] = []
        for block in section.blocks:
            found += [block] if isinstance(block, str) else self._run_up_to(block)
        return found

    def _run_up_to(self, wanted: Code) -> list[Output]:
        while wanted not in self._outputs:
            cell = self._script.cells[len(self._outputs)]
            try:
                self.run(cell)
            except ValueError:  # its words could give an answer away
                _log.exception("Cell %s of the lesson failed for one student.", cell.place)
                self._outputs[cell] = [_BROKEN]
        return self._outputs[wanted]

    def run(self, cell: Code) -> None:
        """A ValueError says what went wrong, in words for the teacher."""
        self._shown, self._printed = [], io.StringIO()
        try:
            with making_for(self._work, self._lock):
                exec(cell.body, self._names)
                self._display(cell.last and eval(cell.last, self._names))
        except (Exception, SystemExit) as error:
            raise ValueError(explained(error)) from error
        panels = [each for each in self._shown if isinstance(each, Panel)]
        # Code that only makes a panel is not for reading.
        if self._shown and not panels and not cell.hidden:
            self._shown.insert(0, prose.as_code(cell.source))
        self._outputs[cell] = self._shown
        for number, panel in enumerate(panels):
            if panel not in self.panels:
                self.panels[panel] = f"{panel.bundle}-{cell.place}-{number}"
                self._made(panel)

    def _print(self, *values: object, **options: Any) -> None:
        print(*values, **{**options, "file": options.get("file") or self._printed})
        if self._printed.tell() > MOST_PRINTED:
            raise ValueError(f"It prints more than {MOST_PRINTED:,} characters.")

    def _display(self, *values: object) -> None:
        if printed := self._printed.getvalue():
            self._shown.append(prose.as_printed(printed))
            self._printed = io.StringIO()
        for value in values:
            bundle = value.bundle if isinstance(value, Panel) else None
            if bundle in _FOR_THE_TEACHER or isinstance(value, ipywidgets.Widget):
                name = type(value).__name__.removesuffix("Panel")
                raise ValueError(f"Its {name} works only in a notebook.")
            if isinstance(value, Panel) and bundle != "hand-in":  # here work hands itself in
                self._shown.append(value)
            elif value is not None and not bundle:
                self._shown.append(self._as_html(value))

    def _as_html(self, value: object) -> str:
        data, folder = _formatter().format(value)[0], self._script.lesson.path.parent
        for kind in ("image/png", "image/jpeg", "image/svg+xml"):
            if content := data.get(kind):
                if isinstance(content, str):
                    content = content.encode() if "svg" in kind else base64.b64decode(content)
                return f'<p><img src="{prose.data_address(kind, content)}" alt="Its result"></p>'
        if text := data.get("text/markdown") or data.get("text/html") or data.get("text/latex"):
            html = text is data.get("text/html")
            return prose.from_html(text, folder) if html else prose.from_markdown(text, folder)
        return prose.as_printed(data.get("text/plain", "")[:MOST_PRINTED])
