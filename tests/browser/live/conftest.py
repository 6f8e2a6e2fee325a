from tests.classroom.live.conftest import own_folder

__all__ = ["own_folder"]
