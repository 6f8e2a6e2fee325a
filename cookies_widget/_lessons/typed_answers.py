"""Reading a typed answer as a number. The text is parsed and never evaluated."""

import math
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

MAX_LENGTH = 40
MAX_VALUE = 10**9

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: str(number) for number, word in enumerate(_COUNTING.split())}
_WORDS |= {word: str(10 * tens) for tens, word in enumerate(_TENS.split(), 2)} | {"a": "1"}
_ORDINALS = "half third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_PARTS = {word: part for part, word in enumerate(_ORDINALS.split(), 2)}
_PARTS |= {"quarter": 4, "eighteenth": 18, "twentieth": 20, "hundredth": 100}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6}
# A word after a number is taken for its unit, unless it would change the number.
_NO_UNIT = "|".join(
    [*_PARTS, *_TIMES, r"\w+illion|halve|per|cent|percent\w*|or|and|to|not|point|squared|cubed|pi"]
)
_UNIT = rf"(?: ?(?!(?:{_NO_UNIT})s?\b)[^\W\d_]{{2,}}\b)*?"
_NUMBER = r"[0-9]+(?:[.,][0-9]*)*|[.,][0-9]+"
_FILLER = re.compile(
    r"^(?:(?:about|around|roughly|approximately|approx|exactly|maybe|i think|it['’]?s|it is|is"
    r"|the (?:answer|chance|probability)|a(?= [0-9]| \w+ (?:in|out) ))\b[ .:]*|[~≈=] ?)+"
)
_PLAIN = re.compile(rf"({_NUMBER}){_UNIT}")
_SCALED = re.compile(rf"({_NUMBER}) ?({'|'.join(_TIMES)})\b{_UNIT}")
_PERCENT = re.compile(rf"({_NUMBER}) ?(?:%|per ?cent\b){_UNIT}|% ?({_NUMBER})")
_RATIO = re.compile(
    rf"({_NUMBER}){_UNIT} ?(?:/|÷|(?:in|out of|of|over)(?: every)?) ?({_NUMBER}){_UNIT}"
)
_MIXED = re.compile(rf"([0-9]+) (?:and )?([0-9]+)/([0-9]+)( ?%)?{_UNIT}")
_SPOKEN = re.compile(rf"(?:([0-9]+) and )?(?:([0-9]+)[ -])?({'|'.join(_PARTS)})s?\b{_UNIT}")
_THOUSANDS = re.compile(rf"([1-9][0-9]{{0,2}})([.,])([0-9]{{3}}){_UNIT}")


def read_chance(text: str) -> Fraction:
    """1/3, 2/6, 0.33, 0,33, 33.3%, "1 in 3" or "one third", as a number from 0 to 1."""
    tidy = _tidy(text)
    if re.fullmatch(rf"50 ?[-/: ] ?50{_UNIT}", tidy):
        return Fraction(1, 2)
    if re.fullmatch(r"[0-9]+ ?(?::|to) ?[0-9]+", tidy):
        raise ValueError("That could be odds or a fraction. Write a chance like 3/4 or 75%.")
    value = _value(tidy, "Write one number, like 3/4, 0.75 or 75%.")
    if value < 0:
        raise ValueError("The answer cannot be below zero.")
    if value <= 1:
        return value
    if value <= 100 and (plain := _PLAIN.fullmatch(tidy)):
        raise ValueError(f"A chance lies between 0 and 1. Did you mean {plain[1]}%?")
    raise ValueError("A chance lies between 0 and 1, or between 0% and 100%.")


