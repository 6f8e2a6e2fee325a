"""How long advice and a review take on one core, once the simulator is compiled."""

import os
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from cookies_widget import Game, Table, advise
from cookies_widget._engine.game import history_of
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from tests.table.page import Page

DECISIONS, REVIEWS = 200, 10


def advice_times(players: int) -> list[float]:
    """Every real choice in games of Collectors, in milliseconds."""
    times: list[float] = []
    for seed in range(10**6):
        game = Game(players, seed=seed)
        table = Autoplayer(game, [Collector()] * players)
        while game.winner is None:
            seat = table.next_seat()
            if history_of(game).now.phase not in ("roll", "draw"):
                started = time.perf_counter()
                advise(game, seat, seed=seed)
                times.append(1000 * (time.perf_counter() - started))
            table.move(seat)
        if len(times) >= DECISIONS:
            break
    return times


def review_times() -> list[float]:
    """Games of ten turns with a person in one of four seats, in seconds."""
    times: list[float] = []
    for seed in range(10**6):
        page = Page(Table(seed=seed, record=False, timed=False))
        page.finish()
        if page.table.turn == 10:
            started = time.perf_counter()
            page.send("review")
            page.analysis()
            times.append(time.perf_counter() - started)
        if len(times) == REVIEWS:
            break
    return times


def main() -> bool:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    advice_times(3)
    met = []
    for players, target in ((4, 100), (8, 300)):
        p95 = statistics.quantiles(times := advice_times(players), n=20)[-1]
        print(f"Advice for {players} players, p95 of {len(times)}: {p95:.0f} ms (target {target})")
        met.append(p95 <= target)
    slowest = max(review_times())
    print(f"A review of ten turns, slowest of {REVIEWS}: {slowest:.1f} s (target 2)")
    return all(met) and slowest <= 2


if __name__ == "__main__":
    sys.exit(not main())
