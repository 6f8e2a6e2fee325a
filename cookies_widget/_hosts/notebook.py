"""What every widget shares: Python is the authority, and each message from the page is answered."""

import os
import sys
import threading
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets

Message = dict[str, Any]

_ANSWERS_KEPT = 200
# Set while a live class makes its students' widgets, which the teacher's notebook must not be sent.
unattached = ContextVar("unattached", default=False)


@cache
def _static(name: str) -> str:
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


def _for_the_page(state: Message, widget: "Widget") -> Any:
    """The version travels inside the state, so that neither can be lost without the other."""
    return _with_nulls({**state, "_version": widget._version})


def explained(error: Exception) -> str:
    """An exception as the page shows it. Our own errors are already whole sentences."""
    if type(error) is ValueError or isinstance(error, OSError):
        return str(error)
    return f"{type(error).__name__}: {error}"


class Widget(anywidget.AnyWidget):
    """A subclass names its `_bundle`, sets its own attributes, and then calls this `__init__`."""

    _bundle: ClassVar[str]
    # With subshells, a click and a running cell arrive on different threads. One move or answer
    # redraws several widgets, so they share a lock: with one each they could wait on one another.
    _lock = threading.RLock()
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True, to_json=_for_the_page)

    def __init__(self) -> None:
        self._answers: dict[str, Message] = {}
        self._version = 0
        model_id = os.urandom(16).hex()
        super().__init__(
            model_id=model_id,
            _id=model_id,  # anywidget does not tell the page its model's id
            _esm=_static(f"{self._bundle}.js"),
            _css=_static(f"{self._bundle}.css"),
            _state=self._describe(),
        )
        self.on_msg(self._receive)

    def open(self) -> None:
        if not unattached.get():
            super().open()

    def _describe(self) -> Message:
        """All that the page may know, as new JSON data. It can be saved into the notebook."""
        raise NotImplementedError

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        """Act on a message, whose "type" is text. The result goes back as the reply."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The text alternative. It must not change from run to run."""
        raise NotImplementedError

    def _picture(self) -> bytes | None:
        """A PNG for where widgets cannot run: GitHub, an export, an untrusted notebook."""
        return None

    def _publish(self) -> None:
        with self._lock:
            if (state := self._describe()) != self._state:
                self._version += 1
                self._state = state

    def _receive(self, _: object, message: object, buffers: Sequence[memoryview] | None) -> None:
        """Act on each message once and in order, however often frontend/hosts/link.ts sends it."""
        if not isinstance(message, dict) or not isinstance(key := message.get("id"), str):
            return
        link = message["_link"] if isinstance(message.get("_link"), dict) else {}
        with self._lock:
            if message.get("type") == "ping":
                if link.get("version") not in (None, self._version):
                    self.send_state("_state")
                answer = {}
            elif key in self._answers:
                answer = self._answers[key]
            elif isinstance(link.get("after"), str) and link["after"] not in self._answers:
                return  # an earlier message was lost, and the page will send both again
            else:
                answer = self._answers[key] = self._answer(message, buffers or ())
                if len(self._answers) > _ANSWERS_KEPT:
                    del self._answers[next(iter(self._answers))]
            version = {} if link.get("version") is None else {"version": self._version}
            self.send(_with_nulls({"ack": key, **answer, **version}))

    def _answer(self, message: Message, buffers: Sequence[memoryview]) -> Message:
        try:
            try:
                if not isinstance(message.get("type"), str):
                    raise ValueError("The page sent a message that has no type.")
                return {"reply": self._handle(message, buffers)}
            finally:
                self._publish()
        except Exception as error:  # ipywidgets would swallow it
            return {"error": explained(error)}
        except KeyboardInterrupt:
            return {"error": "Python was interrupted before it finished."}

    def set_state(self, sync_data: Message) -> None:
        """Ignore what the page writes, and put its copy right. `read_only` does not stop it."""
        ours = self.get_state([key for key in sync_data if key in self.keys])
        if changed := [key for key in ours if ours[key] != sync_data[key]]:
            self.send_state(changed)

    def __repr__(self) -> str:
        return self._summary()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Message, Message] | None:
        self._publish()
        bundle = super()._repr_mimebundle_(**kwargs)
        with suppress(ModuleNotFoundError):  # JupyterLite may have no Pillow
            if bundle is not None and (picture := self._picture()):
                bundle[0]["image/png"] = b64encode(picture).decode()
                bundle[1]["image/png"] = {"alt": self._summary()}
        return bundle
