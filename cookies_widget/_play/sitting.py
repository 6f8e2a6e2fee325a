"""One game at the table: whose move it is, whose hand is on screen, and the bots' moves."""

import os
from collections import Counter
from typing import Any

from .._engine.game import Game, history_of
from .._support.checks import whole_number
from ..bots import Collector
from ..bots._autoplay import Autoplayer, BotError
from .race import Race
from .seating import SetUp, Sitter
from .settings import Settings
from .story import Story

MOVED_ON = "The game had moved on before that click arrived, so it changed nothing."
NEEDS_NO_HAND = ("roll", "grab")


class Sitting:
    def __init__(self, game: Game, seats: tuple[Sitter, ...], settings: Settings) -> None:
        self.game, self.position, self.settings = game, history_of(game).now, settings
        self.set_up = SetUp(seats, game.rules, game.flavors, history_of(game).first)
        self.id = os.urandom(4).hex()
        self.people = [number for number, seat in enumerate(seats) if seat.bot is None]
        self.autoplayer = Autoplayer(game, [seat.bot for seat in seats])
        self.story = Story(game)
        # Whose hand the page holds. With several people it is nobody's until one of them asks.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self._nearest = self.people[0] if self.people else 0
        self.race: Race | None = None
        self.stuck: tuple[int, str] | None = None  # a bot that failed, and how
        self._quickest = (-1, 0)  # the untimed grab now due: when it was drawn, and whose it is

    @property
    def seats(self) -> tuple[Sitter, ...]:
        return self.set_up.seats

    # Whose move it is

    @property
    def moment(self) -> str:
        """Names the decision now open, so that an answer to an earlier one can be told apart."""
        position = self.position
        return f"{self.id}.{len(position.events)}.{position.phase}.{self.due()}.{self.viewer}"

    def racing(self) -> bool:
        return self.position.phase == "grab" and self.settings.timed and len(self.people) == 1

    def due(self) -> int | None:
        """The one seat that moves next. Nobody does in a race, or once the game is over."""
        position = self.position
        if not position.waiting or self.racing():
            return None
        if position.phase == "grab":
            if self._quickest[0] != len(position.events):
                self._quickest = (len(position.events), self.autoplayer.next_seat())
            return self._quickest[1]
        if self.viewer in position.waiting:
            return self.viewer
        return next((s for s in position.waiting if s in self.people), position.waiting[0])

    def asked(self) -> int | None:
        """The person who can answer now, with what is on screen."""
        due = self.due()
        if due == self.viewer or (self.viewer is None and self.position.phase in NEEDS_NO_HAND):
            return due if due in self.people else None
        return None

    def handing_over(self) -> int | None:
        """The person who is next, and may ask to see their hand."""
        due = self.due()
        return due if self.viewer is None and due in self.people else None

    def nearest(self) -> int:
        """The seat drawn in front. The table turns for a hand-over, but not for every grab."""
        seat = self.handing_over()
        if seat is not None and self.position.phase != "grab":
            self._nearest = seat
        return self._nearest

    def steps_by_itself(self) -> bool:
        """Whether what comes next is a bot's move, or hiding a hand before a hand-over."""
        due = self.due()
        if due is None or self.stuck:
            return False
        return due not in self.people or self.viewer not in (None, due)

    # Moves

    def move(self, moment: object, choice: Any) -> None:
        seat = self.asked()
        if seat is None or moment != self.moment:
            raise ValueError(MOVED_ON)
        self.game.play(seat, choice)
        if self.position.phase == "give" and self.due() in self.people:
            self._hide_for_next()  # a sealed choice leaves nothing to look at
        elif self.position.phase == "give":
            self._bots_move()

    def step(self, moment: object) -> None:
        if moment != self.moment or not self.steps_by_itself():
            return
        if self.due() in self.people:
            self._hide_for_next()
        else:
            self._bots_move()

    def show_hand(self, moment: object) -> None:
        seat = self.handing_over()
        if seat is None or moment != self.moment:
            raise ValueError(MOVED_ON)
        self.viewer = self._nearest = seat

    def hide_hand(self) -> None:
        if len(self.people) > 1:
            self.viewer = None

    def moved(self) -> None:
        """Call after every move, whoever made it."""
        self.stuck = None
        if self.position.phase == "grab":  # everyone is about to look at the pile
            self.hide_hand()

    def _hide_for_next(self) -> None:
        if self.due() != self.viewer:
            self.viewer = None

    def _bots_move(self) -> None:
        """One bot's move; or all of their cards set aside; or their grabs up to a person's."""
        position = self.position
        phase = position.phase
        while (seat := self.due()) is not None and seat not in self.people:
            try:
                self.autoplayer.move(seat)
            except BotError as error:
                self._stop_for(error)
                return
            if position.phase != phase or phase not in ("give", "grab"):
                return

    def _stop_for(self, error: BotError) -> None:
        # Python's own report names the bot's cards, which are not for the people playing it.
        cause = error.__cause__
        problem = f"raised {type(cause).__name__}: {cause}" if cause else "made an illegal move."
        self.stuck = (error.seat, f"{error.task}, and {problem}" if self.people else str(error))

    def stand_in(self) -> None:
        """Let a Collector play on for the bot that failed."""
        if self.stuck:
            self.autoplayer.bots[self.stuck[0]] = self.autoplayer.own_copy(Collector())
            self.stuck = None

    # The race

    def plan_race(self) -> None:
        if not self.racing():
            self.race = None
            return
        if self.race is None or self.race.turn != self.game.turn:
            self.race = Race(self.autoplayer, self.settings.speed)
        if not self.stuck:
            try:
                self.race.plan()
            except BotError as error:
                self._stop_for(error)

    @property
    def race_id(self) -> str:
        return f"{self.id}.{self.game.turn}"

    def grabs_so_far(self) -> Counter[int]:
        """How many cards each seat has grabbed in this scramble."""
        events, counts = self.position.events, Counter[int]()
        place = len(events) - 1
        while events[place].kind == "grab":
            counts[events[place].seat] += 1
            place -= 1
        return counts

    def grab(self, race_id: object, seat: Any, card: Any, earlier: object) -> None:
        """A grab from the page's race. `earlier` counts this seat's grabs before it."""
        seat = whole_number(seat, 0, self.game.players - 1, "The seat")
        race = self.race if race_id == self.race_id and self.racing() else None
        on_time = race is not None and earlier == self.grabs_so_far()[seat]
        if seat in self.people:
            if not on_time:
                raise ValueError(MOVED_ON)
            self.game.play(seat, card)
        elif race and on_time and race.allows(seat, card) and card in self.position.pile:
            self.game.play(seat, card)
