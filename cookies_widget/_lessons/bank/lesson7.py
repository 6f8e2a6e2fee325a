"""Lesson 7: luck or skill?"""

from fractions import Fraction
from functools import lru_cache
from math import comb, sqrt

from ... import probability
from ..._engine.rules import Rules
from ...bots import Collector, RandomBot
from ..questions import Mistake, QuestionSpec

PAR = Fraction(1, 4)


@lru_cache(maxsize=8)  # it takes seconds
def _random_wins(rules: Rules) -> float:
    return float(probability.win_chances([RandomBot(), Collector(), Collector()], rules)[0])


def _wins(count: int, games: int = 20) -> Fraction:
    """The chance that one of four equal players wins exactly `count` games."""
    return comb(games, count) * PAR**count * (1 - PAR) ** (games - count)


def _wins_at_least(count: int, games: int = 20) -> Fraction:
    return sum((_wins(more, games) for more in range(count, games + 1)), Fraction())


def _standard_error(games: int) -> float:
    return sqrt(PAR * (1 - PAR) / games)


QUESTIONS = (
    QuestionSpec(
        key="bot-random",
        lesson=7,
        slot=0,
        role="prediction",
        kind="chance",
        prompt=(
            "A RandomBot plays against two Collectors, and rolls first. "
            "What is the probability that the RandomBot wins?"
        ),
        right=_random_wins,
        tolerance=0.01,
        mistakes=[
            Mistake(
                lambda rules: Fraction(1, 3),
                "Thought it is all luck",
                "That would be its fair share if choices made no difference.",
            ),
            Mistake(
                lambda rules: 0,
                "Thought it is all skill",
                "Even a player with no plan can be dealt a win, or be handed one.",
            ),
        ],
        why="Skill decides most games, and luck still hands some to a player with no plan at all.",
        quantity="Probability that the RandomBot wins",
        trials="games",
    ),
    QuestionSpec(
        key="bot-streak",
        lesson=7,
        slot=1,
        role="prediction",
        kind="chance",
        prompt=(
            "Your new bot is secretly no better than its three rivals, so it should win 5 games "
            "in 20. What is the probability that it wins 7 or more, and looks like a success?"
        ),
        right=lambda rules: _wins_at_least(7),
        tolerance=0.01,
        mistakes=[
            Mistake(
                lambda rules: Fraction(7, 20),
                "Gave the share of wins",
                "That is its share of wins in such a match, not how often such a match happens.",
            ),
            Mistake(
                lambda rules: 0,
                "Trusted a short match",
                "Five wins is only the average. Single matches scatter widely around it.",
            ),
        ],
        why="Twenty games leave a lot to luck, so a useless idea can look like a good one.",
        quantity="Probability of 7 or more wins in 20 games",
        trials="matches",
    ),
    QuestionSpec(
        key="bot-why",
        lesson=7,
        slot=6,
        role="writing",
        kind="text",
        prompt=("Is your best bot really better than its rivals? Give your evidence."),
        why=(
            "A good answer gives a share of wins with its interval, beside par, from new games "
            "that were not used to choose the bot."
        ),
    ),
    QuestionSpec(
        key="bot-par",
        lesson=7,
        slot=2,
        role="check",
        kind="chance",
        prompt=(
            "Six copies of one bot play many games, taking turns in each seat. "
            "What share of the games should each copy win?"
        ),
        right=lambda rules: Fraction(1, 6),
        mistakes=[
            Mistake(
                lambda rules: Fraction(1, 2),
                "Win or lose, so fifty-fifty",
                "Each game has only one winner. Can all six win half of the games?",
            ),
            Mistake(lambda rules: PAR, "Kept the four-player par", "That is par for four players."),
        ],
        hint="The six shares are equal, and together they make up all the games.",
        why="Six equal shares add up to 1. At this table, winning 20% of games would be good.",
    ),
    QuestionSpec(
        key="bot-error",
        lesson=7,
        slot=3,
        role="check",
        kind="chance",
        prompt=(
            "A bot wins each game with probability 1/4. "
            "What is the standard error of its share of wins in 300 games?"
        ),
        right=lambda rules: Fraction(_standard_error(300)).limit_denominator(10_000),
        mistakes=[
            Mistake(
                lambda rules: PAR * (1 - PAR) / 300,
                "Left out the square root",
                "That is the variance. Take its square root.",
            ),
            Mistake(
                lambda rules: Fraction(2 * _standard_error(300)).limit_denominator(10_000),
                "Gave the margin",
                "That is two standard errors, the margin of a 95% interval.",
            ),
        ],
        hint="Use √(p(1 − p)/n).",
        why="√(1/4 × 3/4 ÷ 300) = 0.025, so anything from 20% to 30% is ordinary luck.",
    ),
    QuestionSpec(
        key="bot-games",
        lesson=7,
        slot=4,
        role="check",
        kind="number",
        unit="games",
        prompt=(
            "You want two standard errors to be only 0.01, for a bot that wins about 1/4 of its "
            "games. How many games do you need?"
        ),
        right=lambda rules: PAR * (1 - PAR) / Fraction(1, 200) ** 2,
        tolerance=300,
        mistakes=[
            Mistake(
                lambda rules: PAR * (1 - PAR) / Fraction(1, 100) ** 2,
                "Used one standard error",
                "That makes one standard error 0.01. You want two of them to be.",
            ),
            Mistake(
                lambda rules: 100,
                "Took 1% for one game in a hundred",
                "In 100 games, one win is 0.01. Luck moves the count by several wins.",
            ),
        ],
        hint="Solve 2 × √(p(1 − p)/n) = 0.01 for n.",
        why="n = (1/4 × 3/4) ÷ 0.005² = 7,500. Small edges take many games to see.",
    ),
    QuestionSpec(
        key="bot-exit",
        lesson=7,
        slot=5,
        role="exit",
        kind="choice",
        prompt=(
            "You try 20 small changes to your bot, each on the same 400 games. The best wins 29%, "
            "where par is 25%. What should you do before you announce it?"
        ),
        choices=[
            "Nothing: 29% in 400 games is well above par.",
            "Test that one bot on thousands of new games.",
            "Run the same 400 games again, to check the result.",
            "Watch one game closely, and see whether it wins.",
        ],
        right=lambda rules: 1,
        mistakes=[
            Mistake(
                lambda rules: 0,
                "Trusted the best of many tries",
                "If none of the 20 changes did anything, would the luckiest still look good?",
            ),
            Mistake(
                lambda rules: 2,
                "Reused the same luck",
                "The same seed brings the same luck, and so the very same result.",
            ),
            Mistake(
                lambda rules: 3,
                "Judged a strategy by one game",
                "Even a RandomBot wins some games, and the best bot loses most.",
            ),
        ],
        why="You picked the bot because it did well in those games. Only new ones can test it.",
    ),
)
