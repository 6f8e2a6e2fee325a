"""Lesson 2: two dice at once."""

from fractions import Fraction

from ..._engine.rules import Rules
from ..._text.sentences import said
from ..questions import Mistake, QuestionSpec
from .lesson1 import milk


def _action(rules: Rules, *faces: str) -> Fraction:
    return Fraction(sum(face in faces for face in rules.action_die), len(rules.action_die))


def _toss(rules: Rules) -> Fraction:
    return _action(rules, "toss")


def _pass(rules: Rules) -> Fraction:
    return _action(rules, "pass_left", "pass_right")


def _toss_milk(rules: Rules) -> Fraction:
    return _toss(rules) * milk(rules)


def _toss_or_milk(rules: Rules) -> Fraction:
    return _toss(rules) + milk(rules) - _toss_milk(rules)


def _two(rules: Rules) -> Fraction:
    return Fraction(rules.amount_die.count(2), len(rules.amount_die))


def _two_left(rules: Rules) -> Fraction:
    return _action(rules, "pass_left") * _two(rules)


def _squares(rules: Rules) -> int:
    return len(rules.action_die) * len(rules.amount_die)


def _covers(rules: Rules, chance: Fraction) -> str:
    return said("{some} of the {all} squares", some=chance * _squares(rules), all=_squares(rules))


def _likelier(rules: Rules) -> int:
    if _toss_milk(rules) == _two_left(rules):
        return 2
    return 0 if _toss_milk(rules) > _two_left(rules) else 1


_LABELS = Mistake(
    lambda rules: Fraction(1, len(set(rules.action_die)) * len(set(rules.amount_die))),
    "Counted pairs of labels",
    "You counted pairs of labels, not pairs of faces. Some labels are on two faces.",
)

