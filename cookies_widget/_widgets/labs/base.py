"""What the labs share: the student's work, its dice, and a prediction to wait for."""

import random

from ..._class.replies import reply_to
from ..._class.work import current_work
from ..._engine.chance import as_seed
from ..._lessons.questions import prediction
from ..base import Widget


class Luck:
    """A lab's dice. Given no seed, it takes the student's own when it first rolls."""

    def __init__(self, seed: object) -> None:
        self.seed = None if seed is None else as_seed(seed)
        self._work = current_work()
        self._random: random.Random | None = None

    def below(self, limit: int) -> int:
        if self._random is None:
            if self.seed is None:
                self.seed = self._work.next_seed()
            self._random = random.Random(as_seed(self.seed).encode(errors="replace"))
        # Of Python's generators, only random() is promised to stay the same in every version.
        return int(self._random.random() * limit)


class Lab(Widget):
    """A widget that is drawn again when the stored work changes.

    `after` names a prediction. Until that is locked, exact values stay off the page.
    """

    def __init__(self, after: str | None = None) -> None:
        self._after = None if after is None else prediction(after)
        self._work = current_work()
        super().__init__()
        self._work.subscribe(self._refresh)

    @property
    def _may_tell(self) -> bool:
        return self._after is None or reply_to(self._work, self._after) is not None

    def _refresh(self, _change: object = None) -> None:
        self._publish()
