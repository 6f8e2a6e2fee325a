"""What a seat knows, and how things show themselves."""

import ast
import gc
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cookies_widget
from cookies_widget import Game, Rules
from cookies_widget._drawing import art
from cookies_widget._engine.cards import Card, Hand
from cookies_widget._engine.dice import Roll
from cookies_widget._engine.events import Event
from cookies_widget._engine.game import history_of
from tests.engine.tables import cards, dealt, draw, give, grab, letters, roll, rolled

SEATS = (0, 1, 2, 3, None)


def seen(game, seat, kind):
    """The cards of each event of a kind, as a seat saw them."""
    events = [event for event in game.view(seat).events if event.kind == kind]
    return " ".join("?" if event.cards is None else letters(event.cards) for event in events)


def test_a_seat_sees_only_its_own_deal_and_an_onlooker_none():
    game = dealt()
    assert seen(game, 2, "deal") == "? ? WcsggfH ?"
    assert (seen(game, None, "deal"), game.view(None).hand) == ("? ? ? ?", ())


def test_a_pass_shows_only_the_cards_given_and_received():
    game = give(rolled("pass_left 1"), "W", "c", "H", "f")
    views = [seen(game, seat, "give") for seat in SEATS]
    assert views == ["W ? ? f", "W c ? ?", "? c H ?", "? ? H f", "? ? ? ?"]


def test_a_swap_is_seen_only_by_the_two_who_swap():
    game = rolled("swap 2")
    game.play(0, 3)
    draw(give(game, "Wc"), "sf")
    assert [seen(game, seat, "give") for seat in SEATS] == ["Wc", "?", "?", "Wc", "?"]
    assert [seen(game, seat, "draw") for seat in SEATS] == ["sf", "?", "?", "sf", "?"]


@pytest.mark.parametrize("faces", ["pass_left 1", "toss 1"])
def test_a_sealed_choice_shows_in_no_view(faces):
    game = rolled(faces)
    before = [game.view(seat) for seat in SEATS]
    give(game, "W", "M", "H")
    assert [game.view(seat) for seat in SEATS] == before


def test_a_scramble_is_face_up_but_the_penalty_is_private():
    game = grab(give(rolled("toss 1"), "c", "c", "H", "f"), "1c 1c 0H 3f 2M")
    assert {seen(game, seat, "throw") for seat in SEATS} == {"c c H f"}
    assert {seen(game, seat, "grab") for seat in SEATS} == {"c c H f"}
    assert [seen(game, seat, "look") for seat in SEATS] == ["?", "Mcccssgf", "Mcccssgf", "?", "?"]
    assert [seen(game, seat, "take") for seat in SEATS] == ["?", "M", "M", "?", "?"]


def test_the_winner_shows_the_hand():
    assert {seen(dealt(set_size=2), seat, "win") for seat in SEATS} == {"Mccssgf"}


def holders(game):
    return [game.view(seat).milk_holder for seat in SEATS]


def test_a_milk_roll_shows_who_has_the_milk_until_it_may_have_moved_unseen():
    game = dealt()
    assert holders(game) == [None, 1, None, None, None]
    assert holders(draw(roll(game, "pass_left milk"), "H")) == [2] * 5
    assert [seen(game, seat, "draw") for seat in SEATS] == ["?", "H", "H", "?", "?"]
    assert holders(roll(game, "pass_left all")) == [3] * 5
    assert holders(give(roll(game, "pass_left 1"), "f", "c", "H", "g")) == [3, None, None, 3, None]


def test_swapping_for_ones_own_milk_shows_it_too():
    assert holders(rolled("swap milk", first=1)) == [1] * 5


def test_a_view_is_a_snapshot():
    game = dealt()
    old = game.view(0)
    assert holders(roll(game, "swap milk")) == [0] * 5
    assert (old.turn, len(old.events), old.milk_holder, old) == (0, 4, None, dealt().view(0))
    assert old != game.view(0)
    assert old.events[-1].kind == "deal"
    with pytest.raises(IndexError):
        old.events[4]


