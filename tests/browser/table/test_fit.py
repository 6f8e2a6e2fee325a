"""The table fits the room that its host gives, and what comes next is in view."""

import pytest
from playwright.sync_api import expect

from cookies_widget import Game, Table
from tests.browser.lab import ROOT
from tests.browser.table.driver import Driver
from tests.engine.tables import give, grab, roll, rolled
from tests.table.page import Page

# The parts of the felt that lie outside it, or on one another.
COLLISIONS = """(root) => {
  const kinds = "seat,pile,dice:not(.cw-unseen),win,prompt,mine,hand li,ending".split(",");
  const parts = [...root.querySelectorAll(kinds.map((kind) => `.cw-${kind}`))]
    .filter((part) => part.offsetWidth)
    .map((part) => [part.className, part.getBoundingClientRect()]);
  const felt = root.querySelector(".cw-felt").getBoundingClientRect();
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return parts.flatMap(([name, box], place) => [
    ...(box.left < felt.left || box.right > felt.right || box.bottom > felt.bottom ? [name] : []),
    ...parts.slice(place + 1).filter(([, b]) => meet(box, b)).map(([other]) => `${name} ${other}`),
  ]);
}"""
IN_THE_PANE = """(root) => {
  const pane = root.closest(".jp-WindowedPanel-outer").getBoundingClientRect();
  const { top, bottom } = root.getBoundingClientRect();
  return top >= pane.top - 1 && bottom <= pane.bottom + 1;
}"""


def fullest_tables():
    yield Table(3, seed=1)
    yield Table(roll(Game(8, seed=1), "toss all"))
    yield Table(roll(Game(8, seed=1), "pass_left 3"))
    yield Table(grab(give(rolled("toss 2"), "sg", "gf", "fH", "sg"), "0s 0g 0g 0f"))  # nine cards
    match = Table(8, seed=1, wins=1)
    Page(match).finish()
    yield match


def test_the_fullest_tables_fit_a_laptop_a_phone_and_a_large_window(bare):
    bare.page.emulate_media(reduced_motion="reduce")
    for table in fullest_tables():
        game = bare.show(table)
        for width, height in [(950, 520), (720, 529), (1250, 529), (390, 700), (1600, 950)]:
            bare.resize(width, height)
            box = game.root.bounding_box()
            assert 0.9 * height < box["height"] <= height - 8, (width, table.game)
            assert game.root.evaluate(COLLISIONS) == [], (width, table.game)
    bare.page.add_style_tag(content="body { --cw-room: 520px }")
    assert game.root.bounding_box()["height"] <= 520


def assert_in_the_pane(game):
    game.page.wait_for_function(IN_THE_PANE, arg=game.root.element_handle())


@pytest.mark.parametrize(
    "buttons", [("New game", "Deal"), ("Save or open",), ("Play on from here",)]
)
def test_after_a_click_the_whole_table_is_in_view(lab_table, buttons):
    game = lab_table("Table(simulate([Collector()] * 8, games=1, seed=6).game(0), lesson=True)")
    game.root.evaluate("root => root.parentElement.style.paddingBlock = '100vh'")
    for name in buttons:
        game.root.dispatch_event("wheel")  # or a table that has just changed keeps itself in view
        game.root.evaluate(
            """async (root) => {
              const pane = root.closest(".jp-WindowedPanel-outer");
              do {  // Lab goes back for a moment to a cell that has just taken the focus
                pane.scrollTo(0, 0);
                await new Promise((done) => setTimeout(done, 300));
              } while (pane.scrollTop);
            }"""
        )
        assert not game.root.evaluate(IN_THE_PANE)
        game.button(name).dispatch_event("click")
        assert_in_the_pane(game)


def test_run_all_leaves_the_table_in_view(lab):
    notebook = lab.open(ROOT / "notebooks/00_play.ipynb")
    notebook.run_all()
    game = Driver(notebook.panel)
    assert_in_the_pane(game)
    expect(game.root.locator(".cw-felt .cw-primary")).to_be_in_viewport(ratio=1)  # a deal may win
    notebook.close()


def test_in_jupyterlab_on_a_phone_a_whole_game_fits_the_pane(lab_table, lab):
    lab.page.set_viewport_size({"width": 390, "height": 700})
    game, kinds = lab_table("Table(4, seed=20, **QUICK)"), set()
    while "over" not in kinds:
        kinds.add(game.move())
        assert_in_the_pane(game)
    assert {"give", "grab", "draw"} <= kinds
