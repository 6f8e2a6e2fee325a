"""Each lesson in JupyterLab: cleared, run, and worked from the top to the exit question."""

import re

import pytest
from playwright.sync_api import expect

from cookies_widget._lessons.questions import of_lesson
from tests.browser.lab import slowed
from tests.browser.student import Student, button
from tests.lessons.reading import cells, in_sight

LABS = {
    1: {"DiceLab", "SamplesLab"},
    2: {"DiceLab"},
    3: {"WaitingLab"},
    4: set(),
    5: {"LengthLab"},
    6: {"DiceLab"},
    7: {"LengthLab"},
    8: set(),
}
HEAVY = "{'matplotlib', 'numba', 'numpy', 'scipy'}"
FINISH_THE_GAME = """
from cookies_widget.bots._autoplay import Autoplayer
Autoplayer(table.game, [Collector()] * 3).play_out(1000)
"""


@pytest.fixture
def student(lab, lesson):
    student = Student(lab, lesson)
    yield student
    student.notebook.close()


@pytest.mark.timeout(900)  # a whole lesson, on a machine that may be busy
@pytest.mark.parametrize("lesson", LABS)
def test_a_student_works_the_lesson(student, lesson):
    notebook, first = student.notebook, of_lesson(lesson)[0].key
    with slowed(notebook.page, 3 if lesson == 4 else 1):
        student.run_all()
        # Run All ends at the first prediction, with the sections folded and nothing to read below.
        expect(notebook.panel.locator(f"[data-question={first}]")).to_be_in_viewport()
    if lesson <= 3:
        assert notebook.python(f"list({HEAVY} & set(sys.modules))", before="import sys") == []
    expect(student.cells).to_have_count(len(cells(lesson)))  # Lab adds them when it is idle
    unfolded = student.cells.evaluate_all("all => all.map(cell => cell.checkVisibility())")
    assert [place for place, shown in enumerate(unfolded) if shown] == in_sight(lesson)
    expect(notebook.panel.get_by_role("heading", name="Exit question")).to_be_hidden()

    extra = EXTRAS.get(lesson)
    for place, cell in student.steps():
        student.work(place, cell)
        if extra and cell.cell_type == "code":
            extra(student, place, cell.source)
    assert student.used == LABS[lesson] | {"Question", "Comparison"}
    expect(notebook.panel.locator(".cw-error, mjx-merror, [data-mjx-error]")).to_have_count(0)
    assert notebook.panel.locator("mjx-container").count()
    assert not notebook.tracebacks()


def deal_again(student, place, source):
    if "my_deals.append" in source:
        expect(student.notebook.run(index=place)).to_contain_text("Deals so far: 2.")
    elif "mine=" in source:
        expect(student.notebook.output(place)).to_contain_text("of 2 deals")


def play_and_hand_in(student, place, source):
    notebook, output = student.notebook, student.notebook.output(place)
    hand_ins = [at for at, cell in enumerate(cells(5)) if "HandIn" in cell.source]
    if place == hand_ins[0]:
        output.locator("[name=classCode]").fill("maple")
        output.get_by_label("Seat number").fill("7")
        button(output, "Take this seat").click()
        expect(button(output, "Copy my code")).to_be_visible()
    elif "Table(" in source:
        while notebook.python("table.winner") is not None:  # won on the deal, so deal again
            notebook.run(index=place)
        expect(output.locator(".cw-hand li")).to_have_count(7)
        notebook.python(before=FINISH_THE_GAME)
    elif "Board(" in source:
        code = notebook.python("classroom.HandIn(lesson=5).code")
        expect(notebook.output(hand_ins[1]).locator(".cw-code")).to_have_text(code)
        output.locator("textarea").fill(code)
        button(output, "Add").click()
        output.locator(".cw-primary").click()
        output.locator(".cw-next").click()
        expect(output.locator("[data-series=students] [data-picked]")).to_have_count(1)
    elif '"length-mean", simulation' in source:
        turns = notebook.python("table.game.turn")
        expect(output).to_contain_text(re.compile(rf"Your games: {turns} turn"))


def judge_the_mystery_die(student, place, source):
    if "mystery.counts" in source:
        expect(student.notebook.run(index=place)).to_contain_text("in 1,000 rolls")
        lab = student.notebook.output(place - 1)
        button(lab, "Reveal the die").click()
        button(lab, "Yes, end the mystery").click()
        expect(lab).to_contain_text("Exact chance: 2/5")


def improve_the_bot(student, place, source):
    if source.startswith("class MyBot"):
        student.notebook.run(source.replace('== "milk"', 'in ("milk", "wild")'), index=place)
    elif source.startswith("MyBot().give"):
        expect(student.notebook.output(place)).to_contain_text("wild")
        expect(student.notebook.run(index=place)).to_contain_text("half-eaten")


EXTRAS = {4: deal_again, 5: play_and_hand_in, 6: judge_the_mystery_die, 7: improve_the_bot}
