"""A teacher's own question as plain data, so that its answers outlast its cell."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..._engine.rules import DEFAULT_RULES
from ..._lessons.own import question_from
from ..._lessons.questions import FromRules, QuestionSpec, own_key


def as_kept(question: QuestionSpec) -> dict[str, Any]:
    def written(value: FromRules) -> str:
        exact = Fraction(value(DEFAULT_RULES))
        return question.choices[int(exact)] if question.choices else Fraction.__str__(exact)

    options = {
        "kind": question.kind,
        "predict": question.is_prediction,
        "choices": list(question.choices),
        "answer": question.right and written(question.right),
        "mistakes": {written(mistake.value): mistake.hint for mistake in question.mistakes},
        "unit": question.unit,
        "tolerance": question.tolerance and Fraction.__str__(Fraction(question.tolerance)),
        "explanation": question.explain(DEFAULT_RULES),
    }
    given = {name: option for name, option in options.items() if option}
    leeway = {"places": question.places, "strict": question.strict}
    return {"prompt": question.prompt, "options": given, **leeway}


def from_kept(number: int, kept: dict[str, Any]) -> QuestionSpec:
    """It is checked as a question in a cell is."""
    question = question_from(kept["prompt"], **kept["options"])
    return replace(question, key=own_key(number), places=kept["places"], strict=kept["strict"])
