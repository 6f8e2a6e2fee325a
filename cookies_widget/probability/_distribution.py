"""Every outcome of something, each with its chance."""

import math
import numbers
import operator
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import TYPE_CHECKING, Any

from .._drawing import charts
from .._engine.chance import as_seed
from .._support.checks import how_many, shown
from .._text.numbers import decimal, percent, printable
from ._chances import Number, as_chances, divide, paired, plain, weights
from ._numbers import Exact, as_chance

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_DRAWS = 10_000_000
_MOST_ROWS = 24
_MOST_LISTED = 60  # of outcomes that cannot be put in groups
_TOO_RARE_TO_DRAW = Fraction(1, 2_000)


def as_level(q: object) -> Fraction:
    if isinstance(q, bool) or not isinstance(q, numbers.Real) or not 0 <= float(q) <= 1:
        raise ValueError(f"A quantile is from 0 to 1, such as 0.9 for 90%, not {shown(q)}.")
    # By way of its digits, so that 0.1 is one tenth and not the nearest float.
    return Fraction(q) if isinstance(q, Fraction) else Fraction(str(float(q)))


def as_limit(limit: Any) -> Any:
    if isinstance(limit, bool) or not isinstance(limit, numbers.Real) or not math.isfinite(limit):
        raise ValueError(f"Give a number, such as 3, not {shown(limit)}.")
    return limit


def _operator(combine: Callable[[Any, Any], Any], *, flipped: bool = False) -> "Operator":
    def method(self: "Distribution", other: "Distribution | float | Fraction") -> "Distribution":
        if not isinstance(other, Distribution):
            other = Distribution([as_limit(other)])
        if hasattr(other, "never") and not hasattr(self, "never"):  # only a wait knows its tail
            return other._with(self, combine, flipped=not flipped)
        return self._with(other, combine, flipped=flipped)

    return method


