"""A whole typed answer: its working, its repeats, and the limits of a chance or a number."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from ..._text.numbers import whole
from ..._text.sentences import Sentence
from . import words
from .forms import Ratio, Reading, Unread, read
from .rounding import rounds_to
from .tokens import Token, tidy, tokens_of, vocabularies, words_in

MAX_LENGTH = 40
MAX_VALUE = 10**9

# Scores a reading for its question: 2 if the question expects that very number, 1 if it is
# plausible, and otherwise 0. It only chooses among the things that the text can truly mean.
Fit = Callable[[Fraction], int]
_words_in = lru_cache(maxsize=512)(words_in)


def read_chance(text: str, *, about: str = "", fit: Fit = lambda _: 0) -> Fraction:
    """1/3, 0.33, 0,33, 33.3%, "1 in 3" or "un tercio". The words of `about` may follow it."""
    reading = _read(text, about, "", words.WRITE_A_CHANCE, fit)
    value = reading.values[0]
    if value < 0:
        raise ValueError(words.BELOW_ZERO())
    if value <= 1:
        return value
    if value <= 100 and reading.digits:
        raise ValueError(words.MEANT_PERCENT(number=reading.digits))
    raise ValueError(words.NO_CHANCE())


def read_number(
    text: str, *, signed: bool = False, about: str = "", unit: str = "", fit: Fit = lambda _: 0
) -> Fraction:
    """A count or an average: 12, 7.5, 7,5, 15/2, "12 turns" or 1,184,040."""
    reading = _read(text, about, unit, words.WRITE_A_NUMBER, fit)
    value = reading.values[0]
    if reading.percent:
        raise ValueError(words.NO_PERCENTAGE())
    if found := re.fullmatch(r"(-?[1-9]\d{0,2})([.,])(\d{3})", reading.digits):
        value = _whole_or_decimal(*found.groups(), fit=fit)
    if value < 0 and not signed:
        raise ValueError(words.BELOW_ZERO())
    if abs(value) > MAX_VALUE:
        raise ValueError(words.TOO_LARGE(most=whole(MAX_VALUE)))
    return value


def _whole_or_decimal(*parts: str, fit: Fit) -> Fraction:
    front, mark, back = parts
    grouped, decimal = Fraction(front + back), Fraction(f"{front}.{back}")
    grouped_fit, decimal_fit = fit(grouped), fit(decimal)
    if mark == ".":
        return grouped if grouped_fit == 2 > decimal_fit else decimal
    # Nobody writes 30 as 30,000, and hardly anyone 7.5 as 7,500.
    if grouped_fit > decimal_fit or back == "000" or (back.endswith("0") and decimal_fit < 2):
        return grouped
    if decimal_fit > grouped_fit:
        return decimal
    raise ValueError(words.COMMA(whole=grouped, decimal=f"{front}.{back}"))


def _read(text: str, about: str, unit: str, advice: Sentence, fit: Fit) -> Reading:
    """Of "1/6 + 1/6 = 1/3" the result counts, and "1/3, or 33%" must say one thing twice."""
    if not isinstance(text, str) or not text.strip():
        raise ValueError(words.EMPTY())
    if len(text.strip()) > MAX_LENGTH:
        raise ValueError(words.TOO_LONG(most=MAX_LENGTH))
    text = re.sub(r"^[¿¡ ]+|[.,? ]+$|(?<=[a-z%])!+$", "", tidy(text))
    if unit:  # the question's own unit is one even if it is "thirds" or "thousand"
        text = re.sub(rf"(?<=\d) ?{re.escape(tidy(unit))}$", "", text)
    *working, result = re.split(r"(?<![<>!])[=≈]", text)
    units, chance = _words_in(unit or about), advice is words.WRITE_A_CHANCE
    try:
        forms = re.fullmatch(r"(.+?),? \((.+)\)", result)
        said = [_said(part, units, chance) for part in (forms.groups() if forms else [result])]
        with suppress(Unread):  # working that is itself a number must agree
            said += [_said(working[-1], units, chance)] if working else []
        return _agreed([reading for readings in said for reading in readings], fit)
    except Unread as problem:
        whole_advice = str(problem) in (words.ODDS(), words.OVER_ZERO(), words.FACTORIAL())
        raise ValueError(str(problem) if whole_advice else f"{problem} {advice()}") from None


def _said(text: str, units: set[str], chance: bool) -> list[Reading]:
    """Each language tries it, so an answer means the same whichever language the page is in."""
    found: list[list[Reading]] = []
    problems: list[tuple[bool, int, int, Unread]] = []
    for vocabulary in vocabularies():
        tokens = tokens_of(text, vocabulary, units)
        try:
            if text.strip() == "a":  # the letter of a choice
                raise Unread(words.UNREAD)
            found.append([read(part, chance=chance) for part in _either(tokens)])
        except Unread as problem:
            unknown = sum(token.kind == "?" for token in tokens)
            problems.append((not problem.sure, unknown, len(problems), problem))
    if not found:
        raise min(problems)[-1]
    if any(other != found[0] for other in found):  # "once" is 1 or 11
        raise Unread(words.TWO_READINGS)
    return found[0]


def _either(tokens: list[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.kind == "o":
            parts.append([])
        elif not (token.text == "," and following and following.kind == "o"):
            parts[-1].append(token)
    return parts


def _agreed(readings: list[Reading], fit: Fit) -> Reading:
    def likeliest(reading: Reading) -> Reading:
        values = reading.values
        expected = (value for value in values if len(values) > 1 and fit(value) == 2)
        return reading._replace(values=[next(expected, values[0])])

    best, *others = map(likeliest, readings)
    for other in others:
        (one,), (two,) = best.values, other.values
        if one != two and not isinstance(one, Ratio) and rounds_to(one, two):
            best = other
        elif one != two and (isinstance(two, Ratio) or not rounds_to(two, one)):
            raise Unread(words.TWO_ANSWERS)
    return best
