"""The scramble against the clock.

The page owns the clock. It is told how long each bot takes over each grab and which cards the bot
wants next, and it reports every grab in the order that it happened on screen. However slow the
network, a grab that came first there comes first here.
"""

import math
from collections import Counter
from random import Random

from .._engine.cards import HAND_SIZE, Card, Hand
from .._engine.game import history_of
from .._engine.position import Position
from ..bots._autoplay import Autoplayer
from . import page

# Median milliseconds to the first grab, and between later ones. These are our choice, not a
# measurement: "normal" is a little slower than we expect of someone new to the table.
SPEEDS = {"gentle": (2400, 2400), "normal": (1400, 1500), "quick": (650, 700)}
SPREAD = 0.3  # of the logarithm: reaction times have a long slow tail
FASTEST = 300
WISHES = 3  # enough to last until the next list arrives


def reaction_times(speed: str, random: Random) -> list[int]:
    """One bot's wait before each of its grabs."""
    first, later = SPEEDS[speed]
    medians = [first, *[later] * (HAND_SIZE - 1)]
    return [max(FASTEST, round(random.lognormvariate(math.log(m), SPREAD))) for m in medians]


def grabs_so_far(position: Position) -> Counter[int]:
    """How many cards each seat has grabbed in this scramble."""
    events, counts = position.events, Counter[int]()
    place = len(events) - 1
    while events[place].kind == "grab":
        counts[events[place].seat] += 1
        place -= 1
    return counts


class Race:
    """The bots' plans for one scramble."""

    def __init__(self, autoplayer: Autoplayer, speed: str) -> None:
        self.autoplayer = autoplayer
        self.turn = autoplayer.game.turn
        bots = [seat for seat, bot in enumerate(autoplayer.bots) if bot is not None]
        self.times = {seat: reaction_times(speed, autoplayer.random) for seat in bots}
        self.wishes: dict[int, list[Card]] = {}
        self.wished: dict[int, set[Card]] = {seat: set() for seat in bots}
        self._sizes: dict[int, int] = {}

    def plan(self) -> None:
        """Ask each bot afresh once its hand has changed or a card that it wanted has gone."""
        position = history_of(self.autoplayer.game).now
        for seat in self.times:
            size = len(position.hands[seat])
            if seat not in position.waiting:
                self.wishes[seat] = []
            elif self._sizes.get(seat) != size or not set(self.wishes[seat]) <= set(position.pile):
                self.wishes[seat] = self._ask(seat, Hand(position.pile))
                self.wished[seat].update(self.wishes[seat])
                self._sizes[seat] = size

    def _ask(self, seat: int, pile: Hand) -> list[Card]:
        wishes: list[Card] = []
        while pile and len(wishes) < WISHES:
            wishes.append(self.autoplayer.choose(seat, pile))
            pile = Hand(card for card in pile if card != wishes[-1])
        return wishes

    def allows(self, seat: int, card: object) -> bool:
        """Whether this bot could be grabbing this card."""
        waiting = history_of(self.autoplayer.game).now.waiting
        return seat in waiting and isinstance(card, str) and card in self.wished[seat]

    def describe(self) -> list[page.Plan]:
        return [
            {"seat": seat, "times": times, "wishes": self.wishes.get(seat, [])}
            for seat, times in self.times.items()
        ]
