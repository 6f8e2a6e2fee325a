"""`cookies-widget host` and `cookies-widget app`: a table in a room, with no notebook."""

import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from .._hosts.room.room import Room
from .._store import lock
from .._table import saves
from .._table.kept import FOLDER, KeptMatch
from .._table.room import TableRoom
from .._table.table import TablePanel
from ..bots import Collector
from .serve import warm_up
from .teach import TableWithLessons, classes

_locks: list[Callable[[], None]] = []  # held for as long as the command runs


def _own_file(command: str) -> Path:
    """A second command in this folder has a table of its own."""
    folder = Path(FOLDER).absolute()
    for number in count(1):
        path = folder / f"{command}-{number}.table"
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            _locks.append(lock(path))
        except TimeoutError:
            continue
        except OSError:  # the table says that it cannot be saved
            pass
        break
    return path


def open_table(*, port: int = 0) -> TableRoom:
    """The first seat is kept for a person, and it rolls first, so the bots wait for somebody."""
    table = TablePanel(["Player 1", Collector(), Collector(), Collector()], record=False)
    while table.game.winner is not None:  # a win on the deal, with nobody there to see it
        table.match.deal(table.match.set_up)
    path = _own_file("host")
    if (stored := KeptMatch(path).read()) and not stored.room:
        KeptMatch(path).remove()
    with table.match.held():
        table.room = room = TableWithLessons(table, has_own_page=True, port=port)
        table.keep_in(path)
        room.invite(host_sits=False)
    return room


def open_app(*, port: int = 0, theme: str = "light") -> TableRoom:
    table = TablePanel(record=False)
    with table.match.held():
        room = TableRoom(table, has_own_page=True, outlasts_friends=True, port=port, theme=theme)
        table.room = room
        table.keep_in(_own_file("app"))
        room.open()
        table.table.changed()
    return room


def wait_while(going_on: Callable[[], bool]) -> None:
    with suppress(KeyboardInterrupt):
        while going_on():
            time.sleep(0.2)  # on Windows, Ctrl-C cannot interrupt a wait for an event


def _serve(server: Room, *, browser: bool) -> None:
    warm_up()
    if browser:
        webbrowser.open(server.host_link)
    wait_while(lambda: server.is_open or bool(classes()))


def run(room: TableRoom, *, network: bool, browser: bool) -> None:
    """Say where the room is, and keep it open until the host closes it or presses Ctrl-C."""
    server, match = room.open(), room.host.match
    try:
        with match.held():
            room.invite(network=network)
            room.host.table.changed()
        if match.in_play:
            print("Carrying on with the match that was cut short here.")
        if server.moved:
            print("Its port has changed, so send your friends the new link.")
        print(f"Your own page, which you keep to yourself: {server.host_link}")
        print(f"The link for your guests: {server.links[0]}")
        if server.reach == "computer":
            print("Only this computer can open it. Add --network to let in the local network.")
        print("Press Ctrl-C to close the room.", flush=True)
        _serve(server, browser=browser)
    except BaseException:
        server.close("")  # nobody chose to end the match
        raise
    for each in classes():
        each.close()
    with match.held():
        if match.in_play:
            with suppress(OSError):
                print(f"The match is saved as {saves.save_here(match)['name']}.")
        room.close()
    server.clock.catch_up()


def run_app(room: TableRoom, *, browser: bool) -> None:
    server = room.open()
    print(f"The table is at {server.host_link}")
    print("Press Ctrl-C to stop. Started again in this folder, it carries on.", flush=True)
    try:
        _serve(server, browser=browser)
    finally:
        server.close("")
        server.clock.catch_up()
