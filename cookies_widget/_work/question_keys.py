"""Stored work knows a question by its key, and a code by its number.

A question that is not in this release's bank, such as a teacher's own, has the key "#" and its
number, so that its answer can be kept and handed on without knowing the question.
"""

from functools import cache

from .._lessons import questions


@cache
def _bank() -> dict[str, tuple[int, int]]:
    return {one.key: (one.number, one.lesson) for one in questions.all_questions()}


def number_of(key: str, lesson: int | None) -> int | None:
    """None for a question that a code of this lesson leaves out."""
    if key.startswith("#") and key[1:].isdecimal() and len(key) < 10:
        return int(key[1:])
    number, own_lesson = _bank().get(key, (None, None))
    return number if lesson in (None, own_lesson) else None


def key_of(number: int) -> str:
    return next((key for key, known in _bank().items() if known[0] == number), f"#{number}")
