"""A question with its values worked out once, since some take a whole Markov chain."""

import sys
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from .. import probability
from .._engine.rules import Rules
from .._text.language import language, languages, speaking
from .questions import FromRules, QuestionSpec, Value, by_key


def always(value: Value) -> FromRules:
    return lambda _: Fraction(value)


def settled(question: QuestionSpec | str, rules: Rules) -> QuestionSpec | str:
    """The question, or the one with that key, under `rules`. Or else why it has no answer here."""
    if isinstance(question, str):
        question = by_key(question)
    if not question.lesson or not question.has_answer:
        return question
    known = _of_bank(question.key, rules)
    if isinstance(known, str):
        return known
    why = question.why if isinstance(question.why, str) else known.why  # it may be reworded
    return replace(known, prompt=question.prompt, hint=question.hint, why=why)


@lru_cache(maxsize=256)
def _of_bank(key: str, rules: Rules) -> QuestionSpec | str:
    question = by_key(key)
    whys = {}
    try:
        for code in languages():
            with speaking(code):
                whys[code] = question.explain(rules)
        return replace(
            question,
            right=always(question.answer(rules)),
            why=lambda _: whys[language()],
            mistakes=[m._replace(value=always(m.value(rules))) for m in question.mistakes],
        )
    except ImportError as error:
        return f"It takes {error.name}, which is not installed."
    except (ValueError, ArithmeticError) as error:
        return str(error)
    finally:
        # An answer key solves four chains, which together would not fit in Binder's memory.
        if chains := sys.modules.get(f"{probability.__name__}._chain"):
            chains.release()
