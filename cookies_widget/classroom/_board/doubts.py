"""Holds back the rolls and games that luck cannot explain, until the teacher decides."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import median
from typing import Any, Literal, NamedTuple

from ..._engine.rules import Rules
from ..._work.summary import Cell, LineUp, Part, Sheet
from .._roll_names import roll_name
from . import luck, page, words
from .totals import Who

_MOST_ROLLS = {"table": 10_000, "pad": 10_000, "lab": 100_000}
_FEWEST_STUDENTS = 5  # who can say what a usual game is


class Doubt(NamedTuple):
    key: str
    kind: Literal["rolls", "games", "seat"]
    who: Who
    answer: bool | None
    about: Any  # stored with her answer, which does not cover what comes later
    say: Callable[[str], str]  # given what to call `who`

    def describe(self, name: str) -> page.Doubt:
        return page.Doubt(key=self.key, kind=self.kind, answer=self.answer, text=self.say(name))


class Doubts:
    def __init__(self, rules: Rules, decided: Mapping[str, Any]) -> None:
        self.found: list[Doubt] = []
        self._rules, self._decided = rules, decided

    def of_groups(self, groups: Mapping[str, Counter[Cell]]) -> dict[str, Counter[Cell]]:
        """The groups that count."""
        return {
            name: counts
            for name, counts in groups.items()
            if self._rolls_count(f"rolls of {name}", Who(name), "sheet", counts)
        }

    def of_students(self, students: Mapping[Who, Sheet]) -> dict[Who, Sheet]:
        """Each sheet with only what counts."""
        medians: dict[LineUp, list[float]] = {}
        for sheet in students.values():
            for line_up, lengths in sheet.games.items():
                medians.setdefault(line_up, []).append(median(lengths))
        usual = {s: median(all_) for s, all_ in medians.items() if len(all_) >= _FEWEST_STUDENTS}
        return {who: self._sifted(who, sheet, usual) for who, sheet in students.items()}

    def _sifted(self, who: Who, sheet: Sheet, usual: Mapping[LineUp, float]) -> Sheet:
        # By origin, as a seat may be corrected, or be typed by someone else too.
        origin = min(sheet.parts, default=0)
        held: set[object] = {
            source
            for source, counts in sheet.rolls.items()
            if not self._rolls_count(f"{source} rolls of {origin}", who, source, counts)
        }
        held |= {
            s
            for s, lengths in sheet.games.items()
            if s in usual
            and not self._games_count(f"games of {origin}: {s}", who, lengths, usual[s])
        }

        def without(part: Part) -> Part:
            rolls = {source: own for source, own in part.rolls.items() if source not in held}
            games = {line_up: own for line_up, own in part.games.items() if line_up not in held}
            return replace(part, rolls=rolls, games=games)

        parts = sheet.parts.items()
        return replace(sheet, parts={o: without(part) for o, part in parts}) if held else sheet

    def _rolls_count(self, key: str, who: Who, source: str, counts: Counter[Cell]) -> bool:
        def odd(some: Counter[Cell]) -> Callable[[], str] | None:
            if fluke := luck.fluke(some, self._rules):
                return lambda: words.NO_LUCK(fluke.times, event=roll_name(*fluke[:2]))
            return words.TOO_MANY if some.total() > _MOST_ROLLS.get(source, some.total()) else None

        def since(seen: Mapping[str, int]) -> Counter[Cell]:
            return +Counter({cell: n - seen.get(repr(cell), 0) for cell, n in counts.items()})

        if (why := odd(counts)) is None:
            return True
        about = {repr(cell): n for cell, n in counts.items()}
        answer = self._answer(key, lambda seen: not odd(since(seen)))

        def say(name: str) -> str:
            what = words.ROLLS_FROM[source](counts.total())
            return words.DOUBTED[answer](what=what, who=name, why=why())

        self.found.append(Doubt(key, "rolls", who, answer, about, say))
        return bool(answer)

    def _games_count(self, key: str, who: Who, lengths: list[int], usual: float) -> bool:
        def odd(some: list[int]) -> Callable[[], str] | None:
            if longest := luck.too_long(some, usual):
                return lambda: words.TOO_LONG(longest)
            return words.LOPSIDED if luck.lopsided(some, usual) else None

        def since(seen: Mapping[str, int]) -> list[int]:
            earlier = Counter({turns: seen.get(str(turns), 0) for turns in lengths})
            return list((Counter(lengths) - earlier).elements())

        if (why := odd(lengths)) is None:
            return True
        answer = self._answer(key, lambda seen: not odd(since(seen)))

        def say(name: str) -> str:
            return words.DOUBTED[answer](what=words.GAMES(len(lengths)), who=name, why=why())

        self.found.append(Doubt(key, "games", who, answer, Counter(map(str, lengths)), say))
        return bool(answer)

    def _answer(self, key: str, still_fair: Callable[[Any], bool]) -> bool | None:
        """To count some is no licence to add more that luck cannot explain."""
        answer, seen = self._decided.get(key, (None, {}))
        return None if answer and not still_fair(seen) else answer
