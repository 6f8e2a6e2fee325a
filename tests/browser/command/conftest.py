from tests.hosts.conftest import page

__all__ = ["page"]
