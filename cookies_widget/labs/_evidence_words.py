"""What a comparison says about its rows."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._text.numbers import counted, decimal, percent
from ._trials import Sample

Row = dict[str, Any]

_NO_MARK: Row = {"value": None, "interval": None, "dots": [], "text": "", "detail": ""}


def label(question: QuestionSpec, step: str, made_up: bool = False) -> str:
    return {
        "guess": "Your prediction",
        "mine": f"Your {question.trials}",
        "class": "A made-up class" if made_up else "Your class",
        "simulation": "Simulation",
        "exact": "Exact value" if question.kind != "choice" else "Answer",
    }[step]


def value_row(question: QuestionSpec, value: Fraction, typed: str | None = None) -> Row:
    row = _NO_MARK | {"value": float(value), "text": question.show(value)}
    if question.kind != "chance":
        return row
    fraction = question.show(value) if typed is None else typed
    return row | {"text": percent(value), "detail": fraction if "/" in fraction else ""}


def sample_row(question: QuestionSpec, sample: Sample | None, intervals: bool) -> Row:
    if sample is None:
        return _NO_MARK | {"detail": "none yet"}
    row, size = _NO_MARK | {"value": sample.value}, _trials(question, sample.size)
    if question.kind == "chance":
        row |= {"text": percent(sample.value), "detail": f"{sample.total:,.0f} of {size}"}
    else:
        row |= {"text": question.show(sample.value), "detail": f"mean of {size}"}
    if not intervals:
        return row | {"dots": list(sample.dots)}
    if sample.interval:
        ends = map(percent if question.kind == "chance" else decimal, sample.interval)
        row |= {"interval": list(sample.interval), "range": " to ".join(ends)}
    return row


def legend(question: QuestionSpec, rows: Sequence[Row], simulation: Sample | None) -> str:
    if any(row["interval"] for row in rows):
        return (
            "A line with two ends is a 95% interval. "
            "Such lines catch the true value about 19 times in 20."
        )
    dotted = [row["role"] for row in rows if row["dots"]]
    said = ["In the class's row, each small dot is one student."] if "class" in dotted else []
    if simulation and "simulation" in dotted:
        said.append(f"In the simulation, each small dot is {_trials(question, simulation.each)}.")
    return " ".join(said)


def none_yet(question: QuestionSpec, *, stored: bool) -> str:
    by_hand = stored and question.trials == "rolls"
    how = "Play, or roll 1 or 10 at a time." if by_hand else "Go back and get some."
    size = f" of {question.players} players" if question.players else ""
    return f"You have no {question.trials}{size} yet. {how}"


def missed(question: QuestionSpec, rows: Sequence[Row], exact: Fraction) -> list[str]:
    """A note for each interval that does not hold the exact value."""
    notes = []
    for row in rows:
        if row["interval"] and not row["interval"][0] <= exact <= row["interval"][1]:
            played = row["role"] in ("mine", "class") and question.trials == "games"
            notes.append(
                f"{row['label']}: the interval missed the exact value. "
                "Luck alone does that about one time in 20."
                + (" So can playing another way, or at another table." if played else "")
            )
    return notes


def verdict(question: QuestionSpec, rules: Rules, guess: Fraction) -> Row:
    mark, exact = question.mark(guess, rules), question.answer(rules)
    # A tenth of a rare event's chance would be too fine to guess, so one point is close too.
    close = question.kind != "choice" and abs(guess - exact) <= max(
        abs(exact) / 10, Fraction(1, 100)
    )
    if mark.right:
        headline = "Your prediction was right."
    elif close and not mark.mistake:
        headline = "Your prediction was close."
    elif question.kind == "choice":
        headline = "Not what you predicted."
    else:
        headline = f"Your prediction was too {'high' if guess > exact else 'low'}."
    hint = mark.mistake.hint if mark.mistake else ""
    return {"right": mark.right, "headline": headline, "hint": hint, "why": question.explain(rules)}


def _trials(question: QuestionSpec, count: int) -> str:
    if count == 1:
        return counted(1, "match" if question.trials == "matches" else question.trials[:-1])
    return f"{count:,} {question.trials}"
