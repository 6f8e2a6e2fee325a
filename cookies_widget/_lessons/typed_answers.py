"""Reading a typed answer as a number. The text is parsed and never evaluated."""

import math
import re
import unicodedata
from fractions import Fraction

MAX_LENGTH = 40
MAX_VALUE = 10**9

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: str(number) for number, word in enumerate(_COUNTING.split())} | {"a": "1"}
_PARTS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "tenth": 10,
}
_NUMBER = r"[0-9]+(?:[.,][0-9]*)*|[.,][0-9]+"
_UNIT = r"(?: ?(?:turn|roll|game|milk|time|hand|card|face|pair|way|square|deal|win|wait)s?)?"
_FILLER = re.compile(r"^(?:about|around|roughly|approx\.?|[~≈=]) ?")
_PLAIN = re.compile(rf"({_NUMBER}){_UNIT}")
_PERCENT = re.compile(rf"({_NUMBER}) ?(?:%|per ?cent)|% ?({_NUMBER})")
_RATIO = re.compile(rf"({_NUMBER}){_UNIT} ?(?:/|÷|in|out of|of|over) ?({_NUMBER}){_UNIT}")
_MIXED = re.compile(rf"([0-9]+) ([0-9]+)/([0-9]+)( ?%)?{_UNIT}")
_SPOKEN = re.compile(rf"(?:([0-9]+)[ -])?({'|'.join(_PARTS)})s?")


def read_chance(text: str) -> Fraction:
    """1/3, 2/6, 0.33, 0,33, 33.3%, "1 in 3" or "one third", as a number from 0 to 1."""
    tidy = _tidy(text)
    if re.fullmatch(r"[0-9]+ ?(?::|to) ?[0-9]+", tidy):
        raise ValueError("That could be odds or a fraction. Write a chance like 3/4 or 75%.")
    value = _value(tidy, "Write one number, like 3/4, 0.75 or 75%.")
    if value <= 1:
        return value
    if value <= 100 and (plain := _PLAIN.fullmatch(tidy)):
        raise ValueError(f"A chance lies between 0 and 1. Did you mean {plain[1]}%?")
    raise ValueError("A chance lies between 0 and 1, or between 0% and 100%.")


def read_number(text: str) -> Fraction:
    """A count or an average: 12, 7.5, 7,5, 15/2, "12 turns" or 1,184,040."""
    tidy = _tidy(text)
    if "%" in tidy or "cent" in tidy:
        raise ValueError("This asks for a number, not a percentage. Write it like 25 or 7.5.")
    if re.fullmatch(rf"[1-9][0-9]{{0,2}},[0-9]{{3}}{_UNIT}", tidy):
        whole, decimal = tidy.replace(",", ""), tidy.replace(",", ".")
        raise ValueError(f"That comma can be read two ways. Write {whole} or {decimal}.")
    value = _value(tidy, "Write one number, like 25 or 7.5.")
    if value > MAX_VALUE:
        raise ValueError(f"That is too large. The most you can enter is {MAX_VALUE:,}.")
    return value


def rounds_to(given: Fraction, exact: Fraction) -> bool:
    """Whether `given` is `exact`, or `exact` rounded or cut off at two or more digits."""
    if given == exact or exact == 0:
        return given == exact
    written = decimal_places(given)
    if written is None:
        return False
    step = Fraction(1, 10 ** max(written, 1 - math.floor(math.log10(exact)), 0))
    return -step < given - exact <= step / 2


def decimal_places(value: Fraction) -> int | None:
    """How many places write `value` in full, or None if its decimal never ends."""
    return next((n for n in range(MAX_LENGTH + 3) if 10**n % value.denominator == 0), None)


def _tidy(text: str) -> str:
    if not isinstance(text, str) or not text.strip():
        raise ValueError("Type an answer first.")
    if len(text.strip()) > MAX_LENGTH:
        raise ValueError(f"That is too long. An answer has at most {MAX_LENGTH} characters.")
    # Unicode's own folding would turn 33⅓ into 331/3, and 2³ into 23.
    text = re.sub(r"(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub(r"[⁰¹²³⁴-⁹]", "^", text)
    text = unicodedata.normalize("NFKC", text).lower().replace("\N{FRACTION SLASH}", "/")
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    text = re.sub(r"[a-z]+", lambda word: _WORDS.get(word[0], word[0]), " ".join(text.split()))
    text = re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9/]))", "", text)  # 1 184 040
    text = _FILLER.sub("", text).rstrip(".!? ")
    if text.startswith(("-", "−")):
        raise ValueError("The answer cannot be below zero.")
    return text


def _value(text: str, advice: str) -> Fraction:
    if match := _PLAIN.fullmatch(text):
        return _decimal(match[1], advice)
    if match := _PERCENT.fullmatch(text):
        return _decimal(match[1] or match[2], advice) / 100
    if match := _RATIO.fullmatch(text):
        return _divide(_term(match[1], advice), _term(match[2], advice))
    if match := _MIXED.fullmatch(text):
        mixed = int(match[1]) + _divide(Fraction(match[2]), Fraction(match[3]))
        return mixed / 100 if match[4] else mixed
    if match := _SPOKEN.fullmatch(text):
        return Fraction(int(match[1] or 1), _PARTS[match[2]])
    if re.search(r"[0-9)] ?[-+*×x^−(]", text):
        raise ValueError(f"Work it out first. {advice}")
    raise ValueError(f"That does not read as a number. {advice}")


def _term(text: str, advice: str) -> Fraction:
    """The top or bottom of a fraction, where the comma of "1 in 1,000" groups thousands."""
    grouped = re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", text)
    return _decimal(text.replace(",", "") if grouped else text, advice)


def _decimal(text: str, advice: str) -> Fraction:
    if re.fullmatch(r"[0-9]*[.,]?[0-9]*", text):
        return Fraction(text.replace(",", "."))
    if match := re.fullmatch(
        r"([1-9][0-9]{0,2}([.,])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2).([0-9]+))?", text
    ):
        return Fraction(f"{match[1].replace(match[2], '')}.{match[3] or 0}")
    raise ValueError(f"That has too many points or commas. {advice}")


def _divide(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise ValueError("The bottom of a fraction cannot be zero.")
    return top / bottom
