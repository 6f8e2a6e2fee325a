import pytest

from cookies_widget._class.work import current
from cookies_widget._lessons import own


@pytest.fixture(autouse=True)
def no_widgets_from_other_tests():
    """They stay alive, and would react to this test's work if it were the same object."""
    current._work_at.cache_clear()
    own._made.clear()
