"""Every widget shares frontend/shared, so a few stand for all when the page meets a mishap."""

import pytest
from playwright.sync_api import expect

from tests.browser.mishaps import LOSSY_LINE
from tests.browser.table.engine import IMPORTS, assert_matches_engine, show

PASSING = "Table(['A', 'B', 'C'], ONLY('pass_left', 'all'), 1, pace='instant')"
WORDS = "(root) => root.textContent.toUpperCase()"


@pytest.fixture
def notebook(notebook):
    notebook.run(f"{IMPORTS}\nfrom cookies_widget import classroom, labs")
    return notebook


def test_a_click_across_a_silence_counts_once_and_play_goes_on(notebook):
    page, game = notebook.page, show(notebook, PASSING)
    page.evaluate(LOSSY_LINE)
    losses = [["message", "state", "answer"], ["state"], ["answer"], ["state", "answer"]]
    for turn, parts in enumerate(losses, 1):
        game.wait()
        page.evaluate("(parts) => { silence = new Set(parts); lost = 0 }", parts)
        game.button("Roll").click()
        expect(game.notice).to_contain_text("Waiting for Python")
        page.wait_for_function("lost > 1")
        page.evaluate("silence.clear()")
        expect(game.notice).to_have_count(0)
        expect(game.root.locator(".cw-title")).to_contain_text(f"Turn {turn}")
        assert game.python("table.turn") == turn

    # No click tells the page of a move that a cell made while the connection was down.
    page.evaluate("silence.add('state')")
    notebook.python(before="table.game.play(1, 'roll')")
    page.evaluate("hangUp()")
    expect(game.root.locator(".cw-title")).to_contain_text("Turn 5")
    game.move()
    assert_matches_engine(game, None)
