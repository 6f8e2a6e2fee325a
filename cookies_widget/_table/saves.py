"""The table's Save and Open buttons. They use the kernel's folder, beside the notebook."""

import time
from itertools import count
from pathlib import Path

from .._engine.game import Game, history_of
from .._engine.record import FORMAT, to_json
from .._support.checks import shown
from .._support.decoding import decoded

MOST_LISTED = 50


def save_here(game: Game) -> str:
    """Save under a name that no file has yet, and return that name."""
    stem = time.strftime("cookies-game-%Y-%m-%d")
    names = (f"{stem}-{number}.json" for number in count(1))
    name = next(name for name in names if not Path(name).exists())
    game.save(name)
    return name


def for_download(game: Game) -> str | None:
    """The file's text, once the game is over. Before that it would put hidden cards in the page."""
    return None if game.winner is None else to_json(history_of(game).record(with_seed=False))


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


def open_here(name: object) -> Game:
    """Only a listed name opens, so the page cannot reach into other folders."""
    if not isinstance(name, str) or name not in saved_here():
        raise ValueError(f"There is no saved game called {shown(name)} in this folder.")
    return Game.load(name)
