"""Adds up a board's sheets of rolls, so that a repeat or a correction counts once."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from ..._work.summary import Cell, Seat, Sheet
from ..._work.tally import Tally
from .._sheets.counting import MAX_GROUPS
from .._sheets.spelling import group_key
from .batch import Batch
from .remarks import Remark, few
from .repeats import Repeat, corrected_groups, corrects, in_a_code, is_export, sheets_in
from .totals import Who


class Groups:
    """A sheet in `repeats` waits, uncounted, for the teacher."""

    def __init__(
        self,
        batches: list[Batch],
        students: Mapping[Who, Sheet],
        old_seats: Iterable[Seat],
        label: Callable[[Who], str],
    ) -> None:
        self.counts: dict[str, Counter[Cell]] = {}
        self.remarks: dict[str, list[Remark]] = {batch.key: [] for batch in batches}
        self.repeats: dict[str, Repeat] = {}
        self._batches, self._students, self._label = batches, students, label
        self._seats = {group_key(str(w)): w for w in [*students, *(Who(*s) for s in old_seats)]}
        self._unnamed: set[str] = set()  # groups that go by their file's name
        self._kept: list[Batch] = []
        # An export is of an earlier day, whenever it is added.
        for batch in sorted(batches, key=lambda batch: not is_export(batch)):
            if batch.tally is not None and (remark := self._add(batch, batch.tally)):
                self.remarks[batch.key].append(remark)

    def _add(self, batch: Batch, tally: Tally) -> Remark | None:
        later = [other for other in self._batches if other.replaces == batch.key]
        same_file = any(other.origin == batch.origin not in ("", "page") for other in later)
        if later and (same_file or not is_export(batch)):
            return Remark("These rolls are left out, as a later sheet replaces them.")
        gone = {group for new in later for group in corrected_groups(new, batch, surely=True)}
        known = self._known_sheets(batch)
        twice = not batch.separate and any(batch.digest == old.digest for old in self._kept)
        if twice or (not is_export(batch) and known == tally.by_group.keys()):
            return Remark("This sheet was added before. It counts once.")
        if repeat := None if batch.separate else self._repeat(batch):
            self.repeats[batch.key] = repeat
            return Remark(repeat.text, problem=True)
        self._add_groups(batch, tally, gone | known)
        self._kept.append(batch)
        return (
            Remark(f"A later sheet replaces the rolls of {few(gone, 'group')}.") if gone else None
        )

    def _known_sheets(self, batch: Batch) -> set[str]:
        """Its groups with no name that an export has brought already, or that were corrected."""
        others = [
            old
            for old in self._kept
            if is_export(old) and (not batch.separate or batch.added < old.added)
        ]
        if is_export(batch):
            replaced = {other.replaces for other in self._batches}
            others += [old for old in self._batches if old.key in replaced and not is_export(old)]
        here = [list(groups.values()) for old in others for groups in sheets_in(old).values()]
        return {
            group
            for groups in sheets_in(batch).values()
            if list(groups.values()) in here
            for group in groups
        }

    def _repeat(self, batch: Batch) -> Repeat | None:
        if seat := in_a_code(batch, self._students):
            who = self._label(seat)
            return Repeat(f"Not counted: these rolls seem to be in the code of {who} already.")
        answered = any(old.key == batch.replaces for old in self._batches)
        for old in [] if answered else reversed(self._kept):
            name = old.name if not is_export(old) and corrects(batch, old) else ""
            if is_export(old) and (groups := corrected_groups(batch, old)):
                name = f"{few(groups, 'group')} in {old.name}"
            if name:
                return Repeat(f"Not counted yet: is this a corrected copy of {name}?", old.key)
        return None

    def _add_groups(self, batch: Batch, tally: Tally, skipped: set[str]) -> None:
        remarks = self.remarks[batch.key]
        remarks += map(Remark, tally.notes)
        known = {group_key(group): group for group in self.counts}
        unnamed = {group for groups in sheets_in(batch).values() for group in groups}
        coded, replaced = [], []
        for group, counts in tally.by_group.items():
            held = known.get(group_key(group))
            if group_key(group) in self._seats:
                coded.append(self._label(self._seats[group_key(group)]))
                continue
            if group in skipped or (held and self.counts[held] == counts and not batch.separate):
                continue
            if group in unnamed or (held and (batch.separate or held in self._unnamed)):
                name = group or batch.name
                names = (name if n == 1 else f"{name} ({n})" for n in range(1, MAX_GROUPS + 2))
                group = next(free for free in names if free not in self.counts)
                self._unnamed.add(group)
            elif held:
                group = held
                replaced.append(group)
            self.counts[group] = counts
        for groups, what in (
            (coded, "Already here from hand-in codes, so left out: {}."),
            (replaced, "These rolls replace the earlier ones of {}. To keep both, rename them."),
        ):
            if groups:
                remarks.append(Remark(what.format(few(groups, "group"))))
