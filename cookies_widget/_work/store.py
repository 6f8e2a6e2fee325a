"""A journal and its ledger, kept in step, with the origin under which this place adds to them."""

import os
from pathlib import Path

from .._store.lasting import storage_warning
from . import place
from .entries import Entry
from .journal import Journal
from .ledger import Ledger, Origin


class Store:
    """For one thread at a time."""

    def __init__(self, path: str | os.PathLike[str] | None) -> None:
        self._path = None if path is None else Path(path)
        self._spot = "" if self._path is None else place.spot_of(self._path)
        self._journal = Journal(self._path)
        self._ledger = Ledger()
        self._origin: int | None = None
        self._shared = False  # whether other kernels, or later ones, may add to that origin
        self._replaced = False

    def ledger(self) -> Ledger:
        """The work as it now stands, with what other notebooks have added."""
        news = self._journal.read()
        if news.afresh:
            self._ledger, self._origin, self._replaced = Ledger(), None, True
        self._ledger.read(news.lines)
        return self._ledger

    def _known_origin(self) -> int | None:
        """The origin that this place has already, if it is safe to go on with."""
        ledger = self.ledger()
        claim = ledger.claims.get(self._spot)
        if self._origin is None and claim and self._path and not self._replaced:
            origin, number = claim
            if place.untouched(self._path, number, ledger.time):
                self._origin, self._shared = origin, True
        if self._origin is not None and ledger.origins.get(self._origin, Origin()).overtaken:
            self._origin = None
        return self._origin

    def claim(self) -> int:
        """This place's origin, which is drawn when it is first needed."""
        if (origin := self._known_origin()) is None:
            origin = self._origin = place.new_origin()
            number = self._path and place.file_number(self._path)
            self._shared = number is not None
            if self._shared:
                self._write({"origin": origin, "kind": "place", "spot": self._spot, "file": number})
        assert self._origin is not None
        return self._origin

    def add(self, kind: str, entry: Entry) -> None:
        self._write({"origin": self.claim(), "kind": kind, **entry})

    def _write(self, entry: Entry) -> None:
        self._journal.add(entry)
        if self._journal.unsaved and self._shared:
            # This line may be handed in and then lost, so no other kernel may reuse its revision.
            self._origin, self._shared = place.new_origin(), False
            self._journal.unsaved[-1]["origin"] = self._origin

    def own(self) -> Origin:
        """What was done under this place's origin."""
        origin = self._known_origin()
        return Origin() if origin is None else self._ledger.origins.get(origin, Origin())

    def is_here(self, origin: int | None) -> bool:
        """Whether an origin is this folder's, now or earlier, and did not come with a copy.

        None stands for version 1, whose work belongs to the first folder that went on with it.
        """
        origins = self.ledger().origins
        origin = next(iter(origins), None) if origin is None else origin
        return origin is None or origin == self._origin or origins[origin].spot == self._spot

    def erase(self) -> None:
        self._journal.erase()
        self._ledger, self._origin = Ledger(), None

    def trouble(self) -> str:
        ledger = self.ledger()
        if self._path is None:
            return ""
        notes = [storage_warning(), self._journal.trouble]
        for count, why in (
            (ledger.damaged, "damaged"),
            (ledger.newer, "from a newer cookies-widget"),
        ):
            if count:
                lines = "1 line is" if count == 1 else f"{count:,} lines are"
                notes.append(f"In {self._path.name}, {lines} {why}: kept there, but not counted.")
        return " ".join(filter(None, notes))
