"""Counted rolls."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape

from .._engine.dice import ACTIONS, AMOUNTS, Amount, as_action, as_amount
from .._store.files import write_atomically
from .._support.checks import spelled
from .._support.safe_csv import as_text, to_csv
from .summary import Cell

UNKNOWN = "unknown"
CELLS: tuple[Cell, ...] = tuple((a, amount) for a in (*ACTIONS, None) for amount in AMOUNTS)
NOT_MILK: Amount = "not milk"  # the other rolls of a group that counted only its milks
SHEET_CELLS = (*CELLS, *((action, NOT_MILK) for action in (*ACTIONS, None)))


class Tally:
    """How often each roll came up, in each group.

    `notes` tells of every row and column that was left out in reading it.
    """

    def __init__(self, groups: Mapping[str, Counter[Cell]], notes: Iterable[str] = ()) -> None:
        self.by_group = {name: +counts for name, counts in groups.items() if +counts}
        self.counts: Counter[Cell] = Counter()
        for counts in self.by_group.values():
            self.counts.update(counts)
        self.notes = tuple(notes)

    @property
    def total(self) -> int:
        """How many rolls there are."""
        return self.counts.total()

    @property
    def by_amount(self) -> Counter[Amount]:
        """How often each face of the amount die came up."""
        amounts: Counter[Amount] = Counter(dict.fromkeys(AMOUNTS, 0))
        for (_, amount), count in self.counts.items():
            amounts[amount] += count
        return amounts

    @property
    def groups(self) -> dict[str, "Tally"]:
        """Each group's own tally. Rolls that name no group are under ""."""
        return {name: Tally({name: counts}) for name, counts in self.by_group.items()}

    @property
    def with_actions(self) -> "Tally":
        """Only the rolls for which the action die was counted too."""
        return Tally(
            {
                name: Counter({cell: count for cell, count in counts.items() if cell[0]})
                for name, counts in self.by_group.items()
            }
        )

    def count(
        self,
        action: str | Iterable[str] | None = None,
        amount: Amount | Iterable[Amount] | None = None,
    ) -> int:
        """How many rolls show this face, or one of these faces. "pass" is both passes."""
        amounts = {*AMOUNTS} if amount is None else {as_amount(face) for face in _faces(amount)}
        if amounts >= {*AMOUNTS} - {"milk"}:
            amounts.add(NOT_MILK)
        elif amounts != {"milk"} and (others := self.by_amount[NOT_MILK]):
            raise ValueError(
                f"Of these {self.total:,} rolls, {others:,} are only known not to be milk. "
                "Count milk, or use .groups for the groups that counted every face."
            )
        if action is None:
            return sum(count for cell, count in self.counts.items() if cell[1] in amounts)
        actions = set()
        for face in _faces(action):
            both = isinstance(face, str) and spelled(face) == "pass"
            actions |= {"pass_left", "pass_right"} if both else {as_action(face)}
        if unknown := self.total - self.with_actions.total:
            raise ValueError(
                f"The action die was not counted for {unknown:,} of these {self.total:,} rolls. "
                "Count by amount alone, or use .with_actions for the other rolls."
            )
        return sum(self.counts[one, other] for one in actions for other in amounts)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a CSV file, which `read_rolls` reads back unchanged."""
        write_atomically(path, self.csv().encode())

    def csv(self) -> str:
        rows = [
            (as_text(name), action or UNKNOWN, amount, counts[action, amount])
            for name, counts in self.by_group.items()
            for action, amount in SHEET_CELLS
            if counts[action, amount]
        ]
        return to_csv([("group", "action", "amount", "count"), *rows])

    def __eq__(self, other: object) -> bool:
        return self.by_group == other.by_group if isinstance(other, Tally) else NotImplemented

    def _headline(self) -> str:
        groups = f" in {len(self.by_group):,} groups" if len(self.by_group) > 1 else ""
        return f"{self.total:,} {'roll' if self.total == 1 else 'rolls'}{groups}"

    def __repr__(self) -> str:
        amounts = ", ".join(f"{face}: {count:,}" for face, count in self.by_amount.items())
        return "\n".join([f"<{self._headline()}. {amounts}>", *self.notes])

    def _repr_html_(self) -> str:
        rows = [
            (action.replace("_", " "), [self.counts[action, face] for face in self.by_amount])
            for action in ACTIONS
            if self.with_actions.total == self.total > 0
        ]
        rows.append(("any action", list(self.by_amount.values())))
        head = "".join(
            f'<th scope="col">{face}</th>' for face in ("action", *self.by_amount, "total")
        )
        body = "".join(
            f'<tr><th scope="row">{name}</th>'
            + "".join(f"<td>{count:,}</td>" for count in (*counts, sum(counts)))
            + "</tr>"
            for name, counts in rows
        )
        # The class keeps MathJax off any dollar signs in the rows that a note quotes.
        notes = "".join(f'<p class="tex2jax_ignore">{escape(note)}</p>' for note in self.notes)
        return (
            f"<table><caption>{self._headline()}</caption><thead><tr>{head}</tr></thead>"
            f"<tbody>{body}</tbody></table>{notes}"
        )


def _faces(given: object) -> list[object]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
