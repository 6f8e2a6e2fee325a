"""A student's stored work: seat, rolls, game lengths and answers.

The table and the labs call this on every roll, so trouble with the file never raises here. It is
kept for the hand-in widget to show.
"""

import contextlib
import os
import re
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from ..._engine.dice import Amount, Roll
from ..._engine.game import Game, history_of
from ..._engine.rules import Rules
from . import journal as _journal
from .ledger import Ledger, cell_name
from .summary import (
    MAX_ANSWER,
    ORIGIN_BITS,
    PLAYERS,
    Answer,
    Cell,
    LineUp,
    Seat,
    Sheet,
    as_seat,
    fingerprint,
)

# The engine's fresh seeds, and a seat's. A seed typed into a notebook is the whole class's.
_OWN_SEED = re.compile(r"[0-9a-f]{24}|class \w* seat \d+ #\d+")

_lock = threading.RLock()
_read = (b"", Ledger())
_watchers: list[weakref.WeakMethod[Callable[[], None]]] = []


def ledger() -> Ledger:
    """The work as it now stands, with what other notebooks have added."""
    global _read
    with _lock:
        content = _journal.current().read()
        known, work = _read if content.startswith(_read[0]) else (b"", Ledger())
        work.read(content[len(known) :])
        _read = (content, work)
        return work


def watch(method: Callable[[], None]) -> None:
    """Call a widget's `method` after each change made in this kernel, while the widget lives."""
    with _lock:
        _watchers[:] = [*(ref for ref in _watchers if ref()), weakref.WeakMethod(method)]


def _changed() -> None:
    for ref in tuple(_watchers):
        if method := ref():
            with contextlib.suppress(Exception):  # another widget's trouble must not stop a game
                method()


def _add(kind: str, entry: _journal.Entry) -> None:
    with _lock:
        _journal.current().add({"kind": kind, **entry})
    _changed()


def trouble() -> str:
    """What the student should know about the stored file; empty when all is well."""
    work, journal = ledger(), _journal.current()
    notes = [journal.trouble]
    for count, why in ((work.damaged, "damaged"), (work.newer, "from a newer cookies-widget")):
        if count:
            lines = "1 line is" if count == 1 else f"{count:,} lines are"
            notes.append(f"In {journal.path.name}, {lines} {why}: kept there, but not counted.")
    return " ".join(filter(None, notes))


def seat() -> Seat | None:
    return ledger().seat


def pick_seat(class_code: str, number: int) -> None:
    """Sit down, or move. The work so far comes along."""
    picked = as_seat(class_code, number)
    origin = int.from_bytes(os.urandom(4)) % 2**ORIGIN_BITS
    _add("seat", {"class": picked.class_code, "seat": picked.number, "origin": origin})


def next_seed() -> str | None:
    """The seat's next seed, which no notebook has had before. None until a seat is picked."""
    with _lock:
        if ledger().seat is None:
            return None
        # Two kernels may ask at once: the order of their lines in the file settles who gets which.
        ticket, journal = os.urandom(6).hex(), _journal.current()
        journal.add({"kind": "seed", "ticket": ticket})
        # A seed that was not saved would be dealt again after a restart.
        return None if journal.unsaved else ledger().seeds.get(ticket)


def _own_seed(game: Game) -> str | None:
    seed = history_of(game).seed
    return seed if seed is not None and _OWN_SEED.fullmatch(seed) else None


def note_roll(rules: Rules, roll: Roll, game: Game | None = None, turn: int | None = None) -> None:
    """Count a roll played on screen: roll number `turn` of `game`, by default its latest."""
    entry = {"rules": fingerprint(rules), "source": "table", "counts": {cell_name(roll): 1}}
    if game is None:
        _add("rolls", entry)
    elif seed := _own_seed(game):
        _add("rolls", {**entry, "seed": seed, "turn": game.turn if turn is None else turn})


