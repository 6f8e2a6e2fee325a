"""Tells places of work apart, so that a copied folder never adds to its original's counts.

To take the same place for a new one only makes a code a little longer. The opposite would lose
rolls, so any doubt means a new place.
"""

import hashlib
import os
import platform
from pathlib import Path

from .summary import ORIGIN_BITS

_SLACK = 1.0  # seconds from a line's time to the file's
# A backup that is put over a file keeps the file's number and brings its own, old, modified time.
# Only st_ctime gives it away, and on Windows that is when the file was first made.
_SHOWS_CHANGES = os.name != "nt"


def new_origin() -> int:
    return int.from_bytes(os.urandom(8)) >> 64 - ORIGIN_BITS


def spot_of(path: Path) -> str:
    """Stands for this computer, account and path, without naming them."""
    where = (platform.node(), os.path.expanduser("~"), os.path.realpath(path))  # noqa: PTH111
    return hashlib.sha256(ascii(where).encode()).hexdigest()[:16]


def file_number(path: Path) -> int | None:
    """The disk's number for this very file, if there is one. A copy has another."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def untouched(path: Path, number: int, since: float) -> bool:
    """Whether it is still that file, and no backup or copy was put over it after that time."""
    try:
        about = path.stat()
    except OSError:
        return False
    changed = max(about.st_mtime, about.st_ctime)
    return _SHOWS_CHANGES and about.st_ino == number and changed <= since + _SLACK
