"""The package as a user gets it: installed outside the checkout, with no Node on the PATH."""

import json
import os
import shutil
import sys

import pytest

from cookies_widget import __version__
from tests.browser.lab import ROOT
from tests.platforms.running import (
    JUPYTER,
    UV,
    expect_landed,
    own_home,
    path_without_node,
    run,
    serving,
)

NOTEBOOKS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    """An environment with every dependency, and the variables to use it."""
    folder = tmp_path_factory.mktemp("installed")
    programs = f"{folder / 'venv' / 'bin'}{os.pathsep}{path_without_node(folder / 'programs')}"
    assert shutil.which("node", path=programs) is None
    run(*UV, "venv", "--python", sys.executable, folder / "venv")
    return folder, own_home(folder) | {"PATH": programs}


def install(place, source):
    folder, env = place
    options = [
        "--python=venv",
        "--reinstall-package=cookies-widget",
        "-c",
        ROOT / "constraints.txt",
    ]
    run(*UV, "pip", "install", *options, source, cwd=folder, env=env)
    assert run("cookies-widget", "--version", env=env) == f"cookies-widget {__version__}\n"
    (package,) = folder.glob("venv/lib/*/site-packages/cookies_widget")
    return package


def test_from_a_wheel_the_command_opens_the_table(place, page):
    folder, env = place
    # By way of the source distribution, as a release is built.
    run(*UV, "build", "--python", sys.executable, "--out-dir=dist", ROOT, cwd=folder, env=env)
    install(place, next(folder.glob("dist/*.whl")))
    with serving(["cookies-widget", "my games", *JUPYTER], cwd=folder, env=env) as server:
        page.goto(f"{server.url}/?token=cookies")
        expect_landed(page)
        assert page.url.endswith("/lab/tree/00_play.ipynb")
        assert page.outside == []
    assert sorted(path.name for path in (folder / "my games").glob("*.ipynb")) == NOTEBOOKS
    lesson = json.loads((folder / "my games" / "01_milk.ipynb").read_bytes())
    assert not any(cell.get("outputs") for cell in lesson["cells"])


def test_from_a_git_address_nothing_is_missing(place, tmp_path):
    # A repository of the files as they are now, so that the test needs no commit.
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    names = [name for name in listed.split("\0") if (ROOT / name).is_file()]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *words, cwd=tmp_path)

    package = install(place, f"git+{tmp_path.as_uri()}")
    shipped = [name.partition("/")[2] for name in names if name.startswith("cookies_widget/")]
    shipped += [f"_notebooks/{name}" for name in NOTEBOOKS]
    assert [name for name in shipped if not (package / name).is_file()] == []
    folder, env = place
    shown = "from cookies_widget import Table; print(sorted(Table()._repr_mimebundle_()[0]))"
    assert "widget-view" in run("python", "-c", shown, cwd=folder, env=env)
