"""Lessons 1 to 6 as a run of short steps, with no Python in sight."""

import re

import pytest

from tests.lessons.reading import FOLDED, cells, code, is_heading, is_hidden, main_path, steps, tags

each_lesson = pytest.mark.parametrize("lesson", range(1, 7))
with_pictures = pytest.mark.parametrize("lesson", [1, 2, 3])
PICTURE = r'<img src="attachment:([^"]+)" width="\d+" alt="[^"]{20,}">'


@with_pictures
def test_it_opens_on_a_picture_and_a_question(lesson):
    top = cells(lesson)[0].source
    assert re.match(rf"# Lesson {lesson}: .*\?\n\n{PICTURE}", top)
    assert len(top.split("\n\n")) == 3


@with_pictures
def test_each_picture_is_attached_and_described(lesson):
    pictures = 0
    for cell in cells(lesson):
        shown = re.findall(PICTURE, cell.source)
        assert len(shown) == cell.source.count("<img")
        assert list(cell.get("attachments", [])) == shown
        pictures += len(shown)
    assert pictures >= 4


@each_lesson
def test_a_step_is_a_few_sentences_and_at_most_one_large_thing(lesson):
    for step in steps(lesson):
        text = "\n".join(cell.source for cell in step if cell.cell_type == "markdown")
        run = "\n".join(cell.source for cell in step if cell.cell_type == "code")
        large = len(re.findall(r"Table\(|Lab\(|Comparison\(|<img", text + run))
        words = len(re.sub(r"<img.*>|\$\$.*\$\$", "", text).split())
        assert len(re.findall(r"^#", text, re.MULTILINE)) == 1
        assert words > 6 or run, text
        assert large <= 1, text
        assert words <= (50 if run else 95), text
        # In a live class the steps are pages.
        assert not re.search(r"\b(above|below)\b|\.ipynb", text)


@each_lesson
def test_python_shows_only_in_an_optional_fold(lesson):
    heading = None
    for cell in cells(lesson):
        heading = cell if is_heading(cell) else heading
        assert cell.metadata.get("editable") is False or "university" in tags(cell)
        if cell.cell_type == "code" and not is_hidden(cell):
            assert heading.metadata[FOLDED]
            assert "optional" in tags(heading)
        if tags(heading):
            assert set(tags(cell)) - {"raises-exception"} == set(tags(heading))
    assert any(not is_hidden(cell) for cell in code(lesson))


@each_lesson
def test_the_main_path_runs_by_itself_as_plain_python(lesson):
    names = {}
    for cell in main_path(lesson):
        if cell.cell_type == "code":
            exec(cell.source, names)
    asked = "".join(cell.source for cell in main_path(lesson)).count("labs.Question(")
    assert asked == sum(cell.source.count("labs.Question(") for cell in code(lesson))
