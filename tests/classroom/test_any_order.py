"""A class that does everything in any order, against a plain record of what was really rolled."""

import os
import shutil
import time
from collections import Counter
from itertools import count
from random import Random
from types import SimpleNamespace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from cookies_widget import Rules, Table, classroom, labs
from cookies_widget._class.tally import CELLS
from cookies_widget._class.work import Work, place, using, work
from cookies_widget._engine.game import history_of
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from tests.classroom.school import do

COMPUTERS = st.integers(0, 3)


def standing(facts):
    """A fact is (what, name, value). A roll stands unless its name was undone."""
    undone = {name for what, name, _ in facts if what == "undo"}
    return Counter(value for what, name, value in facts if what == "roll" and name not in undone)


class Computer:
    def __init__(self, folder):
        self.folder, self.facts, self.taps = folder, set(), []
        folder.mkdir()
        self.start_kernel()

    def start_kernel(self):
        self.work = Work(self.folder / "work.jsonl")

    def make(self, widget, *arguments):
        with using(self.work):
            return widget(*arguments)


class School(RuleBasedStateMachine):
    def __init__(self, folder, done):
        super().__init__()
        self.computers = [Computer(folder / str(number)) for number in range(4)]
        self.board, self.handed_in, self.codes = classroom.Board(), set(), []
        self.names, self.done = count(), done

    @initialize()
    def two_sit_down(self):
        self.change_seat(0, 1)
        self.change_seat(1, 2)

    @rule(at=COMPUTERS, seat=st.integers(1, 3))
    def change_seat(self, at, seat):
        desk = self.computers[at].make(classroom.HandIn)
        desk.sit("7B", seat)
        desk.close()

    def play_on(self, computer, table, turns):
        game, before = table.game, table.game.turn
        Autoplayer(game, [Collector()] * 4).play_out(before + turns)
        table.close()
        seed = history_of(game).seed
        computer.facts |= {("roll", (seed, n), r) for n, r in enumerate(game.rolls) if n >= before}
        if game.winner is not None:
            computer.facts.add(("game", seed, game.turn))

    @rule(at=COMPUTERS, turns=st.integers(1, 6), resumed=st.lists(st.integers(1, 3), max_size=2))
    def play(self, at, turns, resumed):
        computer = self.computers[at]
        table = computer.make(Table)
        self.play_on(computer, table, turns)
        table.game.save(computer.folder / "game.json")
        for more in resumed if table.game.winner is None else ():
            computer.start_kernel()
            self.play_on(computer, computer.make(Table.load, computer.folder / "game.json"), more)

    @rule(at=COMPUTERS, times=st.sampled_from([1, 10]))
    def roll_in_the_lab(self, at, times):
        lab = self.computers[at].make(labs.DiceLab)
        do(lab, "roll", times=times)
        lab.close()
        self.computers[at].facts |= {("roll", next(self.names), r) for r in lab.rolls[-times:]}

    @rule(at=COMPUTERS, cells=st.lists(st.sampled_from(CELLS), min_size=1, max_size=3))
    def tap(self, at, cells):
        computer = self.computers[at]
        for cell in cells:
            computer.work.tapped(Rules(), cell)
            computer.taps.append(next(self.names))
            computer.facts.add(("roll", computer.taps[-1], cell))

    @rule(at=COMPUTERS)
    def undo(self, at):
        computer = self.computers[at]
        pad = computer.make(classroom.TallyPad)
        if pad._state["last"]:
            computer.facts.add(("undo", computer.taps.pop(), None))
            self.done["undo"] += 1
        do(pad, "undo")
        pad.close()

    @rule(at=COMPUTERS)
    def restart_the_kernel(self, at):
        self.computers[at].start_kernel()

    @rule(at=COMPUTERS)
    def start_fresh(self, at):
        computer = self.computers[at]
        computer.work.start_fresh()
        computer.facts, computer.taps = set(), []

    @rule(at=COMPUTERS, step=st.integers(1, 3))
    def copy_the_folder(self, at, step):
        original, copy = self.computers[at], self.computers[(at + step) % 4]
        if (original.folder / "work.jsonl").exists():
            shutil.copytree(original.folder, copy.folder, dirs_exist_ok=True)
            os.utime(copy.folder / "work.jsonl", (time.time() + 60,) * 2)  # walking over takes time
            copy.facts, copy.taps = set(original.facts), []
            copy.start_kernel()
            self.done["copy"] += 1

    @rule(at=COMPUTERS, which=st.integers(0, 50))
    def restore(self, at, which):
        if not self.codes:
            return
        computer, (code, seat, facts) = self.computers[at], self.codes[which % len(self.codes)]
        desk = computer.make(classroom.HandIn)
        try:
            desk.restore(code)
        except ValueError:
            assert computer.work.seat not in (None, seat)
        else:
            computer.facts |= facts
            self.done["restore"] += 1
        assert desk._state["rolls"] == standing(computer.facts).total()
        desk.close()

    @rule(at=COMPUTERS, pasted_now=st.booleans())
    def hand_in(self, at, pasted_now):
        computer = self.computers[at]
        desk = computer.make(classroom.HandIn)
        desk.close()
        assert desk._state["rolls"] == standing(computer.facts).total()
        if desk.code:
            self.codes.append((desk.code, computer.work.seat, set(computer.facts)))
            if pasted_now:
                self.paste(-1)

    @rule(which=st.integers(0, 50))
    def paste(self, which):
        if not self.codes:
            return
        code, _, facts = self.codes[which % len(self.codes)]
        self.board.add(code)
        self.handed_in |= facts
        assert self.board.tally._counts == standing(self.handed_in)
        games = [turns for what, _, turns in self.handed_in if what == "game"]
        assert sorted(n for lengths in self.board.lengths.values() for n in lengths) == sorted(
            games
        )
        self.done["paste"] += 1


def test_the_board_always_equals_what_was_really_rolled(tmp_path, monkeypatch):
    done, folders = Counter(), (tmp_path / str(number) for number in count())

    def school():
        (folder := next(folders)).mkdir()
        luck = Random(0)  # for the seeds and the origins
        monkeypatch.setattr(work, "os", SimpleNamespace(urandom=luck.randbytes))
        monkeypatch.setattr(place, "new_origin", lambda: luck.getrandbits(36))
        return School(folder, done)

    seeded = settings(
        max_examples=30,
        stateful_step_count=60,
        deadline=None,
        derandomize=True,
        database=None,
    )
    run_state_machine_as_test(school, settings=seeded)
    assert min(done[step] for step in ("undo", "copy", "restore", "paste")) >= 5, done
