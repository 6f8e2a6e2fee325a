"""Interrupts, progress bars, missing libraries and the kernel's cache."""

import os
import subprocess
import sys
import threading
import warnings

import numpy as np
import pytest
from jupyter_client.manager import start_new_kernel

from cookies_widget import Rules, simulate
from cookies_widget._kernel import layout, machine_code
from cookies_widget._kernel.instructions import Words
from cookies_widget._simulation import (
    UnfinishedWarning,
    job,
    progress,
    through_kernel,
)
from cookies_widget.bots import CardCounter, Collector

C = Collector()
START = """
import sys
from cookies_widget import Rules, compare, simulate
from cookies_widget.bots import Collector, RandomBot
"""


def python(code, **environment):
    command = [sys.executable, "-W", "error", "-c", code]
    return subprocess.check_output(command, text=True, env={**os.environ, **environment}).split()


@pytest.fixture(scope="module")
def notebook():
    manager, client = start_new_kernel(startup_timeout=120)
    client.execute_interactive(START + "class Mine(RandomBot): pass", timeout=120)
    yield manager, client
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("bot", ["RandomBot", "Mine"])
@pytest.mark.parametrize("n_jobs", [1, 2])
def test_a_long_run_shows_a_bar_and_stops_when_interrupted(notebook, bot, n_jobs):
    manager, client = notebook
    frames = []

    def interrupt_once_under_way(message):
        if " games, " in message["content"].get("text", ""):
            frames.append(message)
            if len(frames) == 2:
                manager.interrupt_kernel()

    endless = f"simulate([{bot}()] * 8, 10**7, n_jobs={n_jobs}, progress=True)"
    reply = client.execute_interactive(
        endless, output_hook=interrupt_once_under_way, timeout=120, stop_on_error=False
    )
    assert reply["content"]["ename"] == "KeyboardInterrupt"
    again = f"assert simulate([{bot}()] * 3, 4, n_jobs={n_jobs}).games == 4"
    assert client.execute_interactive(again, timeout=120)["content"]["status"] == "ok"


@pytest.mark.filterwarnings("ignore:.*had no winner")
def test_the_kernel_hands_back_control_after_a_bounded_number_of_turns():
    endless = Rules(action_die=["swap"], amount_die=["all"])
    results = simulate([C] * 8, 1, endless, seed=1)
    words = through_kernel.Runner(results._job)._call(0, 10_000)
    assert (words >> 16).sum() <= through_kernel._BUDGET + results.max_turns


def test_an_interrupt_leaves_no_thread_running(monkeypatch):
    def interrupt(self, games, cut_off=False):
        self.done += games
        if self.done > 20_000:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress.Progress, "add", interrupt)
    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        simulate([C] * 8, 10**7, n_jobs=3)
    assert set(threading.enumerate()) <= before


@pytest.mark.parametrize(
    ("wanted", "patience", "shown"), [(None, 1e9, False), (None, -1, True), (False, -1, False)]
)
def test_a_bar_appears_only_for_a_slow_run(capsys, monkeypatch, wanted, patience, shown):
    monkeypatch.setattr(progress, "PATIENCE", patience)
    simulate([CardCounter()] * 3, 5, progress=wanted)
    assert (" games, " in "".join(capsys.readouterr())) == shown


def test_the_limit_on_games_follows_the_free_memory(monkeypatch):
    assert 10**7 < job.free_memory() < 10**14
    monkeypatch.setattr(job, "free_memory", lambda: 2_000_000)
    with pytest.raises(ValueError, match="room here for about 100,000 games"):
        simulate([C] * 4, 100_001)


def test_it_runs_with_only_numpy_as_in_a_browser():
    code = (
        """
import sys, threading
for name in "numba llvmlite joblib tqdm scipy matplotlib pandas".split():
    sys.modules[name] = None
threading.Thread.start = None
"""
        + START
        + """
from cookies_widget import probability
results = simulate([Collector()] * 4, 100, seed=1, n_jobs=-1, progress=True)
results._repr_html_(), results.endings, compare([Collector(), RandomBot(), RandomBot()], 9).verdict
print(results.turns.sum(), results.game(99).turn == results.turns[99])
for call in results.plot, results.to_pandas, lambda: probability.expected_turns([Collector()] * 3):
    try:
        call()
    except ImportError as error:
        print("%pip" in str(error))
"""
    )
    assert python(code) == [str(simulate([C] * 4, 100, seed=1).turns.sum()), *["True"] * 4]


