"""Bad input raises an error that says what would be right, and changes nothing."""

import re
from random import Random

import numpy as np
import pytest

from cookies_widget import Game, Rules
from tests.engine.tables import CHIP, dealt, everything, give, grab, hands, random_move, rolled


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *[({"players": n}, "from 3 to 8") for n in (2, 9, -4, 4.5, "4", True, None, ["a"] * 4)],
        ({"players": np.array([3, 4])}, "from 3 to 8"),
        ({"players": 3, "first": 3}, "from 0 to 2"),
        ({"rules": {"set_size": 4}}, "like Rules(set_size=4)"),
        *[({"seed": seed}, "whole number, text") for seed in (1.5, "x" * 201, np.array([1, 2]))],
        ({"flavors": "jam"}, "must be a list"),
        ({"flavors": ["jam", "fortune"]}, "4 different flavors"),
        ({"players": 3, "flavors": ["jam", "jam", "fortune"]}, "3 different flavors"),
        ({"players": 3, "flavors": ["jam", "wild", "fortune"]}, "Pick from chocolate_chip"),
        ({"players": 3, "flavors": ["jam", "oatmeal", "fortune"]}, "'oatmeal' is not a card"),
    ],
)
def test_bad_set_up(options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Game(**options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"action_die": ["swap", "steal"]}, "Use 'swap', 'pass_left', 'pass_right' or 'toss'"),
        ({"action_die": "swap"}, "must be a list"),
        ({"action_die": []}, "from 1 to 100 faces"),
        ({"amount_die": [1] * 101}, "from 1 to 100 faces"),
        *[({"amount_die": [x]}, "Use 1, 2, 3, 'all' or 'milk'") for x in (0, 4, True, "swap")],
        *[({"set_size": size}, "from 1 to 6") for size in (0, 7, 4.5, "5")],
        ({"blind_swap": "no"}, "True or False"),
    ],
)
def test_bad_rules(options, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        Rules(**options)


def test_rules_read_faces_as_people_type_them_and_cannot_be_changed():
    faces = ["Pass Left", "pass-right", " TOSS "]
    rules = Rules(action_die=faces, amount_die=["2", np.int64(3), "All"])
    faces.clear()
    assert rules == Rules(action_die=("pass_left", "pass_right", "toss"), amount_die=(2, 3, "all"))
    with pytest.raises(AttributeError):
        rules.set_size = 4


def test_numpy_integers_are_whole_numbers():
    one, other = Game(np.int64(4), seed=np.uint8(7), first=np.int32(1)), Game(4, seed=7, first=1)
    assert everything(one) == everything(other)


def test_cards_may_be_named_loosely():
    game = rolled("pass_left 1")
    for seat, choice in enumerate(["Chocolate Chip", ["milk"], ("half-eaten",), {"fortune"}]):
        game.play(seat, choice)
    assert hands(game) == hands(give(rolled("pass_left 1"), "c", "M", "H", "f"))


def scramble():
    return give(rolled("toss 1"), "c", "c", "H", "f")


@pytest.mark.parametrize(
    ("game", "seat", "choice", "message"),
    [
        (dealt(), 1, "roll", "It is not seat 1's move: seat 0 must roll the dice"),
        (dealt(), 4, "roll", "from 0 to 3"),
        (dealt(), -1, "roll", "from 0 to 3"),
        (dealt(), 0, ("swap", "milk"), "play 'roll'"),
        (dealt(set_size=2), 0, "roll", "The game is over: seat 1 won"),
        (rolled("swap 1"), 0, 0, "seat 1, 2 or 3, not 0"),
        (rolled("swap 1"), 0, "roll", "from 0 to 3"),
        (rolled("swap milk"), 1, "wild", "play 'draw'"),
        (rolled("pass_left 2"), 0, [CHIP], "must give 2 cards, not 1"),
        (rolled("pass_left 2"), 0, [CHIP, "milk"], "Choose from: wild, 3 chocolate chip"),
        (rolled("pass_left 2"), 0, ["wild", "wild"], "cannot give 2 wild"),
        (rolled("pass_left 2"), 0, [0, 1], "0 is not a card. A card is milk, wild"),
        (rolled("pass_left 2"), 0, None, "must be a list"),
        (give(rolled("pass_left 1"), "W"), 0, CHIP, "seats 1, 2 and 3 must choose cards"),
        (scramble(), 0, "milk", "Choose from: 2 chocolate chip, fortune, half-eaten"),
        (scramble(), 0, [CHIP, CHIP], "is not a card"),
        (grab(scramble(), "1c 1c 0H 3f"), 2, "wild", "There is no wild to take"),
        (grab(scramble(), "1c 1c 0H 3f"), 1, CHIP, "seat 2 must take a card"),
    ],
)
def test_a_bad_move(game, seat, choice, message):
    before = everything(game)
    with pytest.raises(ValueError, match=re.escape(message)):
        game.play(seat, choice)
    assert everything(game) == before


@pytest.mark.parametrize("seat", [4, -1, "0", 1.0])
def test_a_bad_seat_has_no_view(seat):
    with pytest.raises(ValueError, match="from 0 to 3"):
        dealt().view(seat)


def test_nonsense_between_moves_leaves_the_game_as_it_would_have_been():
    nonsense = [None, -1, 99, 2.0, True, "", "x" * 10_000, b"roll", [], [[]], {"jam": 1}, object()]
    nonsense += [["milk"] * 2, ["wild", None], np.array([1, 2]), 10**500]
    kinds = set()
    for seed in range(4):
        game, twin, rng = Game(4, seed=seed), Game(4, seed=seed), Random(seed)
        while game.winner is None and game.turn < 12:
            kinds.add(game.pending[0].kind)
            for choice in nonsense:
                with pytest.raises(ValueError, match=r"^.{20,300}$"):
                    game.play(game.pending[0].seat, choice)
            move = random_move(twin, rng)
            game.play(*move)
            twin.play(*move)
        assert everything(game) == everything(twin)
    assert kinds == {"roll", "partner", "give", "draw", "grab", "look", "take"}
