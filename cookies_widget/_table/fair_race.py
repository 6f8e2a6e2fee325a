"""A scramble between several screens, in which distance from the room gives nobody an edge.

Each screen counts to three from when it hears of the start, and times its grabs from its own "Go".
A grab made t after Go then reaches the room at t plus that screen's round trip. So the room holds
each grab until a quicker one from the farthest screen would have arrived, and plays them in the
order of their times. Bots' grabs are held in the same way. Nothing here reads a clock.
"""

from collections.abc import Mapping
from typing import NamedTuple

from .._engine.cards import HAND_SIZE, MILK, Card, as_card
from .._support.checks import shown
from .._text.numbers import fixed
from . import page, words
from .match import Match
from .messages import ReachFor
from .race import grabs_so_far

COUNT = 2.4  # seconds, for the count of three
READY_WAIT = 12.0  # for a screen that is still showing the throw, or a newcomer who is reading
SLACK = 0.1  # for a screen's and a network's hiccups
LONGEST_TRIP = 0.6  # a slower line is at a disadvantage, and does not slow the others further
MOST_HELD = HAND_SIZE + 1  # for each seat
_MOST_SETTLED = 2 * MOST_HELD

Trips = Mapping[int, float]  # the round trip of each seat whose screen is connected


class Reach(NamedTuple):
    at: float  # seconds after Go
    seat: int
    card: Card
    name: str = ""  # by which its page knows it


class FairRace:
    def __init__(self, match: Match, now: float, number: int) -> None:
        self.match, self.turn = match, match.game.turn
        self.id = f"{match.race_id}.{number}"  # a race that was paused starts again as another
        self.ready: set[int] = set()
        self.go: float | None = None
        self._missed: dict[int, tuple[Reach, Reach]] = {}  # a seat's latest, and the quicker one
        self._opened = now
        self._held: list[Reach] = []
        self._settled: dict[int, list[str]] = {}
        self._taken: dict[Card, Reach] = {}
        self._bots_last: dict[int, float] = {}
        self._over = False

    def reach(self, seat: int, message: ReachFor, now: float, trips: Trips) -> None:
        """Take a person's grab, to be played once nobody can have been quicker."""
        card, ms, name = as_card(message.card), message.ms, message.name
        if not 0 <= ms < 1e9:
            raise ValueError(f"A grab's time must be in milliseconds, not {shown(ms)}.")
        if len(name) > 24:
            raise ValueError("A grab needs a short name.")
        if self.go is None or now < self.go:
            raise ValueError(words.WAIT_FOR_GO())
        if sum(held.seat == seat for held in self._held) >= MOST_HELD:
            raise ValueError(words.NO_HANDS())
        arrived = now - self.go
        earliest = arrived - min(trips.get(seat, 0), LONGEST_TRIP) - SLACK
        reach = Reach(min(max(ms / 1000, earliest), arrived), seat, card, name)
        if self._over:
            self._settle(reach, won=False)
        else:
            self._held.append(reach)

    def advance(self, now: float, trips: Trips) -> float | None:
        """Start the count, or play the grabs that are now certain. Returns when to come again."""
        if self.go is None:
            racers = set(self.match.position.waiting) & trips.keys()
            if not racers <= self.ready and now < self._opened + READY_WAIT:
                return self._opened + READY_WAIT
            self.go = now + COUNT
        hold = min(max(trips.values(), default=0), LONGEST_TRIP) + SLACK
        while not self._over and (reach := min(self._reaches(now), default=None)):
            if now < (certain := self.go + reach.at + hold):
                return certain
            self._play(reach)
        return None

    def _reaches(self, now: float) -> list[Reach]:
        """The people's grabs in hand, and the next grab of each bot."""
        plans, grabbed = self.match.race, grabs_so_far(self.match.position)
        reaches = list(self._held)
        assert self.go is not None
        for seat, wishes in plans.wishes.items() if plans and not self.match.stuck else ():
            if plans and wishes:
                last = self._bots_last.setdefault(seat, max(0, now - self.go))
                wait = plans.times[seat][min(grabbed[seat], HAND_SIZE - 1)] / 1000
                reaches.append(Reach(last + wait, seat, wishes[0]))
        return reaches

    def _play(self, reach: Reach) -> None:
        position = self.match.position
        if reach in self._held:
            self._held.remove(reach)
            allowed = reach.seat in self.match.people and reach.seat != position.milk_thrower
            won = allowed and reach.card in position.pile
            self._settle(reach, won=won)
            if not won:
                return
            if not grabs_so_far(position)[reach.seat]:
                self.match.score.grabbed(reach.seat, round(1000 * reach.at))
        self._bots_last[reach.seat], self._taken[reach.card] = reach.at, reach
        self.match.game.play(reach.seat, reach.card)

    def end(self) -> None:
        """The pile is gone, or the race was called off. Whatever is still held came too late."""
        self._over = True
        while self._held:
            self._settle(self._held.pop(), won=False)

    @property
    def over(self) -> bool:
        return self._over

    def _settle(self, reach: Reach, *, won: bool) -> None:
        self._settled[reach.seat] = [
            *self._settled.get(reach.seat, ())[-_MOST_SETTLED:],
            reach.name,
        ]
        self._missed.pop(reach.seat, None)
        winner = self._taken.get(reach.card)
        if not won and winner and winner.seat != reach.seat:
            self._missed[reach.seat] = reach, winner

    def missed(self, seat: int) -> str | None:
        """Who was quicker to the card that this seat last reached for."""
        if seat not in self._missed:
            return None
        reach, winner = self._missed[seat]
        beaten = words.BEATEN_TO_MILK if reach.card is MILK else words.BEATEN
        seconds = fixed(max(0.01, reach.at - winner.at), 2)
        name = self.match.seats[winner.seat].name
        return beaten(name=name, kind=words.KINDS[reach.card](), seconds=seconds)

    def describe(self, seat: int, now: float) -> page.Fair:
        """What a racer's page needs, beside the counts that every race has."""
        return {
            "ready": seat in self.ready,
            "countMs": round(COUNT * 1000),
            "sinceGo": None if self.go is None else round((now - self.go) * 1000),
            "settled": self._settled.get(seat, []),
        }
