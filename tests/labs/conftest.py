import pytest


@pytest.fixture(autouse=True)
def work_file(tmp_path, monkeypatch):
    """Each test is a new student."""
    path = tmp_path / "work.jsonl"
    monkeypatch.setenv("COOKIES_WIDGET_WORK", str(path))
    return path
