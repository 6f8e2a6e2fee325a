"""Lesson 8: ask your own question."""

from fractions import Fraction
from functools import lru_cache

from ... import probability
from ..._engine.game import Game
from ..._engine.rules import Rules
from ...bots import Collector
from ..questions import Mistake, QuestionSpec

THREE = (Collector(),) * 3
HANDS = (
    ["jam"] * 4 + ["fortune", "sandwich", "milk"],
    ["jam"] + ["fortune"] * 3 + ["sandwich"] * 2 + ["wild"],
    ["jam"] + ["fortune"] * 2 + ["sandwich"] * 3 + ["half_eaten"],
)


@lru_cache(maxsize=8)  # it takes seconds
def _milk_wins(rules: Rules) -> float:
    return probability.game_chain(THREE, rules)._dealt_milk_wins()


@lru_cache(maxsize=8)
def _leader_wins(rules: Rules) -> float:
    return float(probability.win_chances(THREE, start=Game.from_hands(HANDS, rules))[0])


QUESTIONS = (
    QuestionSpec(
        key="ask-milk",
        lesson=8,
        slot=0,
        role="prediction",
        kind="chance",
        prompt=(
            "Three Collectors play. What is the probability that the one who is dealt the milk "
            "goes on to win?"
        ),
        right=_milk_wins,
        tolerance=0.02,
        mistakes=[
            Mistake(
                lambda rules: Fraction(1, 3),
                "Thought the deal makes no difference",
                "That is each player's share before anyone has looked at a card.",
            ),
            Mistake(
                lambda rules: 1,
                "Reversed the conditional",
                "Every winner holds the milk at the end. That says little about the deal.",
            ),
        ],
        why="The milk helps, but it changes hands so often that its first owner usually loses.",
        quantity="Probability that the seat dealt the milk wins",
        trials="games",
    ),
    QuestionSpec(
        key="ask-position",
        lesson=8,
        slot=1,
        role="prediction",
        kind="chance",
        prompt=(
            "Three Collectors play. One holds the milk and four jam cookies, and is about to roll. "
            "The others have one jam each. What is the probability that the leader wins?"
        ),
        right=_leader_wins,
        tolerance=0.02,
        mistakes=[
            Mistake(
                lambda rules: Fraction(1, 3),
                "Thought a lead makes no difference",
                "That would be its share if the cards were dealt afresh.",
            ),
            Mistake(
                lambda rules: Fraction(4, 5),
                "Took cards held for the probability",
                "It has four of five cookies, but one roll can take the milk or the whole hand.",
                or_more=True,
            ),
        ],
        why="One card short is a real lead, but a milk roll or an “all” can wipe it out at once.",
        quantity="Probability that the leader wins",
        trials="games",
    ),
    QuestionSpec(
        key="ask-plan",
        lesson=8,
        slot=6,
        role="writing",
        kind="text",
        prompt="What is your question, and what is your guess?",
        why="A good question names the players and the rules, and has a number for its answer.",
    ),
    QuestionSpec(
        key="ask-why",
        lesson=8,
        slot=2,
        role="writing",
        kind="text",
        prompt="What did you ask, what did you guess, and what did you find? How sure are you?",
        why=(
            "A good answer names the bots, says which rows were kept and what was measured, and "
            "gives the estimate with its interval and the number of games."
        ),
    ),
    QuestionSpec(
        key="ask-filter",
        lesson=8,
        slot=3,
        role="check",
        kind="chance",
        prompt=(
            "A table has 3,000 rows, and 1,000 of them are winners. Of the 600 rows that were "
            "dealt a wild, 240 are winners. Estimate the probability of winning if dealt a wild."
        ),
        right=lambda rules: Fraction(240, 600),
        mistakes=[
            Mistake(
                lambda rules: Fraction(240, 1_000),
                "Kept the winners",
                "That is the probability of a wild if you won. Keep the rows with a wild.",
            ),
            Mistake(
                lambda rules: Fraction(240, 3_000),
                "Kept every row",
                "That is the probability of a wild and a win together.",
            ),
        ],
        hint="Keep only the rows that the “if” describes.",
        why="The “if” keeps 600 rows, and 240 of those are winners.",
    ),
    QuestionSpec(
        key="ask-rows",
        lesson=8,
        slot=4,
        role="check",
        kind="number",
        unit="rows",
        prompt=(
            "A game of three players lasts 6 turns. How many rows does it have in the table by "
            "turn, which begins with the deal?"
        ),
        right=lambda rules: 3 * (6 + 1),
        mistakes=[
            Mistake(
                lambda rules: 3 * 6, "Left out the deal", "The deal is turn 0, and has rows too."
            ),
            Mistake(lambda rules: 6 + 1, "One row a turn", "Each seat has a row of its own."),
        ],
        hint="A row is one seat at the end of one turn.",
        why="Turns 0 to 6 have three rows each. So long games weigh more in that table.",
    ),
    QuestionSpec(
        key="ask-exit",
        lesson=8,
        slot=5,
        role="exit",
        kind="choice",
        prompt=(
            "A million games of Collectors give you a very narrow interval for the value of a "
            "wild. What does it tell you about a table of people?"
        ),
        choices=[
            "They will get the same value, because a million games leave no doubt.",
            "Nothing, because a simulation is not real.",
            "Their value lies in that interval 95 times in 100.",
            "It is a guide, as far as they play like Collectors.",
        ],
        right=lambda rules: 3,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Took precise for true",
                "More games shrink the luck. Do they make the bots play like people?",
            ),
            Mistake(
                lambda rules: 1,
                "Dismissed the model",
                "The cards and the rules are the real ones. Which part is only a model?",
            ),
            Mistake(
                lambda rules: 2,
                "Stretched the interval past its model",
                "The interval is about these bots and these dice, and allows only for luck.",
            ),
        ],
        why="An interval allows for luck, and not for a model that differs from the real table.",
    ),
)
