"""A progress bar that appears only once a run has proved slow."""

import sys
import time
import warnings
from types import TracebackType
from typing import Any, Self

from .._support.checks import shown

PATIENCE = 2.0  # seconds
_LOOK = "{percentage:3.0f}% |{bar:20}| {n:,} of {total:,} games, {remaining} to go"


class Progress:
    """`wanted`: True for a bar at once, False for none, None for one when the run is slow."""

    def __init__(self, games: int, wanted: bool | None) -> None:
        if wanted is not None and not isinstance(wanted, bool):
            raise ValueError(f"progress must be True, False or None, not {shown(wanted)}.")
        self.games, self.done = games, 0
        self._wanted = wanted
        self._started: float | None = None
        self._bar: Any = None

    def add(self, games: int) -> None:
        self.done += games
        if self._started is None:  # not before now, so that compiling is not counted
            self._started = time.monotonic()
        if self._bar is not None:
            self._bar.update(games)
        elif self._wanted or (self._wanted is None and time.monotonic() - self._started > PATIENCE):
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
