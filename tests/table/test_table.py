"""The Table from Python, and the messages that it takes from a page."""

import os
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from cookies_widget import Game, Rules, Table
from cookies_widget._hosts import throttle
from cookies_widget.bots import Bot, Collector, RandomBot
from cookies_widget.bots._autoplay import Autoplayer
from tests.engine.tables import dealt, rolled
from tests.table.page import Page

ENDLESS = Rules(action_die=["pass_left"], amount_die=["all"])


def test_a_table_opens_dealt_with_one_person_to_roll():
    state = Page(Table(seed=1)).state
    assert [seat["bot"] for seat in state["setUp"]["seats"]] == [None, *["Collector"] * 3]
    assert state["ask"]["button"] == "Roll"
    assert len(state["hands"][0]) == 7


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"players": 2}, "from 3 to 8"),
        ({"players": 9}, "from 3 to 8"),
        ({"players": 4.5}, "whole number"),
        ({"players": "Red"}, "must be a list"),
        ({"players": ["Red", "Blue"]}, "from 3 to 8"),
        ({"players": ["Red", "red", "Blue"]}, "Two players are called"),
        ({"players": ["Red", " ", "Blue"]}, "1 to 40 characters"),
        ({"players": ["Red", "Blue", Collector]}, "with the parentheses"),
        ({"players": ["Red", "Blue", 3]}, "not a bot"),
        ({"rules": {"set_size": 4}}, "rules must be like"),
        ({"pace": "warp"}, "'slow', 'normal', 'fast' or 'instant'"),
        ({"timed": 1}, "True or False"),
        ({"players": Game(), "seed": 1}, "its own rules and seed"),
    ],
)
def test_bad_arguments_say_what_would_be_right(arguments, says):
    with pytest.raises(ValueError, match=says):
        Table(**arguments)


def test_a_bot_never_takes_a_persons_name():
    seats = Page(Table(["Crumb", Collector(), Collector()])).state["setUp"]["seats"]
    assert len({seat["name"] for seat in seats}) == 3


@pytest.mark.parametrize("players", range(3, 9))
@pytest.mark.parametrize("timed", [True, False])
def test_whole_games_end_with_a_winner(players, timed):
    table = Table(players, seed=players, timed=timed)
    state = Page(table).finish()
    assert state["winner"] == table.winner == table.game.winner
    assert f"won in {table.turn} turn" in state["prompt"]


def test_a_seed_reproduces_the_game_and_its_rematch():
    def games():
        page = Page(Table(seed=5))
        first = page.finish()["log"]
        page.send("rematch")
        return first, page.finish()["log"]

    first, second = games()
    assert (first, second) == games()
    assert first != second


def test_a_win_on_the_deal_is_explained():
    game = dealt(("MWccccs", "Wccssgf", "ssggffH", "sgggfff"))
    page = Page(Table(game))
    page.send("leave-review")
    assert "won on the deal" in page.state["prompt"]
    assert "before the first roll" in page.state["prompt"]


def test_moves_from_a_cell_show_and_can_be_observed():
    table = Table(rules=ENDLESS, seed=1)
    seen = []
    table.observe(lambda change: seen.append((change.name, change.new)), ["turn", "roll"])
    table.game.play(0, "roll")
    table.game.play(1, "roll")
    assert Page(table).state["turn"] == 2
    roll = ("pass_left", "all")
    # The second roll equals the first, and is still told.
    assert sorted(seen, key=str) == [("roll", roll), ("roll", roll), ("turn", 1), ("turn", 2)]
    assert table.rolls == [roll, roll]


def test_the_winner_can_be_observed_and_not_set():
    table = Table(seed=2)
    winners = []
    table.observe(lambda change: winners.append(change.new), "winner")
    page = Page(table)
    winner = page.finish()["winner"]
    page.send("rematch")
    assert winners == [winner, None]
    with pytest.raises(Exception, match="read-only"):
        table.winner = 1


def test_an_old_game_no_longer_moves_the_table():
    table = Table(seed=1)
    old = table.game
    Page(table).send("rematch")
    old.play(0, "roll")
    assert (table.turn, table.rolls) == (0, [])


def test_a_repeated_message_is_dropped():
    table = Table(rules=ENDLESS, seed=1)
    page = Page(table)
    message = {"type": "settings", "id": "x", "changes": {"pace": "fast"}}
    table._handle_custom_msg(message, [])
    page.send("settings", changes={"pace": "slow"})
    table._handle_custom_msg(message, [])
    assert page.state["settings"]["pace"] == "slow"


def test_a_stale_move_step_or_rematch_changes_nothing():
    page = Page(Table(rules=ENDLESS, seed=1))
    first = page.state
    page.move("roll")
    second = page.state
    assert "moved on" in page.ask("move", moment=first["moment"], choice="roll")["error"]
    page.send("step", moment=first["moment"])
    assert page.state == second
    page.send("rematch")
    third = page.state
    assert "moved on" in page.ask("rematch", game=first["id"])["error"]
    assert page.state == third


JUNK = [None, True, -1, 99, 2.5, "", "milk", "../x", [], [[]], {}, {"a": 1}, ["milk"] * 9]
KINDS = ["move", "grab", "show-hand", "settings", "new-game", "open", "seek", "analyze", "branch"]
FIELDS = ["choice", "seat", "card", "earlier", "changes", "setUp", "name", "turn", "start"]


