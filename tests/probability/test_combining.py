"""Distributions that a student builds and combines, against icepool."""

import math
import operator
from collections import Counter
from fractions import Fraction

import icepool
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from cookies_widget import probability
from cookies_widget.probability import Distribution

DIE, WAIT = Distribution(range(1, 7)), probability.milk_wait()
FACES = st.lists(st.integers(-9, 9), min_size=1, max_size=8)
EITHER_PASS = "pass"


def theirs(die):
    return {
        outcome: die.probability(outcome) for outcome in die.outcomes() if die.quantity(outcome)
    }


@settings(derandomize=True, max_examples=40, deadline=None)
@given(FACES, FACES, st.integers(-3, 3))
def test_they_combine_as_icepools_dice_do(one, other, number):
    a, b, x, y = Distribution(one), Distribution(other), icepool.Die(one), icepool.Die(other)
    for name in ("add", "sub", "mul", "lt", "le", "gt", "ge", "eq", "ne"):
        combine = getattr(operator, name)
        assert dict(combine(a, b)) == theirs(combine(x, y))
        assert dict(combine(a, number)) == theirs(combine(x, number))
        assert dict(combine(number, a)) == theirs(combine(number, x))
    assert dict(a.map(abs)) == theirs(x.map(abs))
    kept = x.reroll(lambda k: k < one[0], depth="inf")
    assert dict(a.given(lambda k: k >= one[0])) == theirs(kept)
    assert ((a - b).mean, (-a).median) == ((x - y).mean(), (-x).median_low())


@settings(derandomize=True, max_examples=40, deadline=None)
@given(FACES, st.integers(-9, 9), st.integers(1, 30))
def test_events_and_summaries_are_icepools(faces, limit, parts):
    ours, die = Distribution(faces), icepool.Die(faces)
    assert ours.variance == die.variance()
    for compare in (operator.gt, operator.le, operator.eq, operator.ne):
        chance = compare(2 * die, limit).probability(True)
        assert ours.chance(compare(2 * ours, limit)) == chance
        if chance:
            kept = die.reroll([k for k in die if not compare(2 * k, limit)], depth="inf")
            assert dict(ours.given(compare(2 * ours, limit))) == theirs(kept)
    for part in range(1, parts + 1):
        assert ours.quantile(part / parts) == die.quantile_low(part, parts)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 60), st.data())
def test_a_float_finds_the_share_that_it_stands_for(rolls, data):
    milks = data.draw(st.integers(0, rolls))
    binomial, count = stats.binom(rolls, 1 / 3), probability.milk_count(rolls)
    for share in (count / rolls, count * (1 / rolls), count.map(lambda k: k / rolls)):
        found = share.at_most(milks / rolls), share.at_least(milks / rolls), share[milks / rolls]
        wanted = binomial.cdf(milks), binomial.sf(milks - 1), binomial.pmf(milks)
        assert list(map(float, found)) == pytest.approx(wanted)


def test_ordinary_questions_about_a_die_and_a_share():
    share = probability.milk_count(20) / 20
    found = share.at_most(0.3), share.at_least(0.4), share[0.35]
    assert [f"{chance:.1%}" for chance in found] == ["47.9%", "33.9%", "18.2%"]
    assert (DIE.chance(DIE > 3), list(DIE.given(DIE > 2))) == (Fraction(1, 2), [3, 4, 5, 6])
    assert ((DIE == 3)[True], (DIE != 3)[True]) == (Fraction(1, 6), Fraction(5, 6))
    assert (DIE.quantile(5 / 6), DIE.variance) == (5, Fraction(35, 12))
    assert dict(DIE.given(lambda face: face / 6)) == {k: Fraction(k, 21) for k in DIE}
    assert DIE != DIE + 1
    assert WAIT.chance(WAIT > 3) == Fraction(8, 27)
    assert WAIT.given(WAIT > 3).mean == 6  # milk is never due


def test_sums_of_the_games_own_distributions():
    assert probability.milk_count(20) + probability.milk_count(30) == probability.milk_count(50)
    assert sum(
        [Distribution({0: Fraction(2, 3), 1: Fraction(1, 3)})] * 9
    ) == probability.milk_count(9)
    assert np.int64(2) * DIE == Distribution(range(2, 13, 2))


def test_outcomes_need_not_be_whole_or_in_order():
    mean = (DIE + DIE) / 2
    assert (mean.mean, mean.at_least(5.25), mean.at_most(1.5)) == (
        3.5,
        Fraction(1, 12),
        Fraction(1, 12),
    )
    assert "median 3.5" in repr(mean)
    rough = Distribution({2.5: 0.7, -1: 0.2, 0: 0.1})
    assert (rough.quantile(0.25), rough.mean) == (0, pytest.approx(1.55))
    assert (rough + DIE).mean == pytest.approx(5.05)
    coin = Distribution(pd.Series(["heads", "tails"]).value_counts(normalize=True))
    assert coin.given(["heads"])["tails"] == 0


