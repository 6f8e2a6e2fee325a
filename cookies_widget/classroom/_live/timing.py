"""The time limit on a lesson's cells. They are timed in another process, which can be ended."""

import ast
import json
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, Queue
from typing import Any, NamedTuple

from ..._lessons.lesson import built_in
from ..._lessons.shown import makes_a_widget
from ..._panel import making_for_a_room
from ..._work import Work, using

SLOWEST = 0.25  # seconds. Everyone else waits while a student's cell runs.
PATIENCE = 5.0  # for a cell to end, or else to load another module
_LOADING = 90.0  # for Python to start, or for Numba to compile
_MOST_RUNS = 3  # a cell is judged by its best: any one run may pay for imports or for a collection
_WHY = f"it would run for each student in turn. The most is {SLOWEST} s."


class Slow(NamedTuple):
    at: int  # counted from 0
    why: str


def slow_cell(sources: Sequence[str]) -> Slow | None:
    """The first cell that takes too long, whether it computes, sleeps or never ends."""
    shipped = {cell.source for lesson in built_in().values() for cell in lesson.cells}
    known = (source in shipped or _only_makes_widgets(source) for source in sources)
    return None if all(known) else timed(sources)


def _only_makes_widgets(source: str) -> bool:
    def plain(node: ast.AST) -> bool:
        match node:
            case ast.ImportFrom(module):
                return module == "cookies_widget"
            case ast.Call(_, values, keywords) if makes_a_widget(node):
                return all(map(plain, [*values, *(keyword.value for keyword in keywords)]))
            case ast.Expr(value) | ast.Assign([ast.Name()], value):
                return plain(value)
            case ast.List(items) | ast.Tuple(items):
                return all(map(plain, items))
            case ast.Dict(keys, values):
                return all(key and plain(key) for key in [*keys, *values])
        return isinstance(node, ast.Constant | ast.Name)

    return all(map(plain, ast.parse(source).body))


def timed(sources: Sequence[str]) -> Slow | None:
    command = [sys.executable, "-c", f"from {__name__} import run_trial; run_trial()"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    news: Queue[Any] = Queue()
    with subprocess.Popen(command, env=environment, **pipes) as trial:
        assert trial.stdin

        def listen() -> None:
            with suppress(ValueError):  # it was ended in the middle of a line
                for line in trial.stdout or ():
                    news.put(json.loads(line))
            news.put({"stopped": True})

        try:
            threading.Thread(target=listen, daemon=True).start()
            with trial.stdin:
                trial.stdin.write(json.dumps(sources).encode())
            return _followed(news)
        finally:
            trial.kill()


def _followed(news: Queue[Any]) -> Slow | None:
    index, patience = None, _LOADING
    while True:
        try:
            heard = news.get(timeout=patience)
        except Empty:
            heard = {}
        if "verdict" in heard:
            return heard["verdict"] and Slow(*heard["verdict"])
        if "running" in heard:
            index, patience = heard["running"], _LOADING if heard["compiling"] else PATIENCE
        elif index is None:
            raise OSError("Python could not be started to try the lesson out.")
        elif heard:
            return Slow(index, "It stops Python, or uses up the computer's memory.")
        else:
            return Slow(index, f"It had not finished after {patience:g} s, and {_WHY}")


def run_trial() -> None:
    """In the other process. Errors are passed over: the class's own trial names them."""
    from ... import Table, classroom, labs  # noqa: F401  # loaded before the clock starts

    sources, index, compiling = json.load(sys.stdin), 0, False
    parent = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def say(**news: object) -> None:
        print(json.dumps(news), file=parent, flush=True)

    def on_import(event: str, about: tuple[Any, ...]) -> None:
        nonlocal compiling
        if event == "import" and about[0] not in tried:
            tried.add(about[0])
            compiling = compiling or about[0].startswith("numba")
            say(running=index, compiling=compiling)

    tried: set[str] = set()
    sys.addaudithook(on_import)
    best = [math.inf] * len(sources)
    for run in range(1, _MOST_RUNS + 1):
        names = {"__name__": "__main__", "display": lambda *_: None}
        with using(Work()), making_for_a_room(threading.RLock()):
            for index, source in enumerate(sources):
                say(running=index, compiling=(compiling := False))
                best[index] = min(best[index], _seconds(source, names))
                if run == _MOST_RUNS and best[index] > SLOWEST:
                    return say(verdict=[index, f"It takes {best[index]:.1f} s, and {_WHY}"])
        if max(best, default=0) <= SLOWEST:
            break
    return say(verdict=None)


def _seconds(source: str, names: dict[str, Any]) -> float:
    """Waiting counts if it is the cell's own, and not if it is only a busy computer's."""
    began, working = time.perf_counter(), time.thread_time()
    with suppress(Exception, SystemExit):
        exec(source, names)
    passed, worked = time.perf_counter() - began, time.thread_time() - working
    return passed if passed > min(20 * worked, 4 * SLOWEST) else worked
