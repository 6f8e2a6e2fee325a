"""The timed scramble."""

import pytest
from playwright.sync_api import expect

from cookies_widget._table import race
from tests.browser.lab import PANEL
from tests.browser.table.engine import assert_no_card_lost

# One card each: the milk, a wild, a half-eaten and a fortune cookie.
SCRAMBLE = 'Table(give(rolled("toss 1"), "W", "M", "H", "f"), pace="instant")'
DELAY = f"""(ms) => {{
  const socket = {PANEL}.sessionContext.session.kernel._ws;
  socket.direct ??= {{ send: socket.send.bind(socket), receive: socket.onmessage }};
  const later = (call) => (message) => ms ? setTimeout(() => call(message), ms) : call(message);
  socket.send = later(socket.direct.send);
  socket.onmessage = later(socket.direct.receive);
}}"""


@pytest.fixture
def bots_take(monkeypatch):
    """`bots_take(ms)` fixes every bot's reaction time."""
    return lambda ms: monkeypatch.setattr(race, "reaction_times", lambda *_: [ms] * 7)


@pytest.fixture
def slow_network(shared_notebook):
    shared_notebook.page.evaluate(DELAY, 300)
    yield
    shared_notebook.page.evaluate(DELAY, 0)
    shared_notebook.page.wait_for_timeout(400)  # for what is still on its way


def grabs(game):
    moves = "table.game._record.moves"
    return game.python(f"[[move.seat, move.value] for move in {moves} if move.kind == 'grab']")


def test_with_300_ms_on_every_message_the_first_on_screen_wins(
    lab_table, shared_notebook, slow_network
):
    # They all go for the milk before the click can have reached Python.
    quick = "from cookies_widget._table import race; race.reaction_times = lambda *_: [200] * 7"
    shared_notebook.python(before=quick)
    game = lab_table("Table(4, ONLY('toss', 'all'), 1, pace='instant')")
    game.root.evaluate(
        """(root) => {
          const watch = new MutationObserver(() => {
            if (root.querySelector(".cw-go")?.textContent !== "Go!") return;
            root.querySelector('.cw-pile [data-card="milk"] button').click();
            watch.disconnect();
          });
          watch.observe(root, { subtree: true, childList: true });
        }"""
    )
    assert [game.move(), game.move()] == ["roll", "ready"]
    expect(game.root.locator(".cw-hand [data-card=milk]")).to_be_visible()
    for seat in (1, 2, 3):
        expect(game.root.locator(f".cw-seat[data-seat='{seat}'] [data-card]")).to_have_count(7)
    expect(game.root.locator(".cw-log")).to_contain_text("You grabbed the milk")
    assert grabs(game)[0] == [0, "milk"]
    expect(game.notice).to_have_count(0)


def test_grabbing_too_many_is_explained_and_punished(table, bots_take):
    bots_take(60_000)
    game = table(SCRAMBLE)
    game.play_until("race")
    game.stack("milk").dblclick()
    expect(game.line).to_contain_text("Hands off")
    game.stack("wild").click()
    expect(game.line).to_contain_text("Too many")
    game.switch("Timed toss", False)
    expect(game.root.locator(".cw-log")).to_contain_text("took the milk from you")
    assert_no_card_lost(game)


def test_56_cards_stay_readable_and_the_race_ends_whole(table, bots_take):
    bots_take(400)
    game = table("Table(8, Rules(action_die=['toss'], amount_die=['all']), 1, pace='instant')")
    boxes = game.root.evaluate(
        """(root) => new Promise((done) => {
          new MutationObserver(() => {
            const stacks = [...root.querySelectorAll(".cw-pile li")];
            if (stacks.length) done(stacks.map((stack) => ({
              count: +stack.dataset.count,
              width: stack.offsetWidth, height: stack.offsetHeight,
              x: stack.offsetLeft, y: stack.offsetTop,
            })));
          }).observe(root, { subtree: true, childList: true });
          root.querySelector(".cw-primary").click();
        })"""
    )
    assert (len(boxes), sum(box["count"] for box in boxes)) == (11, 56)
    assert min(box["width"] for box in boxes) >= 44
    for place, one in enumerate(boxes):
        for other in boxes[:place]:
            apart = abs(one["x"] - other["x"]), abs(one["y"] - other["y"])
            assert apart[0] >= one["width"] or apart[1] >= one["height"]
    while not game.python("table.turn > 1 or table.winner is not None"):
        game.move()
    assert len(grabs(game)) >= 56
    expect(game.notice).to_have_count(0)
