"""Each rule, ruling and house rule of docs/rules.md."""

from collections import Counter

import pytest

from cookies_widget import Game, Rules
from cookies_widget._engine.cards import wins
from tests.engine.tables import (
    DEAL,
    cards,
    dealt,
    draw,
    give,
    grab,
    hands,
    letters,
    owed,
    roll,
    rolled,
)

NEARLY_WON = ("Mccccsg", "Wcssggf", "WcsggfH", "ssgffff")

# The deck and the deal


@pytest.mark.parametrize(
    ("players", "wild", "half_eaten"),
    [(3, 1, 1), (4, 2, 1), (5, 2, 2), (6, 3, 2), (7, 3, 3), (8, 3, 4)],
)
def test_the_whole_deck_is_dealt_seven_cards_each(players, wild, half_eaten):
    game = Game(players, seed=1)
    deal = [game.view(seat).hand for seat in range(players)]
    assert [len(hand) for hand in deal] == [7] * players
    assert len(set(game.flavors)) == players
    cookies = dict.fromkeys(game.flavors, 6)
    expected = {"milk": 1, "wild": wild, "half_eaten": half_eaten, **cookies}
    assert Counter(card for hand in deal for card in hand) == expected


def test_there_are_eight_flavors():
    names = "chocolate_chip sandwich gingerbread fortune iced_sugar macadamia fudge_swirl jam"
    assert " ".join(Game(8).flavors) == names


def test_the_players_pick_the_flavors():
    game = Game(3, flavors=["jam", "Fudge Swirl", "iced-sugar"])
    in_play = {card for seat in range(3) for card in game.view(seat).hand}
    assert in_play == {"jam", "fudge_swirl", "iced_sugar", "milk", "wild", "half_eaten"}


def test_seat_0_rolls_first_unless_told():
    assert owed(Game(5, seed=1)) == [(0, "roll")]
    assert owed(Game(5, seed=1, first=3)) == [(3, "roll")]


def test_play_goes_left_and_each_roll_is_a_turn():
    game, rollers = dealt(first=2), []
    for _ in range(5):
        rollers.append(game.pending[0].seat)
        roll(game, "pass_left all")
    assert (rollers, game.turn) == ([2, 3, 0, 1, 2], 5)


def test_the_standard_dice():
    assert Rules().action_die == ("swap", "swap", "pass_left", "pass_right", "toss", "toss")
    assert Rules().amount_die == (1, 2, 3, "all", "milk", "milk")


# Winning


@pytest.mark.parametrize(
    ("hand", "won"),
    [
        ("Mcccccs", True),
        ("Mcccccc", True),
        ("MWccccH", True),
        ("MWWWffs", True),
        ("Mccccss", False),
        ("MWcccss", False),
        ("MWWccss", False),
        ("MccccHH", False),
        ("MWHHHHc", False),
        ("ccccccs", False),
        ("WWccccc", False),
    ],
)
def test_a_win_is_the_milk_and_five_of_a_flavor_with_wilds_standing_in(hand, won):
    assert wins(cards(hand), 5) is won


def test_a_win_on_the_deal_takes_no_turns_and_any_flavor_will_do():
    game = dealt(("ssgggfH", "Wssssgg", "Mcccccf", "Wcgffff"))
    assert game.flavors[2] != "chocolate_chip"
    assert (game.winner, game.turn, game.pending) == (2, 0, ())


def test_a_seat_can_win_on_another_seats_turn():
    game = give(rolled("pass_right 1", NEARLY_WON, first=2), "s", "c", "H", "s")
    assert (game.winner, game.turn, game.pending) == (0, 1, ())


def test_a_scramble_is_not_won_until_every_hand_is_back_at_seven():
    game = grab(give(rolled("toss 1", NEARLY_WON), "s", "c", "H", "s"), "0c 1s 2s")
    assert (hands(game)[0], game.winner) == ("Mcccccg", None)
    assert grab(game, "3H").winner == 0


def test_a_winning_hand_can_be_lost_to_the_penalty():
    game = grab(give(rolled("toss 1", NEARLY_WON), "s", "c", "H", "s"), "0c 0H 1s 2s")
    assert (hands(game)[0], game.winner) == ("McccccgH", None)
    grab(game, "3M")
    assert (game.winner, owed(game)) == (None, [(1, "roll")])


@pytest.mark.parametrize(("drawn", "winner"), [("H", 0), ("c", None)])
def test_the_milk_wins_only_after_the_draw_that_makes_up_for_it(drawn, winner):
    game = rolled("swap milk", ("cccccsH", "Mcssggf", "WWsggff", "ssggfff"))
    assert game.winner is None
    assert draw(game, drawn).winner == winner


