"""The one thread on which all of a process's rooms run."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache


class RoomThread:
    """Each call carries its caller's context, without which ipykernel 7.0 cannot set a trait."""

    def __init__(self) -> None:
        self._loop = asyncio.SelectorEventLoop()  # Windows's default loop cannot serve Tornado
        self._aside = ThreadPoolExecutor(1, "cookies-room-slow")
        self._thread = threading.Thread(target=self._run, name="cookies-room", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        asyncio.set_event_loop(self._loop)
        self._loop.run_forever()

    def time(self) -> float:
        return self._loop.time()

    def call_later(self, delay: float, callback: Callable[[], None]) -> asyncio.TimerHandle:
        return self._loop.call_later(delay, callback)

    def call_soon(self, callback: Callable[[], None]) -> None:
        self._loop.call_soon_threadsafe(callback)

    def call_aside(self, callback: Callable[[], None]) -> None:
        self._aside.submit(callback)

    def catch_up(self) -> None:
        """Wait for all that was asked of the room's thread. Hold no lock that an activity takes."""
        if threading.current_thread() is not self._thread:
            reached = threading.Event()
            self.call_soon(reached.set)
            reached.wait()


@cache
def room_thread() -> RoomThread:
    return RoomThread()
