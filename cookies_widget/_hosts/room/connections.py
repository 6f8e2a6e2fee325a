"""Who is in a room, and whose page is out of date. It knows no sockets, so tests need none."""

import logging
import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from ..._panel import Answer, Inbox, Slow
from . import limits
from .activity import Activity, Visitor
from .connection import Connection, Wire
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
        self.by_token: dict[str, Connection] = {}
        self.stale: set[Connection] = set()
        self.behind: set[Connection] = set()
        self._unnamed: list[Connection] = []  # not yet greeted
        self._accounts: dict[str, Account] = {}
        self._arrivals = Allowance(limits.ARRIVALS_A_SECOND, limits.ARRIVAL_BURST)
        self._flush_due = False

    def is_key(self, key: object) -> bool:
        return isinstance(key, str) and key.isascii() and secrets.compare_digest(key, self._key)

    # Coming and going

    def connect(self, wire: Wire, *, host_only: bool = False, outside: bool = False) -> Connection:
        if len(self._unnamed) >= 2 * self.activity.capacity:
            self._unnamed[0].close()  # the oldest, so that idle sockets cannot keep anyone out
        self._unnamed.append(
            connection := Connection(self, wire, host_only=host_only, outside=outside)
        )
        return connection

    def admit(self, connection: Connection, token: str, spare: object, *, is_host: bool) -> Visitor:
        """`spare` is the browser's latest token. A new tab takes it if no open page has it."""
        knows = self.activity.knows
        if connection.outside:  # no page of our own can have this token, so it displaces nobody
            token, spare = f"{token} outside", None
        if (
            not knows(token)
            and isinstance(spare, str)
            and knows(spare)
            and spare not in self.by_token
        ):
            token = spare
        if not (is_host or knows(token) or token in self.by_token):
            if len(self.by_token) >= self.activity.capacity:
                raise ValueError(f"The room is full: it holds {self.activity.capacity} screens.")
            if not self._arrivals.spend():
                raise ValueError("Too many people are arriving at once. Reload in a moment.")
        if token in self.by_token:
            self.by_token[token].close(
                "This is now open in another tab. Reload to bring it back here."
            )
        visitor = Visitor(token, is_host, outside=connection.outside)
        self.activity.arrive(visitor)
        self._unnamed.remove(connection)
        self.by_token[token] = connection
        return visitor

    def forget(self, connection: Connection) -> None:
        self.stale.discard(connection)
        self.behind.discard(connection)
        if connection.visitor is None:
            self._unnamed.remove(connection)
            return
        del self.by_token[connection.visitor.token]
        self.activity.leave(connection.visitor)
        if len(self._accounts) > 2 * self.activity.capacity:
            here = [t for t in self._accounts if t in self.by_token or self.activity.knows(t)]
            self._accounts = {token: self._accounts[token] for token in here}

    def send_away(self, token: str, why: str) -> None:
        if token in self.by_token:
            self.by_token[token].close(why)

    def close(self, why: str) -> None:
        for connection in [*self._unnamed, *self.by_token.values()]:
            connection.close(why)

    def beat(self) -> None:
        for connection in [*self._unnamed, *self.by_token.values()]:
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
            return {"error": "Something went wrong in the room. The host's log says what."}

    def work_out(self, slow: Slow, done: Callable[[Answer], None]) -> None:
        def work() -> None:
            answer = self.attempt(slow.work)
            self.clock.call_soon(lambda: done(answer))

        self.clock.call_aside(work)

    def refresh(self, tokens: Iterable[str] | None = None) -> None:
        """Bring these visitors' pages up to date soon, or everyone's. Any thread may call this."""
        chosen = None if tokens is None else list(tokens)
        self.clock.call_soon(lambda: self._mark(chosen))

    def _mark(self, tokens: list[str] | None) -> None:
        names = self.by_token if tokens is None else tokens
        self.stale.update(self.by_token[token] for token in names if token in self.by_token)
        if not self._flush_due:
            self._flush_due = True
            self.clock.call_soon(self._flush)

    def _flush(self) -> None:
        self._flush_due = False
        while self.stale:
            self.stale.pop().flush()
