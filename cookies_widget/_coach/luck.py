"""Splits a seat's result into the deal, the dice, the others' choices and its own.

With every hand face up, each move changes the seat's chance of winning, from par to all or nothing.
So the changes add up to the result. Of the seat's own move only a part is skill: what it gained
over a Collector's choice, by what the seat knew. The rest is a guess that turned out well or badly,
and goes with the dice, as do blind draws and who was quickest.
"""

from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from operator import itemgetter
from typing import Literal

from .._engine import referee
from .._engine.cards import HAND_SIZE
from .._engine.game import Game, history_of, step_through
from .._engine.moves import Move
from .._engine.record import Record
from .evaluator import GROUPS, Evaluator
from .marks import SEED
from .playouts import Playouts, Start, is_quick, start_at

Part = Literal["deal", "dice", "others", "own"]
PARTS: tuple[Part, ...] = ("deal", "dice", "others", "own")
# A part, and where it leaves the game: on the way, or won by this seat.
Step = tuple[Part, Start | int]


class Luck:
    """Run through `work` to fill it in. With no seat there are only the chances."""

    def __init__(self, record: Record, seat: int | None) -> None:
        self._record, self._seat, self._evaluator = record, seat, Evaluator(SEED)
        self.par = 1 / len(record.deal)
        self.chances: list[list[float]] = []  # each seat's, after the deal and after each turn
        # Each is measured in independent groups, whose spread is its error.
        self.parts = {part: [0.0] * GROUPS for part in PARTS}
        self._now = [self.par] * GROUPS
        in_all, least, most = (3_000_000, 8_000, 100_000) if is_quick() else (250_000, 500, 8_000)
        self._turns = max(least, min(most, in_all // (len(record.moves) + 1)))
        self.work = self._work()

    def _work(self) -> Iterator[None]:
        steps: list[Step] = []
        part: Part = "deal"
        for made, (game, move) in enumerate(step_through(self._record)):
            now = history_of(game).now
            here = _where(game)
            steps.append((part, here))
            if now.phase in ("roll", "over"):
                # Only where the credit changes hands is there anything to measure.
                ends = [list(run)[-1] for _, run in groupby(steps, itemgetter(0))]
                for step in ends[-1:] if self._seat is None else ends:
                    chances = self._take(game, *step)
                    yield
                self.chances.append(chances)
                steps = []
            if move is not None and self._seat is not None and isinstance(here, Start):
                part = self._credit(game, made, here, steps)
                if move.seat == self._seat:
                    self._credit_skill(game, move)
                    yield

    def _credit(self, game: Game, made: int, here: Start, steps: list[Step]) -> Part:
        """Whose doing the next move is. Any luck that comes with it is added to `steps`."""
        now, moves = history_of(game).now, self._record.moves
        move = moves[made]
        if move.kind == "give":
            if len(now.waiting) + len(now.sealed) == 1:
                return "dice" if move.seat == self._seat else "others"
            # Everyone chooses at once, so the seat's own cards are counted first.
            gives = takewhile(lambda later: later.kind == "give", islice(moves, made, None))
            for own in gives if not now.sealed else ():
                if own.seat == self._seat:
                    steps.append(("dice", here.after(own.seat, "give", own.value)))
            return "others"
        if move.seat == self._seat or len(referee.decision(now, move.seat).options) == 1:
            return "dice"
        if move.kind == "grab" and len(now.hands[move.seat]) < HAND_SIZE:
            steps.append(("dice", here.as_collector(move.seat, "grab")))
        return "others"

    def _credit_skill(self, game: Game, move: Move) -> None:
        decision = referee.decision(history_of(game).now, move.seat)
        view = game.view(move.seat)
        if len(decision.options) > 1 or (move.kind == "grab" and len(view.hand) >= HAND_SIZE):
            for group, gain in enumerate(self._evaluator.gain(view, move.kind, move.value)):
                self.parts["own"][group] += gain
                self.parts["dice"][group] -= gain

    def _take(self, game: Game, part: Part, where: Start | int) -> list[float]:
        """Credit `part` with the change up to `where`, and return every seat's chance there."""
        seats = range(game.players)
        if isinstance(where, Start):
            # One seed for a whole turn, so that its steps differ by little but the moves.
            playouts = Playouts(game.view(None), f"{game.turn} {SEED}", groups=GROUPS)
            wins = playouts.play([where], self._turns)
            chances = [[n / playouts.laps for n in wins[seat::8]] for seat in seats]
        else:
            chances = [[float(seat == where)] * GROUPS for seat in seats]
        if self._seat is not None:
            before, self._now = self._now, chances[self._seat]
            for group in range(GROUPS):
                self.parts[part][group] += self._now[group] - before[group]
        return [sum(groups) / GROUPS for groups in chances]


def _where(game: Game) -> Start | int:
    now = history_of(game).now
    if now.winner is not None:
        return now.winner
    return start_at(game.view(None), now.phase, now.sealed).holding(game.hands())
