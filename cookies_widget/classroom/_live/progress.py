"""How each student is getting on with the questions, for the teacher alone."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from ..._engine.rules import Rules
from ..._lessons.questions import QuestionSpec
from ..._work import Work
from ...labs._replies import TRIES_BEFORE_ANSWER, Attempts
from .._class_totals import ClassTotals
from .teacher_messages import Answers


class Result(NamedTuple):
    """`mistake` names the typical one that was made, even if it has since been put right."""

    right: bool = False
    struggling: bool = False
    mistake: str = ""
    writing: str = ""


Results = dict[str, Result]  # by the key of each question that has been answered


def results_of(work: Work, asked: Iterable[QuestionSpec], rules: Rules) -> Results:
    results = {}
    for question in asked:
        attempts = Attempts(work, question, rules)
        if not (answer := work.answer(question.key)) or attempts.is_asked_again:
            continue
        if question.kind == "text":
            results[question.key] = Result(writing=answer.last)
            continue
        with suppress(ValueError, ArithmeticError):  # a code may hold any text
            progress, reply = attempts.progress(), attempts.reply
            first = question.mark(question.parse(answer.first, rules), rules)
            results[question.key] = Result(
                right=reply is not None and question.mark(reply.value, rules).right,
                struggling=not progress.finished and progress.wrong_tries >= TRIES_BEFORE_ANSWER,
                mistake=progress.mistake or (first.mistake.name if first.mistake else ""),
            )
    return results


def summary(question: QuestionSpec, by_seat: Mapping[int, Results], totals: ClassTotals) -> Answers:
    given = {seat: each[question.key] for seat, each in by_seat.items() if question.key in each}
    mistakes: dict[str, list[int]] = {}
    for seat, result in given.items():
        if result.mistake:
            mistakes.setdefault(result.mistake, []).append(seat)
    pooled = totals.describe(question)
    return Answers(
        number=question.number,
        prompt=question.prompt,
        written=question.kind == "text",
        answered=len(given),
        right=sum(r.right for r in given.values()) if question.has_answer else None,
        mistakes=sorted(mistakes.items(), key=lambda pair: -len(pair[1])),
        writings=[(seat, result.writing) for seat, result in given.items() if result.writing],
        mayPool=pooled["mayPool"],
        total=pooled["total"],
    )
