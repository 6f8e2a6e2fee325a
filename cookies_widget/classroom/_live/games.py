"""Keeps a table's game in a file, so that it goes on from the same move after a restart."""

from contextlib import suppress
from pathlib import Path

from ..._engine.game import Game
from ..._engine.record import to_json
from ..._store.files import write_atomically
from ..._table.match import Match
from ..._table.seating import seats_of


class KeptGame:
    """The rolls are in the students' work, so trouble with this file costs only the deal."""

    def __init__(self, match: Match, path: Path) -> None:
        self._match, self._path = match, path
        with match.held(), suppress(OSError, ValueError):
            game = Game.load(path)
            if game.winner is None and game.rules == match.game.rules:
                match.seat(game, seats_of(game, match.bots)[0])
                match.history.fresh_seed = match.seed is None  # so its next rolls count
        self._saved = self._moment()
        match.subscribe(self.save)

    def _moment(self) -> tuple[str, int]:
        return self._match.id, len(self._match.history.moves)

    def save(self) -> None:
        if self._saved != self._moment():
            self._saved = self._moment()
            with suppress(OSError):
                text = to_json(self._match.history.record())
                write_atomically(self._path, text.encode(), to_disk=False)
