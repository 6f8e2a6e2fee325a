"""A room behind a real Jupyter server with a base URL and a token, as on Binder."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import websocket

from cookies_widget import Table, classroom
from cookies_widget._hosts.room import addresses
from cookies_widget._hosts.room.room import Room
from cookies_widget._hosts.widget import panel_of
from tests.browser.lab import free_port
from tests.platforms.running import own_home
from tests.room.test_coming_back import Sign
from tests.room.wire import TIMEOUT, Guest, fetch

BASE, TOKEN = "/user/student/", "jupyters-own-token"
AS_OWNER = {"Authorization": f"token {TOKEN}"}


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    """Its address, and the folder that its kernels would be told of."""
    home, port = tmp_path_factory.mktemp("jupyter"), free_port()
    env = own_home(home) | {"TMPDIR": str(home)}
    jupyter = [sys.executable, "-m", "jupyter_server"]
    options = [f"--port={port}", "--ip=127.0.0.1", "--allow-root", f"--ServerApp.base_url={BASE}"]
    options += [f"--IdentityProvider.token={TOKEN}", "--ServerApp.allow_origin=*"]
    options += ["--ServerApp.jpserver_extensions=cookies_widget=True"]
    with subprocess.Popen([*jupyter, *options], env=env, cwd=home) as server:
        try:
            deadline = time.monotonic() + 2 * TIMEOUT
            while time.monotonic() < deadline and server.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            origin = f"http://127.0.0.1:{port}"
            assert fetch(f"{origin}{BASE}api/kernels", Origin=origin, **AS_OWNER).status == 200
            assert fetch(f"{origin}{BASE}api").status == 200  # by now the first has been noted
            yield f"{origin}{BASE}", next(home.glob("cookies-rooms-*"))
        finally:
            server.terminate()


@pytest.fixture
def table(jupyter, monkeypatch):
    monkeypatch.setenv(addresses.ROOMS_FOLDER, str(jupyter[1]))
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", BASE)
    table = Table(seed=1)
    yield table
    table.close()


def test_a_guest_sits_down_at_the_notebooks_own_address_with_no_token(jupyter, table):
    link = table.invite()
    assert link.startswith(f"{jupyter[0]}cookies-room/")
    assert TOKEN not in link
    page = fetch(link)
    assert b"guest.js" in page.body
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")
    bundle = fetch(f"{link}table.js", **{"Accept-Encoding": "gzip"})
    assert (bundle.status, bundle.headers["Content-Encoding"]) == (200, "gzip")
    guest = Guest(link)
    guest.ask("sit")
    assert guest.state["hands"][1] == list(table.game.view(1).hand)
    table.close()
    assert "closed the room" in guest.until(lambda heard: "closed" in heard)["closed"]
    assert fetch(link).status == 404


def test_a_teacher_gets_her_own_page_and_a_student_theirs(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    live = classroom.LiveClass(1)
    try:
        assert b"teacher.js" in fetch(live.link, f"{urlsplit(live.link).path}?private").body
        assert "cookies-room" in live.link
        assert b"class.js" in fetch(live.link).body
    finally:
        live.close()


def test_a_room_comes_back_at_the_same_public_link_whatever_its_port(table):
    first = Room(Sign("first"))
    second = Room(Sign("second"), first.address | {"port": 0})
    assert (second.links, second.moved) == (first.links, False)
    assert Guest(first.links[0]).state["text"] == "second"
    second.close()


def test_the_extension_leads_to_nothing_else(jupyter, table):
    link = table.invite()
    path, port = urlsplit(link).path, panel_of(table).room.server.port
    assert fetch(f"{jupyter[0]}api/kernels").status == 403
    tries = [f"{path}../../api/kernels", f"{path}..%2f..%2fapi%2fkernels", f"{path}address.txt"]
    tries += [f"{BASE}cookies-room/{port}/", f"{BASE}cookies-room/..%2faddress"]
    for attempt in tries:
        assert fetch(link, attempt).status in (403, 404), attempt
    assert fetch(link, Host="rebound.example").status == 403
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Guest(link, origin="http://other.example")


def test_a_guest_cannot_change_the_public_address(jupyter, table):
    link, port = table.invite(), urlsplit(jupyter[0]).port
    elsewhere = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
    for address in (link, f"{jupyter[0]}api", f"{jupyter[0]}api/kernels", f"{jupyter[0]}api"):
        fetch(address, **elsewhere)
    assert table.invite() == link


def test_a_page_that_nobody_clicks_does_not_keep_the_server_awake(jupyter, table):
    def last_activity():
        return json.loads(fetch(f"{jupyter[0]}api/status", **AS_OWNER).body)["last_activity"]

    link, before = table.invite(), last_activity()
    fetch(link)
    Guest(link).ask("sit")
    assert last_activity() == before


def test_installing_the_package_does_not_switch_the_extension_on():
    path = Path(sys.prefix, "etc/jupyter/jupyter_server_config.d/cookies_widget.json")
    extensions = json.loads(path.read_bytes())["ServerApp"]["jpserver_extensions"]
    assert extensions == {"cookies_widget": False}
