"""Whether people are using a room, so that Binder does not stop it under them.

Binder counts a window that is open in the foreground as activity, but it cannot see a room's.
"""

import os
from contextlib import suppress
from math import inf
from pathlib import Path

REPORT_SECONDS = 10
FORGOTTEN_SECONDS = 2 * 3600  # after anyone's last click, a page on screen no longer counts
PREFIX = "in-use-"


class Use:
    def __init__(self) -> None:
        self._clicked = self._watched = self._reported = -inf

    def hear(self, now: float, *, idle: float, watched: bool) -> None:
        """A page was last clicked `idle` seconds ago. `watched` is the host's, on screen."""
        self._clicked = max(self._clicked, now - max(idle, 0))
        self._watched = now if watched else self._watched

    def is_due(self, now: float) -> bool:
        """Whether to report it now. A True is taken to be acted on."""
        on_screen = self._watched > self._reported and now - self._clicked < FORGOTTEN_SECONDS
        if now - self._reported < REPORT_SECONDS or not (
            on_screen or self._clicked > self._reported
        ):
            return False
        self._reported = now
        return True


def report(folder: Path) -> None:
    """The server extension takes the note, and finds the kernel by its process."""
    with suppress(OSError):
        (folder / f"{PREFIX}{os.getpid()}").touch()
