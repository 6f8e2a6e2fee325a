"""The chance that a blind draw helps, with working that can be checked by hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod

from .._engine.cards import HAND_SIZE, MILK, WILD, Card, best_set, deck, deck_order
from .._engine.view import View, memory_of
from . import words
from .narrator import cards_named
from .whereabouts import not_at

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
        have = best_set(kept)
        wanted = [WILD, *sorted(view.flavors, key=deck_order)] if have < view.rules.set_size else []
        helpful = [card for card in wanted if best_set([*kept, card]) > have]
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
        if not self.helpful:
            return [words.NOTHING_HELPS()]
        steps = [words.KNOWN(name=name, cards=cards_named(self.known))] if self.known else []
        if self.unknown:
            duds = self._duds(self.pool)
            steps.append(words.UNKNOWN(self.unknown, pool=len(self.pool), duds=duds))
        misses = self._misses()
        if not misses:
            return [*steps, words.ALL_HELP()]
        if self.known:
            steps.append(words.WAYS(ways=comb(HAND_SIZE, self.count), count=self.count))
        for unknown, ratios in misses.items():
            known = self.count - unknown
            alone = words.NO_HELP_KNOWN if known else words.NO_HELP_UNKNOWN
            no_help = words.NO_HELP_BOTH if known and unknown else alone
            product = " × ".join(f"{top}/{bottom}" for top, bottom in ratios)
            steps.append(no_help(known=known, unknown=unknown, product=product))
        none = 1 - self.chance()
        in_all = f"{words.NO_HELP_IN_ALL(chance=none)} " if len(misses) > 1 else ""
        return [*steps, in_all + words.SO_THE_CHANCE(chance=none)]
