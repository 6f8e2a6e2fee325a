"""The forms in which one number is written or spoken, matched on the kinds of its tokens."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ..._text.sentences import Sentence
from . import words
from .tokens import Token

Tokens = Sequence[Token]


class Ratio(Fraction):
    """An answer written as a fraction. Unlike a decimal, it is not a rounding of anything."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))


class OneIn(Ratio):
    """Written as 1/46 or "1 in 46"."""

    __slots__ = ()


class Unread(ValueError):
    """`sure` if the words were understood, so that this is the cause to give."""

    def __init__(self, why: Sentence, *, sure: bool = True, **blanks: object) -> None:
        super().__init__(why(**blanks))
        self.sure = sure


class Reading(NamedTuple):
    """`values` are what it can mean, likeliest first. `digits` is set if it is only digits."""

    values: list[Fraction]
    percent: bool = False
    digits: str = ""


_COUNT = r"(?:NM?|[WMa](?:&?[WMa])*)"
_PLAIN = rf"(?:{_COUNT}?\.[WN]+|{_COUNT})"
_AROUND = re.compile(r"(?:a?f|[ui])*(?P<sign>\$?-\$?|\$)?(?P<number>.+?)(?:\$|(?<!&)[ia]*[uf])*")


def read(tokens: Tokens, *, chance: bool) -> Reading:
    if tokens and tokens[0].text == "+":
        tokens = tokens[1:]
    shape = "".join(token.kind for token in tokens)
    if any(token.text == "!" for token in tokens):
        raise Unread(words.FACTORIAL)
    if "?" in shape:
        raise Unread(words.UNKNOWN_WORD, sure=False, word=tokens[shape.index("?")].text)
    if not (found := _AROUND.fullmatch(shape)):
        raise Unread(words.UNREAD, sure=False)
    number = tokens[found.start("number") : found.end("number")]
    try:
        reading = _number(number, chance)
    except Unread as problem:
        if problem.sure or not re.match("a[NW]", found["number"]):
            raise
        reading = _number(number[1:], chance)  # a 1 in 3 chance
    if "-" in (found["sign"] or ""):
        digits = reading.digits and f"-{reading.digits}"
        return Reading([type(v)(-v) for v in reading.values], reading.percent, digits)
    return reading


def _number(tokens: Tokens, chance: bool) -> Reading:
    shape = "".join(token.kind for token in tokens)
    texts = [token.text for token in tokens]
    if shape == "h" or (chance and re.fullmatch("50 ([/:-] )?50", " ".join(texts))):
        return Reading([Ratio(1, 2)])
    if chance and re.fullmatch(rf"{_COUNT}:{_COUNT}", shape):
        raise Unread(words.ODDS)
    if percent := re.search(r"^%|%(?=[r…]?$)", shape):
        rest = [*tokens[: percent.start()], *tokens[percent.end() :]]
        if not any(token.kind == "%" for token in rest):
            return Reading([type(v)(v / 100) for v in _number(rest, chance).values], percent=True)
    # Alone, "third" is a chance, but as a number it could be the third turn.
    if (shape == "P" and (chance or tokens[0].value == 2)) or shape == "NP":
        top = _plain(tokens[:-1])[0] if tokens[:-1] else Fraction(1)
        return Reading([_ratio(top, Fraction(tokens[-1].value))])
    for pattern, form in _FORMS:
        if found := re.fullmatch(pattern, shape):
            groups = (tokens[slice(*found.span(n + 1))] for n in range(len(found.groups())))
            return Reading(form(*groups), digits=texts[0] if shape == "N" else "")
    if re.search(r"[NWPM%](\+|-[NWa])|\+N|[P%]i[NW]", shape):
        raise Unread(words.WORK_IT_OUT)
    raise Unread(words.UNREAD, sure=False)


def _plain(tokens: Tokens) -> list[Fraction]:
    kinds = [token.kind for token in tokens]
    if "." in kinds:
        front, back = tokens[: kinds.index(".")], tokens[kinds.index(".") + 1 :]
        return [(_plain(front)[0] if front else 0) + Fraction(f"0.{_spoken_digits(back)}")]
    if kinds[0] == "N":
        return [_decimal(tokens[0].text) * (tokens[1].value if tokens[1:] else 1)]
    return [Fraction(_counted(tokens))]


def _spoken_digits(tokens: Tokens) -> str:
    digits = [token.text if token.kind == "N" else str(token.value) for token in tokens]
    if not all(map(str.isdecimal, digits)):
        raise Unread(words.TOO_MANY_POINTS)
    if len(tokens) == 2 and tokens[0].value >= 20:  # point thirty-three
        return str(_counted(tokens))
    return "".join(digits)


def _counted(tokens: Tokens) -> int:
    """Two thousand and fifty-one. Each word must fit in the zeros of those before it."""
    total = group = 0
    room, scale = 1000, 10**9
    for place, token in enumerate(tokens):
        value = 1 if token.kind == "a" else token.value
        if token.kind == "&":
            continue
        if token.kind != "M" and value < room and (value or len(tokens) == 1):
            group += value
            room = 100 if value >= 100 else 10 if value >= 20 and value % 10 == 0 else 0
        elif token.kind == "M" and value < 1000 and group < 100 and (group or not place):
            group, room = (group or 1) * value, 100 if value == 100 else 0
        elif token.kind == "M" and 1000 <= value < scale:
            total, group, room, scale = total + (group or 1) * value, 0, 1000, value
        else:
            raise Unread(words.UNREAD, sure=False)
    return total + group