Operator = Callable[["Distribution", "Distribution | float | Fraction"], "Distribution"]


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
        self._impossible = chances.keys() - self._chances.keys()
        self._title, self._name, self._note = title, name, note
        self._zero: Number = (
            0.0 if any(isinstance(p, float) for p in chances.values()) else Fraction(0)
        )

    def __getitem__(self, outcome: Any) -> Number:
        if outcome in self._chances:
            return self._chances[outcome]
        if not isinstance(outcome, numbers.Real) and outcome not in self._impossible:
            raise KeyError(f"{shown(outcome)} is not one of the outcomes {shown(list(self))}.")
        return as_chance(self._zero)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def chance(self, event: Callable[[Any], object] | Iterable[Any]) -> Number:
        """The chance of any of these outcomes, or of any for which this function is true."""
        return as_chance(sum((self[outcome] for outcome in self._outcomes_in(event)), self._zero))

    def _outcomes_in(self, event: Callable[[Any], object] | Iterable[Any]) -> list[Any]:
        if not callable(event) and (isinstance(event, str) or not isinstance(event, Iterable)):
            raise ValueError(f"Give a list of outcomes or a function, not {shown(event)}.")
        return list(filter(event, self) if callable(event) else dict.fromkeys(map(plain, event)))

    def at_most(self, limit: float) -> Number:
        """The chance of `limit` or less."""
        self._need_numbers()
        limit = as_limit(limit)
        return self.chance(lambda outcome: outcome <= limit)

    def at_least(self, limit: float) -> Number:
        """The chance of `limit` or more."""
        self._need_numbers()
        limit = as_limit(limit)
        return self.chance(lambda outcome: outcome >= limit)

    def _moments(self) -> tuple[Number, Number]:
        """The mean and the variance."""
        self._need_numbers()
        mean = sum((k * p for k, p in self.items()), self._zero)
        return mean, sum((k * k * p for k, p in self.items()), self._zero) - mean * mean

    @property
    def mean(self) -> Number:
        mean = self._moments()[0]
        return float(mean) if isinstance(mean, float) else Exact(mean)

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
        level, total, outcome = as_level(q), self._zero, 0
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
        return self._derived(paired(self, {0: Fraction(1)}, lambda a, _: plain(function(a))))

    def given(self, event: Callable[[Any], object] | Iterable[Any]) -> "Distribution":
        """The chances once it is known that `event` happened. The event is as for `chance`."""
        outcomes = self._outcomes_in(event)
        if not (total := self.chance(outcomes)):
            raise ValueError("That event never happens, so nothing can be given it.")
        left = self._derived(
            dict.fromkeys(self, self._zero) | {k: self[k] / total for k in outcomes}
        )
        left._name = self._name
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
        derived._fill(chances, "", "outcome", self._note or ("" if other is None else other._note))
        return derived

    __add__, __radd__ = _operator(operator.add), _operator(operator.add, flipped=True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, flipped=True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, flipped=True)
    __truediv__, __rtruediv__ = _operator(divide), _operator(divide, flipped=True)
    __lt__, __le__ = _operator(operator.lt), _operator(operator.le)
    __gt__, __ge__ = _operator(operator.gt), _operator(operator.ge)
    __array_ufunc__ = None  # so that NumPy's numbers leave these to us

    def __neg__(self) -> "Distribution":
        return 0 - self

    def __bool__(self) -> bool:
        # Otherwise `if a > b` and max(a, b) would quietly take it as true.
        if all(isinstance(outcome, bool) for outcome in self) and len(self):
            if len(self) > 1:
                raise TypeError("That is true only by chance. For the chance, write (a > b)[True].")
            return True in self
        return len(self) > 0

    # Drawing

    def _is_short(self) -> bool:
        return len(self) <= _MOST_ROWS or not self._counts_something()

    def _body(self) -> dict[int, float]:
        """The outcomes without the far tails, which would squash the rest of a chart."""
        body, below = {}, 0.0
        for outcome, chance in self.items():
            if below > 1 - _TOO_RARE_TO_DRAW:
                break
            below += float(chance)
            if below >= _TOO_RARE_TO_DRAW:
                body[outcome] = float(chance)
        return body or {0: float(self[0])}

    def _summary(self) -> str:
        yes_or_no = any(isinstance(outcome, bool) for outcome in self)
        if not self._is_numbers() or yes_or_no or self._name in ("seat", "place"):
            return ""
        mean = self.mean
        mean_text = decimal(mean) if isinstance(mean, float) else str(mean)
        median = decimal(self.median)
        return f"Mean {mean_text}, median {median}, standard deviation {decimal(self.sd)}."

    def _listed(self) -> list[tuple[str, Number]]:
        first, rest = list(self)[:_MOST_LISTED], list(self)[_MOST_LISTED:]
        rows = [(f"{k:.6g}" if isinstance(k, float) else str(k), self[k]) for k in first]
        return [*rows, (f"{len(rest):,} more", self.chance(rest))] if rest else rows

    def _rows(self) -> list[tuple[str, str]]:
        if self._is_short():
            return [(self._name, "chance"), *((name, str(p)) for name, p in self._listed())]
        body = self._body()
        first, last, step = min(body), max(body), charts.columns(body, _MOST_ROWS).step
        rows = [(self._name, "chance")]
        if below := self.at_most(first - 1):
            rows.append((f"under {first}", percent(below)))
        for start in range(first // step * step, last + 1, step):
            group = range(max(start, first), min(start + step, last + 1))
            name = f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0])
            chance = as_chance(self.at_most(group[-1]) - self.at_most(group[0] - 1))
            rows.append((name, str(chance)))
        if above := self.at_least(last + 1):
            rows.append((f"{last + 1} or more", percent(above)))
        return rows

    def __repr__(self) -> str:
        lines = [self._title, charts.text_table(self._rows()), self._summary(), self._note]
        return printable("\n".join(filter(None, lines)))

    def _repr_html_(self) -> str:
        summary = self._summary()
        if self._is_short():
            picture = charts.html_table(self._rows(), [float(p) for _, p in self._listed()])
        else:
            chart = charts.columns(self._body())
            picture = charts.html_chart(chart, self._name, f"{self._title}. {summary}")
        title = charts.html_title(self._title) if self._title else ""
        return title + picture + charts.html_lines(summary, self._note)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the chances with Matplotlib. On axes that already have bars, draw dots."""
        ax = charts.axes(ax)
        if not ax.get_title():
            ax.set(title=self._title, ylabel="chance")
        if self._counts_something():
            chances = {k: float(p) for k, p in self.items()} if self._is_short() else self._body()
            charts.plot_columns(ax, chances, self._name, "exact")
        else:
            heights = [float(p) for p in self.values()]
            ax.bar(list(map(str, self)), heights, color=charts.BAR_COLOR, label="exact")
            ax.tick_params("x", labelrotation=90 if len(self) > 6 else 0)
        return ax
