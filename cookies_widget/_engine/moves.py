"""The decisions that a game waits for, and the moves that answer them."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, NamedTuple

from .cards import Hand

TASKS = {
    "roll": "roll the dice",
    "partner": "choose a partner to swap with",
    "give": "choose cards to give",
    "draw": "draw at random",
    "grab": "grab a card from the pile",
    "look": "choose whose hand to look at",
    "take": "take a card from a hand with too many",
}


class Move(NamedTuple):
    """A choice or a chance outcome, as a saved game stores it.

    `value` is a Roll for "roll", a seat for "partner" and "look", a Hand for "give" and "draw",
    and a Card for "grab" and "take".
    """

    seat: int
    kind: str
    value: Any


@dataclass(frozen=True, slots=True)
class Decision:
    """Something that a seat owes. Any one of its `options` is a legal choice for `Game.play`."""

    seat: int
    kind: str
    count: int = 1
    among: tuple[Any, ...] = field(default=(), repr=False)

    @property
    def options(self) -> tuple[Any, ...]:
        if self.kind == "give":
            return tuple(map(Hand, dict.fromkeys(combinations(self.among, self.count))))
        return tuple(dict.fromkeys(self.among))

    def __repr__(self) -> str:
        choices = f"{self.count} of {Hand(self.among)}" if self.kind == "give" else self.options
        return f"<seat {self.seat} must {TASKS[self.kind]}: {choices}>"
