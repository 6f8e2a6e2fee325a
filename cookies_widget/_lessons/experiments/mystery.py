"""The die behind a mystery code."""

import re

from ..._support.checks import shown


def last_code(text: object) -> str:
    """A code is often pasted after the one that was there."""
    if not isinstance(text, str):
        raise ValueError(f"A mystery die's code is text, not {shown(text)}.")
    return re.split(r"(?i)(?=DIE\W*\d)", text[:1000])[-1].strip().upper()[:60]
