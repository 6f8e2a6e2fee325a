import pytest

from cookies_widget._class.work import work


@pytest.fixture(autouse=True)
def no_widgets_from_other_tests(monkeypatch):
    """They stay alive, and would react to this test's work: a table would take one of its seeds."""
    monkeypatch.setattr(work, "_watchers", [])
