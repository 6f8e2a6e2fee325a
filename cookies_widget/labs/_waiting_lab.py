"""Roll until milk comes, again and again."""

from collections.abc import Sequence
from typing import Literal

from .._drawing import lab_pictures
from .._engine.dice import Roll
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message
from .._lessons.experiments import Below
from .._lessons.experiments.waits import FEWEST_SPELLS, Bar, bars, wait_for_milk
from .._stats.estimate import estimate
from .._support.checks import shown, whole_number
from .._work import current_work
from .._work.summary import fingerprint
from ._lab import Lab
from ._luck import Luck
from ._question import Question

MAX_WAITS = 20_000
RECENT, RECENT_ROLLS = 3, 20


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
        after: str | Question | None = None,
    ) -> None:
        if show not in ("next", "within"):
            raise ValueError(f"show must be 'next' or 'within', not {shown(show)}.")
        self._show, self._rules = show, as_rules(rules)
        if "milk" not in self._rules.amount_die:
            raise ValueError("This amount die has no milk, so the wait would never end.")
        self._waits: list[list[Roll]] = []
        self._luck = Luck(current_work(), f"waits {show} {fingerprint(self._rules)}", seed)
        self._luck.replay(self._wait)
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
        with self._lock:
            self._wait(times, self._luck.below)
            self._publish()

    def _wait(self, times: int, below: Below) -> None:
        count = whole_number(times, 1, MAX_WAITS, "The number of waits")
        if len(self._waits) + count > MAX_WAITS:
            raise ValueError(f"The lab holds {MAX_WAITS:,} waits. Clear it to wait again.")
        self._waits += wait_for_milk(self._rules, count, below)

    def _rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        return [(self._rules, self.rolls)]

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        if message["type"] == "wait":
            self._luck.click(self._wait, message.get("times", 0))
        elif message["type"] == "clear":
            self._clear()

    def _clear(self) -> None:
        self._waits = []
        self._luck.clear()

    def _describe(self) -> Message:
        if self._luck.forgotten:
            self._clear()
        waits, may_tell = self.waits, self._may_tell
        charts = bars(waits, self._rules)

        def drawn(bar: Bar, fewest: int = 1) -> Message:
            found = estimate(bar.hits, bar.trials) if bar.trials >= fewest else None
            return bar._asdict() | {
                "share": found.value if found else None,
                "interval": [found.low, found.high] if found else None,
                "exact": bar.exact if may_tell else None,
            }

        fewest = FEWEST_SPELLS if self._show == "next" else 1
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
            "second": [drawn(bar, fewest) for bar in charts[self._show]],
            "fewest": fewest,
        }

    def _summary(self) -> str:
        second = {
            "next": "how often milk came next after each number of misses",
            "within": "how often milk came within each number of turns",
        }[self._show]
        return f"Waiting lab: roll until milk comes, and see {second}."

    def _picture(self) -> bytes:
        heading = self._summary().partition(": ")[2].capitalize()
        return lab_pictures.waiting(self._rules, heading, self._state)
