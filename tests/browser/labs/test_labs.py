"""The labs in a real JupyterLab. One kernel serves every test, and each starts as a new student."""

import re

import pytest
from playwright.sync_api import expect

from cookies_widget import classroom
from tests.browser.lab import PANEL, axe_violations
from tests.browser.student import button, its_me
from tests.browser.table.driver import Driver


@pytest.fixture(scope="module")
def kept_notebook(shared_lab):
    notebook = shared_lab.open()
    yield notebook
    notebook.close()


@pytest.fixture
def show(lab, kept_notebook):
    """Runs a cell, and returns the widget that it ends in."""
    model = f"{PANEL}.content.model.sharedModel"
    lab.page.evaluate(f"{model}.deleteCellRange(1, {model}.cells.length)")
    imports = "from cookies_widget import Table, classroom, labs\n"
    fresh = "from cookies_widget._work import current_work\ncurrent_work().start_fresh()"
    kept_notebook.python(before=imports + fresh)

    def show(code):
        return its_me(kept_notebook.run(code)).locator(".cw")

    return show


def answer(question, text):
    question.get_by_role("textbox").fill(text)
    question.get_by_role("textbox").press("Enter")


def test_a_prediction_unveils_the_cells_below_and_survives_a_restart(show, kept_notebook):
    code = "from cookies_widget import labs\nlabs.Question('milk-chance')"
    question = show(code)
    spoiler = kept_notebook.run("print('the', 'answer')").get_by_text("the answer")
    expect(question).to_be_visible()
    expect(spoiler).to_be_attached()
    expect(spoiler).to_be_hidden()
    button(question, "Show the rest anyway").click()
    expect(spoiler).to_be_visible()
    button(question, "Hide the rest again").click()
    answer(question, "20")
    expect(question.get_by_role("status")).to_contain_text("Did you mean 20%?")
    expect(spoiler).to_be_hidden()
    answer(question, "20%")
    expect(spoiler).to_be_visible()
    expect(question.get_by_role("textbox")).not_to_be_editable()

    kept_notebook.restart_kernel()
    again = show(code)
    expect(again.get_by_role("status")).to_contain_text("Locked in.")
    expect(again.get_by_role("textbox")).to_have_value("20%")


def test_self_checks_by_keyboard(show, lab):
    question = show("labs.Question('milk-not')")
    answer(question, "4/5")
    expect(question.get_by_role("status")).to_contain_text("labels, not faces")
    answer(question, "0,67")
    expect(question.get_by_role("status")).to_contain_text("Right.")
    expect(question.get_by_role("textbox")).to_be_focused()

    choice = show("labs.Question('milk-exit')")
    choice.get_by_role("radio").first.focus()
    for key in ("ArrowDown", "ArrowDown", "Tab", "d", "d", "Enter"):  # d d would delete the cell
        lab.page.keyboard.press(key)
    expect(choice.get_by_role("status")).to_contain_text("Right.")


def test_the_chart_fills_a_step_at_a_time(show, lab, kept_notebook):
    chart = show("chart = labs.Comparison('milk-chance', mine=[1, 0, 0, 0]); chart")
    expect(button(chart, "Lock in your prediction first")).to_be_disabled()
    kept_notebook.python(before="labs.Question('milk-chance').submit('1/5')")
    button(chart, "Show your rolls").focus()
    for label in ("Show the simulation", "Show the exact value", "All shown"):
        expect(chart.locator("[data-role=exact]")).to_contain_text("still hidden")
        lab.page.keyboard.press("Enter")
        expect(button(chart, label)).to_be_focused()
    expect(chart.get_by_role("status")).to_contain_text("labels, not faces")
    expect(chart.get_by_role("img")).not_to_have_accessible_name(re.compile("interval"))
    chart.get_by_label("Show intervals").click()
    expect(chart.get_by_role("img")).to_have_accessible_name(re.compile("95% interval"))
    button(chart, "Add your class's total").click()
    chart.get_by_label("How many times").fill("180")
    chart.get_by_label("Out of how many rolls").fill("600")
    button(chart, "Add to the chart").click()
    expect(chart.get_by_role("img")).to_have_accessible_name(re.compile("Your class: 30%"))

    def place(role):
        box = chart.locator(f"[data-role={role}] .cw-mark path").last.bounding_box()
        return box["x"] + box["width"] / 2

    guess, mine, exact = map(place, ("guess", "mine", "exact"))
    assert (mine - guess) / (exact - guess) == pytest.approx(0.05 / (1 / 3 - 0.2), abs=0.02)


