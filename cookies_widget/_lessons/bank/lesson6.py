"""Lesson 6: is the mystery die fair? Were Weldon's?"""

from fractions import Fraction
from math import sqrt

from ... import probability
from ..._engine.rules import Rules
from ..._text.numbers import percent
from ..._text.sentences import said
from ..questions import Mistake, QuestionSpec

# W. F. R. Weldon's throws of 12 dice (1894), by their number of fives and sixes, from the
# WeldonDice data set in the R package vcd. The last count is of ten or more.
WELDON = (185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 18)
LEVEL = Fraction(5, 100)


def _milk(rules: Rules) -> Fraction:
    return Fraction(probability.roll(amount="milk", rules=rules))


def _off_by(gap: Fraction | int, rolls: int, rules: Rules) -> Fraction:
    """The chance that the count of milks misses its mean by `gap` or more, either way."""
    mean = rolls * _milk(rules)
    counts = probability.milk_count(rolls, rules)
    return Fraction(counts.chance(lambda milks: abs(milks - mean) >= gap))


def _p_value(milks: int, rolls: int, rules: Rules) -> Fraction:
    return _off_by(abs(milks - rolls * _milk(rules)), rolls, rules)


def _weldons_gap() -> float:
    """How many standard deviations his count of fives and sixes is from a third."""
    dice = 12 * sum(WELDON)
    hits = sum(count * throws for count, throws in enumerate(WELDON))
    return (hits - dice / 3) / sqrt(dice * (1 / 3) * (2 / 3))


QUESTIONS = (
    QuestionSpec(
        key="fair-surprise",
        lesson=6,
        slot=0,
        role="prediction",
        kind="chance",
        prompt=(
            "You roll a perfectly fair amount die 60 times, so you expect 20 milks. What is the "
            "probability that you miss by 5 or more: 15 milks or fewer, or 25 or more?"
        ),
        dice=["amount"],
        right=lambda rules: _off_by(5, 60, rules),
        tolerance=0.01,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Thought a fair die hits its mean",
                "Fair describes each roll. It makes no promise about the count.",
            ),
            Mistake(
                lambda rules: LEVEL,
                "Took any gap for a rare one",
                "A gap has to be a good deal larger to be that rare.",
            ),
        ],
        why="A fair die often misses by this much, so such a gap is no sign of cheating.",
        quantity="Probability that a fair die misses by 5 or more",
        trials="tests",
    ),
    QuestionSpec(
        key="fair-weldon",
        lesson=6,
        slot=1,
        role="prediction",
        kind="choice",
        prompt=(
            "Weldon's 315,672 rolls gave a five or a six 33.8% of the time. "
            "Fair dice would average 33.3%. What do you make of the gap?"
        ),
        choices=["It could easily be luck", "It is far too large to be luck"],
        right=lambda rules: int(abs(_weldons_gap()) > 3),
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Judged the gap without the sample size",
                "In 60 rolls that gap would be nothing. Luck has less room in a huge sample.",
            )
        ],
        why=f"His count is {_weldons_gap():.1f} standard deviations above what fair dice average.",
    ),
    QuestionSpec(
        key="fair-why",
        lesson=6,
        slot=6,
        role="writing",
        kind="text",
        prompt=(
            "What would convince you that a die is loaded? Could anything prove that it is fair?"
        ),
        why=(
            "A gap that a fair die would very rarely give is evidence of loading. No test proves "
            "a die fair: a small bias can hide in any number of rolls."
        ),
    ),
    QuestionSpec(
        key="fair-p-value",
        lesson=6,
        slot=2,
        role="check",
        kind="chance",
        prompt=(
            "Another die shows 40 milks in 90 rolls. "
            "What is the exact p-value, counting gaps in both directions?"
        ),
        right=lambda rules: _p_value(40, 90, rules),
        tolerance=0.001,
        mistakes=[
            Mistake(
                lambda rules: probability.milk_count(90, rules).at_least(40),
                "Counted one tail",
                "That is 40 or more. A count as far below the mean is just as surprising.",
            ),
            Mistake(
                lambda rules: probability.milk_count(90, rules)[40],
                "Gave the chance of that very count",
                "That is exactly 40. Add every count that is at least as far from the mean.",
            ),
            Mistake(
                lambda rules: Fraction(40, 90),
                "Gave the share of milk",
                "That is the share of milk. How often would a fair die be so far off?",
            ),
        ],
        hint="Type the milks and the rolls into the test lab's calculator.",
        why=lambda rules: said(
            "A fair die averages {milks} milks in 90 rolls, and is at least this far off "
            "{share} of the time.",
            milks=90 * _milk(rules),
            share=percent(_p_value(40, 90, rules)),
        ),
    ),
    QuestionSpec(
        key="fair-alarms",
        lesson=6,
        slot=3,
        role="check",
        kind="number",
        unit="dice",
        prompt=(
            "A factory tests 400 dice with a test that accuses a fair die 5% of the time. "
            "All 400 are fair. How many do you expect it to accuse?"
        ),
        right=lambda rules: 400 * LEVEL,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Thought a test never accuses a fair die",
                "The test sees only the rolls, and fair dice have unlucky runs too.",
            ),
            Mistake(
                lambda rules: 400 * (1 - LEVEL),
                "Counted the dice that pass",
                "That many pass. How many do not?",
            ),
        ],
        hint="Each fair die has the same small probability of being accused.",
        why="400 × 0.05 = 20 false alarms. Test enough things, and some will look loaded.",
    ),
    QuestionSpec(
        key="fair-more-rolls",
        lesson=6,
        slot=4,
        role="check",
        kind="number",
        unit="rolls",
        prompt=(
            "With 100 rolls, luck moves the share of milk by about 0.047 (one standard "
            "deviation). How many rolls would cut that in half?"
        ),
        right=lambda rules: 100 * 2**2,
        tolerance=20,
        mistakes=[
            Mistake(
                lambda rules: 200,
                "Doubled the rolls",
                "The number of rolls is under a square root. Doubling it is not enough.",
            ),
            Mistake(lambda rules: 50, "Halved the rolls", "Fewer rolls leave more to luck."),
        ],
        hint="The standard deviation of the share is √(p(1 − p)/n). What must happen to n?",
        why="Luck shrinks with the square root of the rolls: half the wobble takes 4 × 100.",
    ),
    QuestionSpec(
        key="fair-exit",
        lesson=6,
        slot=5,
        role="exit",
        kind="choice",
        prompt="A die shows 23 milks in 60 rolls, and the p-value is large. What may you conclude?",
        choices=[
            "The die is loaded, because a fair die would have shown 20 milks.",
            "The die is proved to be fair, because it passed the test.",
            "The p-value is the probability that the die is fair.",
            "These rolls are no evidence that the die is loaded.",
        ],
        right=lambda rules: 3,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Took any gap for bias",
                "How often did a fair die give exactly 20?",
            ),
            Mistake(
                lambda rules: 1,
                "Took no evidence for proof",
                "A slightly loaded die often gives 23 too. Could 60 rolls tell them apart?",
            ),
            Mistake(
                lambda rules: 2,
                "Reversed the conditional",
                "A p-value starts by assuming a fair die. It is a probability about the rolls.",
            ),
        ],
        why="The rolls fit a fair die. They fit a slightly loaded one too, so nothing is proved.",
    ),
)
