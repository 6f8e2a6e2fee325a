"""Every outcome of something, each with its chance."""

import math
import numbers
import operator
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, reduce
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any

from .._engine.chance import as_seed
from .._support.checks import how_many, shown
from .._text.numbers import decimal
from ._chances import (
    Number,
    as_chances,
    as_likelihood,
    as_limit,
    as_outcome,
    divide,
    gathered,
    level_to_reach,
    paired,
    plain,
    power,
    weights,
)
from ._numbers import Exact, as_chance, meant
from ._picture import MOST_ROWS, Picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_DRAWS = 10_000_000


Event = Callable[[Any], object] | Iterable[Any]
Operator = Callable[["Distribution", Any], "Distribution"]


def _operator(combine: Callable[[Any, Any], Any], *, flipped: bool = False) -> Operator:
    def method(self: "Distribution", other: "Distribution | float | Fraction") -> "Distribution":
        if not isinstance(other, Distribution):
            return self._with_number(as_limit(other), combine, flipped=flipped)
        if hasattr(other, "never") and not hasattr(self, "never"):  # only a wait knows its tail
            return other._with(self, combine, flipped=not flipped)
        return self._with(other, combine, flipped=flipped)

    return method


def _equality(same: Callable[[Any, Any], Any]) -> Any:
    def method(self: "Distribution", other: Any) -> Any:
        other = plain(other)
        if isinstance(other, Distribution):
            return _tie(self, other, same)
        if isinstance(other, numbers.Real) and not isinstance(other, bool) and self._is_numbers():
            return _operator(same)(self, other)
        if other is None or isinstance(other, Mapping):
            return same(dict(self), other)
        wanted = self._likelihoods([other])
        return self._following({k: same(k in wanted, True) for k in self})

    return method


def _tie(one: "Distribution", other: "Distribution", same: Callable[[Any, Any], Any]) -> Any:
    """The chance of a tie. In `if` and `assert` it says whether the two are alike, as dicts do."""
    alike = same(dict(one), dict(other))
    if hasattr(one, "never") and hasattr(other, "never"):
        return alike  # the chance would need both tails
    short, long = (other, one) if hasattr(one, "never") else (one, other)
    tie = sum((p * long[k] for k, p in short.items() if k in long), one._zero + other._zero)
    result = one._derived({same(0, 1): 1 - tie, same(0, 0): tie}, other)
    result._truth = alike
    return result


def _both(word: str) -> Any:
    def method(self: "Distribution", *other: object) -> Any:
        raise TypeError(
            "That could be about one outcome or about two. For one, use a function, as in "
            f"die.chance(lambda face: face > 2 {word} face < 5). For two, multiply the chances."
        )

    return method