def note_rolls(
    rules: Rules, rolls: Iterable[Roll | Amount], *, seed: str | None = None, turn: int = 0
) -> None:
    """Count a lab's rolls, of both dice or of the amount die alone.

    `seed` is the one they came from, and `turn` how many rolls it had given before.
    """
    cells = Counter(roll if isinstance(roll, Roll) else (None, roll) for roll in rolls)
    if cells and (seed is None or _OWN_SEED.fullmatch(seed)):
        entry = {"rules": fingerprint(rules), "source": "lab", "counts": _named(cells.items())}
        _add("rolls", {**entry, "seed": seed or "", "turn": turn})


def note_tap(rules: Rules, cell: Cell, change: int = 1) -> None:
    """Count a roll of real dice, or take one back."""
    counts = {cell_name(cell): change}
    _add("rolls", {"rules": fingerprint(rules), "source": "pad", "counts": counts})


def note_game(game: Game) -> None:
    """Keep the length of a game that was won on screen, with who played it."""
    seed, players = _own_seed(game), history_of(game).players
    if game.winner is None or seed is None:
        return
    names = [player.bot or "person" for player in players] if players else ["?"] * game.players
    kinds = Counter(name if name in PLAYERS else PLAYERS[-1] for name in names)
    entry = _length(LineUp(tuple(kinds[kind] for kind in PLAYERS)), game.turn)
    _add("game", {"rules": fingerprint(game.rules), **entry, "seed": seed})


def note_real_game(rules: Rules, set_up: LineUp, turns: int, *, undo: bool = False) -> None:
    _add("ungame" if undo else "game", {"rules": fingerprint(rules), **_length(set_up, turns)})


def note_answer(key: str, text: str) -> None:
    """Store a try at a question. The first try and the latest are kept."""
    _add("answer", {"key": key, "text": text[:MAX_ANSWER]})


def answer(key: str) -> Answer | None:
    return ledger().answers.get(key)


def all_rolls() -> int:
    """How many rolls are stored, under any rules."""
    return sum(sum(part.counts.values()) for part in ledger().rolls)


def start_fresh() -> None:
    """Forget everything, in every notebook of this folder."""
    with _lock:
        _journal.current().erase()
    _changed()


def sheet(rules: Rules, numbers: Mapping[str, int]) -> Sheet:
    """The work done under `rules`, with the answers to the questions numbered in `numbers`."""
    with _lock:
        work, mark = ledger(), fingerprint(rules)
        place = work.seat or Seat("", 0)
        made = Sheet(place, mark, work.origin or 0, work.revision, work.seeds_used[place])
        for part in work.rolls:
            if part.rules == mark:
                made.rolls.setdefault(part.source, Counter()).update(part.counts)
        made.rolls = {source: +counts for source, counts in made.rolls.items() if +counts}
        for game in work.games:
            if game.rules == mark:
                made.games.setdefault(game.set_up, []).append(game.turns)
        made.answers = {numbers[key]: kept for key, kept in work.answers.items() if key in numbers}
        return made


def restore(code: Sheet, keys: Mapping[int, str]) -> None:
    """Bring back the work in a hand-in code. `keys` names each question number."""
    entry = {
        "class": code.seat.class_code,
        "seat": code.seat.number,
        "rules": code.rules,
        "origin": code.origin,
        "revision": code.revision,
        "seeds_used": code.seeds_used,
        "rolls": [{"source": name, "counts": _named(c.items())} for name, c in code.rolls.items()],
        "games": [_length(set_up, n) for set_up, lengths in code.games.items() for n in lengths],
        "answers": {keys[n]: tries for n, tries in code.answers.items() if n in keys},
    }
    _add("restore", entry)


def _named(counts: Iterable[tuple[Cell, int]]) -> dict[str, int]:
    return {cell_name(cell): count for cell, count in counts}


def _length(set_up: LineUp, turns: int) -> _journal.Entry:
    return {"players": set_up.counts, "real_cards": set_up.real_cards, "turns": turns}
