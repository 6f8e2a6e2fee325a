"""Binder's build of the last commit, replayed without Docker: `make test-binder`.

The base image is stood in for by a fresh Python that has the base's versions of Jupyter.
The steps that come from binder/ are read from repo2docker's own recipe, and run as written.
"""

import os
import re
import shutil
import sys
import tempfile
import threading
import time
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from cookies_widget import classroom
from cookies_widget._command import notebooks
from tests.browser.lab import PANEL, ROOT, Notebook
from tests.browser.live.rehearsal import button, device, rehearse
from tests.browser.room.party import LAPTOP, PHONE, TABLE, TRUTH, guest, play_match
from tests.browser.table.engine import show
from tests.classroom.live import pages
from tests.classroom.live.test_week import work
from tests.platforms.running import (
    JUPYTER,
    LESSONS,
    UV,
    expect_landed,
    find_python,
    in_front,
    own_home,
    path_without_node,
    play,
    run,
    run_lesson,
    serving,
)

pytestmark = pytest.mark.timeout(1800)
LIMIT = 700_000_000
GUARANTEED = 450_000_000  # by mybinder.org
BASE = ["ipykernel", "ipywidgets", "jupyter_server", "jupyterlab", "notebook"]


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    clone = tmp_path_factory.mktemp("binder") / "jovyan"
    run("git", "clone", ROOT, clone)
    user = ["--user-name=jovyan", "--user-id=1000"]
    text = run(sys.executable, "-m", "repo2docker", "--no-build", *user, clone)
    version = re.search(r"environment-2epy-2d3-2e(\d+)-", text)[1]
    return SimpleNamespace(
        clone=clone,
        python=f"3.{version}",
        steps=re.findall(r"^RUN (.*binder/.*)$", text, re.M),
        start=re.search(r'R2D_ENTRYPOINT="\$\{REPO_DIR\}/(.*)"', text)[1],
    )


@pytest.fixture(scope="module")
def image(recipe):
    folder = recipe.clone.parent
    prefix = folder / "notebook"
    run(*UV, "venv", "--seed", "--python", find_python(recipe.python), prefix)
    lock = files("repo2docker.buildpacks.conda") / f"environment.py-{recipe.python}-linux-64.lock"
    base = [name + "==" + re.search(rf"/{name}-([\d.]+)-", lock.read_text())[1] for name in BASE]
    run(*UV, "pip", "install", "--python", prefix, *base)
    print(f"\nPython {recipe.python}, from a base of {', '.join(base)}")

    programs = path_without_node(folder / "programs")
    env = own_home(folder) | {
        "PATH": f"{prefix / 'bin'}{os.pathsep}{programs}",
        "KERNEL_PYTHON_PREFIX": str(prefix),
        "REPO_DIR": str(recipe.clone),
        "MPLCONFIGDIR": str(folder / "matplotlib"),
    }
    for step in recipe.steps:
        started = time.monotonic()
        run("bash", "-c", step, cwd=recipe.clone, env=env)
        print(f"{time.monotonic() - started:4.0f} s  {step}")
    return SimpleNamespace(prefix=prefix, env=env, matplotlib=folder / "matplotlib")


def test_repo2docker_accepts_the_repository(recipe):
    assert f"python-{recipe.python}" == (recipe.clone / "binder/runtime.txt").read_text().strip()
    assert any(step.endswith('-r "binder/requirements.txt"') for step in recipe.steps)
    assert "./binder/postBuild" in recipe.steps


def test_the_image_is_consistent_and_warm(image):
    run(image.prefix / "bin/pip", "check")
    assert list(image.matplotlib.glob("fontlist-*.json"))
    assert compiled(image)


def compiled(image):
    """The kernel that Numba compiled, as cached in the installed package."""
    found = image.prefix.glob("lib/*/site-packages/cookies_widget/**/kernel-*.bin")
    return {path: path.stat().st_mtime_ns for path in found}


