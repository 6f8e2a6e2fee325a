import math
from fractions import Fraction
from itertools import product

import icepool
import pytest
from scipy import stats

from cookies_widget import Rules, probability

ODD = Rules(action_die=["toss", "pass_left", "pass_left", "swap"], amount_die=[1, 1, 3, 3, "milk"])
NO_MILK, ALL_MILK = Rules(amount_die=[1]), Rules(amount_die=["milk"])


@pytest.mark.parametrize(
    ("action", "amount", "chance"),
    [
        (None, None, "1"),
        (None, "milk", "1/3"),
        ("swap", "milk", "1/9"),
        ("toss", "milk", "1/9"),
        ("pass_left", "milk", "1/18"),
        ("Pass Right", "MILK", "1/18"),
        ("pass", None, "1/3"),
        (["pass", "pass_left", "toss"], [1, "1", 2], "2/9"),
        (None, range(1, 4), "1/2"),
        ([], None, "0"),
    ],
)
def test_a_roll_or_a_group_of_rolls(action, amount, chance):
    answer = probability.roll(action, amount)
    assert isinstance(answer, Fraction)
    assert answer == Fraction(chance)


def test_rolls_of_other_dice_match_a_count_of_their_faces():
    pairs = list(product(ODD.action_die, ODD.amount_die))
    assert probability.rolls(ODD) == {pair: Fraction(pairs.count(pair), 20) for pair in pairs}
    assert probability.rolls(ODD)["toss", "all"] == probability.roll("toss", "all", ODD) == 0


def test_any_group_of_rolls_counts_each_once():
    rolls = probability.rolls()
    either = rolls.chance(lambda roll: roll.action == "toss" or roll.amount == "milk")
    assert either == Fraction(5, 9)
    assert rolls.chance([("toss", "milk"), ("Toss", "milk"), ("pass left", 2)]) == Fraction(5, 36)


@pytest.mark.parametrize("turns", [0, 1, 3, 50])
def test_milk_within(turns):
    assert probability.milk_within(turns) == 1 - Fraction(2, 3) ** turns
    assert probability.milk_within(turns, ODD) == 1 - Fraction(4, 5) ** turns
    assert probability.milk_within(turns, NO_MILK) == 0
    assert probability.milk_wait().at_most(turns) == probability.milk_within(turns)


def test_the_wait_for_milk():
    wait = probability.milk_wait()
    assert (wait.mean, wait.median, wait.quantile(0), wait.quantile(1)) == (3, 2, 1, math.inf)
    assert wait.sd == pytest.approx(math.sqrt(6))
    assert wait[0] == wait[-1] == wait[2.5] == 0
    assert wait[500] == Fraction(2, 3) ** 499 / 3
    assert wait.at_least(9) / wait.at_least(6) == wait.at_least(4)  # milk is never due
    assert probability.milk_wait(in_a_row=2).mean == 12


@pytest.mark.parametrize("run", [2, 3])
def test_the_wait_for_a_run_matches_a_list_of_every_sequence(run):
    wait = probability.milk_wait(in_a_row=run)
    for turns in range(8):
        sequences = ["".join(faces) for faces in product("m--", repeat=turns)]
        hits = sum("m" * run in sequence for sequence in sequences)
        assert wait.at_most(turns) == Fraction(hits, len(sequences))
    chances = {k: float(wait[k]) for k in range(1500)}
    mean = sum(k * p for k, p in chances.items())
    assert wait.mean == pytest.approx(mean)
    assert wait.sd**2 == pytest.approx(sum((k - mean) ** 2 * p for k, p in chances.items()))


def test_dice_with_no_milk_or_only_milk():
    with pytest.raises(ValueError, match="never ends"):
        probability.milk_wait(NO_MILK)
    certain = probability.milk_wait(ALL_MILK, in_a_row=3)
    assert (dict(certain), certain.mean, certain.sd, certain.quantile(1)) == ({3: 1}, 3, 0, 3)
    assert probability.milk_count(5, NO_MILK) == {0: 1}
    assert probability.milk_count(5, ALL_MILK) == {5: 1}


def test_a_very_long_wait_still_prints_its_mean():
    assert "Mean 88,572" in repr(probability.milk_wait(in_a_row=10))


@pytest.mark.parametrize("rolls", [0, 1, 20])
def test_milk_count_matches_icepool(rolls):
    die = rolls @ icepool.Die([0, 0, 0, 0, 1])
    assert probability.milk_count(rolls, ODD) == {k: die.probability(k) for k in die}


def test_the_ordinary_range_of_a_class():
    milks = probability.milk_count(600)
    assert (milks.quantile(0.025), milks.mean, milks.quantile(0.975)) == (178, 200, 223)
    assert milks.at_least(220) == pytest.approx(stats.binom.sf(219, 600, 1 / 3))


@pytest.mark.parametrize(("successes", "trials"), [(0, 1), (1, 1), (7, 20), (0, 20), (200, 600)])
def test_estimate_is_wilsons(successes, trials):
    ours = probability.estimate(successes, trials)
    theirs = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(theirs)
    assert ours.value == float(ours) == successes / trials
    assert ours.value in ours
    assert ours.high + 0.01 not in ours


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: probability.roll("milk"), 'amount="milk"'),
        (lambda: probability.roll("throw"), "not a face of the action die"),
        (lambda: probability.roll(amount=4), "not a face of the amount die"),
        (lambda: probability.roll(rules="mine"), "rules must be"),
        (lambda: probability.milk_within(-1), "number of turns"),
        (lambda: probability.milk_within(2.5), "number of turns"),
        (lambda: probability.milk_count(10**6), "number of rolls"),
        (lambda: probability.milk_wait(in_a_row=0), "in_a_row"),
        (lambda: probability.milk_wait()[10**6], "up to turn"),
        (lambda: probability.milk_wait().chance(lambda k: k > 3), "wait > 3"),
        (lambda: probability.milk_count(5).quantile(90), "0.9 for 90%"),
        (lambda: probability.milk_count(5).at_most("3"), "Give a number"),
        (lambda: probability.milk_count(5).chance(3), "list of outcomes"),
        (lambda: probability.estimate(3, 0), "number of trials"),
        (lambda: probability.estimate(21, 20), "number of successes"),
    ],
)
def test_a_mistake_names_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()
