"""The answer key. Every value in it is computed from the rules."""

from collections.abc import Iterable
from fractions import Fraction
from html import escape
from string import ascii_uppercase

from ..._engine.rules import Rules
from ..._lessons.questions import QuestionSpec
from ..._lessons.worked_out import settled
from ..._text.numbers import percent
from .page import assumption, header
from .worksheets import Paper, in_order

_ROLES = {
    "prediction": "Prediction",
    "check": "Exercise",
    "writing": "Writing",
    "exit": "Exit question",
}


def pages(papers: Iterable[Paper], rules: Rules) -> list[str]:
    dice = (", ".join(map(str, die)) for die in (rules.action_die, rules.amount_die))
    basis = "Computed for the action die {} and the amount die {}".format(*dice).replace("_", " ")
    swap = "" if rules.blind_swap else ", and with the partner choosing in a swap"
    note = (
        f"<p><small>{basis}, with sets of {rules.set_size}{swap}. {assumption(rules)}</small></p>"
    )
    return [
        header(f"Answer key, lesson {paper.lesson}" if paper.lesson else "Answer key", paper.title)
        + "<p><small>Under each answer are the wrong ones to expect.</small></p>"
        + '<ol class="questions key">'
        + "".join(f"<li>{_entry(question, rules)}</li>" for question in in_order(paper.questions))
        + f"</ol>{note if paper.lesson else ''}"
        for paper in papers
    ]


def _entry(question: QuestionSpec, rules: Rules) -> str:
    prompt = f"<i>{_ROLES[question.role]}.</i> {escape(question.prompt)}"
    if not question.has_answer:
        lead = "Answers vary." if question.kind == "text" else "There is no right answer."
        return f"{prompt}<p><b>{lead}</b> {escape(question.explain(rules))}</p>"
    known = settled(question, rules)
    if isinstance(known, str):
        return f"{prompt}<p><b>No answer can be computed here.</b> {escape(known)}</p>"
    right, why = known.answer(rules), known.explain(rules)
    values = [Fraction(mistake.value(rules)) for mistake in known.mistakes]
    mistakes = "".join(
        f"<li>{_shown(question, value, full=False)}{' or more' if mistake.or_more else ''}: "
        f"{escape(mistake.name)}{'' if mistake.name[-1] in '.?!' else '.'}</li>"
        for mistake, value in zip(question.mistakes, values, strict=True)
        if not known.mark(value, rules).right  # other dice can make a mistake come out right
    )
    answer = _shown(question, right, full=True).removesuffix(".")
    return f"{prompt}<p><b>{answer}.</b> {escape(why)}</p><ul>{mistakes}</ul>"


def _shown(question: QuestionSpec, value: Fraction, *, full: bool) -> str:
    text = escape(question.show(value))
    if question.kind == "choice":
        letter = ascii_uppercase[int(value)]
        return f"{letter}: {text}" if full else letter
    if question.kind == "chance" and 1 < value.denominator <= 10_000:
        return f"{value} ({percent(value)})" if full else str(value)
    return text
