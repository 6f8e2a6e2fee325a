"""Keeps other processes off a file or a folder. The system frees a lock when its process dies."""

import sys
from collections.abc import Callable
from pathlib import Path


def lock(path: Path, *, wait: float = 0) -> Callable[[], None]:
    """Hold `path` until the returned function is called, on any thread.

    Raises TimeoutError if someone else holds it. A lock keeps one file open.
    """
    if sys.platform == "emscripten":  # a browser has no locks on files
        return lambda: None
    from filelock import FileLock

    held = FileLock(f"{path}.lock", thread_local=False)
    held.acquire(timeout=wait)
    return held.release
