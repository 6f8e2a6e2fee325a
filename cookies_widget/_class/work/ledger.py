"""What the journal's lines add up to."""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..._engine.dice import as_action, as_amount
from ..._support.checks import whole_number
from .journal import VERSION, Entry
from .summary import MAX_ANSWER, PLAYERS, SOURCES, Answer, Cell, LineUp, Seat, as_seat

MAX_COUNT = 10**9


class Rolls(NamedTuple):
    rules: int
    source: str
    counts: dict[Cell, int]  # a pad's undo is a count of -1
    seed: str = ""


class Length(NamedTuple):
    rules: int
    set_up: LineUp
    turns: int
    seed: str = ""


def seat_seed(seat: Seat, number: int) -> str:
    """Frozen: the same class, seat and number must give the same game in every release."""
    return f"class {seat.class_code} seat {seat.number} #{number}"


def cell_name(cell: Cell) -> str:
    return f"{cell[0] or ''} {cell[1]}".strip()


@dataclass
class Ledger:
    seat: Seat | None = None
    origin: int | None = None
    revision: int = 0
    seeds_used: Counter[Seat] = field(default_factory=Counter)
    seeds: dict[str, str] = field(default_factory=dict)  # by the ticket that asked for it
    rolls: list[Rolls] = field(default_factory=list)
    games: list[Length] = field(default_factory=list)
    answers: dict[str, Answer] = field(default_factory=dict)
    seen: set[tuple[object, ...]] = field(default_factory=set)
    own_seeds: set[str] = field(default_factory=set)
    written: Counter[str] = field(default_factory=Counter)  # each writer's latest line
    damaged: int = 0
    newer: int = 0

    def read(self, lines: list[bytes]) -> None:
        for line in filter(bytes.strip, lines):
            try:
                entry = json.loads(line)
                if entry["v"] > VERSION:
                    self.newer += 1
                elif "by" not in entry or entry["n"] > self.written[entry["by"]]:
                    self._apply(entry)
                    self.written[entry.get("by", "")] = entry.get("n", 0)
                    self.revision += 1
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                self.damaged += 1

    def _apply(self, entry: Entry) -> None:
        match entry["kind"]:
            case "seat":
                origin = _count(entry["origin"])
                self.seat = as_seat(entry["class"], entry["seat"])
                self.origin = origin if self.origin is None else self.origin
            case "seed" if self.seat:
                self.seeds[entry["ticket"]] = seat_seed(self.seat, self.seeds_used[self.seat] + 1)
                self.own_seeds.add(self.seeds[entry["ticket"]])
                self.seeds_used[self.seat] += 1
            case "seed":
                pass  # another notebook started fresh just before
            case "rolls":
                rolls = _rolls(entry)
                if self._is_new(rolls.seed, rolls.rules, entry.get("turn", 0)):
                    self.rolls.append(rolls)
            case "game":
                game = _length(entry)
                if self._is_new(game.seed, game.rules, game.set_up):
                    self.games.append(game)
            case "ungame":
                if (game := _length(entry)) in self.games:
                    self.games.remove(game)
            case "answer":
                key, text = _text(entry["key"]), _text(entry["text"])
                self.answers[key] = Answer(self.answers.get(key, (text,))[0], text)
            case "restore":
                self._restore(entry)
            case _:
                raise ValueError

    def _is_new(self, seed: str, *step: object) -> bool:
        """A saved game that is resumed twice rolls the same dice twice."""
        if seed and (seed, *step) in self.seen:
            return False
        self.seen.add((seed, *step))
        if seed:
            self.own_seeds.add(seed)
        return True

    def _restore(self, entry: Entry) -> None:
        """Merge a hand-in code with the work here, so that no roll counts twice."""
        seat, rules = as_seat(entry["class"], entry["seat"]), _count(entry["rules"])
        origin, revision = _count(entry["origin"]), _count(entry["revision"])
        used = _count(entry["seeds_used"])
        rolls = [_rolls({**part, "rules": rules}) for part in entry["rolls"]]
        games = [_length({**part, "rules": rules}) for part in entry["games"]]
        answers = {key: Answer(*map(_text, tries)) for key, tries in entry["answers"].items()}
        later = revision > self.revision

        if origin == self.origin:
            # Two copies of the same work: the fuller one holds the other.
            if _total(rolls) > _total([part for part in self.rolls if part.rules == rules]):
                self.rolls = [part for part in self.rolls if part.rules != rules] + rolls
            if len(games) > sum(game.rules == rules for game in self.games):
                self.games = [game for game in self.games if game.rules != rules] + games
        else:
            # Work begun afresh in the same seat has replayed the seeds that the code used.
            replayed = {
                (rules, seed)
                for seed in self.seeds.values()
                if (number := int(seed.rpartition("#")[2])) <= used
                and seed == seat_seed(seat, number)
            }
            self.rolls = rolls + [r for r in self.rolls if (r.rules, r.seed) not in replayed]
            self.games = games + [g for g in self.games if (g.rules, g.seed) not in replayed]
        for key, answer in answers.items():
            here = self.answers.get(key)
            last = here.last if here and origin == self.origin and not later else answer.last
            self.answers[key] = Answer(answer.first, last)
        self.seat, self.origin = seat, origin
        self.revision = max(self.revision, revision)
        self.seeds_used[seat] = max(self.seeds_used[seat], used)


def _total(parts: list[Rolls]) -> int:
    return sum(sum(part.counts.values()) for part in parts)


def _count(value: Any) -> int:
    return whole_number(value, 0, MAX_COUNT, "A count")


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value[:MAX_ANSWER].encode(errors="replace").decode()


def _rolls(entry: Entry) -> Rolls:
    counts: dict[Cell, int] = {}
    for name, count in entry["counts"].items():
        action, _, amount = name.rpartition(" ")
        cell = (as_action(action) if action else None, as_amount(amount))
        counts[cell] = whole_number(count, -1, MAX_COUNT, "A count")
    source = SOURCES[SOURCES.index(entry["source"])]
    return Rolls(_count(entry["rules"]), source, counts, _text(entry.get("seed", "")))


def _length(entry: Entry) -> Length:
    counts = tuple(whole_number(count, 0, 8, "A count") for count in entry["players"])
    if len(counts) != len(PLAYERS) or not 3 <= sum(counts) <= 8:
        raise ValueError
    set_up = LineUp(counts, bool(entry["real_cards"]))
    return Length(
        _count(entry["rules"]), set_up, _count(entry["turns"]), _text(entry.get("seed", ""))
    )
