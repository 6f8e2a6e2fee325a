"""A period of lesson 1 with 30 seats, of which three are in real browsers, in any host."""

import re
import time
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from cookies_widget import classroom
from tests.browser.lab import TIMEOUT, axe_violations
from tests.browser.table.driver import WAITING_FOR, Driver
from tests.classroom.live.pages import Student

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True}
# Going offline does not end a WebSocket that is open already.
KEEP_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
}"""


@contextmanager
def device(browser, link, **options):
    """A page with storage of its own. An error, or a breach of its policy, fails the test."""
    with browser.new_context(reduced_motion="reduce", **(options or LAPTOP)) as context:
        page, errors = context.new_page(), []
        page.set_default_timeout(TIMEOUT)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: "Content Security" in said.text and errors.append(said))
        page.add_init_script(KEEP_SOCKETS)
        page.goto(link)
        yield page
        assert errors == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def join(page, seat):
    expect(page.get_by_label("Seat number")).to_be_focused()
    page.keyboard.type(f"{seat}\n")


def expect_step(page, number):
    expect(page.locator(".cw-class-progress")).to_contain_text(f"Step {number} of")
    expect(page.locator(".cw-class-widget:empty")).to_have_count(0)


def predict(page):
    for form in page.locator("form[data-question]:has-text('Lock it in')").all():
        if form.get_by_role("radio").count():
            form.get_by_role("radio").first.check()
        else:
            form.get_by_label("Your answer").fill("1/5")
        button(form, "Lock it in").click()
        expect(form).to_have_attribute("data-status", "locked")


def walk_to_the_table(page):
    for step in (1, 2):
        expect_step(page, step)
        expect(button(page, "Next")).to_be_disabled()
        predict(page)
        button(page, "Next").click()
    expect_step(page, 3)


def milks_and_rolls(place):
    found = re.search(r"(\d+) of (\d+)", place.inner_text())
    return (int(found[1]), int(found[2])) if found else (0, 0)


def lab_of(page):
    return page.locator(".cw-dice-lab").get_by_text(re.compile(r"^Milk: ")).first


def play_together(pages, rolls):
    """Everyone does what their own screen asks, until their table has made some rolls."""
    players, deadline = list(map(Driver, pages)), time.monotonic() + 3 * TIMEOUT / 1000
    for player in players:
        player.root.get_by_label("Pace").select_option("instant")
    so_far = players[0].root.get_by_label("Milk so far")
    while milks_and_rolls(so_far)[1] < rolls:
        assert time.monotonic() < deadline, [player.line.inner_text() for player in players]
        for player in players:
            kind = player.root.evaluate(WAITING_FOR)
            if kind == "race":
                player._race()
            elif kind in ("ready", "over"):  # either may go on without this player
                player.root.evaluate("(root) => root.querySelector('.cw-primary')?.click()")
            elif kind:
                player.move()
        pages[0].wait_for_timeout(50)
    return milks_and_rolls(so_far)


def rehearse(browser, link, teacher_link, kill, start_again):
    """`start_again` returns the link of the class that it brought back."""
    with ExitStack() as stack:
        teacher = stack.enter_context(device(browser, teacher_link))
        projector = stack.enter_context(
            device(browser, teacher_link.replace("?private", "?projector"))
        )
        laptop, phone, late = pages = [
            stack.enter_context(device(browser, link, **kind)) for kind in (LAPTOP, PHONE, LAPTOP)
        ]
        expect(projector.locator(".cw-class-link")).to_have_text(link)
        others = [Student(link, seat) for seat in range(4, 31)]
        for other in others:
            other.walk_to("dice-lab")
            other.roll(10)

        # One student takes a neighbor's seat by mistake, and the neighbor has to wait for it.
        join(laptop, 2)
        walk_to_the_table(laptop)
        join(phone, 2)
        expect(phone.get_by_text("Seat 2 is in use")).to_be_visible()
        expect(teacher.get_by_text("Another device asks for seat 2")).to_be_visible()
        assert axe_violations(teacher.locator("body")) == []
        laptop.get_by_role("button", name="Seat 2").click()
        laptop.get_by_label("The right seat").fill("1")
        button(laptop, "Move my work there").click()
        walk_to_the_table(phone)
        expect(projector.get_by_text("29 seats taken")).to_be_visible()
        assert axe_violations(projector.locator("body")) == []

        join(late, 3)
        walk_to_the_table(late)
        teacher.get_by_label("students play").select_option("3")
        for page in pages:
            expect(page.locator(".cw-table")).to_contain_text(
                "Seat 3" if page is laptop else "Seat 1"
            )
        shared = play_together(pages, 3)
        teacher.get_by_role("button", name="Your rolls").click()
        button(teacher, "Bring everyone here").click()
        button(teacher, "Hold at step 4").click()
        for page in pages:
            expect_step(page, 4)
            expect(button(page, "Next")).to_be_disabled()
        totals = [milks_and_rolls(page.locator(".cw-dice-lab")) for page in pages]
        assert tuple(map(sum, zip(*totals, strict=True))) == shared

        def expect_rolls(more):
            for page, (_, before) in zip(pages, totals, strict=True):
                expect(lab_of(page)).to_contain_text(f"of {before + more} rolls")

        # A click that is made with no connection arrives later, once.
        phone.context.set_offline(True)
        phone.evaluate("sockets.at(-1).close()")
        expect(teacher.get_by_role("button", name=re.compile(r"Seat 2 .*Away"))).to_be_visible()
        for page in pages:
            button(page, "Roll 10").click()
        phone.context.set_offline(False)
        expect_rolls(10)
        late.reload()
        expect_rolls(10)

        kill()
        expect(laptop.get_by_text("cannot be reached").first).to_be_visible()
        expect(teacher.get_by_text("start the same lesson again").first).to_be_visible()
        assert start_again() == link
        for page in pages:
            button(page, "Roll 10").click()
        for other in others:
            other.connect()
            other.roll(10)
        expect_rolls(20)

        milks = sum(milks_and_rolls(lab_of(page))[0] for page in pages)
        milks += sum(other.rolled.count("milk") for other in others)
        rolls = 30 * 20 + shared[1]
        button(teacher, "Move everyone on").click()
        expect_step(laptop, 5)
        laptop.locator(".cw-comparison .cw-primary").click()
        expect(laptop.locator(".cw-comparison")).to_contain_text("Waiting for your class")
        button(projector, "Board").click()
        projector.locator(".cw-next").click()
        expect(projector.get_by_text("30 students").first).to_be_visible()
        projector.locator(".cw-next").click()
        expect(projector.get_by_text(f"{milks} in {rolls} rolls").first).to_be_visible()
        expect(laptop.locator(".cw-comparison")).to_contain_text(f"{milks} of {rolls} rolls")

        button(teacher, "Reveal").click()
        expect(teacher.locator(".cw-next")).to_be_in_viewport(ratio=1)
        button(phone, "I'm stuck").click()
        expect(button(phone, "Help is coming")).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == 390

        button(teacher, "Ask a question").click()
        teacher.keyboard.type("Why do the dots differ?\n")
        for page, words in ((laptop, "<b>Luck</b>"), (phone, "Not for the wall")):
            page.get_by_role("textbox").fill(words)
            page.get_by_role("textbox").blur()
        expect(projector.get_by_text("2 of 30 have answered")).to_be_visible()
        button(
            teacher.get_by_role("listitem").filter(has_text="Luck"), "Put on the projector"
        ).click()
        expect(projector.locator("blockquote")).to_have_text("<b>Luck</b>")
        button(teacher, "Back to the lesson").click()
        button(teacher, "Pause").click()
        expect(phone.get_by_role("heading", name="Paused")).to_be_visible()
        expect(phone.locator(".cw-comparison")).to_be_hidden()

        assert others[0].refusal("pause", on=False)
        expect(button(teacher, "Resume")).to_be_visible()
        assert "Not for the wall" not in projector.content() + "".join(others[0].heard)
        button(teacher, "Marks").click()
        expect(teacher.locator(".cw-class-marks tbody tr")).to_have_count(30)
        assert axe_violations(teacher.locator("body")) == []
        button(teacher, "End").click()
        with teacher.expect_download() as download:
            button(teacher, "End the class").click()
        saved = Path(download.value.path())
        with TemporaryDirectory() as elsewhere, chdir(elsewhere):
            again = classroom.LiveClass(1, resume=saved)
            assert (again.board.tally.count(amount="milk"), again.board.tally.total) == (
                milks,
                rolls,
            )
            again.close()
        assert classroom.Board(phone.locator(".cw-class-code").inner_text()).tally.total >= 20
