"""A game from any position, and the hands at any turn."""

import pytest

from cookies_widget import Game, Rules, Table
from cookies_widget._engine.game import history_of
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from tests.probability.positions import HANDS


def played(**options):
    game = Game.from_hands(HANDS, **options)
    Autoplayer(game, [Collector()] * 3).play_out(500)
    return game


def with_first(*cards):
    return [list(cards), *HANDS[1:]]


def test_it_starts_from_those_hands():
    game = Game.from_hands(HANDS, Rules(set_size=6), first=2)
    assert [sorted(hand) for hand in game.hands()] == [sorted(hand) for hand in HANDS]
    assert (game.turn, game.pending[0].seat, game.rules.set_size) == (0, 2, 6)
    assert game.flavors == ("sandwich", "macadamia", "jam")
    assert Game.from_hands(HANDS, Rules(set_size=4)).winner == 0


@pytest.mark.parametrize("players", range(3, 9))
def test_a_dealt_game_and_its_copy_go_the_same_way(players):
    game = Game(players, seed=5)
    copy = Game.from_hands(game.hands(), seed=5)
    for each in (game, copy):
        Autoplayer(each, [Collector()] * players).play_out(9)
    assert history_of(copy).record() == history_of(game).record()


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (with_first("milk", *HANDS[0][1:]), "2 milk, but the deck has 1; it has 5 jam"),
        (with_first("fortune", *HANDS[0][1:]), "1 fortune, but the deck has 0"),
        (with_first(*HANDS[0][:-1]), "seat 0 6 cards, not 7; it has 0 milk"),
        (with_first("biscuit", *HANDS[0][1:]), "'biscuit' is not a card"),
        (HANDS[:2], "number of hands .* from 3 to 8"),
        (None, "must be a list"),
        ([1, 2, 3], "must be a list"),
    ],
)
def test_an_impossible_deal_is_refused_naming_the_card(hands, message):
    with pytest.raises(ValueError, match=message):
        Game.from_hands(hands)


def test_the_hands_at_each_turn_are_those_that_the_seats_then_saw():
    game = Game.from_hands(HANDS, seed=3)
    bots, seen = Autoplayer(game, [Collector()] * 3), []
    while not seen or game.winner is None:
        bots.play_out(len(seen))
        seen.append(tuple(game.view(seat).hand for seat in range(3)))
    assert len(seen) > 2
    assert [game.hands(turn) for turn in range(game.turn + 1)] == seen


def test_a_turn_that_has_not_ended_has_no_hands():
    game = Game.from_hands(HANDS, Rules(action_die=["toss"], amount_die=["all"]))
    game.play(0, "roll")
    assert game.hands() == ((), (), ())
    for turn in (1, -1, "0"):
        with pytest.raises(ValueError, match="from 0 to 0"):
            game.hands(turn)


def test_it_is_saved_and_opened_like_any_other(tmp_path):
    game = played(first=1)
    game.save(tmp_path / "made up.json")
    assert Table.load(tmp_path / "made up.json").game.hands(0) == Game.from_hands(HANDS).hands()
    assert Game.load(tmp_path / "made up.json").hands() == game.hands()


@pytest.mark.parametrize("path", [None, 3, b"game.json"])
def test_a_file_needs_a_name(path):
    for call in (Game.load, Game().save, Table.load):
        with pytest.raises(ValueError, match="name of a file"):
            call(path)
