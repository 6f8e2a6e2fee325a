"""How often each bot wins, with seats rotated. Usage: python benchmarks/levels.py [share [seed]]

It takes about an hour. A share such as 0.1 plays that part of the games.

Where one Expert meets three Collectors, luck is taken out, which needs a fifth of the games. Its
chance is par, plus what each of its choices adds over a Collector's choice. That sum is measured
from the true hands, on dice that the bots never see. The other rows count wins.
"""

import sys
from statistics import fmean, stdev

from cookies_widget import Game
from cookies_widget._coach.playouts import Playouts, start_at
from cookies_widget._engine.game import history_of
from cookies_widget._stats.estimate import Z95
from cookies_widget.bots import Bot, CardCounter, Collector, Expert, RandomBot
from cookies_widget.bots._autoplay import Autoplayer

PLAYOUTS = 200


def won(bots: list[Bot], watched: int, seed: str) -> float:
    game = Game(len(bots), seed=seed)
    table = Autoplayer(game, bots)
    while game.winner is None:
        table.move(table.next_seat())
    return game.winner == watched


def luck_taken_out(bots: list[Bot], watched: int, seed: str) -> float:
    game = Game(len(bots), seed=seed)
    table, now, chance = Autoplayer(game, bots), history_of(game).now, 1 / len(bots)
    while game.winner is None:
        seat, kind = table.next_seat(), now.phase
        if kind in ("roll", "draw") or type(bots[seat]) is Collector:
            table.move(seat)
            continue
        choice, view = table.choose(seat), game.view(None)
        start = start_at(view, kind, now.sealed).holding(game.hands())
        starts = [start.after(seat, kind, choice), start.as_collector(seat, kind)]
        playouts = Playouts(view, f"levels {seed} {len(now.events)} {seat}")
        chosen, usual = playouts.play(starts, laps=PLAYOUTS)[watched::8]
        chance += (chosen - usual) / PLAYOUTS
        game.play(seat, choice)
    return chance


def measure(one: Bot, others: Bot, games: float, seed: str, target: str = "") -> None:
    score = luck_taken_out if type(others) is Collector else won
    played = [
        score([one if seat == n % 4 else others for seat in range(4)], n % 4, f"{seed} {n}")
        for n in range(int(games) // 4 * 4)
    ]
    wins = f"{fmean(played):.1%} ± {100 * Z95 * stdev(played) / len(played) ** 0.5:.1f}"
    name = f"{type(one).__name__} against three {type(others).__name__}s"
    print(f"| {name} | {target} | {wins} | {len(played):,} |", flush=True)


if __name__ == "__main__":
    share = float(sys.argv[1]) if sys.argv[1:] else 1
    seed = sys.argv[2] if sys.argv[2:] else "levels"
    print("| Wins of | Target | Measured | Games |\n|---|---|---|---|")
    measure(Collector(), RandomBot(), 10_000 * share, seed)
    measure(Collector(), CardCounter(), 10_000 * share, seed)
    measure(Expert(), Collector(), 1_600 * share, seed, "34% or more")
    measure(Collector(), Expert(), 6_400 * share, seed, "22.5% or less")
