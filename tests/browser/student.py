"""Works down a lesson as a student does: opens each section, and uses what is in it."""

import re

from playwright.sync_api import expect

from cookies_widget._lessons.questions import by_key
from tests.lessons.reading import FOLDED, cells, keys, path


def button(widget, name):
    return widget.get_by_role("button", name=name, exact=isinstance(name, str))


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
        labs = re.findall(r"labs\.(\w+Lab|Comparison)\(", cell.source)
        for name in labs if cell.cell_type == "code" else []:
            if name != "Comparison" or name not in self.used:
                USES[name](output, cell)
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


def pin_and_change(output, cell):
    button(output, "Pin to compare").click()
    button(output, "RandomBot").click()
    expect(output.locator("[data-series=now]")).to_contain_text("4 RandomBots")
    expect(output.locator("p.cw-lead")).to_contain_text("times as long as the pinned")


USES = {
    "Comparison": fill_the_chart,
    "DiceLab": roll,
    "SamplesLab": take_samples,
    "WaitingLab": wait_for_milk,
    "LengthLab": pin_and_change,
}
