"""The questions of lessons 4 to 8."""

from collections import Counter
from fractions import Fraction as F

import pytest
from scipy import stats

from cookies_widget import Rules
from cookies_widget._lessons.questions import by_key, of_lesson

QUESTIONS = [q for lesson in (4, 5, 6, 7, 8) for q in of_lesson(lesson) if q.has_answer]
# What a student who is right might type, worked out apart from the bank.
TYPED = {
    "deal-chance": ["56/3795", "1.5%", "0.0148"],
    "deal-reversed": ["B"],
    "deal-exclusive": ["B"],
    "deal-hands": ["38760", "38,760", "38,760 hands", "38 760", "38.760"],
    "deal-three": ["7/323", "840/38760", "2.2%", "1 in 46", "about 1 in 46.1", "1/46"],
    "deal-neighbor": ["1/3", "0,33"],
    "deal-exit": ["B"],
    "length-mean": ["5.83", "6", "5,827"],
    "length-shorter": ["C"],
    "length-random": ["67.5", "70"],
    "length-die": ["C"],
    "length-weighted": ["3.5", "7/2", "3,500", "three and a half turns"],
    "length-first-step": ["9"],
    "length-two-states": ["12 turns"],
    "length-exit": ["A"],
    "fair-surprise": [f"{stats.binom.cdf(15, 60, 1 / 3) + stats.binom.sf(24, 60, 1 / 3):.4f}"],
    "fair-weldon": ["B"],
    "fair-p-value": [f"{stats.binom.cdf(20, 90, 1 / 3) + stats.binom.sf(39, 90, 1 / 3):.4f}"],
    "fair-alarms": ["20", "20 dice", "twenty fair dice"],
    "fair-more-rolls": ["400", "402"],
    "fair-exit": ["D"],
    "bot-random": ["6.3%"],
    "bot-streak": [f"{stats.binom.sf(6, 20, 1 / 4):.3f}"],
    "bot-par": ["1/6", "17%"],
    "bot-error": ["0.025", "2.5%", "1/40"],
    "bot-games": ["7500", "7,500", "7,500 games", "7.5k"],
    "bot-exit": ["B"],
    "ask-milk": ["41.7%", "0.4"],
    "ask-position": ["0.545", "55%"],
    "ask-filter": ["240/600", "40%"],
    "ask-rows": ["21 rows"],
    "ask-exit": ["D"],
}
each_question = pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.key)


@each_question
def test_a_right_answer_is_accepted_and_explained(question):
    for text in TYPED[question.key]:
        assert question.mark(question.parse(text)).right
    assert question.explain().endswith(".")


@each_question
def test_each_typical_mistake_gets_its_own_hint(question):
    assert question.mistakes
    for mistake in question.mistakes:
        assert question.mark(F(mistake.value(Rules()))).mistake is mistake


def test_neither_one_letter_nor_the_longest_choice_passes_the_exit_questions():
    exits = [of_lesson(lesson)[-1] for lesson in range(1, 9)]
    right = [(question.choices, int(question.answer())) for question in exits if question.choices]
    assert max(Counter(place for _, place in right).values()) <= len(right) / 3
    assert not [choices for choices, place in right if choices[place] == max(choices, key=len)]


def test_answers_follow_the_rules():
    rules = Rules(action_die=["toss", "swap"], amount_die=[1, "milk"], set_size=6)
    assert by_key("length-first-step").answer(rules) == 4
    assert by_key("length-two-states").answer(rules) == 6
    assert by_key("deal-chance").answer(rules) == F(4 * 28, 296_010)
    even = 2 * stats.binom.cdf(25, 60, 1 / 2)
    assert float(by_key("fair-surprise").answer(rules)) == pytest.approx(even)
