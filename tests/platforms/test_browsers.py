"""A game and lesson 1, by real clicks, in the other engines: `make test-browsers`."""

import os
import re
import sys
from functools import partial
from pathlib import Path

import pytest

from cookies_widget._lessons.questions import by_key
from tests.browser.lab import PANEL, ROOT
from tests.browser.table.driver import RANKED, WAITING_FOR
from tests.lessons.reading import FOLDED, cells, keys
from tests.platforms.running import JUPYTER, own_home, serving
from tests.platforms.webdriver import firefox, laptop, program, webkit

OPEN = "(path) => { jupyterapp.commands.execute('docmanager:open', { path }) }"
CELL = f"""(place) => {{
  const {{ node }} = {PANEL}.content.widgets[place];
  return node.isConnected && node;
}}"""
OLD = Path(os.environ.get("COOKIES_BROWSERS", ROOT / ".venv-browsers"))
BROWSERS = {
    "firefox": lambda: firefox(program("firefox-esr", "firefox")),
    "oldest-firefox": lambda: firefox(OLD / "124/bin/FirefoxApp/firefox"),
    "webkit": webkit,
}


@pytest.fixture
def lab(tmp_path):
    command = [sys.executable, "-m", "cookies_widget", ".", *JUPYTER]
    command.append("--LabApp.expose_app_in_browser=True")
    with serving(command, cwd=tmp_path, env=own_home(tmp_path)) as server:
        yield server


def move(window, table):
    """Make the next move as a Collector would, and say what kind it was."""
    kind = window.until(lambda: window.call(WAITING_FOR, table), "a move")
    felt = window.find(".cw-felt", table)
    moment = felt.get_attribute("data-moment")
    if kind in ("grab", "take"):
        card = window.call(RANKED, table, ".cw-pile li:has(button)")[0][0]
        window.click(f'.cw-pile [data-card="{card}"] button', table)
    elif kind in ("partner", "look"):
        window.click(".cw-seat .cw-pick", table)
    elif kind != "over":
        if kind == "give":
            count = int(window.text(window.find(".cw-prompt .cw-primary", table)).split()[1])
            for _, place in window.call(RANKED, table, ".cw-hand li")[-count:]:
                window.click(f".cw-hand li:nth-child({place + 1}) button", table)
        window.click(".cw-prompt .cw-primary", table)
    if kind != "over":
        window.until(lambda: felt.get_attribute("data-moment") != moment, f"the end of a {kind}")
    return kind


def hurried(window, table):
    window.click("option[value=instant]", table)
    window.click("[role=switch][aria-checked=true]", table, "Timed toss")
    window.find("[role=switch][aria-checked=false]", table, "Timed toss")
    return table


def answer(window, cell, question):
    form = window.find("[data-question]", cell)
    value = 1 if question.is_prediction or question.kind == "text" else question.answer()
    if question.kind == "choice":
        window.click(f"label:nth-of-type({int(value) + 1})", form)
    else:
        window.click("textarea, input", form)
        window.find("textarea, input", form).send_keys(str(value))
    if question.kind != "text":  # writing saves as it is typed
        window.click("[type=submit]", form)
    done = ("locked",) if question.is_prediction else ("right", "written")
    window.until(lambda: form.get_attribute("data-status") in done, question.key)


def fill_the_chart(window, cell):
    step = window.find(".cw-primary", cell, "Show ")
    while (label := window.text(step)) != "All shown":
        skip = label == "Show your class"
        window.click("button", cell, "Make one up" if skip else label)
        window.until(lambda: window.text(step) != label, f"more than {label}")
    window.find(".cw-feedback", cell, "predict")


def roll(window, cell):
    window.click("button", cell, "Roll 1,000")
    window.find("p.cw-lead", cell, "of 1,0")


def take_samples(window, cell):
    window.click("button", cell, "Take 30")
    window.until(lambda: len(window.all(".cw-dot", cell)) == 90, "90 dots")


USES = {
    "Table": lambda window, cell: move(window, hurried(window, window.find(".cw-table", cell))),
    "Comparison": fill_the_chart,
    "DiceLab": roll,
    "SamplesLab": take_samples,
}


def work_lesson(window):
    used = set()
    window.find("[data-question]")
    window.until(lambda: not window.all(".cw-lesson-starting"), "the lesson to start")
    for place, source in enumerate(cells(1)):
        cell = window.until(partial(window.call, CELL, place), f"cell {place}")
        if source.metadata.get(FOLDED):
            window.click(".jp-showHiddenCellsButton", cell)
        for key in keys(source, "Question"):
            answer(window, cell, by_key(key))
        for name in re.findall(r"(\w+)\(", source.source) if source.cell_type == "code" else []:
            if name in USES:
                USES[name](window, cell)
                used.add(name)
    assert used == set(USES)
    hand_in = window.all(".cw-hand-in")[-1]
    window.click("[name=seat]", hand_in)
    window.find("[name=seat]", hand_in).send_keys("4")
    window.click("button", hand_in, "Take this seat")
    window.find(".cw-code", hand_in, "YUM")
    assert not window.all(".cw-error, .jp-RenderedText[data-mime-type$=stderr]")


@pytest.mark.timeout(900)
@pytest.mark.parametrize("name", BROWSERS)
def test_a_game_and_lesson_1(lab, name, tmp_path):
    with laptop(BROWSERS[name]()) as window:
        try:
            window.driver.get(f"{lab.url}/?token=cookies")
            table = hurried(window, window.find(".cw-table"))
            while move(window, table) != "over":
                pass
            window.find(".cw-win", table, "Snickerdoodle!")
            window.driver.save_screenshot(tmp_path / "game.png")
            window.call(OPEN, "01_milk.ipynb")
            work_lesson(window)
        finally:
            window.driver.save_screenshot(tmp_path / "last.png")


def test_a_browser_below_the_floor_is_told_so(lab, tmp_path):
    with laptop(firefox(OLD / "115/bin/FirefoxApp/firefox")) as window:
        try:
            window.driver.get(f"{lab.url}/?token=cookies")
            assert window.find("[role=alert]", text="This browser is too old").is_displayed()
        finally:
            window.driver.save_screenshot(tmp_path / "last.png")
