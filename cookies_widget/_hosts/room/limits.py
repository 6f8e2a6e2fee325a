"""What a guest may ask of a room. Nothing is counted by address: a whole school may share one."""

import sys
import time
from contextlib import suppress

MAX_ROOMS = 16  # in one process
MESSAGES_A_SECOND, MESSAGE_BURST = 20, 100  # from one browser
ARRIVALS_A_SECOND, ARRIVAL_BURST = 50, 300  # of pages that have no place yet, at one room
MAX_SLOW = 3  # simulations and hints that one page may be waiting for
MAX_TABS = 8  # of one browser, at one room
HOST_MESSAGE_BYTES = 1_000_000
MAX_DEPTH = 8  # of the lists and objects in a message
MAX_HEADER_BYTES = 32_000  # a browser sends every cookie that it has for the host
CONNECTIONS_A_PAGE = 8  # a browser loads a page over several at once
PAUSE_BYTES = 64_000  # with this much unsent, a page gets no new state until it has caught up
MAX_UNSENT_BYTES = 1_000_000
SILENT_SECONDS = 8  # a page that has answered no heartbeat for so long has gone
HELLO_SECONDS = 5
OPEN_FILES = 4096


def allow_many_sockets() -> None:
    """macOS starts a process with room for 256 open files, which 83 students use up."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= now < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class Allowance:
    """So many a second, after a first burst."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._since = burst, time.monotonic()

    def spend(self) -> bool:
        """Count one more, and say whether it was within the allowance."""
        now = time.monotonic()
        earned = (now - self._since) * self._per_second
        self._left = max(min(self._left + earned, self._burst) - 1, -self._burst)
        self._since = now
        return self._left >= 0

    @property
    def exhausted(self) -> bool:
        """Whether a whole further burst has come since the allowance ran out."""
        return self._left <= -self._burst
