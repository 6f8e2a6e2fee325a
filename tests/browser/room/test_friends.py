"""A host in JupyterLab, and guests with nothing installed."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.lab import axe_violations
from tests.browser.room.party import LAPTOP, PHONE, TABLE, TRUTH, guest, play_match
from tests.browser.table.engine import IMPORTS, show

NAME = "<i>Blue</i>"
BUSY = "import os\nwhile not os.path.exists('done'): time.sleep(0.05)"


def test_three_friends_play_a_match_from_an_invitation_to_a_closed_room(notebook, browser):
    notebook.run(IMPORTS + "from cookies_widget._table import fair_race; fair_race.COUNT = 0.3")
    host = show(notebook, TABLE)
    host.button("Invite").click()
    link = host.root.locator(".cw-address a").inner_text()
    assert link == notebook.python("table.invite()")
    with guest(browser, link, NAME, PHONE) as blue, guest(browser, link, "Green", LAPTOP) as green:
        expect(host.root.locator(".cw-guests")).to_contain_text(NAME)
        assert axe_violations(host.root) == axe_violations(green.root) == []
        assert green.button("New game").count() == green.button("Invite").count() == 0
        host.button("Back to the game").click()
        players = [host, blue, green]

        # The host's first roll reaches everyone while a cell has the kernel.
        notebook.python(before=f"BUSY = {BUSY!r}")
        notebook.page.evaluate(
            """() => { jupyterapp.shell.currentWidget.sessionContext.session.kernel
              .requestExecute({ code: "exec(BUSY)" }) }"""
        )
        host.move()
        expect(green.root.locator(".cw-title span")).to_have_text("Turn 1")
        (notebook.folder / "done").touch()

        play_match(players, lambda: notebook.python(TRUTH))
        green.button("Review").click()
        expect(green.root.locator(".cw-review")).to_contain_text("Estimated by playing on")

        host.button("Invite").click()
        host.button("Close the room").click()
        expect(blue.notice).to_contain_text("The host has closed the room.")
        expect(blue.felt.get_by_role("button")).to_have_count(0)
        host.button("New match").click()
        expect(host.root.locator(".cw-title small")).to_contain_text("Game 1,")
        assert notebook.python("table._match.people") == [0]


def test_the_hosts_page_fits_and_guests_are_told_when_its_process_is_killed(browser, tmp_path):
    command = [sys.executable, "-m", "cookies_widget", "host", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as host:
        try:
            own, link = (host.stdout.readline().split()[-1] for _ in range(2))
            with browser.new_page(**LAPTOP) as page:
                page.goto(own)
                expect(page.locator(".cw-table")).to_be_in_viewport(ratio=1)
            with guest(browser, link, "Blue", PHONE) as blue:
                host.kill()
                expect(blue.notice).to_contain_text("The room cannot be reached.")
        finally:
            host.kill()
