"""Lesson 1: how often does milk come up?"""

from fractions import Fraction

from ..._engine.dice import Amount
from ..._engine.rules import Rules
from ..._text.sentences import said
from ..questions import Mistake, QuestionSpec


def _share(rules: Rules, *faces: Amount) -> Fraction:
    return Fraction(sum(face in faces for face in rules.amount_die), len(rules.amount_die))


def milk(rules: Rules) -> Fraction:
    return _share(rules, "milk")


def _milks(rules: Rules) -> int:
    return rules.amount_die.count("milk")


def _faces(rules: Rules) -> int:
    return len(rules.amount_die)


def _labels(rules: Rules) -> int:
    return len(set(rules.amount_die))


QUESTIONS = (
    QuestionSpec(
        key="milk-chance",
        lesson=1,
        slot=0,
        role="prediction",
        kind="chance",
        prompt="You roll the amount die once. What is the chance that it shows milk?",
        dice=["amount"],
        right=milk,
        mistakes=[
            Mistake(
                lambda rules: Fraction(1, _labels(rules)),
                "Counted labels, not faces",
                "You counted labels, not faces. Milk is one label, but how many faces carry it?",
            ),
            Mistake(
                lambda rules: Fraction(1, _faces(rules)),
                "Counted one milk face",
                "That is the chance of one face. Milk is on more than one.",
            ),
            Mistake(
                lambda rules: Fraction(1, 2),
                "Milk or not, so fifty-fifty",
                "Milk either comes or it doesn't, but those two are not equally likely.",
            ),
            Mistake(
                lambda rules: Fraction(_milks(rules), _labels(rules)),
                "Milk faces over labels",
                "You counted faces on top, but labels below. Count faces both times.",
            ),
        ],
        why=lambda rules: said(
            "The {faces} faces are equally likely, and {milks} of them show milk.",
            faces=_faces(rules),
            milks=_milks(rules),
        ),
        quantity="Chance of milk",
        outcomes=lambda rolls: [roll.amount == "milk" for roll in rolls],
    ),
    QuestionSpec(
        key="milk-steadier",
        lesson=1,
        slot=1,
        role="prediction",
        kind="choice",
        prompt=(
            "One table rolls the die 20 times. A whole class rolls it 600 times. "
            "Who is more likely to get milk on at least half of their rolls?"
        ),
        choices=["The table, with 20 rolls", "The class, with 600 rolls", "Both are as likely"],
        right=lambda rules: 0 if milk(rules) <= Fraction(1, 2) else 1,
        mistakes=[
            Mistake(
                lambda rules: 1,
                "Thought more rolls bring more flukes",
                "More rolls bring more milks, but they pull the share toward the true chance.",
            ),
            Mistake(
                lambda rules: 2,
                "Ignored the sample size",
                "It is the same die, but a few lucky rolls move a small sample much further.",
            ),
        ],
        why="Small samples swing widely. Large ones stay close to the true chance.",
    ),
    QuestionSpec(
        key="milk-why",
        lesson=1,
        slot=6,
        role="writing",
        kind="text",
        prompt=(
            "Two tables rolled the same kind of die, and got different shares of milk. "
            "Did one of them do something wrong? Explain."
        ),
        why=(
            "Neither did. Samples differ by luck alone, and small ones differ the most. "
            "With more rolls, both shares would tend to come closer to the true chance."
        ),
    ),
    QuestionSpec(
        key="milk-not",
        lesson=1,
        slot=2,
        role="check",
        kind="chance",
        prompt="What is the chance that one roll does not show milk?",
        dice=["amount"],
        right=lambda rules: 1 - milk(rules),
        mistakes=[
            Mistake(
                lambda rules: 1 - Fraction(1, _labels(rules)),
                "Counted labels, not faces",
                "You counted labels, not faces. How many faces are there in all?",
            ),
            Mistake(milk, "Gave the chance of milk", "That is milk. You want all the other faces."),
            Mistake(
                lambda rules: 1 - Fraction(1, _faces(rules)),
                "Left out one milk face",
                "You left out only one face. How many show milk?",
            ),
        ],
        hint="Count the faces without milk. Then divide by the number of all the faces.",
        why=lambda rules: said(
            "{others} of the {faces} faces have no milk. Or take milk away from certainty: {sum}.",
            others=_faces(rules) - _milks(rules),
            faces=_faces(rules),
            sum=f"1 − {milk(rules)} = {1 - milk(rules)}",
        ),
    ),
    QuestionSpec(
        key="milk-expected",
        lesson=1,
        slot=3,
        role="check",
        kind="number",
        unit="milks",
        prompt="On game night the die is rolled 90 times. How many milks should you expect?",
        right=lambda rules: 90 * milk(rules),
        mistakes=[
            Mistake(
                lambda rules: Fraction(90, _labels(rules)),
                "Counted labels, not faces",
                "You shared the rolls among the labels. Share them among the faces.",
            ),
            Mistake(
                lambda rules: Fraction(90, _faces(rules)),
                "Counted one milk face",
                "That is how often one face comes up. How many faces show milk?",
            ),
            Mistake(
                lambda rules: 45,
                "Milk or not, so fifty-fifty",
                "That is half of the rolls. Is milk on half of the faces?",
            ),
        ],
        hint="Multiply the number of rolls by the chance of milk.",
        why=lambda rules: said(
            "{sum}. A real night will bring a few more or fewer.",
            sum=f"90 × {milk(rules)} = {90 * milk(rules)}",
        ),
    ),
    QuestionSpec(
        key="milk-design",
        lesson=1,
        slot=4,
        role="check",
        kind="number",
        unit="faces",
        prompt=(
            "You are designing a die with 12 faces, and you want milk on 25% of rolls. "
            "How many faces should show milk?"
        ),
        right=lambda rules: 12 * Fraction(25, 100),
        mistakes=[
            Mistake(
                lambda rules: 4,
                "Read one in four as four faces",
                "25% is one face in every four. How many fours are there in 12?",
            ),
            Mistake(
                lambda rules: 9,
                "Counted the other faces",
                "That many faces should not show milk.",
            ),
            Mistake(
                lambda rules: Fraction(1, 4),
                "Gave the chance, not the count",
                "That is the right chance. How many of the 12 faces is it?",
            ),
        ],
        hint="Build it in the dice lab: add faces until there are 12, and change some to milk.",
        why="25% is a quarter, and a quarter of 12 faces is 3.",
    ),
    QuestionSpec(
        key="milk-exit",
        lesson=1,
        slot=5,
        role="exit",
        kind="choice",
        prompt=(
            "A table rolls 20 times and gets 4 milks. They say: “That proves the chance of milk "
            "is 4/20, which is 1/5.” What is the best reply?"
        ),
        choices=[
            "You are right: an experiment beats a calculation.",
            "Your die must be faulty, to give so few milks.",
            "Twenty rolls are too few to tell. Roll more.",
            "You will get extra milks next, to make up for it.",
        ],
        right=lambda rules: 2,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Trusted a small sample",
                "The next table might get 9 milks. Can both have proved the chance?",
            ),
            Mistake(
                lambda rules: 1,
                "Took any gap for a faulty die",
                "Look back at the small samples. Did a fair die ever give as few as 4 milks?",
            ),
            Mistake(
                lambda rules: 3,
                "Thought milk was due",
                "How would the die know that it owes you any? Lesson 3 puts this to the test.",
            ),
        ],
        why="Four milks in 20 rolls is ordinary luck. Only many rolls pin a chance down.",
    ),
)
