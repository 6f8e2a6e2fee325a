"""From a notebook to steps, and what is refused."""

import base64
import io
import json
import os
from pathlib import Path

import ipywidgets
import pytest
from PIL import Image

from cookies_widget import classroom
from cookies_widget._support.shipped import source_folder
from tests.classroom.live.pages import Student, Teacher
from tests.notebooks import write_notebook

START = ["# My lesson", "> from cookies_widget import Table, classroom, labs"]


def html_of(student):
    return "".join(block.get("html", "") for block in student.states["step"]["blocks"])


@pytest.mark.parametrize("lesson", ["01_milk.ipynb", "2", 3, 4, 5, 6])
def test_a_student_walks_through_a_lesson_and_is_never_sent_a_later_step(lesson):
    live = classroom.LiveClass(lesson)
    titles = Teacher(live.teacher_link).states["seats"]["steps"]
    student, seen = Student(live.link, 4), []
    for step, title in enumerate(titles):
        assert (student.state["step"], student.states["step"]["title"]) == (step, title)
        assert student.states["step"]["blocks"]
        later = set(titles[step + 1 :]) - set(titles[: step + 1])
        assert not [
            each for each in later if f'"title":{json.dumps(each)}' in "".join(student.heard)
        ]
        seen.append(html_of(student))
        for extra in range(len(student.states["step"]["extras"])):
            student.send("extra", extra=extra)
            assert student.states["step"]["blocks"]
        student.send("extra", extra=None)
        if step + 1 < len(titles):
            student.next()
    text = "".join(seen)
    assert "\\frac" in text
    assert ('src="data:image/png' in text) == (lesson in ("01_milk.ipynb", "2", 3))
    for unwanted in ("$", "Run All", "copy your code", "could not be shown", "labs.", ".ipynb"):
        assert unwanted not in text


def test_the_students_widgets_never_reach_the_teachers_notebook():
    live = classroom.LiveClass(1)
    before = len(ipywidgets.widget._instances)
    Student(live.link, 1).walk_to("comparison")
    assert len(ipywidgets.widget._instances) <= before


def test_her_own_lesson_shows_text_mathematics_output_and_her_questions(capsys):
    write_notebook(
        "mine.ipynb",
        *START,
        "Half is $\\frac{1}{2}$.\n\n```\n# not a heading\n```\n## Try it\nSecret words",
        "> from IPython.display import Markdown, display\nprint('<b>', 6 * 7)\n"
        "display(Markdown('**bold**'))\n{'a': 1}",
        '> labs.Question("Chance of a 3?", answer="1/6", mistakes={"1/5": "Count faces."})',
        "> classroom.HandIn()",
    )
    live = classroom.LiveClass("mine.ipynb")
    student = Student(live.link, 1)
    assert "\\frac" in html_of(student)
    assert "# not a heading" in html_of(student)
    assert "Secret" not in "".join(student.heard)
    student.next()
    for part in ("&lt;b&gt; 42", "<strong>bold</strong>", "{&#x27;a&#x27;: 1}", "print("):
        assert part in html_of(student)
    assert "1/6" not in "".join(student.heard)
    student.answer("1/5")
    assert student.states[student.widget("question")]["feedback"] == "Count faces."
    teacher = Teacher(live.teacher_link)
    assert teacher.states["answers"][0]["mistakes"] == [["Count faces.", [1]]]
    assert "Chance of a 3?" in teacher.export()
    assert capsys.readouterr().out == ""


def test_the_lesson_to_copy_is_served_and_the_later_ones_take_work_from_notebooks():
    assert Student(classroom.LiveClass("my_lesson.ipynb").link, 1).states["step"]["blocks"]
    assert Student(classroom.LiveClass(7).link).state["inNotebooks"]


def test_her_edited_copy_of_a_lesson_is_the_one_that_is_served():
    text = (source_folder() / "01_milk.ipynb").read_text("utf-8")
    Path("01_milk.ipynb").write_text(text.replace("How often does milk", "Hoe vaak"), "utf-8")
    assert "Hoe vaak" in Student(classroom.LiveClass(1).link).state["title"]


def test_html_is_made_safe():
    write_notebook(
        "mine.ipynb",
        '# Hi\n<script>alert(1)</script><p style="color:red" onclick="x()">kept</p>\n\n'
        "[bad](javascript:x()) [file](secret.txt) [web](https://example.org) $\\text{<script>}$",
    )
    html = html_of(Student(classroom.LiveClass("mine.ipynb").link, 1))
    for gone in ("<script", "alert", " style=", "onclick", "javascript:", "secret.txt"):
        assert gone not in html
    assert "kept" in html
    assert 'href="https://example.org"' in html


def test_a_large_picture_is_scaled_down():
    Image.frombytes("L", (3000, 300), os.urandom(900_000)).save("big photo.png")
    write_notebook("mine.ipynb", "# Hi\n![A photo](big%20photo.png)")
    html = html_of(Student(classroom.LiveClass("mine.ipynb").link, 1))
    assert 'alt="A photo"' in html
    content = base64.b64decode(html.split("base64,")[1].split('"')[0])
    assert Image.open(io.BytesIO(content)).size == (1200, 120)


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("> 1 / 0", "ZeroDivisionError"),
        ({"cell_type": "Code", "source": "1"}, "of type 'Code'"),
        ("> x = (", "cannot read its line 1"),
        ("> %pip install x", "starts with % or !"),
        ("> input('Name?')", "input()"),
        ("> import sys; sys.exit()", "SystemExit"),
        ("> import matplotlib.pyplot as plt", "pyplot"),
        ("> import ipywidgets; ipywidgets.IntSlider()", "IntSlider works only in a notebook"),
        ("> classroom.LiveClass('mine.ipynb')", "starts a live class itself"),
        ("> classroom.Board()", "Board works only in a notebook"),
        ("> for _ in range(5000): print('again')", "prints more than"),
        ('> labs.Question("Which?", choices=["a", "b"], answer="z")', "not among the choices"),
        ("![x](https://example.org/x.png)", "from example.org"),
        ("![x](missing.png)", "no picture called missing.png"),
    ],
)
def test_a_notebook_that_cannot_be_served_is_refused_by_its_cell(cell, why):
    write_notebook("mine.ipynb", *START, cell)
    with pytest.raises(ValueError, match=r"mine\.ipynb .* cell 3\.") as refusal:
        classroom.LiveClass("mine.ipynb")
    assert why in str(refusal.value)
    assert not Path(".cookies-live").exists()


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"cells": [1]}', b"\xff\xfe\x00", b'{"cells": []}']
)
def test_what_is_no_lesson_is_named(content):
    Path("mine.ipynb").write_bytes(content)
    with pytest.raises(ValueError, match=r"mine\.ipynb (is damaged|has nothing)"):
        classroom.LiveClass("mine.ipynb")


def test_a_lesson_that_is_not_there_is_named():
    with pytest.raises(ValueError, match="no lesson 'nine'"):
        classroom.LiveClass("nine")
    with pytest.raises(FileNotFoundError, match="no notebook"):
        classroom.LiveClass("elsewhere/01_milk.ipynb")
