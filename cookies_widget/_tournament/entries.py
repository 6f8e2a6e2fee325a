"""Who has entered: a name each, and a way to make the bot in another process."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from .._store.files import as_path
from .._support.checks import several, shown
from ..bots import Bot
from ..bots._autoplay import as_bot
from . import processes
from .notebooks import NoBotError, bot_source
from .player import Entry, Program

FEWEST, MOST = 2, 40
_MOST_NOTEBOOKS = 1_000  # a student's folder may hold every lesson
Entrants = Iterable[Bot] | Mapping[str, Bot] | str | os.PathLike[str]
Reasons = dict[str, str]


def entries(given: object) -> tuple[dict[str, Entry], Reasons]:
    """Those that can play, and why the others cannot."""
    found: dict[str, Entry] = {}
    refused: Reasons = {}
    if isinstance(given, str | os.PathLike):
        _from_folder(as_path(given), found, refused)
    else:
        for name, bot in _named(given).items():
            try:
                found[name] = _for_travel(bot)
            except Exception as error:
                refused[name] = f"It cannot be sent to another process: {error}."
    if len(found) > MOST or len(found) + len(refused) < FEWEST:
        raise ValueError(f"A tournament takes from {FEWEST} to {MOST} bots, not {len(found)}.")
    return found, refused


def _named(given: object) -> dict[str, Bot]:
    if isinstance(given, Mapping):
        pairs = [(str(name), as_bot(bot)) for name, bot in given.items()]
    else:
        bots = map(as_bot, several(given, "The bots", "[MyBot(), Collector()]"))
        pairs = [(repr(bot).removesuffix("()"), bot) for bot in bots]
    named: dict[str, Bot] = {}
    for plain, bot in pairs:
        name, copies = plain, 1
        while name in named:
            copies += 1
            name = f"{plain} #{copies}"
        named[name] = bot
    return named


def _for_travel(bot: Bot) -> Entry:
    if not processes.HAS_PROCESSES:
        return bot
    import cloudpickle  # unlike pickle, it can send a class that was defined in a cell

    return bytes(cloudpickle.dumps(bot))


def _from_folder(folder: Path, found: dict[str, Entry], refused: Reasons) -> None:
    if not folder.is_dir():
        raise ValueError(f"There is no folder {shown(str(folder))}. Put the notebooks in one.")
    paths = [
        path.relative_to(folder)
        for depth in range(3)
        for path in sorted(folder.glob("*/" * depth + "*.ipynb"))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not FEWEST <= len(paths) <= _MOST_NOTEBOOKS:
        raise ValueError(
            f"The folder must hold from {FEWEST} to {_MOST_NOTEBOOKS:,} notebooks (.ipynb files), "
            f"but {shown(str(folder))} has {len(paths):,}."
        )
    outcomes: dict[Path, Program | Exception] = {}
    for path in paths:
        try:
            outcomes[path] = Program(*bot_source(folder / path))
        except (OSError, ValueError) as error:
            outcomes[path] = error
        except (RecursionError, MemoryError):
            outcomes[path] = ValueError("Its code is nested too deeply to be read.")
    # In a student's own folder, the other lessons are no entries.
    entered = [path for path in paths if not isinstance(outcomes[path], NoBotError)]
    homes = [path.parent for path in entered]
    for path, outcome in outcomes.items():
        alone = path.parent.name and homes.count(path.parent) <= 1
        name = (path.parent if alone else path.with_suffix("")).as_posix()
        if isinstance(outcome, Program):
            found[name] = outcome
        elif path in entered or not (alone and path.parent in homes):
            refused[name] = str(outcome)
