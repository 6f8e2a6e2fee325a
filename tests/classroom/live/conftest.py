import pytest

from cookies_widget.classroom._live.running import running
from tests.classroom.live.pages import Page


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """A class is kept in the working folder."""
    monkeypatch.chdir(tmp_path)
    yield
    for each in list(running.values()):
        each.close()
    Page.close_all()
