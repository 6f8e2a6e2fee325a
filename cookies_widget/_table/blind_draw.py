"""The chance that a blind draw helps, with working that can be checked by hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod

from .._engine.cards import HAND_SIZE, MILK, WILD, Card, deck
from .._engine.view import View, memory_of
from .._text.numbers import counted
from .advice import best_flavors
from .whereabouts import not_at
from .words import cards_named

Ratio = tuple[int, int]  # not reduced, so that it shows what was counted


@dataclass(frozen=True)
class BlindDraw:
    count: int
    helpful: list[Card]
    known: list[Card]  # certainly in the hand drawn from
    pool: list[Card]  # what its other cards could be, each taken to be as likely

    @classmethod
    def of(cls, view: View, other: int, count: int, set_aside: Sequence[Card]) -> "BlindDraw":
        """`count` cards drawn from `other`, as the view's seat sees it."""
        known = memory_of(view).known[other].copy()
        pool = Counter(deck(view.flavors)) - known - not_at(view, other)
        kept = list((Counter(view.hand) - Counter(set_aside)).elements())
        helpful = [WILD, *best_flavors(kept)]
        if view.roll is not None and view.roll.amount == "milk":
            del known[MILK]  # it cannot come straight back
        elif MILK not in view.hand:
            helpful.insert(0, MILK)
        return cls(count, helpful, list(known.elements()), list(pool.elements()))

    @property
    def unknown(self) -> int:
        return HAND_SIZE - len(self.known)

    def _duds(self, cards: list[Card]) -> int:
        return sum(card not in self.helpful for card in cards)

    def _misses(self) -> dict[int, list[Ratio]]:
        """For each number of unknown cards drawn, the factors of the chance that none helps."""
        duds, misses = self._duds(self.pool), {}
        for n in range(min(self.count, self.unknown, duds) + 1):
            ways = comb(self._duds(self.known), self.count - n) * comb(self.unknown, n)
            if ways:
                which = [(ways, comb(HAND_SIZE, self.count))] if self.known else []
                misses[n] = which + [(duds - k, len(self.pool) - k) for k in range(n)]
        return misses

    def chance(self) -> Fraction:
        misses = (prod(Fraction(*ratio) for ratio in ratios) for ratios in self._misses().values())
        return Fraction(1) - sum(misses)

    def working(self, name: str) -> list[str]:
        steps = [f"You know that {name} holds {cards_named(self.known)}."] if self.known else []
        if self.unknown:
            steps.append(
                f"That hand has {counted(self.unknown, 'unknown card')}. Of the "
                f"{len(self.pool)} that could be there, {self._duds(self.pool)} would not help."
            )
        misses = self._misses()
        if not misses:
            return [*steps, "So every possible draw helps."]
        if self.known:
            steps.append(f"There are {comb(HAND_SIZE, self.count)} ways to draw {self.count} of 7.")
        for n, ratios in misses.items():
            drawn = " and ".join(
                f"{number} {kind}"
                for number, kind in [(self.count - n, "known"), (n, "unknown")]
                if number
            )
            product = " × ".join(f"{top}/{bottom}" for top, bottom in ratios)
            steps.append(f"No help from {drawn}: {product}.")
        none = 1 - self.chance()
        in_all = f"No help in all: {none}. " if len(misses) > 1 else ""
        return [*steps, f"{in_all}So the chance is 1 − {none}."]
