"""The class's work, pooled from pastes and files so that nothing counts twice."""

import hashlib
import os
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..._engine.rules import Rules
from ..._lessons import questions
from ..._support.checks import listed
from ..._support.safe_csv import as_text, to_csv
from ..codes.finding import MAX_CODES, Found, find_codes
from ..codes.hand_in import to_code
from ..spreadsheets import cells as _cells
from ..spreadsheets.counting import MAX_GROUPS
from ..spreadsheets.spelling import group_key
from ..tally import Tally
from ..work.merging import merge
from ..work.summary import Cell, LineUp, Seat, Sheet, fingerprint

MAX_BATCHES = 400


class Remark(NamedTuple):
    text: str
    problem: bool = False  # something was not counted, and the teacher can put it right


@dataclass
class Batch:
    """One paste or file. Its text is not kept, since a chat log has names in it."""

    name: str
    digest: bytes
    codes: list[tuple[str, Found]] = field(default_factory=list)  # each with where it stood
    tally: Tally | None = None
    made_up: bool = False
    key: str = field(default_factory=lambda: os.urandom(6).hex())


def read_batch(name: str, content: str | bytes, ordinary_die: bool) -> Batch:
    """Hand-in codes if there are any, and otherwise a sheet of rolls."""
    try:
        inside = _cells.unpacked(content)
        batch = Batch(name, hashlib.sha256(repr(inside).encode()).digest())
        if isinstance(inside, str):
            batch.codes = [(f"Line {code.line}", code) for code in find_codes(inside)]
        else:
            for tab in inside:
                where = f"Sheet {tab.name}, row" if len(inside) > 1 else "Row"
                lines = [" ".join(" ".join(row.cells).split()) for row in tab.rows]
                for code in find_codes("\n".join(lines)):
                    batch.codes.append((f"{where} {tab.rows[code.line - 1].number}", code))
        if not batch.codes:
            batch.tally = tally_of(inside, ordinary_die)
        return batch
    except NoRollsError as error:
        raise ValueError(
            f"There is no hand-in code in {name} (one starts with YUM), and it is not a sheet "
            f"of rolls. {error}"
        ) from None
    except ValueError as error:
        raise ValueError(f"Nothing was added from {name}. {error}") from None


