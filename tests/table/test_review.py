import pytest

from cookies_widget import Rules, Table, advise, simulate
from cookies_widget._coach.playouts import horizon
from cookies_widget._engine.game import history_of
from cookies_widget._engine.record import to_json
from cookies_widget.bots import Collector, RandomBot
from cookies_widget.bots._autoplay import Autoplayer
from tests.engine.tables import rolled
from tests.probability.positions import win_chances_from
from tests.table.page import Page

LEAST_GAMES = 2000  # played on from each position


@pytest.fixture(scope="module")
def longest():
    results = simulate([Collector()] * 3, games=200, seed=1)
    return results.game(int(results.turns.argmax()))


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
    chances, scores = Page(Table(longest)).analysis()["chances"], []
    for moment, estimates in zip(list(history_of(longest).turn_ends())[:-1], chances, strict=False):
        exact = win_chances_from(moment.hands, moment.roller, longest.rules)
        for estimate, chance in zip(estimates, exact, strict=True):
            scores.append((estimate - chance) / (chance * (1 - chance) / LEAST_GAMES) ** 0.5)
    assert len(scores) == 3 * longest.turn > 60
    assert max(map(abs, scores)) < 4.5
    assert chances[-1][longest.winner] == 1


@pytest.mark.parametrize("seed", [2, 5])
def test_the_parts_of_a_result_add_up_and_each_own_choice_is_marked(seed):
    page = Page(Table(seed=seed, timed=False))
    chosen = 0
    while (state := page.state)["winner"] is None:
        ask = state["ask"]
        chosen += bool(ask) and len(page.table.game.pending[0].options) > 1
        page.advance()
    page.send("review")
    analysis = page.analysis()
    split = analysis["split"]
    assert (split["start"], split["end"]) == (25, 100 * (state["winner"] == 0))
    assert split["start"] + sum(part["size"] for part in split["parts"]) == split["end"]
    assert len(analysis["marks"]) == chosen > 0


def test_giving_the_milk_away_is_a_mistake_that_can_be_tried_again():
    page = Page(Table(rolled("pass_left 1", ("MWcccss", "Wcccsgf", "ssggffH", "sgggfff"))))
    hand = page.state["hands"][0]
    page.move(["milk"])
    page.finish()
    page.send("review")
    first = page.analysis()["marks"][0]
    assert (first["turn"], first["verdict"]) == (1, "mistake")
    page.send("branch", made=first["made"])
    assert (page.state["hands"][0], page.state["ask"]["kind"]) == (hand, "give")


def test_the_end_of_a_match_splits_all_of_its_games():
    page = Page(Table(3, Rules(set_size=4), seed=1, wins=2))
    while not page.finish()["score"]["ending"]:
        page.send("rematch")
    while not (split := page.send("split-match")):
        pass
    wins = page.state["score"]["wins"]
    assert split["end"] == round(100 * wins[0] / sum(wins))
    assert split["start"] + sum(part["size"] for part in split["parts"]) == split["end"]


def test_puzzles_keep_a_streak_and_leave_the_match_alone():
    page, streaks = Page(Table(seed=1)), []
    before = page.state
    for right in (True, True, False, True):
        while not page.send("next-puzzle"):
            pass
        assert page.state["puzzle"]["solution"] is None
        assert "error" in page.ask("hint")
        options = advise(page.panel.shown.match.game, 0, "coach")
        choice = options[0 if right else -1].choice
        page.send("solve", moment=page.state["moment"], choice=choice)
        assert page.state["puzzle"]["solution"]["right"] == right
        assert "error" in page.ask("solve", moment=page.state["moment"], choice=choice)
        streaks.append(page.state["puzzle"]["streak"])
    assert streaks == [1, 2, 0, 1]
    assert page.click("original") == before
    assert Page(Table()).panel.coaching.streak == 1


def test_playing_on_leaves_the_original_whole(longest):
    table, saved = Table(longest), to_json(longest._record)
    page = Page(table)
    page.send("seek", turn=longest.turn)
    assert "won by then" in page.ask("branch")["error"]
    page.send("seek", turn=4)
    hands = page.state["review"]["hands"]
    page.send("branch")
    assert page.state["turn"] == 4
    assert [list(page.panel.shown.match.game.view(seat).hand) for seat in range(3)] == hands
    page.finish()
    assert to_json(longest._record) == saved
    page.send("original")
    assert (table.game, page.state["branched"], table.rolls) == (longest, False, [])


def test_an_unfinished_game_can_be_reviewed_until_it_is_played_on():
    page = Page(Table(rolled("swap 2")))
    assert "still in play" in page.refusal("review")
    page.send("review", sure=True)
    assert page.state["review"]["last"] == 0
    assert len(page.analysis()["chances"]) == 1
    page.send("leave-review")
    page.advance()
    assert "error" in page.ask("review", sure=True)


def test_games_that_never_end_are_reported():
    table = Table([RandomBot()] * 3, Rules(action_die=["pass_left"], amount_die=["all"]), seed=1)
    page = Page(Table(table.game))
    page.send("review", sure=True)
    graph = page.analysis()
    assert graph["chances"] == [[0, 0, 0]]
    assert f"up to {horizon()} turns" in graph["method"]


def test_without_the_kernel_there_are_fewer_playouts_and_it_says_so(longest, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    graph = Page(Table(longest)).send("analyze", start=0)
    assert "Numba is not available" in graph["method"]
    assert len(graph["chances"]) < longest.turn
