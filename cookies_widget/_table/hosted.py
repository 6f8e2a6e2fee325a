"""A match that runs on the room's clock, and what each of its screens may see and do."""

from collections.abc import Callable
from typing import Any

from .._hosts.room.activity import Message
from .._hosts.room.connections import Clock, Timer
from .._panel import Slow
from .._support.checks import whole_number
from .fair_race import FairRace, Trips
from .match import MOVED_ON, Match
from .requests import act
from .scene import scene
from .screen import Screen
from .settings import OWN_SETTINGS
from .story import together

# A bot waits about as long as the pages take to show what came before: see playback.ts.
PACE = {"slow": 1.7, "normal": 1, "fast": 0.45, "instant": 0.02}
THINK, BEAT, GRAB = 0.5, 1.5, 0.45
MOST_BEATS = 4
FOR_ANYONE = ("move", "hint", "review", "leave-review", "seek", "settings")
HOST_ONLY = "Only the host can do that."


class HostedMatch:
    """trips: the round trip of each seat whose screen is connected now.
    changed: called, on any thread, when the screens need describing again.
    pace: the pace that the bots keep.
    """

    def __init__(
        self,
        match: Match,
        clock: Clock,
        trips: Callable[[], Trips],
        changed: Callable[[], None],
        pace: Callable[[], str] | None = None,
    ) -> None:
        self.match, self._clock, self._trips, self._changed = match, clock, trips, changed
        self._pace = pace or (lambda: match.settings.pace)
        self.race: FairRace | None = None
        self._races = 0
        self._again: set[int] = set()  # the seats that want another game
        self._game_id = match.id
        self._events_shown, self._bot_may_move = 0, 0.0
        self._timer: Timer | None = None
        self._woken = False
        with match.held():
            match.hosted = True
            match.subscribe(self._follow)
            match.changed()

    def close(self) -> None:
        with self.match.held():
            self.match.unsubscribe(self._follow)
            self.match.hosted = False
            self.match.changed()

    # The clock

    def _follow(self) -> None:
        match, now = self.match, self._clock.time()
        if self._game_id != match.id:
            self._game_id, self._events_shown, self._bot_may_move = match.id, 0, 0.0
            self._again.clear()
            self.race = None
        on = match.racing() and not match.settings.paused
        if self.race and not self.race.over and not (on and self.race.turn == match.game.turn):
            self.race.end()
        if on and (self.race is None or self.race.over):
            self._races += 1
            self.race = FairRace(match, now, self._races)
        if new := together(match.position.events[self._events_shown :]):
            self._events_shown = len(match.position.events)
            showing = sum(GRAB if beat[0].kind == "grab" else BEAT for beat in new[-MOST_BEATS:])
            self._bot_may_move = now + (showing + THINK) * PACE[self._pace()]
        self.wake()

    def wake(self) -> None:
        """Look again at what is due, and at the screens. Call it when someone comes or goes."""
        if not self._woken:
            self._woken = True
            self._clock.call_soon(self._tick)
        self._changed()

    def _tick(self) -> None:
        match = self.match
        with match.held():
            self._woken = False
            if self._timer:
                self._timer.cancel()
            if not match.hosted or match.settings.paused:
                return
            now, again = self._clock.time(), None
            if self.race and not self.race.over:
                again = self.race.advance(now, self._trips())
                self._changed()
            elif match.bot_due() is not None and now < self._bot_may_move:
                again = self._bot_may_move
            else:
                match.move_bots()
            if again is not None:
                self._timer = self._clock.call_later(again - now, self._tick)

    # The screens

    def describe(self, screen: Screen, *, is_host: bool = False) -> Message:
        match = self.match
        with match.held():
            state, seat = scene(screen), screen.viewer
            race = self.race if self.race and self.race.turn == match.game.turn else None
            if state["race"] and race and not race.over and seat is not None:
                fair = race.describe(seat, self._clock.time())
                state["race"] |= {"id": fair["id"], "person": seat, "bots": [], "fair": fair}
                state["race"]["barred"] = match.position.milk_thrower == seat
            elif match.racing() and not match.stuck:
                state["race"] = None
                paused = match.settings.paused
                state["prompt"] = "Paused." if paused else "They race for the cards in the middle."
            if not is_host:
                state["mayReview"], state["branched"] = match.game.winner is not None, False
                # A bot's own error may name its cards.
                state["stuck"] = state["stuck"] and "Its code failed. The host can replace it."
            state["steps"] = False
            state["room"] = {
                "isHost": is_host,
                "seat": seat,
                "waitingFor": self._waiting_for(),
                "missed": race.missed.get(seat) if race and seat is not None else None,
                "again": sorted(self._again),
            }
            return state

    def _waiting_for(self) -> list[int]:
        match, race = self.match, self.race
        if not (match.racing() and race):
            return [seat for seat in match.due() if seat in match.people]
        people = [seat for seat in match.position.waiting if seat in match.people]
        return [seat for seat in people if race.go is not None or seat not in race.ready]

    def handle(self, screen: Screen, message: Message, *, is_host: bool = False) -> object:
        """A guest's screen can do only what is listed here, and only for its own seat."""
        kind, match = message["type"], self.match
        with match.held():
            if kind in ("ready", "reach", "again"):
                self._as_player(screen, message)
                return None
            if kind == "graph" and screen.reviewing and (review := screen.review):
                start = whole_number(message.get("start"), 0, review.last, "The turn")
                return Slow(lambda: review.graph(start))
            if kind == "grab":  # from a page that had not yet heard of the room
                raise ValueError(MOVED_ON)
            if not is_host and kind != "graph" and not self._for_anyone(kind, message):
                raise ValueError(HOST_ONLY)
            return act(screen, message)

    def _for_anyone(self, kind: str, message: Message) -> bool:
        changes: Any = message.get("changes")
        if kind == "settings":
            return isinstance(changes, dict) and changes.keys() <= set(OWN_SETTINGS)
        return kind in FOR_ANYONE and (kind != "review" or self.match.game.winner is not None)

    def _as_player(self, screen: Screen, message: Message) -> None:
        match, race, seats = self.match, self.race, screen.seats
        if len(seats) != 1:
            raise ValueError("Sit down first.")
        if message["type"] == "again":
            if match.game.winner is not None and message.get("game") == match.id:
                self._again.add(seats[0])
                if self._trips().keys() & set(match.people) <= self._again:
                    match.rematch()
        elif race is None or message.get("race") != race.id:
            return  # an earlier race, which the page will hear has ended
        elif message["type"] == "ready":
            race.ready.add(seats[0])
        else:
            race.reach(seats[0], message, self._clock.time(), self._trips())
        self.wake()
