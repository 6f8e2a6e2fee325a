"""`cookies-widget link`. Nothing here contacts the addresses that it names."""

import pytest

from cookies_widget._command import main
from cookies_widget._command.link import binder_link
from tests.platforms.running import run

OPENS = "?urlpath=lab%2Ftree%2Fnotebooks%2F00_play.ipynb"


@pytest.mark.parametrize(
    ("repository", "expected"),
    [
        ("owner/name", "gh/owner/name/HEAD"),
        (" owner/name.git\n", "gh/owner/name/HEAD"),
        ("github.com/owner/name", "gh/owner/name/HEAD"),
        ("https://www.GitHub.com/Owner/name.js/", "gh/Owner/name.js/HEAD"),
        ("https://github.com/owner/name.git", "gh/owner/name/HEAD"),
        ("https://user:token@github.com/owner/name", "gh/owner/name/HEAD"),
        ("https://github.com/owner/name?tab=readme#top", "gh/owner/name/HEAD"),
        ("https://github.com/owner/name/tree/spring", "gh/owner/name/spring"),
        ("https://github.com/owner/name/blob/v1/notebooks/01_milk.ipynb", "gh/owner/name/v1"),
        ("git@github.com:owner/name.git", "gh/owner/name/HEAD"),
        ("ssh://git@ssh.github.com:443/owner/name.git", "gh/owner/name/HEAD"),
        ("git@gitlab.com:group/sub/name.git", "gl/group%2Fsub%2Fname/HEAD"),
        ("https://gitlab.com/group/name/-/tree/spring", "gl/group%2Fname/spring"),
        ("git@git.example.org:a/b.git", "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb.git/HEAD"),
        ("https://me:token@example.org:8443/b", "git/https%3A%2F%2Fexample.org%3A8443%2Fb/HEAD"),
    ],
)
def test_each_way_of_writing_an_address(repository, expected):
    assert binder_link(repository) == f"https://mybinder.org/v2/{expected}{OPENS}"


@pytest.mark.parametrize(
    "repository",
    ["", "name", "/srv/git/name", "../name", r"C:\git\name", "file:///srv/name", "git@box:name"],
)
def test_an_address_that_binder_cannot_reach_is_refused(repository):
    with pytest.raises(ValueError, match="needs a public git address"):
        binder_link(repository)


def test_an_error_shows_no_token():
    with pytest.raises(ValueError, match="'https://localhost/name' is none"):
        binder_link("https://me:token@localhost/name")


def test_an_account_is_not_a_repository():
    with pytest.raises(ValueError, match="an account, not a repository"):
        binder_link("https://github.com/owner")


def test_a_branch_is_never_guessed():
    page = "https://github.com/owner/name/tree/year/7"
    with pytest.raises(ValueError, match="--ref"):
        binder_link(page)
    assert binder_link(page, ref="year/7").endswith(f"/name/year%2F7{OPENS}")
    with pytest.raises(ValueError, match="not the name of a branch"):
        binder_link(page, ref="year 7")


def test_the_command_prints_a_link_and_a_badge(capsys):
    assert main(["link", "owner/name", "--lesson", "1", "--ref", "v1"]) == 0
    link = "https://mybinder.org/v2/gh/owner/name/v1?urlpath=lab%2Ftree%2Fnotebooks%2F01_milk.ipynb"
    badge = f"[![Launch on Binder](https://mybinder.org/badge_logo.svg)]({link})"
    assert capsys.readouterr().out == f"{link}\n\n{badge}\n"


def test_the_command_reads_the_clones_remote(tmp_path, monkeypatch, capsys):
    def says(status):
        assert main(["link"]) == status
        return "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    assert "Cannot read a git remote" in says(1)
    run("git", "init")
    assert "has no remote" in says(1)
    run("git", "remote", "add", "school", "git@github.com:school/name.git")
    assert "/gh/school/name/HEAD" in says(0)
    run("git", "remote", "add", "home", "git@github.com:home/name.git")
    assert "several remotes (home, school)" in says(1)
    run("git", "remote", "add", "origin", "https://github.com/owner/name")
    assert "/gh/owner/name/HEAD" in says(0)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "git is not installed" in says(1)
