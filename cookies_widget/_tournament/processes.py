"""Starts each entry's process, and ends one that hangs, dawdles or eats the computer's memory."""

import io
import json
import os
import pickle
import subprocess
import sys
import threading
import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import Any, Protocol

from .._simulation.through_engine import borrowed_luck
from .player import READY, Entry, FaultError, Place, Player, Question, Terms, blamed

HAS_PROCESSES = sys.platform != "emscripten"
MOST_MEMORY = 500 * 10**6  # bytes, for an entry from a folder
_SLOW = 0.02  # seconds for an average choice: CardCounter takes a two-hundredth of that
_FOR_IMPORTS = 20  # seconds more, for making a bot
_LONGEST_LINE = 10**6
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {Player.__module__} import serve; serve()"
# The same order in sets on every run, and no pool of threads in each of 40 processes.
_SETTINGS = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


class Contestant(Protocol):
    """An entry as the referee meets it. `enter` and `answers` raise FaultError."""

    def enter(self) -> None: ...
    def ask(self, left: list[Place], questions: list[Question]) -> None: ...
    def answers(self) -> list[Any]: ...


class _Pace:
    """How long a bot has kept the referee waiting."""

    def __init__(self, timeout: float) -> None:
        self._timeout, self._seconds, self._choices = timeout, 0.0, 0

    def add(self, seconds: float, choices: int) -> None:
        self._seconds += seconds
        self._choices += choices
        each = self._seconds / max(1, self._choices)
        if self._seconds > self._timeout and each > _SLOW:
            raise FaultError(f"It is too slow: {each:.2g} s for an average choice.")


class _Process:
    def __init__(self, entry: Entry, terms: Terms) -> None:
        self._entry, self._terms, self._pace = entry, terms, _Pace(terms.timeout)
        self._deadline: float | None = None
        self._reason = "It crashed the Python that ran it."
        self._owed, self._watched = 0, None
        command = [sys.executable, "-P", "-B", "-c", _START, *map(str, sys.path)]
        pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process: Any = subprocess.Popen(
            command, stderr=subprocess.STDOUT, env=os.environ | _SETTINGS, **pipes
        )

    def enter(self) -> None:
        import psutil

        said = b""
        while not (line := self._process.stdout.readline()).startswith(READY):
            said += line
            if not line:
                problem = said.decode(errors="replace")[-2000:]
                raise RuntimeError(f"A process for a bot could not be started.\n{problem}")
        # On Windows the process that was started is only a launcher.
        self._watched = psutil.Process(int(line.removeprefix(READY)))
        self._send((self._entry, self._terms))
        self._receive(_FOR_IMPORTS)

    def ask(self, left: list[Place], questions: list[Question]) -> None:
        self._owed = len(questions)
        self._send((left, questions))

    def answers(self) -> list[Any]:
        choices: list[Any] = []
        while len(choices) < self._owed:
            started = time.monotonic()
            choices += (more := self._receive())
            self._pace.add(time.monotonic() - started, len(more))
        return choices[: self._owed]

    def _send(self, message: object) -> None:
        self._deadline = time.monotonic() + self._terms.timeout + _FOR_IMPORTS
        with suppress(OSError):  # it has ended, as reading will show
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()
        self._deadline = None

    def _receive(self, extra: float = 0) -> list[Any]:
        self._deadline = time.monotonic() + self._terms.timeout + extra
        line = self._process.stdout.readline(_LONGEST_LINE)
        self._deadline = None
        try:
            said = json.loads(line)  # never a pickle, which would run the entry's code here
        except (ValueError, RecursionError):
            said = self._reason
        if not isinstance(said, list):
            raise FaultError(str(said)[:600])
        return said

    def check(self) -> None:
        """Called from another thread, since the referee may be waiting for this very bot."""
        import psutil

        if time.monotonic() > (self._deadline or float("inf")):
            seconds = self._terms.timeout
            self._reason = f"It did not return within {seconds:g} s. Is it stuck in a loop?"
            self._process.kill()
        with suppress(psutil.Error):
            watched = self._terms.guarded and self._watched
            if watched and watched.memory_info().rss > MOST_MEMORY:
                self._reason = f"It took more than {MOST_MEMORY // 10**6} MB of memory."
                self._process.kill()

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


class _Here:
    """In a browser, which has no processes."""

    def __init__(self, entry: Entry, terms: Terms) -> None:
        self._entry, self._terms, self._pace = entry, terms, _Pace(terms.timeout)
        self._choices: Iterable[Any] = ()

    def enter(self) -> None:
        with _blaming():
            self._player = Player(self._entry, self._terms)

    def ask(self, left: list[Place], questions: list[Question]) -> None:
        self._choices = self._player.answers(left, questions)

    def answers(self) -> list[Any]:
        choices, started = [], time.monotonic()
        with _blaming():
            for choice in self._choices:
                choices.append(choice)
                self._pace.add(time.monotonic() - started, 1)
                started = time.monotonic()
        return choices


@contextmanager
def _blaming() -> Iterator[None]:
    with (
        Path(os.devnull).open("w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
        warnings.catch_warnings(action="ignore"),
    ):
        stdin, sys.stdin = sys.stdin, io.StringIO()
        try:
            yield
        except (Exception, SystemExit) as error:
            raise blamed(error) from None
        finally:
            sys.stdin = stdin


@contextmanager
def started(entries: Iterable[Entry], terms: Terms) -> Iterator[Sequence[Contestant]]:
    if not HAS_PROCESSES:
        with borrowed_luck():
            yield [_Here(entry, terms) for entry in entries]
        return
    processes: list[_Process] = []
    over = threading.Event()

    def watch() -> None:
        while not over.wait(0.1):
            for process in processes:
                process.check()

    with ExitStack() as stack:
        for entry in entries:
            processes.append(_Process(entry, terms))
            stack.callback(processes[-1].close)
        stack.callback(over.set)
        threading.Thread(target=watch, daemon=True).start()
        yield processes
