"""Gives each column a role. Where its cells allow two readings, the role comes with a doubt.

No column of figures is ignored without a reason: it numbers the rows, it is worked out from other
columns, or the teacher has said so.
"""

from collections import Counter
from itertools import accumulate, pairwise

from ..._engine.dice import AMOUNTS, Amount
from ..._engine.rules import DEFAULT_RULES
from ..._work.tally import NOT_MILK
from .choices import COUNT_OF
from .column import Column
from .spelling import (
    COLUMNS,
    FACE_WORDS,
    FACES,
    NAME_WORDS,
    NUMBERING_WORDS,
    face,
    heading,
    is_action,
    is_bookkeeping,
    is_derived,
    is_named_amount,
    is_total,
    marks,
    mentions_a_roll,
    number,
)
from .summaries import Part, summaries

_COUNTS = "may say how often each roll came up"
_ROLLS = "may hold rolls"
_UNKNOWN = "holds numbers that nothing explains"


def on_the_die(written: Amount) -> Amount:
    """What a face of an ordinary die stands for."""
    return DEFAULT_RULES.amount_die[written - 1] if isinstance(written, int) else written


def propose(columns: list[Column], grid: dict[int, Amount], ordinary_die: bool) -> None:
    """Fill in the roles that the teacher has not given."""
    sheet = _Sheet(columns, ordinary_die)
    sheet.by_heading(grid)
    if sheet.having(*COUNT_OF):
        sheet.beside_a_grid()
    else:
        sheet.find_amounts()
        if sheet.having("amount"):
            sheet.beside_amounts()
    for column in sheet.free:
        rolls = column.has_figures or column.share(
            is_named_amount if column.title else mentions_a_roll
        )
        column.take("ignore", _UNKNOWN if rolls and not is_bookkeeping(column.title) else "")


