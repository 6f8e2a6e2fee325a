"""Roll the dice once or a thousand times, and watch the shares settle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..._class.codes.mystery import reveal_die
from ..._drawing import lab_pictures
from ..._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_amount
from ..._engine.rules import Rules, as_rules
from ..._lessons.experiments.dice import DiceRolls, Square, as_rolls, dice_of, edited, same_dice
from ..._support.checks import several
from ..base import Message, Widget
from .base import Lab, Luck

MAX_GRID_FACES = 12
BY_HAND = 10  # more at once is a simulation, and would swamp a class's pooled rolls
RECENT = 20


class DiceLab(Lab):
    """Dice to roll, with bars, a running share, faces to edit and a grid of outcomes.

    start: a Table, whose rolls the lab takes in as they are played, or a list of rolls.
    grid: open on the grid of both dice.
    mystery: a code from `classroom.mystery_die`. That amount die is rolled unseen until revealed.
    after: a prediction. Exact chances stay off the page until it is locked.
    """

    _bundle = "dice-lab"

    def __init__(
        self,
        start: object = None,
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
        grid: bool = False,
        mystery: str | None = None,
        after: str | None = None,
    ) -> None:
        if mystery is not None and (start is not None or grid):
            raise ValueError("A mystery die is rolled alone, so it takes no start and no grid.")
        self._table: Any = start if hasattr(start, "game") and hasattr(start, "rolls") else None
        if rules is None:
            rules = getattr(getattr(start, "game", start), "rules", None)
        self._usual = rules = as_rules(rules)
        if mystery is not None:
            rules = replace(rules, amount_die=reveal_die(mystery).faces)
        self._mystery = None if mystery is None else "hidden"
        self._dice, self._luck = DiceRolls(rules), Luck(seed)
        self._picked: set[Square] = set()
        self._followed: Amount = "milk"
        self._taken = 0
        self._set_grid(bool(grid))
        if start is not None and self._table is None:
            self._dice.take_in(as_rolls(getattr(start, "rolls", start)))
        super().__init__(after)
        if isinstance(self._table, Widget):
            self._table.observe(self._refresh, "_state")

    @property
    def rolls(self) -> list[Roll]:
        """Every roll so far, in order."""
        with self._lock:
            self._follow_table()
            return self._dice.rolls

    @property
    def counts(self) -> dict[Amount, int]:
        """How often each amount has come up."""
        seen = Counter(roll.amount for roll in self.rolls)
        return {amount: seen[amount] for amount in AMOUNTS}

    @property
    def picked(self) -> list[Roll]:
        """The roll on each square that is picked on the grid."""
        with self._lock:
            return [self._dice.grid[square] for square in sorted(self._picked)]

    @property
    def rules(self) -> Rules | None:
        """The dice as they are now edited. None while a mystery die is hidden."""
        return None if self._mystery == "hidden" else self._dice.rules

    def roll(self, times: int = 1) -> None:
        """Roll `times` more. The lab holds up to 100,000 rolls."""
        with self._lock:
            self._follow_table()
            self._dice.roll(times, self._luck.below)
            self._publish()

    def reveal(self) -> None:
        """Show the mystery die."""
        with self._lock:
            if self._mystery is None:
                raise ValueError("This lab has no mystery die to reveal.")
            self._mystery = "revealed"
            self._publish()

    def _follow_table(self) -> None:
        if self._table is None:
            return
        played = list(self._table.rolls)
        new, self._taken = played[self._taken :], len(played)
        if new and same_dice(self._table.game.rules, self._dice.rules):
            possible = set(self._dice.grid.values())
            self._dice.take_in(roll for roll in new if roll in possible)

    def _set_grid(self, grid: bool) -> None:
        if grid and max(map(len, dice_of(self._dice.rules))) > MAX_GRID_FACES:
            raise ValueError(f"The grid has room for {MAX_GRID_FACES} faces on each die.")
        self._grid = grid

    def _change_dice(self, rules: Rules) -> None:
        if self._grid and max(map(len, dice_of(rules))) > MAX_GRID_FACES:
            raise ValueError(f"There is room here for {MAX_GRID_FACES} faces on each die.")
        self._dice, self._picked = DiceRolls(rules), set()

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        match message["type"]:
            case "roll":
                self._follow_table()
                new = self._dice.roll(message.get("times"), self._luck.below)
                if len(new) <= BY_HAND and not self._mystery:
                    rolls = [self._dice.grid[square] for square in new]
                    self._work.rolled_in_lab(self._dice.rules, rolls, self._luck.seed)
            case "clear":
                self._dice.landed = []
            case "follow":
                self._followed = as_amount(message.get("face"))
            case "reveal":
                if not self._may_tell:
                    raise ValueError("Lock in your prediction first.")
                self.reveal()
            case _ if self._mystery:
                raise ValueError("A mystery die cannot be changed.")
            case "grid":
                self._set_grid(message.get("on") is True)
            case "pick":
                asked = several(message.get("squares"), "squares", "[[0, 1]]")
                squares = {square for square in self._dice.grid if list(square) in asked}
                on = not squares <= self._picked
                self._picked = self._picked | squares if on else self._picked - squares
            case "edit":
                self._change_dice(
                    edited(self._dice.rules, message.get("face"), message.get("change"))
                )
            case "usual":
                self._change_dice(self._usual)
            case "table" if self._table is not None:
                self._change_dice(self._table.game.rules)
                self._taken = 0

    def _event(self) -> tuple[set[Square], str]:
        """The squares whose running share is drawn, and their name."""
        if self._grid:
            return self._picked, self._dice.name_of(self._picked)
        name = "milk" if self._followed == "milk" else f"“{self._followed}”"
        return self._dice.showing(self._followed), name

    def _exact(self, event: set[Square]) -> Message:
        """The chances to draw. Beside a hidden die, those of the usual one."""
        die = (self._usual if self._mystery == "hidden" else self._dice.rules).amount_die
        if self._grid:
            chance = Fraction(len(event), len(self._dice.grid))
        else:
            chance = Fraction(die.count(self._followed), len(die))
        bars = [die.count(amount) / len(die) for amount in AMOUNTS]
        return {"bars": bars, "event": float(chance), "fraction": str(chance)}

    def _describe(self) -> Message:
        self._follow_table()
        event, name = self._event()
        state: Message = {
            "amounts": list(AMOUNTS),
            "actions": list(ACTIONS),
            "amountDie": None if self._mystery == "hidden" else list(self._dice.rules.amount_die),
            "actionDie": list(self._dice.rules.action_die),
            "edited": not self._mystery and dice_of(self._dice.rules) != dice_of(self._usual),
            "mystery": self._mystery,
            "gated": self._after is not None,
            "total": len(self._dice.landed),
            "recent": [list(self._dice.grid[square]) for square in self._dice.landed[-RECENT:]],
            "fromTable": self._taken,
            "followed": self._followed,
            "event": name,
            "frames": self._dice.frames(event),
            "exact": self._exact(event) if self._may_tell else None,
            "grid": None,
        }
        if self._grid:
            landed = Counter(self._dice.landed)
            rows, columns = (range(len(die)) for die in dice_of(self._dice.rules))
            state["grid"] = {
                "counts": [[landed[row, column] for column in columns] for row in rows],
                "picked": [[(row, column) in self._picked for column in columns] for row in rows],
                "latest": list(self._dice.landed[-1]) if self._dice.landed else None,
            }
        return state

    def _summary(self) -> str:
        if self._mystery:
            return "Dice lab: roll a mystery die, and watch the share of each amount."
        if self._grid:
            return "Dice lab: pick squares on the grid of both dice, roll, and watch their share."
        return "Dice lab: roll the amount die, and watch the share of each amount."

    def _picture(self) -> bytes:
        if self._grid:
            return lab_pictures.grid(self._dice.rules)
        return lab_pictures.dice(None if self._mystery else self._dice.rules)
