"""Sets up tables in a notebook's kernel, and compares the page with the engine behind it."""

from tests.browser.lab import ROOT
from tests.browser.table.driver import Driver

IMPORTS = f"""
import sys, time
sys.path.append({str(ROOT)!r})
from cookies_widget import Game, Rules, Table, simulate
from cookies_widget.bots import Bot, Collector, RandomBot
from cookies_widget._hosts.widget import panel_of
from tests.engine.tables import dealt, give, grab, roll, rolled
QUICK = dict(pace="instant", timed=False)
ONLY = lambda action, amount: Rules(action_die=[action], amount_die=[amount])
"""
ON_SCREEN = """(root) => {
  const cards = (element) => [...element.querySelectorAll("[data-card]")];
  const seats = [...root.querySelectorAll(".cw-seat, .cw-front")];
  seats.sort((a, b) => a.dataset.seat - b.dataset.seat);
  const stacks = [...root.querySelectorAll(".cw-pile [data-count]")];
  return {
    hands: seats.map((seat) => cards(seat).map((card) => card.dataset.card)),
    pile: stacks.flatMap(({ dataset }) => Array(+dataset.count).fill(dataset.card)).sort(),
    turn: +(root.querySelector(".cw-title span").textContent.match(/\\d+/) ?? 0),
    dice: root.querySelector(".cw-dice b")?.textContent.toLowerCase().replace("last roll: ", ""),
  };
}"""
IN_ENGINE = """{
    "hands": [
        list(table.game.view(seat).hand) if seat in (%r, table.game.winner) else ["back"] * size
        for seat, size in enumerate(table.game.view(None).hand_sizes)
    ],
    "pile": sorted(table.game.view(None).pile),
    "turn": table.game.turn,
    "dice": str(table.game.roll or "two dice") if table.game.winner is None else None,
}"""


def show(notebook, code, index=None):
    """Show the Table that `code` makes. The kernel knows it as `table`."""
    driver = Driver(notebook.run(f"table = {code}\ntable", index=index))
    driver.notebook, driver.python = notebook, notebook.python
    return driver


def assert_matches_engine(driver, viewer=0):
    assert driver.root.evaluate(ON_SCREEN) == driver.python(IN_ENGINE % viewer)


def assert_no_card_lost(driver):
    """Once a turn is over, on screen as in the engine, every hand is back at seven."""
    while driver.wait() not in ("roll", "over"):
        driver.move()
    assert_matches_engine(driver)
    assert set(driver.python("table.game.view(None).hand_sizes")) == {7}
