"""Slips in a student's bot that raise no error, and only make it play worse than it was meant to.

They are looked for once, when the class is defined. Making each comparison of cards check its
spelling would slow every game.
"""

import warnings
from collections.abc import Iterator
from difflib import get_close_matches
from types import FunctionType

from .._engine.cards import Card
from .._engine.dice import ACTIONS
from .._support.checks import spelled
from .._support.reading_code import names_in, words_in

_NAMES = dict.fromkeys(map(str, Card), "card") | dict.fromkeys(ACTIONS, "action")


def warn_of_slips(kind: type) -> None:
    for slip in (*_misspelt_methods(kind), *_misspelt_names(kind)):
        # With no registry, running the cell again warns again.
        warnings.warn_explicit(slip, UserWarning, kind.__name__, _first_line(kind))


def _first_line(kind: type) -> int:
    methods = [m for m in vars(kind).values() if isinstance(m, FunctionType)]
    return min((method.__code__.co_firstlineno for method in methods), default=1)


def _misspelt_methods(kind: type) -> Iterator[str]:
    inherited = {name for base in kind.__mro__[1:] for name in vars(base) if name[0] != "_"}
    missing = sorted(inherited - set(vars(kind)) - {"random"})
    used = names_in([list(vars(base).values()) for base in kind.__mro__[:-1]])
    for name, value in vars(kind).items():
        if isinstance(value, FunctionType) and name[0] != "_" and name not in inherited | used:
            meant = get_close_matches(name.lower(), missing, 1, 0.7)
            if meant := meant or [word for word in name.lower().split("_") if word in missing]:
                yield (
                    f"{kind.__name__} has a method {name}, which the game never calls. "
                    f"Did you mean {meant[0]}?"
                )


def _misspelt_names(kind: type) -> Iterator[str]:
    own = [value for name, value in vars(kind).items() if name == "__init__" or name[:2] != "__"]
    for word in words_in([getattr(value, "__func__", value) for value in own]):
        meant = get_close_matches(spelled(word), _NAMES, 1, 0.85)
        # Text with a space or a colon at its end is a label to print.
        if meant and word not in _NAMES and word[-1].isalpha() and word[0].isalpha():
            yield (
                f'{kind.__name__} uses "{word}", which never equals any {_NAMES[meant[0]]}. '
                f'Write "{meant[0]}".'
            )
