"""A student's tries at a question, and which of them counts."""

from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from .._engine.rules import DEFAULT_RULES, Rules
from .._lessons.questions import MAX_WRITING, QuestionSpec
from .._text.numbers import whole
from .._work import Work
from . import _words as words

TRIES_BEFORE_ANSWER = 2


class Reply(NamedTuple):
    text: str
    value: Fraction


class Progress(NamedTuple):
    """For a teacher. `mistake` names the typical one in the latest wrong try, or is empty."""

    answered: bool
    finished: bool
    wrong_tries: int
    mistake: str


def reply_to(work: Work, question: QuestionSpec, rules: Rules = DEFAULT_RULES) -> Reply | None:
    """The first answer to a prediction, and the latest to anything else or after Ask again."""
    noted = _noted(work, question)
    if (stored := work.answer(question.key)) and not noted.get("open"):
        first = question.is_prediction and "asking" not in noted
        for text in stored if first else reversed(stored):
            with suppress(ValueError):  # an edited file must not leave a question stuck
                return Reply(text, question.parse(text, rules))
    return None


def _noted(work: Work, question: QuestionSpec) -> dict[str, Any]:
    noted = work.recall(f"tries {question.key}")
    return noted if isinstance(noted, dict) else {}


class Attempts:
    """One student at one question."""

    def __init__(self, work: Work, question: QuestionSpec, rules: Rules) -> None:
        self._work, self._question, self._rules = work, question, rules

    @property
    def reply(self) -> Reply | None:
        return reply_to(self._work, self._question, self._rules)

    @property
    def writing(self) -> str:
        stored = self._work.answer(self._question.key)
        return stored.last if stored else ""

    def submit(self, text: str) -> None:
        question = self._question
        if question.kind == "text":
            if len(text) > MAX_WRITING:
                raise ValueError(words.TOO_LONG(room=whole(MAX_WRITING), length=whole(len(text))))
            self._take_fresh_answer()
            self._work.wrote(question.key, text.strip())
            return
        before = self.reply
        if question.is_prediction and before:
            raise ValueError(words.LOCKED())
        # Marking comes first, so that an answer is not stored if these rules cannot mark it.
        given = question.parse(text, self._rules)
        if not question.is_prediction:
            mark = question.mark(given, self._rules)
            if not mark.right and not (before and before.value == given):
                self._note(wrong=self._wrong_tries + 1, mistake=mark.mistake and mark.mistake.name)
        self._take_fresh_answer()
        self._work.answered(question.key, text.strip())

    def ask_again(self, asking: int) -> bool:
        """Take a fresh answer. The first try stays on record, and writing stays to be revised.

        `asking` counts the times that the teacher has asked again, so to repeat it does nothing.
        """
        if asking <= self._noted().get("asking", 0):
            return False
        answered = self._work.answer(self._question.key) is not None
        self._note(asking=asking, open=answered, wrong=0, shown=False)
        return True

    @property
    def is_asked_again(self) -> bool:
        return self._noted().get("open") is True

    def _take_fresh_answer(self) -> None:
        if self.is_asked_again:
            self._note(open=False)

    @property
    def may_give_up(self) -> bool:
        if self._question.is_prediction or self._question.kind == "text":
            return False
        # A hand-in code brings back only the first try and the latest.
        stored = () if "asking" in self._noted() else self._work.answer(self._question.key)
        different = len(set(stored or ()))
        return max(self._wrong_tries, different) >= TRIES_BEFORE_ANSWER

    @property
    def given_up(self) -> bool:
        return self._noted().get("shown") is True

    def give_up(self) -> None:
        if self.may_give_up:
            self._note(shown=True)

    def progress(self) -> Progress:
        question, reply = self._question, self.reply
        if reply is None:
            written = question.kind == "text" and bool(self.writing) and not self.is_asked_again
            return Progress(written, written, 0, "")
        mark = question.mark(reply.value, self._rules)
        finished = question.is_prediction or mark.right or self.given_up
        mistake = mark.mistake.name if mark.mistake else self._noted().get("mistake") or ""
        return Progress(True, finished, self._wrong_tries, str(mistake))

    @property
    def _wrong_tries(self) -> int:
        count = self._noted().get("wrong")
        return count if isinstance(count, int) else 0

    def _noted(self) -> dict[str, Any]:
        return _noted(self._work, self._question)

    def _note(self, **news: object) -> None:
        self._work.remember(f"tries {self._question.key}", self._noted() | news)
