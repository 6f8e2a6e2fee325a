"""The whole three-player game as an absorbing Markov chain."""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .._engine import cards
from .._engine.cards import Card
from .._engine.rules import Rules
from . import _turn
from ._tables import SEATS, Matrix, from_hands

Vector = NDArray[np.float64]
_SETTLED = 1e-13


class Chain:
    """The game from turn to turn. A state is a table that nobody has won yet.

    Flavors are treated as interchangeable, and seats are counted from the roller. If the bots
    differ, it matters who rolls, and the states are listed once for each roller.

    moves: the sparse matrix Q, the chance of going from one state to another in a turn.
    start: the chance of being dealt each state. It falls short of 1 by the winning deals.
    """

    def __init__(self, lineup: _turn.Lineup, rules: Rules) -> None:
        tables, dealt = _turn.deal()
        self._winners = _turn.winners(rules.set_size)
        self._open = np.asarray(~self._winners.any(axis=1))
        self._dealt = dealt
        rollers = range(1 if len(set(lineup)) == 1 else SEATS)
        turns = [_turn.turn(lineup[r:] + lineup[:r], rules)[self._open] for r in rollers]
        self._blocks = [sparse.csr_array(turn[:, self._open]) for turn in turns]
        # Who wins in one turn, counted from the next roller.
        self._finishes = [turn @ self._winners.astype(float) for turn in turns]
        self._tables = len(tables)

    @property
    def moves(self) -> Matrix:
        rollers = range(len(self._blocks))
        grid: Any = [
            [self._blocks[r] if after == (r + 1) % len(rollers) else None for after in rollers]
            for r in rollers
        ]
        return sparse.block_array(grid, format="csr")

    @property
    def start(self) -> Vector:
        first = self._dealt[self._open]
        return np.concatenate([first, np.zeros(len(first) * (len(self._blocks) - 1))])

    def __repr__(self) -> str:
        return (
            f"<Markov chain on {self._tables:,} tables, of which {self._open.sum():,} are not "
            f"won: {len(self.start):,} states, {sum(b.nnz for b in self._blocks):,} possible moves>"
        )

    # Below, a list has an entry for each roller, with a row for each table that is not won.

    def _around(self, values: list[Any]) -> Iterator[tuple[Matrix, Any]]:
        """Each roller's block, with the values of the roller after."""
        return zip(self._blocks, values[1:] + values[:1], strict=True)

    @functools.cached_property
    def _can_end(self) -> list[NDArray[np.bool_]]:
        can = [finish.any(axis=1) for finish in self._finishes]
        while True:
            more = [
                c | (b @ after > 0) for c, (b, after) in zip(can, self._around(can), strict=True)
            ]
            if np.array_equal(more, can):
                return can
            can = more

    @functools.cached_property
    def _round(self) -> Vector:
        """I - Q for once round the rollers. Tables that can never be won count as ends."""
        product = np.diag(self._can_end[0].astype(float))
        for number, block in enumerate(self._blocks):
            dense = block.toarray() * self._can_end[number][:, None]
            product = product @ dense if number else dense
        return np.asarray(np.eye(len(product)) - product)

    def _totals(self, gains: list[Vector]) -> list[Vector]:
        """Solves x = gain + Q x: the expected total of what each turn gains, until the end."""
        blocks = self._blocks
        gathered = gains[-1]
        for block, gain in zip(blocks[-2::-1], gains[-2::-1], strict=True):
            gathered = gain + block @ gathered
        # "Toss all" fills every row, so a dense solver is the quicker one.
        totals = [np.linalg.solve(self._round, gathered).astype(np.float64)]
        for block, gain in zip(blocks[:0:-1], gains[:0:-1], strict=True):
            totals.insert(1, gain + block @ totals[1 % len(totals)])
        return totals

    @functools.cached_property
    def _win_chances(self) -> list[Vector]:
        """For each of the three rollers: a row a table, and a column a seat at the real table."""
        gains = [np.roll(finish, r + 1, axis=1) for r, finish in enumerate(self._finishes)]
        if len(gains) == SEATS:
            return self._totals(gains)
        # One block, but seats still shift by one a turn. Each frequency of that shift solves alone.
        shift = np.exp(-2j * np.pi / SEATS)
        spectrum = np.fft.rfft(gains[0], axis=1)
        identity = np.eye(len(self._round))
        spectrum[:, 0] = np.linalg.solve(self._round, spectrum[:, 0].real)
        shifted = identity - shift * (identity - self._round)
        spectrum[:, 1] = np.linalg.solve(shifted, spectrum[:, 1])
        chances = np.fft.irfft(spectrum, SEATS, axis=1)
        return [np.roll(chances, roller, axis=1) for roller in range(SEATS)]

    def _wins_from_deal(self) -> Vector:
        wins: Vector = self._dealt @ self._winners + self._dealt[self._open] @ self._win_chances[0]
        return wins

    def _wins_from(self, hands: Sequence[Sequence[Card]], roller: int) -> Vector:
        flavors = [flavor for flavor in cards.FLAVORS if any(flavor in hand for hand in hands)]
        kinds = [*flavors, cards.WILD, cards.MILK, cards.HALF_EATEN]
        seen = [*hands[roller:], *hands[:roller]]
        table = from_hands([[hand.count(kind) for kind in kinds] for hand in seen])
        (place,) = np.flatnonzero(_turn.deal()[0] == table)
        if not self._open[place]:
            return np.asarray(np.roll(self._winners[place], roller), float)
        wins: Vector = self._win_chances[roller][self._open[:place].sum()]
        return wins

    @functools.cached_property
    def _never(self) -> float:
        """The chance that nobody ever wins. Whether it is 0 is decided without rounding."""
        # Any table can be dealt, so a dead end is reachable just when the first roller has a way
        # to one within a round.
        stuck = ~self._can_end[-1]
        for block, can_end in zip(self._blocks[-2::-1], self._can_end[-2::-1], strict=True):
            stuck = ~can_end | (block @ stuck > 0)
        return max(1 - float(self._wins_from_deal().sum()), 1e-300) if stuck.any() else 0.0

    @functools.cached_property
    def _moments(self) -> tuple[float, float]:
        """The mean and the variance of the length."""
        if self._never:
            return math.inf, math.inf
        start = self._dealt[self._open]
        turns = self._totals([np.ones(len(start))] * len(self._blocks))
        squares = self._totals([2 * expected - 1 for expected in turns])
        mean = float(start @ turns[0])
        return mean, float(start @ squares[0]) - mean**2

    def _ends(self) -> Iterator[float]:
        """The chance of a win at turn 0, 1, 2 and so on."""
        yield float(self._dealt[~self._open].sum())
        playing = self._dealt[self._open]
        finishes = [finish.sum(axis=1) for finish in self._finishes]
        while True:
            before, ends = playing * self._can_end[0], []
            for block, finish in zip(self._blocks, finishes, strict=True):
                ends.append(float(playing @ finish))
                playing = playing @ block
            yield from ends
            playing = playing * self._can_end[0]
            shrink = float(playing.sum() / before.sum()) if before.any() else 0.0
            if abs(playing - shrink * before).sum() <= _SETTLED * playing.sum():
                break
        # The games still going now keep the same mix of tables, so each round is a fixed share of
        # the one before. That saves thousands of matrix products when games are long.
        while True:
            ends = [chance * shrink for chance in ends]
            yield from ends


@functools.lru_cache(maxsize=3)  # each holds tens of megabytes
def chain(lineup: _turn.Lineup, rules: Rules) -> Chain:
    return Chain(lineup, rules)
