"""The stored file, on disks and in browsers that let it down."""

import shutil
import sys
from collections import Counter
from types import SimpleNamespace

import pytest

from cookies_widget import Rules, classroom
from cookies_widget._store import saving
from cookies_widget._work import Work, current_work
from cookies_widget._work.summary import LineUp, Seat
from tests.classroom.school import SAMPLES, counted, my_code, restart_kernel
from tests.disk import Disk

RULES = Rules()


def tap(times, amount="milk"):
    for _ in range(times):
        current_work().tapped(RULES, (None, amount))


def test_a_write_that_stops_at_any_byte_counts_each_tap_once(monkeypatch, computer):
    disk = Disk(monkeypatch)
    for room in [*range(0, 170), *range(170, 800, 37)]:
        computer(str(room))
        tap(5)
        disk.room = room
        tap(7)
        assert counted().total() == 12
        assert "cannot be saved" in current_work().trouble
        disk.room = None
        tap(1)
        assert counted().total() == 13
        restart_kernel()
        assert (counted().total(), current_work().trouble) == (13, ""), room


def test_work_that_was_handed_in_but_never_saved_still_counts(monkeypatch):
    disk = Disk(monkeypatch)
    current_work().sit("7B", 1)
    tap(2)
    disk.room = 0
    tap(5)
    unsaved = my_code()
    restart_kernel()
    disk.room = None
    tap(3, amount=1)
    assert classroom.Board(f"{unsaved}\n{my_code()}").tally.total == 10


def test_storing_a_roll_reads_no_more_after_many(monkeypatch):
    desk, disk, read = classroom.HandIn(), Disk(monkeypatch), []
    for many in (10, 500):
        tap(many)
        disk.read = 0
        tap(1)
        read.append(disk.read)
    assert desk._state["rolls"] == 512
    assert 0 < read[1] < 1.1 * read[0]


def test_a_kernel_restart_does_not_lengthen_the_code():
    for _ in range(3):
        restart_kernel()
        tap(1)
    assert len(current_work().sheet(RULES).parts) == 1


def test_a_frozen_journal_of_version_2_reads_as_it_always_did(stored):
    shutil.copy(SAMPLES / "work-v2.jsonl", stored)
    work = current_work()
    sheet = work.sheet(RULES)
    assert (work.seat, sheet.moves, work.trouble) == (Seat("7B", 13), 1, "")
    assert {source: counts.total() for source, counts in sheet.rolls.items()} == {
        "table": 21,
        "lab": 2,
        "pad": 1,
    }
    assert sheet.rolls["pad"] == Counter({("swap", 3): 1})
    assert sheet.games == {LineUp((1, 3, 0, 0, 0)): [7, 0, 13], LineUp((4, 0, 0, 0, 0), True): [6]}
    assert sheet.answers[18] == ("0,8", "2/3")
    assert sheet.answers[2**24 + 77] == ("Two faces of six.",) * 2
    assert work.recall("class total") == [70, 200]


@pytest.mark.parametrize("save", ["utf-8-sig", "crlf", "no final line break"])
def test_a_journal_that_an_editor_saved_reads_whole(stored, save):
    text = (SAMPLES / "work-v2.jsonl").read_text().partition("\n")[2]
    text = {"crlf": text.replace("\n", "\r\n"), "utf-8-sig": f"\ufeff{text}"}.get(save, text[:-1])
    stored.write_bytes(text.encode())
    tap(1)
    assert (counted().total(), current_work().trouble) == (25, "")


def test_a_journal_that_another_kernel_is_still_writing_is_not_damaged(stored):
    line = b'{"v":1,"kind":"answer","key":"milk-not","text":"2/3"}\n'
    stored.write_bytes(line[:20])
    assert current_work().trouble == ""
    stored.write_bytes(line)
    assert current_work().answer("milk-not") == ("2/3", "2/3")


def test_a_file_past_twice_its_limit_is_not_cut_short_in_silence(stored, monkeypatch):
    tap(30)
    monkeypatch.setattr(saving, "MAX_BYTES", 500)
    assert "size limit" in Work(stored).trouble


@pytest.mark.parametrize("secure", [True, False])
def test_jupyterlite_on_plain_http_warns(monkeypatch, secure):
    desk, pad = classroom.HandIn(), classroom.TallyPad()
    monkeypatch.setitem(sys.modules, "js", SimpleNamespace(isSecureContext=secure))
    monkeypatch.setattr(sys, "platform", "emscripten")
    tap(1)
    assert ["are lost" in widget._state["trouble"] for widget in (desk, pad)] == [not secure] * 2
