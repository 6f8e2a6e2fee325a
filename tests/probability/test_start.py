"""Exact answers and simulations from a given position."""

import math

import numpy as np
import pytest

from cookies_widget import Game, Rules, probability, simulate
from cookies_widget.bots import BotError, Collector, RandomBot
from cookies_widget.bots._autoplay import Autoplayer
from tests.probability.positions import HANDS

C, R = Collector(), RandomBot()
QUICK = Rules(action_die=["swap"], amount_die=[1, "milk"])


class Mine(Collector):
    pass


def test_the_independent_figures():
    start = Game.from_hands(HANDS)
    assert probability.expected_turns([C] * 3, start=start) == pytest.approx(4.38474079, abs=1e-7)
    assert probability.win_chances([C] * 3, start=start)[0] == pytest.approx(0.545, abs=0.006)
    length = probability.game_length([C] * 3, start=start)
    assert sum(k * length[k] for k in range(200)) == pytest.approx(4.38474079, abs=1e-7)
    results = simulate([Mine()] * 3, 600, seed=1, start=start, n_jobs=1)
    assert abs(results.mean.value - 4.38474079) < 4 * length.sd / math.sqrt(600)
    assert results.game(7).hands(0) == start.hands()
    assert start.turn == 0


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_the_chain_and_the_kernel_agree_whoever_rolls(turns):
    bots, games, game = [C, R, R], 50_000, Game.from_hands(HANDS, QUICK, seed=1)
    Autoplayer(game, bots).play_out(turns)
    assert game.winner is None
    results = simulate(bots, games, seed=1, start=game)
    length, wins = (f(bots, start=game) for f in (probability.game_length, probability.win_chances))
    assert results.rules == QUICK
    assert abs(results.mean.value - length.mean) < 4 * length.sd / math.sqrt(games)
    seen = [*results.wins, *((results.turns <= k).mean() for k in (1, 2, 9))]
    exact = [*wins.values(), *map(length.at_most, (1, 2, 9))]
    for share, chance in zip(seen, exact, strict=True):
        assert abs(share - chance) <= 4 * math.sqrt(chance * (1 - chance) / games)
    replayed = results.game(0)
    assert (replayed.hands(0), replayed.flavors) == (game.hands(), game.flavors)


def test_each_state_is_the_table_that_its_row_describes():
    for bots in ([C] * 3, [C, R, R]):
        chain = probability.game_chain(bots, QUICK)
        to_go, size = np.zeros(len(chain.states)), len(chain.states)
        moves, step = chain.moves, np.ones(size)
        for _ in range(3):  # the turns to expect, out of the next three
            to_go, step = to_go + step, moves @ step
        for state in (0, to_go.argmin(), size // 2, size - 1):
            game = chain.game(state)
            assert (game.hands(), game.pending[0].seat) == chain.states[state]
            length = probability.game_length(bots, start=game)
            assert sum(map(length.at_least, (1, 2, 3))) == pytest.approx(to_go[state])


def test_a_game_that_is_won_has_no_turns_left():
    won = Game.from_hands(HANDS, seed=1)
    Autoplayer(won, [C] * 3).play_out(500)
    assert probability.expected_turns([C] * 3, start=won) == 0
    assert dict(probability.win_chances([C] * 3, start=won)) == {won.winner: 1}
    assert set(simulate([C] * 3, 5, start=won).winners) == {won.winner}


def test_a_position_can_be_safe_where_the_deal_is_not():
    rules = Rules(action_die=["pass_left"], amount_die=[1], set_size=6)
    chain = probability.game_chain([C] * 3, rules)
    assert probability.game_length([C] * 3, rules).never > 0
    sure = chain.game(np.flatnonzero(chain.moves.sum(axis=1) == 0)[0])
    assert probability.expected_turns([C] * 3, start=sure) == pytest.approx(1)
    stuck = Game.from_hands(HANDS, Rules(action_die=["pass_left"], amount_die=["all"]))
    with pytest.raises(ValueError, match=r"never end \(100% of games"):
        probability.expected_turns([C] * 3, start=stuck)


@pytest.mark.parametrize("ask", [simulate, probability.expected_turns, probability.win_chances])
def test_a_start_that_will_not_do(ask):
    halfway = Game.from_hands(HANDS, Rules(action_die=["toss"], amount_die=[1]))
    halfway.play(0, "roll")
    for start, message in [
        (HANDS, "must be a game"),
        (Game(4), "4 players, but there are 3 bots"),
        (halfway, r"middle of turn 1.*game.hands\(0\)"),
    ]:
        with pytest.raises(ValueError, match=message):
            ask([C] * 3, start=start)


def test_a_bots_error_replays_from_the_same_position():
    class Broken(Collector):
        def give(self, view, count):
            return []

    with pytest.raises(BotError) as caught:
        simulate([Broken()] * 3, 50, seed=1, start=Game.from_hands(HANDS, first=1))
    (advice,) = [line for line in str(caught.value).splitlines() if "simulate(" in line]
    with pytest.raises(BotError) as again:
        eval(advice, {"Broken": Broken, "simulate": simulate, "Game": Game})
    assert again.value.game._record == caught.value.game._record
