"""Whatever a class does with its folders and codes, each roll is on the board once."""

import os
import shutil
import time
from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from cookies_widget import Rules, Table, classroom, labs
from cookies_widget._lessons import questions
from cookies_widget._work import Work, current_work
from cookies_widget._work.codes.finding import find_codes
from cookies_widget._work.codes.hand_in import to_code
from cookies_widget._work.merging import merge
from cookies_widget._work.summary import Part, Seat, Sheet, fingerprint
from cookies_widget._work.tally import CELLS
from tests.classroom.school import (
    SAMPLES,
    USUAL,
    counted,
    damaged,
    do,
    my_code,
    play_until,
    restart_kernel,
)

RULES = Rules()


@pytest.fixture
def at(tmp_path, monkeypatch):
    """Go to the folder with this name, and give its hand-in. A new one may be another's copy."""
    monkeypatch.delenv("COOKIES_WIDGET_WORK")
    monkeypatch.delenv("JUPYTERHUB_USER", raising=False)

    def go(name, copy_of=None):
        if copy_of:
            shutil.copytree(tmp_path / copy_of, tmp_path / name)
        (tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / name)
        return classroom.HandIn(lesson=1)

    return go


@pytest.fixture
def wait(monkeypatch):
    """Let some minutes pass."""

    def later(minutes):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + 60 * minutes)

    return later


def roll(times):
    lab = labs.DiceLab()
    for _ in range(times):
        do(lab, "roll", times=1)
    lab.close()
    return lab.rolls[-times:]


def tap(*amounts):
    pad = classroom.TallyPad()
    for amount in amounts:
        do(pad, "tap", action=None, amount=amount)
    return pad


def sheets(*codes):
    return [found.sheet for found in find_codes("\n".join(codes))]


def totals(*codes):
    """Each seat's rolls on the board, which must be the same in every order of pasting."""
    found = []
    for order in list(permutations(codes))[:: 1 if len(codes) < 4 else 50]:
        groups = classroom.Board("\n".join(order)).tally.groups
        found.append({name: tally.total for name, tally in groups.items()})
    assert all(each == found[0] for each in found)
    return found[0]


def test_a_seat_taken_on_a_new_computer_before_restoring_rolls_new_dice(at):
    school = at("school")
    school.sit("7B", 4)
    games, in_lab = play_until(10), roll(10)
    home = at("home")
    home.sit("7B", 4)
    waiting = Table()
    home.restore(school.code)
    more_games, more_in_lab = play_until(10), roll(10)
    assert waiting.game.view(0) != games[0].view(0)
    assert [game.rolls for game in more_games] != [game.rolls for game in games]
    assert more_in_lab != in_lab
    played = [one for game in games + more_games for one in game.rolls]
    assert counted() == Counter(played + in_lab + more_in_lab)
    assert totals(school.code, home.code) == {"7B seat 4": len(played) + 20}


def test_work_that_went_on_in_two_places_adds_up(at):
    school = at("school")
    school.sit("7B", 4)
    roll(14)
    early = school.code
    roll(30)
    home = at("home")
    home.restore(early)
    roll(16)
    assert totals(early, school.code, home.code) == {"7B seat 4": 60}
    assert "with 16 rolls" in do(school, "restore", text=home.code)
    assert "here already" in do(school, "restore", text=home.code)
    home.restore(school.code)
    assert school._state["rolls"] == home._state["rolls"] == 60


def test_rolls_added_to_an_older_code_are_not_dropped(at):
    school = at("school")
    school.sit("7B", 4)
    roll(5)
    older = school.code
    roll(40)
    home = at("home")
    home.restore(older)
    roll(30)
    assert totals(school.code, home.code) == {"7B seat 4": 75}


def test_the_same_seat_taken_afresh_keeps_the_rolls_that_were_handed_in(at, wait):
    school = at("school")
    school.sit("7B", 4)
    roll(20)
    labs.Question("milk-not").submit("4/5")
    wait(5)
    home = at("home")
    home.sit("7B", 4)
    labs.Question("milk-not").submit("2/3")
    assert totals(school.code, home.code) == {"7B seat 4": 20}
    merged = merge(sheets(home.code, school.code))
    assert merged.students[Seat("7B", 4)].answers == {18: ("4/5", "2/3")}
    assert merged.joined == [Seat("7B", 4)]


@pytest.mark.parametrize("teachers_rolls", [0, 3])
def test_a_folder_that_is_handed_out_with_a_seat_in_it(at, teachers_rolls):
    teacher = at("teacher")
    teacher.sit("7B", 30)
    tap(*["milk"] * teachers_rolls)
    codes = []
    for seat in range(1, 6):
        student = at(f"student {seat}", copy_of="teacher")
        student.sit("7B", seat)
        current_work().rolled_in_lab(RULES, [1, 2, 3, "all", "milk"] * 4)
        codes.append(student.code)
    assert sum(totals(*codes).values()) == 100 + teachers_rolls
    everyone = {f"7B seat {seat}": 20 for seat in range(1, 6)}
    assert totals(*codes, teacher.code) == everyone | ({"7B seat 30": 3} if teachers_rolls else {})
    assert bool(merge(sheets(*codes)).copied) == bool(teachers_rolls)


