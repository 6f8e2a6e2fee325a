import ast
import json
import re
import sys

import matplotlib
import nbformat
import pytest

from cookies_widget._lessons.questions import by_key, of_lesson
from tests.lessons.reading import (
    FOLDED,
    FOLDER,
    LESSONS,
    cells,
    code,
    in_sight,
    is_hidden,
    is_random,
    keys,
    path,
    prose,
    shown_text,
    tags,
)

each_lesson = pytest.mark.parametrize("lesson", LESSONS)


def places(lesson, widget):
    return {key: at for at, cell in enumerate(cells(lesson)) for key in keys(cell, widget)}


def predictions(lesson):
    return {key: at for key, at in places(lesson, "Question").items() if by_key(key).is_prediction}


@pytest.mark.parametrize("lesson", LESSONS[6:])
def test_the_top_says_who_how_long_and_what_first(lesson):
    top = cells(lesson)[0].source
    assert top.startswith(f"# Lesson {lesson}: ")
    assert "**For:**" in top
    assert "**Needs:**" in top
    assert int(re.search(r"\*\*Time:\*\* (\d+) minutes", top)[1]) <= 50


@each_lesson
def test_it_runs_from_comparing_to_the_exit_question(lesson):
    headings = "\n".join(re.findall(r"^## (.+)", prose(lesson), re.MULTILINE))
    steps = ["Compare", "Explain", "(Exercises|Practice)", "Exit question", "Next"]
    assert re.search(".*".join(steps), headings, re.DOTALL)
    assert "$$" in prose(lesson)


@each_lesson
def test_links_lead_somewhere_and_the_last_to_the_next_lesson(lesson):
    for target in re.findall(r"\]\(([^)]+)\)", prose(lesson)):
        assert (FOLDER / target).is_file()
    after = path((lesson + 1) % 9)
    assert f"]({after.name})" in cells(lesson)[-1].source
    if lesson < 8:
        assert f"[{cells(lesson + 1)[0].source.splitlines()[0][2:]}]" in cells(lesson)[-1].source


@each_lesson
def test_it_asks_its_whole_bank_in_order(lesson):
    asked, bank = list(places(lesson, "Question")), of_lesson(lesson)
    assert sorted(asked) == sorted(question.key for question in bank)
    asked = [key for key in asked if by_key(key).kind != "text"]
    assert asked == [question.key for question in bank if question.kind != "text"]
    roles = [by_key(key).role for key in asked]
    assert roles[0] == "prediction"
    assert roles[-1] == "exit"
    assert roles.count("check") >= 2


@each_lesson
def test_each_prediction_is_compared_later_and_one_on_a_chart(lesson):
    asked, compared = predictions(lesson), places(lesson, "Comparison")
    assert compared.keys() == asked.keys()
    assert all(asked[key] < compared[key] for key in asked)
    charts = [key for key in compared if by_key(key).kind != "choice"]
    assert charts
    for key in charts:
        assert by_key(key).outcomes or "simulation=" in cells(lesson)[compared[key]].source


@each_lesson
def test_after_run_all_only_predictions_and_headings_are_in_sight(lesson):
    first = min(predictions(lesson).values())
    for at in in_sight(lesson)[:-1]:
        cell = cells(lesson)[at]
        if at > first and at not in predictions(lesson).values() and "hand-in" not in tags(cell):
            assert cell.metadata.get(FOLDED) or at + 1 in predictions(lesson).values(), cell.source


@each_lesson
def test_no_heading_gives_an_answer_away(lesson):
    # The table of contents lists them all, whatever is folded or veiled.
    telling = (
        r"\d|memory|count the|faces|squares|multipl|\badd\b|opposite|in three|settle|given|gap|"
        r"independent|exclusive|typical|misses|loaded|small|large"
    )
    for heading in re.findall(r"^##+ (?:\d\. )?(.+)", prose(lesson), re.MULTILINE):
        assert not re.search(telling, heading, re.IGNORECASE), heading


@each_lesson
def test_prose_is_locked_and_code_that_only_makes_a_widget_is_hidden(lesson):
    for cell in cells(lesson):
        assert cell.metadata.deletable is False
        widget = re.match(r"(\w+ = )?(labs\.|classroom\.|Table\()", cell.source)
        if widget and not re.search("MyBot|Experiment", cell.source):
            assert is_hidden(cell), cell.source
        if cell.cell_type == "markdown" or is_hidden(cell):
            assert cell.metadata.editable is False
        assert ("hand-in" in tags(cell)) >= ("HandIn(" in cell.source)


@each_lesson
def test_a_mistake_in_a_students_own_cell_cannot_stop_run_all(lesson):
    for cell in code(lesson)[1:]:
        assert cell.metadata.get("editable", True) == ("raises-exception" in tags(cell)), (
            cell.source
        )


