"""Roll the dice once or a thousand times, and watch the shares settle."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from ..._class.codes.mystery import reveal_die
from ..._drawing import lab_pictures
from ..._engine.dice import ACTIONS, AMOUNTS, Amount, Roll, as_action, as_amount
from ..._engine.rules import MAX_FACES, Rules, as_rules
from ..._support.checks import several, shown, whole_number
from ..base import Message, Widget
from .predictions import Lab, Luck

MAX_ROLLS = 100_000
MAX_GRID_FACES = 12
BY_HAND = 10  # more at once is a simulation, and would swamp a class's pooled rolls
RECENT = 20
FRAMES = 150

Square = tuple[int, int]  # the places of the two faces on their dice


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
        self._usual = self._rules = as_rules(rules)
        if mystery is not None:
            self._rules = replace(self._usual, amount_die=reveal_die(mystery).faces)
        self._mystery = None if mystery is None else "hidden"
        self._luck, self._placing = Luck(seed), Luck("placing")
        self._squares: list[Square] = []
        self._picked: set[Square] = set()
        self._followed: Amount = "milk"
        self._taken = 0
        self._set_grid(bool(grid))
        if start is not None and self._table is None:
            self._squares = self._placed(_as_rolls(getattr(start, "rolls", start)))
        super().__init__(after)
        if isinstance(self._table, Widget):
            self._table.observe(self._refresh, "_state")

    @property
    def rolls(self) -> list[Roll]:
        """Every roll so far, in order."""
        with self._lock:
            self._follow_table()
            return [self._roll_at(square) for square in self._squares]

    @property
    def counts(self) -> dict[Amount, int]:
        """How often each amount has come up."""
        seen = Counter(roll.amount for roll in self.rolls)
        return {amount: seen[amount] for amount in AMOUNTS}

    @property
    def picked(self) -> list[Roll]:
        """The roll on each square that is picked on the grid."""
        with self._lock:
            return [self._roll_at(square) for square in sorted(self._picked)]

    @property
    def rules(self) -> Rules | None:
        """The dice as they are now edited. None while a mystery die is hidden."""
        return None if self._mystery == "hidden" else self._rules

    def roll(self, times: int = 1) -> None:
        """Roll `times` more. The lab holds up to 100,000 rolls."""
        with self._lock:
            self._roll(times)
            self._publish()

    def reveal(self) -> None:
        """Show the mystery die."""
        with self._lock:
            if self._mystery is None:
                raise ValueError("This lab has no mystery die to reveal.")
            self._mystery = "revealed"
            self._publish()

    def _roll_at(self, square: Square) -> Roll:
        return Roll(self._rules.action_die[square[0]], self._rules.amount_die[square[1]])

    def _roll(self, times: object) -> list[Square]:
        count = whole_number(times, 1, MAX_ROLLS, "The number of rolls")
        self._follow_table()
        if len(self._squares) + count > MAX_ROLLS:
            raise ValueError(f"The lab holds {MAX_ROLLS:,} rolls. Clear it to roll more.")
        rows, columns = len(self._rules.action_die), len(self._rules.amount_die)
        new = [(self._luck.below(rows), self._luck.below(columns)) for _ in range(count)]
        self._squares += new
        return new

    def _placed(self, rolls: Iterable[Roll]) -> list[Square]:
        """A roll does not say which of two like faces was up, so one is drawn at random."""
        places: dict[Roll, list[Square]] = {}
        for square in self._all_squares():
            places.setdefault(self._roll_at(square), []).append(square)
        squares = []
        for roll in rolls:
            if roll not in places:
                raise ValueError(f"These dice cannot roll “{roll}”. Give the lab the game's rules.")
            squares.append(places[roll][self._placing.below(len(places[roll]))])
        return squares

    def _all_squares(self) -> list[Square]:
        rows, columns = len(self._rules.action_die), len(self._rules.amount_die)
        return [(row, column) for row in range(rows) for column in range(columns)]

    def _follow_table(self) -> None:
        if self._table is None:
            return
        played = list(self._table.rolls)
        new, self._taken = played[self._taken :], len(played)
        if new and _same_dice(self._table.game.rules, self._rules):
            possible = set(map(self._roll_at, self._all_squares()))
            room = MAX_ROLLS - len(self._squares)
            self._squares += self._placed([roll for roll in new if roll in possible][:room])

    def _set_grid(self, grid: bool) -> None:
        if grid and max(map(len, _dice(self._rules))) > MAX_GRID_FACES:
            raise ValueError(f"The grid has room for {MAX_GRID_FACES} faces on each die.")
        self._grid = grid

    def _change_dice(self, rules: Rules) -> None:
        most = MAX_GRID_FACES if self._grid else MAX_FACES
        if max(map(len, _dice(rules))) > most:
            raise ValueError(f"There is room here for {most} faces on each die.")
        self._rules, self._squares, self._picked = rules, [], set()

    def _edit(self, face: object, change: object) -> None:
        name, order = ("action_die", ACTIONS) if face in ACTIONS else ("amount_die", AMOUNTS)
        face = face if face in ACTIONS else as_amount(face)
        counts = Counter(getattr(self._rules, name))
        counts[face] += whole_number(change, -1, 1, "A change")
        faces = [each for each in order for _ in range(counts[each])]
        if not 1 <= len(faces) <= MAX_FACES:
            raise ValueError(f"A die has from 1 to {MAX_FACES} faces.")
        changes: Message = {name: faces}
        self._change_dice(replace(self._rules, **changes))

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        match message["type"]:
            case "roll":
                new = self._roll(message.get("times"))
                if len(new) <= BY_HAND and not self._mystery:
                    self._work.rolled_in_lab(self._rules, map(self._roll_at, new), self._luck.seed)
            case "clear":
                self._squares = []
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
                squares = {square for square in self._all_squares() if list(square) in asked}
                on = not squares <= self._picked
                self._picked = self._picked | squares if on else self._picked - squares
            case "edit":
                self._edit(message.get("face"), message.get("change"))
            case "usual":
                self._change_dice(self._usual)
            case "table" if self._table is not None:
                self._change_dice(self._table.game.rules)
                self._taken = 0

    def _event(self) -> tuple[set[Square], str]:
        """The squares whose running share is drawn, and their name."""
        every = self._all_squares()
        if not self._grid:
            name = "milk" if self._followed == "milk" else f"“{self._followed}”"
            return {at for at in every if self._roll_at(at).amount == self._followed}, name
        rolls = set(map(self._roll_at, self._picked))
        if len(rolls) == 1 and all(
            at in self._picked for at in every if self._roll_at(at) in rolls
        ):
            return self._picked, f"“{rolls.pop()}”"
        return self._picked, "your squares"

    def _frames(self, event: set[Square]) -> list[list[int]]:
        """Snapshots along the way: rolls so far, hits of the event, then each amount's count."""
        total = len(self._squares)
        stops = {*range(1, min(total, 60) + 1)}
        stops |= {total * step // FRAMES for step in range(1, FRAMES + 1)} - {0}
        frames, done, hits, seen = [], 0, 0, Counter[Amount]()
        for stop in sorted(stops):
            for square, count in Counter(self._squares[done:stop]).items():
                hits += count * (square in event)
                seen[self._rules.amount_die[square[1]]] += count
            frames.append([stop, hits, *(seen[amount] for amount in AMOUNTS)])
            done = stop
        return frames

    def _exact(self, event: set[Square]) -> Message:
        """The chances to draw. Beside a hidden die, those of the usual one."""
        die = (self._usual if self._mystery == "hidden" else self._rules).amount_die
        if self._grid:
            chance = Fraction(len(event), len(self._all_squares()))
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
            "amountDie": None if self._mystery == "hidden" else list(self._rules.amount_die),
            "actionDie": list(self._rules.action_die),
            "edited": not self._mystery and _dice(self._rules) != _dice(self._usual),
            "mystery": self._mystery,
            "gated": self._after is not None,
            "total": len(self._squares),
            "recent": [list(self._roll_at(square)) for square in self._squares[-RECENT:]],
            "fromTable": self._taken,
            "followed": self._followed,
            "event": name,
            "frames": self._frames(event),
            "exact": self._exact(event) if self._may_tell else None,
            "grid": None,
        }
        if self._grid:
            landed = Counter(self._squares)
            rows, columns = (range(len(die)) for die in _dice(self._rules))
            state["grid"] = {
                "counts": [[landed[row, column] for column in columns] for row in rows],
                "picked": [[(row, column) in self._picked for column in columns] for row in rows],
                "latest": list(self._squares[-1]) if self._squares else None,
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
            return lab_pictures.grid(self._rules)
        return lab_pictures.dice(None if self._mystery else self._rules)


def _dice(rules: Rules) -> tuple[Sequence[Amount], Sequence[Amount]]:
    return rules.action_die, rules.amount_die


def _same_dice(one: Rules, other: Rules) -> bool:
    return list(map(Counter, _dice(one))) == list(map(Counter, _dice(other)))


def _as_rolls(start: object) -> list[Roll]:
    items = several(start, "start", "[('toss', 'milk'), ('swap', 2)], or a Table")
    if len(items) > MAX_ROLLS:
        raise ValueError(f"The lab holds {MAX_ROLLS:,} rolls, not {len(items):,}.")
    for item in items:
        if not isinstance(item, tuple | list) or len(item) != 2:
            raise ValueError(f"A roll is a pair such as ('toss', 'milk'), not {shown(item)}.")
    return [Roll(as_action(action), as_amount(amount)) for action, amount in items]
