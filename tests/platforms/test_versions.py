"""The unit tests in fresh environments: `make test-versions` and `make test-lowest`."""

import json
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.browser.lab import ROOT
from tests.platforms.running import UV, find_python, own_home, run

pytestmark = pytest.mark.timeout(1800)
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def environment(folder, version, *options):
    run(*UV, "venv", "--python", find_python(version), folder / "venv")
    python = folder / "venv" / "bin" / "python"
    run(*UV, "pip", "install", "--python", python, ".[test]", *options, cwd=ROOT)
    assert run(python, "--version").startswith(f"Python {version}.")
    return python


def run_tests(python, folder, *arguments):
    command = [python, "-m", "pytest", "-q", "-p", "tests.platforms.no_skips", *arguments]
    env = own_home(folder, python.parent) | {"NUMBA_CACHE_DIR": str(folder / "numba")}
    assert subprocess.run(command, cwd=ROOT, env=env).returncode == 0


def unit_tests(python, folder):
    run_tests(python, folder, "-n", "2", "--dist=loadscope", "--ignore=tests/browser")


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13"])
def test_with_the_newest_libraries(version, tmp_path):
    """Nothing is pinned: this is what `pip install` gives a user today."""
    unit_tests(environment(tmp_path, version), tmp_path)


def test_with_the_lowest_libraries(tmp_path):
    declared = map(Requirement, PROJECT["dependencies"])
    lowest = {
        need.name: next(bound.version for bound in need.specifier if bound.operator == ">=")
        for need in declared
        if not need.marker or need.marker.evaluate({"python_version": "3.11"})
    }
    python = environment(tmp_path, "3.11", *(f"{name}=={at}" for name, at in lowest.items()))
    listed = json.loads(run(*UV, "pip", "list", "--format=json", "--python", python))
    installed = {package["name"]: Version(package["version"]) for package in listed}
    assert {name: installed[name] for name in lowest} == {n: Version(v) for n, v in lowest.items()}
    unit_tests(python, tmp_path)
    # The bounds on JupyterLab, Voila and the widget libraries mean little without a page.
    run_tests(python, tmp_path, "tests/browser/command/test_serving.py")