def test_a_double_click_is_one_step_and_the_class_comes_next(show):
    chart = show("labs.Question('milk-chance').submit('1/5'); labs.Comparison('milk-chance')")
    button(chart, "Show your rolls").click()
    chart.get_by_label("How many times").fill("180")
    chart.get_by_label("Out of how many rolls").fill("600")
    button(chart, "Show your class").click()
    button(chart, "Show the simulation").click()
    # The second click of a double click, after the first has had its answer.
    button(chart, "Show the exact value").dispatch_event("click", {"detail": 2})
    button(chart, "Change the total").click()
    chart.get_by_label("How many times").fill("210")
    chart.get_by_label("Out of how many rolls").fill("600")
    button(chart, "Add to the chart").click()
    expect(chart.get_by_role("img")).to_have_accessible_name(re.compile("Your class: 35%"))
    expect(chart.locator("[data-role=exact]")).to_contain_text("still hidden")
    expect(chart.locator("[data-role=simulation]")).to_contain_text("10,000")


def test_writing_saves_itself_and_prints_in_full(show, lab, kept_notebook):
    writing = show("why = labs.Question('Why is it so?'); why")
    box = writing.get_by_role("textbox")
    box.press_sequentially("It is ")
    expect(writing).to_contain_text("Saved.")
    box.press_sequentially("luck.\nOnly luck.")
    box.blur()
    expect(writing).to_contain_text("Saved.")
    assert kept_notebook.python("why.answer") == "It is luck.\nOnly luck."
    lab.page.emulate_media(media="print")
    try:
        expect(writing.locator(".cw-written")).to_be_visible()
        expect(writing.locator(".cw-written")).to_contain_text("Only luck.")
    finally:
        lab.page.emulate_media(media="screen")
    expect(show("labs.Question('Why is it so?')")).to_contain_text("these very words twice")


def test_the_length_lab_takes_up_a_bot_whose_cell_is_run_again(show, kept_notebook):
    bot = "from cookies_widget.bots import *\nclass MyBot({}): pass\n"
    lengths = show(bot.format("Collector") + "lab = labs.LengthLab([MyBot()] * 3); lab").first
    expect(lengths.locator("[data-series=now]")).to_contain_text("3 MyBots")
    kept_notebook.run(bot.format("Collector") + "MyBot.give = lambda *_: 'teapot'")
    expect(lengths.get_by_role("alert")).to_contain_text("teapot")
    expect(lengths.locator("[data-series=now]")).to_contain_text("before your change")


def test_rolling_editing_and_the_grid(show, lab, kept_notebook):
    dice = show("lab = labs.DiceLab(seed=1); lab")
    for name in ("Roll 1", "Roll 10", "Roll 1,000"):
        button(dice, name).click()
    readout = dice.locator("p.cw-lead")
    expect(readout).to_contain_text("of 1,011 rolls")
    counts = kept_notebook.python("list(lab.counts.values())")
    expect(dice.locator(".cw-note")).to_have_text([str(count) for count in counts])

    button(dice, "Edit the faces").click()
    button(dice, "Remove one milk face").click()
    expect(readout).to_have_text("No rolls yet. Exact chance: 1/5, or 20%.")
    button(dice, "Put the faces back").click()

    button(dice, "Both dice").click()
    dice.locator("table [tabindex='0']").focus()
    right, down = "ArrowRight", "ArrowDown"
    for key in [*[right] * 4, *[down] * 4, "Space", right, "Space", down, "Space"]:
        lab.page.keyboard.press(key)
    lab.page.keyboard.press("ArrowLeft")
    lab.page.keyboard.press("Enter")
    button(dice, "Roll 10").click()
    expect(readout).to_contain_text(re.compile("“Toss the milk”: .* 1,021 rolls.* 1/9"))
    button(dice, "Row 1: swap").click()
    expect(dice).to_contain_text("10 of 36 squares picked")


