"""Sorts a class's sheets into students. Two who typed one seat stay two."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ..._engine.rules import Rules
from ..._work.merging import later_part, merge
from ..._work.summary import Part, Seat, Sheet, fingerprint
from . import words
from .doubts import Doubt
from .totals import Who, with_the_same_dice


class Students:
    """`whole` has each one's work in every lesson. A sheet made with other dice is in none."""

    def __init__(
        self,
        rules: Rules,
        live: Mapping[Hashable, Sheet],
        coded: list[Sheet],
        decided: Mapping[str, Any],
    ) -> None:
        self.whole: dict[Who, Sheet] = {}
        self.connected: dict[Hashable, Who] = {}
        self.doubts: list[Doubt] = []
        given = [*live.items(), *((None, sheet) for sheet in coded)]
        same_dice = with_the_same_dice(rules)
        self.other_dice = [sheet for _, sheet in given if sheet.rules not in same_dice]
        given = [(key, sheet) for key, sheet in given if sheet.rules in same_dice]
        self.other_rules = {sheet.seat for _, sheet in given if sheet.rules != fingerprint(rules)}
        sheets = _under(fingerprint(rules), [sheet for _, sheet in given])
        self.merged = merge(sheets)
        owners = {o: seat for seat, sheet in self.merged.students.items() for o in sheet.parts}
        senders: dict[Seat, list[_Sender]] = {seat: [] for seat in self.merged.students}
        for (key, _), sheet in zip(given, sheets, strict=True):
            seats = [owners[origin] for origin in sheet.parts if origin in owners]
            stays = sheet.seat in seats or (not seats and sheet.seat in senders)
            seat = sheet.seat if stays else seats[0] if seats else self.merged.moved[sheet.seat]
            senders[seat].append(_Sender(key, sheet, self.merged.students[seat]))
        for seat, own in senders.items():
            self._seat(seat, own, decided)

    def _seat(self, seat: Seat, senders: list["_Sender"], decided: Mapping[str, Any]) -> None:
        together = self.merged.students[seat]
        people = _people(senders) if senders[1:] else senders
        if people[1:] and sum(bool(person.keys) for person in people) < 2:
            key, about = f"one student in {seat}", {"students": len(people)}
            answer, then = decided.get(key, (None, about))
            answer = answer if then == about else None
            say = partial(_tell_of_twins, answer, len(people))
            self.doubts.append(Doubt(key, "seat", Who(*seat), answer, about, say))
            people = [_Sender.joined(people)] if answer else people
        for twin, person in enumerate(people, 1):
            who = Who(*seat, twin)
            self.whole[who] = person.sheet(together) if people[1:] else together
            self.connected |= dict.fromkeys(person.keys, who)


def _tell_of_twins(answer: bool | None, count: int, name: str) -> str:
    return words.TWINS[answer](count, who=name)


def _under(rules: int, sheets: list[Sheet]) -> list[Sheet]:
    """Another house rule changes a game's length, but not what the dice show."""
    if all(sheet.rules == rules for sheet in sheets):
        return sheets
    ours: dict[int, Part] = {}
    for sheet in sheets:
        for origin, part in sheet.parts.items() if sheet.rules == rules else ():
            ours[origin] = later_part(ours.get(origin), part)

    def converted(sheet: Sheet) -> Sheet:
        parts = {o: replace(p, games=ours.get(o, Part()).games) for o, p in sheet.parts.items()}
        return replace(sheet, rules=rules, parts=parts)

    return [sheet if sheet.rules == rules else converted(sheet) for sheet in sheets]


class _Sender:
    """Sheets of one seat that are taken for one person's."""

    def __init__(self, key: Hashable, sheet: Sheet, together: Sheet) -> None:
        self.keys = set() if key is None else {key}
        self.sheets = [sheet]
        self.origins = sheet.parts.keys() & together.parts.keys()
        self.lessons: set[object] = {together.parts[origin].lesson for origin in self.origins}

    @staticmethod
    def joined(senders: list["_Sender"]) -> "_Sender":
        first, *others = senders
        for other in others:
            first.keys |= other.keys
            first.sheets += other.sheets
            first.origins |= other.origins
            first.lessons |= other.lessons
        return first

    def sheet(self, together: Sheet) -> Sheet:
        seat = together.seat
        answers = merge(replace(sheet, seat=seat, parts={}) for sheet in self.sheets).students[seat]
        parts = {origin: part for origin, part in together.parts.items() if origin in self.origins}
        return replace(answers, parts=parts)


def _people(senders: list[_Sender]) -> list[_Sender]:
    """Work from one computer is one person's. So is work in different lessons, as on Binder."""
    related: list[_Sender] = []
    for sender in senders:
        near = [other for other in related if not other.origins.isdisjoint(sender.origins)]
        related = [other for other in related if other not in near]
        related.append(_Sender.joined([*near, sender]))
    people: list[_Sender] = []
    for sender in sorted(related, key=lambda sender: min(sender.origins, default=2**64)):
        free = (p for p in people if p.lessons.isdisjoint(sender.lessons))
        if same := next((p for p in free if not (p.keys and sender.keys)), None):
            _Sender.joined([same, sender])
        else:
            people.append(sender)
    return people
