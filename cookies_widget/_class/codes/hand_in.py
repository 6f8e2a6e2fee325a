"""A hand-in code: one student's sheet as letters. docs/classroom.md describes the format."""

import zlib
from collections import Counter

from ..work.summary import (
    MAX_ANSWER,
    ORIGIN_BITS,
    Answer,
    Cell,
    LineUp,
    Sheet,
    as_seat,
)
from .layout import ACTIONS, AMOUNTS, KINDS_OF_PLAYER, SOURCES, check_faces
from .letters import GROUP, grouped, to_bits, to_letters

PREFIX = "YUM"  # no code has a U in its body, so one never starts inside another
VERSION = 1
MAX_GROUPS = 2**10 - 1
MAX_NUMBER = 10**9
SIZE_LETTERS = 2
_CHECK_BITS = 30
_USUAL_RULES = 555119  # the fingerprint of Rules() when this version was made
# Text takes 4 or 6 bits a character where one of these holds it, and is otherwise UTF-8.
_SCRIPTS = ("0123456789/.,% -", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz /")
_BLOCKS: tuple[list[Cell], ...] = (
    [(action, amount) for action in ACTIONS for amount in AMOUNTS],
    [(None, amount) for amount in AMOUNTS],
)


class _Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []

    def bits(self, value: int, size: int) -> None:
        self.parts.append(f"{value:0{size}b}")

    def number(self, value: int, order: int = 0) -> None:
        """Exponential Golomb coding: small numbers are short, and none is too large."""
        digits = f"{value + 2**order:b}"
        self.parts.append("0" * (len(digits) - 1 - order) + digits)

    def text(self, text: str) -> None:
        script = next((n for n, known in enumerate(_SCRIPTS) if set(text) <= set(known)), 2)
        values = text.encode() if script == 2 else [_SCRIPTS[script].index(c) for c in text]
        self.number(script)
        self.number(len(values), 2)
        for value in values:
            self.bits(value, 4 + 2 * script)


class _Reader:
    """Raises ValueError for anything that `_Writer` cannot have written."""

    def __init__(self, bits: str) -> None:
        self.all, self.at = bits, 0

    def bits(self, size: int) -> int:
        self.at += size
        if self.at > len(self.all):
            raise ValueError
        return int(self.all[self.at - size : self.at], 2)

    def number(self, order: int = 0, most: int = MAX_NUMBER) -> int:
        zeros = self.all.index("1", self.at) - self.at
        value = self.bits(2 * zeros + 1 + order) - (1 << order)
        if value > most:
            raise ValueError
        return value

    def text(self) -> str:
        script = self.number(most=2)
        values = [self.bits(4 + 2 * script) for _ in range(self.number(2, 4 * MAX_ANSWER))]
        if script == 2:
            return bytes(values).decode()
        return "".join(_SCRIPTS[script][value] for value in values)


def to_code(sheet: Sheet) -> str:
    check_faces(face for counts in sheet.rolls.values() for cell in +counts for face in cell)
    out = _Writer()
    out.text(sheet.seat.class_code)
    out.number(sheet.seat.number, 4)
    out.bits(sheet.rules != _USUAL_RULES, 1)
    if sheet.rules != _USUAL_RULES:
        out.bits(sheet.rules, 20)
    out.bits(sheet.origin, ORIGIN_BITS)
    out.number(sheet.revision, 5)
    out.number(sheet.seeds_used, 2)
    for source in SOURCES:
        for block in _BLOCKS:
            counts = [sheet.rolls.get(source, Counter())[cell] for cell in block]
            out.bits(any(counts), 1)
            if any(counts):
                order = max((sum(counts) // len(counts)).bit_length() - 1, 0)
                out.number(order)
                for count in counts:
                    out.number(count, order)
    out.number(len(sheet.games))
    for set_up, lengths in sorted(sheet.games.items()):
        for count in (*set_up.counts, set_up.real_cards, len(lengths)):
            out.number(count)
        for turns in lengths:
            out.number(turns, 3)
    out.number(len(sheet.answers))
    previous = -1
    for number, (first, last) in sorted(sheet.answers.items()):
        out.number(number - previous - 1)
        previous = number
        out.text(first)
        out.bits(last != first, 1)
        if last != first:
            out.text(last)

    body = "".join(out.parts)
    groups = -(-(5 * SIZE_LETTERS + len(body) + _CHECK_BITS) // (5 * GROUP))
    if groups > MAX_GROUPS:
        raise ValueError(
            f"This is too much work for one code, which holds {MAX_GROUPS * GROUP:,} letters. "
            "Hand in one lesson at a time, as with HandIn(lesson=1), or start fresh."
        )
    letters = to_letters(f"{groups:010b}{body}".ljust(5 * GROUP * groups - _CHECK_BITS, "0"))
    return grouped(f"{PREFIX}{VERSION}", letters + _checksum(letters))


def size(letters: str) -> int:
    """How many letters a code says that it has, after its prefix."""
    return GROUP * int(to_bits(letters[:SIZE_LETTERS]), 2)


def from_letters(letters: str) -> Sheet:
    """The sheet in a code's letters, without prefix or dashes. A ValueError gives the cause."""
    body, check = letters[: -_CHECK_BITS // 5], letters[-_CHECK_BITS // 5 :]
    if check != _checksum(body):
        raise ValueError("a character is wrong or missing")
    try:
        return _sheet(_Reader(to_bits(body[SIZE_LETTERS:])))
    except ValueError:
        raise ValueError("it does not hold a student's work") from None


def _checksum(letters: str) -> str:
    crc = zlib.crc32(f"{PREFIX}{VERSION}{letters}".encode(errors="replace"))
    return to_letters(f"{crc >> 32 - _CHECK_BITS:0{_CHECK_BITS}b}")


def sender(letters: str) -> Sheet | None:
    """Whose a damaged code seems to be. Nothing vouches for this, so it is never counted."""
    try:
        return _start(_Reader(to_bits(letters[SIZE_LETTERS:].partition("U")[0][:100])))
    except ValueError:
        return None


def _start(bits: _Reader) -> Sheet:
    seat = as_seat(bits.text(), bits.number(4))
    rules = bits.bits(20) if bits.bits(1) else _USUAL_RULES
    return Sheet(seat, rules, bits.bits(ORIGIN_BITS), bits.number(5), bits.number(2))


def _sheet(bits: _Reader) -> Sheet:
    sheet = _start(bits)
    for source in SOURCES:
        for block in _BLOCKS:
            if bits.bits(1):
                order = bits.number(most=30)
                counts = Counter({cell: bits.number(order) for cell in block})
                sheet.rolls[source] = sheet.rolls.get(source, Counter()) + counts
    for _ in range(bits.number()):
        set_up = LineUp(
            tuple(bits.number(most=8) for _ in range(KINDS_OF_PLAYER)), bool(bits.number(most=1))
        )
        lengths = [bits.number(3) for _ in range(bits.number())]
        if not lengths or not 3 <= sum(set_up.counts) <= 8:
            raise ValueError
        sheet.games[set_up] = lengths
    number = -1
    for _ in range(bits.number()):
        number += 1 + bits.number()
        first = bits.text()
        sheet.answers[number] = Answer(first, bits.text() if bits.bits(1) else first)
    return sheet
