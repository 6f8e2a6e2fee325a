"""Each lesson in JupyterLab: cleared, run, and worked from the top to the exit question."""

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
    4: {"DealLab", "TwoWayTable"},
    5: {"GamesLab", "LengthLab", "ChainLab"},
    6: {"TestLab", "PowerLab"},
    7: {"ChoiceLab", "Trials", "LengthLab"},
    8: set(),
}
HEAVY = "{'matplotlib', 'numba', 'numpy', 'scipy'}"


@pytest.fixture
def student(lab, lesson):
    student = Student(lab, lesson)
    yield student
    student.notebook.close()


@pytest.mark.timeout(900)  # a whole lesson, on a machine that may be busy
@pytest.mark.parametrize(
    "lesson", [pytest.param(4, marks=pytest.mark.whole_job), *LABS.keys() - {4}]
)
def test_a_student_works_the_lesson(student, lesson):
    notebook, first = student.notebook, of_lesson(lesson)[0].key
    with slowed(notebook.page, 3 if lesson == 4 else 1):
        student.run_all()
        # Run All ends at the first prediction, with the sections folded and nothing to read below.
        expect(notebook.panel.locator(f"[data-question={first}]")).to_be_in_viewport()
    if lesson in (1, 2, 3, 4, 6):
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


def improve_the_bot(student, place, source):
    notebook = student.notebook
    if '"Ask my bot"' not in source:
        return
    output = notebook.output(place)
    at, bot = next(
        (n, c.source) for n, c in enumerate(cells(7)) if c.source.startswith("class MyBot")
    )
    button(output, "Ask my bot").click()
    expect(output.locator("pre")).to_contain_text("wild")
    student.cells.nth(at).locator(".cm-content").press_sequentially("#")
    expect(output).to_contain_text("Run its cell first")
    expect(output.locator("pre")).to_have_count(0)
    notebook.run(bot.replace('== "milk"', 'in ("milk", "wild")'), index=at)
    expect(output).to_contain_text("Your code has changed")
    button(output, "Ask my bot").click()
    expect(output.locator("pre")).to_contain_text("half")


EXTRAS = {7: improve_the_bot}
