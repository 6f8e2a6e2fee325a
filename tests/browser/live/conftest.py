from tests.live.conftest import own_folder

__all__ = ["own_folder"]
