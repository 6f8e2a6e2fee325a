"""A host in JupyterLab, and guests with nothing installed."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser.lab import axe_violations
from tests.browser.room.party import LAPTOP, PHONE, TABLE, TRUTH, guest, play_match
from tests.browser.table.engine import IMPORTS, show

NAME = "<i>Blue</i>"
BUSY = "import os\nwhile not os.path.exists('done'): time.sleep(0.05)"


@pytest.mark.whole_job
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
        expect(green.root.locator(".cw-parts")).to_be_visible()

        host.button("Invite").click()
        host.button("Close the room").click()
        host.root.locator(".cw-sure .cw-primary").click()
        expect(blue.notice).to_contain_text("The host has closed the room.")
        expect(blue.felt.get_by_role("button")).to_have_count(0)
        host.button("New match").click()
        expect(host.root.locator(".cw-title small")).to_contain_text("Game 1,")
        assert notebook.python("table._match.people") == [0]


@contextmanager
def hosting(folder):
    command = [sys.executable, "-m", "cookies_widget", "host", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as host:
        try:
            yield list(islice((line.split()[-1] for line in host.stdout if "http" in line), 2))
        finally:
            host.kill()


@pytest.mark.whole_job
def test_a_seat_outlasts_a_second_tab_and_a_killed_host(browser, tmp_path):
    with ExitStack() as hosts, browser.new_context(**LAPTOP) as hers:
        own, link = hosts.enter_context(hosting(tmp_path))
        page = hers.new_page()
        page.goto(own)
        expect(page.locator(".cw-table")).to_be_in_viewport(ratio=1)
        with guest(browser, link, "Blue", PHONE) as blue:
            expect(blue.root.locator(".cw-hand li")).to_have_count(7)
            hand = blue.hand()
            tab = blue.page.context.new_page()
            tab.goto(link)
            expect(tab.locator(".cw-mine")).to_contain_text("Blue")
            tab.close()
            hosts.close()
            expect(blue.notice).to_contain_text("cannot be reached")
            assert hosts.enter_context(hosting(tmp_path)) == [own, link]
            expect(blue.notice).to_have_count(0)
            blue.page.reload()
            expect(blue.root.locator(".cw-mine")).to_contain_text("Blue")
            assert blue.hand() == hand
            page.goto(link)
            expect(page.get_by_role("button", name="New game")).to_be_visible()
