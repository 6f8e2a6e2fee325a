"""What the teacher has added to a board, what still waits for her word, and the pool of it all."""

import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from pathlib import Path

from ..._engine.rules import Rules
from ..._panel import Json
from ..._store import Entry
from ..._support.checks import true_or_false
from ..._work.summary import Sheet
from .._sheets.cells import PASTE
from .._sheets.rolls import check_die
from .batch import Arrival, Batch, arrive
from .memory import Memory, is_entry
from .pool import Pool
from .shelf import Shelf, as_stored, from_stored

MAX_WAITING = 20


class Intake:
    def __init__(self, rules: Rules, lesson: int | None) -> None:
        self._lesson: tuple[str | int | None, ...] = (lesson,)
        self.shelf = Shelf(None)
        self.memory = Memory(None)
        self.trouble = ""
        self.waiting: list[Arrival] = []  # sheets to confirm
        self._restored: set[str] = set()  # the keys of the batches from an earlier kernel
        self._rules = rules
        self._batches: list[Batch] = []
        self._pastes = 0
        self._live: dict[Hashable, Sheet] = {}
        self._pool = self._pooled([])
        self._stale = False

    @property
    def pool(self) -> Pool:
        if self._stale:
            self._stale = False
            self._pool = self._pooled(self._batches)
        return self._pool

    def _pooled(self, batches: list[Batch]) -> Pool:
        return Pool(self._rules, batches, self._live, self.memory.decided, self._lesson)

    def name_lesson(self, lesson_id: str) -> None:
        self._lesson, self._stale = (*self._lesson, lesson_id), True

    @property
    def is_empty(self) -> bool:
        return not (self._batches or self._live)

    @property
    def is_made_up(self) -> bool:
        return any(batch.made_up for batch in self._batches)

    @property
    def kept_since(self) -> float | None:
        return min((old.added for old in self._batches if old.key in self._restored), default=None)

    def dump(self) -> Json:
        batches = {batch.key: as_stored(batch) for batch in self._batches if not batch.made_up}
        return {"batches": batches, "memory": self.memory.entries()}

    def merge(self, dumped: Json) -> None:
        try:
            theirs = [from_stored(kept, key) for key, kept in dumped["batches"].items()]
            if not all(map(is_entry, dumped["memory"])):
                raise ValueError
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError("The board's part is damaged, or is from a newer release.") from None
        ours = {batch.key: batch for batch in self._batches if not batch.made_up}
        # A key names a file, and an answered question about a repeat outranks an open one.
        new = {
            batch.key: batch
            for batch in theirs
            if batch.key.isalnum()
            and (batch.key not in ours or ours[batch.key].is_open > batch.is_open)
        }
        if new:
            self._hold(sorted((ours | new).values(), key=lambda batch: batch.added))
            self._count_pastes()
        for batch in new.values():
            self.shelf.put(batch)
        self._remember(dumped["memory"])

    def _remember(self, entries: list[Entry]) -> None:
        self.memory.merge(entries)
        self._stale |= bool(entries)

    def answer(self, key: str, answer: bool) -> None:
        """Decide one of the pool's doubts."""
        for doubt in self.pool.doubts:
            if doubt.key == key:
                self.memory.decide(key, answer, doubt.about)
                self._stale = True

    def take(self, student: Hashable, sheet: Sheet | None) -> None:
        """Hold a connected student's latest work, or let it go. It is pooled when next needed."""
        if sheet is None:
            self._live.pop(student, None)
        else:
            self._live[student] = sheet
            self._batches = [batch for batch in self._batches if not batch.made_up]
        self._stale = True

    def keep_in(self, folder: Path | None, on_trouble: Callable[[], None]) -> None:
        """Bring back what is in `folder`, and keep there what is added from now on."""
        self.shelf, so_far = Shelf(folder, on_trouble), self.memory.entries()
        self.memory, kept = Memory(folder, on_trouble), self.shelf.batches()
        self.memory.merge(so_far)
        try:
            self._hold(self._batches + kept)
        except ValueError:
            self.trouble = f"The kept class is too large for a board. Delete {folder}."
        self._restored = {batch.key for batch in kept}
        self._count_pastes()

    def _count_pastes(self) -> None:
        numbers = [re.fullmatch(r"Paste (\d{1,9})", batch.name) for batch in self._batches]
        self._pastes = max([self._pastes, *(int(number[1]) for number in numbers if number)])

    def add(
        self,
        name: str,
        content: str | bytes,
        ordinary_die: bool,
        columns: Mapping[str, str] | None,
        replacing: bool | None,
        path: str,
    ) -> Batch | None:
        """From Python, where a question is an error. Returns the batch, if it is a new one."""
        if replacing is not None:
            true_or_false(replacing, "replace")
        arrival = self._arrive(name, content, ordinary_die, columns, path)
        batch = arrival.whole()
        try:
            arrival.reading.check()
        except ValueError as error:
            if not arrival.reading.only_among_codes:
                raise ValueError(f"Nothing was added from {name}. {error}") from None
            batch = replace(arrival.codes_alone(), trouble=f"Only the codes were added. {error}")
        if any(old.digest == batch.digest and old.key in self._restored for old in self._batches):
            return None  # the cell that added it is being run again
        batch.separate = replacing is False
        older = [old for old in self._batches if old.tally and old.digest != batch.digest]
        if batch.tally and not batch.separate:
            batch.replaces = next(
                (old.key for old in older[::-1] if path and old.origin == path), ""
            )
        pool = self._with(batch)
        repeat = pool.groups.repeats.get(batch.key)
        if batch.tally and replacing and not batch.replaces and older:
            batch.replaces = repeat.of if repeat and repeat.of else older[-1].key
            pool = self._with(batch)
        elif repeat and repeat.of:
            raise ValueError(
                f"Nothing was added from {name}, which may be a corrected copy of "
                f"{self._batch(repeat.of).name}. If it is, pass replace=True. If these are other "
                "rolls, pass replace=False."
            )
        self._settle(pool, name)
        self._remember(arrival.memory)
        return batch

    def offer(self, name: str, content: str | bytes, ordinary_die: bool) -> None:
        """From the page, where an unclear sheet waits to be confirmed."""
        arrival = self._arrive(name, content, ordinary_die, None, "page")
        reading = arrival.reading
        asks = reading.doubts or any(tab.doubt and not tab.settled for tab in reading.tabs)
        if asks and len(self.waiting) >= MAX_WAITING:
            raise ValueError(f"Nothing was added: {MAX_WAITING} sheets are waiting to be checked.")
        if reading.problems and not asks and not arrival.codes:
            raise ValueError(f"Nothing was added from {name}. {' '.join(reading.problems)}")
        if asks or reading.problems:
            if arrival.codes:
                self._keep(arrival.codes_alone(), name)
            elif name == PASTE:
                self._pastes += 1
            others = [other for other in self.waiting if other.digest != arrival.digest]
            self.waiting = [*others, replace(arrival, codes=[])]
        else:
            self._keep(arrival.whole(), name)
        self._remember(arrival.memory)

    def change(self, key: object, columns: Mapping[str, str], ordinary_die: bool) -> None:
        """Read a waiting sheet again, with what the teacher has changed."""
        check_die(ordinary_die)
        for at, arrival in enumerate(self.waiting):
            if arrival.key == key:
                changed = replace(arrival, ordinary_die=ordinary_die)
                changed.read(arrival.columns | dict(columns), discreet=True)
                self.waiting[at] = changed

    def confirm(self, key: object) -> None:
        for arrival in [arrival for arrival in self.waiting if arrival.key == key]:
            if arrival.reading.problems:
                raise ValueError(" ".join(arrival.reading.problems))
            if (batch := arrival.whole()).tally:
                self._keep(batch, arrival.name)
            self.dismiss(key)

    def dismiss(self, key: object) -> None:
        self.waiting = [arrival for arrival in self.waiting if arrival.key != key]

    def decide(self, key: object, replacing: bool) -> None:
        """Answer the question about a sheet that may be a repeat."""
        if isinstance(key, str) and (repeat := self.pool.groups.repeats.get(key)):
            of = repeat.of if replacing else ""
            decided = replace(self._batch(key), replaces=of, separate=not replacing)
            self._hold([decided if batch.key == key else batch for batch in self._batches])
            self.shelf.put(decided)

    def remove(self, *keys: object) -> None:
        gone = [batch for batch in self._batches if batch.key in keys]
        left = [batch for batch in self._batches if batch.key not in keys]
        for old in gone:  # what it replaced stays replaced, if it was replaced itself
            for batch in [batch for batch in left if batch.replaces == old.key]:
                batch.replaces = old.replaces
                self.shelf.put(batch)
        self._hold(left)
        for batch in gone:
            self.shelf.drop(batch)

    def clear(self) -> None:
        self.remove(*(batch.key for batch in self._batches))
        self.waiting, self._pastes, self._stale = [], 0, True
        self.memory.clear()

    def rehearse(self, batch: Batch) -> None:
        self._hold([batch])

    def _arrive(
        self,
        name: str,
        content: str | bytes,
        ordinary_die: bool,
        columns: Mapping[str, str] | None,
        origin: str,
    ) -> Arrival:
        check_die(ordinary_die)
        try:
            arrival = arrive(
                f"Paste {self._pastes + 1}" if name == PASTE else name, content, ordinary_die
            )
            arrival.origin = origin
            arrival.read(columns, discreet=True)
        except ValueError as error:
            raise ValueError(f"Nothing was added from {name}. {error}") from None
        if not arrival.codes and not arrival.reading.tabs:
            raise ValueError(
                f"There is no hand-in code in {name} (one starts with YUM), and "
                + (
                    "no column of rolls, such as one named amount."
                    if arrival.tabs
                    else "it is empty."
                )
            )
        return arrival

    def _batch(self, key: str) -> Batch:
        return next(batch for batch in self._batches if batch.key == key)

    def _with(self, batch: Batch) -> Pool:
        real = [old for old in self._batches if not old.made_up]
        return self._pooled([*real, batch])

    def _settle(self, pool: Pool, name: str) -> None:
        self._pool, self._batches = pool, pool.batches
        self._pastes += name == PASTE

    def _keep(self, batch: Batch, name: str) -> None:
        self._settle(self._with(batch), name)
        self.shelf.put(batch)

    def _hold(self, batches: list[Batch]) -> None:
        self._settle(self._pooled(batches), "")