class Memory(threading.Thread):
    """The most that a server and its kernels hold. As in a container, shared pages count once."""

    def __init__(self, server):
        super().__init__(daemon=True)
        self.server, self.peak, self.done = server, 0, threading.Event()
        self.start()

    def run(self):
        while not self.done.wait(0.2):
            with suppress(psutil.NoSuchProcess):
                family = [self.server, *self.server.children(recursive=True)]
                self.peak = max(self.peak, sum(each.memory_full_info().pss for each in family))


def launch(recipe, image):
    """The server as Binder starts it: on one core, behind a base URL and a token."""
    one_core = [shutil.which("taskset"), "--cpu-list", max(os.sched_getaffinity(0))]
    command = [*one_core, Path(recipe.clone, recipe.start), "jupyter-lab", *JUPYTER]
    command += ["--ServerApp.base_url=/user/student/", "--LabApp.expose_app_in_browser=True"]
    # Each launch is a new container, so it must not reopen the last one's tabs and their kernels.
    tabs = tempfile.mkdtemp(dir=recipe.clone.parent)
    env = image.env | {"JUPYTERHUB_SERVICE_PREFIX": "/", "JUPYTERLAB_WORKSPACES_DIR": tabs}
    return serving(command, cwd=recipe.clone, env=env)


def test_three_friends_play_a_match_through_the_notebooks_own_address(recipe, image, page, browser):
    with launch(recipe, image) as server:
        page.goto(f"{server.url}/user/student/lab/tree/notebooks/00_play.ipynb?token=cookies")
        expect_landed(page)
        # A notebook's helpers need no more of a Lab than its page and a way to open the notebook.
        lab = SimpleNamespace(page=page, root=recipe.clone, command=lambda *_, **__: None)
        notebook = Notebook(lab, recipe.clone / "notebooks/00_play.ipynb")
        notebook.run("from cookies_widget import Rules, Table")
        host = show(notebook, TABLE)
        host.button("Invite").click()
        link = host.root.locator(".cw-address a").inner_text()
        assert re.fullmatch(rf"{server.url}/user/student/cookies-room/\w+/", link)
        host.button("Back to the game").click()
        with (
            guest(browser, link, "Blue", PHONE) as blue,
            guest(browser, link, "Pink", LAPTOP) as pink,
        ):
            play_match([host, blue, pink], lambda: notebook.python(TRUTH))
            assert blue.page.request.get(f"{server.url}/user/student/api/kernels").status == 403
        before = "from cookies_widget._hosts.widget import panel_of"
        hosts = notebook.python("len(panel_of(table).room.host_pages)", before=before)
        assert hosts == 1  # not through the kernel
        assert page.outside == []


def test_a_student_plays_and_runs_every_lesson_on_one_core_within_700_mb(recipe, image, page):
    link = run(image.prefix / "bin/cookies-widget", "link", "owner/name").split()[0]
    (landing,) = parse_qs(urlsplit(link).query)["urlpath"]
    cache = compiled(image)
    with launch(recipe, image) as server:
        memory = Memory(server)
        page.goto(f"{server.url}/user/student/{landing}?token=cookies")
        expect_landed(page)
        play(page)
        print(f"\nA game: {memory.peak / 1e6:.0f} MB")
        assert len(LESSONS) == 8
        # Nobody shuts a kernel down between lessons, so neither does this.
        for lesson in LESSONS:
            started = time.monotonic()
            run_lesson(page, f"notebooks/{lesson}")
            print(
                f"{lesson}: {time.monotonic() - started:.0f} s, {memory.peak / 1e6:.0f} MB so far"
            )
        memory.done.set()
        assert page.outside == []
    assert 0 < memory.peak < LIMIT
    assert compiled(image) == cache, "a lesson had to compile what postBuild should have"


