"""The exact answers' speed and CardCounter's strength: python benchmarks/probability.py"""

import statistics
import subprocess
import sys

from cookies_widget import compare
from cookies_widget.bots import CardCounter, Collector

# Each is timed in a new Python, so that nothing is cached.
CHAIN = """
import time
start = time.perf_counter()
from cookies_widget import bots, probability
print(probability.expected_turns([{}]), time.perf_counter() - start)
"""
OUR_DEALS = """
import time
from cookies_widget import probability
start = time.perf_counter()
answers = [probability.winning_deal(players) for players in range(3, 9)]
print(*(f"{a.numerator}/{a.denominator}" for a in answers), time.perf_counter() - start)
"""
ICEPOOL_DEALS = """
import time
import icepool
from cookies_widget._engine.cards import FLAVORS, deck

class BestSet(icepool.MultisetEvaluator):
    def next_state(self, state, order, card, count):
        most, wilds = state or (0, 0)
        if card == "wild":
            return most, count
        return (most if card == "half_eaten" else max(most, count)), wilds

    def final_outcome(self, state, *_):
        return sum(state) >= 5

start = time.perf_counter()
decks = [[str(card) for card in deck(FLAVORS[:n]) if card != "milk"] for n in range(3, 9)]
answers = [BestSet().evaluate(icepool.Deck(cards).deal(6)).probability(True) for cards in decks]
print(*answers, time.perf_counter() - start)
"""


def row(measure: str, target: str, result: str) -> None:
    print(f"| {measure} | {target} | {result} |", flush=True)


def timed(code: str, times: int) -> tuple[list[str], float]:
    """What `code` answers, and the median of the seconds that it takes."""
    command = [sys.executable, "-c", code]
    runs = [subprocess.check_output(command, text=True).split() for _ in range(times)]
    return runs[0][:-1], statistics.median(float(run[-1]) for run in runs)


if __name__ == "__main__":
    row("Measure", "Target", "Result")
    row("---", "---", "---")
    for name, seats, target in (
        ("three Collectors", "bots.Collector()," * 3, "5 s"),
        ("three RandomBots", "bots.RandomBot()," * 3, "5 s"),
        ("a Collector and two RandomBots", "bots.Collector()," + "bots.RandomBot()," * 2, "none"),
    ):
        (turns,), seconds = timed(CHAIN.format(seats), 3)
        row(f"Expected turns, {name}, cold", target, f"{seconds:.1f} s ({float(turns):.8f} turns)")

    (ours, quick), (theirs, slow) = timed(OUR_DEALS, 5), timed(ICEPOOL_DEALS, 5)
    if ours != theirs:
        sys.exit(f"The winning deals differ from icepool's: {ours} and {theirs}")
    result = f"{quick * 1000:.2f} ms, {slow / quick:.0f} × icepool ({slow * 1000:.0f} ms)"
    row("All six winning deals", "10 × icepool", result)

    shares = compare([CardCounter()] + [Collector()] * 3, 20_000, seed=1, progress=False).shares
    row("CardCounter against three Collectors", "28%; aim for 30%", str(shares["CardCounter"]))
