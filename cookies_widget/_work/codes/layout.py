"""The order in which codes list things. Frozen: the game's own lists may grow, and these not."""

from collections.abc import Iterable

from ..._engine.dice import Amount

ACTIONS = ("swap", "pass_left", "pass_right", "toss")
AMOUNTS: tuple[Amount, ...] = (1, 2, 3, "all", "milk")
SOURCES = ("table", "pad", "lab")
KINDS_OF_PLAYER = 5


def check_faces(faces: Iterable[Amount | None]) -> None:
    """Refuse a face that a code has no place for, which would otherwise be left out unseen."""
    for face in faces:
        if face not in (None, *ACTIONS, *AMOUNTS):
            raise ValueError(f"A code has no place for the face {face!r}.")
