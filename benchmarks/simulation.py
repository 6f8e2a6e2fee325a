"""How fast `simulate` is. Run it on a quiet machine: python benchmarks/simulation.py

The yardstick is baseline.c, built with the compiler that CC names, or else cc, gcc or clang.
Without a compiler the speeds are printed alone.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

from joblib import cpu_count

from cookies_widget import simulate
from cookies_widget.bots import Bot, Collector, RandomBot

ROUNDS = 5
TABLES = {"cccc": 200_000, "cccccccc": 60_000, "rrrr": 30_000, "rrrrrrrr": 2_500}
FRESH = """
import time
start = time.perf_counter()
from cookies_widget import simulate
from cookies_widget.bots import Collector, RandomBot
"""
INTERRUPTED = """
import os, signal, threading
class Mine(RandomBot): pass
def interrupt():
    global start
    start = time.perf_counter()
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(3, interrupt).start()
try:
    simulate([{bot}()] * 8, 10**7, n_jobs={n_jobs}, progress=False)
except KeyboardInterrupt:
    print(time.perf_counter() - start)
"""


class Student(Collector):
    """Plays as a Collector, but through the engine."""


def row(measure: str, target: str, result: str) -> None:
    print(f"| {measure} | {target} | {result} |", flush=True)


def seats(letters: str) -> list[Bot]:
    return [Collector() if letter == "c" else RandomBot() for letter in letters]


def rate(bots: list[Bot], games: int, n_jobs: int, clock: Callable[[], float]) -> float:
    start = clock()
    simulate(bots, games, seed=1, n_jobs=n_jobs, progress=False)
    return games / (clock() - start)


def c_program(folder: Path) -> Path | None:
    names = [os.environ.get("CC", "cc"), "cc", "gcc", "clang"]
    compiler = next(filter(None, map(shutil.which, names)), None)
    if compiler is None:
        return None
    source, program = Path(__file__).with_name("baseline.c"), folder / "baseline"
    subprocess.run([compiler, "-O3", "-march=native", source, "-lm", "-o", program], check=True)
    return program


def c_rate(program: Path, letters: str) -> float:
    printed = subprocess.check_output([program, letters, str(TABLES[letters])], text=True)
    return float(re.findall(r"games/s (\S+)", printed)[0])


def side_by_side(*measures: Callable[[], float]) -> list[float]:
    """The median of each. They take turns, so that a busy moment slows them alike."""
    rounds = [[measure() for measure in measures] for _ in range(ROUNDS)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def fresh(code: str, cache: Path) -> list[float]:
    """The numbers that `code` prints in a new Python."""
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(cache)}
    printed = subprocess.check_output([sys.executable, "-c", FRESH + code], env=environment)
    return [float(word) for word in printed.split()]


def one_core(program: Path | None) -> None:
    def against_c(name: str, target: str, letters: str, bots: list[Bot], games: int) -> None:
        ours = partial(rate, bots, games, 1, time.process_time)
        if program is None:
            row(name, target, f"{side_by_side(ours)[0]:,.0f} games/s; there is no C compiler")
            return
        python, c = side_by_side(ours, partial(c_rate, program, letters))
        ratio = f"{python / c:.1f} × C" if python > c / 10 else f"1/{c / python:.0f} of C"
        row(name, target, f"{python:,.0f} games/s, {ratio} ({c:,.0f})")

    for letters, games in TABLES.items():
        name = f"{len(letters)} {type(seats(letters)[0]).__name__}s, one core"
        target = "2.5 × C" if "c" in letters else "1.9 × C"
        against_c(name, target, letters, seats(letters), 2 * games)
    against_c(
        "4 Collectors through the engine, one core", "1/600 of C", "cccc", [Student()] * 4, 600
    )


def without_numba() -> None:
    def speed(bot: Bot, games: int) -> Callable[[], float]:
        return partial(rate, [bot] * 4, games, 1, time.process_time)

    for ours, engines, games in (Collector(), Student(), 300), (RandomBot(), Bot(), 30):
        with patch.dict(os.environ, NUMBA_DISABLE_JIT="1"):
            plain, engine = side_by_side(speed(ours, 4 * games), speed(engines, games))
        result = f"{plain:,.0f} games/s, {plain / engine:.1f} × the engine"
        row(f"4 {type(ours).__name__}s without Numba", "4 × the engine", result)


def two_cores() -> None:
    for letters, games in TABLES.items():
        name = f"{len(letters)} {type(seats(letters)[0]).__name__}s, two cores"
        if cpu_count() < 2:
            row(name, "1.7 × one core", "not measured: there is only one core")
            continue
        timed = partial(rate, seats(letters), 5 * games, clock=time.perf_counter)
        one, two = side_by_side(partial(timed, 1), partial(timed, 2))
        row(name, "1.7 × one core", f"{two:,.0f} games/s, {two / one:.2f} × one core")


def new_sessions(cache: Path) -> None:
    first = "simulate([Collector()] * 4); print(time.perf_counter() - start)"
    row("Import and first call, compiling", "6 s", f"{fresh(first, cache)[0]:.2f} s")
    row("Import and first call, from the cache", "1 s", f"{fresh(first, cache)[0]:.2f} s")

    many = """
import resource, sys
simulate([Collector()] * 4, 10**5)
for games in 10**6, 10**7:
    start = time.perf_counter()
    repr(simulate([Collector()] * 4, games, progress=False))
    print(time.perf_counter() - start)
print(resource.getrusage(0).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
    small, large, megabytes = fresh(many, cache)
    row("Ten million games, peak memory", "400 MB", f"{megabytes:.0f} MB")
    row("Ten million games, time", "10 × one million", f"{large:.1f} s, {large / small:.1f} ×")

    table = """
import resource, sys
results = simulate([Collector()] * 4, 10**5)
start = time.perf_counter()
results.to_pandas(by="turn")
print(time.perf_counter() - start)
print(resource.getrusage(0).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
    seconds, megabytes = fresh(table, cache)
    result = f"{seconds:.1f} s, {megabytes:.0f} MB"
    row("The turn table of 100,000 games, loading pandas included", "3 s, 500 MB", result)

    for name, bot, n_jobs in (
        ("kernel", "RandomBot", 2),
        ("engine", "Mine", 1),
        ("joblib", "Mine", 2),
    ):
        (seconds,) = fresh(INTERRUPTED.format(bot=bot, n_jobs=n_jobs), cache)
        row(f"Stopping after an interrupt, {name}", "1 s", f"{seconds:.3f} s")


if __name__ == "__main__":
    row("Measure", "Target", "Result")
    row("---", "---", "---")
    with tempfile.TemporaryDirectory() as scratch:
        new_sessions(Path(scratch))
        simulate(seats("cccc"), 100_000)
        one_core(c_program(Path(scratch)))
        without_numba()
        two_cores()
