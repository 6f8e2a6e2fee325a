import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """A table keeps the student's rolls, and saves games, in the working folder."""
    monkeypatch.chdir(tmp_path)
