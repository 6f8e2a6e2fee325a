"""Reading a typed answer as a number, in any of our languages. It is parsed, never evaluated."""

from .forms import OneIn, Ratio
from .reading import MAX_VALUE, read_chance, read_number
from .rounding import decimal_places, is_one_in, rounds_to

__all__ = [
    "MAX_VALUE",
    "OneIn",
    "Ratio",
    "decimal_places",
    "is_one_in",
    "read_chance",
    "read_number",
    "rounds_to",
]
