"""What a column can be, and what the teacher has said of a sheet's columns, rows and tabs."""

from collections.abc import Mapping

from ..._engine.dice import AMOUNTS, Amount
from ..._support.checks import listed, shown
from ..._work.tally import NOT_MILK
from .spelling import tidy

COUNT_OF: dict[str, Amount] = {f"count of {amount}": amount for amount in (*AMOUNTS, NOT_MILK)}
ROLES = ("amount", "action", "count", "group", "name", *COUNT_OF, "ignore")
KEEP_OR_NOT = ("count", "ignore")  # for a row or a tab


def _key(text: str) -> str:
    return tidy(text).casefold()


class Choices:
    """The `columns` argument. A key is a heading, "column B", "row 4" or "sheet Summary".

    "Monday!column B" applies to one tab only.
    """

    def __init__(self, columns: Mapping[str, str] | None) -> None:
        if not isinstance(columns, Mapping | None):
            example = '{"Face": "amount", "Total": "count"}'
            raise ValueError(f"columns must be like {example}, not {shown(columns)}.")
        self.given = {str(key): role for key, role in (columns or {}).items()}
        for key, role in self.given.items():
            if not isinstance(role, str) or _key(role) not in ROLES:
                roles = listed(map(repr, ROLES))
                raise ValueError(f"In columns, {shown(key)} can be {roles}, not {shown(role)}.")
        self._roles = {_key(key): _key(role) for key, role in self.given.items()}
        self._used: set[str] = set()

    def mentions(self, tab: str, name: str) -> bool:
        return _key(name) in self._roles or _key(f"{tab}!{name}") in self._roles

    def role(self, tab: str, *names: str) -> str | None:
        keys = [_key(prefix + name) for prefix in (f"{tab}!", "") for name in names]
        self._used.update(keys)
        return next((self._roles[key] for key in keys if key in self._roles), None)

    def keeps(self, tab: str, name: str) -> bool | None:
        """Whether this row or tab is to count, if that was said."""
        role = self.role(tab, name) if self._roles else None
        if role and role not in KEEP_OR_NOT:
            raise ValueError(f"In columns, {shown(name)} can be 'count' or 'ignore', not {role!r}.")
        return role == "count" if role else None

    def unused(self) -> list[str]:
        return [key for key in self.given if _key(key) not in self._used]
