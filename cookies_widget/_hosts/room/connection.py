"""One page's conversation with a room. frontend/hosts/room.ts is the other end.

page  {"hello": token, "key": the host's key, "language": "es"}, and later perhaps {"language":
"en"} room  {"states": {widget: state}, "widgets": [every widget's name]} page  {"to": widget,
"message": {"type": ..., "id": ...}} room  any states that changed, then {"from": widget, "message":
{"ack": id, ...}} room  {"beat": number} each second, to which the page says {"echo": number},
      with whether it is "seen" on screen, and for how many seconds it has been "idle" room
{"closed": why}, after which the page does not come back
"""

import json
import re
import secrets
import time
from collections import deque
from typing import TYPE_CHECKING, Any, Protocol

from ..._panel import Answer, Inbox, Slow
from ..._text.language import ENGLISH, languages, speaking
from ..._text.numbers import whole
from . import limits, words
from .activity import Message, Visitor

if TYPE_CHECKING:
    from .connections import Connections

_TOKEN = re.compile(r"[\w-]{16,64}", re.ASCII)


class Wire(Protocol):
    """What carries a connection."""

    @property
    def unsent(self) -> int: ...
    def say(self, text: str) -> None: ...
    def hang_up(self) -> None: ...


class Connection:
    """`host_only` is for a page from another origin: the host's notebook."""

    def __init__(
        self,
        connections: "Connections",
        wire: Wire,
        *,
        host_only: bool = False,
        outside: bool = False,
    ) -> None:
        self.connections, self.wire = connections, wire
        self.host_only, self.outside = host_only, outside
        self.visitor: Visitor | None = None
        self.open, self.language = True, ENGLISH
        self._sent: dict[str, str] | None = None
        self._heard = time.monotonic()
        self._beats: dict[int, float] = {}
        self._trips: deque[float] = deque(maxlen=5)
        self._working = 0

    # From the page

    def receive(self, text: str | bytes) -> None:
        if self.open:
            with speaking(self.language):
                self._hear(text)

    def _hear(self, text: str | bytes) -> None:
        is_host = self.visitor is not None and self.visitor.is_host
        most = self.connections.activity.message_bytes
        if not is_host and len(text.encode() if isinstance(text, str) else text) > most:
            self.close(words.TOO_LONG(count=whole(most)))
            return
        match _parsed(text):
            case {"hello": str(token), **rest} if not self.visitor and _TOKEN.fullmatch(token):
                self.language = code if (code := rest.get("language")) in languages() else ENGLISH
                with speaking(self.language):
                    self._greet(token, rest.get("key"))
            case {"language": code} if self.visitor and code in languages():
                self.language = code
                self.connections.refresh([self.visitor.token])
            case {"echo": int(beat), **rest} if self.visitor and beat in self._beats:
                self._heard = time.monotonic()
                self._trips.append(self._heard - self._beats.pop(beat))
                self.visitor.round_trip = max(self._trips)
                if isinstance(idle := rest.get("idle"), int) and idle < 10**9:
                    watched = self.visitor.is_host and rest.get("seen") is True
                    self.connections.use.hear(
                        self.connections.clock.time(), idle=idle, watched=watched
                    )
            case {"to": str(widget), "message": {"id": str(key), "type": str()} as message} if (
                self.visitor and len(key) <= 64
            ):
                self._ask(self.visitor, widget, message)
            case _:
                self.close(words.UNREADABLE())

    def _greet(self, token: str, key: object) -> None:
        is_host = self.connections.is_key(key) and not self.outside
        try:
            if self.host_only and not is_host:
                raise ValueError(words.USE_THE_LINK())
            self.visitor = self.connections.admit(self, token, is_host=is_host)
        except ValueError as error:
            self.close(str(error))
            return
        self.beat()
        self.flush()

    def _ask(self, visitor: Visitor, widget: str, message: Message) -> None:
        key = message["id"]
        allowance, inbox = self.connections.account(visitor)
        if not allowance.spend() and not visitor.is_host:
            if allowance.exhausted:
                self.close(words.FLOODED())
            else:
                self._acknowledge(widget, key, {"error": words.TOO_FAST()}, flush=False)
        elif message["type"] == "ping":
            self._acknowledge(widget, key, {}, flush=False)
        elif answer := inbox.receive(message, lambda: self._act(visitor, widget, message, inbox)):
            self._acknowledge(widget, key, answer)

    def _act(self, visitor: Visitor, widget: str, message: Message, inbox: Inbox) -> Answer | None:
        def done(answer: Answer) -> None:
            self._working -= 1
            inbox.settle(message["id"], answer)
            self._acknowledge(widget, message["id"], answer)

        activity = self.connections.activity
        answer = self.connections.attempt(lambda: activity.handle(visitor, widget, message))
        if not isinstance(slow := answer.get("reply"), Slow):
            return answer
        if self._working >= limits.MAX_SLOW:
            return {"error": words.TOO_FAST()}
        self._working += 1
        self.connections.work_out(slow, done, self.language)
        return None

    # To the page

    def _acknowledge(self, widget: str, key: str, answer: Answer, *, flush: bool = True) -> None:
        if flush:
            self.flush(always=True)  # the page takes an answer to mean that its state is current
        self._say({"from": widget[:64], "message": {"ack": key, **answer}})

    def flush(self, *, always: bool = False) -> None:
        """Send the states that have changed. A page that is behind gets only the latest, later."""
        if not (self.open and self.visitor):
            return
        if self.wire.unsent > limits.PAUSE_BYTES and not always:
            self.connections.behind.add(self)
            return
        self.connections.behind.discard(self)
        self.connections.stale.discard(self)
        with speaking(self.language):
            shown = self.connections.activity.states(self.visitor)
        states = {name: _json(state) for name, state in shown.items()}
        if states != self._sent:
            sent, self._sent = self._sent or {}, states
            new = [f"{_json(n)}:{text}" for n, text in states.items() if text != sent.get(n)]
            self._write(f'{{"states":{{{",".join(new)}}},"widgets":{_json(list(states))}}}')

    def beat(self) -> None:
        """Time the round trip, and end a connection that has gone silent."""
        patience = limits.SILENT_SECONDS if self.visitor else limits.HELLO_SECONDS
        # Beats are counted too, so that a pause of the whole process is not blamed on the page.
        unanswered = len(self._beats) >= patience or not self.visitor
        if unanswered and time.monotonic() - self._heard > patience:
            self.close()
        elif self.visitor:
            number = secrets.randbits(40)  # a page that does not read cannot answer it
            self._beats[number] = time.monotonic()
            self._say({"beat": number})

    def _say(self, message: Message) -> None:
        self._write(_json(message))

    def _write(self, text: str) -> None:
        if self.open and self.wire.unsent > limits.MAX_UNSENT_BYTES:
            self.close()
        elif self.open:
            self.wire.say(text)

    def close(self, why: str = "") -> None:
        """End the connection. Told `why`, the page stays away; otherwise it tries to come back."""
        if not self.open:
            return
        self.open = False
        if why:
            self.wire.say(_json({"closed": why}))
        self.wire.hang_up()
        self.connections.forget(self)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _parsed(text: str | bytes) -> Any:
    """None, for anything but modest JSON."""
    try:
        data = json.loads(text, parse_constant=int)  # which refuses NaN and Infinity
    except (ValueError, RecursionError):
        return None
    level = [data]
    for _ in range(limits.MAX_DEPTH):
        inside = (
            part.values() if isinstance(part, dict) else part for part in level if _nests(part)
        )
        level = [item for items in inside for item in items]
    return None if level else data


def _nests(part: object) -> bool:
    return isinstance(part, dict | list)
