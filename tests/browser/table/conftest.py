import pytest

from tests.browser.lab import PANEL
from tests.browser.table.bare import BarePage
from tests.browser.table.engine import IMPORTS, show

CLEAR = f"(cells => cells.cells[1] && cells.deleteCell(1))({PANEL}.content.model.sharedModel)"


@pytest.fixture(scope="module")
def shared_notebook(shared_lab):
    notebook = shared_lab.open()
    notebook.run(IMPORTS)
    yield notebook
    notebook.close()


@pytest.fixture
def lab_table(lab, shared_notebook):
    """`lab_table(code)` shows the Table that the code makes, in a kernel that the module shares."""

    def in_a_new_cell(code):  # the last table's cell would offer to carry on with its match
        lab.page.evaluate(CLEAR)
        return show(shared_notebook, code)

    yield in_a_new_cell
    lab.page.evaluate(CLEAR)


@pytest.fixture
def bare(browser, tmp_path, monkeypatch):
    """A page with no Jupyter. `bare.show(table)` shows a Table of this process."""
    monkeypatch.chdir(tmp_path)
    bare = BarePage(browser)
    yield bare
    bare.page.context.close()
    assert bare.errors == []


@pytest.fixture
def table(bare):
    """As `lab_table`, but on the bare page."""
    return bare.run
