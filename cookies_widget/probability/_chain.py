"""The whole three-player game as an absorbing Markov chain."""

import functools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .._engine import cards
from .._engine.cards import Hand
from .._engine.game import Game
from .._engine.rules import Rules
from .._support.checks import whole_number
from . import _turn
from ._start import Start
from ._tables import SEATS, Matrix, from_hands, held

Vector = NDArray[np.float64]
_SETTLED = 1e-13
_OTHER_KINDS = (cards.WILD, cards.MILK, cards.HALF_EATEN)


class State(NamedTuple):
    hands: tuple[Hand, ...]
    roller: int


def _compact(matrix: Vector) -> Matrix:
    """A "toss all" fills every row, and then a plain array takes less memory than a sparse one."""
    return matrix if 2 * np.count_nonzero(matrix) > matrix.size else sparse.csr_array(matrix)


class Chain:
    """The game from turn to turn. A state is a table that nobody has won yet.

    Flavors are treated as interchangeable, and seats are counted from the roller. If the bots
    differ, it matters who rolls, and the states are listed once for each roller.

    moves: the sparse matrix Q, the chance of going from one state to another in a turn.
    start: the chance of being dealt each state. It falls short of 1 by the winning deals.
    states: the hands and the roller of each state. `game(i)` opens one.
    """

    def __init__(self, lineup: _turn.Lineup, rules: Rules) -> None:
        tables, dealt = _turn.deal()
        self._winners = _turn.winners(rules.set_size)
        self._open = np.asarray(~self._winners.any(axis=1))
        self._dealt, self._rules = dealt, rules
        rollers = range(1 if len(set(lineup)) == 1 else SEATS)
        self._blocks: list[Matrix] = []
        self._finishes: list[Vector] = []  # who wins in one turn, counted from the next roller
        for r in rollers:
            turn = _turn.turn(lineup[r:] + lineup[:r], rules)[self._open]
            self._finishes.append(turn @ self._winners.astype(float))
            self._blocks.append(_compact(turn[:, self._open]))
            del turn
        self._tables = len(tables)

    @property
    def moves(self) -> Matrix:
        rollers, blocks = range(len(self._blocks)), list(map(sparse.csr_array, self._blocks))
        grid: Any = [
            [blocks[r] if after == (r + 1) % len(rollers) else None for after in rollers]
            for r in rollers
        ]
        return sparse.block_array(grid, format="csr")

    @property
    def start(self) -> Vector:
        first = self._dealt[self._open]
        return np.concatenate([first, np.zeros(len(first) * (len(self._blocks) - 1))])

    @functools.cached_property
    def states(self) -> tuple[State, ...]:
        kinds = [*cards.FLAVORS[:SEATS], *_OTHER_KINDS]
        counts = [held(_turn.deal()[0][self._open], seat).tolist() for seat in range(SEATS)]
        hands = [
            [Hand(k for k, n in zip(kinds, hand, strict=True) for _ in range(n)) for hand in seat]
            for seat in counts
        ]
        return tuple(
            State(table[-roller:] + table[:-roller], roller)
            for roller in range(len(self._blocks))
            for table in zip(*hands, strict=True)
        )

    def game(self, i: int) -> Game:
        """A new game that starts from state `i`, to play at a `Table` or to pass as `start`."""
        size = len(self.states)
        hands, roller = self.states[whole_number(i, -size, size - 1, "The state's number")]
        return Game.from_hands(hands, self._rules, first=roller)

    def __repr__(self) -> str:
        return (
            f"<Markov chain on {self._tables:,} tables, of which {self._open.sum():,} are not "
            f"won: {len(self.start):,} states, {self.moves.nnz:,} possible moves>"
        )

    # Below, a list has an entry for each roller, with a row for each table that is not won.

    def _around(self, values: list[Any]) -> Iterator[tuple[Matrix, Any]]:
        """Each roller's block, with the values of the roller after."""
        return zip(self._blocks, values[1:] + values[:1], strict=True)

    @functools.cached_property
    def _can_end(self) -> list[NDArray[np.bool_]]:
        return self._leading_to([finish.any(axis=1) for finish in self._finishes])

    def _leading_to(self, can: list[Any]) -> list[NDArray[np.bool_]]:
        """These tables, and those from which one of them can be reached."""
        while True:
            more = [
                c | (b @ after > 0) for c, (b, after) in zip(can, self._around(can), strict=True)
            ]
            if np.array_equal(more, can):
                return can
            can = more

    def _round(self) -> Vector:
        """I - Q for once round the rollers. Tables that can never be won count as ends."""
        product = np.empty(0)
        for number, block in enumerate(self._blocks):
            dense = block if isinstance(block, np.ndarray) else block.toarray()
            dense = dense * self._can_end[number][:, None]
            product = product @ dense if number else dense
        product *= -1  # in place, since each copy takes 16 MB of a student's Binder session
        product[np.diag_indices_from(product)] += 1
        return product

    def _totals(self, gains: list[Vector]) -> list[Vector]:
        """Solves x = gain + Q x: the expected total of what each turn gains, until the end."""
        blocks = self._blocks
        gathered = gains[-1]
        for block, gain in zip(blocks[-2::-1], gains[-2::-1], strict=True):
            gathered = gain + block @ gathered
        # "Toss all" fills every row, so a dense solver is the quicker one.
        totals = [np.linalg.solve(self._round(), gathered).astype(np.float64)]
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
        once_round = self._round()
        spectrum[:, 0] = np.linalg.solve(once_round, spectrum[:, 0].real)
        shifted = shift * once_round  # I - shift Q, with no more copies than this one
        del once_round
        shifted[np.diag_indices_from(shifted)] += 1 - shift
        spectrum[:, 1] = np.linalg.solve(shifted, spectrum[:, 1])
        chances = np.fft.irfft(spectrum, SEATS, axis=1)
        return [np.roll(chances, roller, axis=1) for roller in range(SEATS)]

    @functools.cached_property
    def _can_stick(self) -> list[NDArray[np.bool_]]:
        """The tables from which the game may never end. This is decided without rounding."""
        return self._leading_to([~can for can in self._can_end])

    @functools.cached_property
    def _turns_and_squares(self) -> tuple[list[Vector], list[Vector]]:
        """The mean of the turns still to play, and of their square."""
        turns = self._totals([np.ones(self._open.sum())] * len(self._blocks))
        return turns, self._totals([2 * expected - 1 for expected in turns])

    def _dealt_milk_wins(self) -> float:
        """The chance that the seat which is dealt the milk goes on to win."""
        holders = _turn.milk_holders()
        return sum(
            float(Outlook(self, self._dealt * (holders == s), 0).wins()[s]) for s in range(SEATS)
        )

    def _from(self, start: Start | None) -> "Outlook":
        if start is None:
            return Outlook(self, self._dealt, 0)
        hands, roller = start
        kinds = [*cards.flavors_in(hands), *_OTHER_KINDS]
        seen = [*hands[roller:], *hands[:roller]]
        table = from_hands([[hand.count(kind) for kind in kinds] for hand in seen])
        return Outlook(self, np.asarray(_turn.deal()[0] == table, float), roller)


