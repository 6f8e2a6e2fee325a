"""Bits as letters that survive being read aloud, retyped and wrapped: Crockford's base 32."""

import re
from base64 import b32hexencode

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUP = 5
_BITS = {letter: f"{value:05b}" for value, letter in enumerate(ALPHABET)}
_FROM_HEX = bytes.maketrans(b"0123456789ABCDEFGHIJKLMNOPQRSTUV", ALPHABET.encode())
_LOOK_ALIKES = str.maketrans("OIL", "011")


def to_letters(bits: str) -> str:
    padded = bits + "0" * (-len(bits) % 40)
    letters = b32hexencode(int(padded or "0", 2).to_bytes(len(padded) // 8)).translate(_FROM_HEX)
    return letters[: -(-len(bits) // 5)].decode()


def tidied(letters: str) -> str:
    return letters.upper().translate(_LOOK_ALIKES)


def to_bits(letters: str) -> str:
    try:
        return "".join(map(_BITS.__getitem__, letters))
    except KeyError as error:
        raise ValueError(f"no code has the character {error}") from None


def grouped(prefix: str, letters: str) -> str:
    return "-".join([prefix, *re.findall(f".{{1,{GROUP}}}", letters)])
