from itertools import pairwise

import pytest

from cookies_widget import Rules, Table, simulate
from cookies_widget._engine.record import to_json
from cookies_widget.bots import Collector, RandomBot
from cookies_widget.bots._autoplay import Autoplayer
from tests.engine.tables import rolled
from tests.probability.positions import win_chances_from
from tests.table.page import Page


@pytest.fixture(scope="module")
def longest():
    results = simulate([Collector()] * 3, games=200, seed=1)
    return results.game(int(results.turns.argmax()))


def whole_graph(page):
    chances = []
    while len(chances) <= page.state["review"]["last"]:
        graph = page.send("graph", start=len(chances))
        chances += graph["chances"]
    return graph | {"chances": chances}


def test_every_turn_shows_all_hands_as_they_were():
    table = Table([Collector()] * 4, seed=3)
    bots, hands = Autoplayer(table.game, [Collector()] * 4), []
    while table.winner is None or not hands:
        bots.play_out(len(hands))
        hands.append([list(table.game.view(seat).hand) for seat in range(4)])
    page = Page(table)
    page.send("review")
    for turn, expected in enumerate(hands):
        page.send("seek", turn=turn)
        assert page.state["review"]["hands"] == expected
    assert "Snickerdoodle!" in page.state["review"]["text"]
    assert f"from 0 to {table.turn}" in page.ask("seek", turn=table.turn + 1)["error"]


def test_the_estimates_agree_with_the_exact_chain(longest):
    page = Page(Table(longest))
    graph = whole_graph(page)
    assert "2,000 times with Collectors" in graph["method"]
    assert "2.2 percentage points" in graph["method"]
    scores = []
    for moment, estimates in zip(
        page.table._screen.review.moments[:-1], graph["chances"], strict=False
    ):
        exact = win_chances_from(moment.hands, moment.roller, longest.rules)
        for estimate, chance in zip(estimates, exact, strict=True):
            scores.append((estimate - chance) / (chance * (1 - chance) / 2000) ** 0.5)
    assert len(scores) == 3 * longest.turn > 60
    assert max(map(abs, scores)) < 4.5
    assert graph["chances"][-1][longest.winner] == 1


def test_the_deciding_roll_raised_the_winners_chance_most(longest):
    graph = whole_graph(Page(Table(longest)))
    chances = [row[longest.winner] for row in graph["chances"]]
    rises = [after - before for before, after in pairwise(chances)]
    turn = graph["decisive"]["turn"]
    assert rises[turn - 1] == max(rises)
    assert f"was “{longest.rolls[turn - 1]}”, on turn {turn}" in graph["decisive"]["text"]


def test_playing_on_leaves_the_original_whole(longest):
    table, saved = Table(longest), to_json(longest._record)
    page = Page(table)
    page.send("seek", turn=longest.turn)
    assert "won by then" in page.ask("branch")["error"]
    page.send("seek", turn=4)
    hands = page.state["review"]["hands"]
    page.send("branch")
    assert table.game is not longest
    assert (table.turn, table.game.rolls) == (4, longest.rolls[:4])
    assert [list(table.game.view(seat).hand) for seat in range(3)] == hands
    page.finish()
    assert to_json(longest._record) == saved
    page.send("original")
    assert table.game is longest


def test_an_unfinished_game_can_be_reviewed_until_it_is_played_on():
    page = Page(Table(rolled("swap 2")))
    page.send("review")
    assert page.state["review"]["last"] == 0
    assert whole_graph(page)["decisive"] is None
    page.send("leave-review")
    page.advance()
    assert "error" in page.ask("review")


def test_games_that_never_end_are_reported():
    table = Table([RandomBot()] * 3, Rules(action_die=["pass_left"], amount_die=["all"]), seed=1)
    page = Page(Table(table.game))
    page.send("review")
    graph = whole_graph(page)
    assert graph["chances"] == [[0, 0, 0]]
    assert "2,000 games had no winner" in graph["method"]


def test_without_the_kernel_there_are_fewer_playouts_and_it_says_so(longest, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    page = Page(Table(longest))
    graph = page.send("graph", start=0)
    assert f"{page.table._screen.review.playouts} times" in graph["method"]
    assert page.table._screen.review.playouts < 500
    assert 0 < len(graph["chances"]) < longest.turn
