"""A two-way table to fill in, and the two conditional probabilities of its corner."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from itertools import product
from math import comb

from .. import probability
from .._drawing.class_pictures import card_png
from .._engine.cards import HAND_SIZE
from .._hosts.widget import Widget
from .._lessons.answers import read_number
from .._support.checks import several, whole_number
from .._text.numbers import percent, whole
from . import _words as words
from ._blanks import Blank, Blanks, BlanksState, Check, GiveUp
from ._lab import Lab

FRONTEND = "labs/two-way-table"
SHARED_MESSAGES = (Check, GiveUp)

_GIVEN = ("0 0", "0 2", "2 0", "2 2")  # a row and a column, where 2 is the total
_PLAYERS = 4


class State(BlanksState):
    rows: list[str]
    columns: list[str]
    given: dict[str, str]
    byRow: str  # these two once it is filled in
    byColumn: str


def _hands() -> list[list[int]]:
    """Every hand of a game for four, by whether it has the milk and whether it has a set."""
    every = comb(_PLAYERS * HAND_SIZE, HAND_SIZE)
    both = int(Fraction(probability.winning_deal(_PLAYERS)) / _PLAYERS * every)
    sets = int(Fraction(probability.best_set(_PLAYERS).at_least(5)) * every)
    milks = every // _PLAYERS
    return [[both, milks - both], [sets - both, every - milks - sets + both]]


def _two(given: Iterable[object], what: str) -> list[object]:
    if len(pair := several(given, what, "[..., ...]")) != 2:
        raise ValueError(f"{what} needs two entries, not {len(pair)}.")
    return list(pair)


def _is(count: int, text: str) -> bool:
    return read_number(text, fit=lambda value: value == count) == count


class TwoWayTablePanel(Lab[State]):
    """The corner and its totals are given, and the student works out the rest.

    Shading the first row or column then shows P(column | row) beside P(row | column).

    counts: two rows of two whole numbers. By default, the hands of a game for four.
    rows, columns: two names each, as in ["ill", "well"].
    """

    bundle, messages = "two-way-table", Check | GiveUp

    def __init__(
        self,
        counts: Iterable[Iterable[int]] | None = None,
        *,
        rows: Iterable[str] | None = None,
        columns: Iterable[str] | None = None,
    ) -> None:
        if len({each is None for each in (counts, rows, columns)}) > 1:
            raise ValueError("counts, rows= and columns= go together.")
        lines = [
            [whole_number(count, 0, 10**12, "A count") for count in _two(row, "Each row")]  # type: ignore[arg-type]
            for row in (_hands() if counts is None else _two(counts, "counts"))
        ]
        lines = [[*line, sum(line)] for line in lines]
        lines.append([sum(column) for column in zip(*lines, strict=True)])
        if not (lines[0][2] and lines[2][0]):
            raise ValueError("The first row and the first column must not be empty.")
        self._cells = {f"{r} {c}": lines[r][c] for r, c in product(range(3), repeat=2)}
        self._names = [list(map(str, _two(n, "rows and columns"))) for n in (rows, columns) if n]
        super().__init__()
        blanks = {
            key: Blank(str(count), partial(_is, count), words.ADD_ALONG)
            for key, count in self._cells.items()
            if key not in _GIVEN
        }
        self._blanks = Blanks(self.work, f"two-way {lines[:2]}", blanks)
        self._start()

    def handle(self, message: Check | GiveUp) -> None:
        self._blanks.handle(message)

    def _given(self, what: str, given: str, total: str) -> str:
        top, bottom = self._cells["0 0"], self._cells[total]
        chance = percent(Fraction(top, bottom))
        return words.GIVEN(
            what=what, given=given, top=whole(top), bottom=whole(bottom), chance=chance
        )

    def describe(self) -> State:
        ours = [[words.HAS_MILK(), words.NO_MILK()], [words.HAS_SET(), words.NO_SET()]]
        (rows, columns), filled = self._names or ours, self._blanks.describe()
        tells = filled["done"] and self._may_tell
        return {
            **filled,
            "rows": rows,
            "columns": columns,
            "given": {key: whole(self._cells[key]) for key in _GIVEN},
            "byRow": self._given(columns[0], rows[0], "0 2") * tells,
            "byColumn": self._given(rows[0], columns[0], "2 0") * tells,
        }

    def summary(self) -> str:
        return "Two-way table: fill it in, and then shade a row or a column."

    def picture(self) -> bytes:
        return card_png("Two-way table", self.summary().partition(": ")[2], ["card-wild"])


class TwoWayTable(Widget, panel=TwoWayTablePanel):
    pass
