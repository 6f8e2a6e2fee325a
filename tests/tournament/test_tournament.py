"""Whole tournaments, with bots that go wrong in every way."""

import os
import sys
import threading
import time
from pathlib import Path

import pytest
from matplotlib.figure import Figure

from cookies_widget import Game, tournament
from cookies_widget._tournament import processes, referee
from cookies_widget.bots import Collector, RandomBot
from tests.tournament.handed_in import notebook

LESSON = Path(__file__).parents[2] / "notebooks" / "07_write_a_bot.ipynb"
SOUND = {"<b>$Ana$</b>": Collector(), "Ben": RandomBot(), "Cy": RandomBot()}


def giving(act):
    """A bot whose class no module holds, like one from a cell."""

    def give(self, view, count):
        return act(view) or Collector.give(self, view, count)

    return type("Faulty", (Collector,), {"give": give})()


@pytest.fixture
def no_processes(monkeypatch):
    monkeypatch.setattr(processes, "HAS_PROCESSES", False)


def test_faulty_bots_are_set_aside_and_the_rest_play_as_if_alone(capfd, request):
    lock, calls = threading.Lock(), iter(range(10**6))
    faulty = {
        "raises": (lambda view: 1 / 0, "ZeroDivisionError"),
        "raises late": (lambda view: next(calls) == 150 and view.hand[9], "IndexError"),
        "cheats": (lambda view: ["milk"] * 7, "illegal move"),
        "exits": (lambda view: sys.exit(), "SystemExit"),
        "asks": (lambda view: print("debugging") or input(), "EOFError"),
        "hangs in C": (lambda view: sum(range(10**15)), "did not return within 2 s"),
        "crashes": (lambda view: os._exit(1), "crashed"),
        "is tied down": (lambda view: lock.locked(), "cannot be sent"),
    }
    bots = SOUND | {name: giving(act) for name, (act, _) in faulty.items()}
    result = tournament(bots, 90, seed=1, timeout=2, n_jobs=2, progress=True)
    assert result.set_aside.keys() == faulty.keys()
    for name, (_, reason) in faulty.items():
        assert reason in result.set_aside[name]
    printed = "".join(capfd.readouterr())
    assert " games, " in printed
    assert "debugging" not in printed
    assert result.winner == "<b>$Ana$</b>"
    assert "<b>$" not in result._repr_html_()
    assert len(result.plot(Figure().subplots()).get_yticklabels()) == 3

    request.getfixturevalue("no_processes")
    assert tournament(SOUND, 90, seed=1).ranking == result.ranking


@pytest.mark.parametrize("apart", [True, False])
def test_a_bot_that_always_returns_but_would_take_hours_is_set_aside(apart, monkeypatch):
    monkeypatch.setattr(processes, "HAS_PROCESSES", apart)
    result = tournament([Collector(), giving(lambda view: time.sleep(0.1))], timeout=1)
    assert "too slow" in result.set_aside["Faulty"]
    assert (result.ranking, result.winner) == ([], None)
    assert "no ranking" in repr(result)


@pytest.mark.usefixtures("no_processes")
def test_two_equal_bots_are_two_entries_with_two_seats_each():
    result = tournament([Collector()] * 2, 39, seed=1)
    assert {place.name for place in result.ranking} == {"Collector", "Collector #2"}
    assert (result.games, sum(place.share.value for place in result.ranking)) == (40, 0.5)


@pytest.mark.usefixtures("no_processes")
def test_a_bot_sees_exactly_what_the_engine_would_show_its_seat(monkeypatch):
    games, seen = [], []
    monkeypatch.setattr(referee, "Game", lambda *how: games.append(Game(*how)) or games[-1])

    def checking(method):
        def choose(self, view, offer):
            seen.append(any(view == game.view(view.seat) for game in games))
            return method(self, view, offer)

        return choose

    methods = {name: checking(getattr(Collector, name)) for name in ("give", "grab", "partner")}
    result = tournament([type("Checker", (Collector,), methods)()] * 3, 3, seed=1)
    assert not result.set_aside
    assert len(seen) > 50
    assert all(seen)


def test_it_collects_the_bots_from_a_folder_and_runs_only_what_they_need(tmp_path):
    start = (
        "%matplotlib inline\nfrom cookies_widget.bots import Bot, Collector\nimport no_such_thing"
    )
    bot = "class MyBot(Collector):\n  def partner(self, view, seats): return {}".format
    for folder in ("Ana", ".ipynb_checkpoints"):
        notebook(tmp_path / folder / "01_milk.ipynb", "1 / 0")
        (tmp_path / folder / LESSON.name).write_bytes(LESSON.read_bytes())
    notebook(
        tmp_path / "Ben.ipynb",
        start,
        bot("None"),
        "oops(",
        bot("pick(seats)"),
        "ENDS = {}\nENDS.update(first=5)\nENDS['first'] -= 5\nview = 1 / 0",
        "def pick(seats): return seats[ENDS['first']]\nopen('no such file')",
    )
    notebook(tmp_path / "Cy.ipynb", start, bot("seats[0]").replace("MyBot", "Crumb"))
    notebook(tmp_path / "Di.ipynb", start, bot("seats[0"))
    notebook(tmp_path / "Ed.ipynb", start)
    notebook(tmp_path / "Flo.ipynb", start, bot("seats[9]"))
    notebook(tmp_path / "Gus.ipynb", start, bot("no_such_thing.pick(seats)"))
    (tmp_path / "Hal.ipynb").write_bytes(LESSON.read_bytes()[:999])
    result = tournament(tmp_path, 30, seed=1)
    assert {place.name for place in result.ranking} == {"Ana", "Ben", "Cy"}
    reasons = {
        "Di": "not valid Python",
        "Ed": "no class named MyBot",
        "Flo": "return seats[9]",
        "Gus": "no_such_thing",
        "Hal": "damaged",
    }
    assert result.set_aside.keys() == reasons.keys()
    assert all(reason in result.set_aside[name] for name, reason in reasons.items())


def test_bad_input_is_refused_before_any_game(tmp_path):
    for bots, options, message in [
        ([Collector()] * 41, {}, "from 2 to 40 bots, not 41"),
        ([Collector()], {}, "from 2 to 40 bots"),
        ([Collector, RandomBot], {}, "parentheses"),
        (None, {}, "must be a list"),
        (tmp_path / "gone", {}, "no folder"),
        (tmp_path, {}, "has 0"),
        (SOUND, {"games": 0}, "games must be"),
        (SOUND, {"timeout": 0}, "timeout must be"),
    ]:
        with pytest.raises(ValueError, match=message):
            tournament(bots, **options)
