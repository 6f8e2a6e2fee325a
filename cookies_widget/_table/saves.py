"""The table's Save and Open buttons. They use the kernel's folder, beside the notebook."""

import time
from dataclasses import replace
from itertools import count
from pathlib import Path

from .._engine.game import Game
from .._engine.record import FORMAT, to_json
from .._store.files import write_atomically
from .._store.lasting import storage_warning
from .._support.checks import shown
from .._support.decoding import decoded
from . import words
from .match import Match
from .messages import Saved

MOST_LISTED = 50


def save_here(match: Match) -> Saved:
    """Under a name that no file has yet. The page gets the text only once no card is hidden."""
    stem = time.strftime("cookies-game-%Y-%m-%d")
    names = (f"{stem}-{number}.json" for number in count(1))
    name = next(name for name in names if not Path(name).exists())
    score = match.score
    record = replace(match.history.record(), match=score.dump() if score.counts else None)
    write_atomically(name, to_json(record).encode())
    text = None if match.game.winner is None else to_json(replace(record, seed=None))
    return {"name": name, "text": text, "warning": storage_warning()}


def saved_here() -> list[str]:
    """The saved games in the folder, newest first."""
    files = [path for path in Path().glob("*.json") if _looks_saved(path)]
    files.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    return [path.name for path in files[:MOST_LISTED]]


def _looks_saved(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = decoded(file.read(2_000))
    except OSError:
        return False
    return path.name.startswith("cookies-game") or FORMAT in start


def open_here(name: str) -> Game:
    """Only a listed name opens, so the page cannot reach into other folders."""
    if name not in saved_here():
        raise ValueError(words.NO_SUCH_SAVE(name=shown(name)))
    return Game.load(name)
