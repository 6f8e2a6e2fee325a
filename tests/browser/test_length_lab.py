import re

from playwright.sync_api import expect

from tests.browser.lab import axe_violations
from tests.browser.student import button


def test_the_game_length_lab_by_mouse_and_keyboard(lab, notebook):
    output = notebook.run("from cookies_widget import labs; lab = labs.LengthLab(seed=1); lab")
    panel, table = output.locator(".cw-length-lab"), output.locator(".cw-table")
    now, pinned, exact = (panel.locator(f"[data-series={s}]") for s in ("now", "pinned", "exact"))

    button(panel, "Pin to compare").click()
    button(panel, "3").press("Enter")
    expect(pinned).to_contain_text("4 Collectors")
    expect(now).to_contain_text("3 Collectors")
    expect(now).to_contain_text(notebook.python("f'{lab.results.mean:.2f}'"))
    expect(exact).to_contain_text("5.83")
    bars = panel.locator("[data-bar]")
    expect(panel.locator(".cw-picker .cw-dot")).to_have_count(bars.count())

    bars.nth(9).click()
    expect(panel).to_contain_text("a game that was won in 9 turns")
    expect(table).to_be_in_viewport()
    assert notebook.python("lab.table.game.turn") == 9

    chart = panel.get_by_role("slider")
    for key in ("Home", "ArrowRight", "ArrowRight"):
        chart.press(key)
    games = notebook.python("int((lab.results.turns == 2).sum())")
    expect(chart).to_have_attribute("aria-valuetext", re.compile(f"^2 turns: {games:,} games"))
    chart.press("Enter")
    expect(panel).to_contain_text("won in 2 turns")
    button(panel, "Close the table").click()
    expect(table).to_have_count(0)

    button(panel, "Seats").click()
    assert axe_violations(panel) == []
    button(panel, "5").click()
    panel.get_by_label("Seat 4").select_option("RandomBot")
    expect(now).to_contain_text("4 Collectors, 1 RandomBot")
    button(panel, "Dice").click()
    button(panel, "Add one toss face").click()
    expect(now).to_contain_text("toss ×3")

    lab.theme("dark")
    lab.page.set_viewport_size({"width": 420, "height": 900})
    expect(panel.locator("thead")).to_be_hidden()
    assert axe_violations(panel) == []
    assert panel.evaluate("root => root.scrollWidth <= root.clientWidth")
    expect(output.locator(".cw-error")).to_have_count(0)
