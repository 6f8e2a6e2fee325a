import os
import subprocess
import sys
import threading

import pytest

from cookies_widget._store import Log, SmallFile, lock, saving, together
from cookies_widget._store.clicks import during_click
from tests.disk import Disk, kill


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kept.jsonl"


def numbers(log):
    found = []
    log.read(lambda entry: found.append(entry["n"]), found.clear)
    return found


def add(log, *some):
    for n in some:
        log.add({"n": n})


def test_each_entry_is_read_once_whoever_added_it(path):
    one, other = Log(path, 1, shared=True), Log(path, 1, shared=True)
    add(one, 1)
    add(other, 2)
    assert (numbers(one), numbers(one), numbers(other)) == ([1, 2], [], [1, 2])
    other.start_over({"n": 7})
    assert numbers(one) == numbers(Log(path, 1)) == [7]


def test_a_write_that_stops_at_any_byte_loses_and_repeats_nothing(monkeypatch, tmp_path):
    disk = Disk(monkeypatch)
    for room in range(130):
        log = Log(tmp_path / f"{room}.jsonl", 1)
        disk.room = room
        add(log, 1, 2, 3)
        assert (numbers(log), log.failing) == ([1, 2, 3], True)
        assert "disk is full" in log.trouble
        disk.room = None
        add(log, 4)
        assert (numbers(log), log.trouble) == ([4], "")
        later = Log(log.path, 1)
        assert (numbers(later), later.trouble) == ([1, 2, 3, 4], ""), room


def test_it_tries_again_unasked_and_says_when_all_is_well(monkeypatch, path):
    disk, told, well = Disk(monkeypatch), [], threading.Event()
    monkeypatch.setattr(saving, "RETRY_SECONDS", 0.01)
    log = Log(path, 1, lambda: told.append(log.failing) or log.failing or well.set())
    disk.room = 0
    add(log, 1, 2)
    disk.room = None
    assert well.wait(30)
    assert (told, numbers(Log(path, 1))) == ([True, False], [1, 2])


def test_what_is_unsaved_is_found_by_the_next_to_open_the_file(monkeypatch, path, tmp_path):
    disk, log, small = Disk(monkeypatch), Log(path, 1), SmallFile(tmp_path / "small.json", 1)
    disk.room = 0
    add(log, 1)
    small.write({"n": 1})
    later_log, later_small = Log(path, 1), SmallFile(small.path, 1)
    assert (numbers(later_log), later_small.read(dict)["n"]) == ([1], 1)
    disk.room = None
    later_small.write({"n": 2})
    assert all(each.save() for each in (later_log, small, log))
    kill()
    assert (numbers(Log(path, 1)), SmallFile(small.path, 1).read(dict)["n"]) == ([1], 2)


def test_a_click_is_stored_whole_with_its_id(path, tmp_path):
    log, small = Log(path, 1), SmallFile(tmp_path / "small.json", 1)
    with during_click("a"), together():
        add(log, 1, 2)
        small.write({"n": 1})
        assert (numbers(log), list(tmp_path.iterdir())) == ([1, 2], [])
    for later in (Log(path, 1), SmallFile(small.path, 1)):
        later.read(dict)
        assert (later.stored("a"), later.stored("b")) == (True, False)


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (b"", "emptied"),
        (b"\0" * 90, "damaged"),
        (b"\xff\xfe not JSON\n", "damaged"),
        (b'{"v":1}\n', "damaged"),
        pytest.param(b"[" * 100_000, "damaged", id="deep"),
        (b'{"v":2,"n":5}\n', "newer"),
    ],
)
def test_a_spoiled_log_is_reported_and_left_as_it_is(path, content, word):
    path.write_bytes(content)
    log = Log(path, 1)
    assert (numbers(log), word in log.trouble) == ([], True)
    add(log, 1)
    assert (numbers(log), word in log.trouble) == ([1], True)
    assert path.read_bytes().startswith(content)


def test_half_a_line_is_damage_only_once_nobody_can_be_writing_it(path):
    path.write_bytes(b'{"v":1,"n"')
    log = Log(path, 1, shared=True)
    assert (numbers(log), log.trouble) == ([], "")
    os.utime(path, (0, 0))
    assert (numbers(log), "damaged" in log.trouble) == ([], True)


def test_a_small_file_falls_back_on_its_spare_and_keeps_what_it_could_not_read(tmp_path):
    path = tmp_path / "class.json"
    SmallFile(path, 2).write({"n": 1})
    older = SmallFile(path, 1)
    assert (older.read(dict), older.newer) == (None, True)
    path.write_bytes(b"{spoiled")
    small = SmallFile(path, 2)
    assert (small.read(dict), "spare" in small.trouble) == ({"v": 2, "n": 1}, True)
    small.write({"n": 2})
    assert (tmp_path / "class.json.unread-1").read_bytes() == b"{spoiled"
    small.remove()
    assert [each.name for each in tmp_path.iterdir()] == ["class.json.unread-1"]


def test_a_lock_is_held_until_it_is_released(path):
    release = lock(path)
    with pytest.raises(TimeoutError):
        lock(path)
    release()
    lock(path)()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limits")
def test_a_real_limit_on_size_and_on_open_files(tmp_path):
    """300 logs with 50 files allowed. Writes fail for a while, and only the exit saves them."""
    script = """
import resource as r, signal, sys
from pathlib import Path
from cookies_widget._store import Log, saving
saving.RETRY_SECONDS = 3600
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
r.setrlimit(r.RLIMIT_NOFILE, (50, 50))
logs = [Log(Path(sys.argv[1], f"{n}.jsonl"), 1) for n in range(300)]
for log in logs:
    log.add({"n": 1})
r.setrlimit(r.RLIMIT_FSIZE, (80, r.RLIM_INFINITY))
logs[0].add({"n": 2})
assert [log.failing for log in logs] == [True] + [False] * 299
r.setrlimit(r.RLIMIT_FSIZE, (r.RLIM_INFINITY, r.RLIM_INFINITY))
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    log = Log(tmp_path / "0.jsonl", 1)
    assert (numbers(log), log.trouble) == ([1, 2], "")
