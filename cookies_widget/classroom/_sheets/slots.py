"""Which cells of a row belong together, as one roll or one count of rolls."""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from ..._engine.dice import Amount
from .cells import Row, Tab
from .choices import COUNT_OF
from .column import Column
from .roles import on_the_die
from .spelling import counted_face, is_action, is_data, read_action

Roles = defaultdict[str, list[Column]]


def by_role(columns: list[Column]) -> Roles:
    """A name is a kind of group, and the counts of single faces make up a grid."""
    roles: Roles = defaultdict(list)
    kinds = {"name": "group", **dict.fromkeys(COUNT_OF, "grid")}
    for column in columns:
        roles[kinds.get(column.role, column.role)].append(column)
    return roles


def rolled_columns(roles: Roles) -> list[Column]:
    return [column for role in ("amount", "action", "count", "grid") for column in roles[role]]


class Slot(NamedTuple):
    """Where in a row one roll, or one count of rolls, is written."""

    amount: Column | Amount
    action: Column | str | None
    times: Column | None
    group: Column | str


def find_slots(roles: Roles) -> list[Slot]:
    amounts, counts = roles["amount"], roles["count"]

    def beside(role: str, column: Column) -> Column | None:
        """The first action goes with the first amount, or else with those to its right."""
        others = roles[role]
        if column in amounts and len(others) == len(amounts):
            return others[amounts.index(column)]
        before = [other for other in others if other.place < column.place]
        return before[-1] if before else next(iter(others), None)

    slots = [
        Slot(_face_of(c), beside("action", c), c, beside("group", c) or "") for c in roles["grid"]
    ]
    for column in amounts:
        action, group = beside("action", column), beside("group", column) or ""
        own = [count for count in counts if beside("amount", count) is column]
        if len(counts) == len(amounts):
            own = [counts[amounts.index(column)]]
        if len(own) < 2:
            slots.append(Slot(column, action, own[0] if own else None, group))
            continue
        for count in own:
            if is_action(count.title):
                slots.append(Slot(column, read_action(count.title, False), count, group))
            else:
                slots.append(Slot(column, action, count, group or count.key))
    return slots


def _face_of(column: Column) -> Amount:
    """A grid's 5 and 6 stay apart while its rows are compared."""
    written, amount = counted_face(column.title), COUNT_OF[column.role]
    return written if written and on_the_die(written) == amount else amount


def filled_down(tab: Tab, rows: list[Row], roles: Roles) -> list[Row]:
    """A merged cell names all its rows. Saved as CSV, it leaves all but the first empty."""
    rolled = rolled_columns(roles)
    numbers = [row.number for row in rows]
    rows = [Row(row.number, list(row.cells)) for row in rows]

    def write(row: Row, place: int, text: str) -> None:
        if not row.at(place) and any(row.at(column.place) for column in rolled):
            row.cells.extend([""] * (place + 1 - len(row.cells)))
            row.cells[place] = text

    for column in (*roles["group"], *roles["action"]):
        merged = sorted(span for at, *span in tab.merged if at == column.place)
        done = 0
        for first, last in merged:
            start, end = bisect_right(numbers, first - 1), bisect_right(numbers, last)
            inside, done = rows[max(start, done) : end], max(end, done)
            for row in inside[1:]:
                write(row, column.place, inside[0].at(column.place))
        one_row_each = roles["grid"] and not roles["action"]
        names = list(column.cells.values())
        if merged or one_row_each or tab.ours or column.role == "action":
            continue
        if len({*names}) == len(names):
            name = ""
            for row in rows:
                name = column.cells.get(row.number, name)
                if any(is_data(row.at(c.place)) for c in roles["amount"] + roles["action"]):
                    write(row, column.place, name)
    return rows
