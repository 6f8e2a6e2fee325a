"""Every outcome of something, each with its chance."""

import math
import numbers
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from .._drawing import charts
from .._support.checks import shown
from .._support.formatting import decimal, percent
from ._numbers import Exact, as_chance

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Number = Fraction | float
_MOST_ROWS = 24
_TOO_RARE_TO_DRAW = Fraction(1, 2_000)
_LEFT_UNLISTED = Fraction(1, 10_000)


def as_level(q: object) -> Fraction:
    if isinstance(q, bool) or not isinstance(q, numbers.Real) or not 0 <= float(q) <= 1:
        raise ValueError(f"A quantile is from 0 to 1, such as 0.9 for 90%, not {shown(q)}.")
    # By way of its digits, so that 0.1 is one tenth and not the nearest float.
    return Fraction(q) if isinstance(q, Fraction) else Fraction(str(float(q)))


def _as_limit(limit: Any) -> Any:
    if isinstance(limit, bool) or not isinstance(limit, numbers.Real) or not math.isfinite(limit):
        raise ValueError(f"Give a number, such as 3, not {shown(limit)}.")
    return limit


class Distribution(Mapping[Any, Number]):
    """Reads like a dict from outcome to chance, and draws itself in a notebook."""

    def __init__(
        self, chances: Mapping[Any, Number], title: str, name: str, note: str = ""
    ) -> None:
        self._chances = {outcome: as_chance(p) for outcome, p in chances.items() if p}
        self._title, self._name, self._note = title, name, note
        self._zero: Number = 0 * next(iter(chances.values()))

    def __getitem__(self, outcome: Any) -> Number:
        if outcome in self._chances:
            return self._chances[outcome]
        if not isinstance(outcome, numbers.Real):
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
        if not callable(event) and (isinstance(event, str) or not isinstance(event, Iterable)):
            raise ValueError(f"Give a list of outcomes or a function, not {shown(event)}.")
        outcomes = filter(event, self) if callable(event) else dict.fromkeys(event)
        return as_chance(sum((self[outcome] for outcome in outcomes), self._zero))

    def at_most(self, limit: float) -> Number:
        """The chance of `limit` or less."""
        self._need_numbers()
        limit = _as_limit(limit)
        return self.chance(lambda outcome: outcome <= limit)

    def at_least(self, limit: float) -> Number:
        """The chance of `limit` or more."""
        return as_chance(1 - self.at_most(math.ceil(_as_limit(limit)) - 1))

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
        return all(isinstance(outcome, int) for outcome in self)

    def _need_numbers(self) -> None:
        if not self._counts_something():
            raise TypeError(f"These outcomes are not numbers: {shown(list(self))}.")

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
        if not self._counts_something() or self._name in ("seat", "place"):
            return ""
        mean = self.mean
        mean_text = decimal(mean) if isinstance(mean, float) else str(mean)
        return f"Mean {mean_text}, median {self.median:,}, standard deviation {decimal(self.sd)}."

    def _rows(self) -> list[tuple[str, str]]:
        if self._is_short():
            return [(self._name, "chance"), *((str(k), str(p)) for k, p in self.items())]
        body = self._body()
        first, last, step = min(body), max(body), charts.columns(body, _MOST_ROWS).step
        rows = [(self._name, "chance")]
        if below := self.at_most(first - 1):
            rows.append((f"under {first}", percent(below)))
        for start in range(first // step * step, last + 1, step):
            group = range(max(start, first), min(start + step, last + 1))
            name = f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0])
            rows.append((name, str(self.chance(group))))
        if above := self.at_least(last + 1):
            rows.append((f"{last + 1} or more", percent(above)))
        return rows

    def __repr__(self) -> str:
        lines = [self._title, charts.text_table(self._rows()), self._summary(), self._note]
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        summary = self._summary()
        if self._is_short():
            picture = charts.html_table(self._rows(), [float(p) for p in self.values()])
        else:
            chart = charts.columns(self._body())
            picture = charts.html_chart(chart, self._name, f"{self._title}. {summary}")
        return charts.html_title(self._title) + picture + charts.html_lines(summary, self._note)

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
        super().__init__(dict(enumerate(self._at)), title, "turns", note)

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
        if isinstance(outcome, numbers.Real) and outcome % 1 == 0 and not outcome < 0:
            return as_chance(self._at[self._reach(int(float(outcome)))])
        return super().__getitem__(outcome)

    def __contains__(self, outcome: object) -> bool:
        return isinstance(outcome, numbers.Real) and bool(self[outcome])

    def chance(self, event: Callable[[Any], object] | Iterable[Any]) -> Number:
        if callable(event):
            raise ValueError(
                "A wait has no last outcome, so a function cannot be tried on them all. "
                "Use at_most(k), at_least(k), or a list such as range(3, 6)."
            )
        return super().chance(event)

    def at_most(self, limit: float) -> Number:
        turn = math.floor(_as_limit(limit))
        return as_chance(self._zero if turn < 0 else self._by[self._reach(turn)])

    def _moments(self) -> tuple[Number, Number]:
        return self._exact_moments

    def quantile(self, q: float | Fraction) -> float:
        level = as_level(q)
        if level >= 1 - self._never and self._by[-1] < level:
            return math.inf
        turn = 0
        while not self._at[self._reach(turn)] or self._by[turn] < level:
            turn += 1
        return turn

    def _is_short(self) -> bool:
        return self._by[-1] == 1 and super()._is_short()

    def _summary(self) -> str:
        if self._never:
            return f"The chance that it never ends is {self.never}, so the mean is infinite."
        if self._by[-1] < 0.5:
            return f"Mean {decimal(self.mean)}, standard deviation {decimal(self.sd)}."
        return super()._summary()
