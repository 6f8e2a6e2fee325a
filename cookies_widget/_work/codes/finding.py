"""Finds hand-in codes in whatever they were pasted with: a column, a form's export, a chat log."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ..summary import Sheet
from . import hand_in
from .letters import tidied

MAX_CODES = 2_000
_LONGEST = 8 * 5 * hand_in.MAX_GROUPS  # with room for dashes, wrapping and indents
_START = re.compile(r"[\W_]{0,12}".join([*hand_in.PREFIX, "([0-9IL])"]), re.IGNORECASE)
_CLEAR_START = re.compile(rf"{hand_in.PREFIX}\d", re.IGNORECASE)
_LETTER = re.compile(r"[^\W_]")
_BREAKS_OFF = re.compile(r"\s?\.\.\.")
_GAP = re.compile(r"[\W_]+")
# Four groups or more, with a digit among them: a code that has lost its start.
_HEADLESS = re.compile(
    r"(?<![A-Z0-9])(?=[A-Z-]{0,60}\d)[A-Z0-9]{5}(?:\s?-\s{0,2}[A-Z0-9]{5}(?![A-Z0-9])){3,}",
    re.IGNORECASE,
)


class Found(NamedTuple):
    """A code and the line that it starts on. Without a `sheet`, `problem` says why."""

    line: int
    sheet: Sheet | None
    problem: str = ""
    start: str = ""  # its first characters, to know it by
    sender: Sheet | None = None  # a guess, from the start of a damaged code
    letters: str = ""  # after the prefix, as far as they go
    quoted: bool = False  # it breaks off as a chat's quotation does

    def quotes(self, whole: "Found") -> bool:
        """Whether this is only the start of that code, as in a reaction or a reply to it."""
        return self.quoted and whole.sheet is not None and whole.letters.startswith(self.letters)


def find_codes(text: str) -> list[Found]:
    text = unicodedata.normalize("NFKC", text)  # an East Asian keyboard types wide letters
    breaks = [match.end() for match in re.finditer(r"\r\n?|\n", text)]
    found = [
        code._replace(line=bisect_right(breaks, at) + 1, start=text[at : at + 16].split()[0])
        for at, code in islice(_scan(text), MAX_CODES + 1)
    ]
    if len(found) > MAX_CODES:
        raise ValueError(f"There are more codes than the limit of {MAX_CODES:,}.")
    return [code for code in found if not (code.quoted and any(map(code.quotes, found)))]


def _scan(text: str) -> Iterator[tuple[int, Found]]:
    """Each code, with its place in the text."""
    done = 0
    for start, following in pairwise([*_START.finditer(text), None]):
        assert start is not None
        yield from _headless(text, done, start.start())
        end = min(following.start() if following else len(text), start.end() + _LONGEST)
        rest, version = text[start.end() : end], int(start[1]) if start[1].isdigit() else 1
        letters, done = tidied(_GAP.sub("", rest)), start.end()
        try:
            sheet, size = _read(version, letters)
        except ValueError as error:
            # "Yum, I won" is chat, not a damaged code.
            if _CLEAR_START.match(start[0]):
                length = _damaged_length(rest)
                own = tidied(_GAP.sub("", rest[:length]))
                quoted = bool(_BREAKS_OFF.match(rest, length))
                sender = hand_in.sender(version, letters)
                yield start.start(), Found(0, None, str(error), "", sender, own, quoted)
                done += length
        else:
            yield start.start(), Found(0, sheet, letters=letters[:size])
            done += [*islice(_LETTER.finditer(rest), size)][-1].end()
    yield from _headless(text, done, len(text))


def _read(version: int, letters: str) -> tuple[Sheet, int]:
    if version > hand_in.VERSION:
        raise ValueError("was made by a newer cookies-widget (or mistyped). Upgrade to read it")
    try:
        if not version:
            raise ValueError("a character is wrong")
        size = hand_in.size(version, letters)
        if len(letters) < size:
            raise ValueError("part of it is missing")
        return hand_in.from_letters(version, letters[:size]), size
    except ValueError as error:
        raise ValueError(f"is damaged: {error}") from None


def _damaged_length(rest: str) -> int:
    """Where a damaged code ends: its size cannot be trusted, but its dashes can."""
    groups = re.match(r"(?:\s{0,2}-\s{0,2}\w*|\s{1,2}\w{1,4}(?=-)|\w+)*+", rest)
    return groups.end() if groups else 0


def _headless(text: str, start: int, end: int) -> Iterator[tuple[int, Found]]:
    for match in _HEADLESS.finditer(text, start, end):
        yield match.start(), Found(0, None, f"is damaged: it does not start with {hand_in.PREFIX}")
