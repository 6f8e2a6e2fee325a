"""Looking back at a game, turn by turn, with every hand face up."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from .._engine.game import Game, history_of, replay
from . import page, words
from .narrator import Narrator
from .story import dice, in_short

if TYPE_CHECKING:
    from .analysis import Analysis


class Review:
    """`seat` is the one whose choices are judged."""

    def __init__(self, game: Game, seat: int | None) -> None:
        history = history_of(game)
        self.record, self.events, self.seat = history.record(with_seed=False), history.events, seat
        self.moments = list(history.turn_ends())
        self.turn = 0
        self.analysis: Analysis | None = None

    @property
    def last(self) -> int:
        return len(self.moments) - 1

    def describe(self, narrator: Narrator, seats: list[int]) -> page.Review:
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
            "text": in_short(events, narrator),
            "seat": self.seat,
            "seats": seats,
        }

    def branch(self, made: int | None) -> Game:
        """A new game after so many moves. Its luck is new, or it would only repeat this one."""
        made = self.moments[self.turn].moves if made is None else max(made, 0)
        game = replay(replace(self.record, moves=self.record.moves[:made], match=None))
        if game.winner is not None:
            raise ValueError(words.WON_BY_THEN())
        return game
