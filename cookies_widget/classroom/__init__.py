"""Tools for a class: hand work in, pool it on a board, and count the rolls of real dice."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from .._widgets.board import Board
    from .._widgets.hand_in import HandIn
    from .._widgets.tally_pad import TallyPad
    from ._handouts import write_handouts
    from ._mystery import mystery_die, reveal_die
    from ._rolls import read_rolls

__all__ = [
    "Board",
    "HandIn",
    "TallyPad",
    "mystery_die",
    "read_rolls",
    "reveal_die",
    "write_handouts",
]

# Loaded on first use: the table imports this package to note its rolls.
_HOMES = {
    "Board": ".._widgets.board",
    "HandIn": ".._widgets.hand_in",
    "TallyPad": ".._widgets.tally_pad",
    "mystery_die": "._mystery",
    "read_rolls": "._rolls",
    "reveal_die": "._mystery",
    "write_handouts": "._handouts",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(_HOMES[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
