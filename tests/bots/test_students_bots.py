"""What protects a student from their own bot's slips, and the other seats from that bot."""

import os
import subprocess
import sys
import warnings

import pytest

from cookies_widget import Game
from cookies_widget._engine.game import history_of
from cookies_widget.bots import Bot, Collector
from cookies_widget.bots._autoplay import Autoplayer


def slips(body, before=""):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        exec(f"{before}\nclass Mine(Bot):\n {body}", {"Bot": Bot, "__name__": "__main__"})
    return [str(warning.message) for warning in caught]


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("gvie", "give"),
        ("Give", "give"),
        ("grap", "grab"),
        ("parnter", "partner"),
        ("choose_partner", "partner"),
        ("give_cards", "give"),
    ],
)
def test_a_misspelt_method_is_warned_of(name, meant):
    (slip,) = slips(f"def {name}(self, view, options): pass")
    assert f"Mine has a method {name}," in slip
    assert slip.endswith(f"Did you mean {meant}?")


@pytest.mark.parametrize(
    ("body", "before", "meant"),
    [
        ("def worth(self, card): return card == 'half-eaten'", "", "half_eaten"),
        ("def worth(self, view): return view.hand.count('Milk')", "", "milk"),
        ("def worth(self, c): return c in {'chocolate chip', 'jam'}", "", "chocolate_chip"),
        ("def worth(self, hand): return [c for c in hand if c != 'wilds']", "", "wild"),
        ("def worth(self, view): return view.roll.action == 'pass left'", "", "pass_left"),
        ("WORTH = {'half eaten': -1}", "", "half_eaten"),
        ("def worth(self, c): return WORTH.get(c)", "WORTH = {'half-eaten': 0}", "half_eaten"),
        ("def worth(self, c): return bad(c)", "def bad(c): return c == 'half-eaten'", "half_eaten"),
    ],
)
def test_a_misspelt_card_is_warned_of(body, before, meant):
    (slip,) = slips(body, before)
    assert slip.endswith(f'Write "{meant}".')


@pytest.mark.parametrize(
    "body",
    [
        "def worth(self, card): return card in ('half_eaten', 'milk', '')",
        "def grab_score(self): pass\n def give(self, view, count): return self.grab_score()",
        "def give(self, view, count): pass\n def give_old(self): pass",
        "def give(self, view, count):\n  'Keep the milk.'\n  print('Milk:', 'milk ')",
        "def give(self, view, count): return view.roll.action.startswith('pass')",
    ],
)
def test_a_sound_bot_is_left_in_peace(body):
    assert slips(body) == []


def test_a_notebook_shows_the_bots_own_error_first_and_none_of_our_frames(tmp_path):
    cell = """\
from cookies_widget import simulate
from cookies_widget.bots import Collector
class Mine(Collector):
    def give(self, view, count):
        return view.hand[99]
simulate([Mine()] * 3, 20, seed=1)
"""
    shell = f"import IPython; IPython.InteractiveShell.instance().run_cell({cell!r})"
    env = {**os.environ, "IPYTHONDIR": str(tmp_path)}
    lines = subprocess.check_output([sys.executable, "-c", shell], text=True, env=env).splitlines()
    assert lines[:2] == [
        "IndexError: tuple index out of range",
        "  in give, line 5: return view.hand[99]",
    ]
    assert lines[3].startswith("BotError: Mine in seat")
    assert not [line for line in lines if ".py" in line]


def test_a_bot_that_reseeds_its_luck_changes_nobody_elses():
    class Steady(Collector):
        def give(self, view, count):
            return view.hand[-count:]

        def grab(self, view, pile):
            return pile[0]

        def partner(self, view, seats):
            return seats[0]

    class Reseeding(Steady):
        def grab(self, view, pile):
            self.random.seed(1)
            return pile[0]

    def moves(bot, seed):
        game = Game(4, seed=seed)
        Autoplayer(game, [bot, Collector(), type("Sub", (Collector,), {})(), Bot()]).play_out(50)
        return history_of(game).moves

    assert all(moves(Steady(), seed) == moves(Reseeding(), seed) for seed in range(20))
