"""Lesson 3: waiting for milk."""

from collections.abc import Iterable
from fractions import Fraction

from ..._engine.dice import Roll
from ..._engine.rules import Rules
from ..._text.numbers import percent
from ..._text.sentences import said
from ..questions import Mistake, QuestionSpec
from .lesson1 import milk


def waits(rolls: Iterable[Roll]) -> list[int]:
    """How many turns each milk took, its own included. Rolls after the last milk are left out."""
    lengths, turns = [], 0
    for roll in rolls:
        turns += 1
        if roll.amount == "milk":
            lengths.append(turns)
            turns = 0
    return lengths


def _dry(rules: Rules, turns: int = 1) -> Fraction:
    return (1 - milk(rules)) ** turns


def _mean_wait(rules: Rules) -> Fraction:
    if milk(rules) == 0:
        raise ValueError("This question needs an amount die with milk on it.")
    return 1 / milk(rules)


def _turns_to_be_sure(rules: Rules) -> int:
    _mean_wait(rules)
    turns = 1
    while 1 - _dry(rules, turns) < Fraction(9, 10):
        turns += 1
    return turns


def _why_sure(rules: Rules) -> str:
    turns = _turns_to_be_sure(rules)
    short, enough = (float(1 - _dry(rules, count)) for count in (turns - 1, turns))
    return said(
        "{fewer} turns give {short}, and {turns} give {enough}.",
        fewer=turns - 1,
        short=percent(short),
        turns=turns,
        enough=percent(enough),
    )


