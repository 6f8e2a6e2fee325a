"""Two languages at one table, and a made-up one that shows what escapes the catalog."""

import json
import re

import pytest
from playwright.sync_api import expect

from cookies_widget import Table, classroom
from cookies_widget._hosts.widget import static
from cookies_widget._lessons.worked_out import _of_bank
from cookies_widget._table.room import TableRoom
from cookies_widget._table.seating import BOT_NAMES
from cookies_widget._table.table import TablePanel
from cookies_widget._text import language
from tests.browser.live.rehearsal import PHONE, device
from tests.browser.room.party import LAPTOP, guest
from tests.browser.student import clipped
from tests.browser.table.driver import Driver
from tests.classroom.live.conftest import own_folder

__all__ = ["own_folder"]

SPANISH = PHONE | {"locale": "es-MX"}
ACCENTED = str.maketrans("aeiouyAEIOUYcnsrtld", "áéíóúýÁÉÍÓÚÝçñšřťľď")
NOT_WORDS = re.compile(r"(\{\w+\}|<[^>]*>|\$\$.*?\$\$|\$.*?\$|\]\(.*?\)|`.*?`)", re.DOTALL)
NAMES = {*BOT_NAMES, "Toss", "Your", "Cookies", "Snickerdoodle", "Collector", "Random", "RandomBot"}
NAMES |= {"English", "Español", "Blue", "CardCounter", "Expert"}
ALL_TEXT = """() => {
  const copy = document.querySelector("main").cloneNode(true);
  for (const part of copy.querySelectorAll(".katex, pre, code, .cw-class-prose img")) part.remove();
  const walker = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "alt", "title", "placeholder", "aria-valuetext"])
    for (const part of copy.querySelectorAll(`[${name}]`)) texts.push(part.getAttribute(name));
  return texts;
}"""


def made_up(text):
    """The Spanish, with an accent in every word."""
    if isinstance(text, list):
        return list(map(made_up, text))
    parts = NOT_WORDS.split(text)
    return "".join(part if n % 2 else part.translate(ACCENTED) for n, part in enumerate(parts))


@pytest.fixture
def accented(monkeypatch):
    """Returns what makes a page speak it too."""
    catalog = language.catalog("es")
    changed = {key: made_up(text) if key else text for key, text in catalog._catalog.items()}
    monkeypatch.setattr(catalog, "_catalog", changed)
    words = json.loads(static("es.json"))
    words["sentences"] = {key: made_up(text) for key, text in words["sentences"].items()}
    _of_bank.cache_clear()

    def speak(page):
        page.route("**/es.json", lambda route: route.fulfill(json=words))
        page.reload()

    yield speak
    _of_bank.cache_clear()


def escaped(page):
    def is_plain(text):
        return any(w not in NAMES for w in re.findall(r"\b[A-Za-z]*[aeiou][A-Za-z]+\b", text))

    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert clipped(page.locator(".cw-button:visible, .katex-base")) == []
    return set(filter(is_plain, page.evaluate(ALL_TEXT)))


@pytest.mark.whole_job
def test_friends_read_their_own_languages_and_can_switch_in_the_middle(browser):
    table = Table(["Red", "Blue", "Green"], seed=20, timed=False)
    link = table.invite()
    with guest(browser, link, "Blue", LAPTOP) as blue, device(browser, link, **SPANISH) as page:
        page.get_by_label("Tu nombre").fill("Green")
        page.get_by_role("button", name="Sentarme").click()
        expect(page.locator(".cw-mine")).to_contain_text("Green")
        green = Driver(page)
        table.game.play(0, "roll")
        expect(green.root.locator(".cw-log")).to_contain_text("A Red le salió")
        expect(blue.root.locator(".cw-log")).to_contain_text("Red rolled")
        expect(page.locator("html")).to_have_attribute("lang", "es")
        hand, sizes = green.hand(), "performance.getEntries().map((e) => e.transferSize ?? 0)"
        assert sum(page.evaluate(sizes)) < 100_000
        assert "es.json" not in str(blue.page.evaluate("performance.getEntries().map(e => e.name)"))

        page.get_by_label("Idioma").select_option("en")
        expect(green.root.locator(".cw-log")).to_contain_text("Red rolled")
        expect(green.button("How to play")).to_be_visible()
        assert green.hand() == hand
        page.reload()
        expect(green.button("How to play")).to_be_visible()
    table.close()


@pytest.fixture
def bare_room():
    table = TablePanel(4, seed=20, timed=False, record=False)
    with table.match.held():
        table.room = TableRoom(table, has_own_page=True, outlasts_friends=True)
        server = table.room.open()
    yield server.host_link
    table.close()


@pytest.mark.whole_job
def test_nothing_in_a_game_escapes_the_catalog(bare_room, accented, browser):
    with device(browser, bare_room, **SPANISH) as page:
        accented(page)
        game, found = Driver(page), set()
        game.root.locator(".cw-switches select").select_option("instant")
        game.root.locator("[data-icon=odds]").click()
        while game.wait() != "over":
            found |= escaped(page)
            game.move()
        game.root.locator(".cw-prompt .cw-button").first.click()
        expect(game.root.locator(".cw-parts")).to_be_visible()
        found |= escaped(page)
        for icon in ("help", "new", "files"):
            game.root.locator(f"[data-icon={icon}]").click()
            found |= escaped(page)
        assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("lesson", [1, 2, 3, 4, 5, 6])
@pytest.mark.whole_job
def test_nothing_in_a_lesson_escapes_the_catalog(accented, browser, lesson):
    with device(browser, classroom.LiveClass(lesson).link, **SPANISH) as page:
        accented(page)
        expect(page.locator(".cw-field")).to_be_focused()
        found = escaped(page)
        page.keyboard.type("7\n")
        progress = page.get_by_role("progressbar")
        for step in range(1, int(progress.get_attribute("max")) + 1):
            expect(progress).to_have_attribute("value", str(step))
            expect(page.locator(".cw-class-widget:empty")).to_have_count(0)
            for form in page.locator("form[data-question]:has(.cw-primary)").all():
                if form.get_by_role("radio").count():
                    form.get_by_role("radio").first.check()
                else:
                    form.get_by_role("textbox").fill("un quinto")
                form.locator(".cw-primary").click()
                expect(form).not_to_have_attribute("data-status", "open")
            for lab in page.locator(".cw-lab:not([data-question])").all():
                for _ in range(3):
                    lab.evaluate("(lab) => lab.querySelector('.cw-primary')?.click()")
                    page.wait_for_timeout(80)
            found |= escaped(page)
            page.locator(".cw-class-nav .cw-primary").press("Enter")
        assert not found, "\n".join(sorted(found))
