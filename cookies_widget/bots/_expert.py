"""The bot that plays by the evaluator."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .._engine.cards import Card, Hand
from .._engine.moves import Decision
from .._engine.view import View
from ._card_counter import CardCounter

if TYPE_CHECKING:
    from .._coach.evaluator import Evaluator


class Expert(CardCounter):
    """Plays each of its options on, many times, from guesses at the hands that it cannot see.

    Where that leaves them level, it chooses as a CardCounter does. Without Numba it plays on fewer
    games, and is little better than one.
    """

    _evaluator: "Evaluator | None" = None
    _ranked: tuple[View, list[Any]] | None = None

    def give(self, view: View, count: int) -> Sequence[str]:
        habit = Hand(map(Card, super().give(view, count)))
        return Hand(self._choose(view, ("give",), count, view.hand, habit))

    def grab(self, view: View, pile: Sequence[Card]) -> str:
        # In a race it is asked again for a second and a third wish.
        if self._ranked and self._ranked[0] == view and set(pile) <= set(self._ranked[1]):
            return Card(next(card for card in self._ranked[1] if card in pile))
        return Card(self._choose(view, ("grab", "take"), 1, pile, super().grab(view, pile)))

    def partner(self, view: View, seats: Sequence[int]) -> int:
        return int(self._choose(view, ("partner", "look"), 1, seats, super().partner(view, seats)))

    def _choose(
        self, view: View, kinds: Sequence[str], count: int, among: Sequence[Any], habit: Any
    ) -> Any:
        # Only now, so that the first table appears sooner.
        from .._coach.evaluator import Evaluator, brisk_effort
        from .._coach.playouts import open_choice

        owed = open_choice(view)
        if owed is None or owed.kind not in kinds or owed.count != count:
            return habit  # a student's "what if", from which no game goes on
        options = Decision(owed.seat, owed.kind, count, tuple(among)).options
        if len(options) == 1 or not set(options) <= set(owed.options):
            return habit
        if self._evaluator is None:
            self._evaluator = Evaluator(str(self.random.getrandbits(64)), brisk_effort())
        self._ranked = view, self._evaluator.rank(view, owed.kind, options, habit)
        return self._ranked[1][0]
