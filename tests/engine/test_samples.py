"""Games saved by earlier releases. Add samples for a new format; never regenerate these."""

import hashlib
from pathlib import Path

import pytest

from cookies_widget import Game, Rules
from tests.engine.tables import cards, grab, hands, letters, owed

SAMPLES = Path(__file__).parent / "samples"
HASHES = {
    "v1-finished": "fc565475d401",
    "v1-house-rules": "4706b6309bce",
    "v1-mid-pass": "ab853d7f645d",
    "v1-mid-scramble": "2b43399fdeb2",
    "v1-penalty": "b80aade20b4c",
}


def load(name):
    return Game.load(SAMPLES / f"{name}.json")


def test_the_samples_are_untouched():
    found = {p.stem: hashlib.sha256(p.read_bytes()).hexdigest()[:12] for p in SAMPLES.glob("v*")}
    assert found == HASHES


@pytest.mark.parametrize("name", HASHES)
def test_loading_and_saving_loses_nothing(name, tmp_path):
    load(name).save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == (SAMPLES / f"{name}.json").read_bytes()


def test_finished():
    game = load("v1-finished")
    assert (game.winner, game.turn, game.rules) == (2, 8, Rules())
    assert hands(game) == ("ccssssg", "WcccssH", "Mcggggg")
    assert ", ".join(map(str, game.rolls)) == (
        "swap 1, toss 1, swap the milk, pass the milk left, swap the milk, swap all, swap 3, "
        "pass 1 right"
    )
    assert game._record.players == (("Zoë", None), ("Red", "Collector"), ("Blue", "RandomBot"))


def test_a_seed_still_gives_the_deal_rolls_and_draws_that_it_gave():
    saved, game = load("v1-finished")._record, Game(3, seed=20)
    for seat, kind, value in saved.moves:
        game.play(seat, kind if kind in ("roll", "draw") else value)
    assert (game._record.deal, game._record.moves) == (saved.deal, saved.moves)


def test_mid_scramble():
    game = load("v1-mid-scramble")
    assert hands(game) == ("ccssg", "Mcccsg", "Wcsgf", "Wsggfff")
    assert letters(game.view(0).pile) == "sgffH"
    assert owed(game) == [(0, "grab"), (1, "grab"), (2, "grab")]
    assert owed(grab(game, "0s 0g 1H 2f 2f")) == [(1, "roll")]


def test_mid_pass_keeps_the_sealed_choices():
    game = load("v1-mid-pass")
    assert (game.turn, game.roll, owed(game)) == (2, ("pass_right", 2), [(1, "give"), (2, "give")])
    assert game.view(3).milk_holder == 2
    game.play(1, cards("fH"))
    game.play(2, cards("cs"))
    assert hands(game) == ("ccssgfH", "cccsssg", "MWsgggf", "Wcgffff")


def test_penalty():
    game = load("v1-penalty")
    assert hands(game) == ("Wcssgf", "Mcccssgf", "WcsfffH", "csggggf")
    assert (owed(game), letters(game.pending[0].options)) == ([(0, "take")], "Mcsgf")


def test_house_rules():
    game = load("v1-house-rules")
    dice = {"action_die": ["swap", "swap", "pass_right"], "amount_die": [2, 3, "milk"]}
    assert game.rules == Rules(**dice, set_size=6, blind_swap=False)
    assert (game.players, game.flavors[0], game.turn, owed(game)) == (8, "jam", 5, [(2, "roll")])
    assert str(game.view(3).hand) == "wild, 3 fortune, 2 jam, half-eaten"
    while game.turn < 9:
        game.play(game.pending[0].seat, game.pending[0].options[0])
    assert ", ".join(map(str, game.rolls[5:])) == "pass 2 right, swap 2, swap 3, swap the milk"
