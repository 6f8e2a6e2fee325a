"""Positions from real games in which one choice is clearly best."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from .._coach.evaluator import Advice, Evaluator, brisk_effort
from .._coach.marks import SEED
from .._coach.reasons import Reason, reason_for
from .._coach.words import WINS_MOST
from .._engine import referee
from .._engine.cards import MILK, WILD
from .._engine.game import Game, history_of, replay
from ..bots import Collector
from ..bots._autoplay import Autoplayer

SEAT, PLAYERS = 0, 4
LEAST_LEAD = 0.03
_PATIENCE = 60  # positions looked at, after which an easy one will do


class Puzzle(NamedTuple):
    game: Game  # in which SEAT must choose
    kind: str
    advice: Advice
    reason: Reason


def search(random: Random) -> Iterator[Puzzle | None]:
    """None for each position that is no puzzle, so that a caller can stop to breathe."""
    looked = 0
    while True:
        game = Game(PLAYERS, seed=random.getrandbits(64))
        bots, now = Autoplayer(game, [Collector()] * PLAYERS), history_of(game).now
        quick = Evaluator(SEED, brisk_effort())
        while game.winner is None:
            seat = bots.next_seat()
            if seat == SEAT and game.turn > 1 and len(referee.decision(now, SEAT).options) > 1:
                looked += 1
                yield (found := _as_puzzle(game, quick, easy=looked > _PATIENCE))
                if found:
                    looked = 0
                    break
            bots.move(seat)


def _as_puzzle(game: Game, quick: Evaluator, *, easy: bool) -> Puzzle | None:
    view, decision = game.view(SEAT), referee.decision(history_of(game).now, SEAT)
    if not easy and decision.kind == "grab" and {MILK, WILD} & set(decision.options):
        return None
    if quick.advise(view, decision)[1].behind.value < LEAST_LEAD:
        return None
    evaluator = Evaluator(SEED)
    advice = best, *others = evaluator.advise(view, decision)
    if any(each.about_the_same or each.behind.value < LEAST_LEAD for each in others):
        return None
    reason = reason_for(view, decision, best.choice, evaluator.expected_hands(view))
    # On new luck, since the best of many positions is flattered.
    sure = evaluator.duel(view, decision.kind, best.choice, others[0].choice).clear
    if not sure or reason.words is WINS_MOST:
        return None
    return Puzzle(replay(history_of(game).record(with_seed=False)), decision.kind, advice, reason)
