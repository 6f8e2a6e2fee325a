"""Roll until milk comes, again and again."""

from typing import Literal, TypedDict

from .._drawing import lab_pictures
from .._engine.dice import Amount, Roll
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.experiments import Below
from .._lessons.experiments.waits import FEWEST_SPELLS, Bar, bars, wait_for_milk
from .._panel import Message
from .._stats.estimate import estimate
from .._support.checks import shown, true_or_false, whole_number
from .._text.numbers import whole
from .._work.summary import fingerprint
from . import _words as words
from ._lab import Lab
from ._luck import Luck
from ._question import Question

FRONTEND = "labs/waiting-lab"

MAX_WAITS, AT_ONCE = 20_000, 1_000
RECENT, RECENT_ROLLS = 3, 20


class Count(TypedDict):
    at: int
    hits: int
    trials: int
    share: float | None  # None while there are too few to draw
    interval: tuple[float, float] | None
    exact: float | None


class Recent(TypedDict):
    turns: int
    faces: list[Amount]


class State(TypedDict):
    show: Literal["next", "within"]
    gated: bool
    mayTell: bool
    whyNoExact: str
    total: int
    turns: int
    longest: int
    recent: list[Recent]
    lengths: list[Count]
    second: list[Count]
    fewest: int


class Wait(Message):
    times: int


class Clear(Message):
    pass


class WaitingLabPanel(Lab[State]):
    """Waits for milk: a bar for each length, and a second chart chosen by `show`.

    show: "next" draws how often milk came next after each number of misses. "within" draws how
        often it came within each number of turns.
    after: a prediction. Exact chances stay off the page until it is locked.
    exact: False never offers them, for a lab that comes before its `Comparison`.
    """

    bundle, messages = "waiting-lab", Wait | Clear

    def __init__(
        self,
        *,
        show: Literal["next", "within"] = "next",
        rules: Rules | None = None,
        seed: int | str | None = None,
        after: str | Question | None = None,
        exact: bool = True,
    ) -> None:
        if show not in ("next", "within"):
            raise ValueError(f"show must be 'next' or 'within', not {shown(show)}.")
        self._show, self._rules = show, as_rules(rules)
        if "milk" not in self._rules.amount_die:
            raise ValueError("This amount die has no milk, so the wait would never end.")
        self._offers_exact = true_or_false(exact, "exact")
        self._waits: list[list[Roll]] = []
        super().__init__(after)
        self._luck = Luck(self.work, f"waits {show} {fingerprint(self._rules)}", seed)
        self._start()

    @property
    def waits(self) -> list[int]:
        """How many turns each wait took, counting the turn that brought the milk."""
        return list(map(len, self._waits))

    @property
    def rolls(self) -> list[Roll]:
        """The rolls of all the waits, in order."""
        return [roll for wait in self._waits for roll in wait]

    def wait(self, times: int = 1) -> None:
        """Wait for milk `times` more. The lab holds up to 20,000 waits."""
        self._wait(times, self._luck.below)

    def rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        return [(self._rules, self.rolls)]

    def _wait(self, times: int, below: Below) -> None:
        count = whole_number(times, 1, MAX_WAITS, "The number of waits")
        if len(self._waits) + count > MAX_WAITS:
            raise ValueError(words.FULL_OF_WAITS(most=whole(MAX_WAITS)))
        self._waits += wait_for_milk(self._rules, count, below)

    def _follow_work(self) -> None:
        self._luck.follow(self._waits.clear, self._wait)

    def handle(self, message: Wait | Clear) -> None:
        if isinstance(message, Wait):
            self._luck.click(self._wait, message.times, AT_ONCE)
        else:
            self._waits.clear()
            self._luck.clear()
        self.changed()

    def describe(self) -> State:
        waits, may_tell = self.waits, self._offers_exact and self._may_tell
        charts = bars(waits, self._rules)

        def drawn(bar: Bar, fewest: int = 1) -> Count:
            found = estimate(bar.hits, bar.trials) if bar.trials >= fewest else None
            return {
                "at": bar.at,
                "hits": bar.hits,
                "trials": bar.trials,
                "share": found.value if found else None,
                "interval": (found.low, found.high) if found else None,
                "exact": bar.exact if may_tell else None,
            }

        fewest = FEWEST_SPELLS if self._show == "next" else 1
        return {
            "show": self._show,
            "gated": self.after is not None,
            "mayTell": may_tell,
            "whyNoExact": self._why_no_exact() if self._offers_exact else "",
            "total": len(waits),
            "turns": sum(waits),
            "longest": max(waits, default=0),
            "recent": [
                {"turns": len(wait), "faces": [roll.amount for roll in wait[-RECENT_ROLLS:]]}
                for wait in self._waits[-RECENT:]
            ],
            "lengths": list(map(drawn, charts["lengths"])),
            "second": [drawn(bar, fewest) for bar in charts[self._show]],
            "fewest": fewest,
        }

    def summary(self) -> str:
        second = {
            "next": "how often milk came next after each number of misses",
            "within": "how often milk came within each number of turns",
        }[self._show]
        return f"Waiting lab: roll until milk comes, and see {second}."

    def picture(self) -> bytes:
        heading = self.summary().partition(": ")[2].capitalize()
        return lab_pictures.waiting(self._rules, heading, self.describe())


class WaitingLab(Widget, panel=WaitingLabPanel, names=["waits", "rolls", "wait"]):
    pass
