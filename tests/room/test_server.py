"""A notebook's table behind a real room, on loopback."""

import json
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from contextvars import ContextVar
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import psutil
import pytest
import websocket

from cookies_widget import Table
from cookies_widget._hosts.room import addresses, limits, room
from cookies_widget._hosts.room.clock import room_thread
from cookies_widget._hosts.widget import panel_of
from tests.room.friends import PASSING
from tests.room.wire import TIMEOUT, Guest, fetch
from tests.table.page import Page


@pytest.fixture
def table():
    table = Table(rules=PASSING, seed=1)
    yield table
    table.close()


def listening(link):
    connections = psutil.Process().net_connections("tcp")
    port = urlsplit(link).port
    return {c.laddr.ip for c in connections if c.status == "LISTEN" and c.laddr.port == port}


def test_a_room_listens_on_this_computer_only_at_a_link_that_cannot_be_guessed(table):
    link = table.invite()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[a-z2-9]{16}/", link)
    assert table.invite() == link
    assert listening(link) == {"127.0.0.1"}
    other = Table()
    assert urlsplit(other.invite()).path != urlsplit(link).path
    other.close()


def test_the_network_is_one_explicit_choice(table, monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["127.0.0.2", "127.0.0.3"])
    local, link = table.invite(), table.invite(network=True)
    assert link == local.replace("127.0.0.1", "127.0.0.2")
    assert listening(link) == {"127.0.0.1", "127.0.0.2", "127.0.0.3"}
    assert Guest(link).state["room"]["seat"] is None
    assert panel_of(table).describe()["room"]["door"]["others"] == [link.replace(".0.2:", ".0.3:")]


def test_with_no_network_the_choice_says_so(table, monkeypatch):
    monkeypatch.setattr(addresses, "network_addresses", list)
    with pytest.raises(ValueError, match="on no local network"):
        table.invite(network=True)
    with pytest.raises(ValueError, match="network must be True or False"):
        table.invite(network="no")


