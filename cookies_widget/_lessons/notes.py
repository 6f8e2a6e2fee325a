"""A lesson without what its teacher wrote for herself."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .markdown import without_notes
from .notebook import Cell

TEACHER = "teacher"  # a cell's tag


def for_students(cells: Iterable[Cell]) -> Iterator[Cell]:
    """A note that begins with a heading takes in the cells under that heading."""
    inside = 0
    for cell in cells:
        if TEACHER in cell.tags or cell.kind == "raw":
            continue
        if cell.kind == "markdown":
            text, inside = without_notes(cell.source, inside)
            if text.strip():
                yield replace(cell, source=text)
        elif not inside and cell.source.strip():
            yield cell
