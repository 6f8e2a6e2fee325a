"""Rolls of both dice, each as the square of the grid that it landed on."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ..._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from ..._engine.rules import MAX_FACES, Rules
from ..._support.checks import several, shown, whole_number
from ..._text.numbers import whole
from . import Below, words

MAX_ROLLS = 100_000
FRAMES = 150

Square = tuple[int, int]  # the places of the two faces on their dice


class DiceRolls:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.landed: list[Square] = []
        self.picked: set[Square] = set()
        self.grid = {
            (row, column): Roll(action, amount)
            for row, action in enumerate(rules.action_die)
            for column, amount in enumerate(rules.amount_die)
        }
        self._placing = random.Random(b"placing")
        self._framed: tuple[object, list[list[int]]] = (None, [])

    def clear(self) -> None:
        self.landed, self._framed = [], (None, [])

    @property
    def rolls(self) -> list[Roll]:
        return [self.grid[square] for square in self.landed]

    def roll(self, times: object, below: Below) -> list[Square]:
        count = whole_number(times, 1, MAX_ROLLS, "The number of rolls")
        if len(self.landed) + count > MAX_ROLLS:
            raise ValueError(words.FULL_OF_ROLLS(most=whole(MAX_ROLLS)))
        rows, columns = map(len, dice_of(self.rules))
        new = [(below(rows), below(columns)) for _ in range(count)]
        self.landed += new
        return new

    def take_in(self, rolls: Iterable[Roll]) -> None:
        """A roll does not say which of two like faces was up, so one is drawn at random."""
        places: dict[Roll, list[Square]] = {}
        for square, roll in self.grid.items():
            places.setdefault(roll, []).append(square)
        for roll in rolls:
            if roll not in places:
                raise ValueError(f"These dice cannot roll “{roll}”. Give the lab the game's rules.")
            if len(self.landed) < MAX_ROLLS:
                self.landed.append(places[roll][int(self._placing.random() * len(places[roll]))])

    def showing(self, amount: Amount) -> set[Square]:
        return {square for square, roll in self.grid.items() if roll.amount == amount}

    def roll_on(self, squares: set[Square]) -> Roll | None:
        """The roll that these squares, and no others, show."""
        rolls = {self.grid[square] for square in squares}
        if len(rolls) == 1 and squares == {at for at, roll in self.grid.items() if roll in rolls}:
            return rolls.pop()
        return None

    def frames(self, event: set[Square]) -> list[list[int]]:
        """Snapshots along the way: rolls so far, hits of the event, then each amount's count."""
        total = len(self.landed)
        if self._framed[0] == (total, event):  # a page is described far more often than it rolls
            return self._framed[1]
        stops = {*range(1, min(total, 60) + 1)}
        stops |= {total * step // FRAMES for step in range(1, FRAMES + 1)} - {0}
        frames, done, hits, seen = [], 0, 0, Counter[Amount]()
        for stop in sorted(stops):
            for square, count in Counter(self.landed[done:stop]).items():
                hits += count * (square in event)
                seen[self.grid[square].amount] += count
            frames.append([stop, hits, *(seen[amount] for amount in AMOUNTS)])
            done = stop
        self._framed = (total, set(event)), frames
        return frames


def dice_of(rules: Rules) -> tuple[Sequence[Amount], Sequence[Amount]]:
    return rules.action_die, rules.amount_die


def same_dice(one: Rules, other: Rules) -> bool:
    """Whatever the order of their faces."""
    return list(map(Counter, dice_of(one))) == list(map(Counter, dice_of(other)))


def edited(rules: Rules, face: object, change: object) -> Rules:
    """With one `face` more or fewer, on the die that it belongs to."""
    name, order = ("action_die", ACTIONS) if face in ACTIONS else ("amount_die", AMOUNTS)
    counts = Counter(getattr(rules, name))
    counts[face if face in ACTIONS else as_amount(face)] += whole_number(change, -1, 1, "A change")
    faces = [each for each in order for _ in range(counts[each])]
    if not 1 <= len(faces) <= MAX_FACES:
        raise ValueError(words.FACES(most=MAX_FACES))
    changes: dict[str, Any] = {name: faces}
    return replace(rules, **changes)


def as_rolls(start: object) -> list[Roll]:
    items = several(start, "start", "[('toss', 'milk'), ('swap', 2)], or a Table")
    if len(items) > MAX_ROLLS:
        raise ValueError(f"The lab holds {MAX_ROLLS:,} rolls, not {len(items):,}.")
    for item in items:
        if not isinstance(item, tuple | list) or len(item) != 2:
            raise ValueError(f"A roll is a pair such as ('toss', 'milk'), not {shown(item)}.")
    return [Roll(as_action(action), as_amount(amount)) for action, amount in items]