@pytest.mark.parametrize(
    ("chances", "message"),
    [
        ({1: Fraction(1, 2), 2: Fraction(1, 3)}, "add up to 5/6"),
        ({1: 0.33, 2: 0.66}, "add up to 0.99"),
        ({1: 2, 2: -1}, "from 0 to 1"),
        ({1: math.nan}, "from 0 to 1"),
        ({1: "1/2", 2: "1/2"}, "must be a number"),
        ({}, "at least one"),
        (6, "Give each outcome"),
    ],
)
def test_chances_that_make_no_distribution(chances, message):
    with pytest.raises(ValueError, match=message):
        Distribution(chances)


def test_what_cannot_be_done_says_why():
    for attempt, message in [
        (lambda: DIE.given([7]), "never happens"),
        (lambda: DIE.chance(DIE > DIE), "not about this outcome alone"),
        (lambda: DIE.chance((DIE > 2) & (DIE < 5)), "use a function"),
        (lambda: DIE.given(lambda face: face), "likelihood from 0 to 1"),
        (lambda: bool(DIE == 3), "true only by chance"),
        (lambda: max(DIE, DIE), "true only by chance"),
        (lambda: probability.rolls() + 1, "not numbers"),
        (lambda: DIE + "1", "Give a number"),
        (lambda: Distribution(range(2_000)) + Distribution(range(501)), "limit is 1,000,000"),
        (lambda: DIE.sample(1e9), "from 0 to 10000000"),
        (lambda: WAIT.map(abs), "no last outcome"),
        (lambda: WAIT.given(lambda turn: turn > 3), "no last outcome"),
        (lambda: WAIT > WAIT, "no last outcome"),
        (lambda: DIE - WAIT, "no last outcome"),
        (lambda: WAIT + -1, "no last outcome"),
        (lambda: WAIT + probability.milk_wait(in_a_row=5), "limit"),
    ]:
        with pytest.raises((ValueError, TypeError), match=message):
            attempt()


def test_waits_add_and_compare_with_their_whole_tails():
    two = WAIT + WAIT
    assert (two.mean, two.sd**2) == (6, pytest.approx(12))
    assert two.at_least(80) == probability.milk_count(79).at_most(1)
    assert (DIE + WAIT)[3] == Fraction(1, 6) * (WAIT[1] + WAIT[2])
    assert (WAIT + 2).at_most(5) == probability.milk_within(3)
    longer = sum(Fraction(2, 3) ** face for face in DIE) / 6
    assert (WAIT > DIE)[True] == (DIE < WAIT)[True] == (DIE >= WAIT)[False] == longer
    assert (WAIT >= 100)[True] == Fraction(2, 3) ** 99
    assert dict(WAIT.given([1, 2])) == {1: Fraction(3, 5), 2: Fraction(2, 5)}


@pytest.mark.parametrize("source", [DIE + DIE, Distribution({1: 0.25, 2: 0.75}), WAIT])
def test_a_sample_follows_the_chances_and_the_seed(source):
    sample = source.sample(1e5, seed=1)
    assert sample[:9] == source.sample(9, seed=1) != source.sample(9, seed=2)
    seen = Counter(min(outcome, 13) for outcome in sample)
    expected = [1e5 * (source[k] if k < 13 else source.at_least(13)) for k in seen]
    assert stats.chisquare(list(seen.values()), np.array(expected, float)).pvalue > 1e-4
    assert source is not WAIT or max(sample) > max(WAIT)


@pytest.mark.parametrize(
    "event",
    [
        lambda r: r.action == "pass",
        lambda r: r.action != "pass",
        lambda r: r.action == EITHER_PASS,
        lambda r: r.action in {"pass", "toss"},
        lambda r: r.action == "pass left" or r.amount == "milk",
        lambda r: r == ("pass", 2),
        lambda r: r.action == "milk",
        lambda r: r.action == "tos",
        lambda r: r.amount == "2",
        lambda r: r.amount == "Milk",
    ],
)
@pytest.mark.parametrize("ask", ["chance", "given", "map"])
def test_a_face_that_no_die_has_is_refused(event, ask):
    with pytest.raises(ValueError, match="is never"):
        getattr(probability.rolls(), ask)(event)


@pytest.mark.parametrize(
    ("event", "sixths"),
    [
        (lambda r: r.action.startswith("pass"), 2),
        (lambda r: "pass" in r.action, 2),
        (lambda r: r.action.split("_")[0] == "pass", 2),
        (lambda r: r.action.endswith("left"), 1),
        (lambda r: "milk" in r, 2),
        (lambda r: "the milk" in str(r), 2),
        (lambda r: str(r.amount) == "2", 1),
        (lambda r: str(r.amount) in "123", 3),
        (lambda r: r.action == "toss" and r.action == "swap", 0),
    ],
)
def test_a_sound_question_about_a_roll_is_answered(event, sixths):
    assert probability.rolls().chance(event) == Fraction(sixths, 6)


def test_a_roll_given_another_fact():
    milk = probability.rolls().given(lambda r: r.amount == "milk")
    assert milk["toss", "milk"] == milk.map(lambda r: r.action)["toss"] == Fraction(1, 3)
    assert "assumption" in repr(milk)


def test_outcomes_that_are_many_or_far_apart_print_briefly():
    assert len(repr(Distribution(range(40)).map(lambda k: 2**k)).splitlines()) < 30
    thirds = Distribution(range(1, 1_001)).map(lambda k: k / 3)
    assert "0.333333 " in repr(thirds)
    assert "940 more" in thirds._repr_html_()
