"""A student's copy of a teacher's lesson."""

import shutil

import nbformat

from cookies_widget import classroom
from tests.lessons.reading import FOLDER
from tests.page import Page


def test_it_holds_no_answer_or_note_as_text_and_still_marks(tmp_path):
    hers = shutil.copy(FOLDER / "my_lesson.ipynb", tmp_path)
    copy = classroom.student_copy(hers)
    assert (copy.name, copy.parent.name) == ("my_lesson.ipynb", "for-students")
    text = copy.read_text(encoding="utf-8")
    for secret in (
        "answer=",
        "1/6",
        "Count faces",
        "six faces shows",
        "teacher:",
        "Keep your copy",
    ):
        assert secret in (FOLDER / "my_lesson.ipynb").read_text(encoding="utf-8")
        assert secret not in text

    notebook, names, shown = nbformat.read(copy, 4), {}, []
    nbformat.validate(notebook)
    for cell in notebook.cells:
        if "labs.sealed" in cell.source:
            exec(cell.source.replace("labs.sealed", "last = labs.sealed"), names)
            shown.append(names["last"])
        elif cell.cell_type == "code":
            exec(cell.source, names)
    threes = Page(shown[2])
    assert threes.click("answer", text="24")["status"] == "wrong"
    assert threes.click("answer", text="20")["status"] == "right"
