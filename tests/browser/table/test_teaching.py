"""Odds, hints, review, files, and several people at one screen."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table.engine import assert_matches_engine

FINISHED = "simulate([Collector()] * 3, games=1, seed=7).game(0)"


def test_the_odds_stay_hidden_until_revealed(table):
    game = table("Table(dealt(), hide_odds=True, **QUICK)")
    odds = game.root.locator(".cw-odds")
    expect(odds).to_have_count(0)
    game.button("Odds").click()
    game.python(before="roll(table.game, 'swap 2'); table._match._moved()")
    game.play_until("draw")
    expect(odds).to_contain_text("Chance that this draw helps")
    expect(game.root.locator(".cw-milk")).to_contain_text("Milk in 0 of 1 roll")
    expect(odds).not_to_contain_text("/")
    game.button("Reveal the answers").click()
    for text in ("1/18 ≈ 5.56%", "1/3 ≈ 33.3%", "3/7 ≈ 42.9%", "equally likely"):
        expect(odds).to_contain_text(text)
    game.button("Cover the answers").click()
    expect(odds).not_to_contain_text("/")


def test_a_hint_picks_the_cards_and_says_why(table):
    game = table("Table(rolled('pass_left 3'), **QUICK)")
    game.button("Hint").click()
    expect(game.root.locator(".cw-hint")).to_contain_text("keeps a wild and 3 choc")
    expect(game.root.locator(".cw-hand [aria-pressed=true]")).to_have_count(3)
    game.button("Pass 3 cards").click()
    expect(game.root.locator(".cw-log")).to_contain_text(
        "You gave 2 sandwich cookies and a gingerbread cookie to Crumb"
    )
    expect(game.root.locator(".cw-hint")).to_have_count(0)


def test_review_scrub_and_play_on(table):
    game = table(f"Table(original := {FINISHED}, pace='slow')")
    turns = game.python("original.turn")
    assert turns >= 4
    review = game.root.locator(".cw-review")
    expect(review).to_have_attribute("data-done", "true")
    expect(review.locator("polyline")).to_have_count(3)
    game.button("Next").click()
    expect(review).to_contain_text(f"After turn 1 of {turns}")
    slider = review.get_by_role("slider")
    slider.press("End")
    expect(review).to_contain_text("Snickerdoodle!")
    cards = review.locator(".cw-hands [data-card]").evaluate_all("a => a.map(e => e.dataset.card)")
    assert cards == game.python("[card for s in range(3) for card in original.view(s).hand]")
    review.locator(".cw-graph").click(position={"x": 45, "y": 60})
    expect(review).to_have_attribute("data-turn", "0")
    slider.fill("2")
    expect(review).to_have_attribute("data-turn", "2")
    game.button("Play on from here").click()
    game.button("Pause").click()
    expect(game.root.locator(".cw-title")).to_contain_text("A practice game")
    assert game.python("table.game is original")  # practice is no part of the match
    assert game.python("table._state['turn']") >= 2
    game.button("Original game").click()
    expect(review).to_be_visible()
    assert game.python("table.game is original and original.turn") == turns


def test_a_game_of_2000_turns_can_be_reviewed(table):
    results = "(results := simulate([RandomBot()] * 8, 40, seed=1))"
    game = table(f"Table({results}.game(int(results.turns.argmax())))")
    turns = game.python("table.turn")
    assert turns >= 2000
    game.root.get_by_role("slider").fill("1500")
    expect(game.root.locator(".cw-review")).to_contain_text(f"After turn 1500 of {turns}")


def test_save_open_and_download(table, tmp_path):
    game = table("Table(3, seed=12, **QUICK)")
    game.move()
    game.wait()
    hand, turn = game.hand(), game.python("table.turn")
    game.button("Save or open").click()
    game.button("Save this game").click()
    expect(game.root.get_by_role("status")).to_contain_text("cookies-game-")
    game.button("Back to the game").click()
    game.play_game()

    game.button("Save or open").click()
    with game.page.expect_download() as rolls:
        game.button("Download its rolls (CSV)").click()
    lines = Path(rolls.value.path()).read_text("utf-8-sig").splitlines()
    assert len(lines) == 1 + game.python("table.turn")
    with game.page.expect_download() as saved:
        game.button("Save this game").click()
    finished = Path(saved.value.path()).read_text()
    assert json.loads(finished)["format"] == "cookies-widget game"

    game.root.get_by_role("button", name="-1.json").click()
    game.root.locator(".cw-sure .cw-primary").click()
    game.wait()
    assert (game.hand(), game.python("table.turn")) == (hand, turn)

    game.button("Save or open").click()
    for text, says in [(finished[:300], "cut off"), ("", "empty"), (" " * 8_000_001, "8 MB")]:
        (tmp_path / "bad.json").write_text(text)
        game.root.locator("input[type=file]").set_input_files(tmp_path / "bad.json")
        expect(game.notice).to_contain_text(says)
    assert game.python("table.turn") == turn
    (tmp_path / "good.json").write_text(finished)
    with game.page.expect_file_chooser() as chooser:
        game.button("Open a file from this computer").click()
    chooser.value.set_files(tmp_path / "good.json")  # unasked, since the game in play is in a file
    expect(game.root.locator(".cw-review")).to_be_visible()


def test_at_a_shared_screen_the_page_holds_one_hand_at_most(table):
    game = table("Table(['Red', 'Blue', Collector(), 'Green'], seed=20, pace='instant')")
    kinds, viewer = [], None
    while (kind := game.wait()) != "over":
        hands = game.python("table._state['hands']")
        face_up = [seat for seat, hand in enumerate(hands) if set(hand) - {"back"}]
        assert face_up in ([], [viewer])
        assert not (kind == "grab" and face_up)
        assert_matches_engine(game, face_up[0] if face_up else None)
        if kind == "handover":
            assert face_up == []
            viewer = game.python("panel_of(table).screen.due()")
            expect(game.line).to_contain_text(
                f"Pass the screen to {['Red', 'Blue', '', 'Green'][viewer]}"
            )
        kinds.append(game.move())
    assert {"handover", "give", "grab"} <= set(kinds)
    assert "race" not in kinds
    assert "handover grab" not in " ".join(kinds)


def test_a_double_click_or_a_second_enter_does_not_show_the_next_hand(table):
    game = table("Table(['Red', 'Blue', 'Green'], ONLY('pass_left', 1), seed=1, pace='instant')")
    game.play_until("give")
    game.pick_worst()
    pressed = game.root.evaluate(
        """(root) => new Promise((done) => {
          new MutationObserver(() => {
            const button = root.querySelector(".cw-primary");
            if (!button?.textContent.includes("Blue")) return;
            button.click();
            done(button.textContent);
          }).observe(root, { subtree: true, childList: true });
          root.querySelector(".cw-primary").click();
        })"""
    )
    expect(game.button(pressed)).to_be_enabled()
    game.button(pressed).dispatch_event("click", {"detail": 2})
    assert game.python("panel_of(table).screen.viewer") is None
    game.button(pressed).click()
    game.button("Hide my hand").click()
    expect(game.root.locator(".cw-hand [data-card=back]")).to_have_count(7)
