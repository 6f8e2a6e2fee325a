"""What a lesson is: a notebook, and what its metadata says of it. See docs/formats.md."""

import hashlib
import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from .._support import shipped
from .._support.checks import shown
from .markdown import first_heading
from .notebook import Cell, Notebook, Source, read_notebook
from .notebook_questions import asked_in
from .questions import QuestionSpec, by_key
from .translating import in_english

METADATA = "cookies_widget"
MAX_NOTEBOOKS = 200
_MOST_IN_A_SUBFOLDER = 20  # more than that are what a class has handed in
_FACTS = {"id": str, "title": str, "level": str, "questions": list, "pools": list, "by_link": bool}
_KINDS = {str: "text in quotes", list: "a list of texts in quotes", bool: "true or false"}
_FIRST_WITH_CODE = 4  # of the lessons as they were released without metadata


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson:
    """One notebook, read and never run.

    id: what a class's record knows it by, such as "01_milk" or "mon/quiz".
    number: of the built-in lesson that it is, or was copied from.
    pools: what the class adds up, the main thing first, such as "rolls" or "games".
    by_link: whether a live class serves its steps. If not, students work in their own notebooks.
    questions: all that it asks, in order. `problems` names those that could not be read.
    """

    path: Path
    id: str
    title: str
    number: int | None
    level: str
    pools: tuple[str, ...]
    by_link: bool
    cells: list[Cell]
    questions: list[QuestionSpec]
    problems: list[str]

    @property
    def own(self) -> list[QuestionSpec]:
        """The teacher's own questions, and those that she has reworded."""
        return [q for q in self.questions if not q.lesson or q is not by_key(q.key)]

    @property
    def file_name(self) -> str:
        return as_file_name(self.id)


def as_file_name(lesson_id: str) -> str:
    """The id as a name that any disk takes, and that no other id has, even ignoring case."""
    name = re.sub(r"[^a-z0-9_-]+", "_", lesson_id.lower())[:60]
    digest = hashlib.sha256(lesson_id.encode(errors="replace")).hexdigest()[:8]
    return name if name == lesson_id else f"{name}-{digest}"


def read_lesson(source: Source) -> Lesson:
    """A notebook's file, or its bytes. It needs no metadata."""
    notebook = in_english(read_notebook(source))
    path = Path(notebook.name) if isinstance(source, bytes) else Path(source).resolve()
    said, lesson = _facts(notebook), _as_said(notebook, path)
    original = _original(lesson, said.get("id"))
    if original is None:
        return lesson
    # Saving under another name copies the metadata too, but makes another lesson.
    old_with_code = (original.number or 0) >= _FIRST_WITH_CODE and any(
        "how-to-start" in cell.tags for cell in lesson.cells
    )
    same = path.name == original.path.name
    return replace(
        lesson,
        id=original.id if same else _place(path) if lesson.id == original.id else lesson.id,
        title=_heading(notebook) or path.stem if lesson.title == original.title else lesson.title,
        number=original.number,
        level=said.get("level", original.level),
        pools=tuple(said.get("pools", original.pools)),
        by_link=said.get("by_link", not old_with_code),
    )


def _as_said(notebook: Notebook, path: Path) -> Lesson:
    said = _facts(notebook)
    questions, problems = asked_in(notebook)
    return Lesson(
        path=path,
        id=said.get("id") or _place(path),
        title=said.get("title") or _heading(notebook) or path.stem,
        number=None,
        level=said.get("level", ""),
        pools=tuple(said.get("pools", ["rolls"])),
        by_link=said.get("by_link", True),
        cells=notebook.cells,
        questions=questions,
        problems=problems,
    )


def _facts(notebook: Notebook) -> Mapping[str, Any]:
    said = notebook.metadata.get(METADATA, {})
    if not isinstance(said, dict):
        raise ValueError(f"In {notebook.name}'s metadata, {METADATA} must be in curly brackets.")
    for name, kind in _FACTS.items():
        value = said.get(name, kind())
        if not isinstance(value, kind) or (kind is list and {*map(type, value)} - {str}):  # type: ignore[call-overload]
            raise ValueError(
                f"In {notebook.name}'s metadata, {name} must be {_KINDS[kind]}, not {shown(value)}."
            )
    return said


