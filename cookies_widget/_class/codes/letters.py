"""Bits as letters that survive being read aloud, retyped and wrapped: Crockford's base 32."""

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
GROUP = 5
_BITS = {letter: f"{value:05b}" for value, letter in enumerate(ALPHABET)}
_LETTERS = {bits: letter for letter, bits in _BITS.items()}
_LOOK_ALIKES = str.maketrans("OIL", "011")


def to_letters(bits: str) -> str:
    bits += "0" * (-len(bits) % 5)
    return "".join(_LETTERS[bits[at : at + 5]] for at in range(0, len(bits), 5))


def tidied(letters: str) -> str:
    return letters.upper().translate(_LOOK_ALIKES)


def to_bits(letters: str) -> str:
    try:
        return "".join(map(_BITS.__getitem__, letters))
    except KeyError as error:
        raise ValueError(f"no code has the character {error}") from None


def grouped(prefix: str, letters: str) -> str:
    return "-".join([prefix, *(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))])
