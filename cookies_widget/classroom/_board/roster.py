"""Which seats have handed in, and what to call them on a projector."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from ..._work.summary import Seat


class Roster:
    """A class code that few seats share is taken for a slip. Those seats are the main class's."""

    def __init__(self, seats: Collection[Seat]) -> None:
        self._seats = seats
        sizes = Counter(seat.class_code for seat in seats)
        self._main, most = sizes.most_common(1)[0] if sizes else ("", 0)
        self._slips = {
            code for code, size in sizes.items() if size < most and size <= max(most / 4, 1)
        }

    def label(self, seat: Seat) -> str:
        """What was typed in place of the class code may be the student's name."""
        if seat.class_code in self._slips and sum(map(str.isalpha, seat.class_code)) > 2:
            number = sorted(self._slips).index(seat.class_code) + 1
            return f"seat {seat.number} (odd class code{f' {number}' if number > 1 else ''})"
        return str(seat)

    def describe(self) -> dict[str, Any]:
        classes: dict[str, set[int]] = {}
        for code, number in self._seats:
            classes.setdefault(self._main if code in self._slips else code, set()).add(number)
        return {
            "classes": [[code, sorted(numbers)] for code, numbers in classes.items()],
            "slips": sorted(
                {seat.number for seat in self._seats if seat.class_code in self._slips}
            ),
        }
