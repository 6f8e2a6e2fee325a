"""Who sits where. Every bot takes each seat equally often, and meets the others evenly."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

SEATS = 4
NOBODY = -1  # the winner of a game that was cut off
_TRIES = 24
Seating = tuple[int, ...]


def seats_for(bots: int) -> int:
    """Three bots fill a table of three. Two take two seats each."""
    return 3 if bots == 3 else SEATS


def rounds(bots: int, count: int, luck: Random) -> list[Seating]:
    """The first game of each round. `games_of` gives the rest.

    Over a round, two seats whose bots are d apart in the list pair each bot with the one d after
    it. So it is enough to use every d equally often for neighbors and for seats opposite.
    """
    seats, entries = seats_for(bots), [*range(bots)] * (2 if bots == 2 else 1)
    met: Counter[int] = Counter()
    placed: Counter[tuple[int, int]] = Counter()

    def gaps(seating: Seating) -> Iterator[tuple[int, int]]:
        for a, b in permutations(range(seats), 2):
            yield (b - a) % seats, (seating[b] - seating[a]) % bots

    def wear(seating: Seating) -> int:
        new = list(gaps(seating))
        apart = [gap for _, gap in new]
        meetings = sum(2 * met[gap] + apart.count(gap) for gap in apart)
        return meetings + sum(2 * placed[pair] + new.count(pair) for pair in new)

    firsts = []
    for _ in range(count):
        tried = [tuple(luck.sample(entries, seats)) for _ in range(_TRIES)]
        # With two bots, a bot's meetings with itself are not to be evened out with the others.
        first = tried[0] if bots == 2 else min(tried, key=wear)
        placed.update(gaps(first))
        met.update(gap for _, gap in gaps(first))
        firsts.append(first)
    return firsts


def games_of(first: Seating, bots: int) -> list[Seating]:
    """A round: each bot is in each seat once."""
    return [tuple((bot + shift) % bots for bot in first) for shift in range(bots)]