def test_a_saved_game_counts_only_in_the_folder_that_dealt_it(at):
    at("teacher")
    endless = Rules(set_size=6, action_die=["swap"], amount_die=["milk"])
    while (table := Table(3, endless)).winner is not None:
        pass
    table.game.save("game.json")
    for name, copy_of, rolls in [("student", "teacher", 0), ("teacher", None, 1)]:
        restart_kernel()
        at(name, copy_of)
        Table.load("game.json").game.play(0, "roll")
        assert current_work().all_rolls() == rolls


@pytest.mark.parametrize("windows", [False, True])
def test_a_backup_put_over_the_file_is_a_new_place(at, windows, monkeypatch):
    desk = at("school")
    desk.sit("7B", 4)
    tap(1, 1)
    file = Path(".cookies-work.jsonl")
    backup = file.read_bytes()
    tap(2, 2, 2)
    before = desk.code
    file.write_bytes(backup)
    if windows:  # where neither of the file's times need show it
        monkeypatch.setattr("cookies_widget._work.place._SHOWS_CHANGES", False)
    else:
        os.utime(file, (time.time() + 60,) * 2)
    restart_kernel()
    tap(3)
    assert totals(before, my_code()) == {"7B seat 4": 6}


def test_a_corrected_seat_takes_all_the_work_along(at):
    school = at("school")
    school.sit("7B", 3)
    tap(1, 2)
    wrong = school.code
    home = at("home")
    home.restore(wrong)
    home.sit("7B", 8)
    tap(3)
    assert totals(wrong, home.code) == {"7B seat 8": 3}
    assert merge(sheets(wrong, home.code)).moved == {Seat("7B", 3): Seat("7B", 8)}
    home.restore(wrong)
    school.restore(f"{wrong} {home.code}")
    assert school._state["seat"] == home._state["seat"] == 8


def test_users_of_one_folder_on_a_hub_each_have_their_own_work(at, monkeypatch):
    at("shared").sit("7B", 9)  # from before the folder was on a hub
    for user, seat, first in [("user-a", 9, "1/5"), ("../user b", None, "1/2")]:
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        assert at("shared")._state["seat"] == seat
        labs.Question("milk-chance").submit(first)
    monkeypatch.setenv("JUPYTERHUB_USER", "user-a")
    restart_kernel()
    assert current_work().answer("milk-chance") == ("1/5", "1/5")
    assert not any("user" in path.name for path in Path().iterdir())


def test_a_file_that_another_account_made_is_left_to_it(at, monkeypatch):
    at("shared").sit("7B", 9)
    someone_else = os.stat_result((0, 0, 0, 0, Path().stat().st_uid + 1, 0, 0, 0, 0, 0))
    with monkeypatch.context() as patch:
        patch.setattr(os, "getuid", lambda: someone_else.st_uid)
        patch.setattr(os, "fstat", lambda _: someone_else)  # who owns a file that is made now
        assert current_work().seat is None
    assert current_work().seat == Seat("7B", 9)


def test_undo_after_a_restore_takes_back_the_last_tap(at):
    desk = at("school")
    desk.sit("7B", 4)
    pad = tap("milk", 3)
    older = desk.code
    home = at("home")
    home.restore(older)
    far_pad = tap("all")
    do(pad, "tap", action=None, amount=1)
    desk.restore(home.code)
    do(pad, "undo")
    assert pad.tally.counts == {(None, "milk"): 1, (None, 3): 1, (None, "all"): 1}
    for _ in range(3):  # the taps made at school are for school to take back
        do(far_pad, "undo")
    assert far_pad._state["last"] is None
    assert totals(older, desk.code, home.code) == {"7B seat 4": 2}


def test_a_real_game_can_be_removed_where_it_was_entered(at):
    school = at("school")
    school.sit("7B", 4)
    do(tap(), "won", players=4, turns=9)
    at("home").restore(school.code)
    pad = tap()
    do(pad, "won", players=4, turns=6)
    assert [(game["turns"], game["own"]) for game in pad._state["games"]] == [(9, False), (6, True)]


def test_an_old_code_beside_its_successor_counts_once(at):
    """The release made these: games of 11 and 20 turns, and one roll of a game that it saved."""
    early, late = (SAMPLES / "played-v1-codes.txt").read_text().split()
    at("school")
    shutil.copy(SAMPLES / "played-v1.jsonl", ".cookies-work.jsonl")
    assert totals(early, late, my_code()) == {"7B seat 5": 32}
    for _ in range(2):
        Table.load(SAMPLES / "played-v1-game.json").game.play(1, "roll")
    upgraded = my_code()
    home = at("home")
    home.restore(early)
    tap(1, 2)
    labs.Question("milk-not").submit("67%")
    assert totals(early, late, upgraded, home.code) == {"7B seat 5": 35}
    home.restore(upgraded)
    assert current_work().sheet(RULES).games == {USUAL: [11, 20]}
    assert current_work().answer("milk-not") == ("4/5", "67%")


