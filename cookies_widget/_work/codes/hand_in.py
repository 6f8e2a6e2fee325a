"""A hand-in code: one student's sheet as letters. docs/formats.md describes each version."""

import zlib
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from ..lesson_tags import TAGS
from ..summary import (
    MAX_ANSWER,
    MAX_COUNTED,
    OWN_QUESTIONS,
    USUAL_RULES,
    Answer,
    Cell,
    LineUp,
    Part,
    Seat,
    Sheet,
    When,
    as_seat,
    in_notebook,
)
from .bits import Reader, Writer
from .layout import ACTIONS, AMOUNTS, KINDS_OF_PLAYER, SOURCES, check_faces
from .letters import GROUP, grouped, to_bits, to_letters

PREFIX = "YUM"  # no code has a U in its body, so one never starts inside another
VERSION = 3
_SIZE_BITS = {1: 10, 2: 12}
_ORIGIN_BITS = {1: 28, 2: 36, 3: 36}
MAX_GROUPS = 160_000  # hundreds of pieces of writing, each as long as can be
_SIZE_ORDER = 5
_CHECK_BITS = 30
_OWN_QUESTION_BITS = 24
_BLOCKS: tuple[list[Cell], ...] = (
    [(action, amount) for action in ACTIONS for amount in AMOUNTS],
    [(None, amount) for amount in AMOUNTS],
)


def to_code(sheet: Sheet) -> str:
    out = Writer()
    _write_seat(out, sheet.seat)
    out.bits(sheet.rules != USUAL_RULES, 1)
    if sheet.rules != USUAL_RULES:
        out.bits(sheet.rules, 20)
        out.bits(sheet.dice is not None, 1)
        if sheet.dice is not None:
            out.bits(sheet.dice, 20)
    out.number(sheet.moves)
    out.number(len(sheet.parts), 1)
    for origin, part in sheet.parts.items():
        out.bits(origin, _ORIGIN_BITS[VERSION])
        out.number(part.revision, 5)
        out.bits(part.dice_of is not None, 1)
        if part.dice_of is not None:
            _write_seat(out, part.dice_of)
        _write_counts(out, part)
        _write_lesson(out, part)
    _write_answers(out, sheet)

    body = "".join(out.parts)
    groups = (len(body) + _CHECK_BITS) // (5 * GROUP)
    while len(bits := _size(groups) + body) + _CHECK_BITS > 5 * GROUP * groups:
        groups += 1
    if groups > MAX_GROUPS:
        raise ValueError(
            f"This is too much work for one code, which holds {MAX_GROUPS * GROUP:,} letters."
        )
    letters = to_letters(bits.ljust(5 * GROUP * groups - _CHECK_BITS, "0"))
    return grouped(f"{PREFIX}{VERSION}", letters + _checksum(VERSION, letters))


def _size(groups: int) -> str:
    out = Writer()
    out.number(groups, _SIZE_ORDER)
    return out.parts[0]


def _write_lesson(out: Writer, part: Part) -> None:
    """Which lesson it is, and what its labs counted."""
    out.number(part.lesson, 2)
    out.bits(part.notebook != part.lesson, 1)
    if part.notebook != part.lesson:
        out.number(part.notebook)
    out.number(len(part.counts))
    for name, counts in sorted(part.counts.items()):
        out.text(name)
        out.number(len(counts))
        for before, value in pairwise([-1, *sorted(counts)]):
            out.number(value - before - 1)
            out.number(counts[value], 1)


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
    previous, previous_notebook = -1, 0
    for number, (first, last) in sorted(sheet.answers.items()):
        notebook, plain = divmod(number, OWN_QUESTIONS.stop)
        out.bits(plain in OWN_QUESTIONS, 1)
        if plain in OWN_QUESTIONS:
            out.bits(plain - OWN_QUESTIONS.start, _OWN_QUESTION_BITS)
            out.number(notebook - previous_notebook)
            previous_notebook = notebook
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
    return GROUP * _groups(version, Reader(to_bits(letters[:6]).ljust(60, "1")))


