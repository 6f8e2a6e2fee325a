"""The lessons' questions and experiments. Each is a widget: end a cell with one to show it."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from ._chain_lab import ChainLab
    from ._choice_lab import ChoiceLab
    from ._comparison import Comparison
    from ._deal_lab import DealLab
    from ._dice_lab import DiceLab
    from ._experiment import Experiment
    from ._games_lab import GamesLab
    from ._length_lab import LengthLab
    from ._power_lab import PowerLab
    from ._question import Question
    from ._samples_lab import SamplesLab
    from ._sealed import sealed
    from ._test_lab import TestLab
    from ._trials_lab import Trials
    from ._two_way_table import TwoWayTable
    from ._waiting_lab import WaitingLab

__all__ = [
    "ChainLab",
    "ChoiceLab",
    "Comparison",
    "DealLab",
    "DiceLab",
    "Experiment",
    "GamesLab",
    "LengthLab",
    "PowerLab",
    "Question",
    "SamplesLab",
    "TestLab",
    "Trials",
    "TwoWayTable",
    "WaitingLab",
    "sealed",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the first lessons never wait for the scientific libraries.
    if name in __all__:
        module = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)
        module = {"Trials": "_trials_lab", "sealed": "_sealed"}.get(name, module)
        return getattr(_import_module(f".{module}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
