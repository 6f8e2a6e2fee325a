"""The JupyterLite site, with no network: `make test-site`."""

import json
import re
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from cookies_widget.classroom import read_rolls
from tests.browser.lab import ROOT, TIMEOUT, axe_violations
from tests.browser.student import Student, button
from tests.browser.test_lessons import LABS
from tests.platforms.running import LESSONS, expect_landed, in_front, play, run_lesson

pytestmark = pytest.mark.timeout(900)
SITE = ROOT / "site"


def code_of(lesson):
    cells = json.loads((ROOT / "notebooks" / lesson).read_bytes())["cells"]
    run = [c for c in cells if "optional" not in c["metadata"].get("tags", [])]
    return "\n".join("".join(cell["source"]) for cell in run if cell["cell_type"] == "code")


FROM_THE_NETWORK = re.compile(r"^\s*(import|from) (matplotlib|scipy|pandas)", re.M)
OFFLINE = [lesson for lesson in LESSONS if not FROM_THE_NETWORK.search(code_of(lesson))]


class Pages(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.partition("?")[0] != "/site/jupyter-lite.json":
            return super().do_GET()
        # The one change from the site as built: the test may call Lab's commands.
        settings = json.loads((SITE / "jupyter-lite.json").read_bytes())
        settings["jupyter-config-data"]["exposeAppInBrowser"] = True
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        return self.wfile.write(json.dumps(settings).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """The site under a path, as a school's server or GitHub Pages would have it."""
    folder = tmp_path_factory.mktemp("pages")
    (folder / "site").symlink_to(SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


def open_lab(page, address):
    page.goto(f"{address}lab/index.html")
    page.wait_for_function("window.jupyterapp !== undefined")
    page.evaluate("jupyterapp.restored.then(() => {})")


def test_the_front_page_deals_and_a_game_is_played(page, address):
    started = time.monotonic()
    page.goto(address)
    assert axe_violations(page.locator("body")) == []
    assert page.request.get(f"{address}handouts/worksheet-1.html").ok
    page.get_by_role("link", name="Play now").click()
    expect_landed(page, timeout=3 * TIMEOUT)
    print(f"\nThe table appeared after {time.monotonic() - started:.0f} s")
    play(page)
    assert page.outside == []


def test_outside_their_folds_the_first_six_lessons_need_no_network():
    assert OFFLINE[:6] == LESSONS[:6]


def test_a_code_is_handed_in_and_the_class_board_pools_it(page, address):
    open_lab(page, address)
    run_code(
        page,
        "from cookies_widget import *\ndisplay(classroom.HandIn(lesson=1), labs.DiceLab())",
    )
    panel = in_front(page)
    panel.locator("[name=classCode]").fill("maple")
    panel.get_by_label("Seat number").fill("7")
    button(panel, "Take this seat").click()
    before = panel.locator(".cw-code").inner_text()
    button(panel, "Roll 10").click()
    expect(panel.locator(".cw-code")).not_to_have_text(before)
    code = panel.locator(".cw-code").inner_text()
    expect(panel.locator(".cw-notice")).to_have_count(0)

    # Each notebook has its own Python, so the work must come back from the browser's storage.
    run_lesson(page, "01_milk.ipynb")
    expect(in_front(page).locator(".cw-code").first).to_have_text(code)

    run_lesson(page, "class_board.ipynb")
    in_front(page).locator("textarea").first.fill(code)
    button(in_front(page), "Add").first.click()
    with page.expect_download() as download:
        button(in_front(page), "Export rolls").first.click()
    assert read_rolls(download.value.path()).total == 10
    assert page.outside == []


def test_on_plain_http_the_page_says_that_work_is_not_kept(page, address):
    school = "http://school.test/site/"  # answered from the test's own server

    def serve(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(school, address)))

    page.context.route(f"{school}**", serve)
    open_lab(page, school)
    run_code(
        page, "from cookies_widget import *\ndisplay(classroom.HandIn(), classroom.TallyPad())"
    )
    expect(in_front(page).get_by_text("are lost when the page is reloaded")).to_have_count(2)


class Visitor(Student):
    """The student of the lessons' own tests, in a notebook that is already open."""

    def __init__(self, page, lesson):
        self.lesson, self.used = lesson, set()
        self.cells = in_front(page).locator(".jp-Cell")
        self.notebook = SimpleNamespace(
            output=lambda place: self.cells.nth(place).locator(".jp-OutputArea").first
        )


@pytest.mark.parametrize("lesson", OFFLINE)
def test_a_student_works_the_lesson(page, address, lesson):
    open_lab(page, address)
    run_lesson(page, lesson)
    student = Visitor(page, int(lesson[:2]))
    needs_scipy = student.lesson == 5  # for its exact values, and only Pyodide's servers have it
    for place, cell in student.steps():
        if not (needs_scipy and "labs.Comparison(" in cell.source):
            student.work(place, cell)
    assert student.used >= LABS[student.lesson] | {"Question"}
    assert ("Comparison" in student.used) != needs_scipy
    expect(page.locator(".cw-error")).to_have_count(0)
    assert any("/scipy-" in url for url in page.outside) if needs_scipy else page.outside == []


def run_code(page, code):
    """Run one cell in a new notebook."""
    notebook = {
        "cells": [new_code_cell(code)],
        "metadata": {"kernelspec": {"name": "python", "display_name": "Python"}},
    }
    page.evaluate(
        """(content) => jupyterapp.serviceManager.contents.save(
          "new.ipynb", { type: "notebook", format: "json", content })""",
        new_notebook(**notebook),
    )
    return run_lesson(page, "new.ipynb")


def test_without_numba_the_lab_plays_fewer_games_and_says_so(page, address):
    open_lab(page, address)
    run_code(page, "from cookies_widget import labs\nlabs.LengthLab()")
    lab = page.locator(".cw").first
    expect(lab).to_contain_text("Numba is not available here, so the lab plays fewer games")
    started = time.monotonic()
    lab.get_by_role("button", name="Pin to compare").click()
    expect(lab).to_contain_text(re.compile("pinned", re.I))
    print(f"\nThe lab answered a click in {time.monotonic() - started:.1f} s")
    assert page.outside == []


@pytest.mark.parametrize("lesson", sorted({*LESSONS} - {*OFFLINE}))
def test_a_later_lesson_asks_pyodide_for_its_libraries(page, address, lesson):
    """All that can be checked of these lessons with no network."""
    open_lab(page, address)
    library = FROM_THE_NETWORK.search(code_of(lesson))[2]
    with pytest.raises(AssertionError, match=library):
        run_lesson(page, lesson)
    assert any(re.search(rf"/pyodide/v[\d.]+/full/{library}-", url) for url in page.outside)
    # Pyodide sees a cell's imports, but not the ones inside our package.
    if re.search(r"scipy|game_chain|game_length|expected_turns", code_of(lesson)):
        assert re.search(r"^ *(import|from) scipy", code_of(lesson), re.M)
