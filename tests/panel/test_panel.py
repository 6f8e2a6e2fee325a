import inspect
import threading
from typing import Literal, TypedDict

import pytest

from cookies_widget._hosts.widget import Widget
from cookies_widget._panel import Message, Panel, making_for_a_room, read_message
from cookies_widget._store.clicks import current_click
from tests.page import Page


class Where(TypedDict):
    seat: int


class AddUp(Message):
    how_many: int
    pace: Literal["slow", "fast"] = "slow"
    places: list[Where] | None = None


class Upload(Message):
    content: bytes


class CounterPanel(Panel):
    """Counts."""

    bundle, messages = "question", AddUp | Upload

    def __init__(self, start=0, *, beside=None):
        super().__init__()
        self._total, self.beside, self.described, self.clicks = start, beside, 0, []

    @property
    def total(self):
        return self._total

    def add(self):
        self._total += 1

    def describe(self):
        self.described += 1
        return {"total": self._total}

    def handle(self, message):
        self.clicks.append(current_click())
        for _ in range(message.how_many):
            for panel in filter(None, (self, self.beside)):
                panel.add()
                panel.changed()

    def stored(self, click):
        return click == "before the crash"

    def summary(self):
        return "A counter"


class Counter(Widget, panel=CounterPanel, names=["total", "add"]):
    pass


def test_a_widget_has_its_panels_arguments_words_and_names():
    counter = Counter(4)
    counter.add()
    assert (counter.total, Page(counter).state) == (5, {"total": 5})
    assert Counter.__doc__ == "Counts."
    assert list(inspect.signature(Counter).parameters) == ["start", "beside"]


def test_a_room_gets_bare_panels_that_share_its_lock_and_no_other():
    lock = threading.RLock()
    with making_for_a_room(lock):
        panel = Counter(2)
    assert type(panel) is CounterPanel
    assert panel.lock is lock
    assert Counter()._panel.lock is not lock


def test_a_click_describes_each_panel_that_it_changed_once():
    other = Counter()
    page = Page(Counter(beside=other))
    assert page.click("add-up", howMany=10) == Page(other).state == {"total": 10}
    assert page.widget._panel.described == other._panel.described == 2


def test_a_message_counts_once_and_in_order_even_across_a_restart():
    page = Page(Counter())
    first = {"type": "add-up", "howMany": 1, "id": "1"}
    second = first | {"id": "2", "_link": {"after": "1"}}
    assert page.deliver(second) is None
    for message in (first, first, second, second, first | {"id": "before the crash"}):
        assert page.deliver(message) == {"ack": message["id"], "reply": None}
    assert page.widget._panel.clicks == ["1", "2"]


@pytest.mark.parametrize(
    ("sent", "named"),
    [
        ({"type": "other"}, "other"),
        ({"type": ["add-up"]}, "add-up"),
        ({"type": "add-up"}, "howMany"),
        ({"type": "add-up", "howMany": True}, "howMany"),
        ({"type": "add-up", "howMany": 1.5}, "howMany"),
        ({"type": "add-up", "howMany": 1, "pace": "instant"}, "pace"),
        ({"type": "add-up", "howMany": 1, "places": [{}]}, "places"),
        ({"type": "add-up", "howMany": 1, "places": [{"seat": 1, "hand": 2}]}, "places"),
        ({"type": "upload", "content": "text"}, "content"),
    ],
)
def test_a_message_of_the_wrong_shape_is_refused_by_name(sent, named):
    with pytest.raises(ValueError, match=named):
        read_message(CounterPanel.messages, sent)


def test_an_attachment_is_the_field_of_bytes():
    assert read_message(Upload, {"type": "upload"}, [memoryview(b"1")]) == Upload(b"1")
