"""The student's stored answers, and a base for the widgets that depend on them."""

import random
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from ..._class.work import Work, current_work
from ..._engine.chance import as_seed
from ..._lessons.questions import QuestionSpec, by_key
from ..._support.checks import shown
from ..base import Widget


class Reply(NamedTuple):
    text: str
    value: Fraction


def reply_to(work: Work, question: QuestionSpec) -> Reply | None:
    """The answer that counts: the first to a prediction, and the latest to anything else."""
    if stored := work.answer(question.key):
        for text in stored if question.is_prediction else reversed(stored):
            with suppress(ValueError):  # an edited file must not leave a question stuck
                return Reply(text, question.parse(text))
    return None


def prediction(key: object) -> QuestionSpec:
    question = by_key(key)
    if not question.is_prediction:
        raise ValueError(f"{shown(key)} is a self-check, and a prediction is needed here.")
    return question


def is_locked(work: Work, key: str) -> bool:
    return reply_to(work, prediction(key)) is not None


class Luck:
    """A lab's dice. Given no seed, it takes the student's own when it first rolls."""

    def __init__(self, seed: object) -> None:
        self.seed = None if seed is None else as_seed(seed)
        self._work = current_work()
        self._random: random.Random | None = None

    def below(self, limit: int) -> int:
        if self._random is None:
            if self.seed is None:
                self.seed = self._work.next_seed()
            self._random = random.Random(as_seed(self.seed).encode(errors="replace"))
        # Of Python's generators, only random() is promised to stay the same in every version.
        return int(self._random.random() * limit)


class Lab(Widget):
    """A widget that is drawn again when the stored work changes.

    `after` names a prediction. Until that is locked, exact values stay off the page.
    """

    def __init__(self, after: str | None = None) -> None:
        self._after = None if after is None else prediction(after).key
        self._work = current_work()
        super().__init__()
        self._work.subscribe(self._refresh)

    @property
    def _may_tell(self) -> bool:
        return self._after is None or is_locked(self._work, self._after)

    def _refresh(self, _change: object = None) -> None:
        self._publish()
