"""Turns a page's messages into moves, and into changes to its screen or its match."""

from collections.abc import Mapping, Sequence
from typing import Any

from .._engine import referee
from .._engine.game import Game, read_game
from .._store.lasting import storage_warning
from .._support.checks import shown, whole_number
from . import saves
from .advice import hint
from .match import MOVED_ON
from .rolls import to_csv
from .screen import Screen
from .seating import SetUp


def act(screen: Screen, message: Mapping[str, Any], buffers: Sequence[memoryview] = ()) -> object:
    """Do what `message` asks for, and return the reply. The caller holds the match."""
    table, get = screen.match, message.get
    match message["type"]:
        case "move":
            screen.move(get("moment"), get("choice"))
        case "step":
            screen.step(get("moment"))
        case "grab":
            screen.grab(get("race"), get("seat"), get("card"), get("earlier"), get("ms"))
        case "show-hand":
            screen.show_hand(get("moment"))
        case "hide-hand":
            screen.hide_hand()
        case "stand-in":
            table.stand_in()
        case "hint":
            return _hint(screen)
        case "settings":
            screen.change_settings(get("changes"))
        case "saved-games":
            return saves.saved_here()
        case "save":
            return {
                "name": saves.save_here(table.game),
                "text": saves.for_download(table.game),
                "warning": storage_warning(),
            }
        case "rolls":
            return to_csv(table.game, [seat.name for seat in table.seats])
        case _ if get("game") == table.id:
            return _act_on_game(screen, message, buffers)
        case _:
            raise ValueError(MOVED_ON)
    return None


def _act_on_game(
    screen: Screen, message: Mapping[str, Any], buffers: Sequence[memoryview]
) -> object:
    """Messages that name the game they mean, so that a repeat cannot hit the next one."""
    table, get = screen.match, message.get
    review = screen.review if screen.reviewing else None
    match message["type"]:
        case "rematch":
            table.rematch()
        case "new-game":
            table.deal(SetUp.from_form(get("setUp"), table.bots), get("wins"))
        case "open" if buffers:
            table.open(read_game(bytes(buffers[0]), str(get("name"))[:100], Game))
        case "open":
            table.open(saves.open_here(get("name")))
        case "review":
            screen.start_review()
        case "leave-review":
            screen.reviewing = False
        case "seek" if review:
            review.turn = whole_number(get("turn"), 0, review.last, "The turn")
        case "graph" if review:
            return review.graph(whole_number(get("start"), 0, review.last, "The turn"))
        case "branch" if review:
            table.seat(review.branch(), table.seats, original=table.original or table.game)
        case "original" if table.original:
            table.seat(table.original, table.seats, opened=True)
        case "seek" | "graph":
            pass  # the review was closed while this was on its way
        case kind:
            raise ValueError(f"The table cannot {shown(kind)} now.")
    return None


def _hint(screen: Screen) -> dict[str, Any]:
    table, seat = screen.match, screen.viewer
    if seat is None or not (screen.asked() == seat or table.racing()):
        raise ValueError("A hint needs it to be your move, with your hand showing.")
    referee.check_turn(table.position, seat)
    return hint(table.game.view(seat), referee.decision(table.position, seat), screen.narrator)
