import pytest


@pytest.fixture(autouse=True)
def new_student(tmp_path, monkeypatch):
    monkeypatch.setenv("COOKIES_WIDGET_WORK", str(tmp_path / "work.jsonl"))
