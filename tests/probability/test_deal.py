from fractions import Fraction

import icepool
import pytest

from cookies_widget import Rules, probability
from cookies_widget._engine import cards

WINNING_DEALS = ["7/323", "56/3795", "1855/336226", "2058/374699", "5831/2045252", "3136/1932645"]


def icepool_best_set(players, *, holding_milk):
    deck = [str(card) for card in cards.deck(cards.FLAVORS[:players])]
    if holding_milk is not None:
        deck.remove("milk")

    class BestSet(icepool.MultisetEvaluator):
        def next_state(self, state, order, card, count):
            most, wilds = state or (0, 0)
            if card == "wild":
                return most, count
            return (max(most, count) if card in cards.FLAVORS else most), wilds

        def final_outcome(self, state, *_):
            return sum(state)

    die = BestSet().evaluate(icepool.Deck(deck).deal(7 - bool(holding_milk)))
    return {size: die.probability(size) for size in die}


@pytest.mark.parametrize(("players", "chance"), list(enumerate(WINNING_DEALS, 3)))
def test_winning_deal(players, chance):
    assert probability.winning_deal(players) == Fraction(chance)


def test_best_set_of_four_players():
    hands = {2: 236_952, 3: 610_356, 4: 291_900, 5: 42_560, 6: 2_240, 7: 32}
    assert probability.best_set(4) == {k: Fraction(n, 1_184_040) for k, n in hands.items()}


def test_a_hand_without_the_milk_is_not_any_hand():
    assert f"{probability.best_set(4, holding_milk=False).at_least(5):.2%}" == "4.56%"
    assert f"{probability.best_set(4).at_least(5):.2%}" == "3.79%"


@pytest.mark.parametrize("players", range(3, 9))
def test_every_deal_answer_matches_icepool(players):
    assert probability.best_set(players) == icepool_best_set(players, holding_milk=None)
    without = probability.best_set(players, holding_milk=False)
    assert without == icepool_best_set(players, holding_milk=False)
    with_milk = icepool_best_set(players, holding_milk=True)
    assert probability.best_set(players, holding_milk=True) == with_milk
    for set_size in range(1, 7):
        chance = sum(p for size, p in with_milk.items() if size >= set_size)
        assert probability.winning_deal(players, Rules(set_size=set_size)) == chance


@pytest.mark.parametrize("players", [2, 9, "4", 4.5, True])
def test_a_table_that_cannot_be(players):
    with pytest.raises(ValueError, match="from 3 to 8"):
        probability.winning_deal(players)
