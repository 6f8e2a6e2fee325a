"""The class's work, pooled from pastes, files and students' pages so that nothing counts twice."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ..._engine.rules import Rules
from ..._work.codes.finding import MAX_CODES
from ..._work.summary import Cell, Sheet, fingerprint
from .._sheets.counting import MAX_GROUPS
from . import page, words
from .batch import Batch
from .doubts import Doubts
from .groups import Groups
from .remarks import about_codes, few
from .roster import Roster
from .students import Students
from .totals import Totals, Who

MAX_BATCHES = 400
_MOST_REMARKS = 200  # for one paste or file


class Pool:
    """`students` has what counts of each one's work in this lesson, and `everyone` all of it."""

    def __init__(
        self,
        rules: Rules,
        batches: list[Batch],
        live: Mapping[Hashable, Sheet],
        decided: Mapping[str, Any],
        lesson: Sequence[str | int | None],
    ) -> None:
        self._lesson, self._doubts = lesson, partial(Doubts, rules, decided)
        self.batches, self._rules = batches, fingerprint(rules)
        self.pasted = [code.sheet for batch in batches for _, code in batch.codes if code.sheet]
        self.everyone = everyone = Students(rules, live, self.pasted, decided)
        self.roster = Roster(everyone.whole)
        self.groups = Groups(batches, everyone.whole, everyone.merged.moved, self.roster.label)
        of_codes = about_codes(batches, everyone, self.roster.label)
        self.remarks = {key: own + self.groups.remarks[key] for key, own in of_codes.items()}
        for count, most, what in (
            (len(batches), MAX_BATCHES, "pastes and files"),
            (len(everyone.whole), MAX_CODES, "students"),
            (len(self.groups.counts), MAX_GROUPS, "groups"),
        ):
            if count > most:
                raise ValueError(f"Nothing was added: a board holds at most {most:,} {what}.")
        doubts = self._doubts()
        here = {who: sheet.of_lesson(*lesson) for who, sheet in everyone.whole.items()}
        self.students = doubts.of_students(here)
        self.totals = self._count(self.students, doubts.of_groups(self.groups.counts))
        self.doubts = doubts.found + everyone.doubts

    @cached_property
    def other_lessons(self) -> Totals:
        """What the same students' codes hold besides."""
        rest = {}
        for who, sheet in self.everyone.whole.items():
            here = sheet.of_lesson(*self._lesson).parts
            rest[who] = replace(
                sheet, parts={o: p for o, p in sheet.parts.items() if o not in here}
            )
        return self._count(self._doubts().of_students(rest), {})

    def _count(self, students: Mapping[Who, Sheet], groups: Mapping[str, Counter[Cell]]) -> Totals:
        totals = Totals(self._rules)
        for who, sheet in students.items():
            rolls = sheet.rolls
            totals.lab[who] = rolls.pop("lab", Counter())
            totals.rolls[who] = sum(rolls.values(), Counter())
            for line_up, lengths in sheet.games.items():
                totals.games.setdefault(line_up, {})[who] = lengths
        totals.rolls |= {Who(name): counts for name, counts in groups.items()}
        return totals

    def questions(self) -> list[page.Doubt]:
        return [doubt.describe(self.roster.label(doubt.who)) for doubt in self.doubts]

    def not_counted(self, view: str) -> list[str]:
        """What is missing from that chart, and why."""
        lines = [q["text"] for q in self.questions() if q["kind"] == view and not q["answer"]]
        if view == "rolls":
            lines += [
                words.MAY_REPEAT(batch.tally.total, name=batch.name)
                for batch in self.batches
                if batch.tally and batch.key in self.groups.repeats
            ]
        if seats := sorted({sheet.seat.number for sheet in self.everyone.other_dice}):
            who = few((words.SEAT(seat=seat) for seat in seats), "seat")
            lines.append(words.OTHER_DICE(who=who))
        return lines

    def receipts(self) -> list[page.Receipt]:
        return list(map(self._receipt, self.batches))

    def _receipt(self, batch: Batch) -> page.Receipt:
        remarks, repeat = self.remarks[batch.key], self.groups.repeats.get(batch.key)
        first = sorted(remarks, key=lambda remark: not remark.problem)[:_MOST_REMARKS]
        return {
            "key": batch.key,
            "name": batch.name,
            "codes": len(batch.codes),
            "rolls": batch.tally.total if batch.tally else 0,
            "repeat": None if repeat is None else "sheet" if repeat.of else "code",
            "remarks": list(first),
            "more": len(remarks) - len(first),
        }
