import json
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

import pytest

from cookies_widget import Game, Rules, Table, classroom, labs
from cookies_widget._engine.dice import Roll
from cookies_widget._engine.game import history_of
from cookies_widget._hosts.turns import turn_of
from cookies_widget._store import saving
from cookies_widget._work import Work, current_work, using
from cookies_widget._work.codes.finding import find_codes
from cookies_widget._work.summary import Answer, LineUp, Seat, fingerprint
from cookies_widget.bots import Collector
from cookies_widget.bots._autoplay import Autoplayer
from tests.classroom.school import (
    SAMPLES,
    USUAL,
    click,
    code,
    counted,
    damaged,
    do,
    my_code,
    play,
    play_until,
    restart_kernel,
)
from tests.page import Page as AnyPage
from tests.table.page import Page

ROLL = Roll("toss", "milk")
# Nobody is dealt a win, or wins within a few turns.
LONG = Rules(set_size=6, action_die=["swap"], amount_die=["milk"])


def take_turn(game):
    Autoplayer(game, [Collector()] * game.players).play_out(game.turn + 1)


def rolls_in(games):
    return Counter(roll for game in games for roll in game.rolls)


def restore(text):
    do(classroom.HandIn(), "restore", text=text)


def test_a_frozen_journal_reads_as_it_always_did(stored):
    shutil.copy(SAMPLES / "work-v1.jsonl", stored)
    work = current_work().sheet(Rules())
    assert current_work().trouble == ""
    assert work.seat == Seat("7B", 12)
    assert work.rolls == {
        "table": {("swap", 1): 5, ("toss", "milk"): 7, ("pass_left", "all"): 9},
        "pad": {(None, "milk"): 1},
        "lab": {("toss", 2): 10},
    }
    assert work.games == {USUAL: [7, 0, 13, 4]}
    assert work.answers == {16: ("1/5", "1/5"), 17: ("B", "B"), 18: ("0,8", "2/3")}


def test_work_survives_a_restart_and_no_seed_is_dealt_twice():
    current_work().sit("7b", 3)
    before = play()
    current_work().answered("milk-not", "1/5")
    current_work().answered("milk-not", "2/3")
    restart_kernel()
    after = play()
    assert history_of(before).seed != history_of(after).seed
    assert counted() == rolls_in([before, after])
    assert current_work().answer("milk-not") == Answer("1/5", "2/3")
    assert current_work().sheet(Rules()).games == {USUAL: [before.turn, after.turn]}


def test_a_table_that_opens_already_won_counts_only_when_someone_plays_on():
    always = Rules(set_size=2)  # somebody without the milk is dealt a pair

    def lengths():
        return current_work().sheet(always).games.get(USUAL, [])

    tables = [Table(rules=always) for _ in range(3)]
    assert [table.game.turn for table in tables if table.winner is not None] == [0, 0, 0]
    assert lengths() == []
    page = Page(tables[0])
    page.send("rematch")
    assert lengths() == [0, 0]
    page.send("rematch")
    assert lengths() == [0, 0, 0]


def test_rolls_made_before_the_seat_is_picked_count():
    games = play_until(5)
    assert my_code() is None
    current_work().sit("", 1)
    assert find_codes(my_code())[0].sheet.rolls["table"] == rolls_in(games)


def test_a_seed_that_the_whole_class_shares_is_not_counted():
    assert play(seed=7).turn > 0
    current_work().rolled_in_lab(Rules(), [ROLL], seed="7")
    assert not counted()
    assert not current_work().sheet(Rules()).games


def test_a_save_that_is_resumed_twice_counts_its_rolls_once(tmp_path):
    table = Table(3, LONG)
    take_turn(table.game)
    table.game.save(tmp_path / "game.json")
    for _ in range(2):
        restart_kernel()
        Table.load(tmp_path / "game.json").game.play(1, "roll")
        assert counted(LONG).total() == 2


def test_a_seed_that_only_looks_like_the_works_own_is_not_counted(tmp_path):
    for seed in ("0" * 24, "class 7B seat 3 #1"):
        assert play(seed=seed).turn > 0
    Game(rules=LONG).save(tmp_path / "handed-out.json")
    Table.load(tmp_path / "handed-out.json").game.play(0, "roll")
    assert current_work().all_rolls() == 0


def test_two_works_in_one_process_stay_apart(tmp_path, stored):
    works, desks = [Work(tmp_path / "one.jsonl"), Work()], []
    for seat, work in enumerate(works, 1):
        with using(work):
            work.sit("7B", seat)
            asked = labs.Question("milk-chance")
            desks.append((Table(3, LONG), labs.DiceLab(), asked, classroom.HandIn()))
    (table, _, asked, first), (_, lab, unasked, second) = desks
    table.game.play(0, "roll")
    do(lab, "roll", times=10)
    asked.submit("1/5")
    assert [work.all_rolls() for work in works] == [1, 10]
    assert unasked.answer is None
    shown = [[desk._state[key] for key in ("seat", "rolls", "answers")] for desk in (first, second)]
    assert shown == [[1, 0, 1], [2, 10, 0]]
    assert not stored.exists()


