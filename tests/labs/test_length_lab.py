import io
import sys
import threading
import time
import types
from base64 import b64decode

import numpy as np
import pytest
from PIL import Image

from cookies_widget import Rules, labs, probability, simulate
from cookies_widget._hosts.widget import panel_of
from cookies_widget._lessons.experiments import lengths
from cookies_widget._simulation import length_runs
from cookies_widget.bots import Bot, Collector, RandomBot
from tests.labs.page import send
from tests.page import Page


class Hoarder(Collector):
    pass


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(length_runs, "ENGINE_GAMES", 150)


def click(widget, kind, **body):
    """The state with its chart's, once the page has asked for the games that it lacks."""
    page = Page(widget)
    page.send(kind, **body)
    if kind not in ("more", "watch", "longest", "close"):
        page.send("more")
    return shown(widget)


def shown(widget):
    return widget._state | (widget._state["chart"] or {})


def settled(lab):
    """The state once the page has asked for more until there is none."""
    deadline = time.monotonic() + 120
    while (state := click(lab._chart, "more"))["growing"] or state["solving"]:
        assert time.monotonic() < deadline
        time.sleep(0 if state["growing"] else 0.05)
    return state


@pytest.mark.parametrize("bots", [[RandomBot()] * 4, [Hoarder(), *[Collector()] * 3]], ids=repr)
def test_its_games_are_those_of_simulate(bots, few_games):
    lab = labs.LengthLab(bots, seed=3)
    first = lab.results.games
    now = settled(lab)["now"]
    assert first < lab.results.games == now["games"] == sum(now["counts"])
    same = simulate(bots, now["games"], seed=3, n_jobs=1)
    assert np.array_equal(lab.results.turns, same.turns)
    assert (now["mean"], now["median"]) == (same.mean.value, same.median.value)
    step = shown(lab._chart)["step"]
    assert now["counts"][2] == np.sum((same.turns >= 2 * step) & (same.turns < 3 * step))
    assert now["counts"][-1] <= 0.02 * now["games"]


def test_the_controls_set_the_players_strategies_and_dice():
    lab = labs.LengthLab(seed=1)
    click(lab._chart, "players", n=6)
    click(lab._chart, "everyone", bot="RandomBot")
    click(lab._chart, "seat", seat=1, bot="Collector")
    click(lab._chart, "face", face="toss", change=1)
    click(lab._chart, "face", face=1, change=-1)
    state = click(lab._chart, "set", size=4)
    assert [type(bot) for bot in lab.results.bots] == [RandomBot, Collector, *[RandomBot] * 4]
    assert lab.results.rules == Rules(
        action_die=[*Rules().action_die, "toss"], amount_die=Rules().amount_die[1:], set_size=4
    )
    assert state["now"]["name"] == (
        "1 RandomBot, 1 Collector, 4 RandomBots; "
        "action die: swap ×2, pass left ×1, pass right ×1, toss ×3; "
        "amount die: 2 ×1, 3 ×1, all ×1, milk ×2; sets of 4"
    )
    assert not any("assumption" in note for note in state["notes"])
    assert any("assumption" in note for note in click(lab._chart, "usual")["notes"])
    assert lab.results.rules == Rules()


def test_a_pinned_set_up_stays_on_the_same_bars():
    lab = labs.LengthLab(seed=1)
    before = lab.results
    assert lab.pinned is None
    assert click(lab._chart, "pin", on=True)["pinned"] is None  # nothing to compare it with yet
    assert "small enough to be luck" in click(lab._chart, "again")["contrast"]
    assert not np.array_equal(lab.results.turns, before.turns)
    state = click(lab._chart, "everyone", bot="RandomBot")
    assert lab.pinned is before
    assert state["pinned"]["counts"][0] == np.sum(before.turns < state["step"])
    ratio = lab.results.mean.value / before.mean.value
    assert f"These games last {ratio:.1f} times as long" in state["contrast"]
    click(lab._chart, "everyone", bot="Collector")
    assert "turns longer than the pinned" in click(lab._chart, "players", n=5)["contrast"]
    assert click(lab._chart, "pin", on=False)["pinned"] is lab.pinned is None


@pytest.mark.parametrize("threads", [True, False])
def test_three_players_get_the_exact_curve(threads, monkeypatch):
    def refuse(self):
        raise RuntimeError("can't start new thread")

    lengths._known.clear()
    lab = labs.LengthLab(3, seed=1)
    assert click(lab._chart, "more")["exact"] is None  # the histogram does not wait for it
    if not threads:
        monkeypatch.setattr(threading.Thread, "start", refuse)
    exact, known = settled(lab)["exact"], probability.game_length([Collector()] * 3)
    assert exact["chances"][:-1] == pytest.approx(
        [known[t] for t in range(len(exact["chances"]) - 1)]
    )
    assert sum(exact["chances"]) == pytest.approx(1)
    assert exact["figures"] == {"mean": "5.83", "interval": "", "median": "5", "most": "12"}
    state = click(lab._chart, "players", n=4)
    assert state["exact"] is None
    assert any("only for three players" in note for note in state["notes"])


