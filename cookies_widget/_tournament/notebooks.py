"""Finds a student's bot in a lesson 7 notebook: its class, and only the code that it needs."""

import ast
import copy
import dis
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

from .._lessons.notebook import read_notebook
from .._support.reading_code import parts_of

BOT = "MyBot"
_OURS = "Planner"  # the lesson's worked answer
_RUN_THEIR_CODE = ("time", "capture", "prun", "debug")
_HOLD_CODE = ("timeit", "writefile", "file")  # whose names never reach the notebook


class NoBotError(ValueError):
    """A notebook that can be read, but defines no bot."""


def bot_source(path: Path) -> tuple[str, str]:
    """The name of the bot's class, and a program that defines it. Nothing is run here."""
    statements = list(_statements(path))
    parts = [part for statement in statements for part in ast.walk(statement)]
    classes = {part.name: part for part in parts if isinstance(part, ast.ClassDef)}
    if BOT in classes:
        name = BOT
    else:
        renamed = [n for n, c in classes.items() if n != _OURS and _looks_like_a_bot(c)]
        if len(renamed) != 1:
            raise NoBotError(f"Its notebook has no class named {BOT}.")
        (name,) = renamed
    return name, "\n".join(map(ast.unparse, _needed_for(name, statements)))


def _looks_like_a_bot(kind: ast.ClassDef) -> bool:
    methods = {s.name for s in kind.body if isinstance(s, ast.FunctionDef)}
    return bool(kind.bases and methods & {"give", "grab", "partner"})


class _WithoutMagics(ast.NodeTransformer):
    """IPython turns `%%time`, and the code under it, into one call. This puts the code back."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        magic, code = _magic(node.value)
        if magic in _RUN_THEIR_CODE or (magic in _HOLD_CODE and f"class {BOT}" in code):
            return _parsed(code)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        magic, code = _magic(node)  # as in `worth = %time work_out()`
        return ast.parse(code, mode="eval").body if magic == "time" else self.generic_visit(node)


def _magic(node: ast.expr) -> tuple[str, str]:
    """Its name and its code."""
    match node:
        case ast.Call(
            ast.Attribute(attr="run_cell_magic" | "run_line_magic"),
            [ast.Constant(str(name)), *_, ast.Constant(str(code))],
        ):
            return name, code
    return "", ""


def _parsed(cell: str) -> list[ast.stmt]:
    from IPython.core.inputtransformer2 import TransformerManager

    source = TransformerManager().transform_cell(cell)  # type: ignore[no-untyped-call]
    compile(source, "", "exec", dont_inherit=True)
    module: ast.Module = _WithoutMagics().visit(ast.parse(source))
    return module.body


def _statements(path: Path) -> Iterator[ast.stmt]:
    for cell in (each.source for each in read_notebook(path).cells if each.kind == "code"):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # about the student's code, not the teacher's
                body = _parsed(cell)
        except (SyntaxError, ValueError, RecursionError) as error:
            if f"class {BOT}" in cell:
                fault = (
                    f"{error.msg}, line {error.lineno}" if isinstance(error, SyntaxError) else error
                )
                raise ValueError(f"The cell with {BOT} is not valid Python: {fault}.") from None
            continue  # a scribble elsewhere need not cost a student their place
        for statement in body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for alias in _imported(statement):  # singly, since some of the lesson's are heavy
                    single = copy.copy(statement)
                    single.names = [alias]
                    yield single
            else:
                yield statement


def _imported(statement: ast.Import | ast.ImportFrom) -> list[ast.alias]:
    match statement:
        case ast.ImportFrom("cookies_widget", [ast.alias("*")]):
            names = sys.modules["cookies_widget"].__all__
            return [ast.copy_location(ast.alias(name), statement) for name in names]
    return statement.names


def _names(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """The notebook's variables that a statement sets or changes, and those that it reads."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code = compile(ast.Module([statement], []), "", "exec", dont_inherit=True)
    sets = {step.argval for step in dis.get_instructions(code) if step.opname == "STORE_NAME"}
    inner = [part for part in parts_of(code) if isinstance(part, CodeType)]
    steps = [step for part in inner for step in dis.get_instructions(part)]
    reads = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    if not isinstance(statement, ast.ClassDef | ast.FunctionDef):
        sets |= set(_changed(statement))
    return sets, reads


def _changed(statement: ast.stmt) -> Iterator[str]:
    """As `WORTH` is by `WORTH["wild"] = 9`, or by `WORTH.update(wild=9)`."""
    changing = ("append", "extend", "insert", "remove", "add", "update", "sort", "reverse")
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute | ast.Subscript) and (
            isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in changing
        ):
            yield from (part.id for part in ast.walk(node.value) if isinstance(part, ast.Name))


def _needed_for(name: str, statements: list[ast.stmt]) -> list[ast.stmt]:
    names = list(map(_names, statements))
    kept = {
        place
        for place, s in enumerate(statements)
        if isinstance(s, ast.ImportFrom) and (s.names[0].name == "*" or s.module == "__future__")
    }
    needed = {name}
    while more := {place for place, (sets, _) in enumerate(names) if sets & needed} - kept:
        kept |= more
        needed = needed.union(*(names[place][1] for place in more))
    return [statements[place] for place in sorted(kept)]