QUESTIONS = (
    QuestionSpec(
        key="dice-likelier",
        lesson=2,
        slot=0,
        role="prediction",
        kind="choice",
        prompt="You roll both dice. Which is more likely?",
        dice=["action", "amount"],
        choices=["Toss the milk", "Pass 2 left", "They are equally likely"],
        right=_likelier,
        mistakes=[
            Mistake(
                lambda rules: 2,
                "Took every roll as equally likely",
                "Each is one instruction, but they cannot be rolled in equally many ways.",
            ),
            Mistake(
                lambda rules: 1,
                "Took the dramatic roll for the rare one",
                "Tossing the milk feels special, but the dice only care how many faces show it.",
            ),
        ],
        why=lambda rules: said(
            "“Toss the milk” covers {squares}. “Pass 2 left” covers {other}.",
            squares=_covers(rules, _toss_milk(rules)),
            other=_two_left(rules) * _squares(rules),
        ),
    ),
    QuestionSpec(
        key="toss-milk",
        lesson=2,
        slot=1,
        role="prediction",
        kind="chance",
        prompt="What is the chance of “toss the milk”: toss on one die and milk on the other?",
        dice=["action", "amount"],
        right=_toss_milk,
        mistakes=[
            Mistake(
                lambda rules: _toss(rules) + milk(rules),
                "Added instead of multiplying",
                "You added the two chances. But needing both is harder than needing just one.",
            ),
            Mistake(
                milk,
                "Used one die, or pooled the faces",
                "That is the chance for one die alone. The other die has to land right too.",
            ),
            _LABELS,
            Mistake(
                lambda rules: Fraction(1, _squares(rules)),
                "Counted one square",
                "That is one square of the grid. How many squares say “toss the milk”?",
            ),
            Mistake(
                lambda rules: Fraction(2, _squares(rules)),
                "Counted two squares",
                "Every toss face can land with every milk face. That makes more than two pairs.",
            ),
        ],
        why=lambda rules: said(
            "“Toss the milk” covers {squares}. As a product: {sum}.",
            squares=_covers(rules, _toss_milk(rules)),
            sum=f"{_toss(rules)} × {milk(rules)} = {_toss_milk(rules)}",
        ),
        quantity="Chance of “toss the milk”",
        outcomes=lambda rolls: [roll == ("toss", "milk") for roll in rolls],
    ),
    QuestionSpec(
        key="dice-why",
        lesson=2,
        slot=6,
        role="writing",
        kind="text",
        prompt=(
            "A friend adds 1/3 and 1/3 to find the chance of “toss the milk”. "
            "Use the grid to explain why that cannot be right."
        ),
        why=(
            "Only the squares where a toss row crosses a milk column count. They are part of the "
            "toss rows, so needing both cannot be more likely than a toss alone."
        ),
    ),
    QuestionSpec(
        key="pass-milk",
        lesson=2,
        slot=2,
        role="check",
        kind="chance",
        prompt="What is the chance of “pass the milk left”?",
        dice=["action", "amount"],
        right=lambda rules: _action(rules, "pass_left") * milk(rules),
        mistakes=[
            Mistake(
                lambda rules: _action(rules, "pass_left") + milk(rules),
                "Added instead of multiplying",
                "You added. Both dice must land right, so take a fraction of a fraction.",
            ),
            Mistake(
                lambda rules: _pass(rules) * milk(rules),
                "Counted both directions",
                "That counts passing in either direction. Keep only the left.",
            ),
            Mistake(
                lambda rules: Fraction(1, _squares(rules)),
                "Counted one square",
                "That is one square. How many faces show milk?",
            ),
            # 0.05 is also the right answer, cut off at one digit.
            _LABELS._replace(hint=f"{_LABELS.hint} Or did you cut a decimal short?"),
        ],
        hint="Multiply the chance of “pass left” by the chance of milk, or count squares.",
        why=lambda rules: said(
            "{left} × {milk} = {both}, which is {squares}.",
            left=_action(rules, "pass_left"),
            milk=milk(rules),
            both=_action(rules, "pass_left") * milk(rules),
            squares=_covers(rules, _action(rules, "pass_left") * milk(rules)),
        ),
    ),
    QuestionSpec(
        key="toss-or-milk",
        lesson=2,
        slot=3,
        role="check",
        kind="chance",
        prompt="What is the chance of a toss, or milk, or both?",
        dice=["action", "amount"],
        right=_toss_or_milk,
        mistakes=[
            Mistake(
                lambda rules: _toss(rules) + milk(rules),
                "Counted the overlap twice",
                "You counted the “toss the milk” squares twice: as a toss, and again as milk.",
            ),
            Mistake(
                _toss_milk,
                "Read “or” as “and”",
                "That is the chance of both at once. Here either one is enough.",
            ),
            Mistake(
                lambda rules: _toss_or_milk(rules) - _toss_milk(rules),
                "Left out the overlap",
                "The squares with both count too, once each.",
            ),
        ],
        hint="On the grid, pick the toss rows and the milk columns. Count each square once.",
        why=lambda rules: said(
            "The toss rows and milk columns cover {squares}. Add, then take off the overlap: "
            "{sum}.",
            squares=_covers(rules, _toss_or_milk(rules)),
            sum=f"{_toss(rules)} + {milk(rules)} − {_toss_milk(rules)} = {_toss_or_milk(rules)}",
        ),
    ),
    QuestionSpec(
        key="milk-given-toss",
        lesson=2,
        slot=4,
        role="check",
        kind="chance",
        prompt=(
            "The action die has landed on toss. The amount die is still spinning. "
            "What is the chance of “toss the milk” now?"
        ),
        right=milk,
        mistakes=[
            Mistake(
                _toss_milk,
                "Ignored what is known",
                "That was the chance before either die landed. The toss is now certain.",
            )
        ],
        hint="Look at just one toss row of the grid. What share of it is milk?",
        why=lambda rules: said(
            "Only the amount die is left, and the toss has not changed it: {milk}.",
            milk=milk(rules),
        ),
    ),
    QuestionSpec(
        key="dice-exit",
        lesson=2,
        slot=5,
        role="exit",
        kind="chance",
        prompt=(
            "You flip a fair coin and roll the amount die. What is the chance of heads and milk?"
        ),
        dice=["amount"],
        right=lambda rules: milk(rules) / 2,
        mistakes=[
            Mistake(
                lambda rules: milk(rules) + Fraction(1, 2),
                "Added instead of multiplying",
                "You added. Can heads and milk be more likely than heads alone?",
            ),
            Mistake(
                lambda rules: Fraction(1, 2 * len(rules.amount_die)),
                "Counted one square",
                "You have the right number of squares. How many of them are heads and milk?",
            ),
            Mistake(
                lambda rules: Fraction(1, 2 * len(set(rules.amount_die))),
                "Counted pairs of labels",
                "You counted labels, not faces.",
            ),
            Mistake(
                lambda rules: Fraction(
                    1 + rules.amount_die.count("milk"), 2 + len(rules.amount_die)
                ),
                "Pooled the faces",
                "You put the coin's sides and the die's faces in one heap. Pair them up instead.",
            ),
        ],
        hint="Sketch a grid with a row for heads, a row for tails, and a column for each face.",
        why=lambda rules: said(
            "The coin and the die are independent: {sum}.",
            sum=f"1/2 × {milk(rules)} = {milk(rules) / 2}",
        ),
    ),
)
