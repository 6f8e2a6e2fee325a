"""A teacher's lesson, as she hands it out: her answers and notes are nowhere in it as text.

The copy has to mark without her, so its questions are packed and not encrypted. That stops a
glance, a search and a stray key. A student who can program can unpack them.
"""

import ast
import os
import re
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any

from .._store.files import as_path, write_atomically
from .notebook import Cell, nbformat_module, read_notebook
from .notes import for_students
from .shown import makes_a_widget

FOLDER = "for-students"
_ASKS = re.compile(r"\b(Question|mystery|mystery_die)\s*[(=]")


def unsealed(code: str) -> str:
    try:
        return zlib.decompress(b64decode(code)).decode()
    except (ValueError, TypeError, zlib.error):
        raise ValueError("This cell has been changed. Ask your teacher for a new copy.") from None


def _code_of(cell: Cell) -> ast.Module | None:
    try:
        return ast.parse(cell.source)
    except SyntaxError as error:
        if _ASKS.search(cell.source):
            raise ValueError(f"Python cannot read cell {cell.place}: {error.msg}.") from None
        return None


def _copied(cell: Cell) -> Any:
    new, metadata = nbformat_module().v4, dict[str, Any](deletable=False, tags=sorted(cell.tags))
    if cell.kind == "markdown":
        used = {name: each for name, each in cell.attachments.items() if name in cell.source}
        pictures = {"attachments": used} if used else {}
        return new.new_markdown_cell(
            cell.source, metadata=metadata | {"editable": False}, **pictures
        )
    source, code = cell.source, _code_of(cell)
    plumbing = code and (
        all(isinstance(line, ast.ImportFrom) for line in code.body)
        or any(map(makes_a_widget, ast.walk(code)))
    )
    if code and (cell.hidden or _ASKS.search(source)):
        packed = b64encode(zlib.compress(ast.unparse(code).encode())).decode()
        source, plumbing = f'from cookies_widget import labs\n\nlabs.sealed("{packed}")', True
    elif "raises-exception" in cell.tags:  # the student's to change
        plumbing = False
    if plumbing:
        metadata |= {"editable": False, "jupyter": {"source_hidden": True}}
    return new.new_code_cell(source, metadata=metadata)


def student_copy(notebook: str | os.PathLike[str]) -> Path:
    """Write a copy to hand out, in the folder for-students beside it, and return its path.

    It has no outputs and no teacher's notes. A cell that asks a question, or whose code is folded
    away, is packed so that it cannot be read. The copy keeps the name, by which a board knows it.
    """
    path, nbformat = as_path(notebook), nbformat_module()
    original = read_notebook(path)
    facts = original.metadata.get("cookies_widget", {})
    metadata = {name: original.metadata[name] for name in {"kernelspec"} & original.metadata.keys()}
    copy = nbformat.v4.new_notebook(
        cells=list(map(_copied, for_students(original.cells))),
        metadata=metadata | {"cookies_widget": {**facts, "student_copy": True}},
    )
    target = path.parent / FOLDER / path.name
    target.parent.mkdir(exist_ok=True)
    write_atomically(target, nbformat.writes(copy).encode())
    return target