QUESTIONS = (
    QuestionSpec(
        key="milk-due",
        lesson=3,
        slot=0,
        role="prediction",
        kind="chance",
        prompt="Five turns in a row have gone by without milk. What is the chance of milk next?",
        dice=["amount"],
        right=milk,
        mistakes=[
            Mistake(
                lambda rules: 1,
                "Thought milk was certain",
                "The die does not work through its faces in turn. It can miss again.",
            ),
            Mistake(
                lambda rules: Fraction(1, 2),
                "Thought milk was due",
                "A dry spell makes milk feel closer, but it adds no milk faces to the die.",
                or_more=True,
            ),
            Mistake(
                lambda rules: 1 - _dry(rules, 6),
                "Gave the chance for all six turns",
                "That is milk somewhere in six turns, seen from the start. Five are already over.",
            ),
            Mistake(
                lambda rules: _dry(rules, 5) * milk(rules),
                "Gave the chance of the whole run",
                "That is five misses and then milk, seen from the start. The misses have happened.",
            ),
        ],
        why=lambda rules: said(
            "The die has no memory. It has the same faces, so the chance is still {milk}.",
            milk=milk(rules),
        ),
        quantity="Chance of milk after five misses",
        trials="dry spells",
        outcomes=lambda rolls: [wait == 6 for wait in waits(rolls) if wait > 5],
    ),
    QuestionSpec(
        key="milk-in-three",
        lesson=3,
        slot=1,
        role="prediction",
        kind="chance",
        prompt="What is the chance of at least one milk in the next three turns?",
        dice=["amount"],
        right=lambda rules: 1 - _dry(rules, 3),
        mistakes=[
            Mistake(
                lambda rules: 3 * milk(rules),
                "Added the three chances",
                "You added the chances. But you can miss three times, so it is not certain.",
            ),
            Mistake(milk, "Gave the chance for one turn", "That is one try. You get three."),
            Mistake(
                lambda rules: milk(rules) ** 3,
                "Gave milk all three times",
                "That is milk on every turn. One milk is enough.",
            ),
            Mistake(
                lambda rules: _dry(rules, 3),
                "Gave the chance of no milk",
                "That is the chance of no milk at all. Take it away from 1.",
            ),
        ],
        why=lambda rules: said(
            "The only way to fail is three misses, with chance {sum}. That leaves {rest}.",
            sum=f"{_dry(rules)} × {_dry(rules)} × {_dry(rules)} = {_dry(rules, 3)}",
            rest=1 - _dry(rules, 3),
        ),
        quantity="Chance of milk within three turns",
        trials="waits",
        outcomes=lambda rolls: [wait <= 3 for wait in waits(rolls)],
    ),
    QuestionSpec(
        key="wait-why",
        lesson=3,
        slot=6,
        role="writing",
        kind="text",
        prompt=(
            "After five misses, your friend says that milk has to come now. "
            "What would you tell them?"
        ),
        why=(
            "The die has no memory. It has the same faces as before, so milk has the same chance "
            "as on any other roll, and a sixth miss is quite possible."
        ),
    ),
    QuestionSpec(
        key="milk-in-two",
        lesson=3,
        slot=2,
        role="check",
        kind="chance",
        prompt="What is the chance of at least one milk in two turns?",
        right=lambda rules: 1 - _dry(rules, 2),
        mistakes=[
            Mistake(
                lambda rules: 2 * milk(rules),
                "Added the two chances",
                "Adding counts “milk both times” twice. Start from the chance of two misses.",
            ),
            Mistake(
                lambda rules: _dry(rules, 2),
                "Gave the chance of no milk",
                "That is the chance of two misses. One step to go.",
            ),
            Mistake(
                lambda rules: milk(rules) ** 2,
                "Gave milk both times",
                "That is milk on both turns. One milk is enough.",
            ),
        ],
        hint="Find the chance of two misses in a row, and take it away from 1.",
        why=lambda rules: f"1 − {_dry(rules)} × {_dry(rules)} = {1 - _dry(rules, 2)}.",
    ),
    QuestionSpec(
        key="wait-commonest",
        lesson=3,
        slot=3,
        role="check",
        kind="number",
        unit="turns",
        prompt="Count the turns up to and including the next milk. Which count is the most likely?",
        right=lambda rules: 1,
        mistakes=[
            Mistake(
                _mean_wait,
                "Took the mean for the most likely",
                "That is the average wait. Which bar is the tallest after 1,000 waits?",
            ),
            Mistake(lambda rules: 0, "Left out the milk turn", "Count the milk turn itself too."),
        ],
        hint="Run 1,000 waits in the lab, and look for the tallest bar.",
        why="Every longer wait needs one more miss first, so each is rarer than the one before.",
    ),
    QuestionSpec(
        key="wait-ninety",
        lesson=3,
        slot=4,
        role="check",
        kind="number",
        unit="turns",
        prompt="How many turns does it take for the chance of at least one milk to reach 90%?",
        right=_turns_to_be_sure,
        mistakes=[
            Mistake(
                _mean_wait,
                "Added the chances",
                "Chances for separate turns do not add up. Multiply the chances of missing.",
            ),
            Mistake(
                lambda rules: _turns_to_be_sure(rules) - 1,
                "Stopped one turn short",
                "Nearly. That is still a little under 90%.",
            ),
        ],
        hint="Keep multiplying the chance of a miss by itself until it falls to 10% or less.",
        why=_why_sure,
    ),
    QuestionSpec(
        key="wait-exit",
        lesson=3,
        slot=5,
        role="exit",
        kind="choice",
        prompt=(
            "Table A has just rolled milk three times running. Table B has gone eight turns "
            "without it. Both dice are fair. Who is more likely to roll milk next?"
        ),
        choices=["Table A: it is on a streak.", "Table B: it is due.", "Both are as likely."],
        right=lambda rules: 2,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Believed in a hot streak",
                "Did the streak change any face of table A's die?",
            ),
            Mistake(
                lambda rules: 1,
                "Thought milk was due",
                "In the lab, did milk get likelier as the dry spell grew?",
            ),
        ],
        why=lambda rules: said(
            "Neither die remembers. Each has a chance of {milk}.", milk=milk(rules)
        ),
    ),
)
