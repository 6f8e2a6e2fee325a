"""One turn of the three-player game as a matrix, with seats counted from the roller."""

import functools

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .._engine.cards import HAND_SIZE
from .._engine.dice import Roll
from .._engine.rules import Rules
from ._dice import rolls
from ._tables import ASIDE, MILK, SEATS, WILD, Flow, Matrix, Tables, held, relabelling, reseated

Lineup = tuple[bool, ...]  # for each seat, whether it is a Collector
_NOTHING_DEALT = np.zeros(1, np.int64)


@functools.cache
def deal() -> tuple[Tables, NDArray[np.float64]]:
    """Every table with three full hands, and its chance of being dealt."""
    flow = Flow(_NOTHING_DEALT)
    flow.scramble(HAND_SIZE, [False] * SEATS)
    return flow.tables, flow.matrix(flow.tables).toarray()[0]


def milk_holders() -> NDArray[np.int64]:
    tables = deal()[0]
    return (held(tables, 1)[:, MILK] + 2 * held(tables, 2)[:, MILK]).astype(np.int64)


def winners(set_size: int) -> NDArray[np.bool_]:
    """A row a table and a column a seat: whether that hand wins."""
    hands = np.stack([held(deal()[0], seat) for seat in range(SEATS)], axis=1)
    best_set = hands[..., :WILD].max(axis=-1) + hands[..., WILD]
    won: NDArray[np.bool_] = (hands[..., MILK] > 0) & (best_set >= set_size)
    return won


def _reseating(sources: list[int]) -> Matrix:
    tables = deal()[0]
    return relabelling(reseated(tables, sources), tables)


def _milk(action: str) -> Matrix:
    tables, holders = deal()[0], milk_holders()
    total = sparse.csr_array((len(tables), len(tables)))
    for holder in range(SEATS):
        left, right = (holder + 1) % SEATS, (holder - 1) % SEATS
        owners = {"swap": [0], "pass_left": [left], "pass_right": [right], "toss": [left, right]}
        rows = relabelling(tables[holders == holder], tables)
        for owner in owners[action]:
            flow = Flow(tables[holders == holder])
            flow.give_milk(holder, ASIDE)
            if owner != holder:
                flow.give(owner, holder, 1)  # before the milk arrives
            flow.give_milk(ASIDE, owner)
            total += rows.T @ flow.matrix(tables) / len(owners[action])
    return total


def _swap(count: int, lineup: Lineup, partner: int, blind: bool) -> Matrix:
    if count == HAND_SIZE:
        return _reseating([1, 0, 2] if partner == 1 else [2, 1, 0])
    flow = Flow(deal()[0])
    flow.give(0, ASIDE, count, collector=lineup[0])
    flow.give(partner, 0, count, collector=lineup[partner] and not blind)
    flow.give(ASIDE, partner, count)
    return flow.matrix(deal()[0])


def _pass(count: int, lineup: Lineup, side: int) -> Matrix:
    if count == HAND_SIZE:
        return _reseating([(seat - side) % SEATS for seat in range(SEATS)])
    flow = Flow(deal()[0])
    # Against the direction of the pass, so that each seat has chosen before it receives.
    last, middle = -side % SEATS, side % SEATS
    flow.give(0, ASIDE, count, collector=lineup[0])
    flow.give(last, 0, count, collector=lineup[last])
    flow.give(middle, last, count, collector=lineup[middle])
    flow.give(ASIDE, middle, count)
    return flow.matrix(deal()[0])


@functools.lru_cache(maxsize=4)
def _toss(count: int, lineup: Lineup) -> Matrix:
    """For "all", a single row: what was held before makes no difference."""
    tables = deal()[0]
    flow = Flow(_NOTHING_DEALT if count == HAND_SIZE else tables)
    if count < HAND_SIZE:
        for seat in range(SEATS):
            flow.give(seat, ASIDE, count, collector=lineup[seat])
    flow.scramble(count, lineup)
    return flow.matrix(tables)


def _any_toss(count: int, lineup: Lineup) -> Matrix:
    # A toss is the same wherever the bots sit, so one order of them serves for all.
    order = sorted(range(SEATS), key=lineup.__getitem__)
    there, matrix = _reseating(order), _toss(count, tuple(sorted(lineup)))
    return (matrix if count == HAND_SIZE else there @ matrix) @ there.T


def _after(roll: Roll, lineup: Lineup, blind: bool) -> Matrix:
    if roll.amount == "milk":
        return _milk(roll.action)
    count = HAND_SIZE if roll.amount == "all" else int(roll.amount)
    if roll.action == "swap":
        return (_swap(count, lineup, 1, blind) + _swap(count, lineup, 2, blind)) / 2
    if roll.action == "toss":
        return _any_toss(count, lineup)
    return _pass(count, lineup, 1 if roll.action == "pass_left" else -1)


def turn(lineup: Lineup, rules: Rules) -> NDArray[np.float64]:
    """From the table as this roller sees it to the table as the next roller does."""
    total = np.zeros((len(deal()[0]),) * 2)
    for roll, chance in rolls(rules).items():
        after = _after(roll, lineup, rules.blind_swap).toarray()  # "toss all" is one row for all
        after *= float(chance)
        total += after
        del after
    return total[:, np.argsort(_reseating([1, 2, 0]).indices)]
