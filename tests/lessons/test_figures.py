"""Every figure in the prose is in the lesson's own code or output, or is worked out here."""

import re
from fractions import Fraction as F
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
import pytest
from scipy import stats

from cookies_widget import Rules, probability, simulate
from cookies_widget._engine.cards import FLAVORS, deck
from cookies_widget._lessons.bank.lesson6 import WELDON
from cookies_widget._lessons.questions import of_lesson
from cookies_widget.bots import Collector, RandomBot
from tests.lessons.reading import LESSONS, cells, code, is_random, prose, shown_text

NUMBER = r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+|%)?"
COUNTING = 12  # whole numbers up to this are faces, seats and steps: sentences below check them
MILK, THREE = F(1, 3), [Collector()] * 3


def three_states():
    """Lesson 5's small chain: the chances from each state, and the wait from the first."""
    walk = np.array(probability.milk_walk(3).matrix)
    # Places count from the roller, who moves left: your own place goes 0, 2, 1.
    comes = [{walk[milk][(you - 1) % 3] for milk in range(3) if milk != you} for you in (0, 2, 1)]
    (a,), (b,), (c,) = comes  # whichever neighbor has it
    a, b, c = F(a), F(b), F(c)
    inner, outer = (1 + (1 - b), (1 - b) * (1 - c)), 1 - a
    constant, slope = 1 + outer * inner[0], outer * inner[1]
    return [a, b, c, 1 - a, 1 - b, *inner, constant, slope, 1 - slope, constant / (1 - slope)]


@cache
def dice_means():
    """The exact means with both spare faces tosses, and with both swaps."""
    actions = ["swap", "pass_left", "pass_right", "toss"]
    dice = [Rules(action_die=[*actions, spare, spare]) for spare in ("toss", "swap")]
    return [probability.expected_turns(THREE, rules) for rules in dice]


LEVEL = [F(95, 100), 19, 20, F(1, 20)]  # what a 95% interval means
QUICK = 0.9  # the goal of lesson 5's design task
WORKED_OUT = {
    1: lambda: [*LEVEL, F(3, 4), F(1, 5), F(1, 2), F(1, 600), 30, 1000],
    2: lambda: [100, 36 * MILK, 36 * 2 * MILK],
    3: lambda: [100, 1000, 1, 1 - MILK, (1 - MILK) ** 3, 1 - (1 - MILK) ** 3, 32, 64, MILK],
    4: lambda: [*LEVEL, 6 * 4, comb(8, 5), comb(8, 6), F(3, 4), F(3, 4) ** 4],
    5: lambda: [*LEVEL, MILK, 1 - MILK, *three_states(), *dice_means(), 1800 - 1404, QUICK],
    6: lambda: [*LEVEL, MILK, 1 - MILK, 1000, 1894, sum(WELDON), F(2, 5)],
    7: lambda: [F(1, 4), F(3, 4), of_lesson(7)[0].answer()],
}


def figures(text):
    text = re.sub(r"\\t?frac(?:\{(\d+)\}\{(\d+)\}|(\d)(\d))", r" \1\3/\2\4 ", text)
    text = re.sub(r"\]\([^)]*\)|`[^`]*`|\[\d+pt\]", " ", text).replace(r"\%", "%")
    return re.findall(NUMBER, text)


def value(figure):
    return F(figure.replace(",", "").rstrip("%")) / (100 if "%" in figure else 1)


def agrees(figure, known):
    """Whether `figure` is one of `known`: a fraction exactly, and anything else once rounded."""
    digits = len(figure.rstrip("%").partition(".")[2]) + 2 * ("%" in figure)
    slack = 0 if "/" in figure else F(1, 2 * 10**digits)
    return any(abs(value(figure) - F(number)) <= slack for number in known)


