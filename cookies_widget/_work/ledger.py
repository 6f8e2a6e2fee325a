"""What the journal's lines add up to. Taking in a line costs the same however many came before."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from .entries import (
    MAX_COUNT,
    Entry,
    read_cell,
    read_count,
    read_line_up,
    read_origin,
    read_part,
    read_source,
    read_text,
)
from .journal import VERSION
from .merging import Timed, both_answers, later_part, replayed
from .summary import Answer, Cell, Part, Seat, When, as_seat
from .version1 import OldWork

_START_OF_2026 = 1_767_225_600
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_HEAD = 40  # bytes of a line, which hold its id


@dataclass
class Origin:
    """What this file knows at first hand of one origin."""

    spot: str = ""
    revision: int = 0
    parts: dict[int, Part] = field(default_factory=dict)  # by rules
    taps: dict[int, list[int]] = field(default_factory=dict)  # those that stand, as keys of `order`
    overtaken: bool = False  # a code showed more of it, so this file is an old copy


@dataclass
class Dice:
    """What has been counted of one seed's game."""

    origin: int | None = None  # who dealt it; None in version 1
    turns: Counter[int] = field(default_factory=Counter)  # by rules
    won: set[int] = field(default_factory=set)


class Ledger:
    def __init__(self) -> None:
        self.seat: Seat | None = None
        self.seated_by: int | None = None
        self.moves = 0
        self.origins: defaultdict[int, Origin] = defaultdict(Origin)
        self.claims: dict[str, tuple[int, int]] = {}  # by spot: its origin, and the file's number
        self.dice: dict[str, Dice] = {}  # by seed
        self.order: dict[int, dict[int, Cell]] = {}  # by rules: the rolls in this file, as made
        self._rolls_made = count()
        self.remembered: dict[str, object] = {}
        self.time = 0.0  # of the latest line
        self.damaged = self.newer = 0
        self._old = OldWork()
        self._restored: dict[int, dict[int, Part]] = {}  # by rules, then origin
        self._recent: dict[int, None] = {}  # every origin with work, the latest last
        self._answers: dict[str, Timed] = {}
        self._written: Counter[str] = Counter()  # each writer's latest line
        self._cut_off: deque[bytes] = deque(maxlen=20)

    def parts(self, rules: int) -> dict[int, Part]:
        """The latest state of each origin, the latest origin first. Later lines may change them."""
        found: dict[int, Part] = {}
        for origin in reversed(self._recent):
            if (here := self.origins.get(origin)) and here.revision:
                found[origin] = here.parts.get(rules) or Part()
                found[origin].revision = here.revision
            if part := self._restored.get(rules, {}).get(origin):
                found[origin] = later_part(found.get(origin), part)
        if self._old.revision:
            # Without a seat it had no origin: it takes one from the first place to go on with it.
            spare = next(iter(self.origins), 0) ^ 1
            origin = spare if self._old.origin is None else self._old.origin
            found[origin] = later_part(found.get(origin), self._old.part(rules))
        left_out = replayed(found)
        return {origin: part for origin, part in found.items() if origin not in left_out}

    def all_rules(self) -> set[int]:
        here = (origin.parts for origin in self.origins.values())
        return self._old.rules.union(self._restored, *here)

    def answer(self, key: str) -> Timed | None:
        if old := self._old.answers.get(key):
            return both_answers(self._answers.get(key), (old, When(edits=self._old.revision)))
        return self._answers.get(key)

    def answered(self) -> set[str]:
        return self._answers.keys() | self._old.answers.keys()

    def read(self, lines: Iterable[bytes]) -> None:
        for line in filter(bytes.strip, lines):
            try:
                entry = json.loads(line)
                if entry["v"] > VERSION:
                    self.newer += 1
                elif entry["v"] < VERSION:
                    self._apply_old(entry)
                else:
                    self._apply_once(entry)
                    self._forgive(line)
            except _UNREADABLE:
                self.damaged += 1
                self._cut_off.append(line[:_HEAD])

    def _forgive(self, line: bytes) -> None:
        """A line that a full disk cut off is no loss once it has been written again."""
        for start in [start for start in self._cut_off if line.startswith(start)]:
            self._cut_off.remove(start)
            self.damaged -= 1

    def _apply_old(self, entry: Entry) -> None:
        self._old.apply(entry)
        if entry["kind"] in ("seat", "restore"):
            self.seat, self.seated_by = self._old.seat, None
        elif entry["kind"] == "seed" and entry["ticket"] in self._old.seeds:
            self.dice.setdefault(self._old.seeds[entry["ticket"]], Dice())
        elif entry.get("seed"):
            self._is_new(entry, None)

    def _apply_once(self, entry: Entry) -> None:
        writer, number = entry["id"].split()
        if int(number) > self._written[writer]:
            time = float(entry["time"])
            self._apply(entry, read_origin(entry["origin"]), _minute(time))
            self._written[writer], self.time = int(number), time

    def _apply(self, entry: Entry, origin: int, minute: int) -> None:
        here = self.origins[origin]
        match entry["kind"]:
            case "place":
                self.claims[entry["spot"]] = (origin, int(entry["file"]))
                here.spot = entry["spot"]
            case "seed":
                self.dice.setdefault(read_text(entry["seed"]), Dice(origin))
            case "remember":
                self.remembered[read_text(entry["name"])] = entry["value"]
            case "restore":
                self._restore(entry, origin)
            case _:
                self._add_work(entry, origin, minute)
                here.revision += 1
                self._touch(origin)

    def _touch(self, origin: int) -> None:
        self._recent[origin] = self._recent.pop(origin, None)

    def _add_work(self, entry: Entry, origin: int, minute: int) -> None:
        match entry["kind"]:
            case "seat":
                moves = read_count(entry["moves"])
                self.seat = as_seat(entry["class"], entry["seat"])
                self.seated_by, self.moves = origin, moves
            case "answer" | "writing":
                self._answer(entry, minute)
            case _:
                self._count(entry, origin, read_count(entry["rules"]))

    def _answer(self, entry: Entry, minute: int) -> None:
        key, text = read_text(entry["key"]), read_text(entry["text"])
        before, when = self._answers.get(key), When(minute, minute)
        if before and before[1].last >= minute:  # it is the later try, whatever the clock says
            when = When(before[1].last + 1, before[1].last, before[1].edits + 1)
        when = when._replace(rewritten=entry["kind"] == "writing")
        self._answers[key] = both_answers(before, (Answer(text, text), when))

    def _count(self, entry: Entry, origin: int, rules: int) -> None:
        here = self.origins[origin]
        part, taps = here.parts.get(rules) or Part(), here.taps.setdefault(rules, [])
        here.parts[rules] = part
        order = self.order.setdefault(rules, {})
        match entry["kind"]:
            case "rolls":
                source, cells = read_source(entry["source"]), list(map(read_cell, entry["rolls"]))
                if cells and self._is_new(entry, origin):
                    part.rolls[source] = counts = part.rolls.get(source) or Counter()
                    for cell in cells:
                        counts[cell] += 1
                    made = {next(self._rolls_made): cell for cell in cells}
                    order |= made
                    taps += made if source == "pad" else ()
            case "untap":
                if taps:
                    part.rolls["pad"] -= Counter([order.pop(taps.pop())])
                    part.rolls = {source: cells for source, cells in part.rolls.items() if cells}
            case "game":
                line_up, turns = read_line_up(entry), read_count(entry["turns"])
                if self._is_new(entry, origin):
                    part.games.setdefault(line_up, []).append(turns)
            case "ungame":
                line_up, turns = read_line_up(entry), read_count(entry["turns"])
                if turns in part.games.get(line_up, ()):
                    part.games[line_up].remove(turns)
                    part.games = {who: lengths for who, lengths in part.games.items() if lengths}
            case _:
                raise ValueError

    def _is_new(self, entry: Entry, origin: int | None) -> bool:
        """A saved game that is resumed twice rolls the same dice twice."""
        if "seed" not in entry:
            return True
        seed, rules = entry["seed"], entry["rules"]
        dice = self.dice[seed] = self.dice.get(seed) or Dice(origin)
        if entry["kind"] == "game":
            new = rules not in dice.won
            dice.won.add(rules)
            return new
        turn, before = read_count(entry.get("turn", 0)), dice.turns[rules]
        dice.turns[rules] = max(turn, before)
        return turn > before

    def _restore(self, entry: Entry, by: int) -> None:
        seat, moves = as_seat(entry["class"], entry["seat"]), read_count(entry["moves"])
        parts = {read_origin(part["origin"]): read_part(part) for part in entry["parts"]}
        answers = {read_text(key): _timed(*kept) for key, kept in entry["answers"].items()}
        restored = self._restored.setdefault(read_count(entry["rules"]), {})
        for origin, part in reversed(parts.items()):
            restored[origin] = later_part(restored.get(origin), part)
            self._touch(origin)
            if (here := self.origins.get(origin)) and part.revision > here.revision:
                here.overtaken = True
        for key, timed in answers.items():
            self._answers[key] = both_answers(self._answers.get(key), timed)
        self.seat, self.seated_by, self.moves = seat, by, max(self.moves, moves)


def _minute(time: float) -> int:
    return min(max(int(time - _START_OF_2026) // 60, 1), MAX_COUNT)


def _timed(first: str, last: str, began: int, ended: int, edits: int, rewritten: bool) -> Timed:
    when = When(read_count(began), read_count(ended), read_count(edits), bool(rewritten))
    if when.last < when.first:
        raise ValueError
    return Answer(read_text(first), read_text(last)), when
