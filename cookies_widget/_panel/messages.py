"""What a page may ask for, declared once. scripts/write_types.py makes the page's types from it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Json = dict[str, Any]


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Message:
    """`class GiveUp(Message)` with a field `class_code` is `{"type": "give-up", "classCode": ...}`.

    A field of `bytes` is the message's attachment. `reply: ClassVar[...]` declares the answer.
    """

    type: ClassVar[str]

    def __init_subclass__(cls, type: str = "") -> None:
        cls.type = type or re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()
        dataclass(frozen=True)(cls)


def on_the_page(name: str) -> str:
    return re.sub(r"_(.)", lambda found: found[1].upper(), name)


@cache
def hints_of(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def read_message(allowed: Any, sent: Mapping[str, Any], buffers: Sequence[memoryview] = ()) -> Any:
    """The message that was `sent`, as one of the classes in the union `allowed`."""
    name = sent.get("type")
    kind = next((k for k in get_args(allowed) or [allowed] if k.type == name), None)
    if kind is None:
        raise ValueError(f"This page cannot {str(name)[:40]!r} here.")
    values = {}
    for field in fields(kind):
        hint, key = hints_of(kind)[field.name], on_the_page(field.name)
        if bytes in (hint, *get_args(hint)):
            value: object = bytes(buffers[0]) if buffers else None
        elif key in sent or (field.default is MISSING and field.default_factory is MISSING):
            value = sent.get(key)
        else:
            continue
        if not _fits(value, hint):
            raise ValueError(f"The page sent {name!r} without a proper {key!r}. Reload it.")
        values[field.name] = value
    return kind(**values)


def _fits(value: Any, hint: Any) -> bool:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (Any, object):
        return True
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if is_typeddict(hint):
        known = hints_of(hint)
        return (
            isinstance(value, dict)
            and hint.__required_keys__ <= value.keys() <= known.keys()
            and all(_fits(item, known[key]) for key, item in value.items())
        )
    if hint not in (str, int, float, bool, bytes, NoneType):
        raise TypeError(f"A message cannot hold {hint}.")
    return type(value) is hint or (hint is float and type(value) is int)
