"""scripts/run_notebooks.py"""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from scripts import run_notebooks


def saved(tmp_path, *sources):
    path = tmp_path / "draft.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)
    return path


def test_a_second_run_writes_the_same_bytes(tmp_path, monkeypatch):
    # The author's own stored answer must not reach the outputs.
    monkeypatch.chdir(tmp_path)
    path = saved(
        tmp_path,
        "from cookies_widget import labs\nq = labs.Question('milk-chance')\nprint(q.answer)\nq",
        "q.submit('1/5')\nopen('litter.txt', 'w').close()",
    )
    assert run_notebooks.refresh(path) == []
    first = path.read_bytes()
    assert run_notebooks.refresh(path) == []
    assert path.read_bytes() == first
    printed, widget = nbformat.read(path, as_version=4).cells[0].outputs
    assert (printed.text, set(widget.data)) == ("None\n", {"text/plain", "image/png"})
    assert list(tmp_path.iterdir()) == [path]


def test_a_notebook_that_fails_is_left_as_it_was(tmp_path):
    path = saved(tmp_path, "print('fine')", "1 / 0")
    before = path.read_bytes()
    assert "ZeroDivisionError" in run_notebooks.refresh(path)[0]
    assert path.read_bytes() == before


def test_warnings_and_paths_are_problems(tmp_path):
    outputs = [
        new_output("stream", name="stderr", text="odd"),
        new_output("stream", text=str(tmp_path)),
    ]
    found = run_notebooks.problems(new_notebook(cells=[new_code_cell(outputs=outputs)]), tmp_path)
    assert found == ["cell 1 wrote to stderr: odd", f"cell 1 shows the path {tmp_path}"]


@pytest.mark.parametrize("content", [b"", b"[]", b"{}", b'{"nbformat": 4}', b"\xff\xfe"])
def test_a_file_that_is_no_notebook_is_named(tmp_path, content):
    path = tmp_path / "broken.ipynb"
    path.write_bytes(content)
    assert "cannot be read as a notebook" in run_notebooks.refresh(path)[0]
