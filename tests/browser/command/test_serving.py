"""What a person sees after `cookies-widget`."""

import json
import sys
import time

from playwright.sync_api import expect

from cookies_widget._command.notebooks import PLAY, to_bytes
from tests.browser.lab import PANEL, TIMEOUT, slowed
from tests.browser.table.driver import Driver
from tests.platforms.running import (
    JUPYTER,
    expect_landed,
    in_front,
    open_notebook,
    own_home,
    serving,
)

COMMAND = [sys.executable, "-m", "cookies_widget"]
EXPOSED = "--LabApp.expose_app_in_browser=True"


def table_cell(notebook):
    return next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")


def wait_until_saved(path):
    deadline = time.monotonic() + TIMEOUT / 1000
    while b"widget-view" not in path.read_bytes():
        assert time.monotonic() < deadline, "the table was never saved into the notebook"
        time.sleep(0.1)


def seen(page):
    """What tells one game, and one moment in it, from another."""
    table = Driver(page)
    table.wait()
    return table.hand(), table.felt.get_attribute("data-moment")


def test_the_play_notebook_deals_by_itself_once_and_runs_no_other_code(page, tmp_path):
    command = [*COMMAND, ".", *JUPYTER, EXPOSED]
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        page.goto(f"{server.url}/?token=cookies")
        Driver(page).hurry().move()
        before = seen(page)
        wait_until_saved(tmp_path / PLAY)

        page.reload()
        expect_landed(page)
        # Enough to read its label: a win, which any deal may bring, makes the felt a line taller.
        expect(page.get_by_role("button", name="How to play")).to_be_in_viewport(ratio=0.8)
        assert seen(page) == before

        # The next day: the saved output names a table that no kernel has.
        yesterday = json.loads((tmp_path / PLAY).read_bytes())
        stranger = json.loads((tmp_path / PLAY).read_bytes())
        table_cell(stranger)["source"].append("\nopen('ran', 'w')")
        for name, notebook in [("stranger", stranger), ("yesterday", yesterday)]:
            (tmp_path / name).mkdir()
            (tmp_path / name / PLAY).write_bytes(to_bytes(notebook))
            panel = open_notebook(page, f"{name}/{PLAY}")
            page.evaluate(
                f"""async () => {{
                  const {{ sessionContext }} = {PANEL};
                  // More round trips than the extension needs before it would run the cell.
                  for (const code of "123") {{
                    await sessionContext.session.kernel.requestExecute({{ code }}).done;
                  }}
                }}"""
            )
        assert Driver(panel).wait()
        assert not (tmp_path / "stranger" / "ran").exists()


def test_the_teachers_notebook_opens_on_its_button_and_run_all_ends_there(page, tmp_path):
    command = [*COMMAND, ".", *JUPYTER, EXPOSED]
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        page.goto(f"{server.url}/lab/tree/class_board.ipynb?token=cookies")
        start = page.get_by_role("button", name="Start a live class")
        expect(start).to_be_in_viewport(ratio=1)
        wait_until_saved(tmp_path / "class_board.ipynb")
        panel = in_front(page)
        expect(panel.locator(".cw")).to_have_count(3)
        expect(panel).not_to_contain_text("DIE1")  # a new die would replace the class's
        panel.locator(".jp-Toolbar").get_by_text("Run all").click()
        expect(panel).to_contain_text("DIE1")
        expect(start).to_be_in_viewport(ratio=1)


def test_on_a_slow_laptop_a_lesson_still_opens_at_its_top(page, tmp_path):
    command = [*COMMAND, ".", *JUPYTER, EXPOSED]
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        page.goto(f"{server.url}/lab/tree/01_milk.ipynb?token=cookies")
        expect(page.locator(".cw-lesson")).to_be_visible()
        with slowed(page, 4):
            wait_until_saved(tmp_path / "01_milk.ipynb")
            # Lab scrolls to the last cell once it has found the time to add it.
            cells = page.evaluate(f"{PANEL}.content.widgets.length")
            expect(page.locator(".jp-Cell")).to_have_count(cells)
            page.evaluate("new Promise(requestIdleCallback)")
        expect(page.locator("[data-question=milk-chance]")).to_be_in_viewport(ratio=1)
