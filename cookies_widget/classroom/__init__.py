"""Tools for a class: hand work in, pool it on a board, and count the rolls of real dice."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from .._class.codes.mystery import mystery_die, reveal_die
    from .._class.handouts import write_handouts
    from .._class.spreadsheets.rolls import read_rolls
    from .._live.live_class import LiveClass
    from .._widgets.classroom.board import Board
    from .._widgets.classroom.hand_in import HandIn
    from .._widgets.classroom.handouts import Handouts
    from .._widgets.classroom.tally_pad import TallyPad

__all__ = [
    "Board",
    "HandIn",
    "Handouts",
    "LiveClass",
    "TallyPad",
    "mystery_die",
    "read_rolls",
    "reveal_die",
    "write_handouts",
]

# Loaded on first use, so that a lesson loads only the tools that it shows.
_HOMES = {
    "Board": ".._widgets.classroom.board",
    "HandIn": ".._widgets.classroom.hand_in",
    "Handouts": ".._widgets.classroom.handouts",
    "LiveClass": ".._live.live_class",
    "TallyPad": ".._widgets.classroom.tally_pad",
    "mystery_die": ".._class.codes.mystery",
    "read_rolls": ".._class.spreadsheets.rolls",
    "reveal_die": ".._class.codes.mystery",
    "write_handouts": ".._class.handouts",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(_HOMES[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
