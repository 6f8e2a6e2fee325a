"""From the moment that a hand turns face down, nothing private is on the page."""

from playwright.sync_api import expect

from cookies_widget import Rules, Table
from cookies_widget._engine.record import Player
from tests.engine.tables import dealt, roll

# After every change to the page, if no hand is face up, notes whatever could tell of one.
WATCH = """(root) => {
  window.leaks = new Set();
  window.hidden = 0;
  new MutationObserver(() => {
    if (root.querySelector(".cw-hand [data-card]:not([data-card=back])")) return;
    const back = root.querySelector("[data-card=back] img").src;
    const text = [...root.querySelectorAll(".cw-felt, .cw-panel, [role=log]")]
      .map((part) => part.textContent).join(" ");
    const told = text.match(/Has the milk|(gave|drew) [^.]*(cookie|wild|milk)|draw helps/g);
    const marks = [...root.querySelectorAll(".cw-has-milk, .cw-new, .cw-hint, .cw-air img")]
      .filter((mark) => mark.src !== back).map((mark) => mark.className || "a flying card");
    for (const leak of [...(told ?? []), ...marks]) leaks.add(leak);
    hidden += root.querySelectorAll(".cw-felt[data-moment='']").length;
  }).observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}"""
HIDE_IN_MID_FLIGHT = """(root) => new MutationObserver((_, watch) => {
  if (!root.querySelector(".cw-air img")) return;
  watch.disconnect();
  [...root.querySelectorAll("button")].find((b) => b.textContent === "Hide my hand").click();
}).observe(root, { subtree: true, childList: true })"""


def four_people(game):
    game._record.players = tuple(map(Player, ["Red", "Blue", "Green", "Gold"]))
    return game


def test_hiding_a_hand_in_mid_move_leaves_nothing_private_in_any_frame(bare):
    # Red has the milk, and is about to draw from Blue.
    start = roll(dealt(("Mccssgf", "Wcccssg", "WcsggfH", "sggffff")), "swap 2")
    start.play(0, 1)
    start.play(0, ["sandwich", "sandwich"])
    game = bare.show(Table(four_people(start)))
    game.button("Odds").click()
    game.play_until("draw")
    expect(game.root).to_contain_text("draw helps")
    game.root.evaluate(WATCH)
    game.root.evaluate(HIDE_IN_MID_FLIGHT)
    assert [game.move(), game.wait()] == ["draw", "roll"]
    assert game.page.evaluate("hidden") > 0  # the hand did turn while the move was being shown
    assert game.page.evaluate("[...leaks]") == []
    expect(game.root.locator(".cw-log")).to_contain_text("Red drew 2 cards from Blue")


def test_a_hand_with_new_cards_waits_for_its_owner_to_hide_it(bare):
    rules = Rules(action_die=["pass_left"], amount_die=[2])
    game = bare.show(Table(["Red", "Blue", "Green"], rules, 1, pace="instant"))
    game.root.evaluate(WATCH)
    game.play_until("seen")
    expect(game.root.locator(".cw-new")).to_have_count(2)
    expect(game.line).to_contain_text("When you have seen your cards, hide them. Blue is next.")
    game.play_until("give")  # Red, who had not seen what came last turn
    expect(game.root.locator(".cw-new")).to_have_count(2)
    assert game.page.evaluate("[...leaks]") == []


def test_while_everyone_can_look_no_button_shows_a_hand_at_once(bare):
    rules = Rules(action_die=["toss"], amount_die=["all"])
    table = Table(["Red", "Blue", "Green"], rules, 1, pace="instant")
    game = bare.show(table)
    game.play_until("grab")
    expect(game.line).to_contain_text("Everyone can look")
    expect(game.root.locator(".cw-prompt button")).to_have_text(["Look in private"])
    game.button("Look in private").click()
    expect(game.line).to_contain_text("Everyone else, look away.")
    assert table._state["viewer"] is None
    game.root.get_by_role("button", name="show my hand").click()
    expect(game.button("Hide my hand")).to_be_visible()
