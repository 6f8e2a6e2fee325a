"""Lines of version 1 in the stored work, where all of it had one origin. They are only read."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from .entries import Entry, read_count, read_counts, read_line_up, read_source, read_text
from .summary import Answer, Cell, LineUp, Part, Seat, as_seat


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


def _seat_seed(seat: Seat, number: int) -> str:
    return f"class {seat.class_code} seat {seat.number} #{number}"


@dataclass
class OldWork:
    seat: Seat | None = None
    origin: int | None = None
    revision: int = 0
    seeds_used: Counter[Seat] = field(default_factory=Counter)
    seeds: dict[str, str] = field(default_factory=dict)  # by the ticket that asked for it
    rolls: list[Rolls] = field(default_factory=list)
    games: list[Length] = field(default_factory=list)
    answers: dict[str, Answer] = field(default_factory=dict)
    seen: set[tuple[object, ...]] = field(default_factory=set)
    rules: set[int] = field(default_factory=set)
    _parts: dict[int, Part] = field(default_factory=dict)

    def part(self, rules: int) -> Part:
        """All that was done under these rules."""
        if rules not in self._parts:
            seeded = self.seat is not None and self.seeds_used[self.seat]
            part = self._parts[rules] = Part(self.revision, dice_of=self.seat if seeded else None)
            for rolls in self.rolls:
                if rolls.rules == rules:
                    part.rolls.setdefault(rolls.source, Counter()).update(rolls.counts)
            part.rolls = {source: +counts for source, counts in part.rolls.items() if +counts}
            for game in self.games:
                if game.rules == rules:
                    part.games.setdefault(game.set_up, []).append(game.turns)
        return self._parts[rules]

    def apply(self, entry: Entry) -> None:
        match entry["kind"]:
            case "seat":
                origin = read_count(entry["origin"])
                self.seat = as_seat(entry["class"], entry["seat"])
                self.origin = origin if self.origin is None else self.origin
            case "seed" if self.seat:
                self.seeds[entry["ticket"]] = _seat_seed(self.seat, self.seeds_used[self.seat] + 1)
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
                key, text = read_text(entry["key"]), read_text(entry["text"])
                self.answers[key] = Answer(self.answers.get(key, (text,))[0], text)
            case "restore":
                self._restore(entry)
            case _:
                raise ValueError
        if entry["kind"] in ("rolls", "restore"):
            self.rules.add(entry["rules"])
        self.revision += 1
        self._parts = {}

    def _is_new(self, seed: str, *step: object) -> bool:
        """A saved game that is resumed twice rolls the same dice twice."""
        if seed and (seed, *step) in self.seen:
            return False
        self.seen.add((seed, *step))
        return True

    def _restore(self, entry: Entry) -> None:
        """Merge a hand-in code with the work here, so that no roll counts twice."""
        seat, rules = as_seat(entry["class"], entry["seat"]), read_count(entry["rules"])
        origin, revision = read_count(entry["origin"]), read_count(entry["revision"])
        used = read_count(entry["seeds_used"])
        rolls = [_rolls({**part, "rules": rules}) for part in entry["rolls"]]
        games = [_length({**part, "rules": rules}) for part in entry["games"]]
        answers = {key: Answer(*map(read_text, tries)) for key, tries in entry["answers"].items()}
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
                and seed == _seat_seed(seat, number)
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


def _rolls(entry: Entry) -> Rolls:
    counts, seed = read_counts(entry["counts"], least=-1), read_text(entry.get("seed", ""))
    return Rolls(read_count(entry["rules"]), read_source(entry["source"]), counts, seed)


def _length(entry: Entry) -> Length:
    turns, seed = read_count(entry["turns"]), read_text(entry.get("seed", ""))
    return Length(read_count(entry["rules"]), read_line_up(entry), turns, seed)
