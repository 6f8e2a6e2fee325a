"""`cookies-widget host`: a room with no notebook."""

import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress

from .._engine.rules import DEFAULT_RULES
from .._hosts.room.room import Room
from .._table.match import Match
from .._table.screen import Screen
from .._table.seating import SetUp, as_seats
from .._table.settings import Settings
from ..bots import Collector
from .serve import warm_up
from .teach import TableWithLessons, classes


def open_table(*, port: int = 0) -> Room:
    """The first seat is kept for a person, and it rolls first, so the bots wait for somebody."""
    seats = as_seats(["Player 1", Collector(), Collector(), Collector()])
    match = Match(SetUp(seats, DEFAULT_RULES), Settings())
    while match.game.winner is not None:  # a win on the deal, with nobody there to see it
        match.deal(match.set_up)
    return TableWithLessons(match, Screen(match), in_notebook=False).open(port=port)


def wait_while(going_on: Callable[[], bool]) -> None:
    with suppress(KeyboardInterrupt):
        while going_on():
            time.sleep(0.2)  # on Windows, Ctrl-C cannot interrupt a wait for an event


def run(room: Room, *, network: bool, browser: bool) -> None:
    """Say where the room is, and keep it open until the host closes it or presses Ctrl-C."""
    try:
        if network:
            room.open_to_network()
        print(f"Your own page, which you keep to yourself: {room.host_link}")
        print(f"The link for your guests: {room.links[0]}")
        if room.reach == "computer":
            print("Only this computer can open it. Add --network to let in the local network.")
        print("Press Ctrl-C to close the room.", flush=True)
        warm_up()
        if browser:
            webbrowser.open(room.host_link)
        wait_while(lambda: room.is_open or bool(classes()))
    finally:
        for each in classes():
            each.close()
        room.close()
        room.clock.catch_up()
