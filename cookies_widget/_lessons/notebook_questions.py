"""The questions that a saved notebook asks. Its code is read, and never run."""

import ast
import json
import operator
import os
import re
import warnings
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from .._support.checks import shown
from .own import question_from
from .questions import QuestionSpec, by_key

MAX_BYTES = 30_000_000
MAX_NOTEBOOKS = 200
MAX_POWER = 100

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}

Source = str | os.PathLike[str] | bytes


class Notebook(NamedTuple):
    """`asked` has the built-in questions too, and is in the notebook's order."""

    name: str
    title: str
    asked: list[QuestionSpec]
    problems: list[str]

    @property
    def own(self) -> list[QuestionSpec]:
        """The teacher's own questions, and those that she has reworded."""
        return [q for q in self.asked if not q.lesson or q is not by_key(q.key)]


class Found(NamedTuple):
    questions: list[QuestionSpec]
    problems: list[str]


def questions_in(source: Source) -> Found:
    """The own and reworded questions in a notebook, its bytes, or a folder of notebooks."""
    notebooks = notebooks_in(source)
    by_keys = {question.key: question for notebook in notebooks for question in notebook.own}
    return Found(list(by_keys.values()), [text for each in notebooks for text in each.problems])


def notebooks_in(source: Source) -> list[Notebook]:
    """A notebook that was named must be readable. One in a folder gets a problem if it is not."""
    if isinstance(source, bytes):
        return [_read(source, "The notebook")]
    path = Path(source).expanduser()
    if not path.is_dir():
        return [_open(path)]
    # The latest comes last, so that of two copies of a question, the corrected one is used.
    files = sorted(filter(Path.is_file, path.glob("[!.]*.ipynb")), key=os.path.getmtime)
    if len(files) > MAX_NOTEBOOKS:
        problem = f"{path} has more than {MAX_NOTEBOOKS} notebooks. Name the one to read."
        return [Notebook(path.name, "", [], [problem])]
    notebooks = []
    for file in files:
        try:
            notebooks.append(_open(file))
        except (OSError, ValueError) as error:
            notebooks.append(Notebook(file.name, "", [], [str(error)]))
    return notebooks


def _open(path: Path) -> Notebook:
    try:
        with path.open("rb") as file:
            return _read(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise type(error)(f"Cannot read {path}: {error.strerror}.") from error


def _read(content: bytes, name: str) -> Notebook:
    if len(content) > MAX_BYTES:
        raise ValueError(f"{name} is larger than {MAX_BYTES // 10**6} MB. Clear its outputs.")
    try:
        cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(content)["cells"]]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError(f"{name} is damaged, or is not a Jupyter notebook (.ipynb).") from None
    prose = "\n".join(source for kind, source in cells if kind == "markdown")
    heading = re.search(r"^#+ +(\S.*)", prose, re.MULTILINE)
    title = heading[1].strip() if heading else name.removesuffix(".ipynb")
    asked: dict[str, QuestionSpec] = {}
    problems = []
    for place, (kind, source) in enumerate(cells, 1):
        for found in _questions(source) if kind == "code" else ():
            if isinstance(found, str):
                problems.append(f"{name}, cell {place}: {found}")
            elif asked.setdefault(found.key, found) is not found and not found.lesson:
                problems.append(
                    f"{name}, cell {place}: {shown(found.prompt)} is asked twice, "
                    "so the two share one answer. Reword one of them."
                )
    return Notebook(name, title, list(asked.values()), problems)


def _questions(source: str) -> Iterator[QuestionSpec | str]:
    """Each question in a cell, or what is wrong with it."""
    if "Question" not in source:
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))  # without IPython's magics
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        yield "Python cannot read this cell. Run it to see why."
        return
    calls = [node for node in ast.walk(tree) if _calls(node, "Question")]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):  # type: ignore[attr-defined]
        assert isinstance(call, ast.Call)
        try:
            options = {str(k.arg): _value(k.value) for k in call.keywords if k.arg != "rules"}
            words = _value(call.args[0]) if call.args else options.pop("key", None)
            yield question_from(words, **options)
        except (ValueError, TypeError, ArithmeticError, RecursionError) as error:
            yield str(error)


def _calls(node: ast.AST, name: str) -> bool:
    function = node.func if isinstance(node, ast.Call) else None
    return name in (getattr(function, "attr", None), getattr(function, "id", None))


def _value(node: ast.expr | None) -> Any:
    """A literal, or arithmetic on numbers, such as 1 / 6 or Fraction(2, 3) ** 3."""
    match node:
        case ast.Constant(value):
            return value
        case ast.List(items) | ast.Tuple(items):
            return list(map(_value, items))
        case ast.Set(items):
            return set(map(_value, items))
        case ast.Dict(keys, values):
            return dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.UnaryOp(ast.USub(), number):
            return -_value(number)
        case ast.Call(args=parts) if _calls(node, "Fraction"):
            return Fraction(*map(_small, parts))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            second = _small(right)
            if not isinstance(sign, ast.Pow) or abs(second) <= MAX_POWER:
                return _OPERATORS[type(sign)](_small(left), second)
    raise _computed()


def _small(node: ast.expr) -> Any:
    value = _value(node)
    if not isinstance(value, int | float | Fraction) or len(str(value)) > MAX_POWER:
        raise _computed()
    return value


def _computed() -> ValueError:
    return ValueError(
        "This question is made by code, which is not run here. "
        'Write its parts out, as in answer="1/6", or run its cell in this notebook too.'
    )