def test_a_bar_opens_its_games_one_after_another():
    lab = labs.LengthLab(seed=1)
    settled(lab)
    click(lab._chart, "watch", low=9, high=9)
    first = lab.table
    assert (first.game.turn, lab.children[1]) == (9, first)
    assert "won in 9 turns" in click(lab._chart, "watch", low=9, high=9)["watching"]
    assert lab.table.game.rolls != first.game.rolls
    assert first.comm is None  # closed, so that watching many games holds no memory
    click(lab._chart, "longest")
    assert lab.table.game.turn == lab.results.turns.max()
    lab.watch(0)
    assert lab.table.game.winner is not None
    assert "won on the deal" in shown(lab._chart)["watching"]
    click(lab._chart, "close")
    assert (lab.table, len(lab.children)) == (None, 1)
    with pytest.raises(ValueError, match="None of these 20,000 games is of that length"):
        lab.watch(500)


def test_games_that_never_end_are_reported_and_not_averaged():
    lab = labs.LengthLab(3, rules=Rules(action_die=["pass_left"], amount_die=["all"]), seed=1)
    state = settled(lab)
    assert state["now"]["counts"][-1] == lab.results.unfinished > 0.9 * lab.results.games
    assert state["now"]["mean"] is state["now"]["median"] is None
    assert state["now"]["figures"]["mean"].startswith("at least")
    assert state["exact"]["figures"]["mean"] == "infinite"
    cut_off, endless = state["warnings"]
    assert "had no winner after 20,000 turns" in cut_off
    assert f"{316 / 323:.1%} of games never end" in endless


def test_without_numba_and_scipy_it_plays_fewer_games_and_says_so(monkeypatch):
    with_numba = simulate([Collector()] * 3, 1_000, seed=1).turns.tolist()
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setitem(sys.modules, "scipy", None)
    lab = labs.LengthLab(3, seed=1)
    notes = " ".join(click(lab._chart, "more")["notes"])
    assert "Numba is not available here, so the lab plays fewer games" in notes
    assert "needs SciPy" in notes
    # One answer plays only until a small allowance of turns is used up.
    assert lab.results.turns.sum() < length_runs.PLAIN_STEP
    assert lab.results.turns.tolist() == with_numba[: lab.results.games]
    assert shown(lab._chart)["growing"]


def test_a_bot_that_breaks_is_named_and_the_chart_stays():
    class Fragile(Bot):
        broken = False

        def grab(self, view, pile):
            return "teapot" if Fragile.broken else pile[0]

    lab = labs.LengthLab([Fragile(), *[Collector()] * 3], seed=1)
    before = lab.results
    Fragile.broken = True
    assert "Fragile in seat 0" in send(lab._chart, "more")["error"]
    assert not shown(lab._chart)["growing"]
    send(lab._chart, "everyone", bot="Fragile")
    assert "teapot" in send(lab._chart, "more")["error"]
    assert lab.results is before
    assert click(lab._chart, "everyone", bot="Collector")["now"]["name"] == "4 Collectors"


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        ("players", {"n": 9}, "number of players"),
        ("everyone", {"bot": "os"}, "not a strategy"),
        ("seat", {"seat": 4, "bot": "Collector"}, "The seat"),
        ("face", {"face": "juggle", "change": 1}, "face"),
        ("face", {"face": "toss", "change": -1}, "from 1 to 100 faces"),
        ("set", {"size": 7}, "size of a set"),
        ("watch", {"low": "5"}, "proper"),
    ],
)
def test_a_bad_message_changes_nothing(kind, body, cause):
    lab = labs.LengthLab(rules=Rules(action_die=["toss"]), seed=1)
    before = lab._chart._state
    assert cause in send(lab._chart, kind, **body)["error"]
    assert lab._chart._state == before


@pytest.mark.parametrize(
    ("bots", "cause"), [(2, "number of players"), ([Collector] * 3, "parentheses"), ("abc", "bots")]
)
def test_bad_players_are_named(bots, cause):
    with pytest.raises(ValueError, match=cause):
        labs.LengthLab(bots)


def test_where_widgets_cannot_run_it_is_a_picture_and_a_steady_line():
    lab = labs.LengthLab()
    settled(lab)
    data, metadata = lab._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == lab.model_id
    assert data["text/plain"] == repr(labs.LengthLab()) == metadata["image/png"]["alt"]
    picture = Image.open(io.BytesIO(b64decode(data["image/png"]))).convert("RGB")
    red, _, blue = np.asarray(picture).astype(int).T
    assert np.mean(blue > red + 100) > 0.05  # the bars


def test_it_plays_a_bot_whose_cell_was_run_again_and_never_passes_the_old_one_off(monkeypatch):
    def define(source):
        exec(f"from cookies_widget.bots import Bot\nclass MyBot(Bot):\n    {source}", vars(cells))

    cells = types.ModuleType("cells")
    monkeypatch.setitem(sys.modules, "cells", cells)
    define("pass")
    lab = labs.LengthLab([cells.MyBot(), Collector(), Collector()], seed=1)
    click(lab._chart, "more")
    click(lab._chart, "pin", on=True)
    define("improved = True")
    panel_of(lab._chart)._notice_changes()
    assert shown(lab._chart)["outdated"]
    assert "before your change" in shown(lab._chart)["now"]["name"]
    state = click(lab._chart, "more")
    assert lab.results.bots[0].improved
    assert (state["outdated"], state["now"]["name"]) == (False, "1 MyBot, 2 Collectors")
    assert "before your change" in state["pinned"]["name"]
    define("def __init__(self, greed): ...")
    assert "Run this lab's cell again" in send(lab._chart, "more")["error"]
