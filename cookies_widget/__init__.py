"""Toss Your Cookies in a notebook, and the probability behind it."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._drawing import reprs as _reprs
from ._engine.cards import Card
from ._engine.dice import Roll
from ._engine.game import Game
from ._engine.rules import Rules
from ._engine.view import View
from ._text.language import set_language

if _TYPE_CHECKING:
    from . import bots, classroom, labs, probability
    from ._coach.evaluator import advise
    from ._simulation import Results, compare, simulate
    from ._simulation.choices import check_choices
    from ._table.widget import Table
    from ._tournament.running import tournament

__version__ = "1.2.0"
__all__ = [
    "Card",
    "Game",
    "Results",
    "Roll",
    "Rules",
    "Table",
    "View",
    "advise",
    "bots",
    "check_choices",
    "classroom",
    "compare",
    "labs",
    "probability",
    "set_language",
    "simulate",
    "tournament",
]

# Loaded on first use, so that playing never waits for the scientific libraries.
_HOMES = {
    "Results": "._simulation",
    "Table": "._table.widget",
    "advise": "._coach.evaluator",
    "check_choices": "._simulation.choices",
    "compare": "._simulation",
    "simulate": "._simulation",
    "tournament": "._tournament.running",
}

_reprs.install()


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(_HOMES[name], __name__), name)
    if name in __all__:
        return _import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": f"{__name__}._hosts.room.extension"}]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
