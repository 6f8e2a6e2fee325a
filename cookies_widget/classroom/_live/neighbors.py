"""The teacher's other classes in this folder, whose totals a board can show beside its own."""

import time
from contextlib import suppress
from pathlib import Path

from ..._store.saving import UNREADABLE
from .._board.totals import Totals
from . import folders
from .records import LessonRecord

_FRESH_SECONDS = 10
_MOST = 12  # the latest, since more would not fit on a chart


class Neighbors:
    """They are read from their files, so that two running classes share nothing."""

    def __init__(self, own: Path) -> None:
        self._own = own
        self._read: dict[str, tuple[float, dict[str, Totals]]] = {}

    def forget(self) -> None:
        self._read.clear()

    def totals(self, lesson_id: str) -> dict[str, Totals]:
        when, found = self._read.get(lesson_id, (0, None))
        if found is None or time.monotonic() - when > _FRESH_SECONDS:
            found = self._totals(lesson_id)
            self._read[lesson_id] = time.monotonic(), found
        return found

    def _totals(self, lesson_id: str) -> dict[str, Totals]:
        found: dict[str, Totals] = {}
        for folder, other in folders.kept_classes().items():
            if folder != self._own and other.code != folders.ALONE and lesson_id in other.lessons:
                file = folders.lesson_file(folder / other.lessons[lesson_id])
                with suppress(*UNREADABLE):
                    if len(found) < _MOST and (lesson := file.read(LessonRecord.from_json)):
                        found[other.label] = Totals.from_json(lesson.totals)
        return dict(sorted(found.items()))
