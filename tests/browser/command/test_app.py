"""What a person sees after `cookies-widget app`."""

import re
import sys
from http.client import HTTPConnection

import psutil
from playwright.sync_api import expect

from tests.browser.lab import TIMEOUT
from tests.browser.table.driver import Driver
from tests.platforms.running import own_home, serving

APP = [sys.executable, "-m", "cookies_widget", "app", "--no-browser", "--theme=dark"]
NOTEBOOK_WORDS = re.compile(r"\b(notebook|cell|kernel|Binder|Jupyter|Run All)", re.IGNORECASE)


def kernels(server):
    return [child for child in server.children() if "-f" in child.cmdline()]


def status(server, host):
    connection = HTTPConnection(server.url.removeprefix("http://"))
    connection.request("GET", "/", headers={"Host": host})
    return connection.getresponse().status


def test_the_app_shows_only_a_table_and_looks_after_its_game(page, tmp_path):
    with serving(APP, cwd=tmp_path, env=own_home(tmp_path)) as server:
        assert status(server, "example.test") == 403
        assert kernels(server) == []

        page.goto(server.url)
        table = Driver(page).with_a_roll_due()
        expect(table.root).to_be_in_viewport(ratio=1)
        table.hurry().move()
        expect(page).to_have_title("Toss Your Cookies")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        beside = "(table) => document.body.innerText.replace(table.innerText.trim(), '').trim()"
        assert table.root.evaluate(beside) == ""
        assert page.outside == []
        # Saved games go to the kernel's folder, which must outlast the server.
        (first,) = kernels(server)
        assert first.cwd() == str(tmp_path)

        # Whoever heeds the warning and stays still has their game.
        page.staying = True
        with page.expect_event("dialog", lambda dialog: dialog.type == "beforeunload"):
            page.evaluate("setTimeout(() => location.reload())")
        table.switch("Timed toss", True)
        assert kernels(server) == [first]

        page.staying = False
        page.reload()
        assert psutil.wait_procs([first], timeout=TIMEOUT / 1000)[1] == []
        Driver(page).wait()
        (second,) = kernels(server)
        other = page.context.new_page()
        other.goto(server.url)
        table = Driver(other)
        page.close()
        assert psutil.wait_procs([second], timeout=TIMEOUT / 1000)[1] == []

        table.button("Save or open").click()
        server.terminate()
        expect(table.notice).to_contain_text(re.compile("reload the page", re.IGNORECASE))
        expect(table.root).not_to_contain_text(NOTEBOOK_WORDS)
