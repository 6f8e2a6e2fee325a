"""A table in a notebook."""

import os
from typing import Any, Self

import traitlets

from .._engine.game import Game
from .._hosts.widget import Widget
from .._panel import Panel
from .table import TablePanel


class Table(Widget, panel=TablePanel, names=["game", "rolls", "invite"]):
    turn = traitlets.Int(read_only=True, help="How many rolls the game has had.")
    roll = traitlets.Any(None, read_only=True, help="The latest roll.")
    winner = traitlets.Int(None, allow_none=True, read_only=True, help="The winner's seat.")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game: to play on, or, if it is over, to review."""
        return cls(Game.load(path))

    def _show(self, panel: Panel[Any]) -> None:
        assert isinstance(panel, TablePanel)
        self._match = panel.match
        self._tell_observers()
        super()._show(panel)
        panel.match.subscribe(self._tell_observers)

    def _tell_observers(self) -> None:
        game = self._match.game
        same_again = game.turn != self.turn and game.roll is not None and game.roll == self.roll
        with self.hold_trait_notifications():
            for name in ("turn", "roll", "winner"):
                self.set_trait(name, getattr(game, name))
        if same_again:  # traitlets would skip it, and an observer that counts rolls would miss one
            self._notify_trait("roll", game.roll, game.roll)
