"""Every widget shares frontend/shared, so a few stand for all when the page meets a mishap."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL
from tests.browser.table.driver import Driver
from tests.browser.table.engine import IMPORTS, assert_matches_engine, show

PASSING = "Table(['A', 'B', 'C'], ONLY('pass_left', 'all'), 1, pace='instant')"
# While `silence.has(part)`, that part of the kernel's traffic vanishes: "message"
# from the page, or Python's "state" or "answer". `lost` counts them.
LOSSY_LINE = """() => {
  const socket = jupyterapp.shell.currentWidget.sessionContext.session.kernel._ws;
  const { send, onmessage } = socket;
  window.silence = new Set();
  window.lost = 0;
  const loses = (part) => silence.has(part) && ++window.lost;
  socket.send = (data) => loses("message") || send.call(socket, data);
  socket.onmessage = (event) => {
    const text = typeof event.data === "string" ? event.data : new TextDecoder().decode(event.data);
    const part = /"method": ?"update"/.test(text) ? "state" : text.includes('"ack"') && "answer";
    if (!loses(part)) onmessage.call(socket, event);
  };
  window.hangUp = () => socket.close(4000);
}"""


@pytest.fixture
def notebook(notebook):
    notebook.run(f"{IMPORTS}\nfrom cookies_widget import labs")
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


def test_a_reload_before_any_save_returns_to_the_same_game(notebook):
    show(notebook, PASSING)
    notebook.save()
    notebook.restart_kernel()
    notebook.run_all()  # the file now names a table that no kernel has
    notebook.run("labs.DiceLab()")  # and lacks this cell
    game = Driver(notebook.panel)
    game.move()
    expect(game.root.locator(".cw-title")).to_contain_text("Turn 1")
    saved = notebook.path.read_bytes()
    for turn in (1, 2):
        notebook.reload(save=False)
        expect(game.root.locator(".cw-title")).to_contain_text(f"Turn {turn}")
        expect(notebook.panel.locator(".cw-dice-lab")).to_have_count(1)
        game.move()
    assert notebook.python("table.turn") == 3
    assert notebook.path.read_bytes() == saved


def test_space_never_scrolls_the_game_away(notebook):
    page, game = notebook.page, show(notebook, PASSING)
    notebook.run("print('\\n' * 200)")
    scrolled = f"{PANEL}.content.outerNode.scrollTop"
    game.button("Roll").click()
    game.wait()
    for focus in ("(root) => root.focus()", "(root) => root.querySelector('.cw-primary').focus()"):
        game.root.evaluate(focus)
        before = page.evaluate(scrolled)
        for _ in range(4):
            page.keyboard.press("Space", delay=50)
        game.wait()
        assert page.evaluate(scrolled) == before
    assert game.python("table.turn") > 1  # Space still presses a button
