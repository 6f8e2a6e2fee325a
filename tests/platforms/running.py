"""Servers, pages and environments for the tests that use the package as a person would."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect

from tests.browser.lab import PANEL, ROOT, TIMEOUT, free_port
from tests.browser.table.driver import Driver

UV = [sys.executable, "-m", "uv"]
LAPTOP = {"width": 1366, "height": 650}  # what a browser leaves of a 1366 by 768 screen
JUPYTER = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--IdentityProvider.token=cookies"]
LESSONS = sorted(path.name for path in (ROOT / "notebooks").glob("0[1-9]_*.ipynb"))
OUTSIDE = re.compile(r"^(?!\w+://127\.0\.0\.1[:/])(http|ws)")


def run(*command, **options):
    """What a command prints. It must succeed."""
    done = subprocess.run(
        list(map(str, command)), text=True, capture_output=True, stdin=subprocess.DEVNULL, **options
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-6000:]}\n{done.stderr[-6000:]}"
    return done.stdout


def find_python(version):
    """An installed Python such as "3.12": from pyenv if it is there, and otherwise through uv."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    return next(pyenv.glob(f"{version}.*/bin/python"), version)


def own_home(folder, programs=None):
    """Environment variables that keep Jupyter away from the tester's own settings."""
    homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    homes += ["JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR"]
    homes += ["XDG_CONFIG_HOME", "XDG_STATE_HOME"]
    env = os.environ | {name: str(folder / "home" / name.lower()) for name in homes}
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "COOKIES_WIDGET_WORK"):
        env.pop(name, None)
    env["PATH"] = f"{programs or Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    return env


def path_without_node(folder):
    """A PATH of the system's own programs, less Node and Python."""
    folder.mkdir()
    programs = {path.name: path for at in ("/bin", "/usr/bin") for path in Path(at).iterdir()}
    for name, path in (programs | {"git": shutil.which("git")}).items():
        if not name.startswith(("node", "npm", "npx", "yarn", "python", "pip", "jupyter")):
            (folder / name).symlink_to(path)
    return str(folder)


@contextmanager
def serving(command, *, cwd, env):
    """Run a server that takes --port. The process has a `url` and a `log`."""
    port = free_port()
    log = Path(env["JUPYTER_CONFIG_DIR"]).with_name(f"server-{port}.log")
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as file:
        server = psutil.Popen(
            [*map(str, command), "--port", str(port)],
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
        )
    server.url, server.log = f"http://127.0.0.1:{port}", log
    try:
        deadline = time.monotonic() + 3 * TIMEOUT / 1000
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield server
    finally:
        if server.poll() is None:
            family = [server, *server.children(recursive=True)]
            server.terminate()
            psutil.wait_procs([server], timeout=15)
            for process in psutil.wait_procs(family, timeout=1)[1]:
                process.kill()


@contextmanager
def offline_page(browser):
    """A laptop's window that reaches only this machine. `page.outside` lists what else it tried."""
    context = browser.new_context(viewport=LAPTOP, locale="en-US")
    page = context.new_page()
    page.set_default_timeout(TIMEOUT)
    page.outside = []

    def refuse(route):
        page.outside.append(route.request.url)
        route.abort()

    context.route(OUTSIDE, refuse)
    page.staying = False  # the answer to "Leave this page?"
    page.on("dialog", lambda dialog: dialog.dismiss() if page.staying else dialog.accept())
    try:
        yield page
    finally:
        context.close()


def in_front(page):
    return page.locator("id=" + page.evaluate(f"{PANEL}.id"))


def open_notebook(page, path):
    """Open a notebook in a Lab that exposes `jupyterapp`, and wait for its kernel."""
    script = "async (path) => { await jupyterapp.commands.execute('docmanager:open', { path }) }"
    page.evaluate(script, path)
    page.wait_for_function(
        f"""(path) => {PANEL}?.context?.path === path && {PANEL}.context.isReady
          && {PANEL}.sessionContext.session?.kernel?.status === "idle" """,
        arg=path,
        timeout=3 * TIMEOUT,
    )
    return in_front(page)


def run_lesson(page, path):
    """Open a notebook, have it run, and check what its cells show. Returns their outputs."""
    read = "(path) => jupyterapp.serviceManager.contents.get(path, { content: true })"
    saved = page.evaluate(read, path)
    assert not any(cell.get("outputs") for cell in saved["content"]["cells"]), "outputs are saved"
    panel = open_notebook(page, path)
    cells = (
        f"{PANEL}.content.model.toJSON().cells.filter((c) => c.cell_type === 'code' && c.source)"
    )
    if Path(path).name not in LESSONS:  # a lesson runs by itself
        panel.locator(".jp-Toolbar").get_by_text("Run all").click()
    page.wait_for_function(
        f"""() => {cells}.every((c) => c.execution_count)
          || {cells}.some((c) => c.outputs.some((o) => o.traceback))""",
        timeout=5 * TIMEOUT,
        polling=200,
    )
    outputs = page.evaluate(f"{cells}.flatMap((c) => c.outputs)")
    errors = ["\n".join(output["traceback"]) for output in outputs if "traceback" in output]
    assert not errors, errors[0]
    assert not [output["text"] for output in outputs if output.get("name") == "stderr"]
    expect(panel.locator(".cw").first).to_be_attached()
    expect(panel.get_by_text(re.compile("model not found|Error displaying"))).to_have_count(0)
    return outputs


def expect_landed(page, **options):
    """With no click and no scrolling, the hand and the line that says what to do are on screen."""
    # The row that holds the hand, since a toss may have emptied the hand itself.
    expect(page.locator(".cw-front")).to_be_in_viewport(ratio=0.99, **options)
    expect(page.locator(".cw-prompt")).to_be_in_viewport(ratio=0.99)


def play(page):
    """Play to "Snickerdoodle!" by real clicks. Deals are random, and one may be won at once."""
    table = Driver(page).hurry()
    moves = []
    for _ in range(8):
        moves += iter(table.move, "over")
        expect(table.root.locator(".cw-win")).to_contain_text("Snickerdoodle!")
        if len(moves) >= 5:
            return table
        moment = table.felt.get_attribute("data-moment")
        table.button("Rematch").first.click()
        expect(table.felt).not_to_have_attribute("data-moment", moment)
    raise AssertionError(f"Eight games ended after only these moves: {moves}")
