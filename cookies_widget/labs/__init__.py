"""The lessons' questions and experiments. Each is a widget: end a cell with one to show it."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from ._comparison import Comparison
    from ._dice_lab import DiceLab
    from ._length_lab import LengthLab
    from ._question import Question
    from ._samples_lab import SamplesLab
    from ._waiting_lab import WaitingLab

__all__ = ["Comparison", "DiceLab", "LengthLab", "Question", "SamplesLab", "WaitingLab"]

# Loaded on first use, so that the first lessons never wait for the scientific libraries.
_HOMES = {
    "Comparison": "comparison",
    "DiceLab": "dice_lab",
    "LengthLab": "length_lab",
    "Question": "question",
    "SamplesLab": "samples_lab",
    "WaitingLab": "waiting_lab",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(f"._{_HOMES[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
