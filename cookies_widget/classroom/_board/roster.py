"""Which seats have handed in, and what to call them on a projector."""

from collections import Counter
from collections.abc import Iterable

from . import page, words
from .totals import Who


class Roster:
    """A class code that few seats share is taken for a slip. Those seats are the main class's."""

    def __init__(self, everyone: Iterable[Who]) -> None:
        self._students = [who for who in everyone if who.seat]
        sizes = Counter(who.name for who in self._students)
        self._main, most = sizes.most_common(1)[0] if sizes else ("", 0)
        self._slips = sorted(
            code for code, size in sizes.items() if size < most and size <= max(most / 4, 1)
        )

    def class_of(self, who: Who) -> str:
        return self._main if who.name in self._slips else who.name

    def label(self, who: Who) -> str:
        """What was typed in place of the class code may be the student's name."""
        name, number = who.name, who.twin
        if who.seat and name in self._slips and sum(map(str.isalpha, name)) > 2:
            alike = [o for o in self._students if o.seat == who.seat and o.name in self._slips]
            name, number = words.ODD_SEAT(seat=who.seat), sum(o < who for o in alike) + 1
        elif who.seat:
            name = (words.CLASS_SEAT if name else words.SEAT)(name=name, seat=who.seat)
        return words.NUMBERED(name=name, number=number) if number > 1 else name

    def describe(self) -> page.SeatsIn:
        classes: dict[str, set[int]] = {}
        for who in self._students:
            classes.setdefault(self.class_of(who), set()).add(who.seat)
        return {
            "classes": [(code, sorted(seats)) for code, seats in classes.items()],
            "slips": sorted({who.seat for who in self._students if who.name in self._slips}),
        }
