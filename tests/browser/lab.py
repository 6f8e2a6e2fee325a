"""A real JupyterLab in a real Chromium, for tests, benchmarks and screenshots.

with chromium() as browser, Lab(browser, folder) as lab:
    notebook = lab.open()
    output = notebook.run("from cookies_widget import Table; Table()")
    output.locator(".cw").screenshot(path="table.png")
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
TIMEOUT = int(
    os.environ.get("COOKIES_TIMEOUT_MS", 60_000)
)  # generous, since a test must not fail because the machine is busy
VIEWPORT = {"width": 1366, "height": 650}  # what a browser leaves of a 1366 by 768 screen
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"
expect.set_options(timeout=TIMEOUT)


@contextmanager
def chromium():
    """$COOKIES_CHROMIUM, or a Chromium on the PATH, or Playwright's own."""
    found = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    path = os.environ.get("COOKIES_CHROMIUM") or next(filter(None, found), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def slowed(page, times=3):
    """As on a school laptop, where Lab scrolls after the widgets are drawn and not before."""
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    try:
        yield
    finally:
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        tools.detach()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def axe_violations(locator):
    """What axe-core finds against WCAG 2.2 AA inside one element."""
    if not locator.page.evaluate("'axe' in window"):
        locator.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return locator.evaluate(
        """async (element) => {
          const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
          const { violations } = await axe.run(element, { runOnly });
          return violations.flatMap((v) => v.nodes.map((n) =>
            `${v.id}: ${n.html.slice(0, 120)} ${n.failureSummary}`));
        }"""
    )


class Lab:
    """A JupyterLab server on loopback, and one page that is reused since loading it is slow."""

    def __init__(self, browser, folder, *, python=sys.executable, settings=None, page_options=None):
        self.browser, self.folder, self.python = browser, Path(folder), str(python)
        self.settings = SETTINGS | (settings or {})
        self.page_options = {"viewport": VIEWPORT} | (page_options or {})
        self.root = self.folder / "root"
        self.token = secrets.token_hex(16)
        self.opened = 0
        self.errors = []  # uncaught exceptions in the page

    def __enter__(self):
        self.root.mkdir(parents=True, exist_ok=True)
        for name, values in self.settings.items():
            file = self.folder / "settings" / f"{name}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        homes = [
            "JUPYTER_CONFIG_DIR",
            "JUPYTER_DATA_DIR",
            "JUPYTERLAB_WORKSPACES_DIR",
            "IPYTHONDIR",
        ]
        env = os.environ | {name: str(self.folder / name.lower()) for name in homes}
        env["JUPYTERLAB_SETTINGS_DIR"] = str(self.folder / "settings")
        env["PATH"] = f"{Path(self.python).parent}{os.pathsep}{env['PATH']}"
        options = [
            *["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"],
            f"--IdentityProvider.token={self.token}",
            f"--ServerApp.root_dir={self.root}",
            "--ServerApp.port_retries=0",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        with (self.folder / "server.log").open("wb") as log:
            command = [self.python, "-m", "jupyterlab", *options]
            self.server = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        try:
            self._wait_for_server()
            self.page = self.browser.new_context(**self.page_options).new_page()
            self.page.set_default_timeout(TIMEOUT)
            self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
            self.page.on("dialog", lambda dialog: dialog.accept())
            self.page.goto(f"{self.url}/lab?token={self.token}")
            self.wait_for_page()
        except BaseException:
            self.stop_server()
            raise
        return self

    def __exit__(self, *_):
        try:
            self.page.context.close()
        finally:
            self.stop_server()

    def _wait_for_server(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 2 * TIMEOUT / 1000
        while self.server.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/api", timeout=5).close()
            except OSError:
                time.sleep(0.2)
            else:
                return
        raise RuntimeError(f"JupyterLab did not start:\n{(self.folder / 'server.log').read_text()}")

    def stop_server(self):
        self.server.terminate()
        try:
            self.server.wait(20)
        except subprocess.TimeoutExpired:
            self.server.kill()

    def kill_server(self):
        """End the server without a goodbye, as Binder does, and its kernels after it."""
        kernels = psutil.Process(self.server.pid).children(recursive=True)
        self.server.kill()
        for kernel in kernels:
            with suppress(psutil.NoSuchProcess):
                kernel.kill()

    def wait_for_page(self):
        self.page.wait_for_function("window.jupyterapp !== undefined")
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **args):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def theme(self, name):
        """Switch to "light" or "dark"."""
        light = json.dumps(name == "light")
        if self.page.locator("body").get_attribute("data-jp-theme-light") != light:
            self.command("apputils:change-theme", theme=f"JupyterLab {name.title()}")
            expect(self.page.locator("body")).to_have_attribute("data-jp-theme-light", light)
            expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def open(self, source=None):
        """Open an empty notebook, or a copy of the one at `source`, in a new folder."""
        self.opened += 1
        path = self.root / str(self.opened) / (Path(source).name if source else "test.ipynb")
        path.parent.mkdir()
        if source:
            shutil.copy(source, path)
        else:
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(nbformat.v4.new_notebook(metadata={"kernelspec": kernel}), path)
        return Notebook(self, path)


class Notebook:
    """The notebook in front. Its kernel runs in `folder`."""

    def __init__(self, lab, path):
        self.lab, self.page, self.path, self.folder = lab, lab.page, path, path.parent
        self.panel = self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")
        self.show()

    def show(self):
        self.lab.command("docmanager:open", path=self.path.relative_to(self.lab.root).as_posix())
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            f"""() => {{
              const kernel = {PANEL}?.sessionContext?.session?.kernel;
              return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }}"""
        )

    def output(self, index):
        return self.panel.locator(".jp-Cell").nth(index).locator(".jp-OutputArea").first

    def run(self, code=None, *, index=None, wait=True):
        """Run `code` in a new last cell, or in cell `index`. Returns that cell's output area."""
        index = self.page.evaluate(
            f"""async ([code, index, wait]) => {{
              const notebook = {PANEL}.content, model = notebook.model.sharedModel;
              if (index === null) {{
                index = model.cells.length;
                model.insertCell(index, {{ cell_type: "code", metadata: {{ trusted: true }} }});
              }}
              if (code !== null) model.cells[index].setSource(code);
              notebook.activeCellIndex = index;
              await notebook.activeCell.ready;
              const done = jupyterapp.commands.execute("notebook:run-cell");
              if (wait) await done;
              return index;
            }}""",
            [code, index, wait],
        )
        if wait:
            assert not self.tracebacks(index)
        return self.output(index)

    def run_all(self):
        self.lab.command("notebook:run-all-cells")
        self.wait_for_kernel()
        assert not self.tracebacks()

    def tracebacks(self, index=None):
        cells = self.page.evaluate(f"{PANEL}.content.model.toJSON().cells")
        outputs = [cell.get("outputs", []) for cell in (cells if index is None else [cells[index]])]
        return ["\n".join(o["traceback"]) for some in outputs for o in some if "traceback" in o]

    def python(self, expression="None", *, before=""):
        """The value, through JSON, of an expression in the kernel, after the code `before`."""
        reply = self.page.evaluate(
            f"""async ([code, value]) => {{
              const request = {{ code, silent: true, user_expressions: {{ value }} }};
              const kernel = {PANEL}.sessionContext.session.kernel;
              return (await kernel.requestExecute(request).done).content;
            }}""",
            [before, f"__import__('json').dumps(({expression})).encode().hex()"],
        )
        result = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert result["status"] == "ok", "\n".join(result.get("traceback", [result["status"]]))
        return json.loads(bytes.fromhex(result["data"]["text/plain"].strip("'")))

    def save(self):
        self.page.evaluate(f"{PANEL}.context.save()")

    def reload(self, *, save=True):
        """Reload the page. The kernel lives on."""
        if save:
            self.save()
        self.page.reload()
        self.lab.wait_for_page()
        self.show()

    def restart_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_for_kernel()

    def close(self):
        """Shut the kernel down and close the notebook without saving."""
        self.page.evaluate(
            f"""async () => {{
              const panel = {PANEL};
              await panel.sessionContext?.shutdown();
              panel.dispose();
            }}"""
        )
