"""What a notebook says of itself, and what is made of one that says nothing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cookies_widget._lessons.lesson import built_in, find_lesson, lessons_here, read_lesson
from cookies_widget._lessons.questions import LESSONS, of_lesson
from tests.notebooks import write_notebook

QUIZ = ["# A *quiz*", "> labs.Question('Why?')"]


@pytest.fixture(autouse=True)
def her_folder(tmp_path, monkeypatch):
    (tmp_path / "hers").mkdir()
    monkeypatch.chdir(tmp_path / "hers")


def copy_of(number, name, *, metadata=True):
    notebook = json.loads(built_in()[number].path.read_bytes())
    if not metadata:
        del notebook["metadata"]["cookies_widget"]
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps(notebook), "utf-8")
    return read_lesson(name)


@pytest.mark.parametrize("number", LESSONS)
def test_a_built_in_lessons_metadata_is_true_of_its_cells(number):
    said, read = built_in()[number], find_lesson(number)
    assert (read.id, read.number, read.title) == (said.path.stem, number, said.title)
    assert read.questions == said.questions
    assert {q.key for q in said.questions} == {q.key for q in of_lesson(number)}
    assert said.level


def test_a_lesson_is_known_by_its_place_through_edits_and_a_move(monkeypatch):
    mon, tue = (read_lesson(write_notebook(f"{d}/quiz.ipynb", *QUIZ)) for d in ("mon", "tue"))
    assert (mon.id, tue.id, mon.title) == ("mon/quiz", "tue/quiz", "A quiz")
    alike = read_lesson(write_notebook("mon_quiz.ipynb", *QUIZ))
    assert len({each.file_name for each in (mon, tue, alike)}) == 3
    assert [each.id for each in lessons_here()[8:]] == ["mon/quiz", "mon_quiz", "tue/quiz"]
    write_notebook("mon/quiz.ipynb", "# Another title", "> labs.Question('How?')")
    monkeypatch.chdir(shutil.copytree(".", "../elsewhere"))
    assert find_lesson(Path("mon/quiz.ipynb").resolve()).id == find_lesson("mon/quiz").id == mon.id


def test_her_metadata_is_believed_or_refused_by_name():
    said = {"id": "week-1", "title": "Week 1", "level": "Year 9", "pools": [], "by_link": False}
    lesson = read_lesson(write_notebook("a.ipynb", *QUIZ, cookies_widget=said))
    assert (lesson.id, lesson.title, lesson.level) == ("week-1", "Week 1", "Year 9")
    assert (lesson.pools, lesson.by_link, lesson.number) == ((), False, None)
    with pytest.raises(ValueError, match=r"a\.ipynb's metadata, pools must be a list"):
        read_lesson(write_notebook("a.ipynb", *QUIZ, cookies_widget={"pools": "rolls"}))


@pytest.mark.parametrize("metadata", [True, False])
def test_a_copy_of_ours_is_another_lesson_once_it_has_another_name(metadata):
    same = copy_of(2, "old/02_two_dice.ipynb", metadata=metadata)
    other = copy_of(2, "dice.ipynb", metadata=metadata)
    assert [(each.id, each.number) for each in (same, other)] == [("02_two_dice", 2), ("dice", 2)]
    assert other.by_link
    assert not copy_of(7, "bots.ipynb", metadata=metadata).by_link


def test_a_quiz_of_our_questions_is_served_whatever_its_code_mentions():
    asks = [f"> labs.Question({question.key!r})" for question in of_lesson(7)]
    assert read_lesson(write_notebook("a.ipynb", *asks)).by_link
    assert read_lesson(write_notebook("b.ipynb", *QUIZ, "> # HandIn(lesson=5)")).number is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_notebook_saved_by_an_editor_reads_the_same(encoding):
    text = Path(write_notebook("a.ipynb", "# Café\r\n\r\nOui")).read_text("utf-8")
    assert read_lesson(text.replace("\\u00e9", "é").encode(encoding)).title == "Café"


def test_reading_does_not_load_the_slow_checker_of_addresses():
    script = "import sys; from cookies_widget._lessons.lesson import built_in; built_in()\n"
    script += "assert 'lark' not in sys.modules and 'rfc3987_syntax' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
