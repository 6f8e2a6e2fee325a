"""Numbers as text, with halves rounded up. frontend/shared/format.ts does the same for the page."""

import math
import re
import sys
from fractions import Fraction

from .language import language, number_signs
from .sentences import said

_MOST_PLACES = 8
_PLAIN_SIGNS = str.maketrans("≈×", "~x")

Number = float | Fraction


def rounded(number: Number, places: int) -> Fraction:
    """As a student is taught: a half goes away from zero. Python's `round` goes to the even."""
    # A float's last digits are noise, which would put 2.675 just under its half.
    exact = Fraction(f"{number:.15g}") if isinstance(number, float) else Fraction(number)
    scale = Fraction(10) ** places
    size = math.floor(abs(exact) * scale + Fraction(1, 2)) / scale
    return size if exact > 0 else -size


def places_for(number: Number, figures: int) -> int:
    """The decimal places that give `number` so many significant figures."""
    return figures - 1 - math.floor(math.log10(max(number, -number)))


def fixed(number: Number, places: int, *, trim: bool = False) -> str:
    """'1,234.50', or '1,234.5' if trimmed. What rounds to zero has no minus sign."""
    if abs(number) == math.inf:
        return "∞" if number > 0 else "-∞"
    value = rounded(number, places)
    units, rest = divmod(int(abs(value) * 10**places), 10**places)
    digits = f"{rest:0{places}}"[:places].rstrip("0" if trim else "")
    text = f"{'-' * (value < 0)}{units:,}{'.' * bool(digits)}{digits}"
    return text.translate(number_signs(language()))


def whole(number: Number) -> str:
    """'1,000'."""
    return fixed(number, 0)


def percent(chance: Number, places: int | None = None) -> str:
    """'33.3%'. Unless given `places`, it rounds to 0% or 100% only what is exactly that."""
    sign = "%".translate(number_signs(language()))
    if places is not None:
        return fixed(chance * 100, places) + sign
    size = max(chance, -chance)
    gap = float(min(size, max(1 - size, size - 1))) * 100
    if size in (0, 1):
        return percent(chance, 0)
    if gap < 10**-_MOST_PLACES:
        tiny = Fraction(1, 10 ** (_MOST_PLACES + 2))
        if size < 0.5:
            return said("under {share}", share=percent(tiny, _MOST_PLACES))
        return said("over {share}", share=percent(1 - tiny, _MOST_PLACES))
    places = min(max(1, places_for(gap, 3 if size < 0.5 else 1)), _MOST_PLACES)
    exact = float(rounded(chance, places + 2)) == float(chance)
    return fixed(chance * 100, places, trim=exact) + sign


def decimal(number: Number) -> str:
    """'5.83': at least three figures, and no exponent until it is needed."""
    size = max(number, -number)
    if size == math.inf:
        return "infinite"
    if not 0 < float(size) < 1:
        return fixed(number, 2 if size < 100 else 1, trim=True)
    places = places_for(size, 3)
    if size < 1e-4:
        return f"{float(rounded(number, places)):.3g}"
    return fixed(number, places, trim=True)


def formatted(number: Number, spec: str) -> str:
    """What `format` gives for a float, but with halves rounded up in the likes of '.1%'."""
    if (asked := re.search(r"\.(\d+)([fF%])$", spec)) and math.isfinite(number):
        number = rounded(number, int(asked[1]) + 2 * (asked[2] == "%"))
    return format(float(number), spec)


def printable(text: str) -> str:
    """With plain signs, unless the output is Unicode. A redirect on Windows is not."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text if encoding.lower().startswith("utf") else text.translate(_PLAIN_SIGNS)


def counted(number: int, noun: str) -> str:
    """'1 turn', '1,000 turns'. Only for text that stays in English."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
