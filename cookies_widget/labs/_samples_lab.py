"""Many small samples beside many large ones."""

from collections.abc import Iterable, Sequence

from .._drawing import lab_pictures
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message
from .._lessons.experiments import Below
from .._support.checks import several, whole_number
from .._work import current_work
from .._work.summary import fingerprint
from ._lab import Lab
from ._luck import Luck
from ._question import Question

MAX_SAMPLES = 300
MAX_SIZE = 2_000
MAX_ROWS = 4


class SamplesLab(Lab):
    """A dot for the share of milk in each sample, with a row for each of `sizes`.

    after: a prediction. The lab does not roll from the page until it is locked.
    """

    _bundle = "samples-lab"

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
        name = f"samples {list(self._milks)} {fingerprint(self._rules)}"
        self._luck = Luck(current_work(), name, seed)
        self._luck.replay(self._sample)
        super().__init__(after)

    @property
    def milks(self) -> dict[int, list[int]]:
        """For each size, how many milks each sample had."""
        with self._lock:
            return {size: list(counts) for size, counts in self._milks.items()}

    def sample(self, times: int = 1) -> None:
        """Take `times` more samples of each size. The lab holds up to 300."""
        with self._lock:
            self._sample(times, self._luck.below)
            self._publish()

    def _sample(self, times: int, below: Below) -> None:
        die = self._rules.amount_die
        count = whole_number(times, 1, MAX_SAMPLES, "The number of samples")
        if max(map(len, self._milks.values())) + count > MAX_SAMPLES:
            raise ValueError(f"The lab holds {MAX_SAMPLES} samples a row. Clear it for more.")
        for _ in range(count):
            for size, counts in self._milks.items():
                counts.append(sum(die[below(len(die))] == "milk" for _ in range(size)))

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        if not self._may_tell:
            raise ValueError("Lock in your prediction first.")
        if message["type"] == "sample":
            self._luck.click(self._sample, message.get("times", 0))
        elif message["type"] == "clear":
            self._clear()

    def _clear(self) -> None:
        self._milks = {size: [] for size in self._milks}
        self._luck.clear()

    def _describe(self) -> Message:
        if self._luck.forgotten:
            self._clear()
        die, may_tell = self._rules.amount_die, self._may_tell
        rows = [
            {"size": size, "milks": list(m) if may_tell else []} for size, m in self._milks.items()
        ]
        return {"rows": rows, "exact": die.count("milk") / len(die) if may_tell else None}

    def _summary(self) -> str:
        sizes = ", ".join(map(str, self._milks))
        return f"Samples lab: a dot for the share of milk in each sample of {sizes} rolls."

    def _picture(self) -> bytes:
        return lab_pictures.samples(self._state)
