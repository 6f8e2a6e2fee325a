"""A pandas table whose columns remember each row's game, so that `estimate` can count games."""

from typing import TYPE_CHECKING, Any, TypeAlias

import pandas as pd

if TYPE_CHECKING:  # pandas' stubs leave out the hooks that it documents for subclasses
    Frame: TypeAlias = Any
    Series: TypeAlias = Any
else:
    Frame, Series = pd.DataFrame, pd.Series


class _FromGames:
    _source: Any = None  # the nearest table with a game column, while the row labels still match

    @property
    def _constructor_sliced(self) -> type["GameColumn"]:
        return GameColumn

    @property
    def _constructor_expanddim(self) -> type["GameTable"]:
        return GameTable

    def __finalize__(self: Any, other: Any, method: str | None = None, **more: Any) -> Any:
        if method != "reset_index" and isinstance(other, _FromGames) and not _has_games(self):
            object.__setattr__(self, "_source", other if _has_games(other) else other._source)
        return super().__finalize__(other, method, **more)  # type: ignore[misc]

    def __setattr__(self, name: str, value: object) -> None:
        if name == "index":
            object.__setattr__(self, "_source", None)
        super().__setattr__(name, value)


def _has_games(rows: Any) -> bool:
    return "game" in rows.index.names or (rows.ndim == 2 and "game" in list(rows.columns))


class GameTable(_FromGames, Frame):  # type: ignore[misc]
    @property
    def _constructor(self) -> type["GameTable"]:
        return GameTable


class GameColumn(_FromGames, Series):  # type: ignore[misc]
    @property
    def _constructor(self) -> type["GameColumn"]:
        return GameColumn

    def game_of_each_row(self) -> Any:
        """Or None, if that has been lost."""
        if _has_games(self):
            return self.index.get_level_values("game")
        table = self._source
        if table is None or self.index.names != table.index.names or "game" not in table:
            return None
        if self.index.equals(table.index):
            return table["game"]
        if table.index.is_unique and self.index.isin(table.index).all():
            return table["game"].loc[self.index]
        return None
