"""Roll until milk comes, again and again."""

from collections.abc import Sequence
from typing import Literal

from ..._drawing import lab_pictures
from ..._engine.dice import Roll
from ..._engine.rules import Rules, as_rules
from ..._lessons.experiments.waits import Bar, bars, wait_for_milk
from ..._stats.estimate import estimate
from ..._support.checks import shown, whole_number
from ..base import Message
from .base import Lab, Luck

MAX_WAITS = 20_000
RECENT, RECENT_ROLLS = 3, 24


class WaitingLab(Lab):
    """Waits for milk: a bar for each length, and a second chart chosen by `show`.

    show: "next" draws how often milk came next after each number of misses. "within" draws how
        often it came within each number of turns.
    after: a prediction. Exact chances stay off the page until it is locked.
    """

    _bundle = "waiting-lab"

    def __init__(
        self,
        *,
        show: Literal["next", "within"] = "next",
        rules: Rules | None = None,
        seed: int | str | None = None,
        after: str | None = None,
    ) -> None:
        if show not in ("next", "within"):
            raise ValueError(f"show must be 'next' or 'within', not {shown(show)}.")
        self._show, self._rules, self._luck = show, as_rules(rules), Luck(seed)
        if "milk" not in self._rules.amount_die:
            raise ValueError("This amount die has no milk, so the wait would never end.")
        self._waits: list[list[Roll]] = []
        super().__init__(after)

    @property
    def waits(self) -> list[int]:
        """How many turns each wait took, counting the turn that brought the milk."""
        with self._lock:
            return [len(wait) for wait in self._waits]

    @property
    def rolls(self) -> list[Roll]:
        """The rolls of all the waits, in order."""
        with self._lock:
            return [roll for wait in self._waits for roll in wait]

    def wait(self, times: int = 1) -> None:
        """Wait for milk `times` more. The lab holds up to 20,000 waits."""
        count = whole_number(times, 1, MAX_WAITS, "The number of waits")
        with self._lock:
            if len(self._waits) + count > MAX_WAITS:
                raise ValueError(f"The lab holds {MAX_WAITS:,} waits. Clear it to wait again.")
            self._waits += wait_for_milk(self._rules, count, self._luck.below)
            self._publish()

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        if message["type"] == "wait":
            self.wait(message.get("times", 0))
        elif message["type"] == "clear":
            self._waits = []

    def _describe(self) -> Message:
        waits, may_tell = self.waits, self._may_tell
        charts = bars(waits, self._rules)

        def drawn(bar: Bar) -> Message:
            found = estimate(bar.hits, bar.trials) if bar.trials else None
            interval = [found.low, found.high] if found else None
            return bar._asdict() | {"interval": interval, "exact": bar.exact if may_tell else None}

        return {
            "show": self._show,
            "gated": self._after is not None,
            "mayTell": may_tell,
            "total": len(waits),
            "turns": sum(waits),
            "longest": max(waits, default=0),
            "recent": [
                {"turns": len(wait), "faces": [roll.amount for roll in wait[-RECENT_ROLLS:]]}
                for wait in self._waits[-RECENT:]
            ],
            "lengths": list(map(drawn, charts["lengths"])),
            "second": list(map(drawn, charts[self._show])),
        }

    def _summary(self) -> str:
        second = {
            "next": "how often milk came next after each number of misses",
            "within": "how often milk came within each number of turns",
        }[self._show]
        return f"Waiting lab: roll until milk comes, and see {second}."

    def _picture(self) -> bytes:
        return lab_pictures.waiting(self._rules, self._summary().partition(": ")[2].capitalize())
