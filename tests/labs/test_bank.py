import json
from fractions import Fraction as F
from itertools import product
from pathlib import Path

import pytest

from cookies_widget import Rules
from cookies_widget._lessons.questions import SLOTS, all_questions, by_key, by_number, of_lesson

EARLY = [q for lesson in (1, 2, 3) for q in of_lesson(lesson) if q.has_answer]
ANSWERS = {
    "milk-chance": F(1, 3),
    "milk-steadier": 0,
    "milk-not": F(2, 3),
    "milk-expected": 30,
    "milk-design": 3,
    "milk-exit": 2,
    "dice-likelier": 0,
    "toss-milk": F(1, 9),
    "pass-milk": F(1, 18),
    "toss-or-milk": F(5, 9),
    "milk-given-toss": F(1, 3),
    "dice-exit": F(1, 6),
    "milk-due": F(1, 3),
    "milk-in-three": F(19, 27),
    "milk-in-two": F(5, 9),
    "wait-commonest": 1,
    "wait-ninety": 6,
    "wait-exit": 2,
}


def test_the_right_answers():
    assert {question.key: question.answer() for question in EARLY} == ANSWERS


def test_answers_follow_the_rules():
    rules = Rules(action_die=["toss", "swap", "pass_left"], amount_die=[1, 2, 2, "milk"])
    pairs = list(product(rules.action_die, rules.amount_die))
    runs = list(product(rules.amount_die, repeat=3))
    counted = {
        "milk-chance": [face == "milk" for face in rules.amount_die],
        "toss-milk": [pair == ("toss", "milk") for pair in pairs],
        "pass-milk": [pair == ("pass_left", "milk") for pair in pairs],
        "toss-or-milk": ["toss" in pair or "milk" in pair for pair in pairs],
        "milk-in-three": ["milk" in run for run in runs],
    }
    for key, cases in counted.items():
        assert by_key(key).answer(rules) == F(sum(cases), len(cases))
    assert by_key("dice-likelier").answer(rules) == 1
    assert by_key("wait-ninety").answer(rules) == 9


@pytest.mark.parametrize("question", EARLY, ids=lambda question: question.key)
def test_each_mistake_can_be_made_and_gets_its_own_hint(question):
    for mistake in question.mistakes:
        assert question.mark(F(mistake.value(Rules()))).mistake is mistake


def test_any_high_guess_after_a_dry_spell_is_the_gamblers_fallacy():
    def named(guess, rules):
        mistake = by_key("milk-due").mark(F(guess), rules).mistake
        return mistake and mistake.name

    assert {named(guess, Rules()) for guess in ["1/2", "2/3", "0.8"]} == {"Thought milk was due"}
    assert named("1", Rules()) == "Thought milk was certain"
    assert named("0.35", Rules()) is named("0.1", Rules()) is None
    assert named("0.6", Rules(amount_die=[1, "milk", "milk", "milk"])) is None


def test_keys_and_numbers_name_one_question_each():
    for question in all_questions():
        assert 0 <= question.slot < SLOTS
        assert by_key(question.key) is by_number(question.number) is question
        assert bool(question.choices) == (question.kind == "choice")
    assert by_number(0) is by_number(31) is by_number(999) is None


def test_stored_answers_keep_their_meaning():
    frozen = {}
    for path in (Path(__file__).parent / "samples").glob("questions-*.json"):
        frozen |= json.loads(path.read_text("utf-8"))
    assert frozen.keys() == {question.key for question in all_questions()}
    for key, (number, kind, choices) in frozen.items():
        question = by_key(key)
        assert (question.number, question.kind) == (number, kind)
        assert list(question.choices[: len(choices)]) == choices


def test_a_mistyped_key_gets_a_suggestion():
    with pytest.raises(ValueError, match=r"no question 'milk_chance'. Try 'milk-chance'"):
        by_key("milk_chance")