def test_a_live_class_runs_behind_a_base_url_and_a_token(recipe, image, page, browser):
    with launch(recipe, image) as server:
        memory = Memory(server)
        page.goto(f"{server.url}/user/student/lab?token=cookies")
        page.wait_for_function("window.jupyterapp !== undefined")
        page.evaluate("jupyterapp.restored")
        run_lesson(page, "notebooks/class_board.ipynb")
        panel = in_front(page).locator(".cw-live-class")

        def start(words):
            button(panel, words).click()
            return panel.locator(".cw-class-link").inner_text()

        def kill():
            """As Binder stops an idle kernel, but with no goodbye."""
            for child in server.children(recursive=True):
                child.kill()

        def start_again():
            page.locator(".jp-Dialog .jp-mod-accept").click()  # "Kernel Restarting"
            page.wait_for_function(f"{PANEL}.sessionContext.session?.kernel?.status === 'idle'")
            in_front(page).locator(".jp-Toolbar").get_by_text("Run all").click()
            return start("Carry on with that class")

        link = start("Start a live class")
        assert link.startswith(f"{server.url}/user/student/cookies-room/")
        private = panel.get_by_role("link", name="private view").get_attribute("href")
        rehearse(browser, link, private, kill, start_again)
        memory.done.set()
        print(f"\nJupyter with a class of 30: {memory.peak / 1e6:.0f} MB")
        assert 0 < memory.peak < GUARANTEED

        # A student's own notebook gets through from another origin.
        panel.get_by_label("Lesson").select_option("08_your_question.ipynb")
        assert pages.Notebook(start("Start a live class"), 4).hand_in(3)
        expect(panel).to_contain_text("3 rolls")
        pages.Page.close_all()


def teach(panel, browser, lesson, code, file, end):
    """One period, in which seat 3 misses lesson 2. Returns the class's file."""
    if file:
        panel.locator("input[type=file]").set_input_files(file)
        expect(panel.get_by_role("combobox").first).to_contain_text(code)
        expect(button(panel, "Carry on with that class")).to_be_visible()
    else:
        panel.get_by_label("Name of the class").fill(code)
    panel.locator(".cw-lesson select").select_option(LESSONS[lesson - 1])
    button(panel, "Carry on with that class" if file else "Start a live class").click()
    link = panel.locator(".cw-class-link").inner_text()
    private = panel.get_by_role("link", name="private view").get_attribute("href")
    with device(browser, private) as teacher:
        students = [pages.Student(link, seat) for seat in ([1, 2] if lesson == 2 else [1, 2, 3])]
        if file:
            expect(teacher.get_by_text(f"{len(students)} returning students")).to_be_visible()
            button(teacher, "Let them all in").click()
        for student in students:
            student.until(lambda student=student: student.seat)
            if lesson < 3:
                work(student, 10, *["1/1000", "2/3"] * (lesson == 1))
        if lesson == 3 and code == "7B":
            (missed,) = [each for each in students[2].state["earlier"] if each["missed"]]
            students[2].send("catch-up", lesson=missed["id"])
            work(students[2], 1)
        with teacher.expect_download() as download:
            end(teacher)
        pages.Page.close_all()
        return shutil.copy(download.value.path(), download.value.suggested_filename)


def test_a_week_in_which_each_days_server_is_culled(
    recipe, image, page, browser, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    files = {}

    def end(teacher):
        button(teacher, "End").click()
        button(teacher, "End the class").click()

    def cull(teacher):
        teacher.wait_for_timeout(5000)  # the class has gone quiet
        for process in [*server.children(recursive=True), server]:
            process.kill()
        expect(teacher.get_by_text("this page holds the whole class")).to_be_visible()
        button(teacher, "Save the class").last.click()

    for day in (1, 2, 3):
        notebooks.copy_to(recipe.clone / f"day{day}")
        with launch(recipe, image) as server:
            page.goto(
                f"{server.url}/user/student/lab/tree/day{day}/class_board.ipynb?token=cookies"
            )
            panel = page.locator(".cw-live-class")
            for code, last in (("7B", end), ("8A", cull)):
                files[code] = teach(panel, browser, day, code, files.get(code), last)

    for code, caught_up in (("7B", True), ("8A", False)):
        live = classroom.LiveClass(1, resume=files[code])
        assert live.board.tally.total == 30
        live.teach(2)
        assert live.board.tally.total == 20 + caught_up
        marks = live.gradebook()
        tried = marks[marks.first_try == "1/1000"]
        assert tried[["seat", "latest_try"]].values.tolist() == [[s, "2/3"] for s in (1, 2, 3)]
        assert set(marks[marks.absent & (marks.lesson == 2)].seat) == (set() if caught_up else {3})
        live.close()
