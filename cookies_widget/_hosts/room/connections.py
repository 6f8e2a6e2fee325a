"""Who is in a room, and whose page is out of date. It knows no sockets, so tests need none."""

import logging
import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from ..._panel import Answer, Inbox, Slow
from ..._text.language import speaking, translated
from . import limits, words
from .activity import Activity, Visitor
from .connection import Connection, Wire
from .in_use import Use
from .limits import Allowance

_log = logging.getLogger("cookies_widget.room")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The room's thread and its time."""

    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer: ...
    def call_soon(self, callback: Callable[[], None]) -> None:
        """This alone may be called from any thread."""

    def call_aside(self, callback: Callable[[], None]) -> None:
        """Call it on the one thread that is kept for slow work."""


class Account(NamedTuple):
    """What outlasts a page's connection, so that coming back neither repeats nor resets it."""

    allowance: Allowance
    inbox: Inbox


class Connections:
    def __init__(self, activity: Activity, clock: Clock, key: str) -> None:
        self.activity, self.clock, self._key = activity, clock, key
        self.by_token: dict[str, list[Connection]] = {}  # each browser's tabs, oldest first
        self.stale: set[Connection] = set()
        self.behind: set[Connection] = set()
        self._unnamed: list[Connection] = []  # not yet greeted
        self._accounts: dict[str, Account] = {}
        self._arrivals = Allowance(limits.ARRIVALS_A_SECOND, limits.ARRIVAL_BURST)
        self._flush_due = False
        self.use = Use()

    def is_key(self, key: object) -> bool:
        return isinstance(key, str) and key.isascii() and secrets.compare_digest(key, self._key)

    # Coming and going

    def connect(self, wire: Wire, *, host_only: bool = False, outside: bool = False) -> Connection:
        if len(self._unnamed) >= 2 * self.activity.capacity:
            self._unnamed[0].close()  # the oldest, so that idle sockets cannot keep anyone out
        connection = Connection(self, wire, host_only=host_only, outside=outside)
        self._unnamed.append(connection)
        return connection

    @property
    def pages(self) -> list[Connection]:
        return [page for tabs in self.by_token.values() for page in tabs]

    def admit(self, connection: Connection, token: str, *, is_host: bool) -> Visitor:
        if connection.outside:
            token = f"{token} outside"  # which no page of the room's own can have
        if not (is_host or token in self.by_token or self.activity.knows(token)):
            if len(self.by_token) >= self.activity.capacity:
                raise ValueError(words.FULL(count=self.activity.capacity))
            if not self._arrivals.spend():
                raise ValueError(words.CROWDED())
        visitor = Visitor(token, is_host, outside=connection.outside)
        self.activity.arrive(visitor)
        self._unnamed.remove(connection)
        tabs = self.by_token.setdefault(token, [])
        tabs.append(connection)
        if len(tabs) > limits.MAX_TABS:
            tabs[0].close(words.TOO_MANY_TABS())
        return visitor

    def forget(self, connection: Connection) -> None:
        self.stale.discard(connection)
        self.behind.discard(connection)
        if connection.visitor is None:
            self._unnamed.remove(connection)
            return
        tabs = self.by_token[connection.visitor.token]
        tabs.remove(connection)
        if not tabs:
            del self.by_token[connection.visitor.token]
        self.activity.leave(connection.visitor)
        if len(self._accounts) > 2 * self.activity.capacity:
            here = [t for t in self._accounts if t in self.by_token or self.activity.knows(t)]
            self._accounts = {token: self._accounts[token] for token in here}

    def send_away(self, token: str, why: Callable[[], str]) -> None:
        """Close a guest's tabs. One that has the host's key stays."""
        for page in list(self.by_token.get(token, ())):
            if page.visitor and not page.visitor.is_host:
                with speaking(page.language):
                    page.close(why())

    def close(self, why: str) -> None:
        """`why` is in English."""
        for connection in [*self._unnamed, *self.pages]:
            with speaking(connection.language):
                connection.close(translated(why))

    def beat(self) -> None:
        for connection in [*self._unnamed, *self.pages]:
            connection.beat()
        for connection in list(self.behind):
            connection.flush()

    # Messages

    def account(self, visitor: Visitor) -> Account:
        if visitor.token not in self._accounts:
            allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
            inbox = Inbox(lambda click: self.activity.stored(visitor, click))
            self._accounts[visitor.token] = Account(allowance, inbox)
        return self._accounts[visitor.token]

    @staticmethod
    def attempt(work: Callable[[], object]) -> Answer:
        try:
            return {"reply": work()}
        except ValueError as error:
            return {"error": str(error)}
        except Exception:  # its words are not meant for a guest: they could name a card or a file
            _log.exception("A room could not answer a message.")
            return {"error": words.WENT_WRONG()}

    def work_out(self, slow: Slow, done: Callable[[Answer], None], language: str) -> None:
        def work() -> None:
            with speaking(language):
                answer = self.attempt(slow.work)
            self.clock.call_soon(lambda: done(answer))

        self.clock.call_aside(work)

    def refresh(self, tokens: Iterable[str] | None = None) -> None:
        """Bring these visitors' pages up to date soon, or everyone's. Any thread may call this."""
        chosen = None if tokens is None else list(tokens)
        self.clock.call_soon(lambda: self._mark(chosen))

    def _mark(self, tokens: list[str] | None) -> None:
        names = self.by_token if tokens is None else tokens
        self.stale.update(page for token in names for page in self.by_token.get(token, ()))
        if not self._flush_due:
            self._flush_due = True
            self.clock.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_due = False
        while self.stale:
            self.stale.pop().flush()