class _Sheet:
    def __init__(self, columns: list[Column], ordinary_die: bool) -> None:
        self.columns, self.ordinary_die = columns, ordinary_die

    @property
    def free(self) -> list[Column]:
        return [column for column in self.columns if not column.role]

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def by_heading(self, grid: dict[int, Amount]) -> None:
        if grid and not self.having("amount"):
            self._grid(grid)
        for role, (own, *others) in COLUMNS.items():
            if self.having(role) or (role in ("amount", "count") and self.having(*COUNT_OF)):
                continue
            named = [c for c in self.free if heading(c.title) in (own, *others)]
            if role in ("action", "amount"):
                named = [c for c in self.free if c.word in (own, *others)]
            filled = [column for column in named if column.cells]
            if role in ("group", "count"):
                filled = [column for column in filled if column.word == own] or filled[:1]
            if role == "count" and not any(column.has_figures for column in self.free):
                filled = filled or named  # so that each empty count is reported
            for column in filled or (named if role == "amount" else []):
                twice = role == "amount" and not column.unique
                column.take(role, "has the same heading as another" if twice else "")
        if not self.having("action"):
            for column in self.free:
                if column.has_actions:
                    column.take("action")

    def _grid(self, grid: dict[int, Amount]) -> None:
        faces, doubt = list(grid.values()), ""
        inside = [column for column in self.free if column.place in grid]
        numbered = any(column.word in NUMBERING_WORDS for column in self.free)
        if len({*faces}) < len(faces):
            doubt = "has the same heading as another"
        elif len(faces) < len(AMOUNTS) and NOT_MILK not in faces:
            doubt = "is part of a grid that lacks a face"
        elif 6 in faces and numbered and all(column.has_faces for column in inside):
            doubt = "may hold counts, or one roll in each row"
        for column in inside:
            column.take(f"count of {on_the_die(grid[column.place])}", doubt)

    def beside_a_grid(self) -> None:
        grid = self.having(*COUNT_OF)
        for column in self.free:
            sums = all(column.value(n) == sum(c.value(n) for c in grid) for n in column.cells)
            if column.has_figures and (sums or is_derived(column.title) or column.has_shares):
                column.take("ignore")
            elif is_total(column.title) and column.cells:
                unworked = not column.share(lambda cell: not cell.startswith("="))
                column.take("ignore", "" if unworked else "is not the sum of the counts beside it")
        missing = [role for role in list(COUNT_OF)[:-1] if not self.having(role)]
        spare = [c for c in self.free if c.has_figures and c.place >= grid[0].place - 1]
        if len(missing) == 1 and len(spare) == 1 and grid[0].doubt:
            spare[0].take(missing[0], f"may be the {missing[0]}")
        side = [column for column in self.free if column.place < grid[0].place and column.cells]
        if side and not self.having("group", "name"):
            column = next((c for c in side if c.word in NAME_WORDS), side[-1])
            labels = not column.has_figures or column.numbers_the_rows
            labels = labels or column.word in NAME_WORDS or is_bookkeeping(column.title)
            column.take("name", "" if labels else _UNKNOWN)
        for column in self.free:
            if column.numbers_the_rows and column.place < grid[0].place:
                column.take("ignore")

    def find_amounts(self) -> None:
        faces = [c for c in self.free if c.has_faces and not self._is_bookkeeping(c)]
        if not self.having("amount"):
            if named := [column for column in faces if column.has_named_faces]:
                for column in named:
                    column.take("amount")
            elif faces:
                self._among_numbers(faces)
        # Several rolls a row: "Roll 1" and "Roll 2" hold the same kind of thing.
        amounts = self.having("amount")
        for column in [column for column in faces if not column.role]:
            alike = [other for other in amounts if other.word == column.word]
            plain = sum(other.has_named_faces for other in alike) > 1
            if alike and (column.word or (plain and not self._is_numbering(column))):
                column.take("amount")

    def _is_bookkeeping(self, column: Column) -> bool:
        return is_bookkeeping(column.title) and not column.has_named_faces

    def _is_numbering(self, column: Column) -> bool:
        return column.numbers_the_rows and len(column.cells) > 2

    def _among_numbers(self, faces: list[Column]) -> None:
        """Small numbers alone may be rolls, row numbers, the faces of a table, or its counts."""
        first = faces[0]
        others = [c for c in self.free if c is not first and c.has_figures]
        others = [column for column in others if not self._is_bookkeeping(column)]
        alike = [column for column in faces if column.word == first.word]
        if first.word and len(alike) > 1:
            # Two dice may be the action die and the amount die.
            sure = first.word in ("roll", "throw", "try", "trial", "turn") or (
                first.word in FACE_WORDS and len(alike) > 2
            )
            for column in alike:
                column.take("amount", "" if sure else _ROLLS)
        elif self.having("count") or not others:
            named = [column for column in faces if column.word in FACE_WORDS]
            column = next((c for c in named if not c.numbers_the_rows), (named or faces)[0])
            bare = len(self.columns) == 1 or (not column.title and not others)
            sure = column.word in FACE_WORDS or column.lists_the_faces or bare
            if column.word in NUMBERING_WORDS and self._is_numbering(column):
                sure = bool(self.having("count"))
            column.take("amount", "" if sure or self.having("action") else _ROLLS)
        elif first.numbers_the_rows or first.lists_the_faces:
            self._numbers_or_faces(first, faces[1:], others)
        elif len(faces) == 1 or all(column.numbers_the_rows for column in others):
            first.take("amount", "" if first.word in FACE_WORDS or not first.title else _ROLLS)
        else:
            for column in faces:
                column.take("amount", _ROLLS)

    def _numbers_or_faces(self, first: Column, faces: list[Column], others: list[Column]) -> None:
        """The first column runs 1, 2, 3, and no further than 6."""
        numbering = first.word in NUMBERING_WORDS
        dice = [c for c in faces if c.word in FACE_WORDS and heading(c.title) != "rolls"]
        if len(faces) < len(others) and not dice:
            first.take("amount", "" if first.lists_the_faces else _ROLLS)
        elif numbering or dice or not first.lists_the_faces:
            pips = numbering and all(column.word == "number" for column in faces)
            if not dice and not pips:  # of two readings, the one that loses no rolls
                first.take("amount", "may hold the faces, or only number the rows")
                return
            first.take("ignore")
            for column in faces:
                sure = column in dice and (numbering or not first.lists_the_faces)
                column.take("amount", "" if sure else "may hold rolls, or counts of each face")
        else:
            said = all(is_total(column.title) for column in others)
            first.take("amount", "" if said else "may hold the faces, or only number the rows")

    def beside_amounts(self) -> None:
        self._drop_side_table()
        self._amount_as_how_many()
        amounts = self.having("amount")
        table = all(column.lists_the_faces for column in amounts)
        maybe_table = table or all(c.never_repeats and len(c.faces) > 1 for c in amounts)
        figures = []
        for column in self.free:
            if is_bookkeeping(column.title):
                column.take("ignore")
            elif column.has_named_faces:
                column.take("amount", _ROLLS)
            elif column.has_figures and self._explained(column, maybe_table):
                column.take("ignore")
            elif column.has_serial_numbers and not table:
                column.take("ignore", "may hold dates or people's numbers, and not counts")
            elif column.has_figures:
                figures.append(column)
        self._counts(figures, table, maybe_table)
        if self.having("count") and not self.having("group", "name"):
            for column in [column for column in self.free if column.word in NAME_WORDS][:1]:
                column.take("name")
        if maybe_table and not self.having("count"):
            self._overlooked_counts(table)

    def _overlooked_counts(self, table: bool) -> None:
        """Each face just once is unlikely to be the rolls, whatever the other headings say."""
        for column in self.columns:
            if column.given or column.doubt or column.role in ("amount", "action"):
                continue
            if column.has_figures:
                varies = len({*column.cells.values()}) > 1 and not column.numbers_the_rows
                counts = varies and (table or len(self.having("amount")[0].faces) > 3)
                counts = counts and not self.having("action") and not column.has_serial_numbers
            else:
                unread = not column.role and column.cells and column.word not in NAME_WORDS
                counts = bool(unread) and (table or column.word in ("tally", "marks"))
            if counts and not self.having("count"):
                column.take("count", _COUNTS)

    def _amount_as_how_many(self) -> None:
        """Beside a column of the faces 1 to 6, "Amount" is likelier to mean how many."""
        named, *more = self.having("amount")
        if more or named.given or named.has_named_faces or named.lists_the_faces:
            return
        for column in self.free:
            if column.lists_the_faces and column.word not in NUMBERING_WORDS:
                column.take("amount")
                named.take("count", _COUNTS)
                return

    def _drop_side_table(self) -> None:
        """A frequency table beside the very rolls that it counts."""
        for labels, counts in pairwise(self.columns):
            rolls = [c for c in self.having("amount") if c not in (labels, counts)]
            if rolls and labels.faces and labels.never_repeats and counts.has_figures:
                stated = {face(cell): counts.value(row) for row, cell in labels.cells.items()}
                rolled = Counter(one for column in rolls for one in column.faces)
                if len(rolled) > 1 and {one: n for one, n in stated.items() if one and n} == rolled:
                    labels.take("ignore")
                    counts.take("ignore")

    def _explained(self, column: Column, maybe_table: bool) -> bool:
        if column.word in NAME_WORDS:
            return True
        if column.numbers_the_rows:
            if column.word in NUMBERING_WORDS:
                return True
            # Under "Face", 1 to 6 may be the faces, and the column named amount their counts.
            first = column.place < self.having("amount")[0].place
            faces = column.lists_the_faces and not self.having("amount")[0].has_named_faces
            return not faces and len(column.cells) > 2 and (first or not maybe_table)
        dice = self.having("amount")
        if dice[1:] and is_total(column.title):
            return all(column.value(n) == sum(die.value(n) for die in dice) for n in column.cells)
        worked_out = is_derived(column.title) or column.has_shares
        return worked_out and (not maybe_table or self._has_counts(column))

    def _has_counts(self, besides: Column) -> bool:
        return bool(self.having("count")) or any(
            c.has_figures and not is_derived(c.title) and not c.has_shares
            for c in self.free
            if c is not besides and not self._is_bookkeeping(c)
        )

    def _counts(self, figures: list[Column], table: bool, maybe_table: bool) -> None:
        amounts, known = self.having("amount"), self.having("count")
        rows = [row for row, cell in amounts[0].cells.items() if face(cell)]
        # Marks come last, so that of marks and their count it is the marks that are the repeat.
        for column in sorted(figures, key=lambda column: column.has_marks):
            earlier = [c for c in [*known, *figures] if c.role == "count" and c is not column]
            if any(_restates(column, other, rows) for other in earlier):
                column.take("ignore")
            elif column.has_marks and earlier and not any(c.has_marks for c in earlier):
                column.take("ignore", "has tally marks that differ from the counts")
            elif column.has_faces and not maybe_table and not known and len(amounts[0].faces) > 1:
                column.take("count" if self._repeats_in_order(amounts[0]) else "amount", _ROLLS)
            elif 2 * len(column.cells) < len(rows) and not column.has_marks:
                column.take("ignore", _UNKNOWN)
            elif column.share(lambda cell: number(cell) is None) > 1 / 2:
                column.take("count", _COUNTS)  # so that each cell that cannot be read is named
            elif not table and not known and sum(map(column.value, rows)) <= len(rows):
                ticks = column.share(lambda cell: marks(cell) == 1) == 1 and not maybe_table
                column.take("ignore", "" if ticks else _COUNTS)
            else:
                sure = (table or column.has_marks) and not is_derived(column.title)
                column.take("count", "" if sure else _COUNTS)
        counts = self.having("count")
        if len(counts) > len(amounts) == 1 and figures:
            self._groups_across(amounts[0], counts, figures)

    def _repeats_in_order(self, amounts: Column) -> bool:
        """Frequency tables below one another, with some faces left out, or a count of 1 to 3."""
        ranks = [[*AMOUNTS, NOT_MILK].index(on_the_die(one)) for one in amounts.faces]
        rising = sum(a < b for a, b in pairwise(ranks)) > 0.6 * (len(ranks) - 1)
        return rising or not self.ordinary_die

    def _groups_across(self, amounts: Column, counts: list[Column], guessed: list[Column]) -> None:
        """A column of counts for each group or each action, and perhaps one for them all."""
        parts = []
        for column in counts:
            sums = dict.fromkeys(FACES, 0.0)
            for row, cell in amounts.cells.items():
                if one := face(cell):
                    sums[one] += column.value(row)
            named = "" if column.word in COLUMNS["count"] else column.title
            parts.append(Part(named or column.letter, tuple(sums.values())))
        for at, verdict in summaries(parts).items():
            if counts[at] in guessed or counts[at].word in COLUMNS["count"]:
                role = "ignore" if verdict.likely else "count"
                counts[at].take(role, "" if verdict.sure else verdict.why)
        counts = self.having("count")
        alike = len({column.word for column in counts}) == 1 and counts[0].word
        if len(counts) > 1 and not alike and not all(is_action(c.title) for c in counts):
            for column in counts:
                if column in guessed and not column.doubt:
                    column.take("count", "may hold the counts of another group")


def _restates(column: Column, counts: Column, rows: list[int]) -> bool:
    """The same counts as tally marks or as their total, or a running total of them."""
    own, others = ([each.value(row) for row in rows] for each in (column, counts))
    repeat = column.has_marks != counts.has_marks or is_total(column.title)
    return (repeat and own == others) or (own != others and own == list(accumulate(others)))
