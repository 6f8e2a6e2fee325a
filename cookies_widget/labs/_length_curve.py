"""The exact curve beside a histogram of game lengths."""

import threading
from collections.abc import Sequence
from importlib.util import find_spec

from .._engine.rules import Rules
from .._lessons.experiments.lengths import ExactLengths, exact_lengths, known_lengths
from ..bots import Bot
from ..probability._game import why_not_exact
from ..probability._supported import CHAIN, why_unsupported
from . import _length_words as words


def why_no_curve(bots: Sequence[Bot], rules: Rules) -> str:
    if reason := why_unsupported(rules, CHAIN):
        return reason
    if why_not_exact(bots, rules):
        return words.ONLY_THREE()
    return "" if find_spec("scipy") else words.NEEDS_SCIPY()


class Curve:
    """It takes seconds, so where it can it works on a thread, and the page asks until it is done.

    Unless it `may_solve`, it has only what was worked out before.
    """

    # Of the set-ups that a student clicks through, only the last is still wanted in its turn.
    _turn = threading.Lock()

    def __init__(self, bots: Sequence[Bot], rules: Rules, *, may_solve: bool) -> None:
        self._bots, self._rules = bots, rules
        possible = not why_no_curve(bots, rules)
        self.lengths: ExactLengths | None = known_lengths(bots, rules) if possible else None
        self.solving = possible and may_solve and self.lengths is None
        self.abandoned = self._started = False
        self._error = ""

    @property
    def problem(self) -> str:
        if self._error:
            return words.NOT_SOLVED(error=self._error)
        return why_no_curve(self._bots, self._rules)

    def start(self) -> None:
        if self._started or not self.solving:
            return
        self._started = True
        try:
            threading.Thread(target=self.solve, daemon=True).start()
        except RuntimeError:  # a browser has no threads
            self.solve()

    def solve(self) -> None:
        try:
            with self._turn:
                if self.solving and not self.abandoned:
                    self.lengths = exact_lengths(self._bots, self._rules)
        except (Exception, KeyboardInterrupt) as error:
            self._error = repr(error)
        self.solving = False
