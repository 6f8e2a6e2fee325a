"""Computers with no compiler can install: `make test-wheels`. It resolves, and runs nothing."""

import re

import pytest

from tests.browser.lab import ROOT
from tests.platforms.running import UV, run

PYTHONS = re.findall(r'Python :: (3\.\d+)"', (ROOT / "pyproject.toml").read_text("utf-8"))
SYSTEMS = ["pc-windows-msvc", "apple-darwin", "manylinux_2_28"]


def resolved(python, platform, *options):
    where = ["--python-version", python, "--python-platform", platform, "--only-binary", ":all:"]
    return run(
        *UV, "pip", "compile", "--no-python-downloads", *where, *options, "pyproject.toml", cwd=ROOT
    )


@pytest.mark.parametrize("options", [["-c", "constraints.txt"], []], ids=["pinned", "newest"])
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_the_install_resolves_from_wheels_alone(python, system, processor, options):
    platform = f"{processor}-{system}"
    if (python, platform) == ("3.11", "aarch64-pc-windows-msvc"):
        # Jupyter needs PyYAML, which has no wheel for this pair. The manual says so.
        with pytest.raises(AssertionError, match="Wheels are required for `pyyaml`"):
            resolved(python, platform, *options)
    else:
        assert "\njupyterlab==" in resolved(python, platform, *options)


@pytest.mark.parametrize("platform", ["windows", "x86_64-apple-darwin", "aarch64-apple-darwin"])
def test_so_does_that_of_the_workflows_quick_job(platform):
    assert "\nnumba==" in resolved("3.13", platform, "-c", "constraints.txt", "--extra", "test")
