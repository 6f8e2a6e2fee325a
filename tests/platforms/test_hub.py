"""A class under a real JupyterHub on loopback, which stops idle kernels as Binder does."""

import json
import os
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Notebook, free_port
from tests.browser.live.rehearsal import button, device, join
from tests.platforms.running import own_home

IDLE_SECONDS = 25
LAB = [
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--ServerApp.jpserver_extensions=cookies_widget=True",
    f"--MappingKernelManager.cull_idle_timeout={IDLE_SECONDS}",
    "--MappingKernelManager.cull_interval=2",
    "--MappingKernelManager.cull_connected=True",
]


@pytest.fixture
def hub(tmp_path):
    port, api, inner = free_port(), free_port(), free_port()
    settings = {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{port}",
            "hub_bind_url": f"http://127.0.0.1:{inner}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{api}"},
        "Spawner": {"args": LAB, "env_keep": ["PATH"], "http_timeout": 120},
        "SimpleLocalProcessSpawner": {"home_dir_template": str(tmp_path / "{username}")},
    }
    (tmp_path / "hub.json").write_text(json.dumps(settings))
    env = own_home(tmp_path)
    folders = [Path(sys.executable).parent, Path(sys.prefix, "proxy/node_modules/.bin")]
    env["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    command = [sys.executable, "-m", "jupyterhub", "-f", "hub.json"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with (
        (tmp_path / "log").open("wb") as log,
        subprocess.Popen(command, cwd=tmp_path, env=env, stdout=log, stderr=log) as process,
    ):
        try:
            while "JupyterHub is now running" not in (said := (tmp_path / "log").read_text()):
                assert process.poll() is None, said
                time.sleep(0.2)
            direct.open(f"http://127.0.0.1:{port}/hub/api").close()
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


@pytest.mark.timeout(400)
def test_a_class_has_the_hubs_address_stays_awake_while_watched_and_logs_no_secret(
    hub, browser, tmp_path
):
    with device(browser, f"{hub}/hub/login") as lab:
        lab.get_by_label("Username").fill("teacher")
        lab.keyboard.press("Enter")
        lab.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        lab.evaluate(
            "jupyterapp.commands.execute('notebook:create-new', "
            "{kernelName: 'python3'}).then(() => {})"
        )
        notebook = Notebook.__new__(Notebook)
        notebook.page = lab
        notebook.wait_for_kernel()
        start = "from cookies_widget import classroom; live = classroom.LiveClass(1)"
        link, private = notebook.python("live.link, live.teacher_link", before=start)
        assert link.startswith(f"{hub}/user/teacher/cookies-room/")

        with device(browser, link) as student:
            join(student, 4)
            with device(browser, private) as teacher:
                expect(button(teacher, "Pause")).to_be_visible()
                teacher.wait_for_timeout(2000 * IDLE_SECONDS)
                button(teacher, "Pause").click()
                expect(student.get_by_role("heading", name="Paused")).to_be_visible()
            # With her page gone, a student's idle page does not hold the kernel.
            expect(student.get_by_text("cannot be reached").first).to_be_visible(timeout=90_000)
    assert link.split("/")[-2] not in (tmp_path / "log").read_text()
