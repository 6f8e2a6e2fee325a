from tests.platforms.conftest import page

__all__ = ["page"]
