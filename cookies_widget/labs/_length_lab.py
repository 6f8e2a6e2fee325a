"""Choose players, strategies and dice, and see how long their games last."""

import inspect
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any, get_args

import ipywidgets

from .._drawing import lab_pictures
from .._engine.cards import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS
from .._engine.chance import MAX_SEED_LENGTH, as_seed
from .._engine.dice import ACTIONS, AMOUNTS, as_action
from .._engine.game import history_of
from .._engine.rules import Rules, as_rules
from .._hosts.widget import Widget, panel_of
from .._lessons.experiments.dice import edited, same_dice
from .._panel import Json, Panel, Slow, in_a_room, making_for_a_room
from .._simulation import Results
from .._simulation.job import MAX_TURNS, as_bots
from .._simulation.length_runs import Run, games_between
from .._support.checks import listed, shown, whole_number
from .._support.definitions import Definitions, after_each_cell
from .._table.seating import SetUp, as_seats
from .._table.widget import Table
from .._text.numbers import fixed, whole
from .._work import using
from .._work.summary import fingerprint
from ..bots import Bot, CardCounter, Collector, RandomBot
from ..probability._dice import assumed
from . import _length_figures as figures
from . import _length_lab_page as page
from . import _length_words as words
from ._lab import Lab
from ._length_curve import Curve
from ._question import Question

MOST_TRIED = 10
_CONTROLS = {"all": page.SetUp, "strategy": page.Seat, "faces": page.Spare}


