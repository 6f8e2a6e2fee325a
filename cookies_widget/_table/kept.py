"""A match in a file, so that it outlives its process. docs/formats.md describes the lines."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from weakref import WeakValueDictionary

from .._engine.game import Game, history_of, replay
from .._engine.record import from_data, to_data, write_move
from .._store import Entry, Log
from .._store.saving import UNREADABLE
from .match import Match
from .rolls import RollLog
from .score import Score
from .settings import Settings

VERSION = 1
FOLDER = ".cookies-tables"
ROOM_SECONDS = 7 * 24 * 3600  # a room that has been still for so long does not come back

# A cell that is run again leaves its earlier table alive, and only one of them may write.
_writers: "WeakValueDictionary[Path, KeptMatch]" = WeakValueDictionary()


@dataclass
class Stored:
    """`about` holds whatever the table gave to `KeptMatch.store`."""

    head: Entry
    moves: list[str]
    about: Entry = field(default_factory=dict)
    time: float = 0

    def score(self) -> Score:
        game = replay(from_data(self.head["game"] | {"moves": self.moves, **self._now("players")}))
        history_of(game).fresh_seed = self.head["fresh"]
        score = Score.read(self.head["score"] | self._now("quickest"), game)
        return replace(score, counts=self.head["counts"])

    def _now(self, name: str) -> Entry:
        return {name: self.about[name]} if name in self.about else {}

    @property
    def room(self) -> Entry | None:
        return self.about.get("room") if time.time() - self.time < ROOM_SECONDS else None

    def put_on(self, match: Match) -> None:
        head, score = self.head, self.score()
        log = RollLog.read(head["rolls"], head["shown"])
        for move in history_of(score.game).moves[len(head["game"]["moves"]) :]:
            if move.kind == "roll":
                log.add(move.value, score.game.rules)
        settings = Settings()
        settings.change(self.about.get("settings", {}))
        match.log, match.seed = log, head["seed"]
        match.settings.timed, match.settings.speed = settings.timed, settings.speed
        unplayed = head["opened"] and self.moves == head["game"]["moves"]
        match.seat(score, opened=unplayed, name=head["name"])
        match.games = head["games"]


class KeptMatch:
    """`replaced` is called if a later table of this process takes the file over."""

    def __init__(
        self,
        path: Path,
        on_trouble: Callable[[], None] | None = None,
        replaced: Callable[[], None] = lambda: None,
    ) -> None:
        self.path, self.replaced = path, replaced
        self.log = Log(path, VERSION, on_trouble)
        self._game: Game | None = None
        self._moves = 0
        self._about: Entry = {}

    def read(self) -> Stored | None:
        """As much as still makes a game."""
        entries: list[Entry] = []
        self.log.rewind()
        self.log.read(entries.append)
        with suppress(*UNREADABLE):
            head, *later = entries
            stored = Stored(head, list(head["game"]["moves"]), time=entries[-1]["time"])
            for entry in later:
                if "about" in entry:
                    stored.about = entry["about"]
                elif entry["at"] <= len(stored.moves):  # or else a line before it was lost
                    stored.moves[entry["at"] :] = entry["moves"]
            stored.score()
            return stored
        return None

    def take_over(self) -> None:
        earlier = _writers.get(self.path)
        _writers[self.path] = self
        if earlier and earlier is not self:
            earlier.replaced()

    def store(self, match: Match, about: Entry) -> None:
        if _writers.get(self.path) is not self:
            return
        moves = match.history.moves
        if self._game is not match.game:
            try:
                head = _head(match)
            except ValueError:  # it has a house rule that no file can hold
                return
            with suppress(OSError):  # the log says why it cannot be saved
                self.path.parent.mkdir(mode=0o700, exist_ok=True)  # it holds a room's keys
            self.log.start_over(head)
            self._game, self._about = match.game, {}
        elif self._moves != len(moves):
            at = max(0, self._moves - match.game.players)  # sealed choices are filed by seat
            self.log.add({"at": at, "moves": [write_move(move) for move in moves[at:]]})
        self._moves = len(moves)
        about = about | {
            "settings": asdict(match.settings),
            "players": [player._asdict() for player in match.history.players or ()],
            "quickest": match.score.grabs(),
        }
        if about != self._about:
            self._about = about
            self.log.add({"about": about})

    def remove(self) -> None:
        _writers.pop(self.path, None)
        self.log.start_over()


def _head(match: Match) -> Entry:
    return {
        "name": match.id,
        "games": match.games,
        "seed": match.seed,
        "game": to_data(replace(match.history.record(), match=None)),
        "fresh": match.history.fresh_seed,
        "opened": match.opened,
        "score": match.score.dump(),
        "counts": match.score.counts,
        "rolls": match.log.dump(),
        "shown": match.log.dump_shown(),
    }
