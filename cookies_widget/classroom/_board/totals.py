"""What counts on a board, as plain numbers that can be stored, added up and drawn."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from ..._engine.cards import HAND_SIZE
from ..._engine.rules import Rules
from ..._work.summary import Cell, LineUp, Seat, fingerprint
from ..._work.tally import Tally


class Who(NamedTuple):
    """A student, by class code and seat, or with no seat a group, by its name."""

    name: str
    seat: int = 0
    twin: int = 1  # of the students who typed this seat

    def __str__(self) -> str:
        name = str(Seat(self.name, self.seat)) if self.seat else self.name
        return f"{name} ({self.twin})" if self.twin > 1 else name


Rolls = dict[Who, Counter[Cell]]


@lru_cache(maxsize=16)
def with_the_same_dice(rules: Rules) -> frozenset[int]:
    """The fingerprints of all the rules whose rolls can be pooled with those of `rules`."""
    return frozenset(
        fingerprint(replace(rules, set_size=size, blind_swap=blind))
        for size in range(1, HAND_SIZE)
        for blind in (True, False)
    )


@dataclass
class Totals:
    rules: int  # their fingerprint
    rolls: Rolls = field(default_factory=dict)
    lab: Rolls = field(default_factory=dict)  # made in a dice lab, and not among `rolls`
    games: dict[LineUp, dict[Who, list[int]]] = field(default_factory=dict)

    def counts(self, lab: bool = True) -> Rolls:
        return _added(self.rolls, self.lab if lab else {})

    def tally(self, lab: bool = True) -> Tally:
        return Tally({str(who): counts for who, counts in self.counts(lab).items()})

    def line_ups(self) -> list[LineUp]:
        """With the likeliest one to be wanted first: lesson 5 plays at tables of three."""
        return sorted(self.games, key=lambda s: -len(self.games[s]) * (1 + (sum(s.counts) == 3)))

    def of(self, some: Container[Who]) -> "Totals":
        def theirs(everyone: dict[Who, Any]) -> dict[Who, Any]:
            return {who: own for who, own in everyone.items() if who in some}

        games = {line_up: own for line_up, by in self.games.items() if (own := theirs(by))}
        return Totals(self.rules, theirs(self.rolls), theirs(self.lab), games)

    def under(self, rules: Rules) -> "Totals":
        """The part that can be compared with work under `rules`."""
        if self.rules == fingerprint(rules):
            return self
        same = self.rules in with_the_same_dice(rules)
        return Totals(fingerprint(rules), *((self.rolls, self.lab) if same else ({}, {})))

    def __bool__(self) -> bool:
        return any([*self.rolls.values(), *self.lab.values(), *self.games.values()])

    def __add__(self, other: "Totals") -> "Totals":
        games: dict[LineUp, dict[Who, list[int]]] = {}
        for line_up, students in [*self.games.items(), *other.games.items()]:
            for who, lengths in students.items():
                games.setdefault(line_up, {}).setdefault(who, []).extend(lengths)
        rolls, lab = _added(self.rolls, other.rolls), _added(self.lab, other.lab)
        return Totals(self.rules, rolls, lab, games)

    def as_json(self) -> dict[str, Any]:
        def listed(rolls: Rolls) -> list[Any]:
            return [[*who, [[*cell, n] for cell, n in own.items()]] for who, own in rolls.items()]

        games = [
            [list(line_up.counts), line_up.real_cards, [[*who, own] for who, own in by.items()]]
            for line_up, by in self.games.items()
        ]
        rolls = {"rolls": listed(self.rolls), "lab": listed(self.lab)}
        return {"rules": self.rules, **rolls, "games": games}

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> Self:
        def rolls(rows: list[Any]) -> Rolls:
            return {Who(*who): Counter({(a, b): n for a, b, n in own}) for *who, own in rows}

        games = {
            LineUp(tuple(counts), real): {Who(*who): own for *who, own in by}
            for counts, real, by in kept["games"]
        }
        return cls(kept["rules"], rolls(kept["rolls"]), rolls(kept["lab"]), games)


def _added(one: Rolls, other: Rolls) -> Rolls:
    return one | {who: one[who] + own if who in one else own for who, own in other.items()}
