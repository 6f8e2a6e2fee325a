from pathlib import Path

import pytest

from tests.browser.lab import VIEWPORT, Lab, chromium

HERE = Path(__file__).parent


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(HERE) and not item.get_closest_marker("whole_job"):
            item.add_marker("detail")


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_lab(browser, tmp_path_factory):
    with Lab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    """JupyterLab, put back as it was after the test. An uncaught error in our code fails it."""
    shared_lab.errors.clear()
    yield shared_lab
    shared_lab.page.set_viewport_size(VIEWPORT)
    shared_lab.page.emulate_media(reduced_motion="no-preference")
    shared_lab.theme("light")
    # anywidget loads our bundles from blob: addresses.
    assert [error for error in shared_lab.errors if "blob:" in error] == []


@pytest.fixture
def notebook(lab):
    """An empty notebook with its own kernel and folder."""
    notebook = lab.open()
    yield notebook
    notebook.close()
