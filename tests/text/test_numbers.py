"""Python writes numbers as the page does: frontend/shared/format.test.ts has the same cases."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from cookies_widget._text.numbers import counted, fixed, percent

CASES = json.loads((Path(__file__).parents[2] / "frontend/shared/format.cases.json").read_bytes())


@pytest.mark.parametrize(("part", "whole", "text"), CASES["percent"])
def test_a_fraction_and_its_float_are_the_same_percentage(part, whole, text):
    assert percent(Fraction(part, whole)) == percent(part / whole) == text


@pytest.mark.parametrize(("number", "noun", "text"), CASES["counted"])
def test_counted(number, noun, text):
    assert counted(number, noun) == text


@pytest.mark.parametrize(("number", "places", "text"), CASES["fixed"])
def test_a_half_rounds_up_and_zero_has_no_sign(number, places, text):
    assert fixed(number, places) == fixed(Fraction(str(number)), places) == text
