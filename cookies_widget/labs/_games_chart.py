"""Games that people played, as one histogram: for a student's games lab, and for the teacher."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypedDict

from .._drawing.plot import round_step
from .._engine.rules import Rules
from .._lessons.experiments.lengths import ExactLengths
from .._panel import Message
from .._text.numbers import fixed, percent, whole
from .._work.summary import LineUp, Sheet, fingerprint
from . import _length_words as words

FRONTEND = "labs/games-lab"

FEWEST_BARS, MOST_BARS = 20, 50

Show = Literal["pile", "balance", "exact"]


class Middles(TypedDict):
    mean: float
    median: float
    modes: list[int]
    meanText: str
    medianText: str
    shorter: str  # the share of games that are shorter than the mean


class Exact(TypedDict):
    chances: list[float]
    mean: str


class Bars(TypedDict):
    step: int  # how many lengths share a bar
    counts: list[int]
    mine: list[int]
    middles: Middles | None
    exact: Exact | None


class State(Bars):
    show: Show | Literal["board"]
    whose: str
    players: str
    predicted: bool
    guess: float | None
    mayMakeUp: bool
    solving: bool  # the exact curve was asked for, and the page must ask again to get it
    whyNoExact: str
    notes: list[str]


class LetGo(Message):
    at: float


class MakeUp(Message):
    pass


class ShowExact(Message, type="exact"):
    on: bool


class ShowMiddles(Message, type="middles"):
    on: bool


class Games(NamedTuple):
    """Those of one line-up, in order of length, and how many others there were."""

    line_up: LineUp | None = None
    lengths: tuple[int, ...] = ()
    left_out: int = 0

    @property
    def notes(self) -> list[str]:
        return [words.LEFT_OUT(self.left_out)] if self.left_out else []


def commonest(sheets: Iterable[Sheet], players: int, rules: Rules) -> Games:
    """Line-ups differ in length, so they are never mixed."""
    games: dict[LineUp, list[int]] = {}
    for sheet in sheets:
        if sheet.rules == fingerprint(rules):
            for line_up, lengths in sheet.games.items():
                if sum(line_up.counts) == players:
                    games.setdefault(line_up, []).extend(lengths)
    most = max(sorted(games), key=lambda line_up: len(games[line_up]), default=None)
    lengths = sorted(games.pop(most)) if most else []
    return Games(most, tuple(lengths), sum(map(len, games.values())))


def bars(
    lengths: Sequence[int], mine: Sequence[int], *, middles: bool, exact: ExactLengths | None
) -> Bars:
    """Every game is in its true place, or the bars could not balance. So the last is empty."""
    reach = max(FEWEST_BARS, 1 + max(lengths, default=0))
    step = round(round_step(max(1, reach / MOST_BARS)))
    last = -(-reach // step)
    everyone, own = (Counter(turns // step for turns in games) for games in (lengths, mine))
    return {
        "step": step,
        "counts": [everyone[bar] for bar in range(last + 1)],
        "mine": [min(own[bar], everyone[bar]) for bar in range(last + 1)],
        "middles": _middles(lengths) if middles and lengths else None,
        "exact": exact and {"chances": exact.in_bars(step, last), "mean": _mean(exact)},
    }


def _mean(exact: ExactLengths) -> str:
    return words.INFINITE() if exact.never else fixed(exact.mean, 2)


def _middles(lengths: Sequence[int]) -> Middles:
    mean, median = statistics.fmean(lengths), statistics.median(lengths)
    return {
        "mean": mean,
        "median": median,
        "modes": sorted(statistics.multimode(lengths)),
        "meanText": fixed(mean, 1),
        "medianText": fixed(median, 1) if median % 1 else whole(median),
        "shorter": percent(sum(turns < mean for turns in lengths) / len(lengths), 0),
    }
