"""Copying the notebooks: outputs are cleared, and nothing of the user's is ever replaced."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cookies_widget._command import notebooks
from cookies_widget._command.notebooks import PLAY, copy_to


def publish(folder, code):
    cells = [
        new_markdown_cell("## Café", id="a", metadata={"jp-MarkdownHeadingCollapsed": True}),
        new_code_cell(
            code,
            id="b",
            execution_count=3,
            outputs=[new_output("stream", text="the answer")],
            metadata={"tags": ["kept"], "execution": {}},
        ),
    ]
    nbformat.write(new_notebook(cells=cells, metadata={"widgets": {}}), folder / PLAY)


@pytest.fixture
def source(tmp_path, monkeypatch):
    folder = tmp_path / "source"
    (folder / ".ipynb_checkpoints").mkdir(parents=True)
    (folder / ".ipynb_checkpoints" / PLAY).write_text("{}")
    (folder / ".cookies-work.jsonl").write_text("a developer's own rolls")
    (folder / "data").mkdir()
    (folder / "data" / "rolls.csv").write_text("milk\n")
    publish(folder, "first")
    monkeypatch.setattr(notebooks, "source_folder", lambda: folder)
    return folder


@pytest.fixture
def mine(tmp_path):
    return tmp_path / "Année 7" / "my notebooks"


def test_a_copy_has_no_outputs_and_keeps_its_folds(source, mine):
    assert copy_to(mine).written == [PLAY, "data/rolls.csv"]
    assert sorted(path.name for path in mine.rglob("*")) == [PLAY, "data", "rolls.csv"]
    copy = nbformat.read(mine / PLAY, as_version=4)
    nbformat.validate(copy)
    heading, cell = copy.cells
    assert (heading.source, heading.metadata) == ("## Café", {"jp-MarkdownHeadingCollapsed": True})
    assert (cell.source, cell.outputs, cell.execution_count) == ("first", [], None)
    assert cell.metadata == {"tags": ["kept"]}
    assert "widgets" not in copy.metadata


def test_a_second_run_copies_only_what_is_missing(source, mine):
    copy_to(mine)
    assert copy_to(mine) == notebooks.Copied()
    (mine / PLAY).unlink()
    assert copy_to(mine).written == [PLAY]


def test_a_new_release_updates_an_untouched_copy(source, mine):
    copy_to(mine)
    publish(source, "second")
    assert copy_to(mine).written == [PLAY]
    assert nbformat.read(mine / PLAY, as_version=4).cells[1].source == "second"


CHANGES = {
    "edited": lambda old: old.replace(b"first", b"my answer"),
    "run": lambda old: old.replace(b'"execution_count": null', b'"execution_count": 1'),
    "indented": lambda old: json.dumps(json.loads(old), indent=4).encode(),
    "crlf": lambda old: old.replace(b"\n", b"\r\n"),
    "bom": lambda old: b"\xef\xbb\xbf" + old,
    "cut short": lambda old: old[:50],
    "emptied": lambda old: b"",
    "not a notebook": lambda old: b"[1, 2]",
    "odd metadata": lambda old: b'{"metadata": 3}',
    "nested": lambda old: b"[" * 100_000,
    "binary": lambda old: b"\xff\x00\xfe",
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_copy_is_kept_even_by_a_new_release(source, mine, change):
    copy_to(mine)
    changed = CHANGES[change]((mine / PLAY).read_bytes())
    (mine / PLAY).write_bytes(changed)
    (mine / "data" / "rolls.csv").write_text("2\n")
    publish(source, "second")
    copied = copy_to(mine)
    assert (copied.written, copied.kept) == ([], [PLAY, "data/rolls.csv"])
    assert (mine / PLAY).read_bytes() == changed
    assert (mine / "data" / "rolls.csv").read_text() == "2\n"
    assert f"Kept as you left them: {PLAY}" in copied.summary(mine)


def test_nothing_is_written_through_a_link(source, mine, tmp_path):
    mine.mkdir(parents=True)
    (mine / PLAY).symlink_to(tmp_path / "elsewhere")
    assert copy_to(mine).kept == [PLAY]
    assert not (tmp_path / "elsewhere").exists()


def test_the_originals_are_safe_from_being_copied_onto(source):
    before = (source / PLAY).read_bytes()
    assert copy_to(source).written == []
    assert (source / PLAY).read_bytes() == before


@pytest.mark.parametrize("lesson", ["2", "02", "two_dice", "notebooks/02_Two_Dice.ipynb"])
def test_a_lesson_is_found_by_number_or_name(lesson):
    assert notebooks.find(lesson) == "02_two_dice.ipynb"


@pytest.mark.parametrize("lesson", ["99", "", "dice"])
def test_an_unknown_lesson_lists_the_known_ones(lesson):
    with pytest.raises(ValueError, match=r"There is no lesson.*01_milk"):
        notebooks.find(lesson)
