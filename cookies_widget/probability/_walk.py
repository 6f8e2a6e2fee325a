"""The milk's walk around the table: a Markov chain small enough to read."""

from fractions import Fraction

from .._drawing import charts
from .._engine.rules import Rules
from .._support.checks import how_many, whole_number
from .._text.numbers import counted
from ._deal import as_players
from ._dice import MAX_ROLLS, assumed, roll
from ._distribution import Distribution
from ._numbers import Chance
from ._supported import WALK, supported

_PLACES = "Places count to the left of whoever is about to roll: place 0 is the roller."


class MilkWalk:
    """Where one turn takes the milk. `matrix[a][b]` is the chance of going from place a to b.

    Places are counted from the roller, because "swap the milk" brings it to the roller. The dice
    move left after each turn, so milk that stays with its holder comes one place nearer to them.
    """

    assumption = (
        "Only milk rolls move the milk here. In the real game an ordinary swap, pass or toss "
        "can move it too, and a game ends."
    )

    def __init__(self, players: int, rules: Rules) -> None:
        self._places, self._rules = range(players), rules
        self.matrix = tuple(self._row(place) for place in self._places)

    def _row(self, place: int) -> tuple[Fraction, ...]:
        players, rules = len(self._places), self._rules
        tossed = roll("toss", "milk", rules) / (players - 1)
        moves = [
            (place, 1 - roll(None, "milk", rules)),
            (0, roll("swap", "milk", rules)),
            (place + 1, roll("pass_left", "milk", rules)),
            (place - 1, roll("pass_right", "milk", rules)),
            *((other, tossed) for other in self._places if other != place),
        ]
        return tuple(
            Chance(sum(chance for to, chance in moves if (to - 1) % players == after))
            for after in self._places
        )

    def after(self, turns: int, *, start: int = 0) -> Distribution:
        """The milk's place after `turns` turns, if it starts at place `start`."""
        turns = how_many(turns, 0, MAX_ROLLS, "The number of turns")
        start = whole_number(start, 0, len(self._places) - 1, "start")
        chances = [Fraction(place == start) for place in self._places]
        columns = [list(map(Fraction, column)) for column in zip(*self.matrix, strict=True)]
        for _ in range(turns):
            chances = [
                sum((a * b for a, b in zip(chances, column, strict=True)), Fraction(0))
                for column in columns
            ]
        return self._spread(chances, f"after {counted(turns, 'turn')}, from place {start}")

    @property
    def long_run(self) -> Distribution:
        """The share of all turns that start with the milk at each place."""
        # Each place receives as much as it holds; the last such equation gives way to "sum is 1".
        rows = [
            [Fraction(self.matrix[a][b]) - (a == b) for a in self._places] + [Fraction(0)]
            for b in self._places
        ]
        rows[-1] = [Fraction(1)] * len(rows[-1])
        for place in self._places:
            pivot = next((row for row in self._places[place:] if rows[row][place]), None)
            if pivot is None:
                raise ValueError("With these dice the long run depends on where the milk starts.")
            rows[place], rows[pivot] = rows[pivot], rows[place]
            unit = [entry / rows[place][place] for entry in rows[place]]
            rows = [[a - row[place] * b for a, b in zip(row, unit, strict=True)] for row in rows]
            rows[place] = unit
        return self._spread([row[-1] for row in rows], "in the long run")

    def _spread(self, chances: list[Fraction], when: str) -> Distribution:
        return Distribution(dict(enumerate(chances)), f"The milk's place {when}", "place", _PLACES)

    def _parts(self) -> tuple[str, list[list[str]], list[str]]:
        title = f"Where one turn takes the milk, with {len(self._places)} players"
        rows = [["", *(f"to {place}" for place in self._places)]]
        for place, row in enumerate(self.matrix):
            rows.append([f"from {place}", *(str(Fraction(chance)) for chance in row)])
        moving = "The dice then move left, so milk that stays put comes one place nearer to them."
        notes = [f"{_PLACES} {moving}", f"Assumption: {self.assumption}", assumed(self._rules)]
        return title, rows, notes

    def __repr__(self) -> str:
        title, rows, notes = self._parts()
        return "\n".join([title, charts.text_table(rows), *filter(None, notes)])

    def _repr_html_(self) -> str:
        title, rows, notes = self._parts()
        return charts.html_title(title) + charts.html_table(rows) + charts.html_lines(*notes)


def milk_walk(players: int = 4, rules: Rules | None = None) -> MilkWalk:
    """The milk's walk around the table if only milk rolls moved it, as a Markov chain."""
    return MilkWalk(as_players(players), supported(rules, WALK))
