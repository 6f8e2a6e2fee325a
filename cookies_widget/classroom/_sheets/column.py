"""One column of a sheet, and what its cells look like."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from ..._engine.dice import Amount
from ..._support.checks import shown
from .cells import letters
from .spelling import (
    face,
    is_action,
    is_amount,
    is_figure,
    is_named_amount,
    marks,
    number,
    stem,
    whole,
)


@dataclass(eq=False)
class Column:
    place: int
    title: str
    cells: dict[int, str] = field(default_factory=dict)  # by row number, without the empty ones
    role: str = ""
    given: bool = False  # the teacher chose the role
    doubt: str = ""  # why the role is only a proposal
    unique: bool = True  # no other column has this title
    private: bool = False  # the title may be someone's name

    @property
    def letter(self) -> str:
        return f"column {letters(self.place)}"

    @property
    def key(self) -> str:
        """What to call it in `columns=`."""
        return self.title if self.title and self.unique else self.letter

    def called(self, discreet: bool) -> str:
        hidden = self.key == self.letter or (discreet and self.private)
        return self.letter if hidden else f"the column {shown(self.title)}"

    @property
    def word(self) -> str:
        return stem(self.title)

    def take(self, role: str, doubt: str = "") -> None:
        self.role, self.doubt = role, doubt

    @cached_property
    def _spellings(self) -> Counter[str]:
        return Counter(self.cells.values())

    def share(self, test: Callable[[str], object]) -> float:
        return sum(n for cell, n in self._spellings.items() if test(cell)) / (len(self.cells) or 1)

    @property
    def has_figures(self) -> bool:
        return self.share(is_figure) > 1 / 3

    @cached_property
    def has_marks(self) -> bool:
        return self.share(marks) > 1 / 2

    @cached_property
    def has_only_ones(self) -> bool:
        """Tally marks typed as 111. A lone 11 is a number, unless the heading says otherwise."""
        several = len(self._spellings) > 2 or "tall" in self.word
        return several and not self.share(lambda cell: cell.strip("10 ") or "10" in cell)

    @property
    def has_serial_numbers(self) -> bool:
        """Long numbers of one length, as students' numbers and a spreadsheet's dates are."""
        lengths = {len(str(whole(cell) or 0)) for cell in self._spellings}
        return len(lengths) == 1 and min(lengths) > 3

    @property
    def has_actions(self) -> bool:
        return self.share(is_action) > 1 / 2

    @property
    def has_faces(self) -> bool:
        """Nearly all, since a slip of the pen is for the reader of each row to report."""
        if self.has_named_faces:
            return True
        return self.share(is_amount) > 2 / 3 and not self.share(
            lambda c: is_figure(c) and not face(c)
        )

    @property
    def has_named_faces(self) -> bool:
        return self.share(is_named_amount) > 0 and self.share(is_amount) >= 1 / 2

    @property
    def has_shares(self) -> bool:
        def is_share(cell: str) -> bool:
            return cell.endswith("%") or 0 < (number(cell) or 0) < 1

        return self.share(is_share) > 1 / 2

    @cached_property
    def faces(self) -> list[Amount]:
        faces = [found for cell in self.cells.values() if (found := face(cell))]
        # Under a frequency table, a second "All" is its total.
        total = faces[-1:] == ["all"] and {4, "all"} & {*faces[:-1]} and len(faces) in (6, 7)
        return faces[:-1] if total and len({*faces[:-1]}) == len(faces) - 1 else faces

    @property
    def lists_the_faces(self) -> bool:
        """Every face once, as down the side of a frequency table, perhaps for several groups."""
        kinds = list(dict.fromkeys(self.faces))
        if not self.has_faces or len(kinds) < (5 if self.has_named_faces else 6):
            return False
        times = len(self.faces) // len(kinds)
        return self.faces in (kinds * times, [kind for kind in kinds for _ in range(times)])

    @property
    def never_repeats(self) -> bool:
        return len({*self.faces}) == len(self.faces)

    @cached_property
    def numbers_the_rows(self) -> bool:
        """1, 2, 3 and so on, perhaps starting again for each group."""
        numbers = [found for cell in self.cells.values() if (found := whole(cell)) is not None]
        if not numbers or len(numbers) < 0.8 * len(self.cells):
            return False
        steps = [b == a + 1 for a, b in pairwise(numbers) if b != numbers[0] or b == a]
        starts = len(numbers) - len(steps)
        return (
            all(steps)
            and (starts == 1 or len(numbers) >= 3 * starts)
            and (numbers[0] <= 1 or len(numbers) > 3)
        )

    def value(self, row: int) -> float:
        return number(self.cells.get(row, "")) or 0
