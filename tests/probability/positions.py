"""Made-up positions, and the exact chances from one."""

from cookies_widget import Game, probability
from cookies_widget.bots import Collector

A, B, C = "jam", "sandwich", "macadamia"
# Worked out independently: three Collectors need 4.38474079 more turns, and seat 0 wins 0.545.
HANDS = [
    [A, A, A, A, B, C, "milk"],
    [A, B, B, B, C, C, "wild"],
    [A, B, B, C, C, C, "half_eaten"],
]


def win_chances_from(hands, roller, rules):
    start = Game.from_hands(hands, rules, first=roller)
    chances = probability.win_chances([Collector()] * 3, start=start)
    return [chances[seat] for seat in range(3)]
