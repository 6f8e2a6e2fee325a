"""Looking back at a game, turn by turn, with every hand face up."""

import math
from collections import Counter
from typing import Any

from .._engine.game import Game, history_of, replay
from .._text.numbers import counted, percent
from ..bots import Collector
from .story import dice, in_short
from .words import Narrator

MAX_PLAYOUT_TURNS = 500


class Review:
    def __init__(self, game: Game, narrator: Narrator) -> None:
        self.game, self.narrator = game, narrator
        self.events = history_of(game).events
        self.moments = list(history_of(game).turn_ends())
        self.turn = 0
        self.chances: list[list[float]] = []  # for each turn estimated so far, each seat's
        self.playouts = 0
        self.unfinished = 0

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    def describe(self) -> dict[str, Any]:
        moment = self.moments[self.turn]
        before = self.moments[max(0, self.turn - 1)]
        events = self.events[before.events if self.turn else 0 : moment.events]
        gained = (
            Counter(now) - Counter(then)
            for now, then in zip(moment.hands, before.hands, strict=True)
        )
        return {
            "turn": self.turn,
            "last": self.last,
            "hands": moment.hands,
            "roll": dice(events[0].roll),
            "fresh": [list(cards.elements()) for cards in gained],
            "winner": moment.winner,
            "text": in_short(events, self.narrator),
        }

    def branch(self) -> Game:
        """A new game from the turn on show. Its luck is new, or it would only repeat this one."""
        moment = self.moments[self.turn]
        if moment.winner is not None:
            raise ValueError("The game is won by then. Go back a turn or more to play on.")
        return replay(history_of(self.game).record(moment.moves, with_seed=False))

    def estimate_more(self) -> None:
        """Estimate the next few turns: few enough that the table stays quick to answer."""
        from .._kernel.machine_code import is_compiled
        from .._simulation import play_on, runs_in_kernel

        quick = runs_in_kernel([Collector()], self.game.rules) and is_compiled()
        in_all, at_once, fewest = (400_000, 40_000, 100) if quick else (4_500, 750, 30)
        self.playouts = max(fewest, min(2_000, in_all // len(self.moments)))
        done = len(self.chances)
        moments = self.moments[done : done + max(1, at_once // self.playouts)]
        starts = [(moment.hands, moment.roller) for moment in moments]
        played = play_on(
            starts, self.game.rules, playouts=self.playouts, seed=done, max_turns=MAX_PLAYOUT_TURNS
        )
        self.unfinished += int(played.unfinished.sum())
        self.chances += (played.wins / self.playouts).round(4).tolist()

    def decisive_turn(self) -> int | None:
        """The turn that raised the winner's chance most."""
        winner = self.moments[-1].winner
        if winner is None or not self.last or len(self.chances) <= self.last:
            return None
        chances = [row[winner] for row in self.chances]
        return max(range(1, len(chances)), key=lambda turn: chances[turn] - chances[turn - 1])

    def graph(self, start: int) -> dict[str, Any]:
        """The chances from turn `start` on, as far as they are known after one more batch."""
        if len(self.chances) <= min(start, self.last):
            self.estimate_more()
        margin = 100 * 1.96 * math.sqrt(0.25 / self.playouts)  # the widest, at a chance of a half
        method = (
            f"Estimated by playing on from each position {self.playouts:,} times with Collectors "
            f"in every seat. The margin of error is at most {margin:.1f} percentage points (95%)."
        )
        if self.unfinished:
            method += (
                f" {counted(self.unfinished, 'game')} had no winner after {MAX_PLAYOUT_TURNS} "
                "more turns, so the chances may add up to less than 100%."
            )
        return {"chances": self.chances[start:], "method": method, "decisive": self._decisive()}

    def _decisive(self) -> dict[str, Any] | None:
        turn, winner = self.decisive_turn(), self.moments[-1].winner
        if turn is None or winner is None:
            return None
        roll = self.events[self.moments[turn - 1].events].roll
        before, after = (self.chances[at][winner] for at in (turn - 1, turn))
        rise = (
            f"{self.narrator.whose(winner)} chance went from {percent(before)} to {percent(after)}"
        )
        return {"turn": turn, "text": f"The deciding roll was “{roll}”, on turn {turn}: {rise}."}
