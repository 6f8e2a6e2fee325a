"""Many games: in the kernel for the two reference bots, or else through the engine."""

from .comparison import Standings, compare
from .playouts import play_on
from .results import Results
from .run import UnfinishedWarning, runs_in_kernel, simulate

__all__ = [
    "Results",
    "Standings",
    "UnfinishedWarning",
    "compare",
    "play_on",
    "runs_in_kernel",
    "simulate",
]
