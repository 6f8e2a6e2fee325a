"""A hand-in code: one student's sheet as letters. docs/formats.md describes both versions."""

import zlib
from collections import Counter
from functools import lru_cache

from ..summary import (
    MAX_ANSWER,
    OWN_QUESTIONS,
    Answer,
    Cell,
    LineUp,
    Part,
    Seat,
    Sheet,
    When,
    as_seat,
)
from .bits import Reader, Writer
from .layout import ACTIONS, AMOUNTS, KINDS_OF_PLAYER, SOURCES, check_faces
from .letters import GROUP, grouped, to_bits, to_letters

PREFIX = "YUM"  # no code has a U in its body, so one never starts inside another
VERSION = 2
_SIZE_BITS = {1: 10, 2: 12}
_ORIGIN_BITS = {1: 28, 2: 36}
MAX_GROUPS = 2 ** _SIZE_BITS[VERSION] - 1
_CHECK_BITS = 30
_OWN_QUESTION_BITS = 24
_USUAL_RULES = 555119  # the fingerprint of Rules() when version 1 was made
_BLOCKS: tuple[list[Cell], ...] = (
    [(action, amount) for action in ACTIONS for amount in AMOUNTS],
    [(None, amount) for amount in AMOUNTS],
)


def to_code(sheet: Sheet) -> str:
    out = Writer()
    _write_seat(out, sheet.seat)
    out.bits(sheet.rules != _USUAL_RULES, 1)
    if sheet.rules != _USUAL_RULES:
        out.bits(sheet.rules, 20)
    out.number(sheet.moves)
    out.number(len(sheet.parts), 1)
    for origin, part in sheet.parts.items():
        out.bits(origin, _ORIGIN_BITS[VERSION])
        out.number(part.revision, 5)
        out.bits(part.dice_of is not None, 1)
        if part.dice_of is not None:
            _write_seat(out, part.dice_of)
        _write_counts(out, part)
    _write_answers(out, sheet)

    body = "".join(out.parts)
    groups = -(-(_SIZE_BITS[VERSION] + len(body) + _CHECK_BITS) // (5 * GROUP))
    if groups > MAX_GROUPS:
        raise ValueError(
            f"This is too much work for one code, which holds {MAX_GROUPS * GROUP:,} letters. "
            "Hand in one lesson at a time, as with HandIn(lesson=1), or start fresh."
        )
    bits = f"{groups:0{_SIZE_BITS[VERSION]}b}{body}"
    letters = to_letters(bits.ljust(5 * GROUP * groups - _CHECK_BITS, "0"))
    return grouped(f"{PREFIX}{VERSION}", letters + _checksum(VERSION, letters))


def _write_seat(out: Writer, seat: Seat) -> None:
    out.text(seat.class_code)
    out.number(seat.number, 4)


def _write_counts(out: Writer, part: Part) -> None:
    check_faces(face for counts in part.rolls.values() for cell in counts for face in cell)
    for source in SOURCES:
        for block in _BLOCKS:
            counts = [part.rolls.get(source, Counter())[cell] for cell in block]
            out.bits(any(counts), 1)
            if any(counts):
                order = max((sum(counts) // len(counts)).bit_length() - 1, 0)
                out.number(order)
                for count in counts:
                    out.number(count, order)
    out.number(len(part.games))
    for line_up, lengths in sorted(part.games.items()):
        for count in (*line_up.counts, line_up.real_cards, len(lengths)):
            out.number(count)
        out.parts.append(_lengths(tuple(lengths)))


@lru_cache(maxsize=16)
def _lengths(lengths: tuple[int, ...]) -> str:
    """Remembered, since a code is made again at each roll and most rolls end no game."""
    out = Writer()
    for turns in lengths:
        out.number(turns, 3)
    return "".join(out.parts)


def _write_answers(out: Writer, sheet: Sheet) -> None:
    out.number(len(sheet.answers))
    if not sheet.answers:
        return
    start = min((when.first for when in sheet.times.values() if when.first), default=1) - 1
    out.number(start, 20)
    previous = -1
    for number, (first, last) in sorted(sheet.answers.items()):
        out.bits(number in OWN_QUESTIONS, 1)
        if number in OWN_QUESTIONS:
            out.bits(number - OWN_QUESTIONS.start, _OWN_QUESTION_BITS)
        else:
            out.number(number - previous - 1)
            previous = number
        out.text(first)
        out.bits(last != first, 1)
        if last != first:
            out.text(last)
        when = sheet.times.get(number, When())
        out.number(when.first and when.first - start, 3)
        out.number(when.last - when.first)
        out.number(when.edits)
        out.bits(when.rewritten, 1)


def size(version: int, letters: str) -> int:
    """How many letters a code says that it has, after its prefix."""
    bits = to_bits(letters[:3])[: _SIZE_BITS[version]].ljust(_SIZE_BITS[version], "1")
    return GROUP * int(bits, 2)


def from_letters(version: int, letters: str) -> Sheet:
    """The sheet in a code's letters, without prefix or dashes. A ValueError gives the cause."""
    body, check = letters[: -_CHECK_BITS // 5], letters[-_CHECK_BITS // 5 :]
    if check != _checksum(version, body):
        raise ValueError("a character is wrong or missing")
    try:
        bits = Reader(to_bits(body)[_SIZE_BITS[version] :])
        return _sheet_1(bits) if version == 1 else _sheet_2(bits)
    except ValueError:
        raise ValueError("it does not hold a student's work") from None


def _checksum(version: int, letters: str) -> str:
    crc = zlib.crc32(f"{PREFIX}{version}{letters}".encode(errors="replace"))
    return to_letters(f"{crc >> 32 - _CHECK_BITS:0{_CHECK_BITS}b}")


def sender(version: int, letters: str) -> Sheet | None:
    """Whose a damaged code seems to be. Nothing vouches for this, so it is never counted."""
    if version not in _SIZE_BITS:
        return None
    try:
        bits = Reader(to_bits(letters.partition("U")[0][:100])[_SIZE_BITS[version] :])
        sheet = _heading(bits)
        if version > 1:
            sheet.moves, _ = bits.number(), bits.number(1)
        origin = bits.bits(_ORIGIN_BITS[version])
        sheet.parts[origin] = Part(bits.number(5))
    except ValueError:
        return None
    return sheet


def _seat(bits: Reader) -> Seat:
    return as_seat(bits.text(), bits.number(4))


def _heading(bits: Reader) -> Sheet:
    return Sheet(_seat(bits), bits.bits(20) if bits.bits(1) else _USUAL_RULES)


def _sheet_1(bits: Reader) -> Sheet:
    sheet = _heading(bits)
    origin, revision, seeds_used = bits.bits(_ORIGIN_BITS[1]), bits.number(5), bits.number(2)
    sheet.parts[origin] = _part(bits, revision, sheet.seat if seeds_used else None)
    number = -1
    for _ in range(bits.number()):
        number += 1 + bits.number()
        sheet.answers[number], sheet.times[number] = _answer(bits), When(edits=revision)
    return sheet


def _sheet_2(bits: Reader) -> Sheet:
    sheet = _heading(bits)
    sheet.moves = bits.number()
    for _ in range(bits.number(1)):
        origin, revision = bits.bits(_ORIGIN_BITS[2]), bits.number(5)
        sheet.parts[origin] = _part(bits, revision, _seat(bits) if bits.bits(1) else None)
    answers = bits.number()
    start, previous = bits.number(20) if answers else 0, -1
    for _ in range(answers):
        if bits.bits(1):
            number = OWN_QUESTIONS.start + bits.bits(_OWN_QUESTION_BITS)
        else:
            number = previous = previous + 1 + bits.number()
        sheet.answers[number] = _answer(bits)
        first = (since := bits.number(3)) and start + since
        when = When(first, first + bits.number(), bits.number(), bool(bits.bits(1)))
        if when != When():
            sheet.times[number] = when
    return sheet


def _part(bits: Reader, revision: int, dice_of: Seat | None) -> Part:
    part = Part(revision, dice_of=dice_of)
    for source in SOURCES:
        for block in _BLOCKS:
            if bits.bits(1):
                order = bits.number(most=30)
                counts = Counter({cell: bits.number(order) for cell in block})
                part.rolls[source] = part.rolls.get(source, Counter()) + counts
    for _ in range(bits.number()):
        players = tuple(bits.number(most=8) for _ in range(KINDS_OF_PLAYER))
        line_up = LineUp(players, bool(bits.number(most=1)))
        lengths = [bits.number(3) for _ in range(bits.number())]
        if not lengths or not 3 <= sum(players) <= 8:
            raise ValueError
        part.games[line_up] = lengths
    return part


def _answer(bits: Reader) -> Answer:
    first = bits.text()[:MAX_ANSWER]
    return Answer(first, bits.text()[:MAX_ANSWER] if bits.bits(1) else first)
