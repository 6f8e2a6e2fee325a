"""Matches: the running score, who starts, and the comparison with luck."""

from fractions import Fraction
from functools import cache

import pytest

from cookies_widget import Rules, Table
from cookies_widget._table.score import by_luck
from tests.engine.tables import give, rolled
from tests.table.page import Page

SHORT = Rules(set_size=3)


def test_a_match_runs_to_its_wins_with_the_first_roll_passing_on():
    page, wins = Page(Table(3, SHORT, 1, wins=2)), [0, 0, 0]
    while True:
        games = sum(wins)
        assert (page.state["setUp"]["first"], page.state["score"]["game"]) == (games % 3, games + 1)
        state = page.finish()
        wins[state["winner"]] += 1
        assert state["score"]["wins"] == wins
        if 2 in wins:
            break
        assert state["score"]["ending"] is None
        page.send("rematch")
    assert state["score"]["ending"]["wins"] == f"You won {wins[0]} of {sum(wins)} games."
    assert f"{sum(wins)} ÷ 3" in state["score"]["ending"]["luck"]
    page.send("rematch")
    assert page.state["score"]["game"] == 1


def test_playing_on_from_a_review_is_practice():
    page = Page(Table(3, seed=12))
    score = page.finish()["score"]
    page.send("review")
    page.send("branch")
    assert page.finish()["score"]["game"] is None
    page.send("original")
    assert page.state["score"] == score
    page.send("rematch")
    assert (page.state["score"]["wins"], page.state["score"]["game"]) == (score["wins"], 2)


def test_a_new_game_starts_a_match_of_the_chosen_length():
    page = Page(Table(3, seed=12))
    page.finish()
    for wins in (0, 11, "3", 2.5):
        assert "error" in page.ask("new-game", setUp=page.state["setUp"], wins=wins)
    assert sum(page.state["score"]["wins"]) == 1
    page.send("new-game", setUp=page.state["setUp"], wins=5)
    assert page.state["score"] == {
        "target": 5,
        "wins": [0, 0, 0],
        "game": 1,
        "ending": None,
        "inPlay": False,
    }
    with pytest.raises(ValueError, match="wins"):
        Table(wins=0)


def test_the_end_of_a_match_tells_the_quickest_grab_and_links_to_the_lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "07_write_a_bot.ipynb").touch()
    page = Page(Table(give(rolled("toss 1"), *"WMHf"), wins=1))
    page.send("grab", race=page.state["race"]["id"], seat=0, card="milk", earlier=0, ms=424)
    ending = page.finish()["score"]["ending"]
    assert ending["grab"] == "Your quickest grab took 0.42 seconds."
    assert ending["lesson"] == "07_write_a_bot.ipynb"


@pytest.mark.parametrize(("target", "players"), [(1, 3), (2, 8), (3, 4), (5, 3)])
def test_the_chance_by_luck_is_that_of_playing_out_every_match(target, players):
    @cache
    def reaches(wins, score):
        if score[0] >= wins or target in score:
            return Fraction(score[0] >= wins)
        after = [tuple(n + (seat == won) for seat, n in enumerate(score)) for won in range(players)]
        return sum(reaches(wins, each) for each in after) / players

    for wins in range(target + 1):
        assert by_luck(wins, target, players) == reaches(wins, (0,) * players)
    assert by_luck(target, target, players) == Fraction(1, players)
