"""Mystery dice: an amount die in a code that cannot be read by eye."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ..._drawing import art
from ..._engine.dice import Amount
from ..._engine.rules import DEFAULT_RULES, Rules
from ..._support.checks import several, shown
from .layout import AMOUNTS, check_faces
from .letters import grouped, tidied, to_bits, to_letters

VERSION = 1
_SALT_BITS, _FACE_BITS, _CHECK_BITS = 20, 7, 20
_DIE_BITS = _FACE_BITS * len(AMOUNTS)
_LENGTH = (_SALT_BITS + _DIE_BITS + _CHECK_BITS) // 5
# Faces that show milk on a loaded die, beside one each of 1, 2, 3 and all.
_LOADED_MILKS = (1, 3, 4)


@dataclass(frozen=True)
class MysteryDie:
    """A revealed die. `faces` are equally likely, so a loaded die lists some more often."""

    faces: tuple[Amount, ...]

    @property
    def milk(self) -> Fraction:
        """The chance of milk."""
        return Fraction(self.faces.count("milk"), len(self.faces))

    @property
    def fair(self) -> bool:
        """Whether every amount is as likely as on the game's own die."""
        usual = DEFAULT_RULES.amount_die
        return all(
            self.faces.count(face) * len(usual) == usual.count(face) * len(self.faces)
            for face in AMOUNTS
        )

    def __str__(self) -> str:
        return f"{'A fair' if self.fair else 'A loaded'} die: the chance of milk is {self.milk}"

    def __repr__(self) -> str:
        return f"<{self}. Faces: {', '.join(map(str, self.faces))}>"

    def _repr_html_(self) -> str:
        faces = art.row_html((f"die-{face}", str(face)) for face in self.faces)
        return f'<p style="font-size:1.6em">{self}</p>{faces}'


def mystery_die(faces: Iterable[Amount] | None = None) -> str:
    """A code for an amount die with these faces, to give to the class.

    With no faces, a coin toss picks the fair die or a loaded one, and not even you know which.
    Every call gives a new code, also for the same die.
    """
    if faces is None:
        milks = secrets.choice(_LOADED_MILKS) if secrets.randbits(1) else 2
        faces = [1, 2, 3, "all", *["milk"] * milks]
    die = Rules(amount_die=several(faces, "faces", "[1, 2, 3, 'all', 'milk']")).amount_die
    check_faces(die)
    counts = int("".join(f"{die.count(face):0{_FACE_BITS}b}" for face in AMOUNTS), 2)
    salt = f"{secrets.randbits(_SALT_BITS):0{_SALT_BITS}b}"
    bits = f"{salt}{counts ^ _hash('mask', salt, _DIE_BITS):0{_DIE_BITS}b}"
    check = f"{_hash('check', bits, _CHECK_BITS):0{_CHECK_BITS}b}"
    return grouped(f"DIE{VERSION}", to_letters(bits + check))


def reveal_die(code: str) -> MysteryDie:
    """The die behind a code: its `faces`, its chance of `milk`, and whether it is `fair`."""
    text = tidied(re.sub(r"[\W_]", "", code[:1000])) if isinstance(code, str) else ""
    starts = list(re.finditer(r"D1E(?=(\d))", text))
    for start in starts:
        if start[1] == str(VERSION) and (die := _read(text[start.end() + 1 :][:_LENGTH])):
            return die
    if not starts:
        raise ValueError(f"{shown(code)} is not a mystery die's code. One starts with DIE1-.")
    if int(starts[0][1]) > VERSION:
        raise ValueError("This die's code is from a newer cookies-widget. Upgrade to use it.")
    raise ValueError(
        f"The code {shown(code)} has a mistake in it. "
        f"Check the {_LENGTH} letters and digits after DIE1 against your teacher's."
    )


def _read(letters: str) -> MysteryDie | None:
    if len(letters) < _LENGTH or not re.fullmatch("[0-9A-TV-Z]+", letters):
        return None
    whole = to_bits(letters)
    bits, check = whole[:-_CHECK_BITS], whole[-_CHECK_BITS:]
    if int(check, 2) != _hash("check", bits, _CHECK_BITS):
        return None
    salt, masked = bits[:_SALT_BITS], bits[_SALT_BITS:]
    counts = f"{int(masked, 2) ^ _hash('mask', salt, _DIE_BITS):0{_DIE_BITS}b}"
    faces: list[Amount] = []
    for place, face in enumerate(AMOUNTS):
        faces += [face] * int(counts[place * _FACE_BITS :][:_FACE_BITS], 2)
    return MysteryDie(tuple(Rules(amount_die=faces).amount_die))


def _hash(purpose: str, bits: str, size: int) -> int:
    digest = hashlib.sha256(f"{purpose} {bits}".encode()).digest()
    return int.from_bytes(digest) >> (256 - size)
