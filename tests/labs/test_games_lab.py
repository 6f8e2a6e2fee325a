import pytest

from cookies_widget import Rules, labs
from cookies_widget._work import current_work
from cookies_widget._work.summary import LineUp
from tests.labs.classes import Class
from tests.labs.page import restarted
from tests.page import Page

ONE_PERSON, THREE_PEOPLE, FOUR = (
    LineUp(c) for c in [(1, 2, 0, 0, 0), (3, 0, 0, 0, 0), (1, 3, 0, 0, 0)]
)


def play(work, *lengths, line_up=ONE_PERSON, rules=None):
    for turns in lengths:
        work.played(rules or Rules(), line_up, turns)


def test_a_class_s_games_pile_up_on_every_page_and_line_ups_are_not_mixed():
    period = Class(lambda: [labs.GamesLab()])
    play(period.works[0], 2, 9)
    play(period.works[1], 2, 3, 14)
    play(period.works[2], 5, line_up=THREE_PEOPLE)
    play(period.works[2], 7, line_up=FOUR)
    play(period.works[2], 1, rules=Rules(set_size=4))
    period.gather()
    first, board = period.pages[0][0].state, period.boards[0].state
    assert {bar: n for bar, n in enumerate(first["counts"]) if n} == {2: 2, 3: 1, 9: 1, 14: 1}
    assert {bar: n for bar, n in enumerate(first["mine"]) if n} == {2: 1, 9: 1}
    assert board["counts"] == period.pages[2][0].state["counts"] == first["counts"]
    assert board["notes"][0].startswith("1 game with other players")
    assert board["middles"] is board["exact"] is None
    period.boards[0].send("middles", on=True)
    period.restart()
    middles = period.boards[0].state["middles"]
    assert (middles["mean"], middles["median"], middles["modes"]) == (6, 3, [2])
    assert period.pages[0][0].state["middles"] is None


def test_the_mean_is_not_sent_until_the_student_lets_go_and_the_first_try_is_kept():
    page = Page(labs.GamesLab(show="balance"))
    assert "no games" in page.refusal("let-go", at=3)
    play(current_work(), 1, 1, 2, 2, 3, 60)
    assert (page.state["middles"], page.state["step"], page.state["counts"][-1]) == (None, 2, 0)
    page.send("let-go", at=2)
    page.send("let-go", at=11.5)
    with restarted():
        state = Page(labs.GamesLab(show="balance")).state
    assert state["guess"] == 2
    assert state["middles"] == {
        "mean": 11.5,
        "median": 2,
        "modes": [1, 2],
        "meanText": "11.5",
        "medianText": "2",
        "shorter": "83%",
    }


def test_the_exact_curve_waits_for_the_prediction_and_for_the_teacher():
    period = Class(
        lambda: [labs.Question("length-mean"), labs.GamesLab(show="exact", after="length-mean")]
    )
    play(period.works[1], 4, 30)
    period.gather()
    (question, page), lab = period.pages[0], period.labs[0][1]
    assert "prediction" in page.refusal("exact", on=True)
    assert not sum(page.state["counts"])
    question.send("answer", text="9")
    exact = page.click("exact", on=True)["exact"]
    assert exact["mean"] == "5.83"
    assert (exact["chances"][0], sum(exact["chances"])) == pytest.approx((7 / 323, 1))
    lab.hold(True)
    assert "teacher" in page.refusal("exact", on=True)
    assert "5.8" not in page.everything_sent()


def test_alone_a_made_up_class_serves_every_lab_until_there_are_enough_real_games():
    pile, balance = Page(labs.GamesLab()), Page(labs.GamesLab(show="balance"))
    play(current_work(), 4)
    assert sum(pile.click("make-up")["counts"]) == 90
    assert balance.state["counts"] == pile.state["counts"]
    assert "made-up" in balance.state["whose"]
    assert current_work().sheet(Rules()).games == {ONE_PERSON: [4]}
    play(current_work(), *[5] * 19)
    assert labs.GamesLab().lengths == [4, *[5] * 19]


def test_with_four_players_it_says_why_there_is_no_curve():
    page = Page(labs.GamesLab(4, show="exact"))
    assert "only for three" in page.state["whyNoExact"] == page.refusal("exact", on=True)
