"""Stands in for the page."""

import json
import os
from itertools import count

from cookies_widget._work import Work, using

_ids = count()


def send(widget, kind, **body):
    """What Python answers to a message."""
    answers = []
    widget.send = answers.append
    widget._receive(widget, {"id": str(next(_ids)), "type": kind, **body}, [])
    return answers[-1]


def click(widget, kind, **body):
    """A message that must succeed. Returns the new state."""
    assert "error" not in send(widget, kind, **body)
    return widget._state


def restarted():
    """Widgets made in this block know only what is in the student's file."""
    return using(Work(os.environ["COOKIES_WIDGET_WORK"]))


def everything_sent(widget):
    """All that reaches the browser or a saved notebook, but for the code and the picture."""
    text = widget._repr_mimebundle_()[0]["text/plain"]
    return text + json.dumps(widget._state, ensure_ascii=False)
