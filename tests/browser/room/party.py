"""Friends in browsers of their own, playing by real clicks."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.lab import TIMEOUT
from tests.browser.table.driver import WAITING_FOR, Driver

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
# The milk must keep moving: with tosses alone, players can hoard each other's flavors for ever.
# This seed's first game begins with a toss of two cards, and then one of the milk.
DICE = 'action_die=["toss", "pass_left"], amount_die=[2, "milk"]'
TABLE = f"Table(rules=Rules({DICE}, set_size=4), seed=8460, wins=2)"
TRUTH = "table.winner, table.turn, [table.game.view(seat).hand for seat in range(4)]"


@contextmanager
def guest(browser, link, name, device):
    """A guest who has sat down. An error or a breach of the page's policy fails the test."""
    with browser.new_context(**device) as own:  # with no cookie or storage in common
        page, errors = own.new_page(), []
        page.set_default_timeout(TIMEOUT)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on(
            "console", lambda said: "Content Security" in said.text and errors.append(said.text)
        )
        page.goto(link)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Sit down").click()
        expect(page.locator(".cw-mine")).to_contain_text(name)
        yield Driver(page)
        assert errors == []


def play_game(players, in_race):
    """Everyone does what their own screen asks, until all of them show the win."""
    turn, deadline = None, float("inf")
    while time.monotonic() < deadline:
        over, title = 0, players[0].root.locator(".cw-title span").text_content()
        if title != turn:  # a game may be long, but no turn may be
            turn, deadline = title, time.monotonic() + 2 * TIMEOUT / 1000
        for player in players:
            kind = player.root.evaluate(WAITING_FOR)
            over += kind == "over"
            if kind == "race":
                in_race(player)
                player._race()
            elif kind == "ready":  # the count may start without this player
                player.root.evaluate(
                    "root => root.querySelector('.cw-prompt .cw-primary')?.click()"
                )
            elif kind not in ("", "over"):
                player.move()
        if over == len(players):
            return
        players[0].page.wait_for_timeout(100)
    raise AssertionError(f"The game stuck: {[player.line.inner_text() for player in players]}")


def play_match(players, truth):
    """Play a whole match, in which the second player reloads in a scramble.

    `truth` gives what TRUTH stands for, from the engine.
    """
    for player in players:
        player.root.get_by_label("Pace").select_option("instant")
    phone, reloads = players[1], []

    def in_race(player):
        if player is phone and not reloads:
            reloads.append(phone.hand())
            phone.page.reload()
            expect(phone.line).to_contain_text("Go!")
            assert phone.hand() == reloads[0]
            for part in (".cw-pile", ".cw-prompt", ".cw-front"):
                expect(phone.root.locator(part)).to_be_in_viewport(ratio=0.95)

    while True:
        play_game(players, in_race)
        winner, turns, hands = truth()
        for seat, player in enumerate(players):
            assert player.hand() == hands[seat]
            expect(player.root.locator(".cw-title span")).to_have_text(
                f"Turn {turns}" * bool(turns)
            )
            theirs = f'[data-seat="{winner}"] [data-card]'
            cards = player.root.locator(theirs).evaluate_all("all => all.map(e => e.dataset.card)")
            assert cards == hands[winner]
        if players[0].button("New match").count():
            assert reloads, "the match had no scramble"
            return
        game = players[0].root.locator(".cw-title small").text_content()
        players[0].button("Rematch").click()
        for player in players:
            expect(player.root.locator(".cw-title small")).not_to_have_text(game)
