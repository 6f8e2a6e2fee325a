"""A progress bar that appears only once a run has proved slow."""

import sys
import time
import warnings
from collections.abc import Callable
from types import TracebackType
from typing import Any, Self

from .._support.checks import shown

PATIENCE = 2.0  # seconds
_LOOK = "{percentage:3.0f}% |{bar:20}| {n:,} of {total:,} games, {remaining} to go"


class Progress:
    """`wanted`: True for a bar at once, False for none, None for one when the run is slow.

    `on_cut_off` is called for the first game with no winner, unless the run is over by then.
    """

    def __init__(
        self, games: int, wanted: bool | None, on_cut_off: Callable[[], None] | None = None
    ) -> None:
        if wanted is not None and not isinstance(wanted, bool):
            raise ValueError(f"progress must be True, False or None, not {shown(wanted)}.")
        self.games, self.done = games, 0
        self._wanted, self._on_cut_off = wanted, on_cut_off
        self._started: float | None = None
        self._bar: Any = None

    @property
    def slow(self) -> bool:
        return self._started is not None and time.monotonic() - self._started > PATIENCE

    def add(self, games: int, *, cut_off: bool = False) -> None:
        self.done += games
        if cut_off and self._on_cut_off and self.done < self.games:
            tell, self._on_cut_off = self._on_cut_off, None
            tell()
        if self._started is None:  # not before now, so that compiling is not counted
            self._started = time.monotonic()
        if self._bar is not None:
            self._bar.update(games)
        elif self._wanted or (self._wanted is None and self.slow):
            self._open()

    def _open(self) -> None:
        try:
            # Text, not a widget: a saved notebook cannot show a widget that has closed.
            from tqdm import tqdm
        except ImportError:
            self._wanted = False
            return
        stream = sys.stdout if "IPython" in sys.modules else sys.stderr  # Lab paints stderr red
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # in a browser, tqdm says that it misses threads
            self._bar = tqdm(
                total=self.games, initial=self.done, bar_format=_LOOK, leave=False, file=stream
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if self._bar is not None:
            self._bar.close()