@each_lesson
def test_a_fold_inside_a_fold_has_a_paragraph_above_it(lesson):
    # Without one, JupyterLab gives the inner fold no "cells hidden" button.
    paragraph = False
    for cell in cells(lesson):
        if cell.cell_type != "markdown":
            continue
        if cell.source.startswith("## "):
            paragraph = False
        elif cell.metadata.get(FOLDED):
            assert paragraph, cell.source
        elif not cell.source.startswith("#"):
            paragraph = True


@each_lesson
def test_opening_a_predictions_section_shows_nothing_computed(lesson):
    for at in predictions(lesson).values():
        for cell in cells(lesson)[at + 1 :]:
            if cell.metadata.get(FOLDED):
                break
            asks = keys(cell, "Question") or "hand-in" in tags(cell)
            assert cell.cell_type == "markdown" or asks, cell.source


@each_lesson
def test_no_answer_stands_above_its_prediction(lesson):
    for key, at in predictions(lesson).items():
        question = by_key(key)
        if question.kind == "choice":
            continue
        answer = question.answer()
        forms = [question.show(answer), f"{float(answer):.1f} turns", f"{float(answer):.2f}"]
        if question.kind == "chance":
            forms = [question.show(answer), f"{float(answer):.1%}", f"{float(answer):.2%}"]
        above = "\n".join(f"{cell.source}\n{shown_text(cell)}" for cell in cells(lesson)[: at + 1])
        assert [form for form in forms if re.search(rf"(?<![\d.]){form}(?!\d)", above)] == []


@pytest.mark.parametrize("file", sorted(FOLDER.glob("0*.ipynb")), ids=lambda file: file.stem)
def test_it_is_committed_with_pictures_and_without_state(file):
    notebook = nbformat.read(file, as_version=4)
    nbformat.validate(notebook)
    assert set(notebook.metadata) - {"cookies_widget"} == {"kernelspec", "language_info"}
    assert "vnd.jupyter.widget" not in json.dumps(notebook)
    assert file.stat().st_size < 1_000_000
    run = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in run] == list(range(1, len(run) + 1))
    for cell in run:
        assert "execution" not in cell.metadata
        for output in cell.outputs:
            assert output.output_type != "error"
            assert output.get("name") != "stderr"
        if re.match(r"(\w+ = )?(labs\.|classroom\.|Table\()", cell.source):
            assert "image/png" in cell.outputs[-1].data, cell.source


@each_lesson
def test_only_cells_that_are_random_on_purpose_escape_nbval(lesson):
    for cell in code(lesson):
        assert "nbval" not in cell.source.lower()
        assert "input(" not in cell.source
        if is_random(cell):
            assert cell.metadata.tags == ["nbval-ignore-output"]
            assert re.search(r"Game\(|simulate\(", cell.source)
            assert "seed" not in cell.source


@pytest.mark.parametrize("lesson", [8])
def test_charts_have_labels_safe_colors_and_words(lesson):
    assert "tableau-colorblind10" in code(lesson)[0].source
    charts = [at for at, cell in enumerate(cells(lesson)) if "<Figure" in shown_text(cell)]
    assert charts
    for at in charts:
        chart, words = cells(lesson)[at : at + 2]
        axes = int(re.search(r"with (\d+) Axes", shown_text(chart))[1])
        assert chart.source.count("xlabel") == chart.source.count("ylabel") == axes
        for color in re.findall(r'color="([^"]+)"', chart.source):
            assert re.fullmatch(r"C\d|black|0\.\d+", color)
        assert words.source.startswith("**In words:** ")


@pytest.mark.parametrize("lesson", range(1, 7))
def test_lessons_without_code_import_no_scientific_library_on_opening(lesson):
    # The browser test checks what is really loaded.
    nodes = [node for cell in code(lesson) for node in ast.parse(cell.source).body]
    names = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    names |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert names <= {"fractions", "math", "random", "cookies_widget"}


def test_a_game_length_names_its_strategy():
    paragraphs = [" ".join(part.split()) for part in re.split(r"\n\n|\n- ", prose(5))]
    lengths = [part for part in paragraphs if re.search(r"[1-9][\d.]*\** turns", part)]
    assert len(lengths) > 3
    assert [part for part in lengths if not re.search("Collector|RandomBot", part)] == []


@pytest.mark.parametrize("lesson", [7, 8])
def test_without_numba_a_lesson_plays_fewer_games_and_says_so(lesson, monkeypatch, capsys):
    def games():
        names = {}
        with matplotlib.rc_context():
            exec(code(lesson)[0].source, names)
        return [value for name, value in names.items() if name.endswith("GAMES")]

    usual = games()
    assert capsys.readouterr().out == ""
    monkeypatch.setitem(sys.modules, "numba", None)
    assert all(5 * few <= many for few, many in zip(games(), usual, strict=True))
    assert "fewer games" in capsys.readouterr().out