@pytest.mark.parametrize(("set_size", "winner"), [(1, 0), (4, 0), (5, None), (6, None)])
def test_house_rule_set_size(set_size, winner):
    assert dealt(NEARLY_WON, set_size=set_size).winner == winner


# Swap


@pytest.mark.parametrize(
    ("gift", "drawn", "roller", "partner"),
    [
        ("W", "f", "cccssgf", "Wsggfff"),
        ("cc", "fg", "Wcssggf", "ccsgfff"),
        ("ccs", "fff", "Wcsgfff", "ccssggf"),
    ],
)
def test_swap(gift, drawn, roller, partner):
    game = rolled(f"swap {len(gift)}")
    assert (owed(game), game.pending[0].options) == ([(0, "partner")], (1, 2, 3))
    game.play(0, 3)
    assert (owed(game), game.pending[0].count) == ([(0, "give")], len(gift))
    give(game, gift)
    assert (owed(game), hands(game)) == ([(0, "draw")], DEAL)
    assert hands(draw(game, drawn)) == (roller, DEAL[1], DEAL[2], partner)
    assert owed(game) == [(1, "roll")]


def test_cards_set_aside_for_a_swap_cannot_be_drawn_back():
    game = rolled("swap 1")
    game.play(0, 3)
    with pytest.raises(ValueError, match="cannot draw wild"):
        draw(give(game, "W"), "W")


@pytest.mark.parametrize("blind_swap", [True, False])
def test_swap_all_trades_whole_hands(blind_swap):
    game = rolled("swap all", blind_swap=blind_swap)
    game.play(0, 2)
    assert (hands(game), owed(game)) == ((DEAL[2], DEAL[1], DEAL[0], DEAL[3]), [(1, "roll")])


def test_house_rule_the_partner_chooses_what_it_gives():
    game = rolled("swap 2", blind_swap=False, first=3)
    game.play(3, 1)
    assert owed(game) == [(1, "give"), (3, "give")]
    game.play(3, cards("gs"))
    assert hands(game) == DEAL
    game.play(1, cards("cc"))
    assert hands(game) == (DEAL[0], "Msssggf", DEAL[2], "ccgffff")


# Pass


@pytest.mark.parametrize(
    ("faces", "gifts", "after"),
    [
        ("pass_left 1", "W c H f", "cccssgf MWcssgf Wccsggf sggfffH"),
        ("pass_right 1", "W c H f", "ccccssg McssgfH Wcsggff Wsggfff"),
        ("pass_left 2", "Wc ss gH ff", "ccssgff MWcccgf Wcsssgf sgggffH"),
        ("pass_right 3", "ccc ssg fHc fff", "Wssssgg McccffH Wsggfff cccsggf"),
    ],
)
def test_pass(faces, gifts, after):
    game = give(rolled(faces), *gifts.split())
    assert (" ".join(hands(game)), owed(game)) == (after, [(1, "roll")])


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize(("action", "side"), [("pass_left", 1), ("pass_right", -1)])
def test_pass_all_moves_every_hand_one_seat(players, action, side):
    game = Game(players, Rules(action_die=[action], amount_die=["all"], set_size=6), seed=1)
    before = [game.view(seat).hand for seat in range(players)]
    game.play(0, "roll")
    assert [game.view((seat + side) % players).hand for seat in range(players)] == before


def test_no_card_is_passed_until_everyone_has_chosen():
    game = give(rolled("pass_left 1"), "W", "c", "H")
    assert (hands(game), owed(game)) == (DEAL, [(3, "give")])


# Toss


def test_toss():
    game = give(rolled("toss 2"), "Wc", "sf", "gH")
    assert game.view(3).pile == ()
    game.play(3, cards("ff"))
    assert (letters(game.view(0).pile), game.view(0).hand_sizes) == ("WcsgfffH", (5, 5, 5, 5))
    grab(game, "3W 3f 1c")
    assert owed(game) == [(0, "grab"), (1, "grab"), (2, "grab")]
    grab(game, "2g 0s 0f 1H 2f")
    assert (hands(game), owed(game)) == (
        ("ccsssgf", "McccsgH", "Wcsggff", "Wsggfff"),
        [(1, "roll")],
    )


def test_a_card_goes_to_whoever_grabs_it_first():
    game = grab(give(rolled("toss 1"), "W", "c", "H", "f"), "2W")
    with pytest.raises(ValueError, match="no wild to grab"):
        grab(game, "0W")


def test_toss_all_puts_the_whole_deck_in_the_pile():
    game = Game(8, Rules(action_die=["toss"], amount_die=["all"]), seed=1)
    game.play(0, "roll")
    assert (len(game.view(0).pile), game.view(0).hand_sizes) == (56, (0,) * 8)


