"""Under "Translate this page", each widget goes on saying what an untranslated view of it says."""

import json
import time

import pytest

from cookies_widget import Table, classroom, labs
from cookies_widget._work import Work, using
from tests.browser.lab import TIMEOUT
from tests.browser.student import button
from tests.browser.table.driver import Driver

TWO_VIEWS = """async ([script, state]) => {
  const listeners = {};
  const model = {
    get: (name) => (name === "_state" ? state : null),
    on: (event, listener) => { listeners[event] = listener },
    async send(message) {
      const [now, answer] = JSON.parse(await python(message));
      state = now;
      listeners["change:_state"]();
      listeners["msg:custom"](answer);
    },
    host: { health: () => "alive", troubles: { waiting: () => ({ what: "Wait.", advice: "" }) } },
  };
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const widget = (await import(address)).default();
  widget.initialize({ model });
  for (const el of document.querySelectorAll("body > div")) widget.render({ el });
}"""
# As Chrome does it: each text node gives way to a copy, now and whenever new text appears.
TRANSLATE = """(root) => {
  const translate = () => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest("font, svg") || !parent.translate) continue;
      const copy = document.createElement("font");
      copy.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      parent.replaceChild(copy, text);
    }
  };
  translate();
  const everything = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(translate, 20)).observe(root, everything);
}"""
# Only one view of a table talks to a screen reader.
WORDS = """() => [...document.querySelectorAll("body > div")].map((view) => {
  const copy = view.cloneNode(true);
  for (const part of copy.querySelectorAll("[role=log]")) part.remove();
  return copy.textContent.toUpperCase();
})"""


def press(name):
    return lambda view: button(view, name).click()


def lock_in(view):
    view.get_by_role("textbox").fill("1/5")
    button(view, "Lock it in").click()


def comparison():
    question = labs.Question("milk-chance")
    question._receive(None, {"id": "1", "type": "answer", "text": "1/5"}, [])
    return labs.Comparison("milk-chance")


WIDGETS = {
    "table": (
        lambda: Table(4, seed=3, pace="instant", timed=False),
        [lambda view: Driver(view).move()] * 6,
    ),
    "dice": (labs.DiceLab, [press("Roll 1"), press("Roll 1,000")]),
    "samples": (labs.SamplesLab, [press("Take 30")] * 2),
    "waiting": (labs.WaitingLab, [press("Wait 1,000 times")] * 2),
    "question": (lambda: labs.Question("milk-chance"), [lock_in]),
    "comparison": (
        comparison,
        [lambda view: view.locator(".cw-primary").click(), press("No class? Make one up")],
    ),
}


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True) as context, using(Work()):
        context.set_default_timeout(TIMEOUT)
        yield context.new_page()


def show_twice(page, widget):
    """A plain view of the widget, and a translated one."""

    def python(message):
        answers = []
        widget.send = answers.append
        widget._receive(widget, message, [])
        return json.dumps([widget._state, *answers])

    page.expose_function("python", python)
    page.set_content(f"<style>{widget._css}</style><div></div><div></div>")
    page.evaluate(TWO_VIEWS, [widget._esm, json.loads(json.dumps(widget._state))])
    plain, translated = page.locator("body > div").all()
    translated.evaluate(TRANSLATE)
    return plain, translated


@pytest.mark.parametrize("name", WIDGETS)
def test_a_translated_view_keeps_up(page, name):
    make, uses = WIDGETS[name]
    plain, translated = show_twice(page, make())
    for use in uses:
        before = page.evaluate(WORDS)[0]
        translated.locator("font").first.wait_for(state="attached")
        use(plain)
        deadline = time.monotonic() + TIMEOUT / 1000
        while time.monotonic() < deadline:
            ours, theirs = page.evaluate(WORDS)
            if theirs == ours != before:
                break
            page.wait_for_timeout(50)
        assert theirs.split() == ours.split()
        assert ours != before


def test_a_code_is_not_translated(page):
    hand_in = classroom.HandIn()
    hand_in.sit("7B", 4)
    _, translated = show_twice(page, hand_in)
    assert translated.locator("font").count()
    assert translated.locator(".cw-code").inner_html() == hand_in.code