def test_a_listener_that_fails_is_not_swallowed_and_the_rest_still_hear():
    class Listener(list):
        def fail(self):
            raise KeyError("broken")

        def hear(self):
            self.append(work.all_rolls())

    work, listener = Work(), Listener()
    stop = work.subscribe(listener.fail)
    work.subscribe(listener.hear)
    with pytest.raises(KeyError, match="broken"):
        work.tapped(Rules(), ROLL)
    stop()
    work.tapped(Rules(), ROLL)
    assert listener == [1, 2]


def test_a_fresh_start_in_another_notebook_is_noticed(stored):
    here, there = Work(stored), Work(stored)
    here.tapped(Rules(), ROLL)
    assert here.all_rolls() == 1
    there.start_fresh()
    for _ in range(3):
        there.tapped(Rules(), Roll("swap", 2))
    assert here.sheet(Rules()).rolls == {"pad": {("swap", 2): 3}}


def test_a_new_house_rule_changes_the_fingerprint_only_when_it_is_used():
    @dataclass(frozen=True, kw_only=True)
    class Later(Rules):
        jokers: int = 0

    assert fingerprint(Later()) == fingerprint(Rules()) == 555119
    assert len({fingerprint(Later(jokers=count)) for count in range(20)}) == 20


def test_other_rules_and_set_ups_are_kept_apart():
    current_work().sit("", 1)
    house = Rules(set_size=6)
    usual, small, other = play(), play(players=3), play(rules=house)
    assert counted() == counted(house) == rolls_in([usual, small, other])  # the dice are the same
    games = {USUAL: [usual.turn], LineUp((1, 2, 0, 0, 0)): [small.turn]}
    assert current_work().sheet(Rules()).games == games
    loaded = play(rules=Rules(amount_die=[1, "milk"]))
    assert classroom.HandIn()._state["otherRolls"] == loaded.turn > 0