def _decimal(text: str) -> Fraction:
    if re.fullmatch(r"\d*[.,]?\d+(e.*)?", text):
        return Fraction(text.replace(",", "."))
    if found := re.fullmatch(r"(\d*)[.,](\d*)\((\d+)\)", text):
        return _endless(*found.groups())
    if found := re.fullmatch(r"([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?", text):
        return Fraction(f"{found[1].replace(found[2], '')}.{found[3] or 0}")
    raise Unread(words.TOO_MANY_POINTS)


def _endless(units: str, lead: str, block: str) -> Fraction:
    repeated = Fraction(int(block), 10 ** len(block) - 1)
    return Ratio((int(f"0{units}{lead}") + repeated) / 10 ** len(lead))


def _repeating(number: Tokens, sign: Tokens) -> list[Fraction]:
    """0.16… could be 1/6 or 16/99. With dots it may also just go on, as 5.827… does."""
    dots = sign[0].kind == "…"
    if not (found := re.fullmatch(r"(\d*)[.,](\d+)", number[0].text)):
        if dots:
            return _plain(number)
        raise Unread(words.UNREAD)
    units, digits = found.groups()
    if twice := re.fullmatch(r"(\d*?)(\d+?)\2+", digits):
        if dots and len(digits) > 3 and len(digits) - len(twice[1]) < 3:  # 0.1286644… by luck
            return [_plain(number)[0], _endless(units, twice[1], twice[2])]
        return [_endless(units, twice[1], twice[2])]
    blocks = [_endless(units, digits[:n], digits[n:]) for n in reversed(range(len(digits)))]
    return [*_plain(number), *blocks] if dots and len(digits.lstrip("0")) > 1 else blocks


def _ratio(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise Unread(words.OVER_ZERO)
    return (OneIn if top == 1 else Ratio)(top / bottom)


def _term(tokens: Tokens) -> list[Fraction]:
    """The top or bottom of a fraction, where 1,000 and 1.000 may each be a thousand."""
    if len(tokens) == 1 and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text := tokens[0].text):
        both = [Fraction(re.sub("[.,]", "", text)), _decimal(text)]
        return both[:1] if text.endswith("000") else both if "," in text else both[::-1]
    return _plain(tokens)


def _fraction(top: Tokens, sign: Tokens, bottom: Tokens) -> list[Fraction]:
    if sign[0].kind == "i" and _term(top)[0] % 1:  # 0.5 of 6 is a product
        raise Unread(words.WORK_IT_OUT)
    return [_ratio(*pair) for pair in product(_term(top), _term(bottom))]


def _spoken(count: Tokens, part: Tokens) -> list[Fraction]:
    """Two thirds, five thirty-sixths, three and a half."""
    last, found = part[0], []
    for split in range(len(count), -1, -1):
        top, tens = count[:split], [token for token in count[split:] if token.kind != "&"]
        try:
            if top and top[-1].kind == "&" and last.kind == "P":  # tres y medio
                if (above := _counted(tens) if tens else 1) < last.value:
                    found.append(_counted(top[:-1]) + Fraction(above, last.value))
            elif not count[split:] and last.kind == "P":
                found.append(Fraction(_counted(top), last.value))
            elif top and len(tens) == 1 and tens[0].kind == "W" and last.value < 10:
                found.append(Fraction(_counted(top), _counted([*tens, last._replace(kind="W")])))
        except Unread:
            continue
    if not found:
        raise Unread(words.UNREAD, sure=False)
    # "Twenty and a half" is not 21 halves, but "thirty-sixth" could be 30/6 or 1/36.
    if (
        len(found) > 1
        and any(token.kind == "&" for token in count)
        and count[-1].value < last.value
    ):
        found = found[-1:]
    alone = len(count) == 1 and count[0].value >= 20 and count[0].value % 10 == 0
    if len(set(found)) > 1 or (alone and last.value < 10):
        raise Unread(words.TWO_READINGS)
    return [Ratio(found[0])]


def _mixed(units: Tokens, part: Tokens) -> list[Fraction]:
    whole, rest = _plain(units)[0], _number(part, chance=True).values[0]
    if whole % 1 or rest >= 1:
        raise Unread(words.WORK_IT_OUT)
    return [Ratio(whole + rest)]


_FORMS: list[tuple[str, Callable[..., list[Fraction]]]] = [
    (rf"({_PLAIN})", _plain),
    (r"(N)([r…])", _repeating),
    (rf"({_PLAIN})[uf]*([/i])({_PLAIN})", _fraction),
    (r"(N)(N/N)", _mixed),
    (r"([WMa][WMa&]*)([PQ])", _spoken),
    (rf"({_COUNT})u*&(N/N|[NWa]?P)", _mixed),
]