def test_old_work_with_no_seat_counts_once_for_each_student(at):
    line = '{"v":1,"kind":"rolls","rules":555119,"source":"pad","counts":{"milk":1}}\n'
    codes = []
    for seat in (1, 2):
        desk = at(str(seat))
        Path(".cookies-work.jsonl").write_text(line)
        desk.sit("", seat)
        codes += [desk.code]
    assert totals(*codes) == {"seat 1": 1, "seat 2": 1}


def test_two_old_codes_of_one_seat_had_the_same_dice():
    def old(origin, rolls):
        part = Part(
            50 - rolls, {"table": Counter(dict.fromkeys(CELLS[:rolls], 1))}, dice_of=Seat("7B", 1)
        )
        return Sheet(Seat("7B", 1), fingerprint(RULES), {origin: part})

    both = [old(1, 20), old(2, 5)]
    assert totals(*map(to_code, both)) == {"7B seat 1": 20}
    assert merge(both).replayed == [Seat("7B", 1)]


def test_a_damaged_code_is_not_passed_over_beside_an_older_whole_one(at):
    school = at("school")
    school.sit("7B", 4)
    older = school.code
    tap(1)
    home = at("home")
    with pytest.raises(ValueError, match="damaged"):
        home.restore(f"{older}\n{damaged(school.code)}")
    home.restore(f"{damaged(older)}\n{school.code}")
    assert home._state["rolls"] == 1


def test_the_latest_writing_wins_and_own_questions_travel(at, wait):
    key, school = f"#{2**24 + 5}", at("school")
    school.sit("7B", 4)
    for draft in ("M", "Milk", "Milk is due"):
        current_work().wrote(key, draft)
    current_work().remember("class total", [70, 200])
    wait(2)
    home = at("home")
    home.sit("7B", 4)
    text = "A die has no memory, so milk is never “due”. " * 22
    current_work().wrote(key, text)
    home.restore(school.code)
    school.restore(home.code)
    assert (
        sheets(school.code)[0].answers == sheets(home.code)[0].answers == {2**24 + 5: (text,) * 2}
    )
    assert current_work().recall("class total") is None
    restart_kernel()
    at("school")
    assert current_work().recall("class total") == [70, 200]
    with pytest.raises(ValueError, match="at most 1,000 characters"):
        current_work().wrote(key, "x" * 1001)
    current_work().wrote(key, "")
    home.restore(my_code())
    assert home._state["answers"] == 0


def test_a_code_sent_as_it_grows_stores_only_what_is_new(tmp_path):
    student, kept = Work(), Work(tmp_path / "kept.jsonl")
    student.sit("7B", 4)
    for amount in (1, 2, "milk"):
        student.tapped(RULES, (None, amount))
        student.answered("milk-not", str(amount))
        kept.restore(student.sheet(RULES))
        size = (tmp_path / "kept.jsonl").stat().st_size
        kept.restore(student.sheet(RULES))
        assert (tmp_path / "kept.jsonl").stat().st_size == size
    assert Work(tmp_path / "kept.jsonl").sheet(RULES) == student.sheet(RULES)


def test_rolls_keep_their_order_after_those_from_a_code():
    school, home = Work(), Work()
    school.sit("7B", 4)
    school.rolled_in_lab(RULES, [2, 2])
    home.rolled_in_lab(RULES, ["milk", 1, "milk"])
    home.tapped(RULES, (None, 3))
    home.rolled_in_lab(RULES, ["all"])
    home.undo_tap(RULES)
    home.restore(school.sheet(RULES))
    assert [amount for _, amount in home.rolls_in_order(RULES)] == [2, 2, "milk", 1, "milk", "all"]


@pytest.mark.parametrize("seat", [1, 17, 30])
def test_a_usual_code_of_lesson_1_has_under_120_letters(seat, wait, monkeypatch):
    """About 25 rolls at the table and 20 in the lab, and every question, two of them twice."""
    work, luck = current_work(), Random(seat)
    monkeypatch.setattr(os, "urandom", luck.randbytes)
    work.sit("7B", seat)
    play_until(20)
    work.rolled_in_lab(RULES, roll(10))
    short = [one for one in questions.of_lesson(1) if one.kind in ("chance", "number", "choice")]
    for place, question in enumerate(short):
        for _ in range(2 if place in (2, 3) else 1):
            wait(4)
            typed = {"chance": ["1/3", "33%", "1/5"], "number": ["20", "12"], "choice": "ABC"}
            work.answered(question.key, luck.choice(typed[question.kind]))
    assert len(my_code(lesson=1).replace("-", "")) < 120