def test_kernels_that_write_at_once_lose_nothing_and_share_no_seed():
    current_work().sit("7B", 1)
    script = """
from cookies_widget import Rules
from cookies_widget._work import current_work
input()
for _ in range(100):
    print(current_work().next_seed())
    current_work().tapped(Rules(), ("toss", "milk"))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    kernels = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(3)]
    for kernel in kernels:
        print(file=kernel.stdin, flush=True)
    seeds = [seed for kernel in kernels for seed in kernel.communicate()[0].splitlines()]
    assert len(set(seeds)) == 300
    assert counted() == {ROLL: 300}
    assert current_work().trouble == ""


def test_a_folder_that_cannot_be_written_stops_no_game_and_loses_nothing(tmp_path, computer):
    computer("missing/work")
    current_work().sit("7B", 1)
    games = play_until(5)
    assert "cannot be saved" in classroom.HandIn()._state["trouble"]
    assert find_codes(my_code())[0].sheet.rolls["table"] == rolls_in(games)
    (tmp_path / "missing").mkdir()
    games.append(play())
    restart_kernel()
    assert counted() == rolls_in(games)
    assert current_work().trouble == ""


@pytest.mark.parametrize(
    ("line", "word"),
    [
        (b'{"v":1,"kind":"rolls","rul', "damaged"),
        (b"\xff\xfe\0 not JSON\n", "damaged"),
        (b"[1]\n", "damaged"),
        (b'{"v":1,"kind":"answer","key":"a","text":5}\n', "damaged"),
        (b'{"v":1,"kind":"rolls","rules":1,"source":"pad","counts":{"7":1}}\n', "damaged"),
        pytest.param(b"[" * 100_000, "damaged", id="deep"),
        (b'{"v":4,"kind":"hologram"}\n', "newer"),
    ],
)
def test_a_line_that_cannot_be_read_is_reported_and_left_alone(stored, line, word):
    current_work().tapped(Rules(), ROLL)
    before = stored.read_bytes() + line
    stored.write_bytes(before)
    current_work().tapped(Rules(), ROLL)
    assert counted() == {ROLL: 2}
    assert word in current_work().trouble
    assert stored.read_bytes().startswith(before)


def test_a_file_past_its_limit_stops_growing(stored, monkeypatch):
    monkeypatch.setattr(saving, "MAX_BYTES", 1000)
    for _ in range(30):
        current_work().tapped(Rules(), ROLL)
    assert stored.stat().st_size < 1100
    assert counted() == {ROLL: 30}
    assert "limit" in current_work().trouble


def test_a_code_restores_the_work_on_a_new_machine(computer):
    current_work().sit("7B", 3)
    games = play_until(10)
    current_work().answered("milk-chance", "1/5")
    handed_in = my_code()
    computer("new")
    for _ in range(2):
        restore(f"my code is {handed_in.lower()}")
        assert counted() == rolls_in(games)
    assert current_work().seat == Seat("7B", 3)
    assert current_work().answer("milk-chance") == ("1/5", "1/5")


def test_an_old_code_takes_nothing_away_and_a_newer_one_brings_the_rest(computer):
    computer("school")
    current_work().sit("7B", 3)
    games = play_until(5)
    current_work().answered("milk-not", "1/5")
    early = my_code()
    games += play_until(5)
    current_work().answered("milk-not", "4/5")
    restore(early)
    assert counted() == rolls_in(games)
    assert current_work().answer("milk-not") == ("1/5", "4/5")
    later = my_code()
    computer("home")
    restore(later)
    games += play_until(5)
    current_work().answered("milk-not", "2/3")
    latest = my_code()
    computer("school")
    restore(latest)
    assert counted() == rolls_in(games)
    assert current_work().answer("milk-not") == ("1/5", "2/3")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no hand-in code"),
        (damaged(code(3)), "is damaged"),
        (code(3) + code(4), "several students"),
        (code(4), "Start fresh first"),
    ],
)
def test_a_restore_that_fails_says_why_and_changes_nothing(stored, text, cause):
    current_work().sit("7B", 3)
    before = stored.read_bytes()
    assert cause in click(classroom.HandIn(), "restore", text=text)["error"]
    assert stored.read_bytes() == before


@pytest.mark.parametrize(
    ("class_code", "seat"),
    [("7B", ""), ("7B", "0"), ("7B", "1000"), ("7B", "2.5"), ("A" * 13, "1")],
)
def test_a_bad_seat_is_refused(class_code, seat):
    error = click(classroom.HandIn(), "sit", classCode=class_code, seat=seat)["error"]
    assert "from 1 to 999" in error or "at most 12" in error
    assert current_work().seat is None


def test_hand_ins_stay_in_step_and_a_fresh_start_can_be_undone():
    top, bottom = classroom.HandIn(lesson=1), classroom.HandIn(lesson=2)
    do(top, "sit", classCode="7b", seat=" 4")
    current_work().tapped(Rules(), ROLL)
    current_work().answered("milk-chance", "1/3")
    shown = ("seat", "rolls", "milks", "answers")
    assert [top._state[key] for key in shown] == [4, 1, 1, 1]
    assert [bottom._state[key] for key in shown] == [4, 1, 1, 1]
    assert "#" not in json.dumps(top._state)  # no seed
    do(bottom, "fresh")
    assert [top._state[key] for key in shown] == [None, 0, 0, 0]
    do(top, "go-back")
    assert [top._state[key] for key in shown] == [4, 1, 1, 1]


def test_on_a_shared_computer_each_seat_finds_its_own_work():
    box, question = classroom.HandIn(), AnyPage(labs.Question("milk-chance"))
    box.sit("7B", 4)
    question.send("answer", text="1/7")
    assert turn_of(current_work())["personal"]
    question.send("take-turn", classCode="7B", seat="9")
    assert (box._state["seat"], box._state["answers"]) == (9, 0)
    assert "1/7" not in question.everything_sent()
    question.send("answer", text="1/8")
    for seat, answer in (("4", "1/7"), ("9", "1/8")):
        question.send("take-turn", classCode="7b", seat=seat)
        assert current_work().answer("milk-chance").first == answer


def test_the_pad_counts_undoes_and_hands_in():
    pad = classroom.TallyPad()
    for action, amount in [("toss", "milk"), ("swap", 2), (None, 3), ("swap", 2)]:
        do(pad, "tap", action=action, amount=amount)
    do(pad, "undo")
    restart_kernel()
    pad = classroom.TallyPad()
    do(pad, "undo")
    assert pad.rolls == [Roll("swap", 2), ROLL]
    assert pad._state["turn"] == 2
    for kind, turns in [("won", 2), ("won", 9), ("forget", 9)]:
        do(pad, kind, players=5, turns=turns)
    assert pad._state["turn"] == 0
    assert classroom.read_rolls(do(pad, "export")) == pad.tally
    current_work().sit("", 1)
    board = classroom.Board(my_code())
    assert (board.tally.total, board.lengths) == (2, {"5 people with real cards": [2]})
    for _ in range(3):
        do(pad, "undo")
    do(pad, "tap", action="toss", amount="milk")
    assert pad.rolls == [ROLL]
    assert "amount die" in click(pad, "tap", action="toss", amount=9)["error"]
