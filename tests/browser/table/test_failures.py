"""When the host fails, no card is lost and no click vanishes in silence."""

import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL, ROOT, Lab
from tests.browser.table.driver import Driver
from tests.browser.table.engine import IMPORTS, assert_matches_engine, assert_no_card_lost, show

SAVE_STATE = {"@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True}}
SLOW_BOTS = "from cookies_widget._table import race; race.reaction_times = lambda *_: [60_000] * 7"
PASSING = "Table(['A', 'B', 'C'], ONLY('pass_left', 'all'), 1, pace='instant')"


@pytest.fixture
def notebook(notebook):
    notebook.run(IMPORTS)
    return notebook


def test_a_reload_continues_the_same_game_even_mid_scramble(notebook):
    notebook.run(SLOW_BOTS)
    game = show(notebook, "Table(4, ONLY('toss', 3), 1, pace='instant')")
    game.move()
    hand = game.hand()
    notebook.reload()
    assert (game.wait(), game.hand()) == ("give", hand)
    assert [game.move() for _ in range(3)] == ["give", "ready", "race"]
    expect(game.root.locator(".cw-log")).to_contain_text("You grabbed")
    before = game.python("table.game.view(0).hand, table.game.view(0).pile")
    notebook.reload()
    game.play_until("race")
    assert game.python("table.game.view(0).hand, table.game.view(0).pile") == before
    assert_matches_engine(game)
    game.move()
    expect(game.line).to_contain_text("grab 1 card")
    game.switch("Timed toss", False)
    assert_no_card_lost(game)


def test_a_restart_is_told_with_the_way_back(notebook):
    game = show(notebook, PASSING)
    notebook.restart_kernel()
    expect(game.notice).to_contain_text("Run the notebook's cells again")
    expect(game.button("Roll")).to_be_disabled()
    notebook.run_all()
    assert game.move() == "roll"
    expect(game.notice).to_have_count(0)


def test_saved_state_with_no_kernel_and_then_a_server_that_is_gone(browser, tmp_path):
    with Lab(browser, tmp_path, settings=SAVE_STATE) as lab:
        notebook = lab.open()
        notebook.run(IMPORTS)
        game = show(notebook, "Table(dealt(seed='a-secret-seed'))")
        notebook.save()
        saved = nbformat.read(notebook.path, 4)
        assert "_state" in str(saved.metadata.widgets)
        assert "a-secret-seed" not in str(saved.metadata)
        notebook.close()
        # Jupyter loses any saved widget if the kernel answers just as its 2 s wait for it ends.
        startup = tmp_path / "ipythondir" / "profile_default" / "startup"
        (startup / "slow.py").write_text("import time; time.sleep(2)")
        notebook.show()
        expect(game.notice).to_contain_text("Run the notebook's cells again")

        notebook.run_all()
        expect(game.notice).to_have_count(0)
        lab.kill_server()
        expect(game.notice).to_contain_text("The server cannot be reached")
        expect(game.notice).to_contain_text("open your link again")


def test_two_views_share_one_game_and_one_clock(notebook):
    one = show(notebook, "Table(3, ONLY('toss', 2), 1, pace='instant')")
    other = Driver(notebook.run("table"))
    one.move()
    other.move()
    while one.python("table.turn == 1 and table.winner is None"):
        other.move()
    moves = one.python("[move.kind for move in table.game._record.moves]")
    assert moves[:10] == ["roll", *["give"] * 3, *["grab"] * 6]
    one.wait()
    other.wait()
    assert_matches_engine(one)
    assert one.hand() == other.hand()
    expect(other.root.get_by_role("log")).to_be_empty()
    expect(one.notice).to_have_count(0)


def test_two_tables_keep_apart(notebook):
    one = show(notebook, f"(first := {PASSING})")
    other = show(notebook, PASSING)
    one.move()
    one.move()
    other.move()
    assert one.python("first.turn, table.turn") == [2, 1]
    expect(one.root.locator(".cw-title")).to_contain_text("Turn 2")
    expect(other.root.locator(".cw-title")).to_contain_text("Turn 1")


def test_a_table_first_shown_mid_scramble_starts_its_race(notebook):
    notebook.run("hidden = Table(dealt(), pace='instant'); game = hidden.game")
    notebook.run("give(roll(game, 'toss 2'), 'sg', 'gf', 'fH', 'sg'); game.play(1, 'sandwich')")
    game = show(notebook, "hidden")
    assert game.wait() == "ready"
    while "You grabbed" not in game.root.locator(".cw-log").inner_text():
        game.move()
    game.switch("Timed toss", False)
    assert_no_card_lost(game)


RIVAL_CELL = """
import os
by_cell = 0
while not os.path.exists("stop"):
    if table.turn % 2 or os.path.exists("compete"):
        try:
            table.game.play(table.turn % 3, "roll")
            by_cell += 1
        except ValueError:
            pass  # a click got there first
    time.sleep(0.05)
"""
# Clicks Roll 15 times, and gives what came of each click.
CLICK_AND_LISTEN = f"""async (root) => {{
  const until = async (test) => {{ while (!test()) await new Promise(setTimeout); }};
  const outcomes = [];
  let answers = 0;
  {PANEL}.sessionContext.session.kernel.iopubMessage.connect((_, message) => {{
    answers += !!message.content.data?.content?.ack;
  }});
  while (outcomes.length < 15) {{
    await until(() => root.querySelector(".cw-felt").dataset.ask === "roll");
    root.querySelector(".cw-primary").click();
    await until(() => answers > outcomes.length);
    outcomes.push(root.querySelector(".cw-error")?.textContent ?? "rolled");
  }}
  return outcomes;
}}"""


def test_a_cell_moves_the_game_while_a_person_clicks_with_subshells_on(browser, tmp_path):
    subshells = {
        "@jupyterlab/apputils-extension/kernels-settings": {"commsOverSubshells": "perCommTarget"}
    }
    with Lab(browser, tmp_path, settings=subshells) as lab:
        notebook = lab.open()
        notebook.run(IMPORTS)
        game = show(notebook, PASSING)
        # ipykernel 7.4 queues a click behind the cell that last wrote to the widget. 7.0 does not,
        # and that is the harder case.
        notebook.python(before="table.comm._reply_subshell_for = None")
        lab.page.wait_for_function(
            f"[...{PANEL}.sessionContext.session.kernel._comms.values()].every((c) => c.subshellId)"
        )
        notebook.run(RIVAL_CELL, wait=False)
        title = game.root.locator(".cw-title")
        for turn in (2, 4, 6):  # in turns: each click is handled while the cell runs
            game.button("Roll").click()
            expect(title).to_contain_text(f"Turn {turn}")
        (notebook.folder / "compete").touch()
        outcomes = game.root.evaluate(CLICK_AND_LISTEN)
        (notebook.folder / "stop").touch()
        notebook.wait_for_kernel()
        assert all(outcome == "rolled" or "moved on" in outcome for outcome in outcomes)
        turn, by_cell = game.python("table.turn, by_cell")
        assert turn == by_cell + 3 + outcomes.count("rolled")
        expect(title).to_contain_text(f"Turn {turn}")
        assert_matches_engine(game, None)


# Counts the timers and the page-wide listeners that our bundle, a blob: script, leaves running.
LEDGER = """() => {
  const live = (window.live = new Set()), ours = () => new Error().stack.includes("blob:");
  const real = { setTimeout, setInterval, clearTimeout, clearInterval };
  for (const name of ["setTimeout", "setInterval"]) {
    window[name] = (call, ms, ...rest) => {
      const id = real[name].call(window, (...given) => {
        if (name === "setTimeout") live.delete(id);
        call(...given);
      }, ms, ...rest);
      if (ours()) live.add(id);
      return id;
    };
  }
  window.clearTimeout = window.clearInterval = (id) => {
    live.delete(id);
    real.clearTimeout.call(window, id);
  };
  for (const target of [window, document]) {
    target.addEventListener = (type, listener, options) => {
      if (ours()) live.add(listener);
      EventTarget.prototype.addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      live.delete(listener);
      EventTarget.prototype.removeEventListener.call(target, type, listener, options);
    };
  }
}"""


def test_running_the_cell_20_times_leaves_nothing_behind(notebook):
    notebook.page.evaluate(LEDGER)
    notebook.run("")
    tables = ["Table([Collector()] * 3)", "Table(rolled('toss all'))"]  # both keep timers going
    for run in range(20):
        game = show(notebook, tables[run % 2], index=1)
    assert 0 < notebook.page.evaluate("live.size") < 10
    notebook.run("", index=1)
    expect(game.root).to_have_count(0)
    notebook.page.wait_for_function("live.size === 0")
    notebook.reload()  # takes the ledger out of the page that other tests share


def test_untrusted_or_exported_it_is_a_picture(lab, tmp_path):
    source = ROOT / "notebooks/00_play.ipynb"
    notebook = lab.open(source)
    notebook.run_all()
    Driver(notebook.panel)
    notebook.save()
    ran = nbformat.read(notebook.path, 4)
    notebook.close()
    ran.cells[0].source += " Changed elsewhere, so no longer trusted."
    nbformat.write(ran, tmp_path / "untrusted.ipynb")

    notebook = lab.open(tmp_path / "untrusted.ipynb")
    picture = "img[src^='data:image/png']"
    expect(notebook.panel.locator(f".jp-OutputArea {picture}")).to_be_visible()
    expect(notebook.panel.locator(".cw-table")).to_have_count(0)
    notebook.close()

    export = [sys.executable, "-m", "nbconvert", "--to=html", "--log-level=ERROR"]
    subprocess.run([*export, tmp_path / "untrusted.ipynb"], check=True)
    with lab.browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "untrusted.html").as_uri())
        expect(page.locator(f".jp-OutputArea {picture}")).to_be_visible()
    [output] = next(cell for cell in nbformat.read(source, 4).cells if "outputs" in cell).outputs
    assert set(output.data) == {"text/plain", "image/png"}  # what GitHub shows


def test_a_table_that_was_slow_to_load_still_plays(notebook):
    # As on a slow computer, where loading outlasts anywidget's limit of two seconds.
    notebook.page.evaluate(
        """() => {
          const timeout = AbortSignal.timeout;
          AbortSignal.timeout = () => {
            AbortSignal.timeout = timeout;
            const limit = new AbortController();
            queueMicrotask(() => limit.abort());
            return limit.signal;
          };
        }"""
    )
    game = show(notebook, f"{PASSING}; table.game.play(0, 'roll')")
    expect(game.root.locator(".cw-title")).to_contain_text("Turn 1")
    game.move()
    assert_matches_engine(game, None)
