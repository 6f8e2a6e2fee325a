"""A whole game by real clicks in each of the other notebook hosts: `make test-hosts`."""

import sys

from cookies_widget._command import notebooks
from tests.platforms.running import JUPYTER, own_home, play, serving

MARIMO = """\
import marimo

app = marimo.App(width="medium")


@app.cell
def _():
    from cookies_widget import Table

    table = Table()
    table
    return (table,)
"""


def test_notebook_7(page, tmp_path):
    notebooks.copy_to(tmp_path)
    command = [sys.executable, "-m", "notebook", *JUPYTER, "--expose-app-in-browser"]
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        page.goto(f"{server.url}/notebooks/{notebooks.PLAY}?token=cookies")
        # The toolbar says "idle" before there is a kernel, and a cell run that early is dropped.
        page.wait_for_function(
            """() => {
              const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
              return session?.isReady && session.kernelDisplayStatus === "idle";
            }"""
        )
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        play(page)


def test_voila(page, tmp_path):
    notebooks.copy_to(tmp_path)
    command = [
        sys.executable,
        "-m",
        "voila",
        notebooks.PLAY,
        "--no-browser",
        "--Voila.ip=127.0.0.1",
    ]
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        page.goto(server.url)
        play(page)


def test_marimo(page, tmp_path):
    (tmp_path / "play.py").write_text(MARIMO)
    command = [sys.executable, "-m", "marimo", "run", "play.py", "--headless", "--no-token"]
    env = own_home(tmp_path) | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with serving(command, cwd=tmp_path, env=env) as server:
        page.goto(server.url)
        play(page)
