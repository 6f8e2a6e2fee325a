from fractions import Fraction

import pytest

from cookies_widget import Rules, labs
from tests.labs.page import restarted
from tests.page import Page

RIGHT = {"A chance": "7/9", "B chance": "0.89", "C chance": "16/18"}
RIGHT |= {"A next": "B", "B next": "C", "C next": "A"}


def marks(state):
    return {key: each["mark"] for key, each in state["blanks"].items() if each["mark"] != "open"}


def test_the_solution_comes_only_with_the_right_equations_and_outlives_a_restart():
    page = Page(labs.ChainLab())
    assert [node["milk"] for node in page.state["nodes"]] == ["2/9", "1/9", "1/9"]
    state = page.click("check", texts={"A chance": "2/9", "A next": "B"})
    assert marks(state) == {"A chance": "wrong", "A next": "right"}
    assert not page.click("give-up")["done"]
    assert not any(text in page.everything_sent() for text in ["7/9", "6.41", "281"])
    state = page.click("check", texts=RIGHT | {"A next": "C"})  # what is right stays so
    assert [node["wait"] for node in state["nodes"]] == ["6.41", "6.95", "6.69"]
    assert "A = 200/81 + (448/729) A" in state["solution"][1]
    with restarted():
        assert Page(labs.ChainLab()).state == state


def test_after_two_different_wrong_tries_it_shows_the_answers():
    page = Page(labs.ChainLab())
    for _ in range(2):
        state = page.click("check", texts={"B chance": "plenty", "other": "1"})
    assert "Write one number" in state["hint"]
    assert not state["mayGiveUp"]
    assert page.click("check", texts={"B chance": "0.9"})["mayGiveUp"]
    assert page.click("give-up")["blanks"]["B chance"] == {"text": "8/9", "mark": "right"}


def test_the_waits_follow_the_dice():
    assert labs.ChainLab().waits["A"] == Fraction(1800, 281)
    always = Rules(action_die=["swap"], amount_die=["milk"])  # it comes on your own roll
    assert labs.ChainLab(rules=always).waits == {"A": 1, "B": 3, "C": 2}
    with pytest.raises(ValueError, match="left as right"):
        labs.ChainLab(rules=Rules(action_die=["pass_left", "toss"]))
    with pytest.raises(ValueError, match="no milk"):
        labs.ChainLab(rules=Rules(amount_die=[1]))
