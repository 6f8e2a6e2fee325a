"""Numbers as text. frontend/shared/format.ts does the same for the page."""

import math
import sys
from fractions import Fraction

_MOST_PLACES = 8
_PLAIN_SIGNS = str.maketrans("≈×", "~x")


def percent(chance: float | Fraction) -> str:
    """'33.3%'. It never rounds to 0% or 100% what is not impossible or certain."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    gap = float(min(chance, 1 - chance)) * 100
    if gap < 10**-_MOST_PLACES:
        tiny = 10**-_MOST_PLACES
        return f"under {tiny:.8f}%" if chance < 0.5 else f"over {100 - tiny:.8f}%"
    figures = 3 if chance < 0.5 else 1
    places = min(max(1, figures - 1 - math.floor(math.log10(gap))), _MOST_PLACES)
    text = f"{float(chance) * 100:.{places}f}"
    exact = float(f"{text}e-2") == float(chance)
    return f"{text.rstrip('0').rstrip('.') if exact else text}%"


def decimal(number: float | Fraction) -> str:
    """'5.83': at least three figures, and no exponent until it is needed."""
    size = abs(float(number))
    if size == math.inf:
        return "infinite"
    if number == round(number):
        return f"{round(number):,}"
    if size < 1:
        return f"{float(number):.3g}"
    return f"{float(number):,.{2 if size < 100 else 1}f}".rstrip("0").rstrip(".")


def printable(text: str) -> str:
    """With plain signs, unless the output is Unicode. A redirect on Windows is not."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text if encoding.lower().startswith("utf") else text.translate(_PLAIN_SIGNS)


def counted(number: int, noun: str) -> str:
    """'1 turn', '1,000 turns'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
