"""Matches, sound, the win and saving, on a bare page."""

from playwright.sync_api import expect

from cookies_widget import Rules, Table
from tests.table.page import Page

COUNT_SOUNDS = """
window.sounds = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };
"""


def test_a_match_shows_its_score_at_every_seat_and_ends_with_a_celebration(bare):
    table = Table(3, Rules(set_size=4), 1, pace="instant", timed=False, wins=2)
    game, wins = bare.show(table), [0, 0, 0]
    while 2 not in wins:
        if any(wins):
            game.button("Rematch").click()
            expect(game.root.locator(".cw-title")).to_contain_text(f"Game {sum(wins) + 1}")
        game.play_game()
        wins[table.winner] += 1
        for seat, count in enumerate(wins):
            expect(game.root.locator(f"[data-seat='{seat}'] .cw-wins")).to_have_text(str(count))
    expect(game.root.locator(".cw-win")).to_contain_text("the match!")
    expect(game.root.locator(".cw-seat .cw-plate b").first).to_have_attribute("translate", "no")
    expect(game.root.locator(".cw-win img")).to_have_count(7)
    expect(game.root.locator(".cw-ending")).to_contain_text(f"You won {wins[0]} of {sum(wins)}")
    moving = """(root) => [...root.querySelectorAll("*")]
      .some((part) => getComputedStyle(part).animationName !== "none")"""
    assert game.root.evaluate(moving)
    game.page.emulate_media(reduced_motion="reduce")
    assert not game.root.evaluate(moving)
    game.button("New match").click()
    expect(game.root.locator(".cw-title")).to_contain_text("Game 1")


def test_the_sound_switch_is_remembered_and_starts_off_in_a_lesson(bare):
    bare.page.add_init_script(COUNT_SOUNDS)

    def heard(**options):
        game = bare.show(Table(seed=1, pace="instant", **options))
        game.move()
        sounds = game.page.evaluate("sounds") > 0
        expect(game.button("Sound")).to_have_attribute("aria-pressed", str(sounds).lower())
        game.button("Sound").click()
        return sounds

    assert [heard(hide_odds=True), heard(), heard(), heard(lesson=True)] == [
        False,
        True,
        False,
        True,
    ]


def test_a_double_click_saves_one_file(bare, tmp_path):
    table = Table(3, seed=12)
    Page(table).finish()
    game, downloads = bare.show(table), []
    game.page.on("download", lambda download: downloads.append(download.suggested_filename))
    game.button("Save or open").click()
    game.button("Save this game").dblclick(delay=100)
    with game.page.expect_download(lambda download: download.suggested_filename.endswith("csv")):
        game.button("Download its rolls (CSV)").click()
    assert len(list(tmp_path.glob("cookies-game-*"))) == 1
    assert [name.split(".")[1] for name in downloads] == ["json", "csv"]


def test_a_form_tells_its_error_beside_its_button(bare):
    bare.resize(950, 529)
    game = bare.show(Table(8, seed=1))
    game.button("New game").click()
    game.root.get_by_text("House rules and dice").click()
    for face in ("swap", "pass left", "pass right", "toss"):
        game.root.get_by_label(f"Faces showing {face}").select_option("0")
    game.button("Deal").click()
    expect(game.notice).to_have_text("The action die has no faces. Give it at least one.")
    expect(game.notice).to_be_in_viewport(ratio=1)
    assert abs(game.notice.bounding_box()["y"] - game.button("Deal").bounding_box()["y"]) < 44
