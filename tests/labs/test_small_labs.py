import math
from pathlib import Path
from statistics import fmean, pvariance

import pytest

from cookies_widget import Rules, labs, probability
from cookies_widget import _hosts as _widgets
from cookies_widget._lessons.bank.lesson3 import waits
from tests.labs.page import click, send


def test_samples_are_binomial():
    lab = labs.SamplesLab(seed=1)
    lab.sample(300)
    assert list(lab.milks) == [20, 100, 600]
    for size, milks in lab.milks.items():
        variance = size * 2 / 9
        assert abs(fmean(milks) - size / 3) < 4 * math.sqrt(variance / 300)
        assert abs(pvariance(milks) / variance - 1) < 4 * math.sqrt(2 / 300)
    assert "Clear it" in send(lab, "sample", times=1)["error"]
    assert click(lab, "clear")["rows"][0] == {"size": 20, "milks": []}


def test_samples_wait_for_the_prediction():
    lab = labs.SamplesLab(sizes=[5], after="milk-steadier")
    lab.sample(3)
    assert "Lock in" in send(lab, "sample", times=1)["error"]
    assert lab._state == {"rows": [{"size": 5, "milks": []}], "predicted": False, "exact": None}
    labs.Question("milk-steadier").submit("A")
    assert lab._state["rows"][0]["milks"] == lab.milks[5]


@pytest.mark.parametrize("show", ["next", "within"])
def test_every_bar_of_the_waiting_lab_settles_on_its_exact_value(show):
    lab = labs.WaitingLab(show=show, seed=1)
    lab.wait(19_000)
    state = click(lab, "wait", times=1000)
    assert waits(lab.rolls) == lab.waits
    assert sum(bar["hits"] for bar in state["lengths"]) == 20_000
    assert sum(bar["exact"] for bar in state["lengths"]) == pytest.approx(1)
    for bar in state["second"]:
        exact = probability.milk_within(1 if show == "next" else bar["at"])
        assert bar["exact"] == pytest.approx(float(exact))
    for bar in state["lengths"] + state["second"]:
        error = math.sqrt(bar["exact"] * (1 - bar["exact"]) / bar["trials"])
        assert abs(bar["hits"] / bar["trials"] - bar["exact"]) < 4 * error


def test_the_waiting_labs_exact_values_wait_for_the_prediction():
    state = click(labs.WaitingLab(after="milk-due"), "wait", times=10)
    assert {bar["exact"] for bar in state["lengths"] + state["second"]} == {None}


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda: labs.WaitingLab(rules=Rules(amount_die=[1])), "never end"),
        (lambda: labs.WaitingLab(show="all"), "'next' or 'within'"),
        (lambda: labs.WaitingLab().wait(0), "from 1 to 20000"),
        (lambda: labs.SamplesLab(sizes=[]), "from 1 to 4 numbers"),
        (lambda: labs.SamplesLab(sizes=[10**6]), "from 1 to 2000"),
    ],
)
def test_bad_input(act, cause):
    with pytest.raises(ValueError, match=cause):
        act()


@pytest.mark.parametrize("name", [name for name in labs.__all__ if name[0].isupper()])
def test_each_bundle_is_at_most_120_kb(name):
    lab = getattr(labs, name)
    bundle = "length-lab" if lab is labs.LengthLab else lab._panel_type.bundle
    stem = Path(_widgets.__file__).parent / "static" / bundle
    assert sum(stem.with_suffix(kind).stat().st_size for kind in (".js", ".css")) <= 120_000
