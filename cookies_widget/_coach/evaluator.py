"""Each option's chance of winning, from what one seat knows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import stdev
from typing import Any, NamedTuple

from .._engine.cards import HAND_SIZE, Card, Hand
from .._engine.chance import as_seed
from .._engine.game import Game, history_of
from .._engine.moves import Decision
from .._engine.view import View
from .._stats.estimate import Estimate, estimate
from .._support.checks import shown, whole_number
from .._text.numbers import fixed, whole
from . import words
from .guesses import Guesses
from .playouts import Playouts, Start, check_rules, horizon, is_quick, start_at

GROUPS = 16
_T95 = 2.131  # Student's t for that many groups
# One chance in a thousand on that side. The best of many options is flattered, so 95% is too few.
_T_SURE = 3.733
_HEAD_START = 0.3


class Effort(NamedTuple):
    """Counted in work and not in seconds, so that a seed gives the same advice on any computer."""

    guesses: int  # in each group
    turns: int  # played in all, among the options
    keep: int = 3  # options that are played to the end, however far behind


def full_effort() -> Effort:
    return Effort(256, 200_000) if is_quick() else Effort(10, 6_000)


def brisk_effort() -> Effort:
    """For a bot, or a race."""
    return Effort(64, 80_000, 2) if is_quick() else Effort(4, 3_000, 2)


class Gap(NamedTuple):
    """How much less often one option wins than another, on the same luck."""

    size: float
    error: float

    @property
    def clear(self) -> bool:
        return self.size > _T_SURE * self.error

    @property
    def estimate(self) -> Estimate:
        reach = _T95 * self.error
        return Estimate(self.size, self.size - reach, self.size + reach, "%")


class Race:
    """One seat's wins from several starts, round by round. A start may drop out after a round."""

    def __init__(self, playouts: Playouts, seat: int, starts: Sequence[Start]) -> None:
        self._playouts, self._seat, self._starts = playouts, seat, starts
        self._first, self._laps = playouts.laps, list[int]()
        self._wins: list[list[list[int]]] = [[] for _ in starts]  # so far, in each group

    def play(self, field: Sequence[int], turns: int) -> None:
        wins = self._playouts.play([self._starts[one] for one in field], turns)[self._seat :: 8]
        self._laps.append(self._playouts.laps - self._first)
        for place, one in enumerate(field):
            before = self._wins[one][-1] if self._wins[one] else [0] * GROUPS
            self._wins[one].append([n + wins[place * GROUPS + g] for g, n in enumerate(before)])

    def halve(self, effort: Effort, favorite: int | None = None) -> list[int]:
        """Spend the effort on ever fewer of the starts, and return them all, best first.

        The `favorite` has a start of about one standard error.
        """

        def score(one: int) -> float:
            return self.wins(one) + (one == favorite) * _HEAD_START * math.sqrt(self.games(one))

        field, out = list(range(len(self._starts))), list[int]()
        rounds = max(2, math.ceil(math.log2(len(field))))
        for _ in range(rounds):
            self.play(field, effort.turns // rounds)
            field.sort(key=score, reverse=True)
            half = field[effort.keep : -(-len(field) // 2)]
            kept = field[: effort.keep] + [one for one in half if not self.gap(field[0], one).clear]
            field, out = kept, [one for one in field if one not in kept] + out
        return field + out

    def wins(self, one: int) -> int:
        return sum(self._wins[one][-1])

    def games(self, one: int) -> int:
        return self._laps[len(self._wins[one]) - 1] * GROUPS

    def gap(self, better: int, worse: int) -> Gap:
        if better == worse:
            return Gap(0, 0)
        shared = min(len(self._wins[better]), len(self._wins[worse])) - 1
        pairs = zip(self._wins[better][shared], self._wins[worse][shared], strict=True)
        return Gap(*_mean([a - b for a, b in pairs], self._laps[shared]))

    def chance(self, one: int, leader: int) -> Estimate:
        """The leader's chance less the gap, which is surer than a start's own few games."""
        value, error = _mean(self._wins[leader][-1], self.games(leader) // GROUPS)
        gap = self.gap(leader, one)
        value, reach = min(1, max(0, value - gap.size)), _T95 * math.hypot(error, gap.error)
        # Near 0% and 100% the groups hardly differ, and Wilson's interval is the honest one.
        wilson = estimate(round(value * self.games(leader)), self.games(leader))
        low, high = min(wilson.low, value - reach), max(wilson.high, value + reach)
        return Estimate(value, max(0, low), min(1, high), "%")


def margin(groups: Sequence[float]) -> float:
    """Half of the 95% interval of the groups' mean."""
    return _T95 * stdev(groups) / math.sqrt(GROUPS)


def _mean(totals: Sequence[int], laps: int) -> tuple[float, float]:
    """A mean and its standard error. Groups are independent in their guesses as in their dice."""
    mean = sum(totals) / GROUPS
    # One game more of difference, so that a few games that all agree do not pass for certainty.
    squares = 1 + math.fsum([(total - mean) ** 2 for total in totals])
    return mean / laps, math.sqrt(squares / (GROUPS - 1) / GROUPS) / laps


@dataclass(frozen=True)
class Option:
    """One thing that a seat could do.

    choice: as `game.play` takes it.
    chance: an Estimate of the seat's chance of winning afterwards.
    behind: an Estimate of how far that is below the best option's. It is much surer than the
        chances are, since both options meet the same luck.
    about_the_same: whether it cannot be told apart from the best option.
    """

    choice: Any
    chance: Estimate
    behind: Estimate
    about_the_same: bool


class Advice(tuple[Option, ...]):
    """The options, best first. `assumes` says what the chances rest on."""

    games: int  # played on from the best option

    @property
    def assumes(self) -> str:
        played = words.PLAYED_ON(games=whole(self.games), turns=horizon())
        return " ".join([words.ASSUMES(), played, *[words.WITHOUT_NUMBA()] * (not is_quick())])

    def __repr__(self) -> str:
        names = [f"seat {o.choice}" if type(o.choice) is int else str(o.choice) for o in self]
        marks = [
            "about the same"
            if o.about_the_same
            else f"{fixed(100 * o.behind.value, 1)} points behind"
            for o in self
        ]
        rows = zip(names, self, ["best", *marks[1:]], strict=True)
        lines = [f"{name:{max(map(len, names))}}  {o.chance}  {mark}" for name, o, mark in rows]
        return "\n".join([*lines, self.assumes])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


class Evaluator:
    """One seat's evaluator. Asked again later in the same game, it reads only what is new."""

    def __init__(self, seed: str, effort: Effort | None = None) -> None:
        self._seed, self.effort = seed, effort or full_effort()
        self._guesses: Guesses | None = None

    def _guess(self, view: View, kind: str = "") -> Guesses:
        check_rules(view.rules)
        if self._guesses is None or not self._guesses.follows(view):
            self._guesses = Guesses(view, self._seed, GROUPS, self.effort.guesses)
        self._guesses.catch_up(view, turn_is_over=kind == "roll")
        return self._guesses

    def expected_hands(self, view: View) -> list[dict[Card, float]]:
        return self._guess(view).expected()

    def playouts(self, view: View, kind: str, luck: str = "") -> Playouts:
        return Playouts(view, f"{len(view.events)} {luck} {self._seed}", self._guess(view, kind))

    def duel(self, view: View, kind: str, one: Any, other: Any) -> Gap:
        """How far `other` is behind `one`, on other luck than the advice had."""
        race = self.race(view, kind, [one, other], luck="duel")
        race.play([0, 1], self.effort.turns // 2)
        return race.gap(0, 1)

    def gain(self, view: View, kind: str, choice: Any) -> list[float]:
        """In each group, what the choice gains over a Collector's. That never grabs too many."""
        assert view.seat is not None
        start, playouts = start_at(view, kind, {}), self.playouts(view, kind, "gain")
        usual = start.as_collector(view.seat, kind) if len(view.hand) < HAND_SIZE else start
        starts = [start.after(view.seat, kind, choice), usual]
        wins = playouts.play(starts, self.effort.turns // 3)[view.seat :: 8]
        return [(wins[group] - wins[GROUPS + group]) / playouts.laps for group in range(GROUPS)]

    def race(
        self,
        view: View,
        kind: str,
        choices: Sequence[Any],
        set_aside: Hand | None = None,
        luck: str = "",
    ) -> Race:
        assert view.seat is not None
        start = start_at(view, kind, {view.seat: set_aside} if set_aside else {})
        starts = [start.after(view.seat, kind, choice) for choice in choices]
        return Race(self.playouts(view, kind, luck), view.seat, starts)

    def rank(self, view: View, kind: str, choices: Sequence[Any], habit: Any) -> list[Any]:
        """The choices, best first. It takes evidence to put one ahead of the `habit`."""
        order = self.race(view, kind, choices).halve(self.effort, choices.index(habit))
        return [choices[one] for one in order]

    def advise(self, view: View, decision: Decision, set_aside: Hand | None = None) -> Advice:
        """`set_aside` are the cards that the seat has already chosen for a swap."""
        choices = decision.options
        race = self.race(view, decision.kind, choices, set_aside)
        leader = race.halve(self.effort)[0]
        chances = [race.chance(one, leader) for one in range(len(choices))]
        order = sorted(range(len(choices)), key=lambda one: (-chances[one].value, one != leader))
        gaps = {one: race.gap(order[0], one) for one in order}
        advice = Advice(
            Option(choices[one], chances[one], gap.estimate, not gap.clear)
            for one, gap in gaps.items()
        )
        advice.games = race.games(leader)
        return advice


def advise(game: Game, seat: int, seed: int | str | None = None) -> Advice:
    """Each option of the seat's pending decision, best first, with its chance of winning.

    It uses only what that seat knows. It guesses at the hidden hands, and plays each option on
    thousands of times with a Collector in every seat.

    seed: two games that look the same to the seat get the same advice for one seed.
    """
    if not isinstance(game, Game):
        raise ValueError(f"advise needs a Game, such as table.game, not {shown(game)}.")
    seat, history = whole_number(seat, 0, game.players - 1, "The seat"), history_of(game)
    with history.lock:
        decision = next((owed for owed in game.pending if owed.seat == seat), None)
        if decision is None:
            raise ValueError(f"Seat {seat} has nothing to decide in {game!r}.")
        view, set_aside = game.view(seat), history.now.sealed.get(seat)
    return Evaluator(as_seed(seed)).advise(view, decision, set_aside)
