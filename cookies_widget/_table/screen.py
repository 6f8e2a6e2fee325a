"""One viewer's window on a match: the seats that it holds, and whose hand it is showing."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from .._engine.cards import Card
from . import words
from .match import Match
from .narrator import Narrator
from .settings import OWN_SETTINGS, Settings
from .story import Story, arrivals

NEEDS_NO_HAND = ("roll", "grab")


class Screen:
    """`holds` lists the seats played here. With None, every person at the table shares it."""

    def __init__(self, match: Match, holds: Collection[int] | None = None) -> None:
        self.match, self.holds = match, holds
        self.own_settings: dict[str, Any] = {}
        self._game_id = ""
        self._follow()
        match.subscribe(self._follow)

    def close(self) -> None:
        self.match.unsubscribe(self._follow)

    def hold(self, seats: Collection[int] | None) -> None:
        """Play other seats from now on."""
        self.holds, self._game_id = seats, ""
        self._follow()

    def _follow(self) -> None:
        match = self.match
        moves = len(match.history.moves)
        if self._game_id != match.id:
            self._game_id, self._moves = match.id, moves
            self._sitters, self.story = match.seats, Story(match.game)
            seats = self.own_seats
            # Whose hand the page holds. With several people it is nobody's until one of them asks.
            self.viewer = seats[0] if len(seats) == 1 else None
            self.nearest = seats[0] if seats else 0  # the seat drawn in front
            # For each seat, how many events there had been when its hand was last put away.
            self._seen = dict.fromkeys(match.position.seats, len(match.position.events))
            self.received: list[Card] = []  # by the viewer, while their hand was face down
        elif self._moves != moves:
            rolled = any(move.kind == "roll" for move in match.history.moves[self._moves :])
            self._moves = moves
            if rolled or match.position.phase == "grab":  # everyone looks at the dice, or the pile
                self.hide_hand()
        if self._sitters is not match.seats:  # the sentences so far have the old names
            self._sitters, self.story = match.seats, Story(match.game)
        self._turn_table()

    def _turn_table(self) -> None:
        """The table turns for a hand-over, but not for every grab."""
        seat = self.handing_over()
        if seat is not None and self.match.position.phase != "grab":
            self.nearest = seat

    @property
    def seats(self) -> list[int]:
        return [seat for seat in self.match.people if self.holds is None or seat in self.holds]

    @property
    def own_seats(self) -> list[int]:
        """With any that a bot is covering."""
        return self.seats if self.holds is None else list(self.holds)

    @property
    def narrator(self) -> Narrator:
        seats = self.own_seats
        return Narrator([s.name for s in self.match.seats], seats[0] if len(seats) == 1 else None)

    @property
    def settings(self) -> Settings:
        return Settings(**vars(self.match.settings) | self.own_settings)

    def change_settings(self, changes: Any) -> None:
        Settings().change(changes)  # all of them, or none
        self.own_settings |= {name: changes[name] for name in changes if name in OWN_SETTINGS}
        if shared := {name: changes[name] for name in changes if name not in OWN_SETTINGS}:
            self.match.change_settings(shared)

    # Which of the seats that are due this screen attends to

    def due(self) -> int | None:
        due, seats = self.match.due(), self.seats
        if self.viewer in due:
            return self.viewer
        return next((seat for seat in due if seat in seats), due[0] if due else None)

    @property
    def moment(self) -> str:
        """Names the decision now open, so that an answer to an earlier one can be told apart."""
        position = self.match.position
        return f"{self.match.id}.{len(position.events)}.{position.phase}.{self.due()}.{self.viewer}"

    def asked(self) -> int | None:
        """The person who can answer now, with what is on screen."""
        due, phase = self.due(), self.match.position.phase
        if due == self.viewer or (self.viewer is None and phase in NEEDS_NO_HAND):
            return due if due in self.seats else None
        return None

    def handing_over(self) -> int | None:
        """The person who is next, and may ask to see their hand."""
        due = self.due()
        return due if self.viewer is None and due in self.seats else None

    def steps_by_itself(self) -> bool:
        """Whether what comes next is a bot's move, or hiding a hand before a hand-over."""
        return self.match.bot_due() is not None or self._hand_must_go()

    def _hand_must_go(self) -> bool:
        due = self.due()
        return due in self.seats and self.viewer not in (None, due) and not self.match.stuck

    # What the people here do

    def move(self, moment: object, choice: Any) -> None:
        seat = self.asked()
        if seat is None or moment != self.moment:
            raise ValueError(words.MOVED_ON())
        self.match.play(seat, choice)
        if self.match.position.phase == "give" and self._hand_must_go():
            self.hide_hand()  # a sealed choice leaves nothing to look at

    def step(self, moment: object) -> None:
        if moment != self.moment:
            return
        if self._hand_must_go():
            self.hide_hand()
        else:
            self.match.move_bots()

    def grab(self, race_id: str, seat: int, card: str, earlier: int, ms: int | None) -> None:
        """The one person's screen runs the race, and so reports the bots' grabs too."""
        if self.seats != self.match.people:
            raise ValueError(words.OWN_GRABS())
        self.match.grab(race_id, seat, card, earlier, ms)

    def show_hand(self, moment: object) -> None:
        seat = self.handing_over()
        if seat is None or moment != self.moment:
            raise ValueError(words.MOVED_ON())
        self.viewer = self.nearest = seat
        position = self.match.position
        came = arrivals(position.events[self._seen[seat] :], seat)
        self.received = list((came & Counter(position.hands[seat])).elements())

    def hide_hand(self) -> None:
        if len(self.seats) > 1:
            if self.viewer is not None:
                self._seen[self.viewer] = len(self.match.position.events)
            self.viewer, self.received = None, []
            self._turn_table()
