"""A class that does everything in any order, against a plain record of what was really rolled."""

import os
import shutil
import time
from collections import Counter
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from cookies_widget import Rules, Table, classroom, labs
from cookies_widget._engine.game import history_of
from cookies_widget._work import Work, place, using, work
from cookies_widget._work.tally import CELLS
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from tests.classroom.school import do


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


class School:
    def __init__(self, folder):
        self.computers = [Computer(folder / str(number)) for number in range(4)]
        self.board, self.handed_in, self.codes = classroom.Board(), set(), []
        self.names, self.done = count(), Counter()
        self.change_seat(0, 1)
        self.change_seat(1, 2)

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
        if game.winner is not None and game.turn:
            computer.facts.add(("game", seed, game.turn))

    def play(self, at, turns, resumed):
        computer = self.computers[at]
        table = computer.make(Table)
        self.play_on(computer, table, turns)
        table.game.save(computer.folder / "game.json")
        for more in resumed if table.game.winner is None else ():
            computer.start_kernel()
            self.play_on(computer, computer.make(Table.load, computer.folder / "game.json"), more)

    def roll_in_the_lab(self, at, times):
        lab = self.computers[at].make(labs.DiceLab)
        do(lab, "roll", times=times)
        lab.close()
        self.computers[at].facts |= {("roll", next(self.names), r) for r in lab.rolls[-times:]}

    def tap(self, at, cells):
        computer = self.computers[at]
        for cell in cells:
            computer.work.tapped(Rules(), cell)
            computer.taps.append(next(self.names))
            computer.facts.add(("roll", computer.taps[-1], cell))

    def undo(self, at):
        computer = self.computers[at]
        pad = computer.make(classroom.TallyPad)
        if pad._state["last"]:
            computer.facts.add(("undo", computer.taps.pop(), None))
            self.done["undo"] += 1
        do(pad, "undo")
        pad.close()

    def restart_the_kernel(self, at):
        self.computers[at].start_kernel()

    def start_fresh(self, at):
        computer = self.computers[at]
        computer.work.start_fresh()
        computer.facts, computer.taps = set(), []

    def copy_the_folder(self, at, step):
        original, copy = self.computers[at], self.computers[(at + step) % 4]
        if (original.folder / "work.jsonl").exists():
            shutil.copytree(original.folder, copy.folder, dirs_exist_ok=True)
            os.utime(copy.folder / "work.jsonl", (time.time() + 60,) * 2)  # walking over takes time
            copy.facts, copy.taps = set(original.facts), []
            copy.start_kernel()
            self.done["copy"] += 1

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

    def hand_in(self, at, pasted_now):
        computer = self.computers[at]
        desk = computer.make(classroom.HandIn)
        desk.close()
        assert desk._state["rolls"] == standing(computer.facts).total()
        if desk.code:
            self.codes.append((desk.code, computer.work.seat, set(computer.facts)))
            if pasted_now:
                self.paste(-1)

    def paste(self, which):
        if not self.codes:
            return
        code, _, facts = self.codes[which % len(self.codes)]
        self.board.add(code)
        self.handed_in |= facts
        assert self.board.tally.counts == standing(self.handed_in)
        games = [turns for what, _, turns in self.handed_in if what == "game"]
        assert sorted(n for lengths in self.board.lengths.values() for n in lengths) == sorted(
            games
        )
        self.done["paste"] += 1


@pytest.mark.parametrize("seed", range(6))
def test_the_board_always_equals_what_was_really_rolled(tmp_path, monkeypatch, seed):
    luck, dice = Random(seed), Random(f"dice {seed}")
    monkeypatch.setattr(work, "os", SimpleNamespace(urandom=dice.randbytes))
    monkeypatch.setattr(place, "new_origin", lambda: dice.getrandbits(36))
    school, some = School(tmp_path), luck.randint
    steps = {  # each with how likely it is
        lambda at: school.change_seat(at, some(1, 3)): 2,
        lambda at: school.play(at, some(1, 6), [some(1, 3) for _ in range(some(0, 2))]): 2,
        lambda at: school.roll_in_the_lab(at, luck.choice([1, 10])): 2,
        lambda at: school.tap(at, luck.choices(CELLS, k=some(1, 3))): 4,
        school.undo: 4,
        school.restart_the_kernel: 2,
        school.start_fresh: 0.5,
        lambda at: school.copy_the_folder(at, some(1, 3)): 1.5,
        lambda at: school.restore(at, -some(1, 8)): 4,
        lambda at: school.hand_in(at, pasted_now=some(0, 1)): 4,
        lambda _: school.paste(some(0, 99)): 1,
    }
    for step in luck.choices(list(steps), list(steps.values()), k=160):
        step(some(0, 3))
    assert min(school.done[step] for step in ("undo", "copy", "restore", "paste")) >= 3
