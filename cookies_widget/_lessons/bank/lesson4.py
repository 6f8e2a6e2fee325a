"""Lesson 4: can someone win on the deal?"""

from fractions import Fraction
from math import comb, perm

from ... import probability
from ..._engine.cards import HAND_SIZE
from ..._engine.rules import Rules
from ..._text.numbers import percent
from ..._text.sentences import said
from ..questions import Mistake, QuestionSpec

PLAYERS = 4
MILK = Fraction(1, PLAYERS)


def _someone_wins(rules: Rules, players: int = PLAYERS) -> Fraction:
    return Fraction(probability.winning_deal(players, rules))


def _you_win(rules: Rules, players: int = PLAYERS) -> Fraction:
    return _someone_wins(rules, players) / players


def _set(rules: Rules) -> Fraction:
    return Fraction(probability.best_set(PLAYERS).at_least(rules.set_size))


def _set_given_milk(rules: Rules) -> Fraction:
    return _you_win(rules) / MILK


def _milk_given_set(rules: Rules) -> Fraction:
    return _you_win(rules) / _set(rules)


def _blue_given_not_red(rules: Rules) -> Fraction:
    return _you_win(rules) / (1 - _you_win(rules))


def _larger(first: Fraction, second: Fraction) -> int:
    """0 if it is the first, 1 if it is the second, and 2 if they are equal."""
    return 2 if first == second else int(second > first)