def _groups(version: int, bits: Reader) -> int:
    return bits.bits(_SIZE_BITS[version]) if version < 3 else bits.number(_SIZE_ORDER, 2**60)


def from_letters(version: int, letters: str) -> Sheet:
    """The sheet in a code's letters, without prefix or dashes. A ValueError gives the cause."""
    body, check = letters[: -_CHECK_BITS // 5], letters[-_CHECK_BITS // 5 :]
    if check != _checksum(version, body):
        raise ValueError("a character is wrong or missing")
    try:
        bits = Reader(to_bits(body))
        _groups(version, bits)
        return _sheet_1(bits) if version == 1 else _sheet(bits, version)
    except ValueError:
        raise ValueError("it does not hold a student's work") from None


def _checksum(version: int, letters: str) -> str:
    crc = zlib.crc32(f"{PREFIX}{version}{letters}".encode(errors="replace"))
    return to_letters(f"{crc >> 32 - _CHECK_BITS:0{_CHECK_BITS}b}")


def sender(version: int, letters: str) -> Sheet | None:
    """Whose a damaged code seems to be. Nothing vouches for this, so it is never counted."""
    if version not in _ORIGIN_BITS:
        return None
    try:
        bits = Reader(to_bits(letters.partition("U")[0][:100]))
        _groups(version, bits)
        sheet = _heading(bits, version)
        if version > 1:
            sheet.moves, _ = bits.number(), bits.number(1)
        origin = bits.bits(_ORIGIN_BITS[version])
        sheet.parts[origin] = Part(bits.number(5))
    except ValueError:
        return None
    return sheet


def _seat(bits: Reader) -> Seat:
    return as_seat(bits.text(), bits.number(4))


def _heading(bits: Reader, version: int) -> Sheet:
    sheet = Sheet(_seat(bits), USUAL_RULES)
    if bits.bits(1):
        sheet.rules = bits.bits(20)
        sheet.dice = bits.bits(20) if version > 2 and bits.bits(1) else None
    return sheet


def _sheet_1(bits: Reader) -> Sheet:
    sheet = _heading(bits, 1)
    origin, revision, seeds_used = bits.bits(_ORIGIN_BITS[1]), bits.number(5), bits.number(2)
    sheet.parts[origin] = _part(bits, revision, sheet.seat if seeds_used else None)
    number = -1
    for _ in range(bits.number()):
        number += 1 + bits.number()
        sheet.answers[number], sheet.times[number] = _answer(bits), When(edits=revision)
    return sheet


def _sheet(bits: Reader, version: int) -> Sheet:
    sheet = _heading(bits, version)
    sheet.moves = bits.number()
    for _ in range(bits.number(1)):
        origin, revision = bits.bits(_ORIGIN_BITS[2]), bits.number(5)
        sheet.parts[origin] = _part(bits, revision, _seat(bits) if bits.bits(1) else None)
        if version > 2:
            _read_lesson(bits, sheet.parts[origin])
    answers = bits.number()
    start, previous, notebook = bits.number(20) if answers else 0, -1, 0
    for _ in range(answers):
        if bits.bits(1):
            number = OWN_QUESTIONS.start + bits.bits(_OWN_QUESTION_BITS)
            notebook += bits.number(most=TAGS - 1 - notebook) if version > 2 else 0
            number = in_notebook(notebook, number)
        else:
            number = previous = previous + 1 + bits.number()
        sheet.answers[number] = _answer(bits)
        first = (since := bits.number(3)) and start + since
        when = When(first, first + bits.number(), bits.number(), bool(bits.bits(1)))
        if when != When():
            sheet.times[number] = when
    return sheet


def _read_lesson(bits: Reader, part: Part) -> None:
    part.lesson = bits.number(2, TAGS - 1)
    part.notebook = bits.number(most=TAGS - 1) if bits.bits(1) else part.lesson
    for _ in range(bits.number()):
        counts, value = part.counts.setdefault(bits.text()[:MAX_ANSWER], Counter()), -1
        for _ in range(bits.number()):
            value += 1 + bits.number(most=MAX_COUNTED - value - 1)
            counts[value] = bits.number(1)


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
