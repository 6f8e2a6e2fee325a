import base64
import copy
import io
import pickle
import re
import subprocess
import sys
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

from cookies_widget import Rules, probability, simulate
from cookies_widget.bots import Collector

MILK = probability.roll(amount="milk")


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (MILK, "1/3 ≈ 33.3%"),
        (1 - MILK, "2/3 ≈ 66.7%"),
        (MILK * MILK, "1/9 ≈ 11.1%"),
        (MILK**2 + MILK / 2, "5/18 ≈ 27.8%"),
        (20 * MILK, "20/3 ≈ 6.67"),
        (1 / MILK, "3"),
        (probability.roll(amount=[1, 2, 3]), "1/2 = 50%"),
        (probability.roll(), "1 = 100%"),
        (probability.milk_within(0), "0 = 0%"),
        (probability.winning_deal(8), "3136/1932645 ≈ 0.162%"),
        (probability.milk_within(30), "≈ 99.9995%"),
        (probability.milk_within(100_000), "over 99.99999999%"),
        (1 - probability.milk_within(100_000), "under 0.00000001%"),
        (probability.milk_count(2).mean, "2/3 ≈ 0.667"),
        (probability.estimate(7, 20), "35.0% (95% interval: 18.1% to 56.7%)"),
        (probability.estimate(0, 20), "0% (95% interval: 0% to 16.1%)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_numbers_print_as_a_student_would_write_them(number, text):
    assert str(number) == repr(number) == f"{number}" == text


def test_a_chance_is_still_a_fraction():
    assert {Fraction(1, 3): "found"}[MILK] == "found"
    assert f"{MILK:.1%} {MILK:.3f} {MILK:>12}" == "33.3% 0.333  1/3 ≈ 33.3%"
    assert pytest.approx(5 / 6) == MILK + 0.5
    assert repr(pickle.loads(pickle.dumps(MILK))) == repr(copy.deepcopy(MILK)) == "1/3 ≈ 33.3%"


def test_a_distribution_reads_like_a_dict():
    milks = probability.milk_count(2)
    assert list(milks.items()) == [(0, Fraction(4, 9)), (1, Fraction(4, 9)), (2, Fraction(1, 9))]
    assert (milks[3], 3 in milks, 2 in milks) == (0, False, True)
    assert milks.at_most(1.5) == milks.chance([0, 1, 1]) == 1 - milks.at_least(1.5)
    assert [milks.quantile(q) for q in (0, Fraction(4, 9), 0.45, 1)] == [0, 0, 1, 2]
    with pytest.raises(KeyError):
        milks["two"]
    with pytest.raises(TypeError, match="not numbers"):
        _ = probability.rolls().mean


def test_a_short_distribution_draws_a_bar_for_each_outcome():
    html = probability.milk_count(2)._repr_html_()
    assert re.findall(r"width:([\d.]+)em", html) == ["14.00", "14.00", "3.50"]
    assert "1/9 ≈ 11.1%" in html


def test_a_long_distribution_draws_a_chart():
    (image,) = re.findall(r"base64,([^\"]+)", probability.milk_wait()._repr_html_())
    _, *bars = ElementTree.fromstring(base64.b64decode(image)).findall("{*}rect")
    heights = [float(bar.get("height")) for bar in bars]
    assert heights[1] / heights[0] == pytest.approx(2 / 3, abs=0.01)
    assert "or more" in repr(probability.milk_wait())


def test_plots():
    ax = probability.milk_count(2).plot(Figure().subplots())
    assert [bar.get_height() for bar in ax.patches] == pytest.approx([4 / 9, 4 / 9, 1 / 9])
    probability.milk_count(1).plot(ax)
    assert list(ax.lines[0].get_ydata()) == pytest.approx([2 / 3, 1 / 3])
    assert len(probability.rolls().plot(Figure().subplots()).patches) == 20


def test_dots_use_the_groups_of_the_bars_under_them():
    ax = probability.milk_wait(in_a_row=3).plot(Figure().subplots())
    probability.milk_wait().plot(ax)
    assert ax.get_xlabel() == "turns (in groups of 5)"
    assert ax.lines[0].get_ydata()[0] == pytest.approx(probability.milk_within(4))


def test_figures_that_rest_on_the_assumed_die_say_so():
    assert "assumption" in repr(probability.rolls())
    assert "assumption" not in repr(probability.rolls(Rules(action_die=["toss"])))


def test_dice_and_deal_answers_load_no_scientific_library():
    code = """
import sys
from cookies_widget import probability as p
repr([p.roll("toss"), p.milk_within(3), p.winning_deal(4), p.estimate(1, 2)])
for shown in p.rolls(), p.milk_wait(), p.milk_count(99), p.best_set(4), p.milk_walk():
    shown._repr_html_()
print(sorted({"numpy", "scipy", "matplotlib", "numba"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_results_print_where_the_output_is_not_unicode(encoding, monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    results = simulate([Collector()] * 3, 10)
    print(MILK, [MILK * 20], probability.milk_within(30), probability.milk_wait(), results)
    print(probability.rolls(), probability.milk_walk(), probability.game_length(results.bots))
    sys.stdout.flush()
    assert sys.stdout.buffer.getvalue().startswith(b"1/3 ~ 33.3% [20/3 ~ 6.67] ~ 99.9995% ")


def test_a_count_may_be_written_as_a_power_of_ten():
    assert probability.milk_within(1e3) == probability.milk_within(1000)
    assert probability.milk_count(1e1) == probability.milk_count(10)
    assert probability.milk_walk().after(1e1) == probability.milk_walk().after(10)
    assert probability.estimate(1e2, 1e3) == probability.estimate(100, 1000)
    with pytest.raises(ValueError, match="whole number"):
        probability.milk_within(2.5)
