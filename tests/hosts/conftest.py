import pytest

from tests.browser.conftest import browser
from tests.hosts.running import offline_page

__all__ = ["browser", "page"]


@pytest.fixture
def page(browser):
    with offline_page(browser) as page:
        yield page
