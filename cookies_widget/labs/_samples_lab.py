"""Many small samples beside many large ones."""

from collections.abc import Iterable
from typing import TypedDict

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.experiments import Below
from .._panel import Message
from .._support.checks import several, whole_number
from .._work.summary import fingerprint
from . import _words as words
from ._lab import Lab
from ._luck import Luck
from ._question import Question

FRONTEND = "labs/samples-lab"

MAX_SAMPLES, AT_ONCE = 300, 30
MAX_SIZE = 2_000
MAX_ROWS = 4


class Row(TypedDict):
    size: int
    milks: list[int]


class State(TypedDict):
    rows: list[Row]
    predicted: bool
    exact: float | None


class Sample(Message):
    times: int


class Clear(Message):
    pass


class SamplesLabPanel(Lab[State]):
    """A dot for the share of milk in each sample, with a row for each of `sizes`.

    after: a prediction. The lab does not roll from the page until it is locked.
    """

    bundle, messages = "samples-lab", Sample | Clear

    def __init__(
        self,
        *,
        sizes: Iterable[int] = (20, 100, 600),
        rules: Rules | None = None,
        seed: int | str | None = None,
        after: str | Question | None = None,
    ) -> None:
        given = several(sizes, "sizes", "[20, 600]")
        if not 1 <= len(given) <= MAX_ROWS:
            raise ValueError(f"sizes needs from 1 to {MAX_ROWS} numbers, not {len(given)}.")
        self._milks: dict[int, list[int]] = {
            whole_number(size, 1, MAX_SIZE, "A sample's size"): [] for size in given
        }
        self._rules = as_rules(rules)
        super().__init__(after)
        name = f"samples {list(self._milks)} {fingerprint(self._rules)}"
        self._luck = Luck(self.work, name, seed)
        self._start()

    @property
    def milks(self) -> dict[int, list[int]]:
        """For each size, how many milks each sample had."""
        return {size: list(counts) for size, counts in self._milks.items()}

    def sample(self, times: int = 1) -> None:
        """Take `times` more samples of each size. The lab holds up to 300."""
        self._sample(times, self._luck.below)

    def _sample(self, times: int, below: Below) -> None:
        die = self._rules.amount_die
        count = whole_number(times, 1, MAX_SAMPLES, "The number of samples")
        if max(map(len, self._milks.values())) + count > MAX_SAMPLES:
            raise ValueError(words.FULL_OF_SAMPLES(most=MAX_SAMPLES))
        for _ in range(count):
            for size, counts in self._milks.items():
                counts.append(sum(die[below(len(die))] == "milk" for _ in range(size)))

    def _empty(self) -> None:
        self._milks = {size: [] for size in self._milks}

    def _follow_work(self) -> None:
        self._luck.follow(self._empty, self._sample)

    def handle(self, message: Sample | Clear) -> None:
        self._need_prediction()
        if isinstance(message, Sample):
            self._luck.click(self._sample, message.times, AT_ONCE)
        else:
            self._empty()
            self._luck.clear()
        self.changed()

    def describe(self) -> State:
        die, predicted = self._rules.amount_die, self._predicted
        return {
            "rows": [{"size": n, "milks": m if predicted else []} for n, m in self.milks.items()],
            "predicted": predicted,
            "exact": die.count("milk") / len(die) if self._may_tell else None,
        }

    def summary(self) -> str:
        sizes = ", ".join(map(str, self._milks))
        return f"Samples lab: a dot for the share of milk in each sample of {sizes} rolls."

    def picture(self) -> bytes:
        return lab_pictures.samples(self.describe())


class SamplesLab(Widget, panel=SamplesLabPanel, names=["milks", "sample"]):
    pass