def unsupported(text, lesson):
    steady = [cell for cell in code(lesson) if not is_random(cell)]
    sources = [cell.source.replace("_000", ",000") + "\n" + shown_text(cell) for cell in steady]
    known = [*map(value, figures("\n".join(sources))), *WORKED_OUT[lesson]()]
    found = [f for f in figures(text) if not (f.isdigit() and int(f) <= COUNTING)]
    return [figure for figure in found if not agrees(figure, known)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_figure_is_computed(lesson):
    body = re.sub(r"- \*\*(For|Time):\*\*.*", "", prose(lesson))
    assert unsupported(body, lesson) == []


def test_a_wrong_figure_is_noticed():
    text = r"It is 56/3795, not 57/3795 or $\frac{55}{3795}$: 1.5% and not 1.6%, of 296,011."
    assert unsupported(text, 4) == ["57/3795", "55/3795", "1.6%", "296,011"]


def says(lesson, *phrases):
    text = " ".join(prose(lesson).replace("*", "").split())
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_what_lesson_1_says():
    few, many = probability.milk_count(20), probability.milk_count(600)
    says(
        1,
        f"saw {few.quantile(0.025)} milks and a table that saw {few.quantile(0.975)}",
        f"{many.quantile(0.025) / 600:.0%} and {many.quantile(0.975) / 600:.0%}",
        f"{len(Rules().amount_die)} faces, and {Rules().amount_die.count('milk')} of them",
    )


def test_what_lessons_2_and_3_say():
    toss, left = probability.roll("toss", "milk"), probability.roll("pass_left", 2)
    says(2, f"covers {F(36 * toss)} of them", f'left" covers {F(36 * left)}.')
    says(3, f"average wait is {F(probability.milk_wait().mean)} turns")
    says(3, f"Three turns give {F(probability.milk_within(3))}")


def test_what_lesson_4_says():
    cards = deck(FLAVORS[:4])
    wins = probability.winning_deal(4)
    says(
        4,
        f"All {len(cards)} cards",
        f"any cookie | {cards.count('wild')} |",
        f"worthless | {cards.count('half_eaten')} |",
        f"deals {float(1 / wins):.0f} games",
        f"probability {F(wins)}, or about {float(wins):.1%}",
    )
    assert 6 < F(1, 4) / probability.best_set(4).at_least(5) < 7
    says(4, "more than six times as long")


def test_what_lesson_5_says():
    exact = probability.game_length(THREE)
    mode = max(exact, key=exact.get)
    assert mode < exact.median < exact.mean
    for bot, quoted in [(Collector(), 7), (RandomBot(), 99)]:
        turns = simulate([bot] * 4, 50_000, seed=1).turns
        assert abs(turns.mean() - quoted) < 0.5 + 3 * stats.sem(turns)
        says(5, f"Four {type(bot).__name__}s need about {quoted}")
    fastest, slowest = dice_means()
    says(
        5,
        f"peak at {mode} turns",
        f"need about {exact.mean:.0f} turns on average, yet only {float(exact[6]):.0%} of",
        f"from {fastest:.1f} turns, when both spare faces are tosses, to {slowest:.1f} turns",
        f"assumed die gives {exact.mean:.1f}.",
        f"need {exact.mean:.5f} turns",
        f"approx {float(three_states()[-1]):.2f}",
    )


def test_more_tosses_always_shorten_the_game():
    actions, means = ["swap", "pass_left", "pass_right", "toss"], {0: [], 1: [], 2: []}
    for spare in combinations_with_replacement(actions, 2):
        rules = Rules(action_die=[*actions, *spare])
        means[spare.count("toss")].append(simulate(THREE, 50_000, rules, seed=1).mean)
    for more, fewer in [(2, 1), (1, 0)]:
        assert max(mean.high for mean in means[more]) < min(mean.low for mean in means[fewer])


def test_lesson_5s_design_task_can_be_done():
    quick = Rules(action_die=["toss"], amount_die=[3, "milk"])
    assert simulate([Collector()] * 4, 5_000, quick, seed=1).quantile(QUICK).high <= 8
    says(5, f"{QUICK:.0%} of games are over by turn 8")


def test_what_lesson_6_says():
    (weldon,) = [cell for cell in code(6) if "observed = " in cell.source]
    assert str(list(WELDON)) in weldon.source
    throws, chances = sum(WELDON), stats.binom.pmf(range(11), 12, 1 / 3)
    gaps = np.array(WELDON) - throws * np.append(chances[:10], 1 - chances[:10].sum())
    assert list(gaps > 0) == [False] * 5 + [True] * 6
    share = np.arange(11) @ WELDON / (12 * throws)
    says(
        6,
        "too few throws with 0 to 4 fives and sixes, and too many with 5 or more",
        f"about {1000 * (share - 1 / 3):.0f} extra fives and sixes in every 1,000",
        f"exactly 20 milks only {float(probability.milk_count(60)[20]):.1%}",
        "`WeldonDice` data set in the R package vcd",
    )
    prompt = of_lesson(6)[1].prompt
    assert f"{12 * throws:,} rolls gave a five or a six {share:.1%}" in prompt


def test_what_lesson_7_says():
    says(7, f"wins about {float(of_lesson(7)[0].answer()):.0%} of its games")
    assert round(1 / stats.binom.sf(6, 20, 1 / 4)) == 5
    says(7, "about one student in five")
    shown = "\n".join(map(shown_text, cells(7)))
    assert "MyBot wins less often than Collector, by more than noise" in shown
    assert "Planner wins more often than Collector, by more than noise" in shown
    assert "CardCounter wins more often than Collector, by more than noise" in shown
    assert round(3 * value(re.search(r"CardCounter +1 +(\S+)", shown)[1])) == 1
    says(7, "loses about two games in three")
    (starter,) = [cell for cell in code(7) if "class MyBot" in cell.source]
    assert len([line for line in starter.source.splitlines() if line]) <= 12
