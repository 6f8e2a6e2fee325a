"""Stands in for a browser: sends messages as a page does, and reads only what a page is sent."""

import json
from itertools import count

from cookies_widget._hosts.widget import Widget, _widget_types, widget_for
from cookies_widget._panel import Panel

_ids = count()


def as_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


class Page:
    """A page that shows one widget, or a bare panel. A subclass reaches Python by another way."""

    def __init__(self, shown):
        if isinstance(shown, Panel) and type(shown) not in _widget_types:  # only a room shows it
            _widget_types[type(shown)] = Widget
        self.widget = shown if isinstance(shown, Widget) else widget_for(shown)

    @property
    def state(self):
        return as_json(self.widget._state)

    def deliver(self, message, buffers=()):
        """The answer to a whole message, or None if there is none."""
        answers = []
        self.widget.send = answers.append
        self.widget._handle_custom_msg(message, buffers)
        return as_json(answers[-1]) if answers else None

    def ask(self, kind, /, buffers=(), **body):
        """Python's answer, which has a "reply" or an "error"."""
        message = as_json({"type": kind, "id": f"page-{next(_ids)}", **body})
        answer = self.deliver(message, buffers)
        assert answer["ack"] == message["id"]
        return answer

    def send(self, kind, /, buffers=(), **body):
        """The reply to a message that must succeed."""
        answer = self.ask(kind, buffers, **body)
        assert "error" not in answer, answer
        return answer["reply"]

    def click(self, kind, /, **body):
        """The state after a message that must succeed."""
        self.send(kind, **body)
        return self.state

    def refusal(self, kind, /, **body):
        """The error for a message that must fail."""
        return self.ask(kind, **body)["error"]

    def everything_sent(self):
        """All that reaches the browser or a saved notebook, but for the code and the picture."""
        text = self.widget._repr_mimebundle_()[0]["text/plain"]
        return text + json.dumps(self.state, ensure_ascii=False)
