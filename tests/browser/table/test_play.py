"""Playing in real JupyterLab, by real clicks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import ROOT
from tests.browser.table.driver import Driver
from tests.browser.table.engine import assert_matches_engine, assert_no_card_lost

ACTIONS = ["swap", "pass_left", "pass_right", "toss"]


@pytest.mark.whole_job
def test_a_whole_game_matches_the_engine_after_every_move(lab_table):
    game = lab_table("Table(8, seed=12, **QUICK)")
    while game.wait() != "over":
        assert_matches_engine(game)
        game.move()
    assert_matches_engine(game)
    turns, winner = game.python("table.turn, table._match.seats[table.winner].name")
    assert turns > 8
    expect(game.root.locator(".cw-win")).to_contain_text("Snickerdoodle!")
    expect(game.line).to_contain_text(f"{winner} won in {turns} turns")
    game.button("Rematch").click()
    expect(game.root.locator(".cw-title")).to_contain_text("Game 2")
    game.wait()
    assert game.python("table._match.set_up.first") == 1
    assert_matches_engine(game)


@pytest.mark.parametrize("action", ACTIONS)
def test_every_kind_of_roll(table, action):
    for amount in (1, 2, 3, "all", "milk"):
        # The person holds the milk, so that a milk roll asks something of them too.
        deal = '("Mccssgf", "Wcccssg", "WcsggfH", "sggffff")'
        dice = f"action_die=[{action!r}], amount_die=[{amount!r}]"
        game = table(f"Table(dealt({deal}, {dice}, set_size=6), **QUICK)")
        assert game.move() == "roll"
        while True:
            waiting_for = game.wait()
            assert_matches_engine(game)
            if waiting_for == "over" or game.python("table.turn") > 1:
                break
            game.move()
        assert game.python("table.rolls[0]") == [action, amount]


def test_an_open_swap_has_no_blind_draw(table):
    rules = "Rules(action_die=['swap'], amount_die=[2], blind_swap=False)"
    game = table(f"Table(3, {rules}, 1, **QUICK)")
    assert [game.move() for _ in range(3)] == ["roll", "partner", "give"]
    game.wait()
    assert "draw" not in game.python("[move.kind for move in table.game._record.moves]")


def test_a_short_player_looks_and_takes(table):
    greedy = 'grab(give(rolled("toss 2"), "sg", "gf", "fH", "sg"), "1s 1g 1g 2f 2f 2H 3s 3g")'
    game = table(f"Table({greedy}, **QUICK)")
    assert [game.move() for _ in range(3)] == ["look", "take", "take"]
    assert_no_card_lost(game)


def test_cards_fly_and_the_line_tells_each_step(table):
    game = table("Table(3, ONLY('pass_left', 2), seed=1, pace='fast')")
    game.root.evaluate(
        """(root) => {
          window.seen = { lines: [], flown: new Set(), tumbled: false };
          new MutationObserver(() => {
            const line = root.querySelector(".cw-line").textContent;
            if (seen.lines.at(-1) !== line) seen.lines.push(line);
            for (const card of root.querySelectorAll(".cw-air img")) seen.flown.add(card);
            seen.tumbled ||= root.querySelector(".cw-dice img").getAnimations().length > 0;
          }).observe(root, { subtree: true, childList: true, characterData: true });
        }"""
    )
    assert [game.move(), game.move(), game.wait()] == ["roll", "give", "give"]
    lines, flown, tumbled = game.page.evaluate("[seen.lines, seen.flown.size, seen.tumbled]")
    assert (flown, tumbled) == (6, True)
    assert re.search(
        r"dice are rolling.*You rolled “pass 2 left”.*Pick 2 cards.*You gave .* to Crumb.*"
        r"Sprinkle gave .* to you.*Crumb rolled “pass 2 left”",
        " ".join(lines),
    )
    expect(game.root.locator(".cw-log")).to_contain_text("Turn 1You rolled “pass 2 left”. You gave")
    assert_matches_engine(game)


def test_the_new_game_screen(table):
    game = table("Table(pace='instant')")
    game.button("New game").click()
    field = game.root.get_by_label
    field("Players", exact=True).select_option("5")
    field("Player 1: name").fill("Crumb")
    game.button("Deal").click()
    expect(game.notice).to_contain_text("Two players are called 'Crumb'")
    field("Player 1: name").fill("<b>Me</b>")
    field("Player 2: played by").select_option("RandomBot")
    field("Player 1: flavor").select_option("jam")
    field("Player 2: flavor").select_option("jam")
    field("Who last ate a home-baked cookie?").select_option("4")
    field("Bots' speed in a toss").select_option("gentle")
    game.root.get_by_text("House rules and dice").click()
    field("Cookies needed to win").select_option("6")
    game.switch("Swaps are drawn without looking", False)
    field("Faces showing toss").select_option("0")
    field("Faces showing milk").select_option("1")
    game.button("Deal").click()
    game.wait()
    expect(game.notice).to_have_count(0)
    set_up = game.python("table._state['setUp']")
    assert set_up["rules"] == {
        "action_die": ["swap", "swap", "pass_left", "pass_right"],
        "amount_die": [1, 2, 3, "all", "milk"],
        "set_size": 6,
        "blind_swap": False,
    }
    assert [seat["bot"] for seat in set_up["seats"]] == [None, "RandomBot", *["Collector"] * 3]
    assert (set_up["first"], set_up["flavors"][:2]) == (4, ["sandwich", "jam"])
    assert game.python("table._match.settings.speed") == "gentle"
    expect(game.root.locator(".cw-mine .cw-plate b")).to_have_text("<b>Me</b>")


def test_names_stay_text(table):
    name = "<img src=x onerror=window.ran=1>"
    game = table(f"Table([{name!r}, 'Blue', Collector()], ONLY('pass_left', 'all'), 1, **QUICK)")
    game.move()
    expect(game.root.locator(".cw-log")).to_contain_text(f"{name} rolled")
    expect(game.root.locator("img[src=x]")).to_have_count(0)


def test_bots_can_be_watched_paused_and_stepped(table):
    game = table("Table([Collector()] * 4, ONLY('pass_left', 'all'), 1, pace='fast')")
    expect(game.root.locator(".cw-log")).to_contain_text("Turn 1")
    game.button("Pause").click()
    expect(game.line).to_contain_text("Paused")
    turn = game.python("table.turn")
    game.button("Step").click()
    expect(game.root.locator(".cw-log")).to_contain_text(f"Turn {turn + 1}")
    expect(game.line).to_contain_text("Paused")
    assert game.python("table.turn") == turn + 1
    assert set(game.hand()) == {"back"}
    game.switch("Show all hands", True)
    assert game.hand() == game.python("table.game.view(0).hand")
    game.button("Play").click()
    expect(game.root.locator(".cw-log")).to_contain_text(f"Turn {turn + 3}")


def test_errors_in_a_handler_and_in_a_bot_are_shown(table):
    bot = "type('Broken', (Bot,), {'give': lambda *_: [][0]})()"
    game = table(f"Table(['You', {bot}, Collector()], ONLY('pass_left', 1), 1, **QUICK)")
    game.python(before="table.observe(lambda change: change.new == 1 and 1 / 0, 'turn')")
    game.move()
    expect(game.notice).to_contain_text("ZeroDivisionError")
    game.move()
    expect(game.felt).to_contain_text("Broken in seat 1 had to choose cards to give on turn 1")
    expect(game.felt).to_contain_text("IndexError")
    game.button("Let a Collector play on").click()
    assert_no_card_lost(game)


def test_the_play_notebook_needs_nothing_from_the_network(lab):
    notebook = lab.open(ROOT / "notebooks/00_play.ipynb")
    requests = []

    def note(request):
        requests.append(request.url)

    lab.page.on("request", note)
    notebook.run_all()
    game = Driver(notebook.panel)
    game.button("How to play").click()
    expect(game.root).to_contain_text("To win, hold 5 cookies of one flavor and the milk")
    game.button("Back to the game").click()
    game.hurry().play_game()
    lab.page.remove_listener("request", note)
    notebook.close()
    assert [url for url in requests if not url.startswith((lab.url, "blob:", "data:"))] == []
