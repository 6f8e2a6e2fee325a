"""Every way the cards can lie in a three-player game, and the chances of moving between them.

A table is one integer: for each kind of card, how many each seat holds. Cards that no seat holds
are aside: on the pile, or on their way. Flavors are interchangeable, so they are kept sorted.
A turn moves one card at a time, and each such step is a sparse matrix.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .._engine.cards import CARDS_PER_FLAVOR, HALF_EATENS, HAND_SIZE, WILDS

Tables = NDArray[np.int64]
Matrix = Any  # a SciPy sparse array
SEATS = 3
ASIDE = SEATS
WILD, MILK, HALF_EATEN = 3, 4, 5  # the kinds after the three flavors
_DECK = np.array([CARDS_PER_FLAVOR] * SEATS + [WILDS[SEATS], 1, HALF_EATENS[SEATS]], np.int8)
_KIND_BITS, _SEAT_BITS = 9, 3
_KIND_SHIFTS = _KIND_BITS * np.arange(len(_DECK), dtype=np.int64)
_FIXED_WORTH = np.array([20, 30, -1], np.int8)


def held(tables: Tables, place: int) -> NDArray[np.int8]:
    """A row a table: how many of each kind are at this seat, or aside."""
    if place == ASIDE:
        return _DECK - held(tables, 0) - held(tables, 1) - held(tables, 2)
    return (tables[:, None] >> _KIND_SHIFTS + _SEAT_BITS * place & 7).astype(np.int8)


def from_hands(hands: Sequence[Sequence[int]]) -> Tables:
    """The one table on which each seat has these counts of each kind."""
    counts = np.array(hands, np.int64) << _KIND_SHIFTS + _SEAT_BITS * np.arange(SEATS)[:, None]
    return _sorted_flavors(counts.sum(keepdims=True)[0])


def _sorted_flavors(tables: Tables) -> Tables:
    a, b, c = (tables >> _KIND_BITS * flavor & 511 for flavor in range(SEATS))
    low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
    rest = tables >> _KIND_BITS * SEATS << _KIND_BITS * SEATS
    middle = a + b + c - low - high
    return np.asarray(rest | high << 2 * _KIND_BITS | middle << _KIND_BITS | low)


def reseated(tables: Tables, sources: Iterable[int]) -> Tables:
    """The tables on which seat s has the hand that `sources[s]` had."""
    one_seat = int((7 << _KIND_SHIFTS).sum())
    moved = np.zeros_like(tables)
    for seat, source in enumerate(sources):
        moved |= (tables >> _SEAT_BITS * source & one_seat) << _SEAT_BITS * seat
    return _sorted_flavors(moved)


def _one_card(place: int) -> Tables:
    return np.zeros_like(_KIND_SHIFTS) if place == ASIDE else 1 << _KIND_SHIFTS + _SEAT_BITS * place


def _pick(cards: NDArray[np.int8], worth: NDArray[np.int8] | None) -> NDArray[np.float64]:
    """The chance of each kind: of a random card, or of a random kind among those worth most."""
    weights: NDArray[Any] = cards
    if worth is not None:
        worth = np.where(cards > 0, worth, np.int8(-99))
        weights = (worth == worth.max(axis=1, keepdims=True)) & (cards > 0)
    chances: NDArray[np.float64] = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
    return chances


def _worth(hand: NDArray[np.int8]) -> NDArray[np.int8]:
    worth = hand.copy()
    worth[:, WILD:] = _FIXED_WORTH
    return worth


class Flow:
    """Some steps from `tables` on. `self.tables` is wherever the cards may have got to."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._steps: list[Matrix] = []

    def _step(self, moves: Iterable[tuple[NDArray[np.float64], int, int]]) -> None:
        """Each move is the chances of each kind on each table, a source and a target."""
        rows, reached, chances = [], [], []
        for chance, source, target in moves:
            row, kind = np.nonzero(chance)
            change = _one_card(target) - _one_card(source)
            rows.append(row.astype(np.int32))
            reached.append(_sorted_flavors(self.tables[row] + change[kind]))
            chances.append(chance[row, kind])
        tables, columns = np.unique(np.concatenate(reached), return_inverse=True)
        entries = np.concatenate(chances), (np.concatenate(rows), columns.astype(np.int32))
        self._steps.append(sparse.csr_array(entries, shape=(len(self.tables), len(tables))))
        self.tables = tables

    def give(self, source: int, target: int, count: int, *, collector: bool = False) -> None:
        """`source` gives `count` cards: a Collector's lowest, or else random ones."""
        for _ in range(count):
            cards = held(self.tables, source)
            self._step([(_pick(cards, -_worth(cards) if collector else None), source, target)])

    def give_milk(self, source: int, target: int) -> None:
        chance = np.zeros((len(self.tables), len(_DECK)))
        chance[:, MILK] = 1
        self._step([(chance, source, target)])

    def scramble(self, count: int, collectors: Sequence[bool]) -> None:
        """Every seat grabs `count` cards."""
        if not any(collectors):  # then who grabs when makes no difference
            for seat in range(SEATS):
                self.give(ASIDE, seat, count)
            return
        for _ in range(count * SEATS):
            hands = [held(self.tables, seat) for seat in range(SEATS)]
            pile = _DECK - hands[0] - hands[1] - hands[2]
            short = np.array([hand.sum(axis=1, keepdims=True) < HAND_SIZE for hand in hands])
            quickest = short / short.sum(axis=0)
            self._step(
                (quickest[s] * _pick(pile, _worth(hands[s]) if collectors[s] else None), ASIDE, s)
                for s in range(SEATS)
            )

    def matrix(self, onto: Tables) -> Matrix:
        """From the first tables to the last, which are numbered as in `onto`."""
        steps = [*self._steps, relabelling(self.tables, onto)]
        # Both ends are narrow and the middle is wide, so work from each end towards the middle.
        before, after = steps.pop(0), steps.pop()
        while steps:
            if before.nnz <= after.nnz:
                before = before @ steps.pop(0)
            else:
                after = steps.pop() @ after
        return before @ after


def relabelling(tables: Tables, onto: Tables) -> Matrix:
    """The matrix that takes each of `tables` to its place in the sorted `onto`."""
    size = len(tables)
    # With 64-bit indices here, every product would have them, and take a third more memory.
    places = np.searchsorted(onto, tables).astype(np.int32)
    entries = np.ones(size), places, np.arange(size + 1, dtype=np.int32)
    return sparse.csr_array(entries, shape=(size, len(onto)))
