"""The kernel's few instructions of its own, in plain Python. `compiler.py` has each as machine
code. The two agree to the last bit, so a seed gives the same games with Numba or without."""

from typing import Any

Words = Any  # 64-bit integers. Compiled, they are a pointer: no bounds, no reference counts
WORD = 2**64 - 1
WYRAND = 0xA0761D6478BD642F, 0xE7037ED1A0B428DB
SPLIT_STEP = 0x9E3779B97F4A7C15
SPLIT_MIX = (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)
_STEP, _TWIST = WYRAND


def eight_words() -> Words:
    """Room that no other thread shares."""
    return [0] * 8


def either(choice: int, otherwise: int) -> int:
    """Compiled, it has no branch for the processor to guess wrong."""
    return choice or otherwise


def lowest_place(bit: int) -> int:
    """Which group of four bits holds this one."""
    return bit.bit_length() - 1 >> 2


def below(luck: Words, limit: int) -> int:
    """A random number from 0 to `limit` - 1, by Wang Yi's wyrand generator."""
    state: int = luck[0] + _STEP & WORD
    luck[0] = state
    product = state * (state ^ _TWIST)
    return (product >> 64 ^ product & WORD) * limit >> 64


def stream(key: int, number: int) -> int:
    """Where a game's own random numbers start: this output of SplitMix64."""
    word = key + number * SPLIT_STEP & WORD
    for shift, factor in SPLIT_MIX:
        word = (word ^ word >> shift) * factor & WORD
    return word