def read_number(
    text: str, *, signed: bool = False, fit: Callable[[Fraction], int] = lambda _: 0
) -> Fraction:
    """A count or an average: 12, 7.5, 7,5, 15/2, "12 turns" or 1,184,040.

    5,827 can be read in two ways. `fit` scores each for the question: 2 if the question expects
    that very number, 1 if it is plausible, and otherwise 0.
    """
    tidy = _tidy(text)
    if re.search(r"%|per ?cent", tidy):
        raise ValueError("This asks for a number, not a percentage. Write it like 25 or 7.5.")
    if match := _THOUSANDS.fullmatch(tidy):
        return _whole_or_decimal(*match.groups(), fit=fit)
    value = _value(tidy, "Write one number, like 25 or 7.5.")
    if value < 0 and not signed:
        raise ValueError("The answer cannot be below zero.")
    if abs(value) > MAX_VALUE:
        raise ValueError(f"That is too large. The most you can enter is {MAX_VALUE:,}.")
    return value


def _whole_or_decimal(*parts: str, fit: Callable[[Fraction], int]) -> Fraction:
    front, mark, back = parts
    whole, decimal = Fraction(front + back), Fraction(f"{front}.{back}")
    whole_fit, decimal_fit = fit(whole), fit(decimal)
    if mark == ".":
        return whole if whole_fit == 2 > decimal_fit else decimal
    # Nobody writes 30 as 30,000, and hardly anyone 7.5 as 7,500.
    if whole_fit > decimal_fit or back == "000" or (back.endswith("0") and decimal_fit < 2):
        return whole
    if decimal_fit > whole_fit:
        return decimal
    raise ValueError(f"That comma can be read two ways. Write {whole} or {front}.{back}.")


def rounds_to(given: Fraction, exact: Fraction) -> bool:
    """Whether `given` is `exact`, or `exact` rounded or cut off at two or more digits."""
    if given == exact or exact == 0:
        return given == exact
    written = decimal_places(given)
    if written is None:
        return False
    if exact < 0:
        return rounds_to(-given, -exact)
    step = Fraction(1, 10 ** max(written, 1 - math.floor(math.log10(exact)), 0))
    return -step < given - exact <= step / 2


def is_one_in(given: Fraction, exact: Fraction) -> bool:
    """Whether `given` is a small chance with its "1 in 46" rounded to two or more digits."""
    if not (given > 0 and 0 < exact < Fraction(1, 10)):
        return False
    written = decimal_places(1 / given)
    return written is not None and abs(1 / given - 1 / exact) <= Fraction(1, 2 * 10**written)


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
    text = _FILLER.sub("", " ".join(text.split())).rstrip(".!? ")
    text = re.sub(r"[a-z]+", lambda word: _WORDS.get(word[0], word[0]), _joined_tens(text))
    return re.sub(r"(?<=[0-9])[ '’](?=[0-9]{3}(?![0-9/]))", "", text)  # 1 184 040


def _joined_tens(text: str) -> str:
    """'thirty-three' as 33."""
    tens, ones = "|".join(_TENS.split()), "|".join(_COUNTING.split()[1:10])
    pattern = rf"\b({tens})[ -]({ones})\b"
    return re.sub(pattern, lambda words: _WORDS[words[1]][0] + _WORDS[words[2]], text)


def _value(text: str, advice: str) -> Fraction:
    """Of "1/6 + 1/6 = 1/3" the result counts, and "1/3, or 33%" must say one thing twice."""
    *working, result = (part.strip() for part in re.split("[=≈]", text))
    forms = re.split(r",? or | \((?=.*\)$)", result)
    if len(forms) == 2:
        one, other = (_single(_FILLER.sub("", form.rstrip(")")), advice) for form in forms)
        if not (rounds_to(one, other) or rounds_to(other, one)):
            raise ValueError(f"Those are two different answers. {advice}")
        return other if one != other and rounds_to(one, other) else one
    return _single(_FILLER.sub("", result) if working else result, advice)


def _single(text: str, advice: str) -> Fraction:
    if re.match(r"[-−] ?[0-9.,]", text):
        return -_single(text[1:].strip(), advice)
    if match := _SCALED.fullmatch(text):
        return _decimal(match[1], advice) * _TIMES[match[2]]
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
        return int(match[1] or 0) + Fraction(int(match[2] or 1), _PARTS[match[3]])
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
