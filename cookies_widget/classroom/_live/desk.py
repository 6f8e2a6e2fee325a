"""One student's own run of a lesson's cells, and the widgets that those make."""

import base64
import io
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

import ipywidgets

from ..._hosts.notebook import Widget, explained, unattached
from ..._panel import Panel, making_for_a_room
from ..._work import Work, using
from . import prose
from .lesson import Code, Script, Section

SERVED = ("table", "question", "comparison", "dice-lab", "samples-lab", "waiting-lab", "tally-pad")
MOST_PRINTED = 20_000
_BROKEN = "<p>This part of the lesson could not be shown. Tell your teacher.</p>"
_log = logging.getLogger("cookies_widget.room")


class Shown(Widget):
    """A panel, as the class's pages take it."""

    def __init__(self, panel: Panel[Any]) -> None:
        self.panel, self._bundle = panel, panel.bundle  # type: ignore[misc]
        self._describe, self._handle = panel.describe, panel.receive  # type: ignore[method-assign, assignment]
        super().__init__()


Output = str | Widget  # text is HTML


@contextmanager
def making_for(work: Work) -> Iterator[None]:
    """Widgets made inside this block are one student's, and no notebook hears of them."""
    token = unattached.set(True)
    try:
        with using(work), making_for_a_room(Widget._lock):
            yield
    finally:
        unattached.reset(token)


@cache
def _formatter() -> Any:
    from IPython.core.formatters import DisplayFormatter

    return DisplayFormatter()


def _no_input(*_: object) -> NoReturn:
    raise ValueError("It calls input(), which a student's page cannot answer. Use labs.Question.")


class Desk:
    """A cell runs when the student first gets as far as its step.

    `made` hears of each widget. The code is the teacher's, and never anything that a page sent.
    """

    def __init__(self, script: Script, work: Work, made: Callable[[Widget], None]) -> None:
        self._script, self._work, self._made = script, work, made
        self.widgets: dict[str, Widget] = {}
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

    def name_of(self, widget: Widget) -> str:
        return next(name for name, each in self.widgets.items() if each is widget)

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
            with making_for(self._work):
                exec(cell.body, self._names)
                self._display(cell.last and eval(cell.last, self._names))
        except (Exception, SystemExit) as error:
            raise ValueError(explained(error)) from error  # type: ignore[arg-type]
        widgets = [each for each in self._shown if isinstance(each, Widget)]
        # Code that only makes a widget is not for reading.
        if self._shown and not widgets and not cell.hidden:
            self._shown.insert(0, prose.as_code(cell.source))
        self._outputs[cell] = self._shown
        for widget in widgets:
            if not any(widget is each for each in self.widgets.values()):
                self.widgets[f"{widget._bundle}-{cell.place}-{len(self.widgets)}"] = widget
                self._made(widget)

    def _print(self, *values: object, **options: Any) -> None:
        print(*values, **{**options, "file": options.get("file") or self._printed})
        if self._printed.tell() > MOST_PRINTED:
            raise ValueError(f"It prints more than {MOST_PRINTED:,} characters.")

    def _display(self, *values: object) -> None:
        if printed := self._printed.getvalue():
            self._shown.append(prose.as_printed(printed))
            self._printed = io.StringIO()
        for value in values:
            if isinstance(value, Panel):
                made = (w for w in self.widgets.values() if getattr(w, "panel", None) is value)
                self._shown.append(next(made, None) or Shown(value))
            elif isinstance(value, Widget) and value._bundle in SERVED:
                self._shown.append(value)
            elif isinstance(value, ipywidgets.Widget):
                if getattr(value, "_bundle", "") != "hand-in":  # here work hands itself in
                    raise ValueError(f"Its {type(value).__name__} works only in a notebook.")
            elif value is not None:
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
