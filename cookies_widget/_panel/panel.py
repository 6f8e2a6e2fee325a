"""A plain object that describes its state, handles a message, and says when it has changed."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from .._store import together
from .._support.scope import Scope
from .._text.language import language
from .messages import Json, read_message

State = TypeVar("State", covariant=True)

# With subshells, a click and a running cell arrive on different threads. One move or answer changes
# several panels, so a notebook's share a lock: with one each they could wait on one another.
_notebook_lock = threading.RLock()
_room_lock: "Scope[threading.RLock]" = Scope()
# In this block a lesson's code makes bare panels that share the lock, and no widgets.
making_for_a_room = _room_lock.holding


def panel_lock() -> threading.RLock:
    """The lock of a panel that is made now."""
    return _room_lock.get() or _notebook_lock


def in_a_room() -> bool:
    return _room_lock.get() is not None


class Panel(ABC, Generic[State]):
    """The host holds `lock` around each call. `changed` may be called on any thread."""

    bundle: ClassVar[str]  # the front end that draws it
    messages: ClassVar[Any]  # the union of the Message classes that it handles
    is_personal: ClassVar[bool] = False  # whether it shows a student's own `work`

    def __init__(self) -> None:
        self.lock = panel_lock()
        self.language = language()  # in a notebook. In a room, each page has its own.
        self._listeners: list[Callable[[], None]] = []

    @abstractmethod
    def describe(self) -> State:
        """All that the page may know, as new JSON data. Describing changes nothing."""

    @abstractmethod
    def handle(self, message: Any) -> object:
        """Act on one of `messages`, and return the reply or a `Slow`. A ValueError refuses it."""

    @abstractmethod
    def summary(self) -> str:
        """The text alternative. It must not change from run to run."""

    def picture(self) -> bytes | None:
        """A PNG for where widgets cannot run: GitHub, an export, an untrusted notebook."""
        return None

    def displayed(self) -> None:
        """A host is about to put it on a page."""

    def stored(self, click: str) -> bool:
        """Whether this click's effect is already stored, by a process that never answered it."""
        return False

    def receive(self, sent: Json, buffers: Sequence[memoryview] = ()) -> object:
        """For hosts: handle what a page sent."""
        with together():
            return self.handle(read_message(self.messages, sent, buffers))

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each change, until the returned function is called."""

        def unsubscribe() -> None:
            self._listeners = [each for each in self._listeners if each is not listener]

        self._listeners = [*self._listeners, listener]
        return unsubscribe

    def changed(self) -> None:
        """Hosts describe a panel after each of its own messages, whether or not it says so."""
        for listener in self._listeners:
            listener()

    def close(self) -> None:
        self._listeners = []

    def __repr__(self) -> str:
        return self.summary()
