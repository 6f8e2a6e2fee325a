"""The rolls made at a table: their running count, and a game's as a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import Any, Self

from .._engine.dice import Roll, as_action, as_amount
from .._engine.game import Game, history_of
from .._engine.rules import DEFAULT_RULES, Rules
from . import page


class RollLog:
    """Every roll at one table, across its games, and the share of milk that it shows."""

    def __init__(self) -> None:
        self.rolls: list[Roll] = []
        self._dice: list[Rules] = []  # that made each
        self._shown: Counter[tuple[Fraction, bool]] = Counter()

    def add(self, roll: Roll, rules: Rules) -> None:
        self.rolls.append(roll)
        self._dice.append(_dice_of(rules))
        self._shown[_chance_of_milk(rules), roll.amount == "milk"] += 1

    def show_only(self, games: Iterable[Game]) -> None:
        """Count milk from an opened match on. Its rolls were not made here, so are not listed."""
        self._shown = Counter(
            (_chance_of_milk(game.rules), roll.amount == "milk")
            for game in games
            for roll in game.rolls
        )

    def by_dice(self, first: Rules) -> list[tuple[Rules, list[Roll]]]:
        groups = {_dice_of(first): list[Roll]()}
        for dice, roll in zip(self._dice, self.rolls, strict=True):
            groups.setdefault(dice, []).append(roll)
        return list(groups.items())

    def count(self, rules: Rules) -> page.MilkRolls:
        """Only rolls with the same chance of milk as under `rules` can be compared with it."""
        chance = _chance_of_milk(rules)
        milks = self._shown[chance, True]
        rolls = milks + self._shown[chance, False]
        return {"milks": milks, "rolls": rolls, "others": self._shown.total() - rolls}

    def dump(self, start: int = 0) -> list[Any]:
        """The rolls from `start` on, in runs of the same dice."""
        pairs = zip(self._dice[start:], self.rolls[start:], strict=True)
        return [
            [dice.action_die, dice.amount_die, [f"{roll.action} {roll.amount}" for _, roll in run]]
            for dice, run in groupby(pairs, key=lambda pair: pair[0])
        ]

    def dump_shown(self) -> list[Any]:
        return [[str(chance), milk, count] for (chance, milk), count in self._shown.items()]

    @classmethod
    def read(cls, runs: Any, shown: Any) -> Self:
        log = cls()
        for action_die, amount_die, rolls in runs:
            rules = Rules(action_die=action_die, amount_die=amount_die)
            for action, amount in map(str.split, rolls):
                log.add(Roll(as_action(action), as_amount(amount)), rules)
        log._shown = Counter({(Fraction(chance), bool(milk)): int(n) for chance, milk, n in shown})
        return log


@lru_cache(maxsize=32)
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
