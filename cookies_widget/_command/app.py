"""Voila, set up to serve the table alone."""

import ipaddress
from pathlib import Path
from typing import Any

from traitlets.config import Config
from voila.app import Voila

# Voila's page links icon fonts that the table never uses. Behind a school's filter they stall it.
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'self'; style-src 'self' 'unsafe-inline' blob:"
}
# A tab that crashed, or a phone that left, never says goodbye. An open tab's game is never ended.
_ABANDONED_SECONDS = 3600

_CELL = """\
import os
from cookies_widget import Table

os.chdir({folder!r})
Table()
"""


def notebook(folder: Path) -> dict[str, Any]:
    """It is temporary, so its kernel moves to `folder`, where saved games will be found again."""
    page = Path(__file__).with_name("app.html").read_text(encoding="utf-8")
    source = _CELL.format(folder=str(folder))
    code: dict[str, Any] = {"source": source, "outputs": [], "execution_count": None}
    return {
        "cells": [
            {"cell_type": "markdown", "id": "page", "metadata": {}, "source": page},
            {"cell_type": "code", "id": "table", "metadata": {}, **code},
        ],
        "metadata": {
            "title": "Toss Your Cookies",
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _is_loopback(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback
    except ValueError:
        return address == "localhost"


def _set_xsrf_cookie(request: Any, **_notebook: object) -> None:
    """Reading the token sets the cookie, without which a closing tab may not end its kernel."""
    _ = request.xsrf_token


class TableApp(Voila):  # type: ignore[misc]
    def init_settings(self) -> dict[str, Any]:
        # A site whose name has been pointed at this computer must not reach the table.
        ours = {"allow_remote_access": not _is_loopback(self.ip), "headers": _HEADERS}
        return {**super().init_settings(), **ours}


def launch(path: Path, options: list[str]) -> None:
    """Serve the notebook at `path` until Ctrl-C."""
    config = Config(
        VoilaConfiguration={"prelaunch_hook": _set_xsrf_cookie},
        MappingKernelManager={"cull_idle_timeout": _ABANDONED_SECONDS},
    )
    TableApp.launch_instance([str(path), *options], config=config)
