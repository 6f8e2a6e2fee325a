"""A notebook, read as steps. Each heading begins one."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType

from ..._lessons.lesson import Lesson
from ..._lessons.notebook import Cell
from ..._support.checks import shown
from . import prose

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
class Script:
    """A lesson as the live class serves it. `cells` are those that are run, in order."""

    lesson: Lesson
    steps: list[Section] = field(default_factory=list)
    cells: list[Code] = field(default_factory=list)

    @contextmanager
    def blaming(self, place: int) -> Iterator[None]:
        try:
            yield
        except ValueError as problem:
            name = self.lesson.path.name
            raise ValueError(
                f"{name} cannot be a live class, because of cell {place}. {problem}"
            ) from problem.__cause__


def _pieces(text: str) -> Iterator[tuple[int, str, str]]:
    """Each heading's level and words, with the text under it. Text before any has level 0."""
    level, words, start = 0, "", 0
    for found in _FENCE_OR_HEADING.finditer(text):
        if found[1]:
            yield level, words, text[start : found.start()]
            level, words, start = len(found[1]), found[2].strip(" #\r"), found.end()
    yield level, words, text[start:]


def script_of(lesson: Lesson) -> Script:
    script = Script(lesson)
    section, part, folder = Section(lesson.title), "", lesson.path.parent
    steps = [section]
    for cell in lesson.cells:
        if cell.tags & _LEFT_OUT or not cell.source.strip():
            continue
        optional = "optional" in cell.tags
        with script.blaming(cell.place):
            if cell.kind not in ("code", "markdown", "raw"):
                raise ValueError(f"No notebook has a cell of type {shown(cell.kind)}.")
            if cell.kind == "code":
                script.cells.append(_compiled(cell))
                section.blocks.append(script.cells[-1])
            # A link to the next notebook leads nowhere here.
            if cell.kind != "markdown" or (optional and ".ipynb)" in cell.source):
                continue
            for level, words, text in _pieces(cell.source):
                if level:
                    title = _title(words, folder)
                    part = title if level == 2 else part
                    section = Section(title, part if level > 2 else "")
                    (steps[-1].extras if optional else steps).append(section)
                if text.strip():
                    section.blocks.append(prose.from_markdown(text, folder, cell.attachments))
            if sum(len(html) for html in section.blocks if isinstance(html, str)) > MAX_STEP_BYTES:
                raise ValueError("Its step has too many pictures. Put a heading between them.")
            if len(steps) > MAX_STEPS + 1:
                raise ValueError(f"A lesson has at most {MAX_STEPS} headings.")
    script.steps = steps
    return script


def _title(words: str, folder: Path) -> str:
    """The page numbers the steps itself, and marks what is optional."""
    heading = prose.plain(prose.from_markdown(f"# {words}", folder))
    return re.sub(r"^\d+\. +| *\(optional\)$", "", heading)


def _compiled(cell: Cell) -> Code:
    source, name = cell.source, f"<cell {cell.place}>"
    try:
        tree = ast.parse(source, name)
        _adapt_imports(tree)
        last = None
        quiet = source.rstrip().endswith(";")
        if tree.body and isinstance(final := tree.body[-1], ast.Expr) and not quiet:
            tree.body.pop()
            last = compile(ast.Expression(final.value), name, "eval")
        return Code(cell.place, source, compile(tree, name, "exec"), last, cell.hidden)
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
