"""A teacher's own questions, and her wordings of the built-in ones."""

import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from string import ascii_uppercase
from typing import Any

from .._support.checks import listed, several, shown, true_or_false
from .answers import MAX_VALUE, Ratio, decimal_places, read_chance, read_number
from .questions import OWN_NUMBERS, Mistake, QuestionSpec, by_key, own_key
from .worked_out import always

MAX_TEXT = 1_000
MAX_CHOICES = 12
KINDS = ("chance", "number", "choice", "text")
_FOR_OWN = ("answer", "choices", "mistakes", "predict", "kind", "unit", "tolerance")
_FOR_REWORDING = ("prompt", "hint", "explanation")


@contextmanager
def _told_plainly() -> Iterator[None]:
    """IPython then shows the words alone. A traceback would put them some screens further down."""
    try:
        yield
    except ValueError as problem:
        # Not a subclass, since a page names the type of any error but a plain ValueError.
        lines = ["There is a mistake in this cell's question.", str(problem)]
        vars(problem)["_render_traceback_"] = lines.copy
        raise


@_told_plainly()
def question_from(key: object, **options: Any) -> QuestionSpec:
    """What `labs.Question(key, **options)` asks. A ValueError says what is wrong with it."""
    options = {name: v for name, v in options.items() if v is not None}
    if unknown := [name for name in options if name not in _FOR_OWN + _FOR_REWORDING]:
        raise ValueError(f"A question has no {unknown[0]}=.")
    if _is_key(key):
        return _reworded(by_key(key), options)
    if "prompt" in options:
        raise ValueError("prompt= rewords a built-in question. Your own words come first, alone.")
    return _own(_text(key, "The question"), **options)


@_told_plainly()
def prediction(key: object, asked: Mapping[str, QuestionSpec]) -> QuestionSpec:
    """The prediction with this key or this wording, as it was last `asked`."""
    if isinstance(key, QuestionSpec):
        question, key = key, key.prompt
    elif _is_key(key):
        question = asked.get(str(key)) or by_key(key)
    else:
        alike = [q for q in asked.values() if _folded(q.prompt) == _folded(str(key))]
        if not alike:
            raise ValueError(
                f"No question has the words {shown(key)}. Run its cell first, or copy them exactly."
            )
        question = max(reversed(alike), key=lambda question: question.is_prediction)
    if not question.is_prediction:
        what = "asks for writing" if question.kind == "text" else "is a self-check"
        raise ValueError(f"{shown(key)} {what}, and a prediction is needed here.")
    return question


def _is_key(key: object) -> bool:
    return not isinstance(key, str) or re.fullmatch(r"[\w-]*", key.strip(), re.ASCII) is not None


def _reworded(question: QuestionSpec, options: Mapping[str, Any]) -> QuestionSpec:
    if fixed := [name for name in options if name in _FOR_OWN]:
        raise ValueError(
            f"{question.key!r} is built in, so it takes no {fixed[0]}=. Change its prompt=, hint= "
            "or explanation=, or write a question of your own."
        )
    texts: dict[str, Any] = {
        "why" if name == "explanation" else name: _text(text, f"The {name}")
        for name, text in options.items()
    }
    ours, hers = (
        set(re.findall(r"\d+", re.sub(r"(?<=\d)[, .](?=\d)", "", prompt)))
        for prompt in (question.prompt, texts.get("prompt", question.prompt))
    )
    if question.has_answer and ours - hers and hers - ours:
        raise ValueError(
            f"Your wording has {min(hers - ours)} where {question.key!r} has {min(ours - hers)}, "
            "but it would be marked with the old answer. Write it as a question of your own."
        )
    return replace(question, **texts) if texts else question


def _own(
    prompt: str,
    *,
    answer: object = None,
    choices: object = (),
    mistakes: object = None,
    predict: object = False,
    kind: Any = None,
    unit: object = "",
    tolerance: object = None,
    hint: object = QuestionSpec.hint,
    explanation: object = "",
) -> QuestionSpec:
    options = _choices(choices)
    kind = _kind(kind, prompt, answer, options, unit)
    true_or_false(predict, "predict")
    why = "" if explanation == "" else _text(explanation, "The explanation")
    if kind == "text":
        if predict:
            raise ValueError(
                "A prediction needs answer= or choices=. If it has no right answer, "
                'give it kind="chance" or kind="number".'
            )
        why = f"{'' if answer is None else _text(answer, 'The answer')} {why}".strip()
    # With no right answer there is nothing to check, so it locks as a prediction does.
    role: Any = "writing" if kind == "text" else "check"
    if kind != "text" and (predict or answer is None):
        role = "prediction"
    question = QuestionSpec(
        key=_key(prompt, role, options),
        lesson=0,
        slot=0,
        role=role,
        kind=kind,
        prompt=prompt,
        choices=options,
        why=why,
        hint=_text(hint, "The hint"),
        unit="" if unit == "" else _text(unit, "The unit"),
        trials="trials",
    )
    if kind == "text" or answer is None:
        if mistakes or tolerance:
            raise ValueError("mistakes= and tolerance= need a question with a right answer=.")
        return question
    if tolerance and kind == "choice":
        raise ValueError("A choice is right or wrong, so it takes no tolerance=.")
    leeway = _value(question, tolerance, "The tolerance") if tolerance else Fraction(0)
    if leeway < 0:
        raise ValueError("The tolerance cannot be below zero.")
    right = _value(question, answer, "The answer")
    question = replace(
        question,
        right=always(right),
        places=_rounded_to(right),
        tolerance=leeway,
        strict=tolerance is not None,
    )
    return replace(question, mistakes=_mistakes(question, mistakes or {}))


