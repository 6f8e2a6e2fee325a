"""Roll the dice once or a thousand times, and watch the shares settle."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any, Literal

from .._drawing import lab_pictures
from .._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_amount
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget
from .._lessons.experiments.dice import DiceRolls, Square, as_rolls, dice_of, edited, same_dice
from .._lessons.experiments.mystery import last_code
from .._support.checks import several, true_or_false
from .._table.table import TablePanel
from .._work.codes.mystery import reveal_die
from .._work.summary import fingerprint
from . import _dice_lab_page as page
from . import _words as words
from ._lab import Lab
from ._luck import Luck
from ._question import Question
from ._trials import earlier_rolls

MAX_GRID_FACES = 12
BY_HAND = 10  # more at once is a simulation, and would swamp a class's pooled rolls
AT_ONCE = 1_000
RECENT = 20


class DiceLabPanel(Lab[page.State]):
    """Dice to roll, with bars, a running share, faces to edit and a grid of outcomes.

    start: a Table, whose rolls the lab takes in as they are played, or a list of rolls.
    grid: open on the grid of both dice.
    mystery: a code from `classroom.mystery_die`. That amount die is rolled unseen until revealed.
        The page has a box for another code.
    after: a prediction. Exact chances stay off the page until it is locked.
    exact: False never offers them, for a lab that comes before its `Comparison`.
    """

    bundle, messages = "dice-lab", page.Request

    def __init__(
        self,
        start: object = None,
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
        grid: bool = False,
        mystery: str | None = None,
        after: str | Question | None = None,
        exact: bool = True,
    ) -> None:
        if mystery is not None and (start is not None or grid):
            raise ValueError("A mystery die is rolled alone, so it takes no start and no grid.")
        super().__init__(after)
        self._offers_exact = true_or_false(exact, "exact")
        self._table = start if isinstance(start, TablePanel) else None
        if rules is None:
            rules = getattr(getattr(start, "game", start), "rules", None)
        self._usual, self._seed, self._code = as_rules(rules), seed, ""
        self._mystery: Literal["hidden", "revealed"] | None = None
        self._followed: Amount = "milk"
        self._taken, self._who = 0, self.work.who
        self._earlier: list[Roll] = []
        # The first set of dice keeps its rolls while the student tries others.
        self._first = self._dice = DiceRolls(self._usual)
        self._set_grid(bool(grid))
        gate = self.after.key if self.after else ""
        self._name = f"dice {fingerprint(self._usual)} {self._grid} {gate}"
        self._remembers = start is None and seed is None
        self._luck = self._first_luck = Luck(
            self.work, self._name if self._remembers else None, seed
        )
        # Beside a table, small batches come back with the stored rolls, and large ones from here.
        self._large = Luck(self.work, f"large {self._name}" if self._table else None, seed)
        if mystery is not None:
            self._name = f"mystery {last_code(mystery)}"
            self._hide_die(mystery)
        elif self._table is not None:
            self._start_from_table()
            self._large.replay(self._dice.roll)
        elif start is not None:
            self._dice.take_in(as_rolls(getattr(start, "rolls", start)))
        else:
            self._luck.replay(self._dice.roll)
        self._recall()
        self._start(self._table)

    @property
    def rolls(self) -> list[Roll]:
        """Every roll so far, in order."""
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
        return [self._dice.grid[square] for square in sorted(self._dice.picked)]

    @property
    def rules(self) -> Rules | None:
        """The dice as they are now edited. None while a mystery die is hidden."""
        return None if self._mystery == "hidden" else self._dice.rules

    def roll(self, times: int = 1) -> None:
        """Roll `times` more. The lab holds up to 100,000 rolls."""
        self._follow_table()
        self._dice.roll(times, self._luck.below)

    def reveal(self) -> None:
        """Show the mystery die."""
        if not self._mystery:
            raise ValueError("This lab has no mystery die to reveal.")
        self._mystery = "revealed"

    def rolls_by_dice(self) -> list[tuple[Rules, list[Roll]]]:
        """For a comparison. A mystery die's rolls are no evidence about any known die."""
        every = [] if self._mystery else dict.fromkeys([self._dice, self._first])
        return [(dice.rules, dice.rolls) for dice in every]

    def handle(self, message: page.Request) -> None:
        match message:
            case page.RollDice(times):
                large = self._table and times > BY_HAND and self._dice is self._first
                new = (self._large if large else self._luck).click(self._dice.roll, times, AT_ONCE)
                if len(new) <= BY_HAND and not self._mystery:
                    rolls = [self._dice.grid[square] for square in new]
                    self.work.rolled_in_lab(self._dice.rules, rolls, self._luck.seed)
            case page.Clear():
                self._clear()
                if self._dice is self._first:
                    self._large.clear()
            case page.Follow(face):
                self._followed = as_amount(face)
            case page.Reveal():
                if not self._may_tell:
                    raise ValueError(self._why_no_exact())
                self.reveal()
                self._remember()
            case page.UseCode(text) if self._mystery:
                self._hide_die(text)
                self._remember()
            case _ if self._mystery:
                raise ValueError(words.MYSTERY_IS_FIXED())
            case page.ShowGrid(on):
                self._set_grid(on)
            case page.Pick(squares):
                self._pick(squares)
                self._remember()
            case page.Edit(face, change):
                self._change_dice(edited(self._dice.rules, face, change))
            case page.Usual():
                self._change_dice(self._usual)
            case page.BackToTable() if self._table is not None:
                self._start_from_table()
                self._large.clear()
        self.changed()

    def _follow_work(self) -> None:
        if self._table and self._who != (who := self.work.who):  # it is another student's turn
            self._who = who
            self._start_from_table()
            self._large.replay(self._dice.roll)
        dice, luck = (self._dice, self._luck) if self._mystery else (self._first, self._first_luck)
        luck.follow(dice.clear, dice.roll)
        self._follow_table()

    def _follow_table(self) -> None:
        if self._table is None:
            return
        played = list(self._table.rolls)
        new, self._taken = played[self._taken :], len(played)
        if new and same_dice(self._table.match.game.rules, self._dice.rules):
            possible = set(self._dice.grid.values())
            self._dice.take_in(roll for roll in new if roll in possible)

    def _set_grid(self, grid: bool) -> None:
        if grid:
            _need_room(self._dice.rules)
        self._grid = grid

    def _change_dice(self, rules: Rules) -> None:
        if self._grid:
            _need_room(rules)
        if same_dice(rules, self._first.rules):
            self._dice, self._luck = self._first, self._first_luck
        else:
            self._dice, self._luck = DiceRolls(rules), Luck(self.work, None, self._seed)

    def _start_from_table(self) -> None:
        """With the rolls that the student has stored, as from before a restart."""
        table = self._table
        assert table
        self._change_dice(table.match.game.rules)
        self._clear()
        self._taken = 0
        counts = table.work is self.work and table.match.seed is None
        self._earlier = earlier_rolls(self.work, self._dice.rules, table.rolls) if counts else []
        self._dice.take_in(self._earlier)
        self._follow_table()

    def _hide_die(self, text: object) -> None:
        code = last_code(text)
        self._dice = DiceRolls(replace(self._usual, amount_die=reveal_die(code).faces))
        self._mystery, self._code = "hidden", code
        self._luck = Luck(self.work, f"rolls of {code}", self._seed)
        self._luck.replay(self._dice.roll)

    def _clear(self) -> None:
        self._dice.clear()
        self._luck.clear()

    def _pick(self, asked: object) -> None:
        dice, places = self._dice, several(asked, "squares", "[[0, 1]]")
        squares = {square for square in dice.grid if list(square) in places}
        dice.picked = dice.picked - squares if squares <= dice.picked else dice.picked | squares

    def _remember(self) -> None:
        if self._remembers:
            picked, revealed = sorted(self._first.picked), self._mystery == "revealed"
            kept = {"picked": picked, "code": self._code, "revealed": revealed}
            self.work.remember(f"view of {self._name}", kept)

    def _recall(self) -> None:
        kept: Any = self.work.recall(f"view of {self._name}") if self._remembers else None
        with suppress(ValueError, TypeError, LookupError):
            if self._mystery:
                self._hide_die(kept["code"])
                self._mystery = "revealed" if kept["revealed"] else "hidden"
            else:
                self._pick(kept["picked"])

    def _event(self) -> tuple[set[Square], str]:
        """The squares whose running share is drawn, and their name."""
        dice = self._dice
        if self._grid:
            roll = dice.roll_on(dice.picked)
            return dice.picked, words.event(roll) if roll else words.SQUARES()
        return dice.showing(self._followed), words.event(self._followed)

    def _exact(self, event: set[Square]) -> page.Exact:
        """The chances to draw. Beside a hidden die, those of the usual one."""
        die = (self.rules or self._usual).amount_die
        if self._grid:
            chance = Fraction(len(event), len(self._dice.grid))
        else:
            chance = Fraction(die.count(self._followed), len(die))
        bars = [die.count(amount) / len(die) for amount in AMOUNTS]
        return {"bars": bars, "event": float(chance), "fraction": str(chance)}

    def _grid_state(self) -> page.GridState:
        dice, landed = self._dice, Counter(self._dice.landed)
        rows, columns = (range(len(die)) for die in dice_of(dice.rules))
        return {
            "counts": [[landed[row, column] for column in columns] for row in rows],
            "picked": [[(row, column) in dice.picked for column in columns] for row in rows],
            "latest": dice.landed[-1] if dice.landed else None,
        }

    def describe(self) -> page.State:
        dice, (event, name) = self._dice, self._event()
        recent = (dice.grid[square] for square in dice.landed[-RECENT:])
        return {
            "amounts": list(AMOUNTS),
            "actions": list(ACTIONS),
            "amountDie": list(self.rules.amount_die) if self.rules else None,
            "actionDie": list(dice.rules.action_die),
            "edited": not self._mystery and dice_of(dice.rules) != dice_of(self._usual),
            "mystery": self._mystery,
            "code": self._code[-5:],
            "gated": self.after is not None,
            "total": len(dice.landed),
            "recent": [(action, amount) for action, amount in recent],
            "fromTable": len(self._earlier) + self._taken,
            "followed": self._followed,
            "event": name,
            "frames": dice.frames(event),
            "exact": self._exact(event) if self._offers_exact and self._may_tell else None,
            "whyNoExact": self._why_no_exact() if self._offers_exact else "",
            "grid": self._grid_state() if self._grid else None,
        }

    def summary(self) -> str:
        if self._mystery:
            return "Dice lab: roll a mystery die, and watch the share of each amount."
        if self._grid:
            return "Dice lab: pick squares on the grid of both dice, roll, and watch their share."
        return "Dice lab: roll the amount die, and watch the share of each amount."

    def picture(self) -> bytes:
        return (lab_pictures.grid if self._grid else lab_pictures.dice)(self.describe())


def _need_room(rules: Rules) -> None:
    if max(map(len, dice_of(rules))) > MAX_GRID_FACES:
        raise ValueError(words.GRID_ROOM(most=MAX_GRID_FACES))


class DiceLab(
    Widget, panel=DiceLabPanel, names=["rolls", "counts", "picked", "rules", "roll", "reveal"]
):
    pass
