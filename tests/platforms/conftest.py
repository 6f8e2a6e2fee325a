import pytest

from tests.browser.conftest import browser
from tests.platforms.running import offline_page

__all__ = ["browser", "page"]


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
        yield page
    # anywidget loads our bundles from blob: addresses.
    assert [error for error in errors if "blob:" in error] == []