QUESTIONS = (
    QuestionSpec(
        key="deal-chance",
        lesson=4,
        slot=0,
        role="prediction",
        kind="chance",
        prompt=(
            "Four players are dealt seven cards each. "
            "What is the probability that someone has won before the first roll?"
        ),
        right=_someone_wins,
        mistakes=[
            Mistake(
                lambda rules: MILK,
                "Gave the chance of holding the milk",
                "That is your chance of the milk. A winner needs a set as well.",
            ),
            Mistake(
                lambda rules: 0,
                "Took rare for impossible",
                "It is rare, but nothing in the shuffle forbids it.",
            ),
        ],
        why="Someone always holds the milk, so it is the chance of a set in their other six cards.",
        quantity="Probability that someone is dealt a win",
        trials="deals",
    ),
    QuestionSpec(
        key="deal-reversed",
        lesson=4,
        slot=1,
        role="prediction",
        kind="choice",
        prompt=(
            "In one game, Red peeks and says: “I have the milk.” In another game, Blue peeks and "
            "says: “I have a set.” Who is more likely to have been dealt a win?"
        ),
        choices=["Red, who has the milk", "Blue, who has a set", "They are equally likely"],
        right=lambda rules: _larger(_set_given_milk(rules), _milk_given_set(rules)),
        mistakes=[
            Mistake(
                lambda rules: 2,
                "Reversed the conditional",
                "Both hope for the same winning hands, but out of different groups of hands.",
            ),
            Mistake(
                lambda rules: 0,
                "Took the single card for the hard part",
                "There is only one milk, yet someone gets it in every deal. Sets are rarer.",
            ),
        ],
        why=lambda rules: said(
            "Red's probability is {red}, and Blue's is {blue}.",
            red=percent(_set_given_milk(rules)),
            blue=percent(_milk_given_set(rules)),
        ),
    ),
    QuestionSpec(
        key="deal-exclusive",
        lesson=4,
        slot=2,
        role="prediction",
        kind="choice",
        prompt=(
            "Red and Blue cannot both be dealt a win in the same game. "
            "Are “Red is dealt a win” and “Blue is dealt a win” independent?"
        ),
        choices=["Yes, they are independent", "No, they are not independent"],
        right=lambda rules: int(_blue_given_not_red(rules) != _you_win(rules)),
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Took exclusive for independent",
                "Independent means that news of one tells you nothing about the other.",
            )
        ],
        why="News that Red has won drops Blue's probability to zero, so it tells you a great deal.",
    ),
    QuestionSpec(
        key="deal-why",
        lesson=4,
        slot=7,
        role="writing",
        kind="text",
        prompt=(
            "In your own words, what is the difference between P(milk | set) and P(set | milk)? "
            "Why are they not equal?"
        ),
        why=(
            "Both count the hands with the milk and a set. One divides by all hands with a set, "
            "and the other by all hands with the milk, of which there are far more."
        ),
    ),
    QuestionSpec(
        key="deal-hands",
        lesson=4,
        slot=3,
        role="check",
        kind="number",
        unit="hands",
        prompt=(
            "Three players use 21 cards. Counting each card as different, "
            "how many hands of seven contain the milk?"
        ),
        right=lambda rules: comb(3 * HAND_SIZE - 1, HAND_SIZE - 1),
        mistakes=[
            Mistake(
                lambda rules: comb(3 * HAND_SIZE, HAND_SIZE),
                "Counted all hands",
                "That is every hand. Put the milk in first, then choose the rest.",
            ),
            Mistake(
                lambda rules: comb(3 * HAND_SIZE, HAND_SIZE - 1),
                "Left the milk in the deck",
                "Once the milk is in your hand, how many cards are left to choose from?",
            ),
            Mistake(
                lambda rules: perm(3 * HAND_SIZE - 1, HAND_SIZE - 1),
                "Counted orders",
                "The same cards in another order are the same hand.",
            ),
        ],
        hint="Put the milk in the hand. How many more cards do you choose, and from how many?",
        why=f"Choose the other 6 cards from the other 20: comb(20, 6) = {comb(20, 6):,}.",
    ),
    QuestionSpec(
        key="deal-three",
        lesson=4,
        slot=4,
        role="check",
        kind="chance",
        prompt=(
            "Those 21 cards are three flavors of six, one wild, one half-eaten cookie and the "
            "milk. What is the probability that one of the three players is dealt a win?"
        ),
        right=lambda rules: _someone_wins(rules, 3),
        mistakes=[
            Mistake(
                lambda rules: _you_win(rules, 3),
                "Counted one player or one flavor",
                "That is a third of it. Did you count every flavor, and whoever has the milk?",
            ),
            Mistake(
                _someone_wins,
                "Used the four-player deck",
                "That is for four players. This deck has fewer flavors and only one wild.",
            ),
        ],
        hint="Look only at the hand with the milk. For one flavor, 7 cards help and 13 do not.",
        why=lambda rules: said(
            "{some} of the {all} hands with the milk hold a set, which is {share}.",
            some=_someone_wins(rules, 3) * comb(20, 6),
            all=f"{comb(20, 6):,}",
            share=_someone_wins(rules, 3),
        ),
    ),
    QuestionSpec(
        key="deal-neighbor",
        lesson=4,
        slot=5,
        role="check",
        kind="chance",
        prompt=(
            "Four are playing, and you were not dealt the milk. "
            "What is the probability that the player on your left has it?"
        ),
        right=lambda rules: MILK / (1 - MILK),
        mistakes=[
            Mistake(
                lambda rules: MILK,
                "Ignored the condition",
                "That was right before you looked. How many hands can hold the milk now?",
            ),
            Mistake(
                lambda rules: MILK * (1 - MILK),
                "Multiplied instead of dividing",
                "You already know that you have no milk, so divide by that probability.",
            ),
        ],
        hint="Cross out the deals in which you hold the milk. What is left?",
        why="(1/4) ÷ (3/4) = 1/3: the milk is in one of three hands, each as likely.",
    ),
    QuestionSpec(
        key="deal-exit",
        lesson=4,
        slot=6,
        role="exit",
        kind="choice",
        prompt=(
            "A friend says: “Every winning hand has the milk. I was dealt the milk, "
            "so I have probably won.” What went wrong?"
        ),
        choices=[
            "Some winning hands have no milk.",
            "They mixed up P(milk | win) and P(win | milk).",
            "They forgot that the milk and winning are independent.",
            "Nothing: the reasoning is sound.",
        ],
        right=lambda rules: 1,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Doubted the true half",
                "The first sentence is true: it is the rule of the game. Look at the “so”.",
            ),
            Mistake(
                lambda rules: 2,
                "Misread independence",
                "Without the milk you cannot win, so the two are far from independent.",
            ),
            Mistake(
                lambda rules: 3,
                "Reversed the conditional",
                "Someone is dealt the milk in every game. Does someone usually win on the deal?",
            ),
        ],
        why=lambda rules: said(
            "P(milk | win) is 100%, but P(win | milk) is {share}.",
            share=percent(_set_given_milk(rules)),
        ),
    ),
)
