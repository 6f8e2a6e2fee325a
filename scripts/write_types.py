"""Writes the page's types from Python's. Usage: python scripts/write_types.py [--check]

A module that says `FRONTEND = "labs/question"` gives frontend/labs/question/types.ts its
TypedDicts, with all that they mention, and its messages as `Requests`. It lists any messages that
another module declares in `SHARED_MESSAGES`.
"""

import re
import sys
from collections import abc, defaultdict
from dataclasses import MISSING, fields
from enum import Enum
from importlib import import_module
from json import dumps
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from cookies_widget._panel.messages import Message, on_the_page

ROOT = Path(__file__).resolve().parents[1]
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
SIMPLE |= {None: "null", Any: "unknown", object: "unknown"}


class Types:
    def __init__(self) -> None:
        self.named: dict[str, Any] = {}
        self.written: dict[str, str] = {}
        self.requests: dict[str, str] = {}

    def add(self, module: ModuleType) -> None:
        for value in vars(module).values():
            if isinstance(value, type) and value.__module__ == module.__name__:
                if is_typeddict(value):
                    self.of(value)
                elif issubclass(value, Message):
                    self.request(value)
        for shared in getattr(module, "SHARED_MESSAGES", ()):
            self.request(shared)

    def request(self, kind: type[Message]) -> None:
        hints, body = get_type_hints(kind), []
        for field in fields(kind):
            hint = hints[field.name]
            if bytes not in (hint, *get_args(hint)):
                needed = field.default is MISSING and field.default_factory is MISSING
                body.append(f"{on_the_page(field.name)}{'' if needed else '?'}: {self.of(hint)}")
        sent = f"{{ {'; '.join(body)} }}" if body else "Record<string, never>"
        reply = self.of(get_args(hints["reply"])[0]) if "reply" in hints else "null"
        line = f"  {dumps(kind.type)}: {{ body: {sent}; reply: {reply} }};\n"
        if self.requests.setdefault(kind.type, line) != line:
            raise SystemExit(f"Two messages for one page are called {kind.type}.")

    def of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, parts)))
        if origin in (list, abc.Sequence) or (origin is tuple and parts[-1] is ...):
            item = self.of(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.of, parts))}]"
        if origin in (dict, abc.Mapping):
            return f"Record<{self.of(parts[0])}, {self.of(parts[1])}>"
        if hint in SIMPLE:
            return SIMPLE[hint]
        if self.named.setdefault(hint.__name__, hint) is not hint:
            raise SystemExit(f"Two types for one page are called {hint.__name__}.")
        if hint.__name__ not in self.written:
            self.written[hint.__name__] = ""  # it may mention itself
            self.written[hint.__name__] = self.declaration(hint)
        return hint.__name__

    def declaration(self, kind: Any) -> str:
        if is_typeddict(kind):
            lines = [
                f"  {name}{'' if name in kind.__required_keys__ else '?'}: {self.of(hint)};\n"
                for name, hint in get_type_hints(kind).items()
            ]
            return f"export interface {kind.__name__} {{\n{''.join(lines)}}}\n"
        if issubclass(kind, Enum):
            return f"export type {kind.__name__} = {' | '.join(dumps(k.value) for k in kind)};\n"
        if issubclass(kind, tuple):
            parts = (f"{name}: {self.of(hint)}" for name, hint in get_type_hints(kind).items())
            return f"export type {kind.__name__} = [{', '.join(parts)}];\n"
        raise SystemExit(f"A page cannot be sent {kind}.")

    def text(self) -> str:
        requests = f"export interface Requests {{\n{''.join(self.requests.values())}}}\n"
        heading = "// Written from Python's types by scripts/write_types.py.\n"
        return "\n".join([heading, *self.written.values(), *[requests] * bool(self.requests)])


def wanted() -> dict[Path, str]:
    pages: dict[str, Types] = defaultdict(Types)
    for path in sorted((ROOT / "cookies_widget").rglob("*.py")):
        if re.search(r"^FRONTEND = ", path.read_text(encoding="utf-8"), re.MULTILINE):
            module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
            pages[module.FRONTEND].add(module)
    return {ROOT / "frontend" / name / "types.ts": types.text() for name, types in pages.items()}


if __name__ == "__main__":
    for path, text in wanted().items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            raise SystemExit(f"Out of date: {path.relative_to(ROOT)}. Run: make bundles")
