"""A question with its values worked out once, since some take a whole Markov chain."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from .._engine.rules import Rules
from .questions import FromRules, QuestionSpec, Value, by_key


def _always(value: Value) -> FromRules:
    return lambda _: Fraction(value)


@lru_cache(maxsize=256)
def settled(key: str, rules: Rules) -> QuestionSpec | str:
    """The question as it stands under `rules`, or why it has no answer here."""
    question = by_key(key)
    try:
        return replace(
            question,
            right=_always(question.answer(rules)),
            why=question.explain(rules),
            mistakes=[m._replace(value=_always(m.value(rules))) for m in question.mistakes],
        )
    except ImportError as error:
        return f"It takes {error.name}, which is not installed."
    except (ValueError, ArithmeticError) as error:
        return str(error)
