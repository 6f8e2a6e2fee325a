"""The one place where a notebook's file is read. Nothing in it is run."""

import os
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .._support.decoding import decoded

MAX_BYTES = 30_000_000
# Cells' tags. See docs/formats.md.
IN_PYTHON, UNIVERSITY = "in-python", "university"
OPTIONAL = {"optional", IN_PYTHON, UNIVERSITY}

Source = str | os.PathLike[str] | bytes


@dataclass(frozen=True, eq=False)
class Cell:
    """`place` counts from 1. `hidden` says that its code is folded away."""

    place: int
    kind: str
    source: str
    tags: frozenset[str]
    hidden: bool
    attachments: Mapping[str, Mapping[str, str]]


class Notebook(NamedTuple):
    name: str
    cells: list[Cell]
    metadata: Mapping[str, Any]


def read_notebook(source: Source) -> Notebook:
    """A file, or its bytes. A ValueError or an OSError names it, and says what is wrong."""
    if isinstance(source, bytes):
        name, content = "The notebook", source
    else:
        path = Path(source)
        try:
            with path.open("rb") as file:
                name, content = path.name, file.read(MAX_BYTES + 1)
        except OSError as error:
            raise type(error)(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MAX_BYTES:
        raise ValueError(f"{name} is larger than {MAX_BYTES // 10**6} MB. Clear its outputs.")
    nbformat = nbformat_module()
    try:
        # Not validated: Jupyter itself opens notebooks that stray from the schema.
        parsed = {"metadata": {}} | nbformat.reader.parse_json(decoded(content))
        parsed["cells"] = [{"metadata": {}} | cell for cell in parsed["cells"]]
        node = nbformat.v4.to_notebook_json(parsed)
        cells = [_cell(place, cell) for place, cell in enumerate(node.cells, 1)]
        return Notebook(name, cells, dict(node.metadata))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"{name} is damaged, or is not a Jupyter notebook (.ipynb).") from None


def _cell(place: int, cell: Any) -> Cell:
    return Cell(
        place,
        cell.cell_type,
        cell.source.replace("\r\n", "\n"),
        frozenset(cell.metadata.get("tags", ())),
        bool(cell.metadata.get("jupyter", {}).get("source_hidden")),
        cell.get("attachments", {}),
    )


@cache
def nbformat_module() -> Any:
    # Its validator would load this optional checker of web addresses, which takes 2.5 s and 20 MB.
    unused = "rfc3987_syntax"
    sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    try:
        import nbformat
    finally:
        if sys.modules.get(unused) is None:
            sys.modules.pop(unused, None)
    return nbformat
