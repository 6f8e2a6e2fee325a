"""The one way to keep anything on disk: a log that is added to, or a small file replaced whole."""

from .file_lock import lock
from .log import Log
from .saving import Entry, together
from .small_file import SmallFile

__all__ = ["Entry", "Log", "SmallFile", "lock", "together"]
