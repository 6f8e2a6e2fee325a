"""Keeps time for a match that several screens share: its bots, its races and its next deal."""

from collections.abc import Callable

from .._hosts.room.connections import Clock, Timer
from . import messages, page, words
from .fair_race import FairRace, Trips
from .match import Match
from .story import together

# A bot waits about as long as the pages take to show what came before: see playback.ts.
PACE = {"slow": 1.7, "normal": 1, "fast": 0.45, "instant": 0.02}
THINK, BEAT, GRAB = 0.5, 1.5, 0.45
MOST_BEATS = 4


class RoomClock:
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
        pace: Callable[[], str],
    ) -> None:
        self.match, self._clock, self._trips, self._changed = match, clock, trips, changed
        self._pace, self._closed = pace, False
        self.race: FairRace | None = None
        self._races = 0
        self.again: set[int] = set()  # the seats that want another game
        self._game_id = match.id
        self._events_shown, self._bot_may_move = 0, 0.0
        self._timer: Timer | None = None
        self._woken = False
        with match.held():
            match.hosted = True
            match.subscribe(self._follow)

    def close(self) -> None:
        with self.match.held():
            self.match.unsubscribe(self._follow)
            self.match.hosted, self._closed = False, True
            self.match.changed()

    # The clock

    def _follow(self) -> None:
        match, now = self.match, self._clock.time()
        if self._game_id != match.id:
            self._game_id, self._events_shown, self._bot_may_move = match.id, 0, 0.0
            self.again.clear()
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
            if self._closed or match.settings.paused:
                return
            self._count_votes()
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

    def _count_votes(self) -> None:
        """Nobody waits for the vote of someone who has left."""
        here = self._trips().keys() & set(self.match.people)
        if here and here <= self.again:
            self.match.rematch()

    # The screens

    def add_race(self, state: page.State, seat: int | None) -> None:
        """Put the room's race in place of one on the page's own clock."""
        match, race = self.match, self._this_turns_race()
        if (shown := state["race"]) and race and not race.over and seat is not None:
            shown["id"], shown["person"], shown["bots"] = race.id, seat, []
            shown["fair"] = race.describe(seat, self._clock.time())
            shown["barred"] = match.position.milk_thrower == seat
        elif match.racing() and not match.stuck:
            state["race"] = None
            state["prompt"] = words.PAUSED() if match.settings.paused else words.THEY_RACE()

    def _this_turns_race(self) -> FairRace | None:
        return self.race if self.race and self.race.turn == self.match.game.turn else None

    def missed(self, seat: int | None) -> str | None:
        race = self._this_turns_race()
        return race.missed(seat) if race and seat is not None else None

    def waiting_for(self) -> list[int]:
        match, race = self.match, self.race
        if not (match.racing() and race):
            return [seat for seat in match.due() if seat in match.people]
        people = [seat for seat in match.position.waiting if seat in match.people]
        return [seat for seat in people if race.go is not None or seat not in race.ready]

    def handle(self, seat: int, message: messages.Timed) -> None:
        match, race = self.match, self.race
        if isinstance(message, messages.Again):
            if match.game.winner is not None and message.game == match.id:
                self.again.add(seat)
                self._count_votes()
        elif race is None or message.race != race.id:
            return  # an earlier race, which the page will hear has ended
        elif isinstance(message, messages.Ready):
            race.ready.add(seat)
        else:
            race.reach(seat, message, self._clock.time(), self._trips())
        self.wake()
