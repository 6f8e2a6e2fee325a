"""A student's stored work: seat, rolls, game lengths and answers."""

import os
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from ..._engine.dice import Amount, Roll
from ..._engine.history import History
from ..._engine.rules import Rules
from .journal import Entry, Journal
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


class Work:
    """One student's record, kept in the file at `path`, or with no path only in memory.

    The table and the labs tell it what happened, and it decides what counts. Trouble with the file
    never stops a game: it is kept in `trouble`, for the page to show.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._journal = Journal(None if path is None else Path(path))
        self._known = Ledger()
        self._dealt: set[str] = set()  # so that a game in play still counts after a fresh start
        self._lock = threading.RLock()
        self._subscribers: list[weakref.WeakMethod[Callable[[], None]]] = []

    def subscribe(self, method: Callable[[], None]) -> Callable[[], None]:
        """Call a bound `method` after each change made through this object.

        That goes on until the returned function is called, or the method's object is gone.
        """
        ours = weakref.WeakMethod(method)

        def unsubscribe() -> None:
            with self._lock:
                self._subscribers = [ref for ref in self._subscribers if ref is not ours]

        with self._lock:
            self._subscribers = [*(ref for ref in self._subscribers if ref()), ours]
        return unsubscribe

    def _announce(self) -> None:
        """Everyone hears, even if one of them fails. The first failure is then raised."""
        failures = []
        for ref in self._subscribers:
            if method := ref():
                try:
                    method()
                except Exception as error:
                    failures.append(error)
        if failures:
            raise failures[0]

    def _ledger(self) -> Ledger:
        """The work as it now stands, with what other notebooks have added."""
        with self._lock:
            news = self._journal.read()
            if news.afresh:
                self._known = Ledger()
            self._known.read(news.lines)
            return self._known

    def _add(self, kind: str, entry: Entry) -> None:
        with self._lock:
            self._journal.add({"kind": kind, **entry})
        self._announce()

    @property
    def trouble(self) -> str:
        """What the student should know about the stored file; empty when all is well."""
        ledger, path = self._ledger(), self._journal.path
        notes = [self._journal.trouble]
        for count, why in (
            (ledger.damaged, "damaged"),
            (ledger.newer, "from a newer cookies-widget"),
        ):
            if count and path:
                lines = "1 line is" if count == 1 else f"{count:,} lines are"
                notes.append(f"In {path.name}, {lines} {why}: kept there, but not counted.")
        return " ".join(filter(None, notes))

    @property
    def seat(self) -> Seat | None:
        return self._ledger().seat

    def sit(self, class_code: str, number: int) -> None:
        """Sit down, or move. The work so far comes along."""
        picked = as_seat(class_code, number)
        origin = int.from_bytes(os.urandom(4)) % 2**ORIGIN_BITS
        self._add("seat", {"class": picked.class_code, "seat": picked.number, "origin": origin})

    def start_fresh(self) -> None:
        """Forget everything, in every notebook that shares the file."""
        with self._lock:
            self._journal.erase()
            self._known = Ledger()
        self._announce()

    # What the table and the labs tell it

    def next_seed(self) -> str | None:
        """A seed that no notebook has had before. None says to use fresh luck."""
        with self._lock:
            if self.seat is None:
                return None
            # Two kernels may ask at once: the order of their lines settles who gets which.
            ticket = os.urandom(6).hex()
            self._journal.add({"kind": "seed", "ticket": ticket})
            # A seed that was not saved would be dealt again after a restart.
            seed = None if self._journal.unsaved else self._ledger().seeds.get(ticket)
            if seed is not None:
                self._dealt.add(seed)
            return seed

    def _owns(self, seed: str | None) -> bool:
        """A seed typed into a notebook, or in a game that was handed out, is the whole class's."""
        return seed in self._dealt or seed in self._ledger().own_seeds

    def rolled(self, history: History, turn: int, roll: Roll) -> None:
        """Roll number `turn` of a game was played on screen."""
        if history.fresh_seed or self._owns(history.seed):
            entry = {"rules": fingerprint(history.now.rules), "source": "table"}
            where = {"seed": history.seed, "turn": turn}
            self._add("rolls", {**entry, "counts": {cell_name(roll): 1}, **where})

    def won(self, history: History) -> None:
        """A game was won on screen: keep its length, with who played it."""
        end, seed, players = history.now, history.seed, history.players
        if end.winner is None or seed is None or not (history.fresh_seed or self._owns(seed)):
            return
        names = [p.bot or "person" for p in players] if players else ["?"] * len(end.hands)
        kinds = Counter(name if name in PLAYERS else PLAYERS[-1] for name in names)
        entry = _length(LineUp(tuple(kinds[kind] for kind in PLAYERS)), end.turn)
        self._add("game", {"rules": fingerprint(end.rules), **entry, "seed": seed})

    def rolled_in_lab(
        self, rules: Rules, rolls: Iterable[Roll | Amount], seed: str | None = None
    ) -> None:
        """A lab rolled both dice, or the amount die alone, from `seed` or from fresh luck."""
        cells = Counter(roll if isinstance(roll, Roll) else (None, roll) for roll in rolls)
        if cells and (seed is None or self._owns(seed)):
            entry = {"rules": fingerprint(rules), "source": "lab", "counts": _named(cells.items())}
            self._add("rolls", {**entry, "seed": seed or "", "turn": self._ledger().revision})

    def tapped(self, rules: Rules, cell: Cell) -> None:
        """Count a roll of real dice."""
        self._tap(rules, cell, 1)

    def undo_tap(self, rules: Rules) -> None:
        if last := self.last_tap(rules):
            self._tap(rules, last, -1)

    def _tap(self, rules: Rules, cell: Cell, change: int) -> None:
        counts = {cell_name(cell): change}
        self._add("rolls", {"rules": fingerprint(rules), "source": "pad", "counts": counts})

    def last_tap(self, rules: Rules) -> Cell | None:
        """The latest tap that stands."""
        undone, mark = 0, fingerprint(rules)
        for part in reversed(self._ledger().rolls):
            if (part.source, part.rules) == ("pad", mark):
                for cell, count in reversed(part.counts.items()):
                    if count > undone:
                        return cell
                    undone -= count
        return None

    def played(self, rules: Rules, line_up: LineUp, turns: int, *, undo: bool = False) -> None:
        """Keep the length of a game with real cards, or take it back."""
        entry = {"rules": fingerprint(rules), **_length(line_up, turns)}
        self._add("ungame" if undo else "game", entry)

    def answered(self, key: str, text: str) -> None:
        """Store a try at a question. The first try and the latest are kept."""
        self._add("answer", {"key": key, "text": text[:MAX_ANSWER]})

    # What it holds

    def answer(self, key: str) -> Answer | None:
        return self._ledger().answers.get(key)

    def all_rolls(self) -> int:
        """How many rolls are stored, under any rules."""
        return sum(sum(part.counts.values()) for part in self._ledger().rolls)

    def sheet(self, rules: Rules, numbers: Mapping[str, int] | None = None) -> Sheet:
        """The work done under `rules`, with the answers to the questions in `numbers`."""
        with self._lock:
            work, mark, numbers = self._ledger(), fingerprint(rules), numbers or {}
            place = work.seat or Seat("", 0)
            made = Sheet(place, mark, work.origin or 0, work.revision, work.seeds_used[place])
            for part in work.rolls:
                if part.rules == mark:
                    made.rolls.setdefault(part.source, Counter()).update(part.counts)
            made.rolls = {source: +counts for source, counts in made.rolls.items() if +counts}
            for game in work.games:
                if game.rules == mark:
                    made.games.setdefault(game.set_up, []).append(game.turns)
            made.answers = {numbers[k]: kept for k, kept in work.answers.items() if k in numbers}
            return made

    def restore(self, code: Sheet, keys: Mapping[int, str]) -> None:
        """Bring back the work in a hand-in code. `keys` names each question number."""
        rolls, games = code.rolls.items(), code.games.items()
        entry = {
            "class": code.seat.class_code,
            "seat": code.seat.number,
            "rules": code.rules,
            "origin": code.origin,
            "revision": code.revision,
            "seeds_used": code.seeds_used,
            "rolls": [{"source": name, "counts": _named(c.items())} for name, c in rolls],
            "games": [_length(set_up, n) for set_up, lengths in games for n in lengths],
            "answers": {keys[n]: tries for n, tries in code.answers.items() if n in keys},
        }
        self._add("restore", entry)


def _named(counts: Iterable[tuple[Cell, int]]) -> dict[str, int]:
    return {cell_name(cell): count for cell, count in counts}


def _length(line_up: LineUp, turns: int) -> Entry:
    return {"players": line_up.counts, "real_cards": line_up.real_cards, "turns": turns}
