"""The command line, up to the moment when a server would start."""

from pathlib import Path

import pytest

from cookies_widget import __version__
from cookies_widget._command import main, serve


@pytest.fixture(autouse=True)
def started(tmp_path, monkeypatch):
    """The command lines that JupyterLab was given."""
    lines = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serve, "lab", lines.append)
    return lines


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        (["--version"], [f"cookies-widget {__version__}\n"]),
        (["--no-browser", "--help"], ["[FOLDER]", " app ", " link ", " handouts "]),
        (["app", "--help"], ["--theme"]),
        (["link", "-h"], ["--lesson", "--ref"]),
        (["handouts", "--help"], ["[FOLDER]"]),
    ],
)
def test_help_and_version_touch_nothing(words, shown, capsys, tmp_path, started):
    with pytest.raises(SystemExit, match=r"^0$"):
        main(words)
    printed = capsys.readouterr().out
    assert [text for text in shown if text not in printed] == []
    assert (list(tmp_path.iterdir()), started) == ([], [])


@pytest.mark.parametrize(
    ("line", "folder", "options"),
    [
        ("", "my-notebooks", ""),
        ("games", "games", ""),
        ("./link", "link", ""),
        ("--port 8890", "my-notebooks", "--port 8890"),
        ("--port=8890 games", "games", "--port=8890"),
        ("--no-browser games --port 8890", "games", "--no-browser --port 8890"),
        ("-y --ServerApp.base_url /a games", "games", "-y --ServerApp.base_url /a"),
    ],
)
def test_jupyters_options_are_passed_on(line, folder, options, started, tmp_path):
    assert main(line.split()) == 0
    (command,) = started
    assert command[0] == f"--ServerApp.root_dir={tmp_path / folder}"
    assert command[2:] == ["--LabApp.default_url=/lab/tree/00_play.ipynb", *options.split()]
    assert (tmp_path / folder / "00_play.ipynb").is_file()


def test_another_landing_page_replaces_ours(started):
    main(["--LabApp.default_url=/lab"])
    assert [word for word in started[0] if "default_url" in word] == ["--LabApp.default_url=/lab"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["taken"], "Cannot use taken as a folder"),
        (["taken/inside"], "as a folder: a file is there"),
        (["--notebook-dir", "games"], "write `cookies-widget FOLDER` instead"),
        (["link", "owner/name", "--lesson", "12"], "There is no lesson '12'"),
        (["handouts", "taken"], "taken"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(words, cause, capsys, tmp_path, started):
    Path("taken").write_text("mine")
    assert main(words) == 1
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert started == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["handout"], "did you mean `cookies-widget handouts`"),
        (["--no-browser", "app"], "The command goes first"),
        (["my", "games"], "unrecognized arguments: games"),
    ],
)
def test_a_slip_makes_no_folder(words, cause, capsys, tmp_path):
    with pytest.raises(SystemExit, match=r"^2$"):
        main(words)
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_handouts_are_written_and_listed(capsys):
    assert main(["handouts", "to print"]) == 0
    listed = [Path(line) for line in capsys.readouterr().out.splitlines()]
    assert listed
    assert {path.resolve() for path in listed} == set(Path("to print").resolve().iterdir())


def test_warming_up_leaves_the_simulator_compiled(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    serve.warm_up().join()
    assert list(tmp_path.rglob("kernel-*"))
