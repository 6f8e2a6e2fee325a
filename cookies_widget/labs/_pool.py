"""How a lab shares its results with a live class.

A lab stores what its student did in their work. The class has one `Pool` for all labs of the same
`pool_name`, which adds up everyone's work, tells the labs, and is also the teacher's view of it.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from .._lessons.questions import QuestionSpec
from .._panel import Json, Panel
from .._work.summary import Sheet
from ._lab import Lab, State


class Total(NamedTuple):
    """A class's trials of one chance, with each student's share of hits."""

    hits: int
    size: int
    shares: tuple[float, ...]


class Pool(Panel[State]):
    """`kept` is what the teacher has chosen, as JSON. It comes back after a restart."""

    @property
    def kept(self) -> Json:
        return {}

    def include(self, lab: Any) -> None:
        """Hear of one of the lesson's labs, as it was tried out."""

    @abstractmethod
    def take(self, sheets: Sequence[Sheet]) -> None:
        """Add up the students' work afresh, and say `changed` if that is news."""

    def total(self, question: QuestionSpec) -> Total | None:
        """The class's row on this prediction's chart, if these are its trials."""
        return None


P = TypeVar("P", bound=Pool[Any])


class PoolingLab(Lab[State], Generic[State, P]):
    """`pool` is None for a student who works alone."""

    pool: P | None = None

    @property
    def pools(self) -> bool:
        return True

    @property
    @abstractmethod
    def pool_name(self) -> str: ...

    @abstractmethod
    def make_pool(self, kept: Mapping[str, Any]) -> P: ...

    def join(self, pool: P) -> None:
        if pool is not self.pool:
            self.pool = pool
            self._stops.append(pool.subscribe(self.changed))
            self.changed()
