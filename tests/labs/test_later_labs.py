"""The labs of lessons 4, 6 and 7."""

import random
from fractions import Fraction

import pytest
from scipy import stats

from cookies_widget import Rules, classroom, labs, probability
from cookies_widget._lessons.experiments import tests
from cookies_widget._lessons.experiments.deals import won_on_the_deal
from cookies_widget._lessons.questions import by_key
from cookies_widget.labs._choice_lab import play_on
from tests.labs.classes import Class
from tests.labs.page import restarted
from tests.page import Page

THIRD = Fraction(1, 3)
LOADED = [1, 2, "milk", "milk", "milk", "milk", "milk"]


@pytest.mark.parametrize(("players", "size"), [(3, 5), (4, 5), (8, 4)])
def test_simulated_deals_win_as_often_as_real_ones(players, size):
    rules, deals = Rules(set_size=size), 40_000
    exact = float(probability.winning_deal(players, rules))
    share = sum(won_on_the_deal(players, rules, deals, random.Random(1))) / deals
    assert abs(share - exact) < 4 * (exact * (1 - exact) / deals) ** 0.5


def test_deals_outlast_a_restart_and_a_win_is_the_one_on_show():
    page = Page(labs.DealLab(rules=Rules(set_size=4)))
    while not page.click("deal", times=10)["mine"]["wins"]:
        assert not any(hand["wins"] for hand in page.state["hands"])
    assert sum(hand["wins"] for hand in page.state["hands"]) == 1
    with restarted():
        assert Page(labs.DealLab(rules=Rules(set_size=4))).state == page.state


def test_a_classs_deals_are_pooled_and_reach_the_chart():
    def cells():
        return [labs.Question("deal-chance"), labs.DealLab(after="deal-chance")]

    room = Class(cells, compared=[by_key("deal-chance")])
    for times, (question, lab) in enumerate(room.pages, 1):
        assert "prediction" in lab.refusal("deal", times=1)
        question.send("answer", text="1/9")
        lab.send("deal", times=times)
    room.gather()
    assert room.pages[0][1].state["everyone"]["deals"] == 6
    assert room.totals.describe(by_key("deal-chance"))["total"][1] == 6


def test_the_two_way_table_tells_both_conditionals_once_it_is_filled_in():
    page = Page(labs.TwoWayTable([[9, 1], [90, 900]], rows=["ill", "well"], columns=["+", "-"]))
    right = {"0 1": "1", "1 0": "90", "1 1": "900", "1 2": "990", "2 1": "901"}
    assert not page.click("check", texts=right | {"1 1": "901"})["byRow"]
    state = page.click("check", texts=right)
    assert state["byRow"] == "P(+ | ill) = 9 ÷ 10 = 90%"
    assert state["byColumn"] == "P(ill | +) = 9 ÷ 99 = 9.09%"
    given = Page(labs.TwoWayTable()).state["given"]
    assert list(given.values()) == ["4,368", "296,010", "44,832", "1,184,040"]


@pytest.mark.parametrize("rolls", [1, 20, 61, 90, 600])
def test_p_values_are_scipys(rolls):
    counts = range(rolls + 1)
    chances = stats.binom.pmf(counts, rolls, 1 / 3)
    for milks in counts[:: 1 + rolls // 40]:
        far = [abs(3 * k - rolls) >= abs(3 * milks - rolls) for k in counts]
        assert tests.p_value(milks, rolls, THIRD) == pytest.approx(chances[far].sum(), rel=1e-9)


@pytest.mark.parametrize(("milk", "rolls", "level"), [(40, 60, 5), (25, 500, 1), (34, 20, 10)])
def test_the_power_is_the_chance_of_a_small_p_value(milk, rolls, level):
    lab = labs.PowerLab()
    state = Page(lab).click("choose", milk=milk, rolls=rolls, level=level)
    small = [k for k in range(rolls + 1) if tests.p_value(k, rolls, THIRD) < level / 100]
    assert lab.power == pytest.approx(stats.binom.pmf(small, rolls, milk / 100).sum())
    assert float(state["typeOne"].removesuffix("%")) <= level


def test_the_simulated_tails_agree_with_the_p_value():
    page = Page(labs.TestLab())
    page.send("test", rolls=60)
    for _ in range(10):
        chart = page.click("simulate")["chart"]
    p = tests.p_value(chart["result"]["milks"], 60, THIRD)
    assert abs(chart["inTails"] / 10_000 - p) <= 4 * (p * (1 - p) / 10_000) ** 0.5


def test_a_pasted_die_outlasts_run_all_and_each_size_is_tested_once():
    first, pasted = classroom.mystery_die([1, "milk"]), classroom.mystery_die(LOADED)
    page = Page(labs.TestLab(mystery=first))
    page.send("code", text=pasted)
    assert "Test the die first" in page.refusal("reveal")
    assert page.click("test", rolls=60) == page.click("test", rolls=60)
    with restarted():
        assert "5 of its 7" in Page(labs.TestLab(mystery=first)).click("reveal")["die"]


def test_in_a_class_no_page_learns_the_die_until_she_reveals_it():
    code = classroom.mystery_die(LOADED)
    room = Class(lambda: [labs.TestLab(mystery=code)])
    for (lab,) in room.pages:
        lab.send("test", rolls=60)
        assert "teacher" in lab.refusal("reveal")
    room.gather()
    (row,) = room.boards[0].state["everyone"]
    assert (len(row["pValues"]), row["rejecting"]) == (3, 3)
    for page in (lab, room.boards[0]):
        assert not page.state["die"]
        assert code[5:10] not in page.everything_sent()
    room.boards[0].send("reveal")
    room.restart()
    assert "5 of its 7" in room.pages[0][0].state["die"]
    assert not room.boards[0].click("new-die")["die"]
    assert room.pages[0][0].state["tested"] == [0]


def test_keeping_three_of_a_kind_wins_more_often_and_waits_for_a_prediction():
    runs = [play_on(str(seed)) for seed in range(4)]
    assert sum(keep - split for keep, split in runs) > 4 * (4 * 2 * 1000 * 0.25) ** 0.5 / 2
    page = Page(labs.ChoiceLab())
    assert page.click("play-on")["runs"] == []
    page.send("predict", chosen=1, guess=300)
    assert page.click("predict", chosen=0, guess=1)["guess"] == 300
    assert len(page.click("play-on")["runs"]) == 1


def test_trials_add_up_across_a_restart():
    def lab():
        return labs.Trials("More", lambda: [True, False, False], counted="hits")

    Page(lab()).send("run")
    with restarted():
        Page(again := lab()).send("run")
    assert again.outcomes == [True] * 2 + [False] * 4


def test_an_experiment_never_shows_the_result_of_other_code():
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell.instance()
    try:
        shell.run_cell("from cookies_widget import labs\nclass MyBot: score = 1")
        shell.run_cell("lab = labs.Experiment('Test', lambda: MyBot.score)")
        page = Page(shell.user_ns["lab"])
        assert (page.state["result"], page.click("run")["result"]) == ("", "1")
        shell.run_cell("class MyBot: score = 2")
        assert (page.state["result"], page.click("run")["result"]) == ("", "2")
        shell.run_cell("class MyBot: score = = 3")
        assert page.state["result"] == ""
        assert "MyBot is not defined" in page.refusal("run")
    finally:
        InteractiveShell.clear_instance()
