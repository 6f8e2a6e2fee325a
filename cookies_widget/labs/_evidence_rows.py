"""A comparison's rows, and what it says about them."""

from collections.abc import Sequence
from fractions import Fraction

from .._engine.rules import Rules
from .._lessons.questions import QuestionSpec
from .._text.numbers import decimal, percent, whole
from . import _comparison_words as words
from ._comparison_page import Role, Row, Step, Verdict
from ._trials import Sample


def trials_of(question: QuestionSpec) -> words.Trials:
    return words.TRIALS.get(question.trials, words.TRIALS["trials"])


def step(question: QuestionSpec, role: Role) -> Step:
    trials, choice = trials_of(question), question.kind == "choice"
    label, button = {
        "guess": (words.GUESS, words.GUESS),
        "mine": (trials.yours, trials.show),
        "class": (words.CLASS, words.SHOW_CLASS),
        "simulation": (words.SIMULATION, words.SHOW_SIMULATION),
        "exact": (words.ANSWER, words.SHOW_ANSWER) if choice else (words.EXACT, words.SHOW_EXACT),
    }[role]
    return {"role": role, "label": label(), "button": button()}


def _row(question: QuestionSpec, role: Role, value: float | None, text: str, detail: str) -> Row:
    return {
        "role": role,
        "label": step(question, role)["label"],
        "value": value,
        "interval": None,
        "dots": [],
        "text": text,
        "detail": detail,
        "brief": detail,
        "range": "",
    }


def value_row(question: QuestionSpec, role: Role, value: Fraction, typed: str = "") -> Row:
    if question.kind != "chance":
        return _row(question, role, float(value), question.show(value), "")
    fraction = typed or question.show(value)
    return _row(question, role, float(value), percent(value), fraction if "/" in fraction else "")


def sample_row(question: QuestionSpec, role: Role, sample: Sample | None, intervals: bool) -> Row:
    if sample is None:
        return _row(question, role, None, "", words.NONE_YET())
    chance = question.kind == "chance"
    text = percent(sample.value) if chance else question.show(sample.value)
    detail, brief = (
        (words.OF if chance else words.MEAN_OF)(hits=whole(round(sample.total)), trials=size)
        for size in (trials_of(question).counted(sample.size), whole(sample.size))
    )
    row = _row(question, role, sample.value, text, detail)
    row["brief"] = brief
    if not intervals:
        row["dots"] = list(sample.dots)
    elif sample.interval:
        low, high = map(percent if chance else decimal, sample.interval)
        row["interval"], row["range"] = sample.interval, words.RANGE(low=low, high=high)
    return row


def legend(question: QuestionSpec, rows: Sequence[Row], simulation: Sample | None) -> str:
    if any(row["interval"] for row in rows):
        return words.INTERVALS()
    dotted = [row["role"] for row in rows if row["dots"]]
    said = [words.CLASS_DOTS()] if "class" in dotted else []
    if simulation and "simulation" in dotted:
        said.append(words.SIMULATED_DOTS(trials=trials_of(question).counted(simulation.each)))
    return " ".join(said)


def none_yet(question: QuestionSpec, *, stored: bool) -> str:
    if question.players:
        return words.NO_GAMES(players=question.players)
    by_hand = stored and question.trials == "rolls"
    return words.NO_ROLLS() if by_hand else trials_of(question).none_yet()


def missed(question: QuestionSpec, rows: Sequence[Row], exact: Fraction) -> list[str]:
    """A note for each interval that does not hold the exact value."""
    notes = []
    for row in rows:
        if row["interval"] and not row["interval"][0] <= exact <= row["interval"][1]:
            played = row["role"] in ("mine", "class") and question.trials == "games"
            notes.append(" ".join([words.MISSED(row=row["label"]), *[words.OTHER_PLAY()] * played]))
    return notes


def verdict(question: QuestionSpec, rules: Rules, guess: Fraction) -> Verdict:
    mark, exact = question.mark(guess, rules), question.answer(rules)
    # A tenth of a rare event's chance would be too fine to guess, so one point is close too.
    close = abs(guess - exact) <= max(abs(exact) / 10, Fraction(1, 100))
    if mark.right:
        headline = words.RIGHT
    elif question.kind == "choice":
        headline = words.OTHER
    elif close and not mark.mistake:
        headline = words.CLOSE
    else:
        headline = words.TOO_HIGH if guess > exact else words.TOO_LOW
    hint, why = mark.hint if mark.mistake else "", question.explain(rules)
    return {"right": mark.right, "headline": headline(), "hint": hint, "why": why}
