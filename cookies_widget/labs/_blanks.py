"""Blanks that a student fills in, such as the cells of a table. Python marks them."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypedDict

from .._panel import Message
from .._work import Work
from ._replies import TRIES_BEFORE_ANSWER

MOST_LETTERS = 40


class Filled(TypedDict):
    text: str
    mark: Literal["open", "right", "wrong"]


class BlanksState(TypedDict):
    blanks: dict[str, Filled]
    hint: str  # about the first that is wrong
    done: bool
    mayGiveUp: bool


class Blank(NamedTuple):
    """`is_right` may raise a ValueError, which says how to write an answer."""

    answer: str
    is_right: Callable[[str], bool]
    hint: Callable[[], str]


class Check(Message):
    texts: dict[str, str]


class GiveUp(Message):
    pass


class Blanks:
    """What was typed is kept in the work under `name`. A blank that is right stays as it is."""

    def __init__(self, work: Work, name: str, blanks: Mapping[str, Blank]) -> None:
        self._work, self._name, self._blanks = work, name, blanks

    def _kept(self) -> tuple[dict[str, str], int]:
        kept: Any = self._work.recall(self._name) or {}
        return {key: kept.get("texts", {}).get(key, "") for key in self._blanks}, kept.get(
            "wrong", 0
        )

    def _problem(self, key: str, text: str) -> str:
        blank = self._blanks[key]
        try:
            return "" if blank.is_right(text) else blank.hint()
        except ValueError as problem:
            return str(problem)

    def handle(self, message: Check | GiveUp) -> None:
        before, wrong = self._kept()
        if isinstance(message, GiveUp) and wrong < TRIES_BEFORE_ANSWER:
            return
        texts = dict(before)
        for key, blank in self._blanks.items():
            if not before[key] or self._problem(key, before[key]):
                typed = message.texts.get(key, "") if isinstance(message, Check) else blank.answer
                texts[key] = typed.strip()[:MOST_LETTERS]
        wrong += texts != before and any(t and self._problem(key, t) for key, t in texts.items())
        self._work.remember(self._name, {"texts": texts, "wrong": wrong})

    def describe(self) -> BlanksState:
        texts, wrong = self._kept()
        problems = {key: self._problem(key, text) for key, text in texts.items() if text}
        done = len(problems) == len(texts) and not any(problems.values())
        return {
            "blanks": {
                key: {
                    "text": text,
                    "mark": "open" if not text else "wrong" if problems[key] else "right",
                }
                for key, text in texts.items()
            },
            "hint": next(filter(None, problems.values()), ""),
            "done": done,
            "mayGiveUp": wrong >= TRIES_BEFORE_ANSWER and not done,
        }
