"""Small helpers for reading what people type and telling them what would be right."""

import reprlib
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


def shown(value: object) -> str:
    """`value` as it appears in an error message: never pages long."""
    return _SHORT.repr(value)


def listed(items: Iterable[object], last: str = "or") -> str:
    """'a, b or c'."""
    *most, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def spelled(text: str) -> str:
    """One spelling for 'Pass Left', 'pass-left' and 'pass_left'."""
    return "_".join(text.lower().replace("-", " ").replace("_", " ").split())


def whole_number(value: Any, low: int, high: int, what: str) -> int:
    """`value` as an int from `low` to `high`. NumPy's integers pass; True and 2.5 do not."""
    if not isinstance(value, bool) and isinstance(value, int | Integral):
        number = int(value)
        if low <= number <= high:
            return number
    raise ValueError(f"{what} must be a whole number from {low} to {high}, not {shown(value)}.")


def how_many(value: Any, low: int, high: int, what: str) -> int:
    """A `whole_number` that may be large, and so may be written like 1e6."""
    whole = isinstance(value, float) and value.is_integer() and low <= value <= high
    return whole_number(int(value) if whole else value, low, high, what)


def true_or_false(value: object, what: str) -> bool:
    """`value`, if it is a bool. 1 and "no" are refused, since either may be a slip."""
    if not isinstance(value, bool):
        raise ValueError(f"{what} must be True or False, not {shown(value)}.")
    return value


def several(value: object, what: str, example: str) -> list[Any]:
    """`value` as a list. A lone string is refused, since Python would split it into letters."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise ValueError(f"{what} must be a list, such as {example}, not {shown(value)}.")
    # A set's order differs from one process to the next, which would change a seeded game.
    return sorted(value, key=str) if isinstance(value, set | frozenset) else list(value)