def test_nothing_reachable_from_a_view_is_a_hidden_hand_or_the_seed():
    game = roll(dealt(seed="the secret seed"), "pass_left all")
    found, queue = {}, [game.view(0)]
    while queue:
        item = queue.pop()
        if id(item) not in found and not isinstance(item, type | Card):
            found[id(item)] = item
            queue += gc.get_referents(item)
    items = list(found.values())
    assert {letters(item) for item in items if isinstance(item, Hand)} == {"Wcccssg", "sggffff", ""}
    assert "the secret seed" not in [item for item in items if isinstance(item, str)]
    kinds = {type(item).__name__ for item in items}
    assert kinds.isdisjoint({"Game", "Position", "Record", "Move", "function", "method"})
    assert any(isinstance(item, Event) for item in items)


def test_a_card_is_its_name():
    assert Card.ICED_SUGAR == "iced_sugar" == f"{Card.ICED_SUGAR}"
    assert {Card.JAM: 1}["jam"] == 1


def test_reprs():
    game = give(rolled("toss 1"), "W", "c", "H")
    assert repr(Card.HALF_EATEN) == "<half-eaten>"
    assert repr(cards("cHcM")) == "<milk, 2 chocolate chip, half-eaten>"
    assert repr(Hand()) == "<no cards>"
    assert repr(Roll("pass_left", 2)) == "<pass 2 left>"
    assert repr(Roll("toss", "milk")) == "<toss the milk>"
    assert repr(game) == "<Game of 4 players at turn 1: seat 3 to choose cards to give>"
    assert repr(game.pending[0]) == (
        "<seat 3 must choose cards to give: 1 of sandwich, 2 gingerbread, 4 fortune>"
    )
    game.play(3, "fortune")
    assert repr(game.view(3)) == (
        "<Seat 3 at turn 1 (toss 1); hand: sandwich, 2 gingerbread, 3 fortune; "
        "pile: wild, chocolate chip, fortune, half-eaten>"
    )
    assert repr(game) == (
        "<Game of 4 players at turn 1: seats 0, 1, 2 and 3 to grab a card from the pile>"
    )
    assert repr(dealt(set_size=2)) == "<Game of 4 players: seat 1 won at turn 0>"
    assert eval(repr(Rules(set_size=4))) == Rules(set_size=4)


@pytest.mark.parametrize(
    ("thing", "pictures"),
    [
        (Card.JAM, "card-jam"),
        (cards("fMf"), "card-milk card-fortune card-fortune"),
        (Roll("pass_left", "all"), "die-pass_left die-all"),
        (dealt().view(3), "card-sandwich" + " card-gingerbread" * 2 + " card-fortune" * 4),
        (rolled("toss milk").view(None), "card-milk"),
    ],
    ids=["card", "hand", "roll", "view", "pile"],
)
def test_things_draw_themselves_in_a_notebook(thing, pictures):
    from IPython.core.formatters import HTMLFormatter

    images = re.findall(r'<img src="([^"]+)" alt="[^"]+"', HTMLFormatter()(thing))
    assert images == [art.data_uri(name) for name in pictures.split()]


def test_options_list_each_legal_choice_once():
    options = rolled("pass_left 2").pending[3].options
    assert [letters(option) for option in options] == ["sg", "sf", "gg", "gf", "ff"]
    assert Game(3, seed=1).pending[0].options == ("roll",)


def test_the_engine_names_only_the_standard_library():
    package, imported = Path(cookies_widget.__file__).parent, set()
    for path in [*package.glob("_engine/*.py"), *package.glob("_support/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.split(".")[0])
    assert "json" in imported
    imported.remove("charset_normalizer")  # only for a file that someone has saved again
    assert imported <= sys.stdlib_module_names - {"time", "datetime", "random"}


def test_a_whole_game_runs_with_no_other_package_installed(tmp_path):
    script = f"""
import sys
sys.path.insert(0, {str(Path(cookies_widget.__file__).parents[1])!r})
from cookies_widget import Game
from cookies_widget.bots._autoplay import Autoplayer
from cookies_widget.bots import Collector
game = Game(4, seed=1)
Autoplayer(game, [Collector()] * 4).play_out(1000)
game.save("game.json")
print(Game.load("game.json"))
"""
    command = [sys.executable, "-I", "-S", "-c", script]  # -S leaves out site-packages
    assert b"won at turn" in subprocess.check_output(command, cwd=tmp_path)


def test_subscribers_hear_of_each_legal_move_once_it_is_made():
    game, heard = dealt(), []
    history_of(game).subscribe(lambda: heard.append(game.turn))
    with pytest.raises(ValueError, match="not seat 1's move"):
        game.play(1, "roll")
    game.play(0, "roll")
    assert heard == [1]
