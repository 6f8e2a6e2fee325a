"""Lesson 5: how many turns does it take to win?"""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ... import probability
from ..._engine.rules import Rules
from ..._text.numbers import fixed, percent
from ..._text.sentences import said
from ...bots import Bot, Collector, RandomBot
from ..experiments.lengths import exact_lengths
from ..questions import Mistake, QuestionSpec

COLLECTORS = (Collector(),) * 3
RANDOM_BOTS = (RandomBot(),) * 3
MORE_SWAPS = ("swap", "swap", "swap", "pass_left", "pass_right", "toss")
SMALL_GAME = {1: Fraction(1, 2), 2: Fraction(3, 10), 12: Fraction(1, 5)}


def _mean(rules: Rules, bots: Sequence[Bot] = COLLECTORS) -> float:
    lengths = exact_lengths(bots, rules)
    if lengths.never:
        raise ValueError("With these rules the game may never end, so its mean is infinite.")
    return lengths.mean


def _share_below_mean(rules: Rules) -> float:
    return sum(exact_lengths(COLLECTORS, rules).chances[: math.ceil(_mean(rules))])


def _mean_with_more_swaps(rules: Rules) -> float:
    return _mean(replace(rules, action_die=MORE_SWAPS))


def _place(value: float, low: float, high: float) -> int:
    """0 below `low`, 2 above `high`, and 1 between them."""
    return (value >= low) + (value > high)


def _milk(rules: Rules) -> Fraction:
    return probability.roll(amount="milk", rules=rules)


def _toss_milk(rules: Rules) -> Fraction:
    return probability.roll("toss", "milk", rules)


def _two_milks(rules: Rules) -> Fraction:
    return Fraction(probability.milk_wait(rules, in_a_row=2).mean)


