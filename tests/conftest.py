import os
from random import Random

import pytest

from cookies_widget._store import saving
from cookies_widget._work import current


@pytest.fixture(autouse=True)
def no_widgets_from_other_tests():
    """They stay alive, and would react to this test's work if it were the same object."""
    current._work_at.cache_clear()
    saving.waiting.clear()


@pytest.fixture(autouse=True)
def same_luck_every_run(request, monkeypatch):
    """Unseeded deals too, so that a failure can be repeated. $COOKIES_LUCK tries other luck."""
    luck = Random(f"{os.environ.get('COOKIES_LUCK', '')} {request.node.nodeid}")
    monkeypatch.setattr(os, "urandom", luck.randbytes)
