"""What a person sees after `cookies-widget app`."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.table.driver import Driver

APP = [sys.executable, "-m", "cookies_widget", "app", "--no-browser", "--theme=dark"]
NOTEBOOK_WORDS = re.compile(r"\b(notebook|cell|kernel|Binder|Jupyter|Run All)", re.IGNORECASE)


@contextmanager
def app(folder):
    with subprocess.Popen(APP, stdout=subprocess.PIPE, text=True, cwd=folder) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.kill()


@pytest.mark.whole_job
def test_the_app_shows_only_a_table_and_keeps_its_game(page, tmp_path):
    with app(tmp_path) as address:
        page.goto(address)
        table = Driver(page).with_a_roll_due()
        expect(table.root).to_be_in_viewport(ratio=1)
        table.hurry().move()
        table.wait()
        before = table.hand(), table.felt.get_attribute("data-moment")
        background = table.root.evaluate("root => getComputedStyle(root).backgroundColor")
        assert int(re.findall(r"\d+", background)[0]) < 128
        page.reload()
        table.wait()
        assert (table.hand(), table.felt.get_attribute("data-moment")) == before
    expect(table.notice).to_contain_text("cannot be reached")
    expect(table.root).not_to_contain_text(NOTEBOOK_WORDS)
    with app(tmp_path) as again:
        assert again == address
        expect(table.notice).to_have_count(0)
        table.wait()
        assert table.hand() == before[0]
    assert page.outside == []