class Distribution(Mapping[Any, Number]):
    """Reads like a dict from outcome to chance, and draws itself in a notebook.

    Build one from such a dict, or from a list of equally likely outcomes. `a + b`, `a > b` and the
    like treat the two as independent, so `die + die` is two dice and `2 * die` is one, doubled.
    """

    def __init__(
        self,
        chances: Mapping[Any, Number] | Iterable[Any],
        title: str = "",
        name: str = "outcome",
        note: str = "",
    ) -> None:
        self._fill(as_chances(chances), title, name, note)

    def _fill(self, chances: Mapping[Any, Number], title: str, name: str, note: str) -> None:
        possible = [outcome for outcome, chance in chances.items() if chance]
        if all(isinstance(outcome, numbers.Real) for outcome in possible):
            possible.sort()
        self._chances = {outcome: as_chance(chances[outcome]) for outcome in possible}
        self._listed = list(chances)  # with those that have become impossible
        self._has_numbers = any(isinstance(outcome, numbers.Real) for outcome in chances)
        self._follows: tuple[Distribution, Mapping[Any, Any]] | None = None
        self._cut: tuple[Any, Any, Any] = None, None, 0  # a wait, a comparison and a number
        self._before: tuple[Distribution, ...] = ()  # the same outcome, before each `given`
        self._truth: bool | None = None
        self._title, self._name, self._note = title, name, note
        self._zero: Number = (
            0.0 if any(isinstance(p, float) for p in chances.values()) else Fraction(0)
        )

    def __getitem__(self, outcome: Any) -> Number:
        outcome = self._spelled(outcome)
        return self._chances[outcome] if outcome in self._chances else as_chance(self._zero)

    def _spelled(self, outcome: Any) -> Any:
        """As it is listed here. A KeyError says that it is the wrong sort of thing."""
        if isinstance(outcome, Distribution):
            raise KeyError("For the chance of an event, write die.chance(die > 3).")
        outcome = as_outcome(outcome)
        if isinstance(outcome, bool) and not any(isinstance(k, bool) for k in self._listed):
            raise KeyError(f"These outcomes are not True and False, but {shown(list(self))}.")
        number = isinstance(outcome, numbers.Real)
        if (key := meant(outcome)) not in self._spellings and not (number and self._has_numbers):
            raise KeyError(f"{shown(outcome)} is not one of the outcomes {shown(list(self))}.")
        return self._spellings.get(key, outcome)

    @cached_property
    def _spellings(self) -> dict[Any, Any]:
        return {meant(outcome): outcome for outcome in self._listed}

    def __contains__(self, outcome: object) -> bool:
        try:
            return bool(self[outcome])
        except KeyError:
            return False

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def chance(self, event: Event) -> Number:
        """The chance of an event: a comparison such as `die > 3`, a list of outcomes, or a
        function of the outcome that gives True or False, or a likelihood."""
        likely = self._likelihoods(event).items()
        return as_chance(sum((self[outcome] * p for outcome, p in likely), self._zero))

    def _likelihoods(self, event: Event) -> dict[Any, Number]:
        if isinstance(event, Distribution):
            event = self._as_function(event)
        if callable(event):
            return {outcome: as_likelihood(event(outcome), outcome) for outcome in self}
        if isinstance(event, str | Mapping) or not isinstance(event, Iterable):
            raise ValueError(f"Give a list of outcomes or a function, not {shown(event)}.")
        return dict.fromkeys(map(self._spelled, event), 1)

    def _as_function(self, event: "Distribution") -> Callable[[Any], Any]:
        """What `event` makes of each outcome here, if it follows from the outcome alone."""
        if not all(isinstance(outcome, bool) for outcome in event):
            raise ValueError("An event is true or false, such as die > 3.")
        steps: list[Mapping[Any, Any]] = []
        while not any(event is known for known in (self, *self._before)):
            if event._follows is None:
                raise ValueError(
                    "That event is not about this outcome alone: two distributions in a comparison "
                    "are independent, even die and die. For its own chance write (a > b)[True], "
                    "or give a function, such as lambda face: face > 3."
                )
            event, step = event._follows
            steps.insert(0, step)
        return lambda outcome: reduce(lambda value, step: step[meant(value)], steps, outcome)

    def at_most(self, limit: float) -> Number:
        """The chance of `limit` or less."""
        self._need_numbers()
        limit = meant(as_limit(limit))
        return self._total(lambda outcome: outcome <= limit)

    def at_least(self, limit: float) -> Number:
        """The chance of `limit` or more."""
        self._need_numbers()
        limit = meant(as_limit(limit))
        return self._total(lambda outcome: outcome >= limit)

    def _total(self, holds: Callable[[Any], Any]) -> Number:
        return as_chance(sum((p for k, p in self._chances.items() if holds(meant(k))), self._zero))

    def _moments(self) -> tuple[Number, Number]:
        """The mean and the variance."""
        self._need_numbers()
        pairs = [(meant(k), p) for k, p in self._chances.items()]
        mean = sum((k * p for k, p in pairs), self._zero)
        if isinstance(mean, float):  # the shorter way, below, would lose its digits
            return mean, math.fsum((k - mean) ** 2 * p for k, p in pairs)
        variance = sum((k * k * p for k, p in pairs), self._zero) - mean * mean
        floats = any(isinstance(outcome, float) for outcome in self)
        return (float(mean), float(variance)) if floats else (mean, variance)

    @property
    def mean(self) -> Number:
        mean = self._moments()[0]
        return float(mean) if isinstance(mean, float) else Exact(mean)

    @property
    def variance(self) -> Number:
        variance = self._moments()[1]
        return float(variance) if isinstance(variance, float) else Exact(variance)

    @property
    def sd(self) -> float:
        """The standard deviation."""
        return math.sqrt(max(self._moments()[1], 0))

    @property
    def median(self) -> float:
        return self.quantile(0.5)

    def quantile(self, q: float | Fraction) -> float:
        """The smallest outcome k for which `at_most(k)` reaches `q`."""
        self._need_numbers()
        level, total, outcome = level_to_reach(q, self._zero), self._zero, 0
        for outcome in self:
            total += self[outcome]
            if total >= level:
                break
        return outcome

    def _counts_something(self) -> bool:
        return all(type(outcome) is int for outcome in self)

    def _is_numbers(self) -> bool:
        return all(isinstance(outcome, numbers.Real) for outcome in self)

    def _need_numbers(self) -> None:
        if not self._is_numbers():
            raise TypeError(f"These outcomes are not numbers: {shown(list(self))}.")

    # Combining

    def map(self, function: Callable[[Any], Any]) -> "Distribution":
        """The distribution of `function(outcome)`."""
        if not callable(function):
            raise ValueError(f"Give a function, such as lambda k: 2 * k, not {shown(function)}.")
        return self._following({outcome: function(outcome) for outcome in self})

    def _following(self, results: Mapping[Any, Any]) -> "Distribution":
        """The distribution of each outcome's result, which remembers what it follows from."""
        derived = self._derived(gathered((results[k], p) for k, p in self._chances.items()))
        derived._follows = self, {meant(k): as_outcome(result) for k, result in results.items()}
        return derived

    def given(self, event: Event) -> "Distribution":
        """The chances once it is known that `event` happened, by Bayes' rule. See `chance`."""
        both = {outcome: self[outcome] * p for outcome, p in self._likelihoods(event).items()}
        if not (total := sum(both.values())):
            raise ValueError("That event never happens, so nothing can be given it.")
        left = self._derived(
            dict.fromkeys(self._listed, self._zero) | {k: p / total for k, p in both.items()}
        )
        left._name, left._before = self._name, (self, *self._before)
        return left

    def sample(self, n: int, seed: int | str | None = None) -> list[Any]:
        """`n` independent outcomes. The same seed gives the same ones."""
        size = how_many(n, 0, MOST_DRAWS, "The size of the sample")
        return self._draw(size, Random(as_seed(seed).encode(errors="replace")))

    def _draw(self, size: int, luck: Random) -> list[Any]:
        outcomes, totals = list(self), list(accumulate(weights(self)[0].values()))
        if isinstance(self._zero, float):
            return luck.choices(outcomes, cum_weights=totals, k=size)
        return [outcomes[bisect_right(totals, luck.randrange(totals[-1]))] for _ in range(size)]

    def _with_number(
        self, number: Any, combine: Callable[[Any, Any], Any], *, flipped: bool
    ) -> "Distribution":
        self._need_numbers()
        exact = meant(number)
        results = {k: combine(*(meant(k), exact)[:: -1 if flipped else 1]) for k in self}
        if any(isinstance(k, float) for k in (number, *self)):
            results = {k: r if isinstance(r, bool) else float(r) for k, r in results.items()}
        return self._following(results)

    def _with(
        self, other: "Distribution", combine: Callable[[Any, Any], Any], *, flipped: bool
    ) -> "Distribution":
        self._need_numbers()
        other._need_numbers()
        left, right = (other, self) if flipped else (self, other)
        return self._derived(paired(left, right, combine), other)

    def _derived(
        self, chances: Mapping[Any, Number], other: "Distribution | None" = None
    ) -> "Distribution":
        """A new distribution, which rests on the same assumptions."""
        derived = Distribution.__new__(Distribution)
        note = self._note or ("" if other is None else other._note)
        derived._fill(gathered(chances.items()), "", "outcome", note)
        return derived

    __add__, __radd__ = _operator(operator.add), _operator(operator.add, flipped=True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, flipped=True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, flipped=True)
    __truediv__, __rtruediv__ = _operator(divide), _operator(divide, flipped=True)
    __floordiv__, __mod__ = _operator(operator.floordiv), _operator(operator.mod)
    __pow__, __rpow__ = _operator(power), _operator(power, flipped=True)
    __lt__, __le__ = _operator(operator.lt), _operator(operator.le)
    __gt__, __ge__ = _operator(operator.gt), _operator(operator.ge)
    __eq__, __ne__ = _equality(operator.eq), _equality(operator.ne)
    __and__, __or__ = _both("and"), _both("or")
    __array_ufunc__ = None  # so that NumPy's numbers leave these to us

    def __neg__(self) -> "Distribution":
        return 0 - self

    def __abs__(self) -> "Distribution":
        return self.map(abs)

    def __bool__(self) -> bool:
        if self._truth is not None:
            return self._truth
        # Otherwise `if a > b` and max(a, b) would quietly take it as true.
        if all(isinstance(outcome, bool) for outcome in self) and len(self):
            if len(self) > 1:
                raise TypeError("That is true only by chance. For the chance, write (a > b)[True].")
            return True in self._chances
        return len(self) > 0

    # Drawing

    def _is_short(self) -> bool:
        return len(self) <= MOST_ROWS or not self._counts_something()

    def _summary(self) -> str:
        yes_or_no = any(isinstance(outcome, bool) for outcome in self)
        if not self._is_numbers() or yes_or_no or self._name in ("seat", "place"):
            return ""
        mean = self.mean
        mean_text = decimal(mean) if isinstance(mean, float) else str(mean)
        median = decimal(self.median)
        return f"Mean {mean_text}, median {median}, standard deviation {decimal(self.sd)}."

    def _picture(self) -> Picture:
        return Picture(self, self._title, self._name, self._summary(), self._note, self._is_short())

    def __repr__(self) -> str:
        return self._picture().text()

    def _repr_html_(self) -> str:
        return self._picture().html()

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the chances with Matplotlib. On axes that already have bars, draw dots."""
        return self._picture().plot(ax, counts=self._counts_something())
