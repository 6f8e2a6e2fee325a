"""A notebook, read as steps. Each heading begins one."""

import ast
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType
from typing import Any

from ..._lessons.notebook_questions import MAX_BYTES
from ..._lessons.questions import LESSONS
from ..._support import shipped
from ..._support.checks import shown
from . import prose

FIRST_IN_NOTEBOOKS = 4  # from this lesson on, students write code, and so need their own notebooks
MAX_STEPS = 100
MAX_STEP_BYTES = 600_000
_LEFT_OUT = {"hand-in", "how-to-start"}  # cell tags: these are about working in JupyterLab
_FENCE_OR_HEADING = re.compile(r"(?ms)^```.*?^```|^(#{1,6}) +([^\n]+)")


@dataclass(frozen=True, eq=False)
class Code:
    """`last` is the cell's final expression, whose value is shown."""

    place: int
    source: str
    body: CodeType
    last: CodeType | None
    hidden: bool


@dataclass
class Section:
    """`part` is the title of the wider section that this is in. Text among the blocks is HTML."""

    title: str
    part: str = ""
    blocks: list[str | Code] = field(default_factory=list)
    extras: list["Section"] = field(default_factory=list)  # optional, and reached from here


@dataclass
class Lesson:
    """With no steps, the students work in their own notebooks."""

    path: Path
    title: str
    number: int | None  # of the built-in lesson that it is, or was copied from
    steps: list[Section] = field(default_factory=list)
    cells: list[Code] = field(default_factory=list)

    @contextmanager
    def blaming(self, place: int) -> Iterator[None]:
        try:
            yield
        except ValueError as problem:
            raise ValueError(
                f"{self.path.name} cannot be a live class, because of cell {place}. {problem}"
            ) from problem.__cause__


def find(notebook: object) -> Path:
    """A file, or else the built-in lesson of that name or number."""
    if isinstance(notebook, bool) or not isinstance(notebook, str | int | os.PathLike):
        raise ValueError(f"Name a notebook or a lesson's number, not {shown(notebook)}.")
    path = Path(str(notebook)).expanduser()
    if path.is_file():
        return path.resolve()
    if len(path.parts) > 1:
        raise FileNotFoundError(f"There is no notebook {path}.")
    name = shipped.find(str(notebook))
    return Path(name).resolve() if Path(name).is_file() else shipped.source_folder() / name


def read(path: Path) -> Lesson:
    cells = _cells(path)
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    named = re.search(r"HandIn\([^)]*\blesson\s*=\s*(\d+)", code)
    number = int(named[1]) if named and int(named[1]) in LESSONS else None
    texts = (cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    title = next((words for text in texts for _, words, _ in _pieces(text) if words), path.stem)
    lesson = Lesson(path, title.replace("*", ""), number)
    if number is None or number < FIRST_IN_NOTEBOOKS:
        _divide(lesson, cells)
    return lesson


def _cells(path: Path) -> list[dict[str, Any]]:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"{path.name} is larger than {MAX_BYTES // 10**6} MB. Clear its outputs.")
    try:
        return [
            {
                "cell_type": cell["cell_type"],
                "source": "".join(cell["source"]),
                "tags": set(cell.get("metadata", {}).get("tags", ())),
                "hidden": cell.get("metadata", {}).get("jupyter", {}).get("source_hidden"),
                "attachments": dict(cell.get("attachments", {})),
            }
            for cell in json.loads(path.read_bytes())["cells"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"{path.name} is damaged, or is not a Jupyter notebook.") from None


def _pieces(text: str) -> Iterator[tuple[int, str, str]]:
    """Each heading's level and words, with the text under it. Text before any has level 0."""
    level, words, start = 0, "", 0
    for found in _FENCE_OR_HEADING.finditer(text):
        if found[1]:
            yield level, words, text[start : found.start()]
            level, words, start = len(found[1]), found[2].strip(" #\r"), found.end()
    yield level, words, text[start:]


def _divide(lesson: Lesson, cells: list[dict[str, Any]]) -> None:
    section, part, folder = Section(lesson.title), "", lesson.path.parent
    steps = [section]
    for place, cell in enumerate(cells, 1):
        if cell["tags"] & _LEFT_OUT or not cell["source"].strip():
            continue
        optional = "optional" in cell["tags"]
        with lesson.blaming(place):
            if cell["cell_type"] not in ("code", "markdown", "raw"):
                raise ValueError(f"No notebook has a cell of type {shown(cell['cell_type'])}.")
            if cell["cell_type"] == "code":
                lesson.cells.append(_compiled(cell, place))
                section.blocks.append(lesson.cells[-1])
            # A link to the next notebook leads nowhere here.
            if cell["cell_type"] != "markdown" or (optional and ".ipynb)" in cell["source"]):
                continue
            for level, words, text in _pieces(cell["source"]):
                if level:
                    title = _title(words, folder)
                    part = title if level == 2 else part
                    section = Section(title, part if level > 2 else "")
                    (steps[-1].extras if optional else steps).append(section)
                if text.strip():
                    section.blocks.append(prose.from_markdown(text, folder, cell["attachments"]))
            if sum(len(html) for html in section.blocks if isinstance(html, str)) > MAX_STEP_BYTES:
                raise ValueError("Its step has too many pictures. Put a heading between them.")
            if len(steps) > MAX_STEPS + 1:
                raise ValueError(f"A lesson has at most {MAX_STEPS} headings.")
    lesson.steps = steps


def _title(words: str, folder: Path) -> str:
    """The page numbers the steps itself, and marks what is optional."""
    heading = prose.plain(prose.from_markdown(f"# {words}", folder))
    return re.sub(r"^\d+\. +| *\(optional\)$", "", heading)


def _compiled(cell: dict[str, Any], place: int) -> Code:
    source, name = cell["source"], f"<cell {place}>"
    try:
        tree = ast.parse(source, name)
        _adapt_imports(tree)
        last = None
        quiet = source.rstrip().endswith(";")
        if tree.body and isinstance(final := tree.body[-1], ast.Expr) and not quiet:
            tree.body.pop()
            last = compile(ast.Expression(final.value), name, "eval")
        return Code(place, source, compile(tree, name, "exec"), last, bool(cell["hidden"]))
    except SyntaxError as error:
        if (error.text or "").lstrip().startswith(("%", "!")):
            raise ValueError("A line that starts with % or ! needs a notebook.") from None
        raise ValueError(f"Python cannot read its line {error.lineno}: {error.msg}.") from None


def _adapt_imports(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            if any(alias.name.endswith("pyplot") for alias in node.names):
                raise ValueError(
                    "It draws with pyplot, whose figures cannot be kept apart for each student. "
                    "Paste the picture into a text cell."
                )
            if getattr(node, "module", None) == "IPython.display":
                for alias in node.names:  # IPython's own would show it in the teacher's notebook
                    if alias.name == "display" and not alias.asname:
                        alias.asname = "_notebook_display"
