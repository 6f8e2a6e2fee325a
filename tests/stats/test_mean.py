"""Student's t and the interval of a mean, against SciPy."""

import math
from collections import Counter
from random import Random
from statistics import fmean

import pytest
from scipy import stats

from cookies_widget._stats.mean import mean_estimate
from cookies_widget._stats.student_t import t95


def test_t_is_scipys_on_both_sides_of_the_change_of_method():
    freedoms = [*range(1, 200), 1_000, 10**5, 10**9]
    assert list(map(t95, freedoms)) == pytest.approx(stats.t.ppf(0.975, freedoms), rel=1e-9)


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 10, 90, 500])
def test_the_interval_of_a_mean_is_students(size):
    random = Random(size)
    values = [random.randint(100, 110) for _ in range(size)]
    mean = mean_estimate(values)
    expected = stats.t.interval(0.95, size - 1, fmean(values), stats.sem(values))
    assert (mean.low, mean.high) == pytest.approx(expected, rel=1e-9)
    assert mean_estimate(Counter(values)) == mean


def test_the_interval_stops_at_the_floor_and_one_value_gives_it_no_end():
    assert mean_estimate([0, 9]).low == 0
    assert mean_estimate([0, 9], -math.inf).low == pytest.approx(4.5 - 4.5 * 12.7062047)
    assert repr(mean_estimate([7])) == "7 (95% interval: 0 or more)"
