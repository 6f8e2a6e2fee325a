"""How a class's answers to one question were spread."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from ..._engine.rules import Rules
from ..._lessons.questions import Mark, QuestionSpec
from ..._lessons.worked_out import settled
from ..._text.numbers import percent
from ..._work.summary import Answer
from . import words
from .page import AnswerRow, Spread, Verdict

MOST_OTHERS = 4  # rows for the answers that are neither right nor a typical mistake


def spread(
    question: QuestionSpec,
    answers: Sequence[Answer],
    rules: Rules,
    marked: bool,
    picked: str | None,
) -> Spread:
    """First tries, a row for each kind of answer. Unless `marked`, nothing says which is right."""
    marked = marked and question.has_answer
    writing = question.kind == "text"  # it is shown only if the teacher has `picked` it
    return {
        "prompt": question.told(question.prompt),
        "role": question.role,
        "dice": [list(getattr(rules, f"{die}_die")) for die in question.dice],
        "answers": sum(not writing or bool(answer.last.strip()) for answer in answers),
        "markable": question.has_answer,
        "picked": picked,
        "rows": [] if writing else _rows(question, answers, rules, marked),
        "verdict": _verdict(question, answers, rules) if marked else None,
    }


def _rows(
    question: QuestionSpec, answers: Sequence[Answer], rules: Rules, marked: bool
) -> list[AnswerRow]:
    values = [_parsed(question, answer.first, rules) for answer in answers]
    readable = [value for value in values if value is not None]
    marks = {value: _mark(question, value, rules) for value in set(readable)}
    kinds: dict[tuple[bool, str], list[Fraction]] = {}
    if question.kind == "choice":
        choices = map(Fraction, range(len(question.choices)))
        marks = {choice: _mark(question, choice, rules) for choice in choices}
        groups = [(choice, [choice] * readable.count(choice)) for choice in marks]
    else:
        for value in sorted(readable):
            mark = marks[value]
            kinds.setdefault((mark.right, _mistake(mark)), []).append(value)
        others = _in_ranges(kinds.pop((False, ""), []), [kind[0] for kind in kinds.values()])
        groups = sorted((group[0], group) for group in [*kinds.values(), *others])

    rows = []
    for value, group in groups:
        mark = marks[value]
        label = _label(question, group or [value], mark.right or bool(mark.mistake))
        rows.append(row := AnswerRow(label=label, count=len(group)))
        if marked:
            row["right"], row["mistake"] = mark.right, question.told(_mistake(mark))
    if unread := len(values) - len(readable):
        rows.append(AnswerRow(label=words.UNREAD(), count=unread))
    return rows


def _verdict(question: QuestionSpec, answers: Sequence[Answer], rules: Rules) -> Verdict:
    known = settled(question, rules)
    if isinstance(known, str):
        return {"right": words.NOT_KNOWN(), "why": known, "solved": None}
    lasts = Counter(_parsed(question, answer.last, rules) for answer in answers)
    solved = sum(n for v, n in lasts.items() if v is not None and _mark(question, v, rules).right)
    return {
        "right": known.show(known.answer(rules)),
        "why": known.explain(rules),
        "solved": None if question.is_prediction else solved,
    }


def _parsed(question: QuestionSpec, text: str, rules: Rules) -> Fraction | None:
    try:
        return question.parse(text, rules)
    except ValueError:
        return None


def _mark(question: QuestionSpec, value: Fraction, rules: Rules) -> Mark:
    known = settled(question, rules)
    return Mark(False) if isinstance(known, str) else known.mark(value, rules)


def _mistake(mark: Mark) -> str:
    return mark.mistake.name if mark.mistake else ""


def _in_ranges(values: list[Fraction], fences: list[Fraction]) -> list[list[Fraction]]:
    """Sorted values, each in its own row if they are few. No range spans one of the `fences`."""
    runs = [list(run) for _, run in groupby(values)]
    if len(runs) <= MOST_OTHERS:
        return runs
    ranges: list[list[Fraction]] = []
    for run in runs:
        last = ranges[-1] if ranges else None
        full = last is None or len(last) >= len(values) / MOST_OTHERS
        if last is None or full or any(last[-1] < fence < run[0] for fence in fences):
            ranges.append(run)
        else:
            last += run
    return ranges


def _label(question: QuestionSpec, values: list[Fraction], alike: bool) -> str:
    """`alike` values are one answer, which may be rounded in several ways."""
    low, high = values[0], values[-1]
    if low == high or (alike and high - low <= abs(high) / 20):
        return question.show(min(values, key=lambda value: value.denominator))
    if question.kind == "chance":
        return words.RANGE(low=percent(low), high=percent(high))
    return words.RANGE(low=question.show(low).split()[0], high=question.show(high))
