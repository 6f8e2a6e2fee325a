"""The evaluator knows only its seat's view, and its chances come true."""

from itertools import count
from random import Random

import pytest

from cookies_widget import Game, Rules, advise, check_choices
from cookies_widget._coach.evaluator import Effort, Evaluator
from cookies_widget._coach.marks import mark
from cookies_widget._engine import referee
from cookies_widget._engine.game import history_of, replay
from cookies_widget.bots import Collector, Expert, RandomBot
from cookies_widget.bots._autoplay import Autoplayer
from tests.engine.tables import rolled
from tests.room.test_guests import GUEST, disguised


def at_a_choice(seed, seat, rules=None, players=4):
    """A game of Collectors, stopped at one of that seat's choices. None if it ends before."""
    game, random = Game(players, rules, f"unseen {seed}"), Random(seed)
    bots, now = Autoplayer(game, [Collector()] * players), history_of(game).now
    while game.winner is None:
        mover = bots.next_seat()
        open_choice = mover == seat and len(referee.decision(now, seat).options) > 1
        if open_choice and random.random() < 0.25:
            return game, bots
        bots.move(mover)
    return None


def positions(seat, **options):
    return filter(None, (at_a_choice(seed, seat, **options) for seed in count()))


def test_two_games_that_look_the_same_get_the_same_advice():
    compared = 0
    for game, _ in positions(GUEST):
        if other := disguised(game, Random(1)):
            twin = replay(other)
            assert history_of(twin).record().deal != history_of(game).record().deal
            assert advise(twin, GUEST, 7) == advise(game, GUEST, 7)
            if (compared := compared + 1) == 6:
                break


@pytest.mark.parametrize("rules", [Rules(), Rules(set_size=4, blind_swap=False)], ids=repr)
def test_its_chances_come_true(rules):
    pairs = []
    for _, (game, bots) in zip(range(1200), positions(0, rules=rules), strict=False):
        now, choice = history_of(game).now, bots.choose(0)
        evaluator = Evaluator(str(len(pairs)), Effort(16, 4_000))
        race = evaluator.race(game.view(0), now.phase, [choice], now.sealed.get(0))
        race.play([0], 4_000)
        game.play(0, choice)
        bots.play_out(1000)
        pairs.append((race.chance(0, 0).value, game.winner == 0))
    pairs.sort(key=lambda pair: pair[0])
    thirds = [pairs[:400], pairs[400:800], pairs[800:]]
    for third in thirds:
        expected, variance = sum(p for p, _ in third), sum(p * (1 - p) for p, _ in third)
        assert abs(sum(won for _, won in third) - expected) < 3.5 * variance**0.5
    assert sum(won for _, won in thirds[2]) > 2 * sum(won for _, won in thirds[0])


def test_options_that_are_the_same_are_never_told_apart():
    # Two flavors that this hand holds alike, in a game that has shown nothing of the others.
    game = rolled("pass_left 1", ("MWcccsg", "Wcccsgf", "ssggffH", "ssggfff"))
    view, decision = game.view(0), game.pending[0]
    for seed in range(20):
        for card in ("sandwich", "gingerbread"):
            assert mark(Evaluator(str(seed)), view, decision, (card,)).verdict != "mistake"
    *_, worst = advice = advise(game, 0, 1)
    assert (worst.choice, worst.about_the_same) == (("milk",), False)
    assert "Collector" in advice.assumes


def test_without_numba_its_intervals_are_wider(monkeypatch):
    game = rolled("pass_left 1")
    quick = advise(game, 0, 1)[0].chance
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    slow = advise(game, 0, 1)[0].chance
    assert slow.high - slow.low > 2 * (quick.high - quick.low)
    assert slow.low < quick.high
    assert quick.low < slow.high


def test_it_refuses_a_seat_with_nothing_to_decide():
    with pytest.raises(ValueError, match="nothing to decide"):
        advise(Game(4, seed=1), 2)


def test_a_random_bot_makes_mistakes_where_the_expert_makes_hardly_any():
    careless, careful = (check_choices(bot, 4, seed=3) for bot in (RandomBot(), Expert()))
    assert careless.mistakes > 4 * careful.mistakes
    assert "more games in 100" in careless.worst[0]
