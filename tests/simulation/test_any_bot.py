"""Bots other than the two reference ones, which play through the engine."""

import itertools
import math
import os
import random
import threading

import joblib
import numpy as np
import pytest
from distributed import Client, LocalCluster

from cookies_widget import Rules, simulate
from cookies_widget._simulation import runs_in_kernel, through_engine
from cookies_widget.bots import Bot, CardCounter, Collector, RandomBot
from cookies_widget.bots._autoplay import BotError

C = Collector()
CELL = """
import os, random
from cookies_widget.bots import Collector

class Impulsive(Collector):
    def grab(self, view, pile):
        open(os.path.join(folder, str(os.getpid())), "w").close()
        return random.choice(pile)

class Careful(Impulsive):
    def grab(self, view, pile):
        super().grab(view, pile)
        return self.random.choice(pile)

class Clumsy(Collector):
    def give(self, view, count):
        return ["milk"] * count if view.turn > 20 else super().give(view, count)

class Broken(Collector):
    def give(self, view, count):
        return view.hand[99] if view.turn > 20 else super().give(view, count)
"""


@pytest.fixture
def cell(tmp_path):
    """Classes that no module holds, like those of a notebook."""
    names = {"__name__": "__main__", "folder": str(tmp_path)}
    exec(CELL, names)
    return names


def same(one, other):
    return all(map(np.array_equal, one._outcomes, other._outcomes))


def processes(folder):
    return {int(path.name) for path in folder.iterdir()}


def test_the_engine_reaches_the_exact_mean():
    results = simulate([type("Same", (Collector,), {})()] * 3, 3_000, seed=1, n_jobs=1)
    assert not results._in_kernel
    assert abs(results.mean.value - 5.82707985) < 4 * results.turns.std() / math.sqrt(3_000)


def test_only_an_unchanged_reference_bot_takes_the_kernel(monkeypatch):
    patched, namesake = Collector(), type("Collector", (Collector,), {})()
    patched.partner = lambda view, seats: seats[0]
    assert runs_in_kernel([C, RandomBot(), C], Rules())
    for bot in (patched, namesake, Bot(), CardCounter(), type("Sub", (RandomBot,), {})()):
        assert not simulate([C, C, bot], 1, seed=1)._in_kernel
    monkeypatch.setattr(Bot, "partner", lambda self, view, seats: seats[0])
    assert not simulate([C] * 3, 1, seed=1)._in_kernel


def test_a_bot_from_a_cell_plays_the_same_games_on_any_number_of_processes(cell, tmp_path):
    bots = [cell["Impulsive"](), C, C, C]
    state = random.getstate()
    alone = simulate(bots, 300, seed=1, n_jobs=1)
    assert random.getstate() == state
    assert processes(tmp_path) == {os.getpid()}
    shared = simulate(bots, 300, seed=1, n_jobs=2)
    assert same(alone, shared)
    assert processes(tmp_path) > {os.getpid()}
    assert shared.game(299).turn == shared.turns[299]


def test_a_slow_run_takes_more_cores_unasked(cell, tmp_path, monkeypatch):
    monkeypatch.setattr(through_engine, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(through_engine, "_WORKER_SECONDS", 1e-4)
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)
    simulate([cell["Impulsive"](), C, C], 50, seed=1)
    assert processes(tmp_path) - {os.getpid()}


def test_dask_gives_the_same_results(cell, tmp_path):
    # A Dask worker draws on the `random` module too, so there a bot must use self.random.
    bots = [cell["Careful"](), C, C, C]
    alone = simulate(bots, 300, seed=1, n_jobs=1)
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        with joblib.parallel_config(backend="dask"):
            shared = simulate(bots, 300, seed=1, n_jobs=-1)
        workers = set(client.run(os.getpid).values())
    assert same(alone, shared)
    assert set() < processes(tmp_path) - {os.getpid()} <= workers


@pytest.mark.parametrize(
    ("name", "problem"), [("Clumsy", r"chose \['milk'"), ("Broken", "raised IndexError")]
)
def test_a_bad_move_is_reported_with_a_way_to_replay_it(cell, name, problem):
    bots, rules, messages = [C, cell[name](), C, C], Rules(blind_swap=False), set()
    for n_jobs in (1, 2):
        with pytest.raises(BotError, match=f"{name} in seat 1 .* holding .*{problem}") as caught:
            simulate(bots, 2_000, rules, seed=4, n_jobs=n_jobs)
        messages.add(str(caught.value))
    (message,) = messages
    assert f"holding {caught.value.game.view(1).hand}," in message
    assert isinstance(caught.value.__cause__, IndexError) == (name == "Broken")

    (advice,) = [line for line in message.splitlines() if "simulate(" in line]
    with pytest.raises(BotError) as again:
        eval(advice, {**cell, "simulate": simulate, "Rules": Rules})
    assert again.value.game._record == caught.value.game._record


def test_a_bot_that_fails_only_in_a_worker_is_still_reported():
    home = os.getpid()

    class Homesick(Collector):
        def grab(self, view, pile):
            return pile[0] if os.getpid() == home else "biscuit"

    with pytest.raises(BotError, match=r"Homesick in seat 0 .* chose 'biscuit'"):
        simulate([Homesick(), C, C], 2_000, seed=1, n_jobs=2)


def test_a_game_that_cannot_be_played_again_is_not_passed_off_as_the_same():
    calls = itertools.count()

    class Moody(Bot):
        def grab(self, view, pile):
            return pile[0] if next(calls) < switch else pile[-1]

    switch = math.inf
    results = simulate([Moody()] * 3, 1, seed=1, n_jobs=1)
    switch = 0
    with pytest.raises(RuntimeError, match="went differently"):
        results.game(0)


def test_changing_a_bot_afterwards_changes_no_game():
    class Sided(Collector):
        def grab(self, view, pile):
            return pile[self.end]

    bot = Sided()
    bot.end = 0
    results = simulate([bot, C, C], 20, seed=1)
    bot.end = -1
    assert [results.game(i).turn for i in range(20)] == list(results.turns)


def test_bots_that_cannot_be_copied_or_sent():
    lock = threading.Lock()

    class Tied(Collector):
        def partner(self, view, seats):
            with lock:
                return seats[0]

    with pytest.raises(ValueError, match=r"cannot be sent.*n_jobs=1"):
        simulate([Tied(), C, C], 2_000, n_jobs=2)
    bot = Tied()
    bot.lock = lock
    with pytest.raises(ValueError, match="own copy of Tied"):
        simulate([bot, C, C], 10)
