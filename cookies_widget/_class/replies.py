"""Which of a student's stored answers counts."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from .._lessons.questions import QuestionSpec
from .work import Work


class Reply(NamedTuple):
    text: str
    value: Fraction


def reply_to(work: Work, question: QuestionSpec) -> Reply | None:
    """The first answer to a prediction, and the latest to anything else."""
    if stored := work.answer(question.key):
        for text in stored if question.is_prediction else reversed(stored):
            with suppress(ValueError):  # an edited file must not leave a question stuck
                return Reply(text, question.parse(text))
    return None
