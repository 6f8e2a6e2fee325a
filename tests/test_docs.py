"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^ *``` *$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r'\]\(([^)\s]+)[^)]*\)|(?:src|href)="([^"]+)"|^\[[^]]+\]: +(\S+)', re.MULTILINE)


def read(page):
    return page.read_text(encoding="utf-8")


def examples(text):
    """A page's Python blocks as one script, each line at its line number in the page."""
    lines = []
    for block in FENCE.finditer(text):
        indent, language, code = block.groups()
        if language == "python":
            lines += [""] * (text.count("\n", 0, block.start(3)) - len(lines))
            lines += [line.removeprefix(indent) for line in code.splitlines()]
    return "\n".join(lines)


def run_examples(page, folder):
    # A process of its own, so that no page leans on what another imported or stored.
    script = f"exec(compile({examples(read(page))!r}, {str(page)!r}, 'exec'))"
    env = {**os.environ, "MPLBACKEND": "Agg", "PYTHONUTF8": "1"}
    env.pop("COOKIES_WIDGET_WORK", None)
    options = {"cwd": folder, "env": env, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run([sys.executable, "-"], input=script, **options)


def anchors(page):
    """The anchors that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ +(.*)", FENCE.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", text.strip().lower()).replace(" ", "-") for text in headings}


def broken_links(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", read(page)))
    for link in map("".join, LINK.findall(prose)):
        url = urlsplit(link)
        if url.scheme or url.netloc:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        to_heading = url.fragment and target.suffix == ".md"
        if not target.exists() or (to_heading and url.fragment not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", [p for p in PAGES if examples(read(p))], ids=lambda p: p.name)
def test_the_examples_run(page, tmp_path):
    run = run_examples(page, tmp_path)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_resolve(page):
    assert list(broken_links(page)) == []


def test_a_failing_example_is_reported_at_its_line(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nx = 0\n```\n```sh\nls\n```\n- Next\n  ```python\n  1 / x\n  ```\n")
    run = run_examples(page, tmp_path)
    assert run.returncode == 1
    assert 'page.md", line 9' in run.stderr
    assert "ZeroDivisionError" in run.stderr


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `Game`, again\n[a](page.md#the-game-again) [b](https://example.org) `x[0](y)`\n"
        '[c](gone.md) [d](#gone) <img src="gone.png">\n[e]: lost.md\n'
    )
    assert list(broken_links(page)) == ["gone.md", "#gone", "gone.png", "lost.md"]