class LengthLabPanel(Lab[page.State]):
    """A histogram of game lengths that follows its controls, and a table to watch a game on.

    bots: one for each seat, or a number of Collectors. Your own bot joins the lab's menu.
    seed: the same seed gives the same games.
    change: what the student may change: "all", each seat's "strategy", or the action die's two
        unknown "faces". With the last two, the lab lists the mean of each choice that was tried.
    after: a prediction. The lab plays no games on the page until it is locked.
    """

    bundle, messages = "length-lab", page.Request

    def __init__(
        self,
        bots: int | Iterable[Bot] = 4,
        *,
        rules: Rules | None = None,
        seed: int | str | None = None,
        change: page.Change = "all",
        after: str | Question | None = None,
    ) -> None:
        if isinstance(bots, int | float) or hasattr(bots, "__index__"):
            bots = [Collector()] * _players(bots)
        seats, self._usual, self._seed = as_bots(bots), as_rules(rules), as_seed(seed)
        if change not in get_args(page.Change):
            raise ValueError(f"change must be 'all', 'strategy' or 'faces', not {shown(change)}.")
        spare = list((Counter(self._usual.action_die) - Counter(ACTIONS)).elements())
        if change == "faces" and not len(spare) == len(self._usual.action_die) - len(ACTIONS) == 2:
            raise ValueError("change='faces' needs a die of six faces, with each action on one.")
        super().__init__(after)
        self._change, self._spare, self._in_class = change, spare, in_a_room()
        # A class shares one processor, and a CardCounter's games take it a hundred times as long.
        kinds = [Collector, RandomBot, *[CardCounter] * (change == "all" and not self._in_class)]
        self._menu: dict[str, Bot] = {kind.__name__: kind() for kind in kinds}
        self._menu |= {type(bot).__name__: bot for bot in seats}
        self._name = f"lengths {change} {' '.join(_names(seats))} {fingerprint(self._usual)}"
        # The chart keeps the games of `_shown` until `_wanted` has some of its own.
        self._wanted = self._shown = Run(seats, self._usual, self._seed, self._in_class)
        self._curve = Curve(seats, self._usual, may_solve=change == "all")
        self._pinned: Run | None = None
        self._table: Any = None
        self._watching: tuple[Results, int] | None = None
        self._samples = self._watched = 0
        self._classes = Definitions(seats)
        self._start()
        if not self._in_class:
            after_each_cell(self._notice_changes)

    @property
    def results(self) -> Results:
        """The games on the chart so far, as `simulate` would return them."""
        return self._wanted.results or self._grow(self._wanted)

    @property
    def pinned(self) -> Results | None:
        """The games of the pinned set-up, if there is one."""
        return self._pinned.results if self._pinned else None

    @property
    def table(self) -> Any:
        """The `Table` under the chart, once a game has been picked to watch."""
        return self._table

    @property
    def beneath(self) -> list[Panel[Any]]:
        return [] if self._table is None else [panel_of(self._table)]

    def watch(self, turns: int) -> None:
        """Open a game that lasted this many turns, as a click on its bar does."""
        turns = whole_number(turns, 0, MAX_TURNS, "The number of turns")
        self._watch(self.results, turns, turns)

    def prepare(self) -> None:
        self._wanted.grow()
        self._curve.solve()

    def handle(self, message: page.Request) -> Slow | None:
        self._need_prediction()
        if self._classes.changed:
            self._take_new_bots()
        run, results = self._wanted, self._shown.results
        match message:
            case page.More():
                return Slow(self._carry_on)
            case page.Again():
                self._samples += 1
                seed = f"sample {self._samples} of {self._seed}"[:MAX_SEED_LENGTH]
                self._wanted = Run(run.bots, run.rules, seed, self._in_class)
            case page.Pin(on):
                self._pinned = self._shown if on and results else None
            case page.Watch(low, high) if results:
                return Slow(lambda: self._watch(results, low, math.inf if high is None else high))
            case page.Longest() if results:
                return Slow(lambda: self._watch(results, int(results.turns.max()), math.inf))
            case page.Close():
                self._put_on_the_table(None, None)
            case _ if isinstance(message, _CONTROLS[self._change]):  # type: ignore[arg-type]
                self._set_up(*self._changed_by(message, list(run.bots), run.rules))
            case _:
                raise ValueError(words.FIXED())
        return None

    def _changed_by(
        self, message: page.Request, bots: list[Bot], rules: Rules
    ) -> tuple[list[Bot], Rules]:
        match message:
            case page.Players(n):
                return (bots + bots[-1:] * MAX_PLAYERS)[: _players(n)], rules
            case page.Everyone(name):
                return [self._bot(name)] * len(bots), rules
            case page.Seat(seat, name):
                bots[whole_number(seat, 0, len(bots) - 1, "The seat")] = self._bot(name)
                return bots, rules
            case page.Face(face, change):
                return bots, edited(rules, face, change)
            case page.Spare(place, face):
                if self._change != "faces":
                    raise ValueError(words.FIXED())
                self._spare[place] = as_action(face)
                return bots, replace(rules, action_die=(*ACTIONS, *self._spare))
            case page.SetSize(size):
                size = whole_number(size, 1, HAND_SIZE - 1, "The size of a set")
                return bots, replace(rules, set_size=size)
        return bots, self._usual

    def _bot(self, name: str) -> Bot:
        if name not in self._menu:
            raise ValueError(f"{shown(name)} is not a strategy. Choose {listed(self._menu)}.")
        return self._menu[name]

    def _set_up(self, bots: Sequence[Bot], rules: Rules) -> None:
        self._wanted = Run(tuple(bots), rules, self._wanted.seed, self._in_class)
        self._curve.abandoned = True
        # Thirty students who edit the dice would keep a class's processor busy for minutes.
        self._curve = Curve(bots, rules, may_solve=self._change == "all" and not self._in_class)

    def _carry_on(self) -> None:
        run = next((run for run in (self._wanted, self._pinned) if run and run.growing), None)
        if run:
            self._grow(run)
        elif self._may_tell:
            self._curve.start()

    def _grow(self, run: Run) -> Results:
        """In a class this is on another thread, without the lock."""
        try:
            results = run.grow()
        except BaseException:
            with self.lock:
                if run is self._wanted and run is not self._shown:  # go back to what worked
                    self._set_up(self._shown.bots, self._shown.rules)
                    self._wanted = self._shown
            raise
        with self.lock:
            if run is self._wanted:
                self._shown = run
                if self._change != "all" and not run.growing and not results.unfinished:
                    tried = self._tried() | {self._choice(run): results.mean.value}
                    self.work.remember(self._name, dict(list(tried.items())[-MOST_TRIED:]))
            self.changed()
        return results

    def _choice(self, run: Run) -> str:
        """What sets this run apart, whatever the order."""
        spare = (Counter(run.rules.action_die) - Counter(ACTIONS)).elements()
        return " ".join(sorted(spare if self._change == "faces" else _names(run.bots)))

    def _tried(self) -> dict[str, float]:
        with suppress(AttributeError, TypeError, ValueError):
            return {choice: float(mean) for choice, mean in self.work.recall(self._name).items()}
        return {}

    def _watch(self, results: Results, low: int, high: float) -> None:
        numbers = games_between(results, low, high)
        if not numbers:
            raise ValueError(words.NONE_SO_LONG(games=whole(results.games)))
        number = numbers[self._watched % len(numbers)]
        game = results.game(number)
        history_of(game).players = SetUp(as_seats(results.bots), game.rules).players  # short names
        room = making_for_a_room(self.lock) if self._in_class else nullcontext()
        with self.lock, using(self.work), room:
            self._watched += 1
            self._put_on_the_table(Table(game, record=False, lesson=True), (results, number))

    def _put_on_the_table(self, table: object, game: tuple[Results, int] | None) -> None:
        before, self._table, self._watching = self._table, table, game
        self.changed()
        if before is not None:
            before.close()

    def _notice_changes(self) -> None:
        if self._classes.changed:
            self.changed()

    def _take_new_bots(self) -> None:
        """The student has run her bot's cell again. The chart must not show the old one as hers."""
        renewed = self._classes.renewed
        menu = {name: renewed(bot) for name, bot in self._menu.items()}
        bots = [renewed(bot) for bot in self._wanted.bots]
        self._set_up(bots, self._wanted.rules)
        self._menu = menu
        self._classes.accept()

    def _is_old(self, bot: Bot) -> bool:
        return self._classes.is_old(bot) or type(bot) is not type(
            self._menu.get(type(bot).__name__)
        )

    def close(self) -> None:
        self._curve.abandoned = True
        self._put_on_the_table(None, None)
        super().close()

    def _chart(self) -> page.Chart | None:
        now, other = self._shown, None if self._pinned is self._shown else self._pinned
        if now.results is None or not self._predicted:
            return None
        exact = self._change == "all" and self._may_tell and now is self._wanted
        curve = self._curve.lengths if exact else None
        chart = figures.chart(now.results, other.results if other else None, curve)
        for run, series in ((now, chart["now"]), (other, chart["pinned"])):
            if run and series and any(map(self._is_old, run.bots)):
                series["name"] = words.BEFORE_CHANGE(name=series["name"])
        return chart

    def _describe_tried(self, choice: str, mean: float) -> page.Tried:
        parts = choice.split()
        faces = self._change == "faces"
        return {
            "name": " + ".join(map(figures.face_name, parts))
            if faces
            else figures.seats_name(parts),
            "mean": mean,
            "text": fixed(mean, 1),
            "current": choice == self._choice(self._wanted),
        }

    def describe(self) -> page.State:
        run, rules, everything = self._wanted, self._wanted.rules, self._change == "all"
        solving = self._curve.solving and self._may_tell  # before the chart: its thread may finish
        notes = [figures.why_slow(self._shown)]
        if everything:
            notes += [self._curve.problem or self._why_no_exact(), assumed(rules)]
        tried = sorted(self._tried().items(), key=lambda pair: pair[1]) if self._predicted else []
        return {
            "change": self._change,
            "predicted": self._predicted,
            "strategies": list(self._menu),
            "seats": _names(run.bots),
            "actions": [(face, rules.action_die.count(face)) for face in ACTIONS],
            "amounts": [(face, rules.amount_die.count(face)) for face in AMOUNTS],
            "spare": list(self._spare),
            "setSize": rules.set_size,
            "edited": not same_dice(rules, self._usual) or rules.set_size != self._usual.set_size,
            "chart": self._chart(),
            "tried": [self._describe_tried(*pair) for pair in tried],
            "isPinned": self._pinned is self._shown,
            "growing": self._predicted
            and any(each and each.growing for each in (run, self._pinned)),
            "outdated": self._classes.changed,
            "solving": solving,
            "notes": list(filter(None, notes)),
            "watching": figures.watching(*self._watching) if self._watching else "",
        }

    def summary(self) -> str:
        seats = figures.seats_name(_names(self._wanted.bots))
        return f"Game-length lab: a histogram of the turns that {seats} need to win."

    def picture(self) -> bytes:
        if self._shown.results:
            self._shown.fill_out()
        return lab_pictures.lengths(self.describe())


