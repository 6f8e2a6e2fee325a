"""Keyboard, screen reader, touch, reduced motion, themes, narrow screens and the projector."""

import re

import pytest
from playwright.sync_api import expect

from cookies_widget._table import race
from tests.browser.lab import ROOT, axe_violations

PHASES = {
    "roll": "Table(8, seed=1, **QUICK)",
    "partner": "Table(rolled('swap 2'), **QUICK)",
    "give": "Table(rolled('toss 2'), **QUICK)",
    "draw": "Table(rolled('pass_left milk', ('Mccssgf', 'Wcccssg', 'WcsggfH', 'sggffff')))",
    "ready": "Table(rolled('toss milk'))",
    "race": "Table(roll(Game(8, seed=1), 'toss all'))",
    "take": "Table(grab(give(rolled('toss 1'), *'WMHf'), '1W 1M 2H 3f'), **QUICK)",
    "handover": "Table(named(rolled('toss 2')), **QUICK)",
    "watching": "Table([Collector()] * 8, seed=1, pace='slow')",
    "review": "Table(named(simulate([Collector()] * 4, games=1, seed=6).game(0)))",
}
NAMED = """
from cookies_widget._engine.record import Player
def named(game):
    game._record.players = tuple(map(Player, ["W" * 40, "Blue", "Green", "Gold"]))
    return game
"""
MISFITS = """(root) => {
  const frame = root.getBoundingClientRect();
  const visible = (all) => [...all].filter((e) => e.checkVisibility() && !e.closest(".cw-unseen"));
  const small = visible(root.querySelectorAll("button, select, input, summary"))
    .filter((e) => e.offsetWidth < 44 || e.offsetHeight < 44);
  const outside = visible(root.querySelectorAll("*:not(.cw-crumbs i, .cw-air img)")).filter((e) => {
    const box = e.getBoundingClientRect();
    return box.width && (box.right > frame.right + 1 || box.left < frame.left - 1);
  });
  const output = document.documentElement;
  return [
    ...small.map((e) => `too small: ${e.outerHTML.slice(0, 90)}`),
    ...outside.map((e) => `sticks out: ${e.outerHTML.slice(0, 90)}`),
    ...(output.scrollWidth > output.clientWidth ? ["scrolls sideways"] : []),
  ];
}"""


def every_screen(bare):
    """Yields each phase and each screen by name, with the table showing it."""
    bare.python(before=NAMED)
    for phase, code in PHASES.items():
        game = bare.run(code)
        if game.button("Menu").is_visible():
            game.button("Menu").click()
        if phase == "watching":
            game.button("Pause").click()
            game.switch("Show all hands", True)
            expect(game.line).to_contain_text("Paused")
        elif phase == "review":
            expect(game.root.locator(".cw-review")).to_have_attribute("data-done", "true")
        else:
            game.play_until(phase)
        if phase in ("give", "partner"):
            game.button("Hint").click()
            expect(game.root.locator(".cw-hint")).to_be_visible()
        if phase == "draw":
            game.button("Odds").click()
            expect(game.root.locator(".cw-odds")).to_be_visible()
        yield phase, game
    game.button("Back to the table").click()
    assert game.wait() == "over"
    yield "over", game
    for screen in ("How to play", "New game", "Save or open"):
        game.button(screen).click()
        if screen == "New game":
            game.root.get_by_text("House rules and dice").click()
        yield screen, game
    game.root.locator("input[type=file]").set_input_files(ROOT / "LICENSE")
    expect(game.notice).to_be_visible()
    yield "error", game


@pytest.mark.parametrize(("theme", "width"), [("light", 1100), ("dark", 260)])
def test_every_screen_passes_axe_and_fits(bare, monkeypatch, theme, width):
    monkeypatch.setattr(race, "reaction_times", lambda *_: [60_000] * 7)
    bare.resize(width, 1400)
    bare.page.emulate_media(reduced_motion="reduce")  # so that nothing is measured mid-fade
    bare.theme = theme
    for screen, game in every_screen(bare):
        assert game.root.evaluate(MISFITS) == [], screen
        assert axe_violations(game.root) == [], screen
    background = game.root.evaluate("root => getComputedStyle(root).backgroundColor")
    assert (int(re.findall(r"\d+", background)[0]) < 128) == (theme == "dark")


def test_the_fullest_table_fits_at_widths_between(table, bare):
    game = table("Table(roll(Game(8, seed=1), 'toss all'), timed=False)")
    assert game.wait() == "grab"
    for width in (340, 500, 660, 820):
        bare.resize(width, 1000)
        assert game.root.evaluate(MISFITS) == [], width


def test_no_css_leaks():
    css = (ROOT / "cookies_widget/_hosts/static/table.css").read_text()
    css = re.sub(r"@keyframes cw-[\w-]+\{(?:[^{}]*\{[^{}]*\})*\}", "", css)
    rules = [rule for rule in re.findall(r"([^{}]+)\{", css) if not rule.startswith("@")]
    selectors = [part for rule in rules for part in re.split(r",(?![^()]*\))", rule)]
    assert len(selectors) > 100
    assert [selector for selector in selectors if ".cw" not in selector] == []


