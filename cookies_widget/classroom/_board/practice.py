"""A made-up class, for trying the board before the real one hands in."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from string import ascii_uppercase

from ..._engine.rules import Rules
from ..._lessons.questions import QuestionSpec
from ..._lessons.worked_out import settled
from ..._work.codes.finding import Found
from ..._work.summary import Answer, LineUp, Part, Seat, Sheet, fingerprint
from . import reference
from .batch import Batch

STUDENTS = 30
GAMES_EACH = 3
SET_UP = LineUp((0, 3, 0, 0, 0))


def practice_class(rules: Rules, questions: Sequence[QuestionSpec]) -> Batch:
    """The rolls and games are simulated. The answers are drawn from each question's own list."""
    random = Random("practice")
    try:
        lengths = reference.played_lengths(SET_UP, rules, STUDENTS * GAMES_EACH, random)
    except ValueError:  # some dice make a game that never ends
        lengths = []
    options = {question.number: _options(question, rules) for question in questions}
    batch = Batch("a made-up class", "", made_up=True)
    for place in range(STUDENTS):
        part = Part(1, {"table": reference.random_rolls(rules, random.randint(18, 26), random)})
        sheet = Sheet(Seat("", place + 1), fingerprint(rules), {place: part})
        if games := lengths[place::STUDENTS]:
            part.games = {SET_UP: games}
        for number, texts in options.items():
            if texts:
                first = random.choice([texts[0], *texts])
                sheet.answers[number] = Answer(first, random.choice([first, texts[0]]))
        batch.codes.append((f"Line {place + 1}", Found(place + 1, sheet)))
    return batch


def _options(question: QuestionSpec, rules: Rules) -> list[str]:
    """The right answer and then the typical mistakes, as a student would type them."""
    known = settled(question, rules)
    if isinstance(known, str) or not known.has_answer:
        return []
    values = [known.answer(rules), *(Fraction(m.value(rules)) for m in known.mistakes)]
    if question.kind == "choice":
        return [ascii_uppercase[int(value)] for value in values]
    return [str(value) if value.denominator < 1000 else f"{float(value):.3g}" for value in values]
