"""Reads the rolls of real dice from a sheet."""

from collections.abc import Mapping

from ..._support.checks import shown, true_or_false
from ..._work.tally import Tally
from . import cells
from .choices import Choices
from .reading import read_tabs, tabs_of
from .spelling import heading


def read_rolls(
    source: cells.Source, *, ordinary_die: bool = False, columns: Mapping[str, str] | None = None
) -> Tally:
    """Count the rolls in pasted cells, or in a CSV, TSV or .xlsx file.

    It reads a list of rolls, a frequency table, tally marks, or a grid with a column for each face.
    ordinary_die: the sheet has the numbers 1 to 6, where 4 is "all" and 5 or 6 is milk.
    columns: what each column holds, where that is unclear: {"Face": "amount", "Total": "count"}.

    Whatever is unclear raises ValueError, naming the row or giving the `columns` that settles it.
    The tally's `notes` list what was left out, such as a title or a row of totals.
    """
    check_die(ordinary_die)
    choices = Choices(columns)
    name, content = cells.opened(source)
    try:
        tabs = tabs_of(cells.unpacked(content))
        if not tabs:
            raise ValueError("It is empty.")
        if any(map(export_header, tabs)):
            raise ValueError("It is a board's export. For its rolls, use Board(...).tally.")
        reading = read_tabs(tabs, choices, ordinary_die)
        if not reading.tabs:
            first = tabs[0].rows[0]
            raise ValueError(
                f"There is no column named amount. Row {first.number} reads "
                f"{shown(', '.join(filter(None, first.cells)))}. Put a header above the rolls: "
                "amount, and if you have them, action, group and count."
            )
        reading.check()
    except ValueError as error:
        raise ValueError(f"Cannot read the rolls in {name}. {error}") from None
    return reading.tally


def check_die(ordinary_die: object) -> None:
    true_or_false(ordinary_die, "ordinary_die")


def export_header(tab: cells.Tab) -> cells.Row | None:
    """The header of a board's export, if this is one. A title may have been put above it."""
    ours = {"class", "seat", "rolls", "milks", "code"}
    return next((row for row in tab.rows[:10] if ours <= {*map(heading, row.cells)}), None)
