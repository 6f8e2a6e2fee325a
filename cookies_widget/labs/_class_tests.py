"""A class's tests of one die: each student's p-value, and the die that the teacher holds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any
from zlib import crc32

from .._lessons.experiments.tests import LEVEL, p_value
from .._panel import Json
from .._work.codes.mystery import mystery_die, reveal_die
from .._work.summary import Sheet
from . import _test_lab_page as page
from . import _words as words
from ._pool import Pool

_MOST_DOTS = 600


def counted_as(code: str, rolls: int) -> str:
    """The name of a die's tests in a student's work. It does not lead back to the die."""
    return f"test {crc32(code.encode()) % 9973} {rolls}"


def revealed(code: str) -> str:
    die = reveal_die(code)
    verdict = words.DIE_IS_FAIR if die.fair else words.DIE_IS_LOADED
    return verdict(milks=die.faces.count("milk"), faces=len(die.faces))


class ClassTests(Pool[page.State]):
    bundle, messages = "test-lab", page.NewDie | page.Reveal

    def __init__(
        self, code: str, sizes: list[int], fair: Fraction, kept: Mapping[str, Any]
    ) -> None:
        super().__init__()
        self._sizes, self._fair = sizes, fair
        self.code: str = code and kept.get("code", code)
        self.is_revealed = kept.get("revealed") is True
        self.rows: list[page.ClassRow] = []

    @property
    def kept(self) -> Json:
        return {"code": self.code, "revealed": self.is_revealed}

    def take(self, sheets: Sequence[Sheet]) -> None:
        counts = [sheet.counts for sheet in sheets]
        rows = [self._row(rolls, counts) for rolls in self._sizes]
        if rows != self.rows:
            self.rows = rows
            self.changed()

    def _row(self, rolls: int, counts: Sequence[Mapping[str, Mapping[int, int]]]) -> page.ClassRow:
        found = [
            p_value(milks, rolls, self._fair)
            for each in counts
            for milks, times in each.get(counted_as(self.code, rolls), {}).items()
            for _ in range(min(times, _MOST_DOTS) * (milks <= rolls))
        ][:_MOST_DOTS]
        rejecting = sum(each < LEVEL for each in found)
        return {"rolls": rolls, "pValues": [round(p, 4) for p in found], "rejecting": rejecting}

    def handle(self, message: page.NewDie | page.Reveal) -> None:
        if self.code and isinstance(message, page.NewDie):
            self.code, self.is_revealed = mystery_die(), False
            self.take([])
        elif self.code:
            self.is_revealed = True
        self.changed()

    def describe(self) -> page.State:
        return {
            "show": "board",
            "predicted": True,
            "sizes": self._sizes,
            "tested": [],
            "chart": None,
            "everyone": self.rows,
            "ownDie": bool(self.code),
            "die": revealed(self.code) if self.is_revealed else "",
        }

    def summary(self) -> str:
        return "The class's p-values."
