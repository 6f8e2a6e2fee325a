"""Works down a lesson as a student does: opens each section, and uses what is in it."""

import re

from playwright.sync_api import expect

from cookies_widget._lessons.questions import by_key
from tests.lessons.reading import FOLDED, cells, keys, path


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=isinstance(name, str))


def its_me(scope):
    """Work that a cell made was not seen by this page, which therefore asks whose it is."""
    expect(scope.locator(".cw > *").first).to_be_attached()
    if (asked := scope.locator(".cw-whose")).count():
        asked.first.get_by_role("button").last.click()
    return scope


def clipped(parts):
    """The text of those that reach past the window, or past anything that cuts them off."""
    return parts.evaluate_all(
        """async (all) => {
          await document.fonts.ready;
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          return all.filter((part) => {
            const { left, right } = part.getBoundingClientRect();
            for (let box = part.parentElement; box; box = box.parentElement) {
              const edge = box.getBoundingClientRect();
              const cuts = !box.parentElement || getComputedStyle(box).overflowX !== "visible";
              if (cuts && right > left && (left < edge.left - 1 || right > edge.right + 1)) {
                return true;
              }
            }
          }).map((part) => part.textContent || part.outerHTML.slice(0, 200));
        }"""
    )


class Student:
    def __init__(self, lab, lesson):
        self.lesson = lesson
        self.notebook = lab.open(path(lesson))
        self.cells = self.notebook.panel.locator(".jp-Cell")
        self.used = set()

    def run_all(self):
        self.notebook.lab.command("notebook:clear-all-cell-outputs")
        self.notebook.run_all()

    def steps(self):
        """Each cell's place and source, with its section opened if it was folded."""
        for place, cell in enumerate(cells(self.lesson)):
            if cell.metadata.get(FOLDED):
                self.cells.nth(place).locator(".jp-showHiddenCellsButton").click()
            yield place, cell

    def work(self, place, cell):
        """Answer a prediction or the exit question, or use a lab, or fill the first chart."""
        output = self.notebook.output(place)
        for key in keys(cell, "Question"):
            if by_key(key).role != "check":
                self.answer(output, by_key(key))
        labs = re.findall(r"labs\.(\w+Lab|Comparison|TwoWayTable|Trials)\(", cell.source)
        for name in labs if cell.cell_type == "code" else []:
            if name != "Comparison" or name not in self.used:
                USES[name](output, cell)
                expect(output.locator(".cw-error")).to_have_count(0)
                self.used.add(name)

    def answer(self, output, question):
        form = output.locator("[data-question]")
        if question.kind == "text":
            form.get_by_role("textbox").fill("It was luck.")
            expect(form).to_have_attribute("data-status", "written")
            return
        # Predictions are wild guesses, so that the test need not solve a chain.
        value = 1 if question.is_prediction else question.answer()
        if question.kind == "choice":
            form.get_by_role("radio").nth(int(value)).check()
        else:
            form.get_by_role("textbox").fill(str(value))
        button(form, "Lock it in" if question.is_prediction else "Check").click()
        expect(form).to_have_attribute(
            "data-status", "locked" if question.is_prediction else "right"
        )
        self.used.add("Question")


def fill_the_chart(output, cell):
    step = output.locator(".cw-primary")
    expect(step).to_have_text(re.compile("^Show "))
    while (label := step.inner_text()) != "All shown":
        made_up = button(output, "No class? Make one up")
        (made_up if label == "Show your class" else step).click()
        expect(step).not_to_have_text(label)
    expect(output.locator(".cw-feedback")).to_contain_text(re.compile("predict"))
    if by_key(*keys(cell, "Comparison")).kind != "choice":
        rows = re.compile("Your prediction.*Simulation.*Exact value", re.DOTALL)
        expect(output.get_by_role("img")).to_have_accessible_name(rows)


def roll(output, cell):
    if "grid=True" in cell.source:
        button(output, "Row 1: swap").click()
    button(output, "Roll 1,000").click()
    expect(output.locator("p.cw-lead")).to_contain_text(re.compile(r"of 1,\d\d\d rolls"))


def take_samples(output, cell):
    button(output, "Take 30").click()
    expect(output.locator(".cw-dot")).to_have_count(90)


def wait_for_milk(output, cell):
    button(output, "Wait 1,000 times").click()
    expect(output.get_by_role("status")).to_contain_text("1,000 waits.")


def watch_a_game(output, cell=None):
    output.locator("[data-bar]").nth(4).click()
    expect(output.page.locator(".cw-review")).to_be_visible()
    button(output, "Close the table").click()


def deal(output, cell=None):
    button(output, "Deal 10 times").click()
    expect(output).to_contain_text(re.compile(r"Your deals\d+ wins? in 10"))


def sort_the_hands(output, cell=None):
    give_up(output)
    button(output, re.compile("^Shade the row")).click()
    expect(output.locator("[data-corner=true]")).to_have_count(1)


def give_up(output, cell=None):
    """The way out of a set of blanks opens after two tries."""
    for text in "12":
        for field in output.get_by_role("textbox").all():
            field.fill(text)
        for field in output.get_by_role("combobox").all():
            field.select_option("A")
        button(output, "Check").click()
        expect(output.locator("[aria-invalid=true]").first).to_be_visible()
    button(output, re.compile("^Show ")).click()
    expect(output.locator("[aria-invalid=true]")).to_have_count(0)


def pile_up(output, cell=None):
    expect(output.locator(".cw-lab")).to_be_visible()
    if output.get_by_text("No games yet").count():
        button(output, "Make up a class").click()
        expect(output).to_contain_text("90 games")
    for name in ("Let go", "Show the exact curve"):
        if button(output, name).count():
            before = output.inner_text()
            button(output, name).click()
            expect(output).not_to_have_text(before, use_inner_text=True)
    expect(output.get_by_text("Working out")).to_have_count(0)


def judge_a_die(output, cell=None):
    expect(output.locator(".cw-lab")).to_be_visible()
    if output.get_by_label("Milks", exact=True).count():
        output.get_by_label("Milks", exact=True).fill("25")
        output.get_by_label("Rolls", exact=True).fill("60")
        button(output, "Find the p-value").click()
        expect(output).to_contain_text("21.7%")
        return
    button(output, "Roll 60 times").click()
    button(output, "Simulate 1,000 fair tests").click()
    expect(output).to_contain_text("of 1,000 fair tests")


def slide(output, cell=None):
    before = output.locator(".cw-lead").inner_text()
    output.get_by_role("slider").last.press("End")
    expect(output.locator(".cw-lead")).not_to_have_text(before)


def choose(output, cell):
    output.get_by_role("radio").first.check()
    output.get_by_role("spinbutton").fill("400")
    button(output, "Lock in my choice").click()
    button(output, "Play both on 1,000 times").click()
    expect(output.get_by_text("Wins: ")).to_have_count(2)


def play_ten(output, cell):
    button(output, "Play ten games").click()
    expect(output.locator("pre")).to_contain_text("of 10")


USES = {
    "Comparison": fill_the_chart,
    "DiceLab": roll,
    "SamplesLab": take_samples,
    "WaitingLab": wait_for_milk,
    "LengthLab": watch_a_game,
    "DealLab": deal,
    "TwoWayTable": sort_the_hands,
    "ChainLab": give_up,
    "GamesLab": pile_up,
    "TestLab": judge_a_die,
    "PowerLab": slide,
    "ChoiceLab": choose,
    "Trials": play_ten,
}
