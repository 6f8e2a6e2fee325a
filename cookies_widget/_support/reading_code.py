"""Looking inside a student's function, to catch slips that Python itself lets pass."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import CodeType, FunctionType


def parts_of(thing: object) -> Iterator[object]:
    """`thing`, and the code, constants and variables that it is made of or refers to."""
    seen: dict[int, object] = {}
    waiting = [thing]
    while waiting and len(seen) < 10_000:  # a bot may refer to a huge table of its own
        part = waiting.pop()
        if id(part) not in seen:
            seen[id(part)] = part
            yield part
            waiting += _inside(part)


def _inside(part: object) -> list[object]:
    if isinstance(part, CodeType):
        return list(part.co_consts)
    if isinstance(part, Mapping):
        return [*part, *part.values()] if len(part) < 100 else []
    if isinstance(part, list | tuple | set | frozenset):
        return list(part) if len(part) < 100 else []
    if not isinstance(part, FunctionType):
        return []
    inside: list[object] = [part.__code__, part.__defaults__]
    for cell in part.__closure__ or ():
        with suppress(ValueError):  # not filled yet
            inside.append(cell.cell_contents)
    for name in names_in(part.__code__):
        value = part.__globals__.get(name)
        # A library's functions are not the student's.
        if not isinstance(value, FunctionType) or value.__globals__ is part.__globals__:
            inside.append(value)
    return inside


def names_in(thing: object) -> set[str]:
    """The variables and attributes that `thing` mentions."""
    return {
        name for part in parts_of(thing) if isinstance(part, CodeType) for name in part.co_names
    }


def words_in(thing: object) -> list[str]:
    """The pieces of text that `thing` mentions."""
    return sorted({part for part in parts_of(thing) if type(part) is str})
