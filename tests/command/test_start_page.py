"""The site's front page."""

import re
from html import unescape

import pytest

from cookies_widget._command import start_page
from tests.browser.lab import ROOT

SETTINGS = '<script id="jupyter-config-data" type="application/json">\n{"a": "$b"}</script>'


@pytest.fixture
def publish(tmp_path):
    def publish(repository):
        (tmp_path / "index.html").write_text(f"<head>{SETTINGS}<script>leave()</script></head>")
        start_page.publish(tmp_path, repository)
        text = (tmp_path / "index.html").read_text(encoding="utf-8")
        return text, [unescape(link) for link in re.findall(r'<a href="(.*?)"', text)]

    return publish


def test_a_fork_gets_its_own_binder_link_for_every_notebook(publish):
    text, links = publish("a-teacher/her-fork")
    names = sorted(path.name for path in (ROOT / "notebooks").glob("[0c]*.ipynb"))
    binder = "https://mybinder.org/v2/gh/a-teacher/her-fork/HEAD?urlpath=lab%2Ftree%2Fnotebooks%2F"
    expected = [start + name for name in names for start in (binder, "lab/index.html?path=")]
    spanish = [name for name in names if name < "07"]
    expected += [
        start + name for name in spanish for start in (f"{binder}es%2F", "lab/index.html?path=es/")
    ]
    assert sorted(link for link in links if "handouts" not in link) == sorted(expected)
    assert "Lesson 1: How often does milk come up?" in text
    assert SETTINGS in text
    assert "leave()" not in text


def test_with_no_repository_no_address_is_invented(publish):
    text, links = publish(None)
    assert [link for link in links if "://" in link] == []
    assert "it has no Binder links" in text


def test_the_handouts_are_published_without_the_answer_key(publish, tmp_path):
    _, links = publish(None)
    files = {f"handouts/{path.name}" for path in (tmp_path / "handouts").iterdir()}
    assert files == {link for link in links if "handouts/" in link}
    assert {"handouts/deck.html", "handouts/worksheet-1.html"} <= files
    assert "handouts/answer-key.html" not in files


def test_the_workflow_builds_the_page_for_the_repository_that_runs_it():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    assert 'make site REPOSITORY="$GITHUB_REPOSITORY"' in workflow
    assert "$(REPOSITORY)" in (ROOT / "Makefile").read_text(encoding="utf-8")
