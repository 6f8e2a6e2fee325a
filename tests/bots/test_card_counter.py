import random

import pytest

from cookies_widget import Game, Rules, bots, compare, simulate
from cookies_widget._engine import cards
from cookies_widget._engine.dice import ACTIONS, AMOUNTS, Roll
from cookies_widget._engine.moves import Move
from cookies_widget._engine.record import Record
from cookies_widget.bots import CardCounter, Collector
from cookies_widget.bots._autoplay import Autoplayer
from cookies_widget.bots._counting import Count

KINDS = dict(
    zip("abcmwh", [*cards.FLAVORS[:3], cards.MILK, cards.WILD, cards.HALF_EATEN], strict=True)
)
DEAL = ["aaabbcc", "mbbbcch", "aaabccw"]


def hand(letters):
    return cards.Hand(KINDS[letter] for letter in letters)


def played(deal, *moves, first=0):
    moves = [Move(*move) for move in moves]
    return Game._replay(Record(Rules(), cards.FLAVORS[:3], first, list(map(hand, deal)), moves))


def answers(ask):
    return {ask(CardCounter()) for _ in range(20)}


def test_it_wins_at_least_28_percent_against_three_collectors():
    result = compare([CardCounter()] + [Collector()] * 3, 20_000, seed=1, progress=False)
    assert result.shares["CardCounter"].low > 0.28


def test_it_swaps_with_the_seat_that_a_milk_roll_showed():
    game = played(
        DEAL,
        (2, "roll", Roll("pass_left", "milk")),
        (1, "draw", hand("c")),
        (0, "roll", Roll("swap", 2)),
        first=2,
    )
    assert answers(lambda bot: bot.partner(game.view(0), (1, 2))) == {2}


def test_it_follows_the_milk_through_a_pass_of_whole_hands():
    game = played(
        DEAL, (1, "roll", Roll("swap", "milk")), (2, "roll", Roll("pass_left", "all")), first=1
    )
    view = game.view(0)
    assert Count(view).rivals(view)[2][cards.MILK] == 1


def test_it_takes_the_flavor_that_the_milks_holder_is_grabbing():
    grabs = [(1, "grab", KINDS[letter]) for letter in "mwbb"] + [(0, "grab", KINDS["a"])]
    view = played(DEAL, (0, "roll", Roll("toss", "all")), *grabs).view(0)
    assert Collector().grab(view, view.pile) == KINDS["a"]
    assert answers(lambda bot: bot.grab(view, view.pile)) == {KINDS["b"]}


def test_cards_that_it_cannot_see_change_nothing():
    def choices(deal):
        view, bot = played(deal, (0, "roll", Roll("toss", 3))).view(0), CardCounter()
        bot.random = random.Random(1)
        return bot.give(view, 3), bot._rivals(view)

    assert choices(DEAL) == choices([DEAL[0], "aaabbbw", "mcccchb"])


@pytest.mark.filterwarnings("ignore:.*had no winner")
@pytest.mark.parametrize("seed", range(20))
def test_it_plays_legally_under_any_rules(seed):
    luck = random.Random(seed)
    rules = Rules(
        action_die=luck.choices(ACTIONS, k=4),
        amount_die=luck.choices(AMOUNTS, k=4),
        set_size=luck.randint(4, 6),
        blind_swap=seed % 2 == 0,
    )
    results = simulate([CardCounter()] * luck.randint(3, 8), 3, rules, seed, max_turns=15)
    assert results.game(2).turn == results.turns[2]


def test_its_count_stays_possible_when_people_grab_too_many():
    penalties = 0
    for seed in range(30):
        game, luck = Game(4, seed=seed, flavors=cards.FLAVORS[4:]), random.Random(seed)
        table, position = Autoplayer(game, [CardCounter()] * 4), game._position
        while game.winner is None:
            if position.phase == "grab" and position.milk_thrower is None and luck.random() < 0.3:
                game.play(3, luck.choice(position.pile))
                continue
            penalties += position.phase == "take"
            table.move(table.next_seat())
            view = game.view(0)
            rivals = table.bots[0]._rivals(view)
            assert rivals == Count(view).rivals(view)  # a bot that joins late knows as much
            for card in cards.deck(game.flavors)[-12:]:
                hidden = sum(position.hands[seat].count(card) for seat in rivals)
                assert sum(rival[card] for rival in rivals.values()) == pytest.approx(hidden)
    assert penalties > 10


def test_one_bot_can_be_asked_about_several_games():
    bot = CardCounter()
    for players in (3, 5, 3):
        view = Game(players, seed=players).view(0)
        assert bot._rivals(view) == CardCounter()._rivals(view)


def test_a_saved_game_can_seat_it_again():
    assert bots._BUILT_IN["CardCounter"] is CardCounter
