"""Stored work knows a question by its key, and a code by its number.

A question that is not in this release's bank, such as a teacher's own, has the key "#" and its
number, so that its answer can be kept and handed on without knowing the question.
"""

from functools import cache

from .._lessons import questions
from .summary import OWN_QUESTIONS, in_notebook


@cache
def _numbers() -> dict[str, int]:
    return {one.key: one.number for one in questions.all_questions()}


@cache
def _keys() -> dict[int, str]:
    return {number: key for key, number in _numbers().items()}


def number_of(key: str) -> int | None:
    if key.startswith("#") and key[1:].isdecimal() and len(key) < 16:
        return int(key[1:])
    return _numbers().get(key)


def key_of(number: int) -> str:
    return _keys().get(number, f"#{number}")


def key_in(notebook: int, key: str) -> str:
    """A teacher's same words in two notebooks are two questions."""
    number = number_of(key) if key.startswith("#") else None
    return f"#{in_notebook(notebook, number)}" if number and number in OWN_QUESTIONS else key
