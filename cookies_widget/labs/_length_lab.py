"""Choose players, strategies and dice, and see how long their games last."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import ipywidgets

from .._drawing import lab_pictures
from .._engine.cards import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from .._engine.chance import MAX_SEED_LENGTH, as_seed
from .._engine.dice import ACTIONS, AMOUNTS
from .._engine.game import history_of
from .._engine.rules import Rules, as_rules
from .._hosts.notebook import Message, Widget
from .._lessons.experiments.dice import edited
from .._simulation import Results, length_figures
from .._simulation.job import MAX_TURNS, as_bots
from .._simulation.length_figures import Bins
from .._simulation.length_runs import Curve, Run
from .._support.checks import listed, shown, whole_number
from .._support.definitions import Definitions, after_each_cell
from .._table.seating import SetUp, as_seats
from .._table.widget import Table
from .._text.numbers import counted
from .._work import current_work, using
from ..bots import Bot, CardCounter, Collector, RandomBot
from ..probability._dice import assumed

_STRATEGIES = (Collector, RandomBot, CardCounter)


class LengthLab(ipywidgets.VBox):  # type: ignore[misc]
    """A histogram of game lengths that follows its controls, and a table to watch a game on.

    bots: one for each seat, or a number of Collectors. Your own bot joins the lab's menu.
    seed: the same seed gives the same games.
    """

    _bundle = "length-lab"

    def __init__(
        self,
        bots: int | Iterable[Bot] = 4,
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
    ) -> None:
        if isinstance(bots, int | float) or hasattr(bots, "__index__"):
            bots = [Collector()] * _players(bots)
        self._panel = _Panel(as_bots(bots), as_rules(rules), as_seed(seed))
        super().__init__([self._panel], layout={"grid_gap": "12px"})
        self._panel.frame = self

    @property
    def results(self) -> Results:
        """The games on the chart so far, as `simulate` would return them."""
        return self._panel.run.results

    @property
    def pinned(self) -> Results | None:
        """The games of the pinned set-up, if there is one."""
        return self._panel.pinned.results if self._panel.pinned else None

    @property
    def table(self) -> Table | None:
        """The table under the chart, once a game has been picked to watch."""
        return self._panel.table

    def watch(self, turns: int) -> None:
        """Open a game that lasted this many turns, as a click on its bar does."""
        turns = whole_number(turns, 0, MAX_TURNS, "The number of turns")
        with self._panel._lock:
            self._panel.watch(turns, turns)
            self._panel._publish()

    def __repr__(self) -> str:
        return repr(self._panel)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Message, Message]:
        data, metadata = self._panel._repr_mimebundle_(**kwargs) or ({}, {})
        return data | super()._repr_mimebundle_(**kwargs), metadata


def _players(count: object) -> int:
    return whole_number(count, MIN_PLAYERS, MAX_PLAYERS, "The number of players")


class _Panel(Widget):
    """The controls and the chart. The page asks for more games until there are enough."""

    _bundle = LengthLab._bundle

    def __init__(self, bots: tuple[Bot, ...], rules: Rules, seed: str) -> None:
        self.frame: Any = None
        self._work = current_work()
        self.table: Table | None = None
        self.pinned: Run | None = None
        self.run, self._curve = Run(bots, rules, seed), Curve(bots, rules)
        self._usual, self._seed = rules, seed
        self._menu: dict[str, Bot] = {kind.__name__: kind() for kind in _STRATEGIES}
        self._menu |= {type(bot).__name__: bot for bot in bots}
        self._samples = self._watched = 0
        self._watching = ""
        self._classes = Definitions(bots)
        self._outdated: Run | None = None
        super().__init__()
        after_each_cell(self._notice_changes)

    def watch(self, low: int, high: float) -> None:
        number = self.run.pick(low, high, self._watched)
        game = self.run.results.game(number)
        self._watched += 1
        history_of(game).players = SetUp(as_seats(self.run.bots), game.rules).players  # short names
        with using(self._work):
            self._show(Table(game))
        turns = counted(game.turn, "turn")
        story = f"was won in {turns}" if game.turn else "was won on the deal"
        if game.winner is None:
            story = f"had no winner after {turns}"
        self._watching = f"On the table: a game that {story} ({self.run.name}, game {number})."

    def _show(self, table: Table | None) -> None:
        before, self.table, self._watching = self.table, table, ""
        self.frame.children = [self] if table is None else [self, table]
        if before is not None:
            before.close()

    def _set_up(self, bots: Sequence[Bot], rules: Rules) -> None:
        self.run = Run(tuple(bots), rules, self.run.seed)
        self._curve.abandoned = True
        self._curve = Curve(self.run.bots, rules)

    def _notice_changes(self) -> None:
        if self._classes.changed:
            self._publish()

    def _take_new_bots(self) -> None:
        """The student has run her bot's cell again. The chart must not show the old one as hers."""
        renewed = self._classes.renewed
        menu = {name: renewed(bot) for name, bot in self._menu.items()}
        bots = [renewed(bot) for bot in self.run.bots]
        if self.pinned and any(renewed(bot) is not bot for bot in self.pinned.bots):
            self._outdated = self.pinned
        self._set_up(bots, self.run.rules)
        self._menu = menu
        self._classes.accept()

    def _series(self, run: Run, bins: Bins) -> Message:
        series = length_figures.series(run, bins)
        if run is self._outdated or any(map(self._classes.is_old, run.bots)):
            series["name"] += " (before your change)"
        return series

    def _carry_on(self) -> None:
        if self.run.growing:
            self.run.grow()
        elif self.pinned and self.pinned.growing:
            self.pinned.grow()
        else:
            self._curve.start()

    def _bot(self, name: object) -> Bot:
        if not isinstance(name, str) or name not in self._menu:
            raise ValueError(f"{shown(name)} is not a strategy. Choose {listed(self._menu)}.")
        return self._menu[name]

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> None:
        if self._classes.changed:
            self._take_new_bots()
        bots, rules = list(self.run.bots), self.run.rules
        match message["type"]:
            case "more":
                self._carry_on()
            case "players":
                self._set_up((bots + bots[-1:] * MAX_PLAYERS)[: _players(message.get("n"))], rules)
            case "everyone":
                self._set_up([self._bot(message.get("bot"))] * len(bots), rules)
            case "seat":
                seat = whole_number(message.get("seat"), 0, len(bots) - 1, "The seat")
                bots[seat] = self._bot(message.get("bot"))
                self._set_up(bots, rules)
            case "face":
                self._set_up(bots, edited(rules, message.get("face"), message.get("change")))
            case "set":
                size = whole_number(message.get("size"), 1, HAND_SIZE - 1, "The size of a set")
                self._set_up(bots, replace(rules, set_size=size))
            case "usual":
                self._set_up(bots, self._usual)
            case "again":
                self._samples += 1
                seed = f"sample {self._samples} of {self._seed}"[:MAX_SEED_LENGTH]
                self.run = Run(self.run.bots, rules, seed)
            case "pin":
                self.pinned = self.run
            case "unpin":
                self.pinned = None
            case "watch":
                # The page names lengths, not a bar: the bars may have changed since the click.
                low = whole_number(message.get("low"), 0, MAX_TURNS, "The number of turns")
                high = message.get("high")
                top = math.inf if high is None else whole_number(high, low, MAX_TURNS, "The limit")
                self.watch(low, top)
            case "longest":
                self.watch(int(self.run.results.turns.max()), math.inf)
            case "close":
                self._show(None)

    def _describe(self) -> Message:
        run, curve, rules = self.run, self._curve, self.run.rules
        other = None if self.pinned is run else self.pinned
        runs = [run, other] if other else [run]
        bins = Bins.to_fit(runs)
        done = curve.done  # read once, as its thread may finish at any moment
        solved = done and not curve.problem
        notes = [run.why_slow, curve.problem, assumed(rules)]
        warnings = [*map(length_figures.cut_off, runs), solved and length_figures.endless(curve)]
        return {
            "strategies": list(self._menu),
            "seats": [type(bot).__name__ for bot in run.bots],
            "actions": [[face, rules.action_die.count(face)] for face in ACTIONS],
            "amounts": [[face, rules.amount_die.count(face)] for face in AMOUNTS],
            "setSize": rules.set_size,
            "edited": rules != self._usual,
            "step": bins.step,
            "now": self._series(run, bins),
            "pinned": other and self._series(other, bins),
            "isPinned": self.pinned is run,
            "contrast": length_figures.contrast(run.results, other.results) if other else "",
            "exact": length_figures.exact(curve, bins) if solved else None,
            "growing": any(each.growing for each in runs),
            "outdated": self._classes.changed,
            "solving": not done,
            "warnings": list(filter(None, warnings)),
            "notes": list(filter(None, notes)),
            "watching": self._watching,
        }

    def _summary(self) -> str:
        return f"Game-length lab: a histogram of the turns that {self.run.name} need to win."

    def _picture(self) -> bytes:
        self.run.fill_out()
        bins = Bins.to_fit([self.run])
        now = length_figures.series(self.run, bins)
        return lab_pictures.lengths(now["name"], now["counts"], bins.step, now["figures"])
