"""A log of work and what it adds up to, with the origin under which this place adds to it."""

from collections import defaultdict
from collections.abc import Callable
from contextvars import Context
from pathlib import Path

from .._store import Entry, Log
from . import place, words
from .ledger import VERSION, Ledger, Origin
from .lesson_tags import FIRST_OWN

_UNDOING = ("untap", "ungame")  # only the origin that did a thing can take it back


class WorkFile:
    """For one thread at a time. It holds a ledger for each person who has had a turn."""

    def __init__(self, path: Path | None, shared: bool, on_trouble: Callable[[], None]) -> None:
        self._path = path
        self._spot = "" if path is None else place.spot_of(path)
        self.log = Log(path, VERSION, on_trouble, shared=shared)
        self.lesson = self.notebook = 0
        self._origins: dict[tuple[int, int], int] = {}  # by person and lesson
        self._reusable: set[int] = set()  # other kernels, or later ones, may add to these
        self._replaced = self._written_back = False
        self._lost: dict[int, Ledger] = {}
        self._begin()

    def _begin(self) -> None:
        self._ledgers: defaultdict[int, Ledger] = defaultdict(Ledger)
        self.who = 0  # whose turn it is
        self.before: int | None = None  # whose it was
        self.time = 0.0  # of the latest line

    def _apply(self, entry: Entry) -> None:
        who, time = int(entry.get("who", 0)), float(entry.get("time", self.time))
        if entry["kind"] == "turn":
            self.before = self.before if who == self.who else self.who
            self.who = who
        else:
            self._ledgers[who].apply(entry)
        self.time = time

    def _forget(self) -> None:
        if self.log.emptied:
            self._lost = dict(sorted(self._ledgers.items(), key=lambda each: each[0] == self.who))
        self._begin()
        self._origins, self._replaced = {}, True

    def ledger(self) -> Ledger:
        """The work of whoever's turn it is, with what other notebooks have added."""
        if self.log.failing and self._reusable:
            self._move_unsaved()
        self.log.read(self._apply, self._forget)
        if self._lost:
            self._write_back()
        return self._ledgers[self.who]

    def ledgers(self) -> dict[int, Ledger]:
        self.ledger()
        return dict(self._ledgers)

    def _move_unsaved(self) -> None:
        """These lines may be handed in and then lost, so no later kernel may reuse their origin."""
        moved = {old: place.new_origin() for old in self._reusable}
        places = [
            {"kind": "place", "who": who, "origin": moved[origin], **self._place(lesson, None)}
            for (who, lesson), origin in self._origins.items()
            if origin in moved
        ]
        self._origins = {key: moved.get(origin, origin) for key, origin in self._origins.items()}
        self._reusable = set()
        for entry in self.log.unsaved:
            if entry.get("origin") in moved and entry["kind"] not in (*_UNDOING, "place"):
                entry["origin"] = moved[entry["origin"]]
        self.log.rewind()
        self._begin()
        for entry in places:
            self.log.add(entry)

    def _write_back(self) -> None:
        """A file that was emptied under a running kernel has lost nothing yet."""
        lost, self._lost, self._written_back = self._lost, {}, True
        for who, ledger in lost.items():
            self.log.add({"kind": "turn", "who": who})
            if news := self._ledgers[who].news_in(ledger.dump()):
                self.log.add({"kind": "merge", "who": who, "origin": 0, **news})
        self.log.read(self._apply, self._forget)

    def _place(self, lesson: int, number: int | None) -> Entry:
        return {"spot": self._spot, "file": number, "lesson": lesson, "notebook": self.notebook}

    def _known_origin(self) -> int | None:
        """The origin that this place has already, if it is safe to go on with."""
        ledger = self.ledger()
        key, claim = (self.who, self.lesson), (self._spot, self.lesson, self.notebook)
        if key not in self._origins and claim in ledger.claims and not self._replaced:
            origin, number = ledger.claims[claim]
            if self._path and place.untouched(self._path, number, self.time):
                self._origins[key] = origin
                self._reusable.add(origin)
        if key in self._origins and ledger.origins.get(self._origins[key], Origin()).overtaken:
            del self._origins[key]
        return self._origins.get(key)

    def claim(self) -> int:
        """This place's origin for this person and lesson, which is drawn when first needed."""
        if (origin := self._known_origin()) is None:
            origin = self._origins[self.who, self.lesson] = place.new_origin()
            if (number := self._file_number()) is not None:
                self._reusable.add(origin)
            self._write("place", origin, self._place(self.lesson, number))
        return origin

    def _file_number(self) -> int | None:
        if self._path is None or self.log.failing:
            return None
        if place.file_number(self._path) is None:
            # The file is made at once, and outside the click, which is not stored yet.
            Context().run(self.give_turn, self.who)
        return None if self.log.failing else place.file_number(self._path)

    def _write(self, kind: str, origin: int, entry: Entry) -> None:
        who = {"who": self.who} if self.who else {}
        self.log.add({"origin": origin, "kind": kind, **who, **entry})

    def add(self, kind: str, entry: Entry) -> None:
        self._write(kind, self.claim(), entry)

    def give_turn(self, who: int) -> None:
        self.log.add({"kind": "turn", "who": who})

    def name_lesson(self, lesson: int) -> None:
        """What was done while only the notebook's name was known belongs to this lesson too."""
        if self.own().lesson >= FIRST_OWN and self.own().revision:
            self.add("lesson", {"lesson": lesson})
        self.lesson = lesson

    def own(self) -> Origin:
        """What was done under this place's origin."""
        origin = self._known_origin()
        return Origin() if origin is None else self.ledger().origins.get(origin, Origin())

    def is_here(self, origin: int | None) -> bool:
        """Whether an origin is this folder's, now or earlier, and did not come with a copy.

        None stands for version 1, whose work belongs to the first folder that went on with it.
        """
        origins = self.ledger().origins
        origin = next(iter(origins), None) if origin is None else origin
        return origin is None or origins.get(origin, Origin()).spot == self._spot

    def trouble(self) -> str:
        self.ledger()
        if not (self._written_back and self._path):
            return self.log.trouble
        self.log.emptied = False
        return f"{words.WRITTEN_BACK(file=self._path.name)} {self.log.trouble}".strip()