def test_the_dice_lab_follows_a_table(show, kept_notebook):
    table = show("table = Table(3, seed=1, pace='instant', timed=False); table")
    dice = show("lab = labs.DiceLab(table); lab")
    driver = Driver(table.locator(".."))
    while kept_notebook.python("len(table.rolls)") < 2:
        driver.move()
    driver.wait()
    rolls = kept_notebook.python("table.rolls")
    expect(dice.locator("p.cw-lead")).to_contain_text(f"of {len(rolls)} rolls")
    assert kept_notebook.python("lab.rolls") == rolls


def test_a_teachers_mystery_die_is_revealed_only_when_that_is_confirmed(show):
    dice = show("labs.DiceLab(mystery=classroom.mystery_die([2]))")
    dice.get_by_label("Your teacher's code").fill(classroom.mystery_die([1, *["milk"] * 3]))
    button(dice, "Use this die").click()
    expect(dice.get_by_label("Your teacher's code")).to_have_value("")
    button(dice, "Reveal the die").dblclick()
    expect(dice).to_contain_text("A fair die: 1/3")
    expect(dice.locator(".cw-faces img")).to_have_count(0)
    button(dice, "Yes, end the mystery").click()
    expect(dice).to_contain_text("Exact chance: 3/4")
    expect(dice.locator(".cw-faces img")).to_have_count(4)


def test_samples_and_waits(show, kept_notebook):
    samples = show("labs.SamplesLab()")
    button(samples, "Take 30").press("Enter")
    expect(samples.locator(".cw-dot")).to_have_count(90)

    waiting = show("lab = labs.WaitingLab(seed=1); lab")
    button(waiting, "Wait 10 times").press("Space")
    expect(waiting.get_by_role("status")).to_contain_text("10 waits.")
    waits = kept_notebook.python("lab.waits")
    expect(waiting.locator(".cw-faces").first.locator("img")).to_have_count(waits[-1])
    # Bars of fewer than ten waits are held back: the last would always stand at 100%.
    enough = sum(sum(wait > misses for wait in waits) >= 10 for misses in range(8))
    expect(waiting.locator(".cw-whisker")).to_have_count(0)
    waiting.get_by_label("95% intervals").check()
    expect(waiting.locator(".cw-whisker")).to_have_count(enough)


def test_every_lab_passes_axe_and_fits_a_phone_in_both_themes(show, lab):
    widgets = show("""
from IPython.display import display
guess, check = labs.Question("milk-chance"), labs.Question("milk-exit")
guess.submit("1/5"), check.submit("A")
chart = labs.Comparison("milk-chance", mine=[1, 0, 0])
for step in ("mine", "simulation", "exact"):
    chart._receive(chart, {"id": step, "type": "show", "step": step}, [])
dice, grid = labs.DiceLab(), labs.DiceLab(grid=True)
samples, waiting = labs.SamplesLab(), labs.WaitingLab()
dice.roll(1000), grid.roll(1000), samples.sample(30), waiting.wait(1000)
display(guess, check, chart, dice, grid, samples, waiting, labs.Question("milk-why"))
display(labs.Question("toss-milk"))
""")
    expect(widgets).to_have_count(9)
    heights = widgets.evaluate_all("(all) => all.map((one) => one.offsetHeight)")
    assert max(heights) <= 450, heights
    lab.page.emulate_media(reduced_motion="reduce")
    button(widgets.nth(2), "Add your class's total").click()
    button(widgets.nth(3), "Edit the faces").click()
    button(widgets.nth(4), "Row 5: toss").click()
    expect(widgets.nth(4)).to_contain_text("6 of 36 squares picked")
    output = widgets.first.locator("xpath=ancestor::*[contains(@class, 'jp-Cell-outputArea')]")
    assert axe_violations(output) == []
    lab.theme("dark")
    lab.page.set_viewport_size({"width": 420, "height": 900})
    lab.page.wait_for_function(
        """(output) => [...output.querySelectorAll(".cw")].every(
          (one) => one.clientWidth < 420 && one.scrollWidth <= one.clientWidth)""",
        arg=output.element_handle(),
    )
    assert axe_violations(output) == []
