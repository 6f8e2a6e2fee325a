"""Every figure in the prose stands in a statement that statements.py has worked out."""

import re
from itertools import combinations_with_replacement

import numpy as np
import pytest
from scipy import stats

from cookies_widget import Game, Rules, compare, probability, simulate
from cookies_widget._lessons.bank.lesson6 import WELDON
from cookies_widget._lessons.bank.lesson8 import HANDS
from cookies_widget._lessons.questions import by_key
from cookies_widget.bots import Collector
from tests.lessons.reading import LESSONS, code, prose, shown_text
from tests.lessons.statements import QUICK, THREE, statements

FIGURE = r"\d+(?:[,./]\d+)*%?"
# Numbers that name something, and measure nothing.
NAMES = r"(?i:lesson|section|step|exercise) \d|(?:Roll|Wait|Take) \d[\d,]*|(?i:pass) 2 left"
PLAIN = [
    (r"- \*\*(For|Time):\*\*.*", ""),
    (r"(?m)^(#+ )?\d+\. ", ""),
    (r'<img [^>]*alt="([^"]*)"[^>]*>', r"\1"),
    (r"\\t?frac(?:\{(\d+)\}\{(\d+)\}|(\d)(\d))", r"\1\3/\2\4"),
    (r"\\binom\{(\w+)\}\{(\w+)\}", r"C(\1, \2)"),
    (r"\\text\{([^}]*)\}", r"\1"),
    (r"\]\([^)]*\)|`[^`]*`|\[\d+pt\]|\\left|\\right|[*$]|\\(?=%)", ""),
    (r"\\times", "×"),
    (r"\\cdot\b", "·"),
    (r"\\approx", "≈"),
    (r"\\Longrightarrow", "⟹"),
    (r"(\s|\\q?quad)+", " "),
]

each_lesson = pytest.mark.parametrize("lesson", LESSONS)


def plain(lesson):
    """A lesson's prose on one line, with its mathematics as it would be typed."""
    text = prose(lesson)
    for pattern, replacement in PLAIN:
        text = re.sub(pattern, replacement, text)
    return text


def figures(text, outside=()):
    """The figures in `text`, but for names and those wholly inside a match of `outside`."""
    spans = [found.span() for pattern in (NAMES, *outside) for found in re.finditer(pattern, text)]
    return [
        figure
        for figure in re.finditer(FIGURE, text)
        if not any(start <= figure.start() and figure.end() <= end for start, end in spans)
    ]


def unsupported(text, lesson):
    """Each figure that no statement holds, with the words before it."""
    loose = figures(text, map(re.escape, statements(lesson)))
    return [text[max(figure.start() - 25, 0) : figure.end()] for figure in loose]


@each_lesson
def test_every_figure_is_in_its_own_statement(lesson):
    text = plain(lesson)
    assert [statement for statement in statements(lesson) if statement not in text] == []
    assert unsupported(text, lesson) == []


@each_lesson
def test_no_figure_could_be_swapped_for_another_of_the_lesson(lesson):
    text = plain(lesson)
    found = figures(text)
    assert len(found) > 10
    for figure, other in zip(found, found[7:] + found[:7], strict=True):
        wrong = other[0] if other[0] != figure[0] else f"1{figure[0]}"
        changed = text[: figure.start()] + wrong + text[figure.end() :]
        assert unsupported(changed, lesson), changed[figure.start() - 40 : figure.end() + 20]


@pytest.mark.parametrize(
    ("lesson", "right", "wrong"),
    [
        (1, "its chance is 1/3", "its chance is 1/2"),
        (1, "its chance is 1/3", "its chance is 1/30"),
        (1, "Count faces, not labels.", "Milk is 1/2."),
        (2, "covers 4 of them", "covers 2 of them"),
        (4, "about 1.5%", "about 1.6%"),
    ],
)
def test_a_wrong_figure_fails(lesson, right, wrong):
    assert unsupported(plain(lesson).replace(right, wrong), lesson)


def says(lesson, phrase):
    assert phrase in plain(lesson)


def test_what_lessons_2_and_4_say_in_words():
    assert probability.roll("toss", "milk") / probability.roll("pass_left", 2) == 4
    says(2, "four times as likely")
    assert 6 < 0.25 / probability.best_set(4).at_least(5) < 7
    says(4, "more than six times as long")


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


def test_lesson_6_has_weldons_own_counts():
    (weldon,) = [cell for cell in code(6) if "observed = " in cell.source]
    assert str(list(WELDON)) in weldon.source
    assert "`WeldonDice` data set in the R package vcd" in prose(6)
    rolls = 12 * sum(WELDON)
    share = np.arange(11) @ WELDON / rolls
    assert f"{rolls:,} rolls gave a five or a six {share:.1%}" in by_key("fair-weldon").prompt


def test_what_lesson_7_says_in_words():
    assert round(1 / stats.binom.sf(6, 20, 1 / 4)) == 5
    says(7, "about one student in five")
    names = {}
    for cell in code(7):
        exec(cell.source, names)
    shown = "\n".join(
        str(compare([names[bot](), *names["rivals"]], games, seed=seed, progress=False))
        for bot, games, seed in [("MyBot", 2000, 1), ("Planner", 4000, 1), ("CardCounter", 1000, 2)]
    )
    assert "MyBot wins less often than Collector, by more than noise" in shown
    assert "Planner wins more often than Collector, by more than noise" in shown
    assert "CardCounter wins more often than Collector, by more than noise" in shown
    assert round(3 * float(re.search(r"CardCounter +1 +(\S+)%", shown)[1]) / 100) == 1
    says(7, "loses about two games in three")
    (starter,) = [cell for cell in code(7) if "class MyBot" in cell.source]
    assert len([line for line in starter.source.splitlines() if line]) <= 12


def test_what_lesson_8_says_in_words():
    names = {}
    (made_up,) = [cell for cell in code(8) if cell.source.startswith("made_up = ")]
    exec(made_up.source.partition("\nonward")[0], {"Game": Game}, names)
    assert names["made_up"].hands() == Game.from_hands(HANDS).hands()

    (lengths,) = [cell for cell in code(8) if "lengths = " in cell.source]
    ends = [
        float(end)
        for pair in re.findall(r"(\S+) to (\S+)\)", shown_text(lengths))
        for end in pair[::-1]
    ]
    assert len(ends) == 6
    assert ends == sorted(ends, reverse=True)
    says(8, "The intervals do not overlap")
