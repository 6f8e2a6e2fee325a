"""Jupyter shows only a cell's last value. A question or a lab on an earlier line shows too."""

import ast
import inspect
import linecache
import sys
from contextlib import suppress
from types import FrameType

_FOLDERS, _NAMES = ("labs", "classroom"), ("Question", "Comparison", "Table")


def makes_a_widget(node: ast.AST) -> bool:
    """Such as `labs.DiceLab(...)` or `Question(...)`."""
    match node:
        case ast.Call(ast.Attribute(ast.Name(folder), name)) if folder in _FOLDERS:
            return name[0].isupper()
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in _NAMES
    return False


def passed_over(cell: ast.Module) -> dict[ast.Expr, ast.expr]:
    """Each line before the last that is a widget and no more, with the call that makes it."""
    made = {
        node.targets[0].id: node.value
        for node in cell.body
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    calls = {
        line: made.get(line.value.id, line.value)
        if isinstance(line.value, ast.Name)
        else line.value
        for line in ast.walk(cell)
        if isinstance(line, ast.Expr) and line is not cell.body[-1]
    }
    return {line: call for line, call in calls.items() if makes_a_widget(call)}


def show_if_passed_over(widget: object, caller: FrameType) -> None:
    """In a notebook, show a widget that `caller` has just made, if its cell would not."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    if not shell or caller.f_globals is not shell.user_global_ns:
        return
    at = inspect.getframeinfo(caller, 0).positions
    with suppress(SyntaxError):  # it was made by a magic, whose text is not at hand
        cell = ast.parse("".join(linecache.getlines(caller.f_code.co_filename)))
        places = {(call.end_lineno, call.end_col_offset) for call in passed_over(cell).values()}
        if at and (at.end_lineno, at.end_col_offset) in places:
            ipython.display.display(widget)  # type: ignore[union-attr]