def _key(prompt: str, role: str, choices: tuple[str, ...]) -> str:
    """Made from what the student sees, so no edit can put an old answer under another question.

    Frozen: stored work and hand-in codes hold it.
    """
    seen = json.dumps([_folded(prompt), role, *map(_folded, choices)])
    return own_key(OWN_NUMBERS[int.from_bytes(hashlib.sha256(seen.encode()).digest()[:3])])


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError(f"{what} must be some words in quotes, not {shown(value)}.")
    if len(value) > MAX_TEXT:
        raise ValueError(f"{what} can have at most {MAX_TEXT:,} characters, not {len(value):,}.")
    return _folded(value.encode(errors="replace").decode())


def _choices(choices: object) -> tuple[str, ...]:
    given = several(choices, "choices", '["Yes", "No"]')
    if choices != () and not 2 <= len(given) <= MAX_CHOICES:
        raise ValueError(
            f"Give from 2 to {MAX_CHOICES} choices with commas between them, not {len(given)}."
        )
    texts = tuple(_text(str(c) if isinstance(c, Real) else c, "A choice") for c in given)
    if twice := [text for text in texts if texts.count(text) > 1]:
        raise ValueError(f"The choice {shown(twice[0])} is there twice.")
    return texts


def _kind(kind: object, prompt: str, answer: object, choices: tuple[str, ...], unit: object) -> str:
    if kind is not None:
        if kind not in KINDS:
            raise ValueError(f"kind must be {listed(map(repr, KINDS))}, not {shown(kind)}.")
        if (kind == "choice") != bool(choices):
            raise ValueError('choices= and kind="choice" go together.')
        return str(kind)
    if choices or answer is None:
        return "choice" if choices else "text"
    if isinstance(answer, str) and re.search(r"%|per ?cent|por ?cien", answer, re.IGNORECASE):
        return "chance"
    if unit:
        return "number"
    try:
        value = _number(answer, "number", prompt)
    except ValueError:
        return "number"  # reading the answer will say what is wrong with it
    worded = re.search(r"chance|probabili|likel", prompt, re.IGNORECASE)
    if re.search(r"how many|cu[aá]nt[oa]s", prompt, re.IGNORECASE) and not (worded and value % 1):
        return "number"
    return "chance" if 0 < value < 1 or (worded and value in (0, 1)) else "number"


def _number(value: object, kind: str, about: str = "", unit: str = "") -> Fraction:
    if isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value):
        # Python's 1/6 is a float. This takes it back to the fraction that was meant.
        near = Fraction(float(value)).limit_denominator(10**6)
        exact = Fraction(str(value)) if not isinstance(value, Fraction) else Fraction(value)
        exact = near if math.isclose(near, exact, rel_tol=1e-14) else exact
        written = isinstance(value, float) and len(str(value)) < 16
        if (abs(exact) <= MAX_VALUE) if kind == "number" else (0 <= exact <= 1):
            return exact if written else Ratio(exact)
        value = str(value)
    if not isinstance(value, str):
        raise ValueError('Write it like "1/6", "25%" or 12.')
    if kind == "chance":
        return read_chance(value, about=about)
    return read_number(value, signed=True, about=about, unit=unit)


def _rounded_to(answer: Fraction) -> int | None:
    """The places of 0.17 and 16.7%, which look rounded. 0.3, 0.25, 35% and 3.5 look exact."""
    places = None if isinstance(answer, Ratio) else decimal_places(answer)
    if not places:
        return None
    digits = abs(answer) * 10**places
    return None if digits < 10 or (digits % 5 == 0 and answer.denominator <= 64) else places


def _value(question: QuestionSpec, given: object, what: str) -> Fraction:
    if question.kind != "choice":
        try:
            return _number(given, question.kind, question.prompt, question.unit)
        except ValueError as problem:
            words = not re.search(r"\d", str(given))
            advice = ' For words, give choices=[...] or kind="text".' if words else ""
            raise ValueError(f"{what}, {shown(given)}, cannot be used. {problem}{advice}") from None
    text, choices = _folded(str(given)), question.choices
    lower, letters = [choice.lower() for choice in choices], ascii_uppercase[: len(choices)]
    for name, names in ((text, choices), (text.lower(), lower), (text.upper(), letters)):
        if name in list(names):
            return Fraction(list(names).index(name))
    raise ValueError(
        f"{what}, {shown(given)}, is not among the choices: {listed(map(shown, choices))}."
    )


def _mistakes(question: QuestionSpec, mistakes: object) -> list[Mistake]:
    if not isinstance(mistakes, Mapping):
        raise ValueError(
            'mistakes pairs each wrong answer with its hint, as in {"1/5": "Count the faces."}, '
            f"not {shown(mistakes)}."
        )
    found: dict[Fraction, Mistake] = {}
    for wrong, hint in mistakes.items():
        value = _value(question, wrong, "A mistake")
        if question.mark(value).right:
            raise ValueError(f"The mistake {shown(wrong)} would be marked as the right answer.")
        if value in found:
            raise ValueError(f"The mistake {shown(wrong)} is the same answer as an earlier one.")
        text = _text(hint, f"The hint for {shown(wrong)}")
        found[value] = Mistake(always(value), text, text)
    return list(found.values())
