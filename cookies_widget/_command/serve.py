"""Starting JupyterLab on the play notebook."""

import subprocess
import sys
import threading
from pathlib import Path

from .notebooks import PLAY

# Loaded only by servers that we set up, so other JupyterLabs in the environment stay as they are.
LAB_EXTENSIONS = Path(__file__).with_name("labextensions")

_OUR_OPTIONS = ("--language", "-h", "--help", "--version")
_ROOT_OPTIONS = ("--notebook-dir", "--ServerApp.root_dir", "--ServerApp.notebook_dir")

_WARM_UP = """\
import os
if hasattr(os, "nice"):
    os.nice(10)
from cookies_widget._kernel.machine_code import warm_up
warm_up()
"""


def split_options(words: list[str]) -> tuple[list[str], list[str]]:
    """Our words and Jupyter's: in `--no-browser games --port 8890` only `games` is ours."""
    ours: list[str] = []
    options: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        is_option = word.startswith("-") or _takes_value(before)
        theirs = is_option and word.partition("=")[0] not in _OUR_OPTIONS
        (options if theirs else ours).append(word)
    return ours, options


def _takes_value(word: str) -> bool:
    if not word.startswith("-") or "=" in word or word in _OUR_OPTIONS:
        return False
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    names = [key if isinstance(key, tuple) else (key,) for key in (*flags, *LabApp.flags)]
    return not any(word.lstrip("-") in spellings for spellings in names)


def lab_arguments(folder: Path, options: list[str]) -> list[str]:
    """JupyterLab's command line."""
    given = {option.partition("=")[0] for option in options}
    if clash := given.intersection(_ROOT_OPTIONS):
        raise ValueError(f"Leave out {min(clash)}, and write `cookies-widget FOLDER` instead.")
    ours = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.extra_labextensions_path={LAB_EXTENSIONS}",
    ]
    if given.isdisjoint(("--LabApp.default_url", "--ServerApp.default_url")):
        ours.append(f"--LabApp.default_url=/lab/tree/{PLAY}")
    return [*ours, *options]


def warm_up() -> threading.Thread:
    """Compile the simulator while the first game is played, so that its review need not wait."""
    command = [sys.executable, "-P", "-c", _WARM_UP]
    quiet = {"stdin": subprocess.DEVNULL, "capture_output": True}
    thread = threading.Thread(target=subprocess.run, args=[command], kwargs=quiet, daemon=True)
    thread.start()
    return thread


def lab(arguments: list[str]) -> None:
    """Run JupyterLab in this process, where Ctrl-C reaches it on every system."""
    from jupyterlab.labapp import LabApp

    warm_up()
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