@pytest.fixture
def commands(lab):
    """The JupyterLab commands that have run since last asked."""
    lab.page.evaluate(
        """() => {
          window.commandsRun = [];
          window.noteCommand ??= (_, { id }) => commandsRun.push(id);
          jupyterapp.commands.commandExecuted.connect(noteCommand);
        }"""
    )
    return lambda: lab.page.evaluate("commandsRun.splice(0)")


def test_a_whole_game_by_keyboard_alone(lab_table, commands):
    game = lab_table("Table(4, seed=20, **QUICK)")
    keyboard, focused = game.page.keyboard, game.root.locator(":focus")
    game.button("How to play").focus()
    commands()
    for _ in range(game.root.locator(".cw-tools button").count()):
        keyboard.press("Tab")
    expect(game.button("Roll")).to_be_focused()
    kinds = set()
    while (kind := game.wait()) != "over":
        kinds.add(kind)
        moment = game.felt.get_attribute("data-moment")
        assert (
            focused.evaluate("e => e.tagName + getComputedStyle(e).outlineStyle") == "BUTTONsolid"
        )
        if kind == "give":
            for _ in range(int(re.search(r"\d", game.line.inner_text())[0])):
                keyboard.press("ArrowLeft")
                keyboard.press("Space")
        keyboard.press("Enter")
        keyboard.type("dd")  # the focused button has just gone
        expect(game.felt).not_to_have_attribute("data-moment", moment)
    assert {"roll", "give", "grab", "draw"} <= kinds
    expect(game.button("Rematch")).to_be_focused()
    for key in ("x", "a", "m", "ArrowUp", "Escape", "Control+b", "0", "0"):
        keyboard.press(key)
    assert commands() == []
    game.notebook.panel.locator(".jp-InputPrompt").first.click()
    keyboard.press("j")
    game.page.wait_for_function("commandsRun.length > 0")  # outside the table, keys are shortcuts


def test_a_whole_game_by_screen_reader_tells_each_event_once(table):
    game = table("Table(3, seed=12, **QUICK)")
    game.root.get_by_role("log").evaluate(
        """(log) => {
          window.heard = [];
          new MutationObserver((changes) => {
            for (const { addedNodes, type, target } of changes) {
              if (type === "characterData") heard.push(target.data);
              for (const node of addedNodes) heard.push(node.textContent);
            }
          }).observe(log, { childList: true, subtree: true, characterData: true });
        }"""
    )
    role = game.root.get_by_role
    expect(role("region", name="Crumb: 7 cards")).to_be_visible()
    names = role("list", name="Your hand").get_by_role("img").evaluate_all("a => a.map(e => e.alt)")
    assert [re.sub("[ -]", "_", name) for name in names] == game.hand()
    prompts = []
    while (kind := game.wait()) != "over":
        moment = game.felt.get_attribute("data-moment")
        prompts.append(game.line.inner_text())
        if kind == "give":
            for place in range(int(re.search(r"\d", prompts[-1])[0])):
                role("list", name="Your hand").get_by_role("button").nth(6 - place).click()
        role("button", name=re.compile(r"^(Roll|Draw|Grab|Swap:|Pass|Toss|Give)")).first.click()
        expect(game.felt).not_to_have_attribute("data-moment", moment)
    heard = game.page.evaluate("heard")
    assert [text for text in heard if text in prompts] == prompts[1:]
    counts = game.python(
        "__import__('collections').Counter(e.kind for e in table.game.view(0).events)"
    )
    for kind, word in [
        ("roll", " rolled "),
        ("grab", " grabbed | first"),
        ("win", "Snickerdoodle"),
    ]:
        assert sum(bool(re.search(word, text)) for text in heard) == counts[kind]


def test_reduced_motion_stills_everything_and_keeps_the_story(table, bare):
    bare.page.emulate_media(reduced_motion="reduce")
    game = table("Table(3, ONLY('pass_left', 2), seed=1, pace='fast')")
    game.root.evaluate(
        """(root) => {
          window.moved = 0;
          new MutationObserver(() => { moved += root.getAnimations({ subtree: true }).length; })
            .observe(root, { subtree: true, childList: true, attributes: true });
        }"""
    )
    assert [game.move(), game.move(), game.wait()] == ["roll", "give", "give"]
    assert game.page.evaluate("moved") == 0
    expect(game.root.get_by_role("log")).to_contain_text("Sprinkle gave")


def test_the_projector_fills_the_screen_with_large_type(table, bare):
    bare.resize(1920, 1080)
    game = table("Table(8, seed=1, **QUICK)")
    game.button("Odds").click()
    game.button("Projector").click()
    expect(game.button("Projector")).to_have_attribute("aria-pressed", "true")
    assert game.root.bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    assert game.root.evaluate("root => root.scrollHeight <= root.clientHeight")
    assert game.line.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 32
    game.move()
    game.button("Projector").click()
    expect(game.button("Projector")).to_have_attribute("aria-pressed", "false")