class Pool:
    """What some batches add up to. `remarks` has a list for each batch."""

    def __init__(self, rules: Rules, batches: list[Batch]) -> None:
        self.batches = batches
        self.groups: dict[str, Counter[Cell]] = {}
        self.remarks: list[list[Remark]] = [[] for _ in batches]
        self._rules = fingerprint(rules)
        self._seen: dict[Seat, list[Sheet]] = {}
        self._places: dict[Seat, tuple[str, list[Remark]]] = {}
        for batch, remarks in zip(batches, self.remarks, strict=True):
            self._add_codes(batch, remarks)
        self._merged = merge(sheet for sheets in self._seen.values() for sheet in sheets)
        self.students = self._merged.students
        self._tell_of_seats()
        for place, (batch, remarks) in enumerate(zip(batches, self.remarks, strict=True)):
            remarks[:0] = [self._damaged(at, code) for at, code in batch.codes if not code.sheet]
            if batch.tally is None:
                continue
            if any(batch.digest == earlier.digest for earlier in batches[:place]):
                remarks.append(Remark("This sheet was added before. It counts once."))
            else:
                self._add_groups(batch.name, batch.tally, remarks)
        for count, most, what in (
            (len(batches), MAX_BATCHES, "pastes and files"),
            (len(self.students), MAX_CODES, "students"),
            (len(self.groups), MAX_GROUPS, "groups"),
        ):
            if count > most:
                raise ValueError(f"Nothing was added: a board holds at most {most:,} {what}.")

    def _add_codes(self, batch: Batch, remarks: list[Remark]) -> None:
        repeats = []
        for where, code in batch.codes:
            if (sheet := code.sheet) is None:
                continue
            if sheet.rules != self._rules:
                text = f"{where}: {sheet.seat} played by other rules or dice, so is left out."
                remarks.append(Remark(text, problem=True))
            elif sheet in self._seen.setdefault(sheet.seat, []):
                repeats.append(str(sheet.seat))
            else:
                self._seen[sheet.seat].append(sheet)
                self._places[sheet.seat] = (where, remarks)
        if repeats:
            seats = list(dict.fromkeys(repeats))
            who = listed(seats, "and") if len(seats) <= 4 else f"{len(seats)} seats"
            remarks.append(Remark(f"Sent more than once, and counted once: {who}."))

    def _damaged(self, where: str, code: Found) -> Remark:
        text, sender = f"{where}: the code {code.start}… {code.problem}.", code.sender
        if sender and self._merged.covers(sender):
            return Remark(f"{text} A whole one from {sender.seat} is here, and counts.")
        if sender and any(seat.class_code == sender.seat.class_code for seat in self.students):
            return Remark(f"{text} It seems to be from {sender.seat}: ask for it again.", True)
        return Remark(f"{text} Ask for it again.", problem=True)

    def _tell_of_seats(self) -> None:
        notes = [
            (new, Remark(f"{old} became {new}. That work counts once."))
            for old, new in self._merged.moved.items()
        ]
        for seat in self._merged.joined:
            text = f"{seat} handed in from two computers. All of the rolls count."
            notes.append((seat, Remark(text)))
        for seat in self._merged.replayed:
            text = (
                f"two computers handed in as {seat}. One seat rolls the same "
                "dice on both, so only the one with more work counts."
            )
            notes.append((seat, Remark(text, problem=True)))
        for seat, note in notes:
            where, remarks = self._places[seat]
            remarks.append(note._replace(text=f"{where}: {note.text}"))

    def _add_groups(self, name: str, tally: Tally, remarks: list[Remark]) -> None:
        remarks += map(Remark, tally.notes)
        seats = {group_key(str(seat)) for seat in self.students}
        known = {group_key(group): group for group in self.groups}
        coded, replaced = [], []
        for group, counts in tally._groups.items():
            if not group:
                names = (name if n == 1 else f"{name} ({n})" for n in range(1, MAX_GROUPS + 2))
                group = next(free for free in names if free not in self.groups)
            elif group_key(group) in seats:
                coded.append(group)
                continue
            elif group_key(group) in known:
                group = known[group_key(group)]
                replaced.append(group)
            self.groups[group] = counts
        for groups, what in (
            (coded, "Already here from hand-in codes, so left out: {}."),
            (replaced, "These rolls replace the earlier ones of {}. To keep both, rename them."),
        ):
            if groups:
                who = listed(groups, "and") if len(groups) <= 4 else f"{len(groups)} groups"
                remarks.append(Remark(what.format(who)))

    def tally(self, lab: bool = True) -> Tally:
        """Everyone's rolls, a group for each student. `lab` includes those made in a dice lab."""
        groups = {str(seat): rolls_of(sheet, lab) for seat, sheet in self.students.items()}
        return Tally(groups | self.groups)

    def lengths(self) -> dict[LineUp, dict[Seat, list[int]]]:
        """Game lengths by set-up, with the likeliest one to be wanted first."""
        found: dict[LineUp, dict[Seat, list[int]]] = {}
        for seat, sheet in self.students.items():
            for set_up, lengths in sheet.games.items():
                found.setdefault(set_up, {})[seat] = lengths

        def weight(set_up: LineUp) -> int:
            # Lesson 5 plays at tables of three, and codes still carry lesson 1's games of four.
            return len(found[set_up]) * (2 if sum(set_up.counts) == 3 else 1)

        return {set_up: found[set_up] for set_up in sorted(found, key=weight, reverse=True)}

    def students_csv(self) -> str:
        """A row for each student. The board reads it back by the codes in its last column."""
        set_ups = list(self.lengths())
        numbers = sorted({number for sheet in self.students.values() for number in sheet.answers})
        head = ["class", "seat", "rolls", "milks", *(f"turns: {set_up}" for set_up in set_ups)]
        for number in numbers:
            question = questions.by_number(number)
            key = question.key if question else f"question {number}"
            head += [f"{key}: first", f"{key}: last"]
        rows: list[list[str | int]] = [[*head, "code"]]
        for seat, sheet in self.students.items():
            tally = Tally({"": rolls_of(sheet)})
            turns = [" ".join(map(str, sheet.games.get(set_up, ()))) for set_up in set_ups]
            tries = [text for number in numbers for text in sheet.answers.get(number, ("", ""))]
            counts = [seat.number, tally.total, tally.count(amount="milk")]
            texts = map(as_text, turns + tries)
            rows.append([as_text(seat.class_code), *counts, *texts, to_code(sheet)])
        return to_csv(rows)


def rolls_of(sheet: Sheet, lab: bool = True) -> Counter[Cell]:
    counts: Counter[Cell] = Counter()
    for source, cells in sheet.rolls.items():
        if lab or source != "lab":
            counts.update(cells)
    return counts
