"""Roll the dice once or a thousand times, and watch the shares settle."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from .._drawing import lab_pictures
from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_amount
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message, Widget
from .._lessons.experiments.dice import DiceRolls, Square, as_rolls, dice_of, edited, same_dice
from .._support.checks import several, shown
from .._work import current_work
from .._work.codes.mystery import reveal_die
from .._work.summary import fingerprint
from ._lab import Lab, as_prediction
from ._luck import Luck
from ._question import Question
from ._trials import earlier_rolls

MAX_GRID_FACES = 12
BY_HAND = 10  # more at once is a simulation, and would swamp a class's pooled rolls
RECENT = 20


class DiceLab(Lab):
    """Dice to roll, with bars, a running share, faces to edit and a grid of outcomes.

    start: a Table, whose rolls the lab takes in as they are played, or a list of rolls.
    grid: open on the grid of both dice.
    mystery: a code from `classroom.mystery_die`. That amount die is rolled unseen until revealed.
        The page has a box for another code.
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
        after: str | Question | None = None,
    ) -> None:
        if mystery is not None and (start is not None or grid):
            raise ValueError("A mystery die is rolled alone, so it takes no start and no grid.")
        self._table: Any = start if hasattr(start, "game") and hasattr(start, "rolls") else None
        if rules is None:
            rules = getattr(getattr(start, "game", start), "rules", None)
        self._work, self._usual = current_work(), as_rules(rules)
        self._seed, self._mystery, self._code = seed, "", ""
        self._followed: Amount = "milk"
        self._taken = 0
        self._earlier: list[Roll] = []
        # The first set of dice keeps its rolls while the student tries others.
        self._first = self._dice = DiceRolls(self._usual)
        self._set_grid(bool(grid))
        gate = "" if after is None else as_prediction(after).key
        self._name = f"dice {fingerprint(self._usual)} {self._grid} {gate}"
        self._remembers = start is None and seed is None
        self._luck = self._first_luck = Luck(
            self._work, self._name if self._remembers else None, seed
        )
        if mystery is not None:
            self._name = f"mystery {_last_code(mystery)}"
            self._hide_die(mystery)
        elif self._table is not None:
            self._start_from_table()
        elif start is not None:
            self._dice.take_in(as_rolls(getattr(start, "rolls", start)))
        else:
            self._luck.replay(self._dice.roll)
        self._recall()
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
            return [self._dice.grid[square] for square in sorted(self._dice.picked)]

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
            if not self._mystery:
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
        if same_dice(rules, self._first.rules):
            self._dice, self._luck = self._first, self._first_luck
        else:
            self._dice, self._luck = DiceRolls(rules), Luck(self._work, None, self._seed)

    def _start_from_table(self) -> None:
        """With the rolls that the student has stored, as from before a restart."""
        table = self._table
        self._change_dice(table.game.rules)
        self._clear()
        self._taken = 0
        counts = getattr(table, "_work", None) is self._work and table._match.seed is None
        self._earlier = earlier_rolls(self._work, self._dice.rules, table.rolls) if counts else []
        self._dice.take_in(self._earlier)

    def _hide_die(self, text: object) -> None:
        code = _last_code(text)
        self._dice = DiceRolls(replace(self._usual, amount_die=reveal_die(code).faces))
        self._mystery, self._code = "hidden", code
        self._luck = Luck(self._work, f"rolls of {code}", self._seed)
        self._luck.replay(self._dice.roll)

    def _clear(self) -> None:
        self._dice.landed = []
        self._luck.clear()

    def _pick(self, asked: object) -> None:
        dice, places = self._dice, several(asked, "squares", "[[0, 1]]")
        squares = {square for square in dice.grid if list(square) in places}
        dice.picked = dice.picked - squares if squares <= dice.picked else dice.picked | squares

    def _remember(self) -> None:
        if self._remembers:
            picked, revealed = sorted(self._first.picked), self._mystery == "revealed"
            kept = {"picked": picked, "code": self._code, "revealed": revealed}
            self._work.remember(f"view of {self._name}", kept)

    def _recall(self) -> None:
        kept: Any = self._work.recall(f"view of {self._name}") if self._remembers else None
        with suppress(ValueError, TypeError, LookupError):
            if self._mystery:
                self._hide_die(kept["code"])
                self._mystery = "revealed" if kept["revealed"] else "hidden"
            else:
                self._pick(kept["picked"])

    def _rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        """For a comparison. A mystery die's rolls are no evidence about any known die."""
        self._follow_table()
        every = [] if self._mystery else dict.fromkeys([self._dice, self._first])
        return [(dice.rules, dice.rolls) for dice in every]

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        match message["type"]:
            case "roll":
                self._follow_table()
                new = self._luck.click(self._dice.roll, message.get("times", 0))
                if len(new) <= BY_HAND and not self._mystery:
                    rolls = [self._dice.grid[square] for square in new]
                    self._work.rolled_in_lab(self._dice.rules, rolls, self._luck.seed)
            case "clear":
                self._clear()
            case "follow":
                self._followed = as_amount(message.get("face"))
            case "reveal":
                if not self._may_tell:
                    raise ValueError("Lock in your prediction first.")
                self.reveal()
                self._remember()
            case "code" if self._mystery:
                self._hide_die(message.get("text"))
                self._remember()
            case _ if self._mystery:
                raise ValueError("A mystery die cannot be changed.")
            case "grid":
                self._set_grid(message.get("on") is True)
            case "pick":
                self._pick(message.get("squares"))
                self._remember()
            case "edit":
                face, change = message.get("face"), message.get("change")
                self._change_dice(edited(self._dice.rules, face, change))
            case "usual":
                self._change_dice(self._usual)
            case "table" if self._table is not None:
                self._start_from_table()

    def _event(self) -> tuple[set[Square], str]:
        """The squares whose running share is drawn, and their name."""
        if self._grid:
            return self._dice.picked, self._dice.name_of(self._dice.picked)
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
        if self._luck.forgotten:
            self._clear()
        self._follow_table()
        event, name = self._event()
        state: Message = {
            "amounts": list(AMOUNTS),
            "actions": list(ACTIONS),
            "amountDie": None if self._mystery == "hidden" else list(self._dice.rules.amount_die),
            "actionDie": list(self._dice.rules.action_die),
            "edited": not self._mystery and dice_of(self._dice.rules) != dice_of(self._usual),
            "mystery": self._mystery or None,
            "code": self._code[-5:],
            "gated": self._after is not None,
            "total": len(self._dice.landed),
            "recent": [list(self._dice.grid[square]) for square in self._dice.landed[-RECENT:]],
            "fromTable": len(self._earlier) + self._taken,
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
                "picked": [
                    [(row, column) in self._dice.picked for column in columns] for row in rows
                ],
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
        return (lab_pictures.grid if self._grid else lab_pictures.dice)(self._state)


def _last_code(text: object) -> str:
    """A code is often pasted after the one that was there."""
    if not isinstance(text, str):
        raise ValueError(f"A mystery die's code is text, not {shown(text)}.")
    return re.split(r"(?i)(?=DIE\W*\d)", text[:1000])[-1].strip().upper()[:60]
