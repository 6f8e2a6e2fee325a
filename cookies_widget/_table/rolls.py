"""The rolls made at a table: their running count, and a game's as a spreadsheet."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from .._engine.dice import Roll
from .._engine.game import Game, history_of
from .._engine.rules import DEFAULT_RULES, Rules


class MilkRolls(NamedTuple):
    milks: int
    rolls: int
    others: int  # rolls of dice that give milk another chance


class RollLog:
    """Every roll at one table, across its games."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self._counts: Counter[tuple[Fraction, bool]] = Counter()
        self._by_dice: dict[Rules, list[Roll]] = {}

    def add(self, roll: Roll, rules: Rules) -> None:
        self.rolls.append(roll)
        self._counts[_chance_of_milk(rules), roll.amount == "milk"] += 1
        self._by_dice.setdefault(_dice_of(rules), []).append(roll)

    def by_dice(self, first: Rules) -> list[tuple[Rules, list[Roll]]]:
        groups = {_dice_of(first): list[Roll]()} | self._by_dice
        return [(dice, list(rolls)) for dice, rolls in groups.items()]

    def count(self, rules: Rules) -> MilkRolls:
        """Only rolls with the same chance of milk as under `rules` can be compared with it."""
        chance = _chance_of_milk(rules)
        milks = self._counts[chance, True]
        rolls = milks + self._counts[chance, False]
        return MilkRolls(milks, rolls, len(self.rolls) - rolls)


def _dice_of(rules: Rules) -> Rules:
    """The same dice, in whatever order their faces were listed, and no other house rule."""
    return Rules(
        action_die=sorted(rules.action_die, key=DEFAULT_RULES.action_die.index),
        amount_die=sorted(rules.amount_die, key=DEFAULT_RULES.amount_die.index),
    )


def _chance_of_milk(rules: Rules) -> Fraction:
    return Fraction(rules.amount_die.count("milk"), len(rules.amount_die))


def to_csv(game: Game, names: Sequence[str]) -> str:
    from .._support import safe_csv

    rows: list[list[str | int]] = [["turn", "player", "action", "amount"]]
    rolls = (move for move in history_of(game).moves if move.kind == "roll")
    for turn, move in enumerate(rolls, 1):
        rows.append([turn, safe_csv.as_text(names[move.seat]), *move.value])
    return safe_csv.to_csv(rows)
