"""Writing a user's file so that a crash never leaves half of it."""

import os
from collections.abc import Iterable
from pathlib import Path

from .._support.checks import shown


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"Give the name of a file, in quotes, not {shown(path)}.")
    return Path(path).expanduser()


def write_atomically(
    path: str | os.PathLike[str], content: bytes | Iterable[bytes], *, to_disk: bool = True
) -> None:
    """Replace `path` with `content` in one step, or leave it as it was.

    Without `to_disk` it is quick, and outlasts a killed process but perhaps not a power cut.
    """
    target = as_path(path).resolve()  # write through a link rather than over it
    if target.is_dir():
        raise IsADirectoryError(f"Cannot save to {path}: it is a folder. Add a file name.")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"Cannot save to {path}: there is no folder {target.parent}.")
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            if to_disk:
                os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise type(error)(f"Cannot save to {path}: {error.strerror or error}.") from error
    finally:
        draft.unlink(missing_ok=True)
