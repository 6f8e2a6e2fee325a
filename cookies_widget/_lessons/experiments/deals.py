"""Shuffles and deals, for the chance of a win before the first roll."""

import random
from collections import Counter

from ..._engine.cards import FLAVORS, HAND_SIZE, MILK, WILD, deck
from ..._engine.rules import Rules


def won_on_the_deal(players: int, rules: Rules, deals: int, luck: random.Random) -> list[bool]:
    """Only the hand with the milk can win, so only its other cards are dealt."""
    flavors = FLAVORS[:players]
    others = [card for card in deck(flavors) if card is not MILK]
    # Each flavor counts in its own digit, and a wild in all of them.
    worth = Counter({flavor: 10**place for place, flavor in enumerate(flavors)})
    worth[WILD] = sum(worth.values())
    cards, enough = [worth[card] for card in others], str(rules.set_size)
    return [max(str(sum(luck.sample(cards, HAND_SIZE - 1)))) >= enough for _ in range(deals)]
