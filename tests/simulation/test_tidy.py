"""The tables by seat and by turn, and estimates from their columns."""

import math
from collections import namedtuple

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cookies_widget import Game, Rules, probability, simulate
from cookies_widget._engine.cards import best_set
from cookies_widget._simulation import job, through_kernel, tidy
from cookies_widget.bots import Collector, RandomBot
from tests.probability.positions import HANDS

C = Collector()
pytestmark = pytest.mark.filterwarnings("ignore:.*had no winner")


class Fickle(Collector):
    def grab(self, view, pile):
        return pile[np.random.randint(len(pile))]


SET_UPS = {
    "kernel": ([C, RandomBot(), C, C], {}),
    "eight, cut off": ([C] * 8, {"max_turns": 6, "rules": Rules(set_size=4)}),
    "from a position": ([C] * 3, {"start": Game.from_hands(HANDS, first=2)}),
    "engine": ([C, Fickle(), C, C], {"max_turns": 9}),
    "engine, from a position": ([Fickle()] * 3, {"start": Game.from_hands(HANDS, first=1)}),
}


@pytest.fixture(scope="module", params=SET_UPS)
def results(request):
    bots, options = SET_UPS[request.param]
    return simulate(bots, 40, seed=3, **options)


def rows(frame):
    return frame.astype(object).where(frame.notna(), None).to_numpy().tolist()


def test_every_row_is_what_the_engine_replays(results, monkeypatch):
    monkeypatch.setattr(through_kernel, "_BUDGET", 50)  # so that it takes many calls
    seats, turns = [], []
    for number in range(results.games):
        game = results.game(number)
        kinds = ["milk", "wild", *game.flavors, "half_eaten"]
        for seat, hand in enumerate(game.hands(0)):
            bot, won = type(results.bots[seat]).__name__, game.winner == seat
            seats.append([number, seat, bot, "milk" in hand, best_set(hand), won, game.turn])
        rolled = [(e.seat, *e.roll) for e in game.view(None).events if e.kind == "roll"]
        for turn, roll in enumerate([(-1, None, None), *rolled]):
            for seat, hand in enumerate(game.hands(turn)):
                held = "milk" in hand, best_set(hand), *map(hand.count, kinds)
                turns.append([number, turn, seat, *roll, *held, game.winner == seat])
    by_seat, by_turn = results.to_pandas(by="seat"), results.to_pandas(by="turn")
    assert " ".join(by_seat) == "game seat bot dealt_milk dealt_set won turns"
    assert (
        " ".join(by_turn[:0].iloc[:, :8]) == "game turn seat roller action amount has_milk best_set"
    )
    assert list(by_turn)[8:] == [*kinds, "won"]
    assert (rows(by_seat), rows(by_turn)) == (seats, turns)


@pytest.mark.parametrize("by", ["seat", "turn"])
def test_the_csv_is_the_same_table_written_in_pieces(results, by, tmp_path, monkeypatch):
    monkeypatch.setattr(tidy, "_CSV_ROWS", 100)
    results.to_csv(tmp_path / "table.csv", by=by)
    assert (tmp_path / "table.csv").read_text() == results.to_pandas(by).to_csv(index=False)


def test_other_processes_give_the_same_table():
    bots = [type("Mine", (Collector,), {})(), C, C]
    alone, shared = (simulate(bots, 150, seed=1, n_jobs=n).to_pandas("turn") for n in (1, 2))
    assert alone.equals(shared)


def test_the_independent_figures():
    results = simulate([C] * 4, 50_000, seed=1)
    seats, turns = results.to_pandas("seat"), results.to_pandas("turn")
    holder = turns[turns.has_milk]
    moves = ((holder.seat.diff() != 0) & (holder.turn > 0)).groupby(holder.game).sum()
    for column, value, error in [
        (seats[seats.dealt_milk].won, 0.3241, 0.0012),
        (moves, 3.179, 0.008),
        (holder.groupby("game").best_set.last(), 5.296, 0.001),
    ]:
        found = probability.estimate(column)
        assert abs(found.value - value) < 4 * math.hypot(error, (found.high - found.low) / 3.92)


def test_a_table_that_is_too_large_is_refused_before_any_work(monkeypatch, tmp_path):
    results = simulate([C] * 4, 10_000, seed=1)
    monkeypatch.setattr(job, "free_memory", lambda: 20_000_000)
    assert len(results.to_pandas("seat")) == 40_000
    monkeypatch.setattr(results, "_runner", None)
    with pytest.raises(ValueError, match=r"32\d,\d+ rows.* about 3,\d+ games"):
        results.to_pandas("turn")
    monkeypatch.setattr(tidy.shutil, "disk_usage", lambda _: namedtuple("Disk", "free")(10**6))
    with pytest.raises(ValueError, match="on disk"):
        results.to_csv(tmp_path / "turns.csv", "turn")
    for call in (results.to_pandas, lambda by: results.to_csv(tmp_path / "x.csv", by)):
        with pytest.raises(ValueError, match='"game", "seat" or "turn"'):
            call("turns")
    assert list(tmp_path.iterdir()) == []


def test_games_that_go_differently_the_second_time_make_no_turn_table():
    class Moody(Collector):
        end = 0

        def grab(self, view, pile):
            return pile[Moody.end]

    results = simulate([Moody()] * 3, 10, seed=1, n_jobs=1)
    Moody.end = -1
    with pytest.raises(RuntimeError, match="went differently"):
        results.to_pandas("turn")


@pytest.mark.parametrize("kind", [list, iter, np.array, pd.Series, lambda x: list(np.array(x))])
def test_a_column_of_booleans_is_a_share_and_one_of_numbers_a_mean(kind):
    assert probability.estimate(kind([True] * 7 + [False] * 13)) == probability.estimate(7, 20)
    for values in ([0, 1, 2, 0], [-2.5, 0.5, 4.0]):
        mean = probability.estimate(kind(values))
        expected = np.mean(values), *stats.ttest_1samp(values, 0).confidence_interval()
        assert (mean.value, mean.low, mean.high) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("column", "message"),
    [
        ([], "empty"),
        (7, "out of how many"),
        ("won", "must be a list"),
        (["toss"], "has 'toss'"),
        (pd.Series([1, None]), "missing"),
        (pd.Series([True, None], dtype="boolean"), "has <NA>"),
        (pd.DataFrame({"won": [True]}), "one column"),
    ],
)
def test_a_column_that_gives_no_estimate(column, message):
    with pytest.raises(ValueError, match=message):
        probability.estimate(column)


def test_an_estimate_stands_for_its_value():
    share = probability.estimate(1, 3)
    assert (round(share, 2), round(100 * share), int(share), 1 - share) == (0.33, 33, 0, 1 - 1 / 3)
    assert max(share, probability.estimate(1, 4)) is share
    assert share - probability.estimate(1, 4) == pytest.approx(1 / 12)
    assert 0.3 < share <= 0.4
