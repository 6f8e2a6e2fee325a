"""Whose work a new widget belongs to. A widget asks once, when it is made."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile

from .._support.scope import Scope
from .work import Work

FILE_NAME = ".cookies-work.jsonl"
PATH_VARIABLE = "COOKIES_WIDGET_WORK"

_chosen = Scope[Work]()
using = _chosen.holding  # widgets made inside this block belong to that work for good


def current_work() -> Work:
    """The work chosen by `using`, or else the notebook's own."""
    return _chosen.get() or _work_at(_default_path())


def _default_path() -> Path:
    """In the kernel's folder, unless the environment names another file."""
    named = os.environ.get(PATH_VARIABLE)
    path = Path(os.path.expanduser(named or FILE_NAME))  # noqa: PTH111
    with suppress(OSError):  # the folder was deleted under us
        path = path.absolute()
    return path if named else _own_file(path)


def _own_file(usual: Path) -> Path:
    """People who share a folder, on a hub or under their own accounts, each have a file."""
    on_hub = os.environ.get("JUPYTERHUB_USER")
    account = str(os.getuid()) if hasattr(os, "getuid") else ""
    digest = hashlib.sha256(os.fsencode(on_hub or account)).hexdigest()[:12]
    own = usual.with_stem(f"{usual.stem}-{digest}")
    with suppress(OSError):
        if own.exists() or _is_anothers(usual):
            return own
        if on_hub:
            usual.rename(own)  # work from before, or from another computer
    return own if on_hub else usual


def _is_anothers(path: Path) -> bool:
    """Some disks give every file one owner, so a new file shows who we are there."""
    owner = path.stat().st_uid
    if not hasattr(os, "getuid") or owner == os.getuid():
        return False
    with TemporaryFile(dir=path.parent) as new:
        return os.fstat(new.fileno()).st_uid != owner


@cache
def _work_at(path: Path) -> Work:
    """One object for each file, so that a notebook's widgets hear of each other's changes."""
    return Work(path, notebook=os.environ.get("JPY_SESSION_NAME"))