def test_nobody_is_made_up_for_milk_lost_on_an_ordinary_roll():
    passed = give(rolled("pass_left 1"), "c", "M", "H", "f")
    tossed = grab(give(rolled("toss 1"), "c", "M", "H", "f"), "2M 0c 1H 3f")
    swapped = rolled("swap 1", first=2)
    swapped.play(2, 1)
    swapped.play(2, "half_eaten")
    for game in (passed, tossed, draw(swapped, "M")):
        assert (hands(game)[2], game.pending[0].kind) == ("MWcsggf", "roll")


# Milk rolls


@pytest.mark.parametrize("roller", range(4))
def test_passed_milk_goes_to_the_holders_neighbor_whoever_rolled(roller):
    left, right = rolled("pass_left milk", first=roller), rolled("pass_right milk", first=roller)
    assert owed(left) == owed(right) == [(1, "draw")]
    assert hands(draw(left, "H")) == (DEAL[0], "ccssgfH", "MWcsggf", DEAL[3])
    assert hands(draw(right, "W")) == ("Mcccssg", "Wccssgf", DEAL[2], DEAL[3])


def test_swapped_milk_goes_to_the_roller():
    game = rolled("swap milk", first=3)
    assert owed(game) == [(1, "draw")]
    assert hands(draw(game, "f")) == (DEAL[0], "ccssgff", DEAL[2], "Msggfff")


def test_swapping_for_ones_own_milk_moves_nothing_but_is_a_turn():
    game = rolled("swap milk", first=1)
    assert (hands(game), game.turn, owed(game)) == (DEAL, 1, [(2, "roll")])


def test_tossed_milk_goes_to_the_first_other_seat_to_grab_it():
    game = rolled("toss milk")
    assert (game.view(0).pile, owed(game)) == (("milk",), [(0, "grab"), (2, "grab"), (3, "grab")])
    with pytest.raises(ValueError, match="Seat 1 threw the milk"):
        grab(game, "1M")
    assert owed(grab(game, "3M")) == [(1, "draw")]
    assert hands(draw(game, "s")) == (DEAL[0], "ccsssgf", DEAL[2], "Mggffff")


@pytest.mark.parametrize("action", ["swap", "pass_left", "pass_right", "toss"])
def test_the_milk_cannot_be_drawn_straight_back(action):
    game = rolled(f"{action} milk")
    if action == "toss":
        grab(game, "0M")
    with pytest.raises(ValueError, match="cannot draw milk"):
        draw(game, "M")


# Grabbing too many


def test_a_short_seat_takes_any_card_from_the_hand_with_too_many():
    game = grab(give(rolled("toss 1"), "c", "c", "H", "f"), "1c 1c 0H")
    assert owed(game) == [(2, "grab"), (3, "grab")]
    grab(game, "3f")
    assert (owed(game), letters(game.pending[0].options)) == ([(2, "take")], "Mcsgf")
    assert hands(grab(game, "2M")) == ("WccssgH", "cccssgf", "MWcsggf", DEAL[3])
    assert owed(game) == [(1, "roll")]


@pytest.mark.parametrize(
    ("roller", "order"), [(0, [0, 2, 3]), (1, [2, 3, 0]), (2, [2, 3, 0]), (3, [3, 0, 2])]
)
def test_short_seats_take_in_seat_order_from_the_roller(roller, order):
    game = grab(give(rolled("toss 1", first=roller), "c", "c", "c", "f"), "1c 1c 1c 1f")
    for seat in order:
        assert owed(game) == [(seat, "take")]
        grab(game, f"{seat}c")
    assert owed(game) == [((roller + 1) % 4, "roll")]


def test_a_short_seat_chooses_among_hands_with_too_many_until_it_holds_seven():
    game = grab(give(rolled("toss 2"), "cc", "cc", "gg", "ff"), "1c 1c 1c 3c 3g 3g 2f 2f")
    assert (owed(game), game.pending[0].options) == ([(0, "look")], (1, 3))
    with pytest.raises(ValueError, match="seat 1 or 3, not 2"):
        game.play(0, 2)
    game.play(0, 3)
    grab(game, "0f")
    assert owed(game) == [(0, "take")]  # only seat 1 still has too many
    assert hands(grab(game, "0M")) == ("MWcssgf", "cccssgf", "WcsfffH", "csggggf")


def test_house_dice_may_make_a_game_that_never_ends():
    game = dealt(action_die=["pass_left"], amount_die=["all"])
    for turn in range(200):
        game.play(turn % 4, "roll")
    assert (game.turn, game.winner, hands(game)) == (200, None, DEAL)
