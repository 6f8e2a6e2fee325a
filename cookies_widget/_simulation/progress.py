"""A progress bar that appears only once a run has proved slow."""

import time
import warnings
from types import TracebackType
from typing import Any, Self

from .._engine.checks import shown

PATIENCE = 2.0  # seconds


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
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                from tqdm.auto import tqdm
        except ImportError:
            self._wanted = False
            return
        self._bar = tqdm(
            total=self.games, initial=self.done, unit=" games", unit_scale=True, leave=False
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if self._bar is not None:
            self._bar.close()