def test_a_broken_numba_falls_back_to_plain_python(tmp_path):
    (tmp_path / "numba.py").write_text("raise RuntimeError('Numba needs an older NumPy')")
    code = f"""{START}
import pytest
with pytest.warns(RuntimeWarning, match="slower: Numba needs an older NumPy"):
    print(*simulate([Collector()] * 4, 5, seed=1).turns)
"""
    turns = python(code, PYTHONPATH=str(tmp_path), NUMBA_CACHE_DIR=str(tmp_path))
    assert list(map(int, turns)) == simulate([C] * 4, 5, seed=1).turns.tolist()


def test_a_second_session_loads_the_kernel_without_compiling():
    code = START + 'print(simulate([Collector()] * 4, seed=1).turns.sum(), "numba" in sys.modules)'
    total = str(simulate([C] * 4, seed=1).turns.sum())
    assert python(code) == [total, "False"]


def double(words: Words, count: int) -> int:
    """Stands in for the kernel, which takes seconds to compile."""
    for place in range(count):
        words[place] *= 2
    return count


def doubles_as_machine_code():
    code, words = machine_code._loaded.__wrapped__(double), np.array([1, 2, 3], np.int64)
    return code(words.ctypes.data, 2) == 2 and words.tolist() == [2, 4, 3]


def test_a_damaged_cache_is_compiled_again(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert doubles_as_machine_code()
    (cached,) = tmp_path.glob("*/kernel-*")
    whole = cached.read_bytes()
    for damaged in (b"", whole[:-100], whole[:200] + b"\xff" * 8 + whole[208:]):
        cached.write_bytes(damaged)
        assert machine_code._read(cached) is None
    assert doubles_as_machine_code()
    assert machine_code._read(cached)


def test_the_cache_moves_on_from_a_folder_that_cannot_be_written(tmp_path, monkeypatch):
    # A file in a folder's place stops even an administrator from writing there.
    (tmp_path / "__pycache__").touch()
    monkeypatch.setattr(machine_code, "_HERE", tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    paths = [folder / "kernel.bin" for folder in machine_code._cache_folders()]
    machine_code._write(paths, b"code")
    assert list(map(machine_code._read, paths)) == [None, b"code"]
    assert paths[1].is_relative_to(tmp_path / "home")


def test_with_nowhere_to_cache_it_compiles_quietly(tmp_path, monkeypatch, recwarn):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert doubles_as_machine_code()
    assert not recwarn


def test_a_changed_llvmlite_costs_only_the_cache(monkeypatch):
    def changed(*arguments):
        raise AttributeError("module 'llvmlite.binding' has no attribute 'ObjectFileRef'")

    monkeypatch.setattr(machine_code, "_link", changed)
    assert doubles_as_machine_code()


@pytest.mark.parametrize("constant", ["HAND", "SWAP", "PASS_LEFT", "TOSS"])
def test_the_cache_is_keyed_on_the_engines_constants(monkeypatch, constant):
    before = machine_code._stamp("")
    monkeypatch.setattr(layout, constant, 9)
    assert machine_code._stamp("") != before


@pytest.mark.parametrize("bot", [C, CardCounter()])
@pytest.mark.parametrize("n_jobs", [1, 2])
def test_dice_that_never_end_are_warned_of_long_before_the_run_would(bot, n_jobs, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    endless = Rules(action_die=["pass_left"], amount_die=["all"])
    with warnings.catch_warnings():
        warnings.simplefilter("error", UnfinishedWarning)
        with pytest.raises(UnfinishedWarning, match="A game had no winner after max_turns=1,000"):
            simulate([bot] * 4, 1e6, endless, 1, max_turns=1e3, n_jobs=n_jobs, progress=False)
