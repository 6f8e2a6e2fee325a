"""A position to play on from, for exact answers and simulations alike."""

from collections.abc import Sequence

from .._engine.cards import Card
from .._engine.game import Game, history_of
from .._engine.rules import Rules, as_rules
from .._support.checks import shown

Start = tuple[Sequence[Sequence[Card]], int]  # the hands, and the seat about to roll
FROM_A_POSITION = ", from a given position"


def as_start(start: object, players: int, rules: Rules | None) -> tuple[Start | None, Rules]:
    """Where the game `start` stands, and the rules to go on by: its own, unless some are given."""
    if start is None:
        return None, as_rules(rules)
    if not isinstance(start, Game):
        raise ValueError(f"start must be a game, such as Game.from_hands(...), not {shown(start)}.")
    if start.players != players:
        raise ValueError(f"start has {start.players} players, but there are {players} bots.")
    history = history_of(start)
    with history.lock:
        now = history.now
        if now.phase not in ("roll", "over"):
            raise ValueError(
                f"start is in the middle of turn {now.turn}. Finish that turn, or go back to its "
                f"roll with Game.from_hands(game.hands({now.turn - 1}), game.rules, "
                f"first={now.roller})."
            )
        position = start.hands(), (history.first + now.turn) % players
    return position, start.rules if rules is None else as_rules(rules)