@pytest.mark.parametrize("faces", ["swap 2", "pass_left 1", "toss all"])
def test_malformed_messages_change_nothing(faces):
    table = Table(rolled(faces))
    page = Page(table)
    before = page.state
    for junk in JUNK:
        table._handle_custom_msg(junk, [])
        assert "error" in page.ask(junk)
        for kind in KINDS:
            race = before["race"] and before["race"]["id"]
            fields = dict.fromkeys(FIELDS, junk)
            answer = page.ask(kind, moment=before["moment"], race=race, **fields)
            assert "Error:" not in answer.get("error", ""), "only our own sentences"
            assert page.state == before


def test_the_page_cannot_write_the_state():
    table = Table(seed=1)
    before, put_right = table._state, []
    table.send_state = put_right.append
    table.set_state({"_state": {"turn": 9}, "winner": 0})
    assert (table._state, table.winner, put_right) == (before, None, [["_state"]])


def test_an_observers_exception_is_shown_and_the_move_stands():
    table = Table(seed=1)
    table.observe(lambda change: 1 / 0, "turn")
    page = Page(table)
    answer = page.ask("move", moment=page.state["moment"], choice="roll")
    assert answer["error"] == "ZeroDivisionError: division by zero"
    assert page.state["turn"] == 1


class Raises(Bot):
    def give(self, view, count):
        raise KeyError("oops")

    def grab(self, view, pile):
        raise KeyError("oops")


class Cheats(Bot):
    def give(self, view, count):
        return ["milk"] * 7


@pytest.mark.parametrize(
    ("bot", "amount", "says"),
    [
        (Raises(), 1, "raised KeyError: 'oops'"),
        (Raises(), "all", "raised KeyError: 'oops'"),
        (Cheats(), 1, "made an illegal move"),
    ],
)
def test_a_failing_bot_is_named_without_its_cards_and_can_be_replaced(bot, amount, says):
    rules = Rules(action_die=["toss"], amount_die=[amount])
    page = Page(Table(["You", bot, Collector()], rules, seed=1))
    state = page.play_until(lambda state: state["stuck"])
    assert state["stuck"].startswith(f"{type(bot).__name__} in seat 1 had to")
    assert says in state["stuck"]
    assert "holding" not in state["stuck"]
    assert not state["steps"]
    page.send("stand-in")
    page.play_until(lambda state: state["phase"] in ("roll", "over"))


def test_the_new_game_screen_sets_everything():
    table = Table(["You", Raises(), Collector()])
    page = Page(table)
    set_up = {
        "seats": [
            {"name": "Red", "bot": None},
            {"name": "Own", "bot": "Raises"},
            {"name": "Easy", "bot": "RandomBot"},
        ],
        "rules": {"action_die": ["swap"], "amount_die": [2], "set_size": 6, "blind_swap": False},
        "flavors": ["jam", "fortune", "macadamia"],
        "first": 2,
    }
    page.send("new-game", setUp=set_up)
    assert page.state["setUp"] == set_up
    assert table.game.pending[0].seat == 2
    assert isinstance(page.panel.match.autoplayer.bots[2], RandomBot)
    game = table.game
    assert (
        "different flavors"
        in page.ask("new-game", setUp=set_up | {"flavors": ["jam"] * 3})["error"]
    )
    assert table.game is game


def test_clicks_and_a_cell_on_two_threads_keep_the_game_whole():
    table = Table(
        ["You", Collector(), Collector()], Rules(action_die=["pass_left"], amount_die=["all"]), 1
    )
    page, game = Page(table), table.game

    def cell():
        while game.turn < 300:
            with suppress(ValueError):  # a click took this turn first
                game.play(game.pending[0].seat, "roll")

    thread = threading.Thread(target=cell)
    thread.start()
    for _ in range(300):
        state = page.state
        page.ask("move" if state["ask"] else "step", moment=state["moment"], choice="roll")
    thread.join(60)
    assert not thread.is_alive()
    assert page.state["turn"] == table.turn == len(table.rolls) == game.turn >= 300


def test_a_flood_of_moves_is_shown_in_part_and_then_at_its_end(monkeypatch):
    from IPython.core.events import EventManager, available_events

    shell = type("Shell", (), {"user_global_ns": {}})()
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    monkeypatch.setattr(throttle, "PER_SECOND", 0)
    table = Table(rules=ENDLESS, seed=1)
    Autoplayer(table.game, [Collector()] * 4).play_out(500)
    assert table._state["turn"] == throttle.BURST
    shell.events.trigger("post_execute")
    assert table._state["turn"] == 500
    assert shell.events.callbacks["post_execute"] == []


def test_the_state_does_not_grow_with_the_game():
    table = Table(rules=ENDLESS, seed=1)
    bots, sizes = Autoplayer(table.game, [Collector()] * 4), []
    for turn in (100, 600):
        bots.play_out(turn)
        table._publish()
        sizes.append(len(str(table._state)))
    assert sizes[1] < 1.05 * sizes[0]


def test_playing_imports_no_heavy_library():
    script = """
import sys
from cookies_widget import Table
from tests.table.page import Page
page = Page(Table(seed=2))
page.table._repr_mimebundle_()
page.send("settings", changes={"odds": True})
page.play_until(lambda state: state["ask"] and state["ask"]["kind"] == "give")
page.finish()
page.send("rolls"), page.send("save"), page.send("review")
heavy = lambda: sorted({"numpy", "scipy", "matplotlib", "numba", "pandas"} & set(sys.modules))
assert heavy() == [], heavy()
page.send("analyze", start=0)
assert "numpy" in heavy()
"""
    path = {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], env=os.environ | path, check=True)
