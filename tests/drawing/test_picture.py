import io
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image

from cookies_widget import Game, Rules
from cookies_widget._drawing import table_picture
from cookies_widget._drawing.table_picture import table_png
from cookies_widget._engine.cards import Card, Hand
from cookies_widget._engine.dice import Roll
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer

NAMES = ["Red", "Orange", "Yellow", "Green", "Blue", "Indigo", "Violet", "Gray"]


def draw(view, caption="Roll the dice."):
    return table_png(view, NAMES[: view.players], caption)


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("seat", [None, 2])
def test_every_table_makes_a_small_png(players, seat):
    dealt, won = Game(players, seed=1), Game(players, seed=1)
    Autoplayer(won, [Collector()] * players).play_out(1000)
    tossed = Game(players, Rules(action_die=["toss"], amount_die=["all"]), seed=1)
    tossed.play(0, "roll")
    for game in (dealt, tossed, won):
        content = draw(game.view(seat))
        image = Image.open(io.BytesIO(content))
        assert (image.format, image.width) == ("PNG", 720)
        assert len(content) < 50_000


def test_the_same_view_gives_the_same_bytes():
    assert draw(Game(4, seed=1).view(0)) == draw(Game(4, seed=1).view(0))


def test_an_onlooker_cannot_tell_two_deals_apart_but_a_seat_can():
    one, other = Game(4, seed=1), Game(4, seed=2)
    assert draw(one.view(None)) == draw(other.view(None))
    assert draw(one.view(0)) != draw(other.view(0))


def test_everything_on_the_table_is_drawn():
    view = Game(4, seed=1).view(0)
    pictures = [
        draw(view),
        draw(view, "Another caption."),
        table_png(view, NAMES[4:], "Roll the dice."),
        draw(replace(view, roll=Roll("toss", 2))),
        draw(replace(view, roll=Roll("toss", 3))),
        draw(replace(view, pile=Hand([Card.JAM]))),
        draw(replace(view, hand_sizes=(7, 7, 5, 7))),
        draw(replace(view, roller=2)),
    ]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(
    "text", ["", "W" * 10_000, "two\nlines", "José 小明 \ud83c", "\0"], ids=len
)
def test_awkward_text_stays_in_its_place(text):
    view = Game(3, seed=1).view(0)
    plain = Image.open(io.BytesIO(draw(view))).convert("RGB")
    image = Image.open(io.BytesIO(table_png(view, [text] * 3, text))).convert("RGB")
    for edge in [(0, 0, 10, plain.height), (710, 0, 720, plain.height), (280, 38, 440, 68)]:
        assert image.crop(edge).convert("L").getextrema()[1] < 128  # no pale lettering


def test_it_draws_without_matplotlibs_font(monkeypatch):
    view = Game(3, seed=1).view(0)
    monkeypatch.setattr(table_picture, "find_spec", lambda name: None)
    monkeypatch.setattr(table_picture, "_font", table_picture._font.__wrapped__)
    assert draw(view, "One") != draw(view, "Two")


def test_a_name_is_needed_for_each_seat():
    with pytest.raises(ValueError, match="4 seats need 4 names, not 3"):
        table_png(Game(4).view(0), NAMES[:3], "")


def test_pillow_loads_only_to_draw_and_nothing_heavier_ever_does():
    script = """
import sys
from cookies_widget import Game
from cookies_widget._drawing.table_picture import table_png
print("PIL" in sys.modules)
table_png(Game(3).view(0), ["a", "b", "c"], "d")
print(sorted({"PIL", "numpy", "matplotlib"} & set(sys.modules)))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["False", "['PIL']"]
