"""A lab's luck, and how its clicks are brought back after a restart."""

import random
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from .._engine.chance import as_seed
from .._lessons.experiments import Below
from .._text.numbers import whole
from .._work import Work
from . import _words as words

MOST_RUNS = 100

T = TypeVar("T")
Experiment = Callable[[int, Below], T]  # repeats something that many times


def _seeded(seed: str) -> Below:
    numbers = random.Random(seed.encode(errors="replace"))
    # Of Python's generators, only random() is promised to stay the same in every version.
    return lambda limit: int(numbers.random() * limit)


class Luck:
    """`below` is for Python's own calls, and `click` for the page's.

    Clicks are remembered under `name` as a count for each seed, which is enough to repeat them.
    A lab with a `seed` of its own starts from nothing every time.
    """

    def __init__(self, work: Work, name: str | None, seed: object = None) -> None:
        self.seed = None if seed is None else as_seed(seed)
        self.below = _seeded(as_seed(self.seed))
        self._work, self._name = work, None if seed is not None else name
        self._held: dict[str, int] = {}
        self._start_run()

    def _start_run(self) -> None:
        self._run = as_seed(None)
        self._clicking = _seeded(self._run) if self._name else self.below

    def _stored(self) -> dict[str, int]:
        runs = self._work.recall(self._name) if self._name else None
        return runs if isinstance(runs, dict) else {}

    def _store(self, runs: dict[str, int]) -> None:
        if self._name:
            self._work.remember(self._name, dict(list(runs.items())[-MOST_RUNS:]) or None)

    def replay(self, experiment: Experiment[object]) -> None:
        for seed, times in self._stored().items():
            self._held[seed] = times
            with suppress(ValueError):  # two labs of one name can together hold too many
                experiment(times, _seeded(seed))

    def click(self, experiment: Experiment[T], times: int, most: int) -> T:
        """`most` is what the page's largest button does. More would keep a class waiting."""
        if not 1 <= times <= most:
            raise ValueError(words.AT_ONCE(most=whole(most)))
        outcome = experiment(times, self._clicking)
        if self._name:
            self._held[self._run] = self._held.get(self._run, 0) + times
            self._store(self._stored() | {self._run: self._held[self._run]})
        return outcome

    def clear(self) -> None:
        """Forget this lab's runs, but not those that another of the same name has made since."""
        self._store({seed: n for seed, n in self._stored().items() if seed not in self._held})
        self._held = {}
        self._start_run()

    def follow(self, empty: Callable[[], None], experiment: Experiment[object]) -> None:
        """If the work is no longer the one that these runs are from, take up its runs instead."""
        stored = self._stored()
        if (self._held or stored) and not self._held.keys() & stored.keys():
            empty()
            self._held = {}
            self._start_run()
            self.replay(experiment)
