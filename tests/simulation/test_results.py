import math
import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from scipy import stats

from cookies_widget import Game, Rules, simulate
from cookies_widget._simulation import UnfinishedWarning
from cookies_widget._stats import intervals
from cookies_widget.bots import Collector, RandomBot

C, R = Collector(), RandomBot()


class Mine(Collector):
    pass


@pytest.fixture(scope="module", params=[C, Mine()], ids=["kernel", "engine"])
def results(request):
    return simulate([request.param, C, C, R], 300, seed=5)


def test_summaries_match_scipy(results):
    turns = results.turns
    theirs = stats.ttest_1samp(turns, 0).confidence_interval()
    mean = results.mean
    assert (mean.value, mean.low, mean.high) == pytest.approx((turns.mean(), *theirs))
    for q in (0.1, 0.5, 0.9):
        ours = results.quantile(q)
        assert ours.value == np.quantile(turns, q, method="inverted_cdf")
        assert (ours.low, ours.high) == tuple(stats.quantile_test(turns, p=q).confidence_interval())
    assert results.median == results.quantile(0.5)
    assert (results.quantile(1).value, results.quantile(1).high) == (turns.max(), math.inf)
    assert [share.value for share in results.wins] == list(np.bincount(results.winners) / 300)


@pytest.mark.parametrize("size", [1, 5, 30, 1_000, 10**7])
@pytest.mark.parametrize("q", [0.01, 0.5, 0.999])
def test_a_quantiles_interval_covers_95_percent(size, q):
    rank, low, high = intervals.quantile_ranks(size, Fraction(q))
    assert low <= rank <= high
    assert stats.binom.cdf(low - 1, size, q) <= 0.025 < stats.binom.cdf(low, size, q)
    assert stats.binom.sf(high - 1, size, q) <= 0.025


def test_each_row_is_that_very_game(results):
    games = [results.game(i) for i in range(results.games)]
    assert [(game.turn, game.winner) for game in games] == list(
        zip(results.turns, results.winners, strict=True)
    )
    endings = [game.roll or "deal" for game in games]
    assert set(endings) <= set(results.endings)
    assert all(share.value == endings.count(end) / 300 for end, share in results.endings.items())
    assert list(results.to_pandas().ending) == list(map(str, endings))
    assert results.game(-1)._record == games[-1]._record


def test_the_longest_of_a_million_can_be_saved_with_its_players(tmp_path):
    results = simulate([C, C, C, R], 1_000_000, seed=1)
    results.game(results.turns.argmax()).save(tmp_path / "longest.json")
    game = Game.load(tmp_path / "longest.json")
    assert game.turn == results.turns.max() > 50
    assert game._record.players[3] == ("Seat 3", "RandomBot")


@pytest.mark.parametrize("games", [1, 250_001])
def test_csv_and_pandas_hold_the_same_rows(tmp_path, games):
    results = simulate([C] * 3, games, seed=1)
    results.to_csv(tmp_path / "games.csv")
    saved, frame = pd.read_csv(tmp_path / "games.csv", index_col="game"), results.to_pandas()
    pd.testing.assert_frame_equal(
        pd.DataFrame(frame).astype(saved.dtypes), saved, check_index_type=False
    )
    assert np.array_equal(saved.turns, results.turns)
    assert np.array_equal(saved.winner, results.winners)


def test_it_draws_itself(results):
    for text in (repr(results), results._repr_html_()):
        assert "300 games" in text
        assert "3 RandomBot" in text
        assert f"{results.mean.value:.1f}" in text
    assert "toss all" in repr(results.endings)
    assert "toss all" in results.endings._repr_html_()
    heights = [bar.get_height() for bar in results.plot(Figure().subplots()).patches]
    assert heights == pytest.approx(np.bincount(results.turns) / 300)


def test_results_cannot_be_disordered_and_survive_a_pickle(results):
    with pytest.raises(ValueError, match="read-only"):
        results.turns.sort()
    assert pickle.loads(pickle.dumps(results)).game(7)._record == results.game(7)._record


@pytest.mark.parametrize("bot", [C, Mine()])
@pytest.mark.filterwarnings("ignore:A game had no winner")
def test_games_that_are_cut_off_are_reported_everywhere(bot):
    whole = simulate([bot] * 4, 200, seed=1)
    long = whole.turns > 8
    with pytest.warns(UnfinishedWarning, match=f"{long.sum()} of 200 games"):
        cut = simulate([bot] * 4, 200, seed=1, max_turns=8)
    assert cut.unfinished == long.sum() > 0
    assert np.array_equal(cut.turns, np.minimum(whole.turns, 8))
    assert np.array_equal(cut.winners, np.where(long, -1, whole.winners))
    assert cut.mean.high == cut.quantile(0.95).high == math.inf
    assert cut.quantile(0.25) == whole.quantile(0.25)
    assert cut.endings["cut off"].value == long.mean()
    assert sum(share.value for share in cut.wins) == pytest.approx(1 - long.mean())
    assert cut.game(long.argmax()).winner is None
    title = cut.plot(Figure().subplots()).get_title()
    for text in (repr(cut), cut._repr_html_(), repr(cut.mean), repr(cut.quantile(0.95)), title):
        assert f"{long.sum()} games cut off at 8 turns" in text


def test_results_at_the_extremes_still_print():
    assert "1 game:" in simulate([C] * 3, 1, seed=1)._repr_html_()
    assert simulate([C] * 3, 50, Rules(set_size=1), seed=1).endings["deal"].value == 1
    with pytest.warns(UnfinishedWarning):
        stuck = simulate([C] * 8, 5, Rules(amount_die=["all"], action_die=["swap"]), seed=1)
    assert "5 games cut off at 20,000 turns" in stuck._repr_html_()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": 4}, "must be a list"),
        ({"bots": [C] * 2}, "from 3 to 8"),
        ({"bots": [Collector] * 4}, "parentheses"),
        ({"bots": ["Red", C, C]}, "not a bot"),
        ({"games": 0}, "1 or more"),
        ({"games": 2.5}, "whole number"),
        ({"games": 10**13}, "GB of memory.*room here for about"),
        ({"games": 10**400}, "GB of memory.*room here for about"),
        ({"rules": {}}, "rules must be"),
        ({"seed": 1.5}, "seed must be"),
        ({"max_turns": -1}, "max_turns"),
        ({"n_jobs": 0}, "n_jobs cannot be 0"),
        ({"progress": "yes"}, "progress must be"),
    ],
)
def test_a_mistake_names_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate(**{"bots": [C] * 4, **arguments})


def test_a_number_of_games_may_be_written_as_1e3():
    results = simulate([C] * 4, 1e3)
    assert len(results.turns) == 1_000
    with pytest.raises(ValueError, match="game's number"):
        results.game(1_000)
