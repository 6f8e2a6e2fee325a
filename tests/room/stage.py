"""A room with no sockets and no thread, on a clock that the test winds."""

import heapq
import json
from base64 import b64encode
from itertools import count

from cookies_widget._hosts.room.connections import Connections
from tests import page

KEY = "the-hosts-key"


class Clock:
    def __init__(self):
        self.now, self._due, self._numbers = 0.0, [], count()

    def time(self):
        return self.now

    def call_later(self, delay, callback):
        timer = Timer(callback)
        heapq.heappush(self._due, (self.now + max(delay, 0), next(self._numbers), timer))
        return timer

    def call_soon(self, callback):
        self.call_later(0, callback)

    call_aside = call_soon

    def wind(self, seconds=0):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            at, _, timer = heapq.heappop(self._due)
            self.now = at + 1e-9  # as a real timer, it is never early
            timer.callback()
            end = max(end, self.now) if not seconds else end
        self.now = max(self.now, end)


class Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = lambda: None


class Page(page.Page):
    """One browser tab, and the wire to it. `heard` is every byte that the room sent."""

    _tokens, _ids = count(), count()

    def __init__(self, connections, *, token=None, key=None, widget="table"):
        self.connections, self.widget = connections, widget
        self.token = token or f"token-{next(self._tokens):012}"
        self.heard, self.states, self.answers = [], {}, {}
        self.unsent, self.closed, self.hung_up = 0, None, False
        self.line = connections.connect(self)
        self.raw({"hello": self.token, "key": key})

    def say(self, text):
        self.heard.append(text)
        message = json.loads(text)
        self.closed = message.get("closed", self.closed)
        if "states" in message:
            states = self.states | message["states"]
            self.states = {name: states[name] for name in message["widgets"]}
        if "from" in message:
            self.answers[message["message"]["ack"]] = message["message"]

    def hang_up(self):
        self.hung_up = True

    @property
    def state(self):
        return self.states[self.widget]

    def raw(self, message):
        self.line.receive(json.dumps(message))
        self.connections.clock.wind()

    def ask(self, kind, /, buffers=(), *, to=None, **body):
        """The room's answer, or None if it gave none."""
        message = {"type": kind, "id": f"id-{next(self._ids)}", **body}
        if buffers:
            message["_files"] = [b64encode(each).decode() for each in buffers]
        self.raw({"to": to or self.widget, "message": message})
        return self.answers.get(message["id"])

    def leave(self):
        self.line.close()
        self.connections.clock.wind()


def connections_of(activity):
    return Connections(activity, Clock(), KEY)
