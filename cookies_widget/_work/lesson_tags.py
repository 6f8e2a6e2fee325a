"""Work knows a lesson by a small number, its tag, which is short enough for a code. Frozen."""

import hashlib
import re
from functools import lru_cache

UNKNOWN = 0
FIRST_OWN, TAGS = 32, 2**16  # a built-in lesson's tag is its number
_BUILT_IN = (
    "01_milk",
    "02_two_dice",
    "03_waiting",
    "04_the_deal",
    "05_turns_to_win",
    "06_fair_dice",
    "07_write_a_bot",
    "08_your_question",
)
_COPY = re.compile(r"( ?\(\d+\)|-copy\d+)+$")  # as a browser or JupyterLab names one


@lru_cache(maxsize=256)
def lesson_tag(lesson: str | int | None) -> int:
    """From a lesson's id, or a built-in one's number."""
    if not lesson or isinstance(lesson, int):
        return lesson or UNKNOWN
    if lesson in _BUILT_IN:
        return _BUILT_IN.index(lesson) + 1
    digest = hashlib.sha256(lesson.encode(errors="replace")).digest()
    return FIRST_OWN + int.from_bytes(digest[:4]) % (TAGS - FIRST_OWN)


@lru_cache(maxsize=256)
def notebook_tag(lesson: str | int | None) -> int:
    """From the file's name alone, which is all that a student's copy shares with the teacher's."""
    if not isinstance(lesson, str):
        return lesson_tag(lesson)
    name = re.split(r"[/\\]", lesson)[-1].lower().removesuffix(".ipynb")
    return lesson_tag(_COPY.sub("", name))
