"""A room comes back on the same link."""

import socket
import threading

import pytest

from cookies_widget._hosts.room import addresses
from cookies_widget._hosts.room.room import Room
from tests.room.wire import Guest


class Sign:
    """The least that a room can serve."""

    page, title, capacity, message_bytes = "guest", "", 5, 1000

    def __init__(self, text):
        self.text = text

    def knows(self, token):
        return False

    def arrive(self, visitor):
        pass

    leave = arrive

    def states(self, visitor):
        return {"table": {"text": self.text, "host": visitor.is_host}}


@pytest.mark.parametrize("still_open", [True, False])
def test_the_link_the_key_and_the_network_are_the_same(still_open, monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["127.0.0.2"])
    first = Room(Sign("first"))
    first.open_to_network()
    if not still_open:
        first.close("")
        first.clock.catch_up()
    second = Room(Sign("second"), first.address)
    second.clock.catch_up()
    assert (second.links, second.moved, first.is_open) == (first.links, False, False)
    assert Guest(first.links[0], key=first.key).state == {"text": "second", "host": True}
    second.close()


def test_a_room_that_is_closed_but_still_has_its_port_hands_it_over():
    first, busy = Room(Sign("first")), threading.Event()
    first.clock.call_soon(busy.wait)
    try:
        first.close("")
        second = Room(Sign("second"), first.address)
    finally:
        busy.set()
    second.clock.catch_up()
    assert (second.moved, Guest(first.links[0]).state["text"]) == (False, "second")
    second.close()


def test_a_port_that_another_program_has_taken_moves_the_link_unless_it_was_asked_for():
    with socket.create_server((addresses.LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        address = {"secret": "abc", "key": "key", "port": port, "network": False}
        with pytest.raises(OSError, match=f"cannot listen on port {port}"):
            Room(Sign(""), address, port=port)
        room = Room(Sign("moved"), address)
    assert (room.moved, Guest(room.links[0]).state["text"]) == (True, "moved")
    room.close()
