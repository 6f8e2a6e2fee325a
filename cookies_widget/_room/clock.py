"""The one thread on which all of a process's rooms run."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Result = TypeVar("Result")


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

    def wait_for(self, work: Callable[[], Result]) -> Result:
        """Do `work` on the room's thread. The caller must hold no lock that a venue takes."""
        if threading.current_thread() is self._thread:
            return work()
        future: Future[Result] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self.call_soon(run)
        return future.result()


@cache
def room_thread() -> RoomThread:
    return RoomThread()
