"""Runs a cell of a student's copy, whose code is not there as text."""

import ast
import sys
from typing import Any

from .._lessons.student_copy import unsealed


def sealed(code: str) -> Any:
    """Show what a teacher's cell shows, from the form that `student_copy` packed it in."""
    from IPython.display import display

    from .._lessons.shown import passed_over

    cell, names = ast.parse(unsealed(code)), sys._getframe(1).f_globals
    for line in passed_over(cell):
        line.value = ast.Call(ast.Name("_display", ast.Load()), [line.value], [])
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    names["_display"] = display
    exec(compile(ast.fix_missing_locations(cell), "<sealed>", "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    return eval(compile(ast.Expression(last.value), "<sealed>", "eval"), names)
