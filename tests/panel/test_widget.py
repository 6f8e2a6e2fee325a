"""Every widget acts on a message once and in order, whatever the line to the page loses."""

import pytest

from cookies_widget._hosts.widget import Widget
from cookies_widget._panel import Message, Panel
from cookies_widget._store.clicks import current_click


class Click(Message):
    pass


class Bad(Message):
    pass


class Counting(Panel):
    bundle, messages = "question", Click | Bad

    def __init__(self, heard):
        super().__init__()
        self.heard = heard

    def describe(self):
        return {"heard": list(self.heard)}

    def handle(self, message):
        if isinstance(message, Bad):
            raise ValueError("No.")
        self.heard.append(current_click())
        return len(self.heard)

    def summary(self):
        return "A counter"


class Counter(Widget, panel=Counting):
    def __init__(self):
        self.heard, self.out = [], []
        super().__init__(self.heard)
        self.send = self.out.append
        self.send_state = lambda key: self.out.append("state")

    def hear(self, key, kind="click", **link):
        """All that goes back to the page."""
        self.out.clear()
        self._receive(self, {"id": key, "type": kind, "_link": link}, [])
        return list(self.out)


@pytest.mark.parametrize(("kind", "answer"), [("click", {"reply": 1}), ("bad", {"error": "No."})])
def test_a_repeat_gets_the_same_answer_and_does_nothing(kind, answer):
    counter = Counter()
    first = counter.hear("a", kind)[-1]
    heard = list(counter.heard)
    for ping in range(1000):
        counter.hear(f"ping-{ping}", "ping")
    assert counter.hear("a", kind) == [first] == [{"ack": "a", **answer}]
    assert counter.heard == heard


def test_a_message_waits_for_the_one_before_it():
    counter = Counter()
    assert counter.hear("b", after="a") == []
    counter.hear("a")
    counter.hear("b", after="a")
    assert counter.heard == ["a", "b"]


def test_a_ping_brings_the_state_only_to_a_page_that_is_behind():
    counter = Counter()
    assert counter.hear("a", version=0)[-1]["version"] == 1
    assert counter.get_state("_state") == {"_state": {"heard": ["a"], "_version": 1, "_turn": None}}
    assert counter.hear("p", "ping", version=0) == ["state", {"ack": "p", "version": 1}]
    assert counter.hear("q", "ping", version=1) == [{"ack": "q", "version": 1}]
    assert counter.hear("r", "ping") == [{"ack": "r"}]