class Outlook:
    """How the game goes on, given the chance of each table and the seat about to roll."""

    def __init__(self, chain: Chain, tables: Vector, roller: int) -> None:
        self._chain, self._tables, self._roller = chain, tables, roller
        self._playing, self._block = tables[chain._open], roller % len(chain._blocks)

    def wins(self) -> Vector:
        chain, roller = self._chain, self._roller
        already = np.roll(self._tables @ chain._winners, roller)
        return np.asarray(already + self._playing @ chain._win_chances[roller]).clip(0, 1)

    @functools.cached_property
    def never(self) -> float:
        """The chance that nobody ever wins."""
        if not self._playing[self._chain._can_stick[self._block]].any():
            return 0.0
        return max(1 - float(self.wins().sum()), 1e-300)

    def moments(self) -> tuple[float, float]:
        """The mean and the variance of the length."""
        if self.never:
            return math.inf, math.inf
        turns, squares = self._chain._turns_and_squares
        mean = float(self._playing @ turns[self._block])
        return mean, float(self._playing @ squares[self._block]) - mean**2

    def ends(self) -> Iterator[float]:
        """The chance of a win at turn 0, 1, 2 and so on."""
        chain, playing = self._chain, self._playing
        yield float(self._tables[~chain._open].sum())
        steps = [(b, f.sum(axis=1)) for b, f in zip(chain._blocks, chain._finishes, strict=True)]
        steps, can_end = steps[self._block :] + steps[: self._block], chain._can_end[self._block]
        while True:
            before, ends = playing * can_end, []
            for block, finish in steps:
                ends.append(float(playing @ finish))
                playing = playing @ block
            yield from ends
            playing = playing * can_end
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


def release() -> None:
    """Let go of the chains that are kept for the next question about them."""
    chain.cache_clear()
    _turn._toss.cache_clear()
