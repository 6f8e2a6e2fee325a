"""What one person's lines add up to. Taking in a line costs the same however many came before."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from .entries import (
    MAX_COUNT,
    Entry,
    part_entry,
    read_cell,
    read_count,
    read_line_up,
    read_origin,
    read_part,
    read_source,
    read_tag,
    read_text,
    read_timed,
    read_values,
)
from .merging import later_part, replayed
from .summary import USUAL_RULES, Answer, Cell, Part, Seat, Timed, When, as_seat, both_answers
from .version1 import OldWork

VERSION = 3
_START_OF_2026 = 1_767_225_600


@dataclass
class Origin:
    """What this file knows at first hand of one origin."""

    spot: str = ""
    lesson: int = 0
    notebook: int = 0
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
        # By spot, lesson and notebook: its origin, and the file's number.
        self.claims: dict[tuple[str, int, int], tuple[int, int]] = {}
        self.dice: dict[str, Dice] = {}  # by seed
        self.order: dict[int, dict[int, Cell]] = {}  # by rules: the rolls in this file, as made
        self._rolls_made = count()
        self.remembered: dict[str, tuple[float, Any]] = {}  # with when
        self.time = 0.0  # of the latest work
        self._old = OldWork()
        self._restored: dict[int, dict[int, Part]] = {}  # by rules, then origin
        self._recent: dict[int, None] = {}  # every origin with work, the latest last
        self._answers: dict[str, Timed] = {}

    def parts(self, rules: int) -> dict[int, Part]:
        """The latest state of each origin, the latest origin first. Later lines may change them."""
        found: dict[int, Part] = {}
        for origin in reversed(self._recent):
            if (here := self.origins.get(origin)) and here.revision:
                found[origin] = here.parts.get(rules) or Part()
                found[origin].revision = here.revision
                found[origin].lesson, found[origin].notebook = here.lesson, here.notebook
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

    def dump(self) -> Entry:
        """All that another file needs to carry on, as JSON."""
        parts = {rules: self.parts(rules) for rules in sorted(self.all_rules() | {USUAL_RULES})}
        answers = {key: self.answer(key) for key in sorted(self.answered())}
        return {
            "v": VERSION,
            "seat": self.seat and list(self.seat),
            "moves": self.moves,
            "parts": parts_entry(parts),
            "answers": {key: [*timed[0], *timed[1]] for key, timed in answers.items() if timed},
            "remembered": {name: list(kept) for name, kept in self.remembered.items()},
        }

    def news_in(self, dumped: Entry) -> Entry | None:
        """The line that would add what is new in a dump, if anything is."""
        seat, moves, parts, answers, remembered = _read_dump(dumped)
        for rules, theirs in parts.items():
            ours = self.parts(rules)
            parts[rules] = {
                o: p for o, p in theirs.items() if later_part(ours.get(o), p) is not ours.get(o)
            }
        news = {
            "parts": parts_entry(parts),
            "answers": {
                key: [*timed[0], *timed[1]]
                for key, timed in answers.items()
                if both_answers(self.answer(key), timed) != self.answer(key)
            },
            "remembered": {
                name: list(kept)
                for name, kept in remembered.items()
                if kept[0] > self.remembered.get(name, (-1,))[0]
            },
        }
        if any(news.values()) or seat not in (None, self.seat) or moves > self.moves:
            return {"seat": seat and list(seat), "moves": moves, **news}
        return None

    def apply(self, entry: Entry) -> None:
        """Raises, and changes nothing that counts, if the line is damaged."""
        if entry["v"] == 1:
            self._apply_old(entry)
        else:
            self._apply(entry, read_origin(entry["origin"]), float(entry["time"]))

    def _apply_old(self, entry: Entry) -> None:
        self._old.apply(entry)
        if entry["kind"] in ("seat", "restore"):
            self.seat, self.seated_by = self._old.seat, None
        elif entry["kind"] == "seed" and entry["ticket"] in self._old.seeds:
            self.dice.setdefault(self._old.seeds[entry["ticket"]], Dice())
        elif entry.get("seed"):
            self._is_new(entry, None)

    def _apply(self, entry: Entry, origin: int, time: float) -> None:
        if entry["kind"] in ("merge", "restore"):
            self._merge(entry if entry["kind"] == "merge" else _as_dump(entry), origin)
            self.time = time
            return
        here = self.origins[origin]
        match entry["kind"]:
            case "place":
                here.spot = read_text(entry["spot"])
                if "lesson" in entry:  # an origin of version 2 has no lesson, and grows no more
                    here.lesson, here.notebook = map(read_tag, (entry["lesson"], entry["notebook"]))
                    if entry["file"] is not None:
                        claim = (here.spot, here.lesson, here.notebook)
                        self.claims[claim] = (origin, int(entry["file"]))
            case "seed":
                self.dice.setdefault(read_text(entry["seed"]), Dice(origin))
            case "remember":
                name = read_text(entry["name"])
                later = max(time, self.remembered.get(name, (0,))[0] + 0.001)
                self.remembered[name] = (later, entry["value"])
            case _:
                self._add_work(entry, origin, _minute(time))
                here.revision += 1
                self._touch(origin)
                self.time = time

    def _touch(self, origin: int) -> None:
        self._recent[origin] = self._recent.pop(origin, None)

    def _add_work(self, entry: Entry, origin: int, minute: int) -> None:
        match entry["kind"]:
            case "seat":
                moves = read_count(entry["moves"])
                self.seat = as_seat(entry["class"], entry["seat"])
                self.seated_by, self.moves = origin, moves
            case "lesson":
                self.origins[origin].lesson = read_tag(entry["lesson"])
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
            case "counts":
                name, values = read_text(entry["name"]), read_values(entry["counts"])
                part.counts.setdefault(name, Counter()).update(values)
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

    def _merge(self, dumped: Entry, by: int) -> None:
        seat, moves, parts, answers, remembered = _read_dump(dumped)
        for rules, theirs in parts.items():
            restored = self._restored.setdefault(rules, {})
            for origin, part in reversed(theirs.items()):
                restored[origin] = later_part(restored.get(origin), part)
                self._touch(origin)
                if (here := self.origins.get(origin)) and part.revision > here.revision:
                    here.overtaken = True
        for key, timed in answers.items():
            self._answers[key] = both_answers(self._answers.get(key), timed)
        for name, kept in remembered.items():
            if kept[0] > self.remembered.get(name, (-1,))[0]:
                self.remembered[name] = kept
        if seat:
            self.seat, self.seated_by, self.moves = seat, by, max(self.moves, moves)


def parts_entry(parts: dict[int, dict[int, Part]]) -> list[Entry]:
    return [
        {"rules": rules, "origin": origin, **part_entry(part)}
        for rules, own in parts.items()
        for origin, part in own.items()
    ]


def _read_dump(
    dumped: Entry,
) -> tuple[
    Seat | None, int, dict[int, dict[int, Part]], dict[str, Timed], dict[str, tuple[float, Any]]
]:
    parts: dict[int, dict[int, Part]] = {}
    for part in dumped["parts"]:
        parts.setdefault(read_count(part["rules"]), {})[read_origin(part["origin"])] = read_part(
            part
        )
    return (
        as_seat(*dumped["seat"]) if dumped["seat"] else None,
        read_count(dumped["moves"]),
        parts,
        {read_text(key): read_timed(*kept) for key, kept in dumped["answers"].items()},
        {read_text(name): (float(at), kept) for name, (at, kept) in dumped["remembered"].items()},
    )


def _as_dump(restore: Entry) -> Entry:
    """From version 2's line for a code that was restored."""
    parts = [{**part, "rules": restore["rules"]} for part in restore["parts"]]
    return {
        **restore,
        "seat": [restore["class"], restore["seat"]],
        "parts": parts,
        "remembered": {},
    }


def _minute(time: float) -> int:
    return min(max(int(time - _START_OF_2026) // 60, 1), MAX_COUNT)