QUESTIONS = (
    QuestionSpec(
        key="length-mean",
        lesson=5,
        slot=0,
        role="prediction",
        kind="number",
        unit="turns",
        prompt=(
            "Three Collectors play a great many games. "
            "On average, how many turns pass before one of them wins?"
        ),
        right=_mean,
        tolerance=0.5,
        mistakes=[
            Mistake(
                lambda rules: probability.milk_wait(rules).mean,
                "Gave the wait for a milk roll",
                "That is the wait for a milk roll. The milk must also meet a full set.",
            )
        ],
        why=(
            "Someone holds the milk from the start, and most hands are dealt part of a set. "
            "The rest of the lesson finds where the exact value comes from."
        ),
        quantity="Mean turns to win, three Collectors",
        trials="games",
        players=len(COLLECTORS),
    ),
    QuestionSpec(
        key="length-shorter",
        lesson=5,
        slot=1,
        role="prediction",
        kind="choice",
        prompt="How many of those games are shorter than the average game?",
        choices=["Clearly fewer than half", "About half", "Clearly more than half"],
        right=lambda rules: _place(_share_below_mean(rules), 0.47, 0.53),
        mistakes=[
            Mistake(
                lambda rules: 1,
                "Took the mean for the median",
                "It is the median that splits games in half. The mean need not.",
            ),
            Mistake(
                lambda rules: 0,
                "Expected the tail on the left",
                "No game can be shorter than 0 turns, but any game can drag on.",
            ),
        ],
        why=lambda rules: said(
            "{share} of games among three Collectors are shorter than the mean. A few long "
            "games pull the mean up.",
            share=percent(_share_below_mean(rules)),
        ),
    ),
    QuestionSpec(
        key="length-random",
        lesson=5,
        slot=2,
        role="prediction",
        kind="number",
        unit="turns",
        prompt=(
            "Three RandomBots play with the same cards and the same dice. "
            "On average, how many turns pass before one of them wins?"
        ),
        right=lambda rules: _mean(rules, RANDOM_BOTS),
        tolerance=5,
        mistakes=[
            Mistake(
                _mean,
                "Thought strategy cannot matter",
                "The dice say how many cards move, but the players say which.",
            )
        ],
        why="A Collector keeps what it has gained. A RandomBot throws it away again.",
        quantity="Mean turns to win, three RandomBots",
        trials="bot games",
    ),
    QuestionSpec(
        key="length-die",
        lesson=5,
        slot=3,
        role="prediction",
        kind="choice",
        prompt=(
            "Suppose that the real action die has three swaps, and only one toss. "
            "What happens to the average game of three Collectors?"
        ),
        choices=[
            "It gets at least 10% shorter",
            "It changes by less than 10%",
            "It gets at least 10% longer",
        ],
        right=lambda rules: _place(_mean_with_more_swaps(rules) / _mean(rules), 0.9, 1.1),
        mistakes=[
            Mistake(
                lambda rules: 1,
                "Thought the assumption harmless",
                "The actions do not help equally. In which one do you choose what you get?",
            ),
            Mistake(
                lambda rules: 0,
                "Took a swap for the better action",
                "In a swap two players trade blind. In a toss, everyone chooses.",
            ),
        ],
        why=lambda rules: said(
            "The exact mean for three Collectors goes from {before} to {after} turns.",
            before=fixed(_mean(rules), 2),
            after=fixed(_mean_with_more_swaps(rules), 2),
        ),
    ),
    QuestionSpec(
        key="length-why",
        lesson=5,
        slot=8,
        role="writing",
        kind="text",
        prompt=(
            "Describe the histogram of game lengths. Where do its mean and median lie, and why?"
        ),
        why=(
            "Most games are short, with a long tail to the right. The few long games pull the "
            "mean above the median."
        ),
    ),
    QuestionSpec(
        key="length-weighted",
        lesson=5,
        slot=4,
        role="check",
        kind="number",
        unit="turns",
        prompt=(
            "Another game lasts 1 turn with probability 0.5, 2 turns with probability 0.3, "
            "and 12 turns with probability 0.2. What is its expected length?"
        ),
        right=lambda rules: sum(turns * chance for turns, chance in SMALL_GAME.items()),
        mistakes=[
            Mistake(
                lambda rules: Fraction(sum(SMALL_GAME), len(SMALL_GAME)),
                "Ignored the probabilities",
                "You averaged the three lengths, but they are not equally likely.",
            ),
            Mistake(
                lambda rules: max(SMALL_GAME, key=SMALL_GAME.__getitem__),
                "Gave the most likely length",
                "That is the most likely length. The expected length counts the long games too.",
            ),
        ],
        hint="Multiply each length by its probability, then add.",
        why="1 × 0.5 + 2 × 0.3 + 12 × 0.2 = 3.5, a length that this game can never have.",
    ),
    QuestionSpec(
        key="length-first-step",
        lesson=5,
        slot=5,
        role="check",
        kind="number",
        unit="turns",
        prompt="On average, how many turns does it take until someone rolls “toss the milk”?",
        dice=["action", "amount"],
        right=lambda rules: 1 / _toss_milk(rules),
        mistakes=[
            Mistake(
                lambda rules: 1 / _milk(rules),
                "Waited for any milk",
                "That is the wait for any milk roll. The action die must show toss as well.",
            ),
            Mistake(
                lambda rules: 1 / _toss_milk(rules) - 1,
                "Left out the last turn",
                "Count the turn on which it comes, too.",
            ),
            Mistake(
                _toss_milk,
                "Gave the probability",
                "That is the probability p for one turn. Now solve E = 1 + (1 − p)E.",
            ),
        ],
        hint="Find the probability p for one turn. Then solve E = 1 + (1 − p)E.",
        why=lambda rules: said(
            "E = 1 + ({again})E, so E = {wait}.",
            again=Fraction(1 - _toss_milk(rules)),
            wait=Fraction(1 / _toss_milk(rules)),
        ),
    ),
    QuestionSpec(
        key="length-two-states",
        lesson=5,
        slot=6,
        role="check",
        kind="number",
        unit="turns",
        prompt=(
            "On average, how many turns does it take to roll milk twice in a row? Use two states: "
            "A when the last roll was not milk, and B when it was. You start in A."
        ),
        dice=["amount"],
        right=_two_milks,
        mistakes=[
            Mistake(
                lambda rules: 2 / _milk(rules),
                "Added two waits",
                "That is the wait for any two milks. A miss in state B sends you back to A.",
            ),
            Mistake(
                lambda rules: 1 / _milk(rules) ** 2,
                "Gave the wait from state B",
                "That is the wait from B, where one milk is already rolled. You start in A.",
            ),
        ],
        hint="If milk has probability p, then A = 1 + pB + (1 − p)A. Write B's equation too.",
        why=lambda rules: said(
            "A = 1 + ({milk})B + ({miss})A and B = 1 + ({miss})A give A = {wait}.",
            milk=Fraction(_milk(rules)),
            miss=Fraction(1 - _milk(rules)),
            wait=_two_milks(rules),
        ),
    ),
    QuestionSpec(
        key="length-exit",
        lesson=5,
        slot=7,
        role="exit",
        kind="choice",
        prompt="You are writing the side of the box. Which sentence can you defend?",
        choices=[
            "Three Collectors average about 6 turns, and usually need fewer.",
            "Three Collectors finish a game in 6 turns.",
            "Half of the games of three Collectors run longer than their average.",
            "However you play, a game of three takes about 6 turns on average.",
        ],
        right=lambda rules: 0,
        mistakes=[
            Mistake(
                lambda rules: 1,
                "Took the mean for every game",
                "Look at the histogram again. How many games took exactly that long?",
            ),
            Mistake(
                lambda rules: 2,
                "Took the mean for the median",
                "That is true of the median. Where does the mean stand in the histogram?",
            ),
            Mistake(
                lambda rules: 3,
                "Quoted a length without its strategy",
                "Would three RandomBots agree?",
            ),
        ],
        why="It names the strategy, says that the number is an average, and warns of the skew.",
    ),
)
