import pytest


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    """The stored work, in a folder of this test's own."""
    path = tmp_path / "work.jsonl"
    monkeypatch.setenv("COOKIES_WIDGET_WORK", str(path))
    return path


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Move to the computer with this name."""
    return lambda name: monkeypatch.setenv("COOKIES_WIDGET_WORK", str(tmp_path / f"{name}.jsonl"))
