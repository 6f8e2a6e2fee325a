"""The odds panel and the hints."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import prod

import pytest

from cookies_widget import Rules, Table
from cookies_widget._engine.cards import deck
from cookies_widget._table.blind_draw import BlindDraw
from cookies_widget._table.whereabouts import not_at
from tests.engine.tables import CHIP, GINGER, SANDWICH, cards, dealt, draw, give, grab, roll, rolled
from tests.table.page import Page


def with_odds(table):
    page = Page(table)
    page.send("settings", changes={"odds": True})
    return page


@pytest.mark.parametrize(
    ("faces", "chance"),
    [("toss milk", "1/9 ≈ 11.1%"), ("pass_left 2", "1/36 ≈ 2.78%"), ("swap all", "1/18 ≈ 5.56%")],
)
def test_the_chance_of_the_roll_just_made(faces, chance):
    odds = with_odds(Table(rolled(faces))).state["odds"]["roll"]
    assert odds["chance"] == chance
    assert "assume the action die" in odds["why"]


def test_the_milk_count_runs_across_rematches_and_leaves_out_other_dice():
    page = with_odds(Table(["A", "B", "C"], Rules(amount_die=["milk"]), seed=1))
    page.move("roll")
    assert page.state["milkRolls"] == {"milks": 1, "rolls": 1, "others": 0}
    set_up = page.state["setUp"]
    set_up["rules"]["amount_die"] = [1]
    page.send("new-game", setUp=set_up)
    page.move("roll")
    page.send("rematch")
    page.move("roll")
    assert page.state["milkRolls"] == {"milks": 0, "rolls": 2, "others": 1}
    groups = [(dice.amount_die, len(rolls)) for dice, rolls in page.panel.rolls_by_dice()]
    assert groups == [((1,), 2), (("milk",), 1)]
    assert page.state["odds"]["milk"] == {
        "chance": 0,
        "expected": "Milk is on 0 of 1 face, so the mark is 0 = 0%. In 2 rolls, expect 0.",
    }


def swap_with_seat_2():
    game = rolled("swap 2")
    game.play(0, 2)
    game.play(0, cards("sg"))
    return game


def test_hidden_odds_do_not_reach_the_page_until_revealed():
    page = with_odds(Table(swap_with_seat_2(), hide_odds=True))
    odds = page.state["odds"]
    assert odds["roll"]["chance"] is odds["draw"]["chance"] is odds["milk"] is None
    assert not any(
        character.isdigit() for character in str(odds["draw"]) + str(odds["roll"]["working"])
    )
    page.send("settings", changes={"hide_odds": False})
    # 5 of the 21 unseen cards help: the milk, a wild and three chocolate chips.
    assert Fraction(page.state["odds"]["draw"]["chance"].split()[0]) == 1 - Fraction(
        16 * 15, 21 * 20
    )


def test_a_draw_counts_the_cards_known_to_be_there():
    game = give(rolled("pass_left 2"), "cs", "gf", "fH", "gf")  # seat 1 now holds our c and s
    roll(game, "swap milk")  # seat 1 rolls for its own milk, which shows it
    view = game.view(0)
    blind = BlindDraw.of(view, 1, 3, ())
    helpful, chance = blind.helpful, blind.chance()
    assert helpful == ["wild", CHIP, GINGER]  # seat 1 showed the milk, which is not drawn here
    # Every way to fill the rest of that hand, and every draw from it.
    unplaced = Counter(deck(game.flavors)) - Counter([*view.hand, CHIP, SANDWICH, "milk"])
    draws = [
        any(card in helpful for card in drawn)
        for rest in combinations(unplaced.elements(), 5)
        for drawn in combinations([CHIP, SANDWICH, *rest], 3)
    ]
    assert chance == Fraction(sum(draws), len(draws))


def test_cards_that_stayed_within_two_other_seats_cannot_be_drawn_from_a_third():
    # Seats 1 and 2 are seen to grab four cards that are no help, and seat 3 a wild.
    game = give(roll(dealt(), "toss 2"), "sg", "gf", "Hf", "gf")
    grab(game, "0s 0g 1g 1f 2H 2f 3g 3f")
    roll(game, "swap 2").play(1, 2)
    game.play(1, cards("ss"))
    game.play(1, "draw")
    elsewhere = not_at(game.view(0), 3) - Counter(game.view(0).hand)
    assert elsewhere == Counter(cards("gfHf"))
    assert len(BlindDraw.of(game.view(0), 3, 2, ()).pool) == 28 - 7 - 4 - 2


def test_the_working_of_a_draw():
    pool = [*cards("Mccc"), *cards("ssssggggfffH")]
    blind = BlindDraw(2, cards("MWc"), cards("W"), pool)
    assert blind.chance() == Fraction(17, 28)
    assert blind.working("Crumb") == [
        "You know that Crumb holds a wild.",
        "That hand has 6 unknown cards. Of the 16 that could be there, 12 would not help.",
        "There are 21 ways to draw 2 of 7.",
        "No help from 2 unknown: 15/21 × 12/16 × 11/15.",
        "So the chance is 1 − 11/28.",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_what_a_draw_takes_for_certain_is_true_and_its_working_adds_up(seed):
    page = Page(Table(3 + seed % 4, Rules(set_size=6, blind_swap=seed != 3), seed, record=False))
    game = page.table.game
    while game.winner is None and game.turn < 40:
        page.advance()
        for other in range(1, game.players) if not game.view(0).pile else ():
            hands = [game.view(seat).hand for seat in range(game.players) if seat != other]
            assert not_at(game.view(0), other) <= Counter(c for hand in hands for c in hand)
            if page.state["phase"] == "roll" and game.roll.amount != "milk":
                blind = BlindDraw.of(game.view(0), other, 1 + game.turn % 3, ())
                steps = [step for step in blind.working("") if step.startswith("No help from")]
                terms = [prod(map(Fraction, re.findall(r"\d+/\d+", step))) for step in steps]
                assert 1 - sum(terms) == blind.chance()


def test_the_draw_for_lost_milk_cannot_bring_it_back():
    game = rolled("pass_left milk", ("Mccssgf", "Wcccssg", "WcsggfH", "sggffff"))
    odds = with_odds(Table(game)).state["odds"]["draw"]
    # Two wilds, four chocolate chips and four sandwiches among 21 unseen cards.
    assert odds["chance"].startswith("10/21 ")
    assert "milk" not in odds["what"]


def hint(game, **options):
    return Page(Table(game, **options)).send("hint")


def test_a_hint_gives_away_the_worst_cards():
    advice = hint(rolled("pass_left 3"))
    assert sorted(advice["cards"]) == sorted([GINGER, SANDWICH, SANDWICH])
    assert "keeps a wild and 3 chocolate chip cookies" in advice["text"]
    chances = [int(option["chance"].removesuffix("%")) for option in advice["options"]]
    assert len(chances) == 3
    assert chances == sorted(chances, reverse=True)


def test_a_hint_tells_no_chance_while_the_odds_are_hidden():
    assert "%" not in str(hint(rolled("pass_left 3"), hide_odds=True))


@pytest.mark.parametrize(
    ("thrown", "card", "because"),
    [
        ("gMHf", "milk", "Nobody can win without"),
        ("gcWf", "wild", "counts as any flavor"),
        ("gcHs", CHIP, "You hold 3"),
    ],
)
def test_a_hint_grabs_the_best_card(thrown, card, because):
    advice = hint(give(rolled("toss 1"), *thrown))
    assert advice["cards"] == [card]
    assert because in advice["text"]


def test_a_hint_goes_after_the_milk_once_it_has_been_seen():
    game = draw(roll(dealt(first=3), "pass_left milk"), "H")
    advice = hint(roll(game, "swap 1"))
    assert advice["seat"] == 2
    assert "You know that Sprinkle has the milk" in advice["text"]


@pytest.mark.parametrize(("faces", "seat"), [("swap 2", 1), ("swap all", 3)])
def test_a_hint_matches_flavors_only_with_a_hand_that_is_kept(faces, seat):
    # Seat 1 grabs one of our chocolate chips, and seat 3 two fortune cookies.
    game = give(roll(dealt(first=3), "toss 2"), "sg", "cf", "Hs", "gf")
    grab(game, "0s 0g 1c 1H 2s 2g 3f 3f")
    assert hint(roll(game, faces))["seat"] == seat


def test_following_every_hint_is_legal_and_asking_changes_nothing():
    for seed in (0, 1, 5):
        page = Page(Table(3 + seed, seed=seed, timed=False))
        while (state := page.state)["winner"] is None:
            kind = state["ask"] and state["ask"]["kind"]
            if kind not in ("give", "grab", "partner"):
                page.advance()
                continue
            advice = page.send("hint")
            assert page.state == state
            choices = {"give": advice["cards"], "partner": advice["seat"]}
            page.move(choices[kind] if kind in choices else advice["cards"][0])