def _players(count: object) -> int:
    return whole_number(count, MIN_PLAYERS, MAX_PLAYERS, "The number of players")


def _names(bots: Iterable[Bot]) -> list[str]:
    return [type(bot).__name__ for bot in bots]


class _Chart(Widget, panel=LengthLabPanel, names=["results", "pinned", "table", "watch"]):
    pass


class LengthLab(ipywidgets.VBox):  # type: ignore[misc]
    __doc__, __signature__ = LengthLabPanel.__doc__, inspect.signature(LengthLabPanel)

    def __new__(cls, /, *args: Any, **options: Any) -> Any:
        return LengthLabPanel(*args, **options) if in_a_room() else super().__new__(cls)

    def __init__(self, /, *args: Any, **options: Any) -> None:
        self._chart: Any = _Chart(*args, **options)
        super().__init__([self._chart], layout={"grid_gap": "12px"})
        panel_of(self._chart).subscribe(self._show_table)

    @property
    def results(self) -> Results:
        """The games on the chart so far, as `simulate` would return them."""
        return self._chart.results  # type: ignore[no-any-return]

    @property
    def pinned(self) -> Results | None:
        """The games of the pinned set-up, if there is one."""
        return self._chart.pinned  # type: ignore[no-any-return]

    @property
    def table(self) -> Table | None:
        """The table under the chart, once a game has been picked to watch."""
        return self._chart.table  # type: ignore[no-any-return]

    def watch(self, turns: int) -> None:
        """Open a game that lasted this many turns, as a click on its bar does."""
        self._chart.watch(turns)

    def _show_table(self) -> None:
        self.children = [self._chart] if self.table is None else [self._chart, self.table]

    def __repr__(self) -> str:
        return repr(self._chart)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json]:
        data, metadata = self._chart._repr_mimebundle_(**kwargs) or ({}, {})
        return data | super()._repr_mimebundle_(**kwargs), metadata
