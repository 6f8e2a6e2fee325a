"""A distribution with no last outcome: how many turns something takes."""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count
from random import Random
from typing import Any

from .._text.numbers import decimal
from ._chances import Number, as_limit, level_to_reach
from ._distribution import Distribution, Event
from ._numbers import as_chance, meant

_LEFT_UNLISTED = Fraction(1, 10_000)
_MOST_TURNS_IN_A_SUM = {Fraction: 600, float: 5_000}  # the work grows with their square
_COMPARISONS = (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne)
_CUT = "Cut it short first, as in wait.given(range(100)), or use wait.sample(1000)."


class Wait(Distribution):
    """A number of turns with no upper limit.

    It lists outcomes until they cover 99.99%, and works out later ones when asked for them.
    `ends` yields the chance of ending at turn 0, 1, 2 and so on.
    """

    def __init__(
        self,
        ends: Iterator[Number],
        moments: tuple[Number, Number],
        title: str,
        *,
        most_turns: int,
        never: Number,
        note: str = "",
    ) -> None:
        self._ends, self._exact_moments, self._most_turns = ends, moments, most_turns
        self._never = never
        self._at = [next(ends)]
        self._by = [self._at[0]]
        while 1 - never - self._by[-1] > _LEFT_UNLISTED and len(self._at) <= most_turns:
            self._reach(len(self._at))
        self._fill(dict(enumerate(self._at)), title, "turns", note)

    @property
    def never(self) -> Number:
        """The chance that the wait never ends."""
        return as_chance(self._never)

    def _reach(self, turn: int) -> int:
        if turn > self._most_turns:
            raise ValueError(f"These chances are worked out up to turn {self._most_turns:,} only.")
        while len(self._at) <= turn:
            self._at.append(next(self._ends))
            self._by.append(self._by[-1] + self._at[-1])
        return turn

    def __getitem__(self, outcome: Any) -> Number:
        turn = self._spelled(outcome)
        if turn % 1 == 0 and turn >= 0:
            return as_chance(self._at[self._reach(int(turn))])
        return as_chance(self._zero)

    def _spelled(self, outcome: Any) -> Any:
        return meant(super()._spelled(outcome))

    def _likelihoods(self, event: Event) -> dict[Any, Number]:
        if callable(event):
            raise ValueError(
                "A wait has no last outcome, so a function cannot be tried on them all. "
                "Use a comparison such as wait > 3, or a list such as range(3, 6)."
            )
        if not isinstance(event, Distribution):
            return super()._likelihoods(event)
        limit, holds = self._cut_by(event)
        return {turn: int(holds(turn)) for turn in range(self._reach(math.floor(limit)) + 1)}

    def _cut_by(self, event: Distribution) -> tuple[Any, Callable[[Any], bool]]:
        """The number that `event` compares this wait with, and whether it holds for a turn."""
        wait, compare, limit = event._cut
        if not any(wait is known for known in (self, *self._before)):
            raise ValueError("An event must compare this very wait with a number, as in wait > 3.")
        return limit, lambda turn: bool(compare(turn, limit))

    def chance(self, event: Event) -> Number:
        if not isinstance(event, Distribution):
            return super().chance(event)
        limit, holds = self._cut_by(event)
        later = 1 - self.at_most(limit) if holds(math.inf) else 0
        return as_chance(super().chance(event) + later)

    def given(self, event: Event) -> Distribution:
        if not isinstance(event, Distribution) or not self._cut_by(event)[1](math.inf):
            return super().given(event)
        if not (total := self.chance(event)):
            raise ValueError("That event never happens, so nothing can be given it.")
        out = {turn: self[turn] for turn, kept in self._likelihoods(event).items() if not kept}
        mean, variance = self._moments()
        if not self._never:
            squares = variance + mean * mean - sum(k * k * p for k, p in out.items())
            mean = (mean - sum(k * p for k, p in out.items())) / total
            variance = squares / total - mean * mean
        if isinstance(total, float) and total < _LEFT_UNLISTED:
            raise ValueError(f"That is too rare to work out in floats. {_CUT}")
        ends = (self._zero if turn in out else self[turn] / total for turn in count())
        most, never = self._most_turns, self._never / total
        left = Wait(ends, (mean, variance), "", most_turns=most, never=never, note=self._note)
        left._before = (self, *self._before)
        return left

    def at_most(self, limit: float) -> Number:
        turn = math.floor(meant(as_limit(limit)))
        return as_chance(self._zero if turn < 0 else self._by[self._reach(turn)])

    def at_least(self, limit: float) -> Number:
        return as_chance(1 - self.at_most(math.ceil(meant(as_limit(limit))) - 1))

    def _moments(self) -> tuple[Number, Number]:
        return self._exact_moments

    def quantile(self, q: float | Fraction) -> float:
        level = level_to_reach(q, self._zero)
        if level >= 1 - self._never and self._by[-1] < level:
            return math.inf
        turn = 0
        while not self._at[self._reach(turn)] or self._by[turn] < level:
            turn += 1
        return turn

    # Combining

    def map(self, function: Callable[[Any], Any]) -> Distribution:
        raise ValueError(f"A wait has no last outcome, so map cannot try them all. {_CUT}")

    def _draw(self, size: int, luck: Random) -> list[Any]:
        draws, ending = [luck.random() for _ in range(size)], float(1 - self._never)
        highest = max((draw for draw in draws if draw < ending), default=0)
        while self._by[-1] <= highest:
            self._reach(len(self._at))
        by = list(map(float, self._by))
        return [bisect_right(by, draw) if draw < ending else math.inf for draw in draws]

    def _with_number(
        self, number: Any, combine: Callable[[Any, Any], Any], *, flipped: bool
    ) -> Distribution:
        result = self._with(Distribution([meant(number)]), combine, flipped=flipped)
        if combine in _COMPARISONS:  # Python turns 3 < wait round, so these are never flipped
            result._cut = self, combine, meant(number)
        return result

    def _with(
        self, other: Distribution, combine: Callable[[Any, Any], Any], *, flipped: bool
    ) -> Distribution:
        if combine is operator.add and other._counts_something() and min(other, default=0) >= 0:
            return self._then(other)
        if combine in _COMPARISONS and not isinstance(other, Wait):
            return self._against(other, (lambda a, b: combine(b, a)) if flipped else combine)
        raise ValueError(
            "A wait has no last outcome. It can be added to another wait or to a number of turns, "
            f"and compared with anything that has a last outcome, but no more. {_CUT}"
        )

    def _then(self, other: Distribution) -> "Wait":
        """This wait, and then another."""
        exact = isinstance(self._zero + other._zero, Fraction)
        kind: Any = Fraction if exact else float
        most = min(self._most_turns, getattr(other, "_most_turns", self._most_turns))
        if isinstance(other, Wait):
            most = min(most, _MOST_TURNS_IN_A_SUM[kind])
        if max(self, default=0) + max(other, default=0) > most:
            raise ValueError(f"That sum can be over {most:,} turns, which is the limit. {_CUT}")

        def ends() -> Iterator[Number]:
            mine, theirs = [], {}
            for turn in count():
                mine.append(kind(self[turn]))
                if other[turn]:
                    theirs[turn] = kind(other[turn])
                yield sum((p * mine[turn - k] for k, p in theirs.items()), kind(0))

        (mean, variance), (more, spread) = self._moments(), other._moments()
        never = 1 - (1 - self._never) * (1 - getattr(other, "_never", 0))
        moments, note = (mean + more, variance + spread), self._note or other._note
        return Wait(ends(), moments, "Turns in all", most_turns=most, never=never, note=note)

    def _against(self, other: Distribution, holds: Callable[[Any, Any], bool]) -> Distribution:
        other._need_numbers()
        true = self._zero
        for limit, chance in other.items():
            at_most, at_least = self.at_most(limit), self.at_least(limit)
            sides = ((-1, 1 - at_least), (0, self[limit]), (1, 1 - at_most))
            true += chance * sum(share for side, share in sides if holds(side, 0))
        return self._derived({False: 1 - true, True: true}, other)

    # Drawing

    def _is_short(self) -> bool:
        return self._by[-1] == 1 and super()._is_short()

    def _summary(self) -> str:
        if self._never:
            return f"The chance that it never ends is {self.never}, so the mean is infinite."
        if self._by[-1] < 0.5:
            return f"Mean {decimal(self.mean)}, standard deviation {decimal(self.sd)}."
        return super()._summary()
