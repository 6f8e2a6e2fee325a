import pytest

from tests.browser.table.bare import BarePage
from tests.browser.table.engine import IMPORTS, show


@pytest.fixture(scope="module")
def shared_notebook(shared_lab):
    notebook = shared_lab.open()
    notebook.run(IMPORTS)
    notebook.run("")
    yield notebook
    notebook.close()


@pytest.fixture
def table(lab, shared_notebook):
    """`table(code)` shows the Table that the code makes, in a kernel that the module shares."""
    yield lambda code: show(shared_notebook, code, index=1)
    shared_notebook.run("", index=1)


@pytest.fixture
def bare(browser, tmp_path, monkeypatch):
    """A page with no Jupyter. `bare.show(table)` shows a Table of this process."""
    monkeypatch.chdir(tmp_path)
    bare = BarePage(browser)
    yield bare
    bare.page.context.close()
    assert bare.errors == []
