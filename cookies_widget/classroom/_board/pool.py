"""The class's work, pooled from pastes and files so that nothing counts twice."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..._engine.rules import Rules
from ..._support.checks import listed
from ..._text.numbers import counted
from ..._work.codes.finding import MAX_CODES, Found
from ..._work.merging import merge
from ..._work.summary import Cell, Seat, Sheet, fingerprint
from ..._work.tally import Tally
from .._sheets.counting import MAX_GROUPS
from .._sheets.spelling import group_key
from .batch import Batch
from .page import Receipt
from .repeats import Repeat, corrects, in_a_code
from .roster import Roster
from .totals import Totals, Who

MAX_BATCHES = 400
_MOST_REMARKS = 200  # for one paste or file


class Remark(NamedTuple):
    text: str
    problem: bool = False  # something was not counted, and the teacher can put it right


class Pool:
    """What some batches add up to, with the `live` sheets of students who are connected.

    `remarks` has a list for each batch. A sheet in `repeats` waits, uncounted, for the teacher.
    """

    def __init__(self, rules: Rules, batches: list[Batch], live: Iterable[Sheet] = ()) -> None:
        self.batches = batches
        self.groups: dict[str, Counter[Cell]] = {}
        self.remarks: list[list[Remark]] = [[] for _ in batches]
        self.repeats: dict[str, Repeat] = {}
        self._rules = fingerprint(rules)
        self._unnamed: set[str] = set()  # groups that go by their file's name
        self._sent = [sheet for sheet in live if sheet.rules == self._rules]
        coded = [code.sheet for batch in batches for _, code in batch.codes if code.sheet]
        self._sent += [sheet for sheet in coded if sheet.rules == self._rules]
        self._merged = merge(self._sent)
        self.students = {Who(*seat): sheet for seat, sheet in self._merged.students.items()}
        self.roster = Roster(self.students)
        self._tell_of_codes()
        self._add_sheets()
        self.totals = self._count()
        for count, most, what in (
            (len(batches), MAX_BATCHES, "pastes and files"),
            (len(self.students), MAX_CODES, "students"),
            (len(self.groups), MAX_GROUPS, "groups"),
        ):
            if count > most:
                raise ValueError(f"Nothing was added: a board holds at most {most:,} {what}.")

    def _tell_of_codes(self) -> None:
        label, merged = self._label, self._merged
        whole = [code for batch in self.batches for _, code in batch.codes if code.sheet]
        seen: dict[Seat, list[Sheet]] = {}
        places: dict[Seat, tuple[str, list[Remark]]] = {}
        for batch, remarks in zip(self.batches, self.remarks, strict=True):
            repeats = []
            for where, code in batch.codes:
                if (sheet := code.sheet) is None:
                    if not (code.quoted and any(map(code.quotes, whole))):
                        remarks.append(self._damaged(where, code))
                elif sheet.rules != self._rules:
                    who = (
                        label(sheet.seat)
                        if self._is_a_class(sheet)
                        else f"seat {sheet.seat.number}"
                    )
                    text = f"{where}: {who} played by other rules or dice, so is left out."
                    remarks.append(Remark(text, problem=True))
                elif sheet in seen.setdefault(sheet.seat, []):
                    repeats.append(label(merged.moved.get(sheet.seat, sheet.seat)))
                else:
                    seen[sheet.seat].append(sheet)
                    places[sheet.seat] = (where, remarks)
            if repeats:
                remarks.append(
                    Remark(f"Sent more than once, and counted once: {_few(repeats, 'seat')}.")
                )

        def tell(seat: Seat, text: str, problem: bool = False) -> None:
            if seat in places:
                where, remarks = places[seat]
                remarks.append(Remark(f"{where}: {text}", problem))

        for old, new in merged.moved.items():
            tell(new, f"seat {old.number} became {label(new)}. That work counts once.")
        for seat in merged.replayed:
            text = (
                f"two computers handed in as {label(seat)}, with an older release that rolled the "
                "same dice on both. Only the one with more rolls counts."
            )
            tell(seat, text, problem=True)
        for seat in merged.joined:
            text = (
                f"two computers handed in as {label(seat)}. All their rolls count, as one dot. If "
                "they are two students, one should press “Wrong seat?” and hand in again."
            )
            tell(seat, text)
        for seat, sheets in seen.items():
            if (
                sheets[1:]
                and seat in merged.students
                and seat not in merged.joined + merged.replayed
            ):
                tell(seat, f"{label(seat)} handed in again. Each roll counts once.")
        if merged.copied:
            who = _few(map(label, merged.copied), "seat")
            tell(merged.copied[-1], f"some rolls are in the codes of {who}. They count once.")

    def _label(self, seat: Seat) -> str:
        return self.roster.label(Who(*seat))

    def _is_a_class(self, sheet: Sheet) -> bool:
        return any(who.name == sheet.seat.class_code for who in self.students)

    def _damaged(self, where: str, code: Found) -> Remark:
        text, sender = f"{where}: the code {code.start}… {code.problem}.", code.sender
        if sender and self._is_a_class(sender):
            who = self._label(sender.seat)
            if self._merged.covers(sender):
                return Remark(f"{text} A whole one from {who} is here, and counts.")
            return Remark(f"{text} It seems to be from {who}: ask for it again.", problem=True)
        return Remark(f"{text} Ask for it again.", problem=True)

    def _add_sheets(self) -> None:
        replaced = {batch.replaces: batch for batch in self.batches}
        kept: list[Batch] = []
        for batch, remarks in zip(self.batches, self.remarks, strict=True):
            if batch.trouble:
                remarks.append(Remark(batch.trouble, problem=True))
            if batch.tally is None:
                continue
            if batch.key in replaced:
                remarks.append(Remark("These rolls are left out, as a later sheet replaces them."))
            elif not batch.separate and any(batch.digest == other.digest for other in kept):
                remarks.append(Remark("This sheet was added before. It counts once."))
            elif repeat := None if batch.separate else self._repeat(batch, kept):
                self.repeats[batch.key] = repeat
                remarks.append(Remark(repeat.text, problem=True))
            else:
                self._add_groups(batch, batch.tally, remarks)
                kept.append(batch)

    def _repeat(self, batch: Batch, earlier: list[Batch]) -> Repeat | None:
        if seat := in_a_code(batch, self.students):
            who = self.roster.label(seat)
            return Repeat(f"Not counted: these rolls seem to be in the code of {who} already.")
        answered = any(old.key == batch.replaces for old in self.batches)
        for old in [] if answered else reversed(earlier):
            if corrects(batch, old):
                return Repeat(f"Not counted yet: is this a corrected copy of {old.name}?", old.key)
        unnamed = batch.tally and batch.tally.by_group.get("")
        for old in earlier:
            if old.kind == "export" and old.tally and unnamed in old.tally.by_group.values():
                return Repeat(f"Not counted: these rolls seem to be in {old.name} already.")
        return None

    def _add_groups(self, batch: Batch, tally: Tally, remarks: list[Remark]) -> None:
        remarks += map(Remark, tally.notes)
        seats = {
            group_key(str(seat)): seat for seat in [*self._merged.students, *self._merged.moved]
        }
        known = {group_key(group): group for group in self.groups}
        coded, replaced = [], []
        for group, counts in tally.by_group.items():
            held = known.get(group_key(group))
            if group_key(group) in seats:
                coded.append(self._label(seats[group_key(group)]))
                continue
            if held and self.groups[held] == counts and not batch.separate:
                continue
            if not group or (held and (batch.separate or held in self._unnamed or not batch.named)):
                name = group or batch.name
                names = (name if n == 1 else f"{name} ({n})" for n in range(1, MAX_GROUPS + 2))
                group = next(free for free in names if free not in self.groups)
                self._unnamed.add(group)
            elif held:
                group = held
                replaced.append(group)
            self.groups[group] = counts
        for groups, what in (
            (coded, "Already here from hand-in codes, so left out: {}."),
            (replaced, "These rolls replace the earlier ones of {}. To keep both, rename them."),
        ):
            if groups:
                remarks.append(Remark(what.format(_few(groups, "group"))))

    def sent_by(self, who: Who) -> list[Sheet]:
        """The sheets that this student's work was merged from."""
        seat = self.students[who].seat
        return [s for s in self._sent if seat in (s.seat, self._merged.moved.get(s.seat))]

    def _count(self) -> Totals:
        totals = Totals(self._rules)
        for who, sheet in self.students.items():
            rolls = sheet.rolls
            totals.lab[who] = rolls.pop("lab", Counter())
            totals.rolls[who] = sum(rolls.values(), Counter())
            for line_up, lengths in sheet.games.items():
                totals.games.setdefault(line_up, {})[who] = lengths
        totals.rolls |= {Who(name): counts for name, counts in self.groups.items()}
        return totals

    def receipts(self) -> list[Receipt]:
        return [self._receipt(*pair) for pair in zip(self.batches, self.remarks, strict=True)]

    def _receipt(self, batch: Batch, remarks: list[Remark]) -> Receipt:
        first = sorted(remarks, key=lambda remark: not remark.problem)[:_MOST_REMARKS]
        repeat = self.repeats.get(batch.key)
        return {
            "key": batch.key,
            "name": batch.name,
            "codes": len(batch.codes),
            "rolls": batch.tally.total if batch.tally else 0,
            "repeat": None if repeat is None else "sheet" if repeat.of else "code",
            "remarks": list(first),
            "more": len(remarks) - len(first),
        }


def _few(names: Iterable[str], noun: str) -> str:
    once = list(dict.fromkeys(names))
    return listed(once, "and") if len(once) <= 4 else counted(len(once), noun)
