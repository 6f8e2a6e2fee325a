"""A choice that was made, judged by what its seat knew then."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from .._engine import referee
from .._engine.game import history_of, step_through
from .._engine.moves import Decision
from .._engine.record import Record
from .._engine.view import View
from .._stats.estimate import Estimate
from .evaluator import Advice, Evaluator
from .reasons import Reason, reason_for

# For hints and reviews alike, so that a hint is always what the review calls best.
SEED = "coach"
# A smaller loss is hardly felt, and could come from what the evaluator has to assume.
LEAST_MISTAKE = 0.02
Verdict = Literal["best", "fine", "mistake"]


class Mark(NamedTuple):
    view: View
    decision: Decision
    choice: Any
    verdict: Verdict
    cost: Estimate | None  # in chance of winning; None if it cannot be told from nothing
    advice: Advice
    reason: Reason  # for the best option


def mark(evaluator: Evaluator, view: View, decision: Decision, choice: Any) -> Mark:
    advice = evaluator.advise(view, decision)
    best = advice[0].choice
    reason = reason_for(view, decision, best, evaluator.expected_hands(view))
    if choice == best:
        return Mark(view, decision, choice, "best", None, advice, reason)
    # On new luck: the games that picked the best of many would flatter it.
    gap = evaluator.duel(view, decision.kind, best, choice)
    verdict: Verdict = "mistake" if gap.clear and gap.size >= LEAST_MISTAKE else "fine"
    return Mark(
        view, decision, choice, verdict, gap.estimate if gap.clear else None, advice, reason
    )


def marks_of(record: Record, seat: int, evaluator: Evaluator) -> Iterator[tuple[int, Mark]]:
    """Each of the seat's choices that was not forced, with the number of moves before it."""
    for made, (game, move) in enumerate(step_through(record)):
        if move is not None and move.seat == seat:
            decision = referee.decision(history_of(game).now, seat)
            if len(decision.options) > 1:
                yield made, mark(evaluator, game.view(seat), decision, move.value)
