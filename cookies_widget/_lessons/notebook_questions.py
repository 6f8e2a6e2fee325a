"""The questions that a saved notebook asks. Its code is read, and never run."""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from .._support.checks import shown
from .notebook import Notebook
from .own import question_from
from .questions import QuestionSpec

MAX_POWER = 100

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


def asked_in(notebook: Notebook) -> tuple[list[QuestionSpec], list[str]]:
    """Its questions in order, the built-in ones too, and what is wrong with any others."""
    asked: dict[str, QuestionSpec] = {}
    problems = []
    for cell in notebook.cells:
        where = f"{notebook.name}, cell {cell.place}"
        for found in _questions(cell.source) if cell.kind == "code" else ():
            if isinstance(found, str):
                problems.append(f"{where}: {found}")
            elif asked.setdefault(found.key, found) is not found and not found.lesson:
                problems.append(
                    f"{where}: {shown(found.prompt)} is asked twice, "
                    "so the two share one answer. Reword one of them."
                )
    return list(asked.values()), problems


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
