"""A tournament's time, and how often luck fools it: python benchmarks/tournament.py"""

import time

from cookies_widget import Rules, probability, simulate, tournament
from cookies_widget._tournament.ranking import Tournament
from cookies_widget._tournament.running import _seatings
from cookies_widget.bots import Bot, CardCounter, Collector

GAMES, TOURNAMENTS = 2_000, 1_000


class Starter(Bot):
    """The bot that lesson 7 starts from."""

    def worth(self, card, view):
        return 100 if card == "milk" else view.hand.count(card)

    def give(self, view, count):
        return sorted(view.hand, key=lambda card: self.worth(card, view))[:count]

    def grab(self, view, pile):
        return max(pile, key=lambda card: self.worth(card, view))


def seconds(bots: list[Bot]) -> str:
    start = time.perf_counter()
    result = tournament(bots, GAMES, seed=1, n_jobs=2, progress=False)
    assert not result.set_aside, result.set_aside
    return f"{time.perf_counter() - start:.0f} s"


def fooled(bots: int) -> str:
    """Among equal bots the seating makes no difference to a game, so the kernel can play them."""
    seatings, names = _seatings(bots, GAMES, "1"), list(map(str, range(bots)))
    winners = leads = 0
    for seed in range(TOURNAMENTS):
        seats = simulate([Collector()] * 4, len(seatings), seed=seed, n_jobs=1).winners.tolist()
        won = [seating[seat] for seating, seat in zip(seatings, seats, strict=True)]
        result = Tournament(names, seatings, won, {}, Rules(), "")
        winners += result.winner is not None
        leads += any(place.beats for place in result.ranking)
    return f"a winner in {winners}; any clear lead in {probability.estimate(leads, TOURNAMENTS)}"


if __name__ == "__main__":
    print("| Measure | Target | Result |\n|---|---|---|")
    for name, bots in (
        ("30 of lesson 7's starter bots", [Starter()] * 30),
        ("30 CardCounters", [CardCounter()] * 30),
    ):
        print(f"| {name}, {GAMES:,} games each, two cores | 120 s | {seconds(bots)} |", flush=True)
    for size in (2, 4, 30):
        print(f"| {TOURNAMENTS:,} tournaments of {size} equal bots | 5% | {fooled(size)} |")
