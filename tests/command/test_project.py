"""The files that set the project up agree with each other, and the checks cannot be dodged."""

import json
import re
import subprocess
import sys

import pytest

from tests.browser.lab import ROOT


def pins(name):
    lines = (ROOT / name).read_text("utf-8").splitlines()
    return {line.split()[0] for line in lines if re.match(r"[\w-]+==", line)}


def test_binder_installs_the_tested_versions():
    binder = pins("binder/requirements.txt")
    assert {"jupyterlab", "ipykernel"} <= {pin.partition("==")[0] for pin in binder}
    assert binder <= pins("constraints.txt")


def test_no_pin_names_a_server():
    assert "://" not in (ROOT / "constraints.txt").read_text("utf-8")
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_the_workflow_calls_every_check():
    everything = re.search(r"^test-all:(.*?)##", (ROOT / "Makefile").read_text("utf-8"), re.M)[1]
    workflow = (ROOT / ".github/workflows/test.yml").read_text("utf-8")
    assert re.search(r"target: \[(.*)\]", workflow)[1].split(", ") == everything.split()


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("def test_it(): pass", 0),
        ("def test_it(): pytest.skip('no browser')", 1),
        ("@pytest.mark.xfail\ndef test_it(): raise OSError", 1),
        ("pytest.importorskip('no_such_browser')", 2),
    ],
)
def test_a_skipped_browser_test_fails_the_run(source, status, tmp_path, monkeypatch):
    folder = tmp_path / "tests" / "browser"
    folder.mkdir(parents=True)
    (folder / "test_it.py").write_text(f"import pytest\n{source}\n")
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "platforms"))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    command = [sys.executable, "-m", "pytest", "-p", "no_skips", f"--rootdir={tmp_path}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == status
    assert ("may not be skipped" in done.stdout) == bool(status)
