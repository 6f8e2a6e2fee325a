"""Tools for a class: hand work in, pool it on a board, and count the rolls of real dice."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from .._lessons.student_copy import student_copy
    from .._work.codes.mystery import mystery_die, reveal_die
    from ._board.widget import Board
    from ._hand_in import HandIn
    from ._handouts import write_handouts
    from ._handouts.panel import Handouts
    from ._live.live_class import LiveClass
    from ._sheets.rolls import read_rolls
    from ._tally_pad import TallyPad

__all__ = [
    "Board",
    "HandIn",
    "Handouts",
    "LiveClass",
    "TallyPad",
    "mystery_die",
    "read_rolls",
    "reveal_die",
    "student_copy",
    "write_handouts",
]

# Loaded on first use, so that a lesson loads only the tools that it shows.
_HOMES = {
    "Board": "._board.widget",
    "HandIn": "._hand_in",
    "Handouts": "._handouts.panel",
    "LiveClass": "._live.live_class",
    "TallyPad": "._tally_pad",
    "mystery_die": ".._work.codes.mystery",
    "read_rolls": "._sheets.rolls",
    "reveal_die": ".._work.codes.mystery",
    "student_copy": ".._lessons.student_copy",
    "write_handouts": "._handouts",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(_HOMES[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
