import math

import numpy as np
import pytest
from scipy import stats

from cookies_widget import Rules, probability, simulate
from cookies_widget.bots import CardCounter, Collector, RandomBot

C, R = Collector(), RandomBot()
GAMES = 200_000


@pytest.mark.parametrize(("bot", "turns"), [(R, 67.49390101), (C, 5.82707985)])
def test_expected_turns_match_independent_figures(bot, turns):
    assert probability.expected_turns([bot] * 3) == pytest.approx(turns, abs=1e-6)


def test_the_chain_can_be_solved_in_the_open():
    chain = probability.game_chain([C] * 3)
    moves = chain.moves.toarray()
    turns = np.linalg.solve(np.eye(len(moves)) - moves, np.ones(len(moves)))
    assert chain.start @ turns == pytest.approx(5.82707985, abs=1e-6)
    assert 1 - chain.start.sum() == pytest.approx(7 / 323)
    assert "1,800 tables" in repr(chain)


def test_the_distribution_adds_up_to_the_solved_answers():
    length = probability.game_length([C] * 3)
    chances, turns = np.array([length[k] for k in range(200)]), np.arange(200)
    assert chances.sum() == pytest.approx(1)
    assert chances @ turns == pytest.approx(length.mean)
    assert chances @ (turns - length.mean) ** 2 == pytest.approx(length.sd**2)
    assert length.at_most(length.median - 1) < 0.5 <= length.at_most(length.median)
    assert length.never == 0
    assert "assumption" in length._repr_html_()


@pytest.mark.parametrize(
    ("bots", "rules"),
    [
        ([C, C, C], Rules()),
        ([R, C, R], Rules()),
        ([C, R, C], Rules(action_die=["swap", "pass_left"], blind_swap=False, set_size=4)),
        ([C, C, R], Rules(action_die=["toss", "pass_right"], amount_die=[2, "milk"], set_size=6)),
        ([R, R, R], Rules(action_die=["swap", "pass_left"], amount_die=[1, "all", "milk"])),
    ],
)
def test_the_chain_and_the_simulator_agree(bots, rules):
    results, length = simulate(bots, GAMES, rules, seed=1), probability.game_length(bots, rules)
    assert abs(results.mean.value - length.mean) < 4 * length.sd / math.sqrt(GAMES)

    last = length.quantile(0.995)
    expected = np.array([*(length[k] for k in range(last)), length.at_least(last)])
    seen = np.bincount(np.minimum(results.turns, last))
    assert stats.chisquare(seen, expected * GAMES).pvalue > 1e-4

    wins = np.array(list(probability.win_chances(bots, rules).values()))
    assert stats.chisquare(np.bincount(results.winners), wins * GAMES).pvalue > 1e-4


def test_the_open_chain_of_mixed_bots_has_a_block_for_each_roller():
    bots, rules = [C, R, R], Rules(action_die=["swap"], amount_die=[1, "milk"])
    chain = probability.game_chain(bots, rules)
    moves, playing = chain.moves, chain.start
    assert moves.shape == (3 * 1404, 3 * 1404)
    for turn in range(7):
        assert 1 - playing.sum() == pytest.approx(
            probability.game_length(bots, rules).at_most(turn)
        )
        playing = playing @ moves


def test_a_game_that_only_the_deal_can_win():
    rules = Rules(action_die=["pass_left"], amount_die=["all"])
    with pytest.raises(ValueError, match=r"may never end \(97.8% of games"):
        probability.expected_turns([C] * 3, rules)
    length = probability.game_length([C] * 3, rules)
    assert length.never == pytest.approx(1 - 7 / 323)
    assert length.mean == length.median == math.inf
    assert "never ends" in repr(length)
    assert "never ends" in length._repr_html_()
    wins = probability.win_chances([C] * 3, rules)
    assert dict(wins) == pytest.approx({0: 7 / 969, 1: 7 / 969, 2: 7 / 969, "nobody": 316 / 323})


@pytest.mark.filterwarnings("ignore:.*had no winner")
def test_a_game_that_sometimes_gets_stuck():
    bots, rules = [C] * 3, Rules(action_die=["pass_left"], amount_die=[1], set_size=6)
    assert probability.game_length([C, R, C], rules).never == 0  # a RandomBot shakes it loose
    never = probability.game_length(bots, rules).never
    results = simulate(bots, 10_000, rules, seed=2, max_turns=1_000)
    assert 0 < never < 1
    assert abs(results.unfinished / 10_000 - never) < 4 * math.sqrt(never * (1 - never) / 10_000)


def test_the_far_tail_of_a_long_game_adds_up_to_its_mean():
    length = probability.game_length([R] * 3, Rules(set_size=6, amount_die=[1, "all", "milk"]))
    assert length.mean > 1_000
    assert sum(k * length[k] for k in range(100_000)) == pytest.approx(length.mean, rel=1e-8)


def test_a_game_that_every_deal_wins():
    rules = Rules(set_size=1, action_die=["swap"], amount_die=[1])
    assert probability.expected_turns([C] * 3, rules) == 0
    assert dict(probability.game_length([C] * 3, rules)) == pytest.approx({0: 1})
    assert list(probability.win_chances([C] * 3, rules).values()) == pytest.approx([1 / 3] * 3)


class Mine(Collector):
    pass


@pytest.mark.parametrize("ask", ["expected_turns", "game_length", "win_chances", "game_chain"])
@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ([C] * 4, "4 players.*too many ways.*simulate"),
        ([C, C, Mine()], "for Mine.*simulate"),
        ([C, CardCounter(), R], "for CardCounter.*simulate"),
        ([C, C], "from 3 to 8"),
        ([Collector] * 3, "parentheses"),
        (3, "must be a list"),
    ],
)
def test_it_says_why_there_is_no_exact_answer(ask, bots, message):
    with pytest.raises(ValueError, match=message):
        getattr(probability, ask)(bots)
