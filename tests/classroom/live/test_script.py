"""From a teacher's notebook to steps: her Markdown, her folds, her notes and the time limit."""

import re
from html import unescape

import pytest

from cookies_widget._lessons.lesson import read_lesson
from cookies_widget.classroom._live import timing
from cookies_widget.classroom._live.lesson import script_of
from tests.notebooks import cell, write_notebook


def script(*cells):
    return script_of(read_lesson(write_notebook("mine.ipynb", "# Mine", *cells)))


def html_of(*sections):
    return "".join(block for each in sections for block in each.blocks if isinstance(block, str))


def titles(*cells):
    return [step.title for step in script(*cells).steps][2:]


@pytest.mark.parametrize(
    "text",
    [
        "<!--\n## Answer\n42\n-->",
        "Some words <!-- and\n\n## Answer\n\n42 -->",
        "<details><summary>Open</summary>\n\n## Answer\n42\n\n</details>",
        "<div hidden>\n\n## Answer\n42\n\n</div>",
        "~~~\n## Answer\n~~~",
        "> ## Answer",
        "##Answer",
    ],
)
def test_a_heading_inside_something_else_is_no_step(text):
    assert titles(f"Read.\n\n{text}") == []
    html = html_of(*script(f"Read.\n\n{text}").steps)
    assert "42" not in re.sub(r"(?s)<details>.*</details>", "", html)


def test_every_kind_of_heading_is_a_step():
    cells = [
        "##\N{NO-BREAK SPACE}Pasted",
        "Lined\n---",
        "## 3. Find $P(A|B) * x_1$ ##",
        "<h2>Tag</h2>",
    ]
    assert titles(*cells) == ["Pasted", "Lined", "Find $P(A|B) * x_1$", "Tag"]


ALIGNED = "\\begin{aligned} a &= b_1 \\\\\n- c &= *d* \\end{aligned}"
ALIGN = "\\begin{align} a &= b \\\\ &= c \\end{align}"


@pytest.mark.parametrize(
    ("text", "formulas", "words"),
    [
        (f"$${ALIGNED}$$", [ALIGNED], ""),
        (ALIGN, [ALIGN], ""),
        ("| a | b |\n|-|-|\n| $P(A|B)$ | c |", ["P(A|B)"], "a b c"),
        ("Win \\\\$2 or \\\\$3", [], "Win $2 or $3"),
        ("Win \\$2 or \\$3", [], "Win $2 or $3"),
        ("$\\boxed{x}$ if $\\text{a<b}$", ["\\boxed{x}", "\\text{a<b}"], "if"),
        ("\\\\(x\\\\) and `$y$`", ["x"], "and $y$"),
    ],
)
def test_formulas_reach_the_page_as_she_wrote_them(text, formulas, words):
    html = html_of(*script(text).steps)
    assert list(map(unescape, re.findall(r'data-tex="([^"]*)"', html))) == formulas
    assert " ".join(re.sub(r"<[^>]*>", " ", html).split()) == words


def test_her_notes_are_not_served():
    made = script(
        "Read this.\n\n*For the teacher:* secret\n\nsecret\n\n## Play\nRoll.",
        "## For the teacher",
        "> secret = 1",
        "### Secret timing\n\nsecret\n\n## Explain\nWhy?",
        cell("secret", "teacher"),
    )
    assert [step.title for step in made.steps][1:] == ["Mine", "Play", "Explain"]
    assert re.findall("<p>(.*?)</p>", html_of(*made.steps)) == ["Read this.", "Roll.", "Why?"]
    assert made.cells == []


def test_python_is_shown_in_its_fold_and_never_run_and_a_university_part_is_optional():
    made = script(
        cell("### In Python (optional)", "in-python"),
        cell("> import matplotlib.pyplot\nwhile 1 < 2: pass", "in-python"),
        cell("### The matrix", "university"),
        cell("> 6", "university"),
    )
    python, matrix = made.steps[-1].extras
    assert (python.title, matrix.title) == ("In Python", "The matrix (university)")
    assert "while 1 &lt; 2" in html_of(python)
    assert made.cells == matrix.blocks


def test_every_question_in_a_cell_is_shown_in_order_and_once():
    source = "> a = Question('a')\na\nQuestion('b')\nlater = Question('c')\nQuestion('d')"
    (code,), shown = script(source).cells, []
    names = {"Question": str, "display": shown.append}
    exec(code.body, names)
    assert [*shown, eval(code.last, names)] == ["a", "b", "d"]


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("import time; time.sleep(0.3)", "It takes"),
        ("while True: pass", "had not finished"),
        ("sum(range(10**14))", "had not finished"),  # which no signal or tracer interrupts
        ("import os; os._exit(0)", "stops Python"),
    ],
)
def test_a_cell_that_would_hold_the_class_up_is_refused_by_name(code, why, monkeypatch):
    if "finished" in why:
        monkeypatch.setattr(timing, "PATIENCE", 1.0)
    with pytest.raises(ValueError, match=rf"mine\.ipynb .* cell 3\. .*{why}"):
        script("> x = 1", f"> {code}", "> print(x)")


def test_a_quick_cell_passes_though_it_prints_and_loads_a_library():
    assert script("> import decimal\nprint('{')\ndecimal.Decimal(1) / 3").cells