def _heading(notebook: Notebook) -> str:
    texts = (cell.source for cell in notebook.cells if cell.kind == "markdown")
    return next(filter(None, map(first_heading, texts)), "")


def _place(path: Path) -> str:
    """Its path from the class's folder, which no edit changes, nor moving that folder."""
    with suppress(ValueError, OSError):  # it is on another drive
        path = Path(os.path.relpath(path))
    return unicodedata.normalize("NFC", path.as_posix().removesuffix(".ipynb"))


def _original(lesson: Lesson, said_id: str | None) -> Lesson | None:
    """The built-in lesson that it says it is, or else the only one that it asks much of."""
    if named := next((each for each in built_in().values() if each.id == said_id), None):
        return named
    numbers = [question.lesson for question in lesson.questions if question.lesson]
    only = built_in()[numbers[0]] if len(set(numbers)) == 1 else None
    return only if only and 2 * len(numbers) >= len(only.questions) else None


@cache
def built_in() -> Mapping[int, Lesson]:
    """The lessons that come with the package, by number."""
    lessons = {}
    for number, path in enumerate(sorted(shipped.source_folder().glob("0[1-9]_*.ipynb")), 1):
        notebook = read_notebook(path)
        questions = list(map(by_key, _facts(notebook)["questions"]))
        lessons[number] = replace(_as_said(notebook, path), number=number, questions=questions)
    return lessons


def find_lesson(notebook: object) -> Lesson:
    """A file, or else the built-in lesson of that name or number: her copy, if she has one here."""
    if isinstance(notebook, bool) or not isinstance(notebook, str | int | os.PathLike):
        raise ValueError(f"Name a notebook or a lesson's number, not {shown(notebook)}.")
    path = Path(str(notebook)).expanduser()
    for file in (path, Path(f"{path}.ipynb")):
        if file.is_file() and not isinstance(notebook, int):
            return read_lesson(file)
    if len(path.parts) > 1:
        raise FileNotFoundError(f"There is no notebook {path}.")
    name = shipped.find(str(notebook))
    if Path(name).is_file():
        return read_lesson(name)
    return replace(read_lesson(shipped.source_folder() / name), id=Path(name).stem)


class Found(NamedTuple):
    lessons: list[Lesson]
    problems: list[str]

    @property
    def questions(self) -> list[QuestionSpec]:
        """Her own and reworded ones. Of two copies of a question, the one saved last is used."""
        return list({q.key: q for lesson in self.lessons for q in lesson.own}.values())


def lessons_in(source: Source) -> Found:
    """A notebook, which must be readable, or a folder, where one that is not gets a problem."""
    if not isinstance(source, bytes):
        source = Path(source).expanduser()
    if isinstance(source, bytes) or not source.is_dir():
        lesson = read_lesson(source)
        return Found([lesson], lesson.problems)
    files = sorted(filter(Path.is_file, source.glob("[!.]*.ipynb")), key=os.path.getmtime)
    if len(files) > MAX_NOTEBOOKS:
        return Found([], [f"{source} has over {MAX_NOTEBOOKS} notebooks. Name the one to read."])
    found = Found([], [])
    for file in files:
        try:
            found.lessons.append(read_lesson(file))
            found.problems.extend(found.lessons[-1].problems)
        except (OSError, ValueError) as error:
            found.problems.append(str(error))
    return found


def lessons_here() -> list[Lesson]:
    """What she can teach: ours or her copies of them, then hers, here and one folder down."""
    hers = [lesson for lesson in lessons_in(".").lessons if lesson.questions]
    for folder in Path().glob("[!.]*/"):
        with suppress(OSError):
            if folder.is_dir() and len(list(folder.glob("*.ipynb"))) <= _MOST_IN_A_SUBFOLDER:
                hers += [
                    each for each in lessons_in(folder).lessons if each.own and not each.number
                ]
    lessons = {each.id: each for each in built_in().values()}
    lessons |= {each.id: each for each in sorted(hers, key=lambda each: each.id)}
    return list(lessons.values())
