"""Keeps a cell that makes thousands of moves from flooding the page."""

import sys
import threading
import time
from collections.abc import Callable

BURST = 40
PER_SECOND = 20


class Throttle:
    """Calls `action` at once while calls are few, and otherwise at last when the cell ends."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._allowance = float(BURST)
        self._since = time.monotonic()
        self._owed = False

    def __call__(self) -> None:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._since) * PER_SECOND)
        self._since = now
        if self._allowance >= 1:
            self._allowance -= 1
        elif self._put_off():
            return
        self._action()

    def _put_off(self) -> bool:
        ipython = sys.modules.get("IPython")
        shell = ipython.get_ipython() if ipython else None
        if shell is None or threading.current_thread() is not threading.main_thread():
            return False  # nothing would tell us that the cell has ended

        def catch_up() -> None:
            shell.events.unregister("post_execute", catch_up)
            self._owed = False
            self._action()

        if not self._owed:
            self._owed = True
            shell.events.register("post_execute", catch_up)
        return True