def test_the_likeliest_local_address_comes_first_and_a_public_one_never(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth": "10.1.2.3", "wifi": "192.168.1.5"}
    found |= {"modem": "8.8.8.8", "down": "169.254.3.4", "six": ("fe80::1", 0, 0)}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.network_addresses() == ["192.168.1.5", "10.1.2.3", "172.17.0.1"]


def test_where_no_room_can_work_invite_says_why_and_what_to_do(table, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/student/")
    assert "jupyter server extension enable" in Page(table).ask("invite")["error"]
    monkeypatch.setattr(sys, "platform", "emscripten")
    with pytest.raises(ValueError, match=r"JupyterLite .* Use Binder"):
        table.invite()
    assert "room" not in table._state


def test_a_guests_move_reaches_python_and_pythons_reaches_the_guest(table):
    origin = ContextVar("origin")
    origin.set("the cell")
    guest, turns = Guest(table.invite()), []
    table.observe(lambda change: turns.append((change.new, origin.get(None))), "turn")
    guest.ask("sit", name="<b>Blue</b>")
    table.game.play(0, "roll")
    guest.until(lambda _: guest.state["ask"])
    table.game.play(0, table.game.pending[0].options[0])
    guest.ask("move", moment=guest.state["moment"], choice=guest.state["hands"][1][:1])
    guest.ask("move", moment=guest.state["moment"], choice="roll")
    assert turns == [(1, "the cell"), (2, "the cell")]
    assert guest.state["hands"][1] == list(table.game.view(1).hand)
    assert len(table.rolls) == 2


def test_closing_the_room_tells_the_guests_and_frees_the_port(table):
    link = table.invite()
    guest = Guest(link)
    Page(table).send("close-room")
    assert "closed the room" in guest.until(lambda heard: "closed" in heard)["closed"]
    room_thread().catch_up()
    assert listening(link) == set()
    assert "room" not in panel_of(table).describe()
    assert table.invite() != link


def test_the_hosts_key_is_in_no_state(table):
    guest = Guest(table.invite())
    key = Page(table).send("room-line", origin="http://localhost:8888")["key"]
    assert key not in json.dumps([table.get_state(), guest.state], default=str)
    assert "door" not in guest.state["room"]


def test_the_page_comes_with_a_strict_policy(table):
    response = fetch(table.invite())
    policy = response.headers["Content-Security-Policy"]
    assert response.status == 200
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert response.headers["Referrer-Policy"] == "no-referrer"


def test_a_link_typed_in_capitals_or_without_its_slash_works(table):
    link = table.invite()
    path = urlsplit(link).path
    assert fetch(link, path.upper()).headers["Location"] == f"..{path}"
    assert fetch(link, path[:-1]).headers["Location"] == path[1:]


@pytest.mark.parametrize(
    "path",
    [
        *["/", "/table.js", "/aaaaaaaaaaaaaaaa/", "/aaaaaaaaaaaaaaaa/socket", "/api/kernels"],
        *["{}../table.py", "{}..%2ftable.py", "{}/etc/passwd", "{}NOTICE", "{}table.js/", "{}%00"],
    ],
)
def test_a_room_serves_nothing_but_its_page_and_bundles(table, path):
    link = table.invite()
    response = fetch(link, path.format(urlsplit(link).path))
    assert (response.status, response.body[:16]) == (404, b"There is no room")


def test_a_foreign_host_or_origin_is_refused(table):
    link = table.invite()
    assert fetch(link, Host="rebound.example").status == 403
    assert fetch(link, method="DELETE").status == 405
    for options in ({"origin": "http://other.example"}, {"origin": "null"}, {"host": "a.example"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Guest(link, **options)


def test_the_notebooks_origin_gets_in_only_as_the_host(table):
    link, origin = table.invite(), "http://localhost:8888"
    key = Page(table).send("room-line", origin=origin)["key"]
    assert Guest(link, origin=origin, key=key).state["room"]["isHost"]
    assert "own link" in Guest(link, origin=origin).closed


def test_a_guest_who_stops_reading_is_dropped_and_the_others_play_on(table, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**9)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 10**6)
    link = table.invite()
    deaf, other = Guest(link, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)]), Guest(link)
    line = panel_of(table).room.server.connections.by_token[deaf.token][0]
    with suppress(OSError, websocket.WebSocketException):
        for number in range(20_000):
            changes = {"pace": ["slow", "fast"][number % 2]}
            message = {"type": "settings", "id": str(number), "changes": changes}
            deaf.socket.send(json.dumps({"to": "table", "message": message}))
            assert "error" not in other.ask("ping")
            if not line.open:
                break
    assert not line.open
    assert line.wire.unsent < limits.MAX_UNSENT_BYTES + 50_000
    assert "error" not in other.ask("sit")


def test_idle_connections_are_limited_and_keep_nobody_out(table):
    link = table.invite()
    most = limits.CONNECTIONS_A_PAGE * panel_of(table).room.capacity
    address = ("127.0.0.1", urlsplit(link).port)
    idle = [socket.create_connection(address, TIMEOUT) for _ in range(most + 20)]
    assert Guest(link).state
    assert len(panel_of(table).room.server._server._streams) <= most
    for connection in idle:
        connection.close()


def test_the_number_of_rooms_is_limited_and_an_empty_one_makes_way(table, monkeypatch):
    monkeypatch.setattr(room, "_open", [])
    monkeypatch.setattr(limits, "MAX_ROOMS", 1)
    earlier = Table()
    earlier.invite()
    Guest(table.invite()).ask("sit")
    assert "room" not in panel_of(earlier).describe()
    with pytest.raises(ValueError, match="open already"):
        Table().invite()
    table.close()


def test_a_guest_plays_while_a_cell_is_busy(table):
    guest, done = Guest(table.invite()), threading.Event()
    table.game.play(0, "roll")

    def play():
        guest.ask("sit")
        guest.ask("move", moment=guest.state["moment"], choice=guest.state["hands"][1][:1])
        done.set()

    (thread := threading.Thread(target=play)).start()
    while thread.is_alive():
        sum(range(1000))
    assert done.is_set()
    assert 1 not in [decision.seat for decision in table.game.pending]


def test_the_command_hosts_a_table_until_the_host_closes_it():
    command = [sys.executable, "-m", "cookies_widget", "host", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            own, link = (process.stdout.readline().split()[-1] for _ in range(2))
            guest, host = Guest(link), Guest(link, key=own.partition("#host=")[2])
            assert {card for hand in host.state["hands"] for card in hand} == {"back"}
            guest.ask("sit")
            assert guest.state["ask"]["kind"] == "roll"
            host.ask("close-room")
            assert process.wait(TIMEOUT) == 0
        finally:
            process.kill()
