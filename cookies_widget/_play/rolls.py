"""The rolls made at a table: their running count, and a game's as a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from .._engine.dice import Amount, Roll
from .._engine.game import Game, history_of
from .._engine.rules import Rules


class RollLog:
    """Every roll at one table, across its games."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self.milks = 0
        self._by_die: Counter[tuple[Amount, ...]] = Counter()

    def add(self, roll: Roll, rules: Rules) -> None:
        self.rolls.append(roll)
        self.milks += roll.amount == "milk"
        self._by_die[tuple(rules.amount_die)] += 1

    def expected_milks(self) -> Fraction:
        """Each roll counts with the die that it was made with."""
        each = (
            Fraction(rolls * die.count("milk"), len(die)) for die, rolls in self._by_die.items()
        )
        return sum(each, Fraction())


def to_csv(game: Game, names: Sequence[str]) -> str:
    from .._support import safe_csv

    rows: list[list[str | int]] = [["turn", "player", "action", "amount"]]
    rolls = (move for move in history_of(game).moves if move.kind == "roll")
    for turn, move in enumerate(rolls, 1):
        rows.append([turn, safe_csv.as_text(names[move.seat]), *move.value])
    return safe_csv.to_csv(rows)
