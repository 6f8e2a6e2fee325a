"""The notebook's host: an anywidget around a panel, whose state it syncs through one trait."""

import inspect
import json
import os
import sys
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

from .._lessons.shown import show_if_passed_over
from .._panel import Answer, Inbox, Json, Panel, Slow, explained, in_a_room, read_message
from .._support.scope import Scope
from .._text.language import ENGLISH, speaking
from .._work import Work
from .throttle import Throttle
from .turns import TakeTurn, take_turn, turn_of

_widget_types: dict[type, type["Widget"]] = {}
# One click can change many panels many times. Each is described once, when it has been handled.
_changed_by_click = Scope[dict["Widget", None]]()


@cache
def static(name: str) -> str:
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def _with_nulls(value: Any) -> Any:
    """JupyterLite turns None into `undefined`, and then drops the key. Its own null arrives."""
    ffi = sys.modules.get("pyodide.ffi")
    if ffi is None:
        return value
    if isinstance(value, dict):
        return {key: _with_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_nulls(item) for item in value]
    return getattr(ffi, "jsnull", None) if value is None else value


def panel_of(value: Any) -> Any:
    """The panel that one of our widgets shows. Anything else comes back as it is."""
    return value._panel if isinstance(value, Widget) else value


def widget_for(panel: Panel[Any]) -> Any:
    """A widget on a panel that exists already. Its class must have been imported."""
    widget = anywidget.AnyWidget.__new__(_widget_types[type(panel)])
    widget._show(panel)
    return widget


def _forwarded(panel_type: type, name: str) -> Any:
    """A panel's method or property, as the widget's."""

    def get(self: Widget) -> Any:
        with (panel := panel_of(self)).lock:
            return getattr(panel, name)

    member = getattr(panel_type, name)
    if not inspect.isfunction(member):
        return property(get, doc=member.__doc__)

    @wraps(member)
    def call(self: Widget, *args: Any, **options: Any) -> Any:
        with (panel := panel_of(self)).lock:
            try:
                return member(panel, *map(panel_of, args), **_with_panels(options))
            finally:
                panel.changed()

    return call


def _with_panels(options: dict[str, Any]) -> dict[str, Any]:
    return {name: panel_of(value) for name, value in options.items()}


class Widget(anywidget.AnyWidget):
    """`class Question(Widget, panel=QuestionPanel, names=["answer"])` is that panel in a notebook.

    It takes the panel's arguments and docstring, and offers `names` from it. While a room runs a
    lesson's cells, calling the class gives the bare panel.
    """

    _panel_type: ClassVar[type[Panel[Any]]]
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)
    _words = traitlets.Dict(None, allow_none=True).tag(sync=True)
    # The version travels inside the state, so that neither can be lost without the other.
    _state = traitlets.Dict().tag(sync=True, to_json=lambda state, self: self.__stamped(state))

    def __init_subclass__(
        cls, panel: type[Panel[Any]] | None = None, names: Iterable[str] = ()
    ) -> None:
        super().__init_subclass__()
        if panel:
            cls._panel_type, cls.__doc__, _widget_types[panel] = panel, panel.__doc__, cls
            cls.__signature__ = inspect.signature(panel)
            for name in names:
                setattr(cls, name, _forwarded(panel, name))

    def __new__(cls, /, *args: Any, **options: Any) -> Any:
        return cls._panel_type(*args, **options) if in_a_room() else super().__new__(cls)

    def __init__(self, /, *args: Any, **options: Any) -> None:
        self._show(self._panel_type(*map(panel_of, args), **_with_panels(options)))
        show_if_passed_over(self, sys._getframe(1))

    def _show(self, panel: Panel[Any]) -> None:
        self._panel, self._version = panel, 0
        work = getattr(panel, "work", None)
        self._work: Work | None = work if panel.is_personal and work and work.path else None
        self._turn = self._work and turn_of(self._work)
        self._inbox, self._publish_soon = Inbox(panel.stored), Throttle(self._publish)
        model_id = os.urandom(16).hex()
        with panel.lock, speaking(code := panel.language):
            super().__init__(
                _words=None if code == ENGLISH else json.loads(static(f"{code}.json")),
                model_id=model_id,
                _id=model_id,  # anywidget does not tell the page its model's id
                _esm=static(f"{panel.bundle}.js"),
                _css=static(f"{panel.bundle}.css"),
                _state=panel.describe(),
            )
            panel.subscribe(self._changed)
        self.on_msg(self._receive)

    def __stamped(self, state: Json) -> Any:
        return _with_nulls({**state, "_version": self._version, "_turn": self._turn})

    def _changed(self) -> None:
        if (changed := _changed_by_click.get()) is None:
            self._publish_soon()
        else:
            changed[self] = None

    def _publish(self) -> None:
        with self._panel.lock, speaking(self._panel.language):
            state, turn = self._panel.describe(), self._work and turn_of(self._work)
            if (state, turn) != (self._state, self._turn):
                self._version, self._turn = self._version + 1, turn
                if state == self._state:
                    self.send_state("_state")
                self._state = state

    def _receive(self, _: object, sent: object, buffers: Sequence[memoryview] | None) -> None:
        if not isinstance(sent, dict) or not isinstance(sent.get("id"), str):
            return
        link = sent["_link"] if isinstance(sent.get("_link"), dict) else {}
        with self._panel.lock, speaking(self._panel.language):
            answer: Answer | None = Answer()
            if sent.get("type") != "ping":
                answer = self._inbox.receive(sent, lambda: self._answer(sent, buffers or ()))
            elif link.get("version") not in (None, self._version):
                self.send_state("_state")
            if answer is not None:
                version = {} if link.get("version") is None else {"version": self._version}
                self.send(_with_nulls({"ack": sent["id"], **answer, **version}))

    def _answer(self, sent: Json, buffers: Sequence[memoryview]) -> Answer:
        if sent.get("type") == "typesetter":
            return {"reply": static("typesetter.js")}
        changed: dict[Widget, None] = {self: None}
        try:
            try:
                with _changed_by_click.holding(changed):
                    return {"reply": self._reply(sent, buffers)}
            finally:
                for widget in changed:
                    Widget._publish(widget)
        except Exception as error:  # ipywidgets would swallow it
            return {"error": explained(error)}
        except KeyboardInterrupt:
            return {"error": "Python was interrupted before it finished."}

    def _reply(self, sent: Json, buffers: Sequence[memoryview]) -> object:
        if sent.get("type") == TakeTurn.type and self._work:
            take_turn(self._work, read_message(TakeTurn, sent))
            return None
        reply = self._panel.receive(sent, buffers)
        return reply.work() if isinstance(reply, Slow) else reply

    def set_state(self, sync_data: Json) -> None:
        """Ignore what the page writes, and put its copy right. `read_only` does not stop it."""
        ours = self.get_state([key for key in sync_data if key in self.keys])
        if changed := [key for key in ours if ours[key] != sync_data[key]]:
            self.send_state(changed)

    def close(self) -> None:
        if panel := getattr(self, "_panel", None):  # also called when __init__ has failed
            panel.close()
        super().close()

    def __repr__(self) -> str:
        return self._panel.summary()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json] | None:
        with self._panel.lock:
            self._panel.displayed()
            self._publish()
            bundle = super()._repr_mimebundle_(**kwargs)
            with suppress(ModuleNotFoundError):  # JupyterLite may have no Pillow
                if bundle is not None and (picture := self._panel.picture()):
                    bundle[0]["image/png"] = b64encode(picture).decode()
                    bundle[1]["image/png"] = {"alt": self._panel.summary()}
        return bundle
