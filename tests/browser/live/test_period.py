"""A live class in real browsers."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from cookies_widget import classroom
from tests.browser import student
from tests.browser.lab import axe_violations
from tests.browser.live.rehearsal import (
    LAPTOP,
    PHONE,
    button,
    device,
    expect_step,
    join,
    predict,
    rehearse,
)
from tests.classroom.live.pages import Host, Student

LATER_LABS = {
    "deal-lab": student.deal,
    "two-way-table": student.sort_the_hands,
    "games-lab": student.pile_up,
    "length-lab": student.watch_a_game,
    "chain-lab": student.give_up,
    "test-lab": student.judge_a_die,
    "power-lab": student.slide,
}
SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
LOSE_THE_ANSWER = "() => setTimeout(() => sockets.at(-1).close())"


@pytest.mark.whole_job
def test_a_period_with_a_late_joiner_a_wrong_seat_a_dropped_line_and_a_killed_host(
    browser, tmp_path
):
    with ExitStack() as hosts:
        first = hosts.enter_context(Host(tmp_path, "1"))

        def start_again():
            first.wait()
            return hosts.enter_context(Host(tmp_path, "1")).link

        rehearse(browser, first.link, first.teacher_link, first.kill, start_again)


CHECKED = set()  # axe is slow, so each kind of step is checked once


def fill_the_step(page):
    """As tall as a student can make it."""
    predict(page)
    for name in ("Roll 10", "Take 30", "Wait 1,000 times"):
        if button(page, name).count():
            button(page, name).click()
    for bundle, use in LATER_LABS.items():
        for lab in page.locator(f"[data-bundle={bundle}]").all():
            use(lab)
    for chart in page.locator(".cw-comparison").all():
        while not chart.get_by_text("Your prediction was").count():
            before = chart.inner_text()
            skip = chart.get_by_role("button", name="Skip")
            if not skip.count() and button(chart, "All shown").count():
                break
            (skip if skip.count() else chart.locator(".cw-primary")).first.click()
            expect(chart).not_to_have_text(before, use_inner_text=True)


@pytest.mark.parametrize("lesson", [1, 2, 3, 4, 5, 6])
def test_every_step_fits_a_laptop_and_a_phone(browser, lesson):
    with device(browser, classroom.LiveClass(lesson).link) as page:
        join(page, 7)
        steps = int(page.get_by_role("progressbar").get_attribute("max"))
        for step in range(1, steps + 1):
            expect_step(page, step)
            expect(page.get_by_role("heading", level=1)).to_be_focused()
            fill_the_step(page)
            kinds = "(all) => all.map((each) => each.dataset.bundle ?? each.localName).join()"
            kind = page.locator(
                ".cw-class-widget, .cw-class-prose :is(.cw-math, table)"
            ).evaluate_all(kinds)
            if kind not in CHECKED:
                CHECKED.add(kind)
                assert axe_violations(page.locator("body")) == []
            assert page.evaluate(SIZE) == [1366, 650], f"step {step}"
            page.set_viewport_size(PHONE["viewport"])
            page.wait_for_function(f"() => {SIZE}[0] === 390")
            assert student.clipped(page.locator(".katex-base")) == [], f"step {step}"
            page.set_viewport_size(LAPTOP["viewport"])
            button(page, "Next").press("Enter")
        expect(page.get_by_text("This is the last step.")).to_be_visible()


def test_the_commands_host_picks_a_lesson_or_works_alone(browser, tmp_path):
    with Host(tmp_path) as host, device(browser, host.teacher_link) as page:
        assert "lessons" not in Student(host.link).states
        page.evaluate(f"addEventListener('toggle', {LOSE_THE_ANSWER}, true)")
        page.get_by_text("Teach a lesson").click()
        page.get_by_label("Lesson").select_option("03_waiting.ipynb")
        button(page, "Work through it alone").click()
        alone = page.get_by_role("link", name="open the lesson").get_attribute("href")
        button(page, "Start a live class").click()
        seated = Student(page.locator(".cw-class-link").inner_text(), 5)
        assert seated.state["title"].startswith("Lesson 3")
        expect(page.get_by_text("1 seat taken")).to_be_visible()
        assert axe_violations(page.locator(".cw-live-class")) == []

        page.goto(alone)
        expect_step(page, 1)
        predict(page)
        button(page, "Next").click()
        expect_step(page, 2)
    with Host(tmp_path, "3", "--alone") as host, device(browser, host.link) as page:
        expect_step(page, 2)
        expect(button(page, "I'm stuck")).to_have_count(0)


def test_a_notebook_starts_a_class_and_another_sends_its_work(notebook):
    start = "from cookies_widget import classroom\nlive = classroom.LiveClass()\nlive"
    panel = notebook.run(start)
    panel.get_by_label("Lesson").select_option("07_write_a_bot.ipynb")
    button(panel, "Start a live class").click()
    link = panel.locator(".cw-class-link").inner_text()
    private = panel.get_by_role("link", name="private view").get_attribute("href")

    # The notebook's page has another origin than the class, as a student's has.
    box = student.its_me(notebook.run("box = classroom.HandIn(lesson=7); box.sit('9C', 4); box"))
    pad = notebook.run("classroom.TallyPad()")
    box.get_by_label("class link").fill(link)
    button(box, "Send my work").click()
    expect(box.get_by_text("Your teacher has your work")).to_be_visible()
    with device(notebook.lab.browser, private) as teacher:
        seat = teacher.get_by_role("button", name=re.compile("^Seat 4"))
        pad.get_by_role("button", name=re.compile("milk", re.I)).first.click()
        expect(seat).to_contain_text("1 roll")
        assert notebook.python("live.board.tally.total") == 1

        notebook.restart_kernel()
        expect(teacher.get_by_text("cannot be reached")).to_be_visible()
        notebook.run_all()
        button(panel, "Carry on with that class").click()
        expect(panel.locator(".cw-class-link")).to_have_text(link)
        pad.get_by_role("button", name=re.compile("milk", re.I)).first.click()
        expect(seat).to_contain_text("2 rolls")

    # As a browser does to a secure page, when the link is plain http.
    button(box, "Stop sending").click()
    notebook.page.evaluate("""() => {
      const usual = WebSocket;
      window.WebSocket = function () {
        window.WebSocket = usual;
        throw new DOMException("", "SecurityError");
      };
    }""")
    box.get_by_label("class link").fill(link)
    button(box, "Send my work").click()
    expect(box.get_by_text("This browser does not let a secure page")).to_be_visible()
    expect(button(box, "Copy my code")).to_be_visible()
