"""A notebook, read as steps. Each heading begins one."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from types import CodeType

from ..._lessons.lesson import Lesson
from ..._lessons.notebook import IN_PYTHON, OPTIONAL, UNIVERSITY, Cell
from ..._lessons.notes import for_students
from ..._lessons.shown import passed_over
from ..._lessons.translating import LANGUAGE_TAG, pictures
from ..._support.checks import shown
from ..._text.language import ENGLISH, language, languages, speaking, translated
from ..._text.sentences import said
from . import prose
from .timing import slow_cell

MAX_STEPS = 100
MAX_STEP_BYTES = 600_000
_LEFT_OUT = {
    "hand-in",
    "how-to-start",
    LANGUAGE_TAG,
}  # cell tags: these are about working in JupyterLab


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
    translations: dict[tuple[str, str], str] = field(default_factory=dict)

    def told(self, text: str) -> str:
        """A title or a block of HTML, in the reader's language if it is still as we wrote it."""
        return self.translations.get((language(), text), text)

    @contextmanager
    def blaming(self, place: int) -> Iterator[None]:
        try:
            yield
        except ValueError as problem:
            name = self.lesson.path.name
            raise ValueError(
                f"{name} cannot be a live class, because of cell {place}. {problem}"
            ) from problem.__cause__


def script_of(lesson: Lesson) -> Script:
    """Refuses a notebook that cannot be served or that would hold the class up, naming the cell."""
    script = Script(lesson, [Section(lesson.title)])
    section, part = script.steps[0], ""
    for cell in for_students(lesson.cells):
        if cell.tags & _LEFT_OUT:
            continue
        optional = bool(cell.tags & OPTIONAL)
        with script.blaming(cell.place):
            if cell.kind not in ("code", "markdown"):
                raise ValueError(f"No notebook has a cell of type {shown(cell.kind)}.")
            if cell.kind == "code" and IN_PYTHON in cell.tags:
                section.blocks.append(prose.as_code(cell.source))
            elif cell.kind == "code":
                script.cells.append(_compiled(cell))
                section.blocks.append(script.cells[-1])
            # A link to the next notebook leads nowhere here.
            if cell.kind != "markdown" or (optional and ".ipynb)" in cell.source):
                continue
            with speaking(ENGLISH):
                pieces = _pieces(cell, lesson)
            script.translations |= _translations(cell, lesson, pieces)
            for level, title, html in pieces:
                if level:
                    part = title if level == 2 else part
                    section = Section(title, part if level > 2 else "")
                    (script.steps[-1].extras if optional else script.steps).append(section)
                if html:
                    section.blocks.append(html)
            if sum(len(html) for html in section.blocks if isinstance(html, str)) > MAX_STEP_BYTES:
                raise ValueError("Its step has too many pictures. Put a heading between them.")
            if len(script.steps) > MAX_STEPS + 1:
                raise ValueError(f"A lesson has at most {MAX_STEPS} headings.")
    if slow := slow_cell([cell.source for cell in script.cells]):
        with script.blaming(script.cells[slow.at].place):
            raise ValueError(slow.why)
    return script


def _pieces(cell: Cell, lesson: Lesson) -> list[tuple[int, str, str]]:
    """The level, title and HTML under each of a cell's headings."""
    return [
        (
            each.level,
            _title(each.heading, cell),
            prose.pictures_in(each.heading) + each.body.strip(),
        )
        for each in prose.pieces_of(cell.source, lesson.path.parent, cell.attachments)
    ]


def _translations(
    cell: Cell, lesson: Lesson, pieces: list[tuple[int, str, str]]
) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {}
    for code in languages() if lesson.number else ():
        with speaking(code):
            if (source := translated(cell.source)) != cell.source:
                other = replace(cell, source=source, attachments=pictures(cell.attachments))
                for ours, theirs in zip(pieces, _pieces(other, lesson), strict=True):
                    found |= {(code, ours[1]): theirs[1], (code, ours[2]): theirs[2]}
    return found


def _title(heading: str, cell: Cell) -> str:
    """The page numbers the steps itself, and marks what is optional."""
    title = re.sub(r"^\d+\. +", "", prose.plain(heading)).removesuffix(said("(optional)")).rstrip()
    unsaid = UNIVERSITY in cell.tags and IN_PYTHON not in cell.tags
    return (
        f"{title} (university)"
        if unsaid and "(" not in title and UNIVERSITY not in title.lower()
        else title
    )


def _compiled(cell: Cell) -> Code:
    source, name = cell.source, f"<cell {cell.place}>"
    try:
        tree = ast.parse(source, name)
        _adapt_imports(tree)
        for line in passed_over(tree):
            line.value = ast.Call(ast.Name("display", ast.Load()), [line.value], [])
        ast.fix_missing_locations(tree)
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
