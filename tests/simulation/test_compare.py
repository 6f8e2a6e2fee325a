from collections import Counter

import numpy as np
import pytest
from matplotlib.figure import Figure

from cookies_widget import compare
from cookies_widget._simulation import Standings, UnfinishedWarning
from cookies_widget.bots import Collector, RandomBot

C, R = Collector(), RandomBot()


def twin(label="twin"):
    """Plays as a Collector does, in the kernel, but counts as another bot."""
    bot = Collector()
    bot.label = label
    return bot


class Run:
    """Results with given numbers of wins."""

    unfinished = 0

    def __init__(self, won):
        self.games, self._won = sum(won), won


def test_a_better_bot_is_called_better():
    result = compare([C, RandomBot(), R, R], seed=1)
    assert list(result.shares) == ["Collector", "RandomBot"]
    assert result.shares["Collector"].value + 3 * result.shares["RandomBot"].value == pytest.approx(
        1
    )
    assert result.significant
    assert result.difference().low > 0.8
    assert result.difference("RandomBot").high == pytest.approx(-result.difference().low)
    for text in (result.verdict, repr(result), result._repr_html_()):
        assert "Collector wins more often than RandomBot, by more than noise" in text
    assert "RandomBot wins less often" in compare([R, C, C], seed=1).verdict
    assert result.plot(Figure().subplots()).get_xticklabels()[1].get_text() == "RandomBot"
    assert repr(compare([C, R, R, R], seed=1)) == repr(result)


def test_rolling_first_is_not_mistaken_for_skill():
    result = compare([twin(), C, C, C], 1_000_000, seed=1)
    assert result.runs[0].wins[0].low > result.par  # the edge is there to be seen
    assert abs(result.difference().value) < result.difference().high - result.difference().low


def test_each_bot_gets_each_seat_and_each_side_of_the_others_equally():
    result = compare([twin(), R, C, C, C], 95, seed=1)
    assert result.games == 100
    tables = [[getattr(bot, "label", repr(bot)) for bot in run.bots] for run in result.runs]
    assert Counter(table.index("twin") for table in tables) == dict.fromkeys(range(5), 2)
    gaps = Counter((table.index("twin") - table.index("RandomBot()")) % 5 for table in tables)
    assert gaps == {1: 5, 4: 5}
    assert len({run.seed for run in result.runs}) == 10
    assert list(result.shares) == ["Collector", "RandomBot", "Collector #2"]


@pytest.mark.parametrize("seats", ["abbb", "aabb", "abcc"])
@pytest.mark.parametrize("games", [100, 4_000])
def test_equal_bots_are_called_different_one_time_in_twenty(seats, games):
    trials = 4_000
    samples = np.random.default_rng(1).multinomial(games, [0.25] * 4, trials).tolist()
    alarms = sum(Standings([tuple(seats)], [Run(won)]).significant for won in samples)
    # Counts are whole numbers, so no interval hits 5% exactly: a point is allowed for that.
    assert alarms / trials == pytest.approx(0.05, abs=4 * (0.05 * 0.95 / trials) ** 0.5 + 0.01)


def test_the_same_lead_is_noise_in_a_few_games_and_not_in_many():
    few, many = (Standings([tuple("abbb")], [Run([4 * n, 2 * n, 2 * n, 2 * n])]) for n in (1, 100))
    assert few.difference().value == many.difference().value == pytest.approx(0.2)
    assert "could be noise" in few.verdict
    assert (few.significant, many.significant) == (False, True)


def test_unfinished_games_are_reported():
    with pytest.warns(UnfinishedWarning):
        result = compare([C, R, R], 300, seed=1, max_turns=3)
    assert f"{result.unfinished} games had no winner" in repr(result)
    assert result.unfinished > 100


def test_mistakes():
    with pytest.raises(ValueError, match="All of these bots are Collector"):
        compare([C] * 4)
    with pytest.raises(ValueError, match="from 3 to 8"):
        compare([C, R])
    with pytest.raises(ValueError, match="out of 'Collector' and 'RandomBot', not 'Mine'"):
        compare([C, R, R], 3).difference("Mine")
