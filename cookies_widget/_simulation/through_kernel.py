"""Runs a job in the kernel, on threads if it is compiled, and turns its traces into games."""

import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._engine.cards import deck
from .._engine.game import Game, replay
from .._engine.moves import Move
from .._engine.record import Record
from .._kernel import layout
from .._kernel.games import play
from .._kernel.machine_code import fastest, is_compiled
from ..bots import Collector
from .job import Job, Outcomes
from .progress import Progress

_BUDGET = 50_000  # turns in one call: a few milliseconds, so that no core waits long for another
_PLAIN_BUDGET = 1_000
_BLOCK = 16_384  # games in one call, at most
_NOTHING = np.zeros(0, np.int64)


class Runner:
    """One job, in the kernel's own terms."""

    def __init__(self, job: Job) -> None:
        self._play, self._compiled, self._job = fastest(play), is_compiled(), job
        rules, players = job.rules, len(job.bots)
        self._rolls = np.array(layout.faces_of(rules), np.int64)
        rows = [[*map(layout.packed, hands), roller] for hands, roller in job.starts]
        self._starts = np.array(rows, np.int64).ravel()
        self._cut_off = False
        self._settings = layout.Settings(
            key=layout.key_of(job.seed),
            players=players,
            collectors=sum((type(bot) is Collector) << seat for seat, bot in enumerate(job.bots)),
            deck=layout.packed(deck(job.flavors)),
            faces=len(self._rolls),
            set_size=rules.set_size,
            blind_swap=rules.blind_swap,
            max_turns=job.max_turns,
            repeats=job.repeats,
            budget=_BUDGET if self._compiled else _PLAIN_BUDGET,
            room=0,
            snapshots=0,
        )

    def _call(
        self, first: int, stop: int, trace: NDArray[np.int64] = _NOTHING, **changes: int
    ) -> NDArray[np.int64]:
        """A word for each of the games from `first` on that the budget allows."""
        settings = np.array(self._settings._replace(**changes), np.int64)
        out = np.empty(stop - first, np.int64)
        arrays = (settings, self._rolls, self._starts, out, trace)
        return out[: self._play(*arrays, first, stop) - first]

    def fill(self, outcomes: Outcomes, first: int, stop: int) -> int:
        """Play a moment's worth of these games, and say how many that was."""
        words = self._call(first, stop)
        rows = slice(first, first + len(words))
        outcomes.turns[rows] = words >> 16
        outcomes.last_rolls[rows] = words >> 8 & 255
        outcomes.winners[rows] = (words & 255) - 1
        if not self._cut_off and outcomes.winners[rows].min() == layout.NOBODY:
            self._cut_off = True
        return len(words)

    def run(self, progress: Progress) -> Outcomes:
        games = self._job.games
        outcomes = Outcomes.empty(games)
        # One call is all that a small job needs, and it tells how much a call gets through.
        done = block = self.fill(outcomes, 0, min(games, _BLOCK))
        progress.add(done)
        threads = 1 if games - done <= block or not self._compiled else _threads(self._job.n_jobs)
        if threads > 1:
            self._share(outcomes, iter(range(done, games, block)), block, threads, progress)
            return outcomes
        while done < games:
            played = self.fill(outcomes, done, min(games, done + _BLOCK))
            done += played
            self._report(progress, played)
        return outcomes

    def _report(self, progress: Progress, games: int) -> None:
        # A quick run needs no warning before the one at its end.
        progress.add(games, cut_off=self._cut_off and progress.slow)

    def _share(
        self, outcomes: Outcomes, blocks: Iterator[int], size: int, threads: int, progress: Progress
    ) -> None:
        stopped, lock = threading.Event(), threading.Lock()
        played, reported = [0] * threads, 0

        def work(thread: int) -> None:
            first = stop = 0
            while not stopped.is_set():
                if first == stop:
                    with lock:
                        first = next(blocks, -1)
                    if first < 0:
                        return
                    stop = min(first + size, self._job.games)
                count = self.fill(outcomes, first, stop)
                first += count
                played[thread] += count

        with ThreadPoolExecutor(threads) as pool:
            try:
                running = {pool.submit(work, thread) for thread in range(threads)}
                while running:
                    finished, running = wait(running, 0.1, FIRST_EXCEPTION)
                    for future in finished:
                        future.result()
                    news = sum(played) - reported
                    reported += news
                    self._report(progress, news)
            finally:
                stopped.set()

    def record(self, number: int) -> Record:
        """Game `number`, played again with every move written down."""
        trace = np.zeros(1, np.int64)
        self._call(number, number + 1, trace, room=1)  # the first time only counts the moves
        trace = np.zeros(trace[0] + 1, np.int64)
        self._call(number, number + 1, trace, room=trace.size)
        moves = [_move(word) for word in trace[1:].tolist()]
        players, job = len(self._job.bots), self._job
        first = job.starts[number // job.repeats][1] if job.starts else 0
        deal = [move.value for move in moves[:players]]
        return Record(job.rules, job.flavors, first, deal, moves[players:])

    def deals(self, games: range) -> NDArray[np.int64]:
        """Each seat's hand in each deal."""
        return self._snapshots(
            games, np.ones(len(games), np.int32), Progress(0, False), max_turns=0
        )

    def turn_ends(self, games: range, outcomes: Outcomes, progress: Progress) -> NDArray[np.int64]:
        """A snapshot of each seat at the deal and after each turn, game by game."""
        return self._snapshots(games, outcomes.turns[games.start : games.stop] + 1, progress)

    def _snapshots(
        self, games: range, lengths: NDArray[np.int32], progress: Progress, **changes: int
    ) -> NDArray[np.int64]:
        players = len(self._job.bots)
        words = np.zeros(int(lengths.sum()) * players, np.int64)
        done, room = 0, words
        while done < len(games):
            part = games[done : done + _BLOCK]
            played = len(self._call(part.start, part.stop, room, snapshots=room.size, **changes))
            room = room[int(lengths[done : done + played].sum()) * players :]
            done += played
            progress.add(played)
        return words

    def game(self, number: int) -> Game:
        return replay(self.record(number))


def _move(word: int) -> Move:
    kind, seat = word >> layout.KIND_SHIFT, word >> layout.SEAT_SHIFT & 255
    value: Any = word % (1 << layout.SEAT_SHIFT)
    if kind == layout.ROLL:
        value = layout.ROLLS[value]
    elif kind == layout.GRAB:
        (value,) = layout.unpacked(value)
    elif kind != layout.PARTNER:
        value = layout.unpacked(value)
    return Move(seat, layout.MOVES[kind], value)


def _threads(n_jobs: int | None) -> int:
    if n_jobs is not None and n_jobs > 0:
        return n_jobs
    return max(1, cores() + 1 + (n_jobs or -1))


def cores() -> int:
    """The cores that this process may use, allowing for its affinity and a container's quota."""
    try:
        from joblib import cpu_count
    except ImportError:
        return 1
    return int(cpu_count())
