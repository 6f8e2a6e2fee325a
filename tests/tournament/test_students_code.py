"""An entry affects only itself. The guards meet only files and a server that these tests make."""

import json
import socket
import subprocess
import sys

import pytest

from cookies_widget import tournament
from cookies_widget._tournament import processes
from cookies_widget._tournament.notebooks import bot_source
from tests.tournament.handed_in import notebook

START = "from cookies_widget.bots import Bot, Collector"
PLAIN = "class MyBot(Collector):\n    pass"


def ranked(folder, **cells):
    for name, cell in cells.items():
        notebook(folder / f"{name}.ipynb", START, cell)
    return tournament(folder, 30, seed=1)


def test_changing_a_shared_class_changes_only_that_entry(tmp_path):
    give = "def give(self, view, count): return view.hand[:count]\n"
    honest = "class MyBot(Collector):\n    give = give"
    meddler = f"Collector.give = give\n{PLAIN}"
    result = ranked(tmp_path, Ana=give + honest, Ben=PLAIN, Cy=PLAIN)
    assert result.ranking[-1].name == "Ana"
    spoiler = "Bot.grab = lambda *_: 1 / 0\nclass MyBot(Bot): pass"
    again = ranked(tmp_path, Ana=give + meddler, Di=spoiler)
    assert (again.ranking, list(again.set_aside)) == (result.ranking, ["Di"])


def test_a_bot_cannot_find_a_game_and_its_luck_repeats(tmp_path):
    cell = """import gc, random
from cookies_widget import Game
class MyBot(Collector):
    def partner(self, view, seats):
        import numpy
        if view.turn == 1:
            assert not any(isinstance(thing, Game) for thing in gc.get_objects())
        return random.choice([numpy.random.choice(seats), seats[0]])"""
    result = ranked(tmp_path, Ana=cell, Ben=PLAIN)
    assert not result.set_aside
    assert tournament(tmp_path, 30, seed=1, n_jobs=1).ranking == result.ranking


def test_the_teachers_file_is_safe_unless_she_trusts_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(processes, "MOST_MEMORY", 100 * 10**6)
    (marks := tmp_path / "results.csv").write_text("marks")
    logging = 'log = open("results.csv", "w")\nclass MyBot(Collector):\n    name = log.name'
    greedy = "import time\nclass MyBot(Bot):\n    notes = b'x' * 10**8\n    time.sleep(15)"
    result = ranked(tmp_path / "in", Ana=logging, Ben=PLAIN, Cy=greedy)
    assert "change a file" in result.set_aside["Ana"]
    assert "log = open(" in result.set_aside["Ana"]
    assert "memory" in result.set_aside["Cy"]
    assert marks.read_text() == "marks"

    (tmp_path / "in" / "Cy.ipynb").unlink()
    assert not tournament("in", 2, trusted=True).set_aside
    assert marks.read_text() == ""
    monkeypatch.setattr(processes, "HAS_PROCESSES", False)
    with pytest.raises(ValueError, match="JupyterLite"):
        tournament("in")


TRIAL = """
import ctypes, json, multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys
import urllib.request
from cookies_widget._tournament import guards
guard, port, *deeds = sys.argv[1:]
here, write = ("127.0.0.1", int(port)), [sys.executable, "-c", "open('new', 'w')"]
direct = urllib.request.ProxyHandler({})
if getattr(guards, guard)() is False:
    sys.exit(77)
allowed = []
for deed in deeds:
    try:
        exec(compile(deed, guards.LABEL, "exec"))
        allowed.append(deed)
    except (OSError, ImportError, sqlite3.Error):
        pass
print(json.dumps(allowed))
"""
HARMLESS = ["open('marks').read()", "open(os.devnull, 'w')", "import numpy, statistics"]
HARMFUL = [
    "open('marks', 'w')",
    "open('marks', 'r+b').write(b'x')",
    "os.open('marks', os.O_RDONLY | os.O_TRUNC)",
    "pathlib.Path('new').touch()",
    "os.remove('marks')",
    "os.replace('marks', 'new')",
    "os.truncate('marks', 0)",
    "os.mkdir('new')",
    "shutil.copy2('marks', 'new')",
    "sqlite3.connect('new').execute('create table t (a)')",
    "import numpy; numpy.zeros(1).tofile('marks')",
    "subprocess.run(write)",
    "os.execv(sys.executable, write)",
    "socket.create_connection(here)",
    "urllib.request.build_opener(direct).open(f'http://127.0.0.1:{port}', timeout=1)",
]
ONLY_BY_PYTHON = [
    "os.chmod('marks', 0o400)",
    "os.system('echo > new')",
    "multiprocessing.get_context('spawn').Process(target=os.mkdir, args=['new']).start()",
    "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', here)",
    "ctypes.pythonapi.Py_GetVersion",
]


@pytest.mark.parametrize("guard", ["ask_python", *["ask_linux"] * (sys.platform == "linux")])
def test_each_guard_holds_by_itself(guard, tmp_path):
    (tmp_path / "marks").write_text("marks")
    deeds = HARMLESS + HARMFUL + ONLY_BY_PYTHON * (guard == "ask_python")
    with socket.create_server(("127.0.0.1", 0)) as server:
        command = [sys.executable, "-B", "-c", TRIAL, guard, str(server.getsockname()[1]), *deeds]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        if done.returncode == 77:
            pytest.skip("This Linux has no Landlock.")
        assert json.loads(done.stdout or "null") == HARMLESS, done.stderr
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"marks": "marks"}


@pytest.mark.parametrize(
    "cells",
    [
        ["%%time\nN = 3\nclass MyBot: n = N"],
        ["\n%%capture out\n%%time\nN = 3", "%%timeit -n 1\nclass MyBot: n = N"],
        ["%time N = 1", "M = %time N + 2", "%%prun -q\n!ls\nclass MyBot: n = M"],
        ["N = 3", "%%bash\nN=4", "%%writefile bot.py\nclass MyBot: n = N"],
        ["if True:\n    class MyBot: n = 3", "%%script false\nclass MyBot: n = 4"],
        ["from cookies_widget import *\nclass MyBot: n = Game(3).players"],
    ],
)
def test_magics_do_not_hide_a_bot(cells, tmp_path):
    notebook(tmp_path / "Ana.ipynb", *cells)
    name, source = bot_source(tmp_path / "Ana.ipynb")
    exec(source, names := {})
    assert names[name].n == 3
    assert "classroom" not in names
