import csv
import io
import json
import subprocess
import sys
from collections import Counter

import openpyxl
import pytest
from scipy import stats

from cookies_widget import Rules, classroom, labs
from cookies_widget._hosts.widget import panel_of
from cookies_widget._lessons import questions
from cookies_widget._work import current_work
from cookies_widget._work.summary import Answer, LineUp, Seat, fingerprint
from cookies_widget.classroom._board import reference
from tests.classroom.board.teacher import revealed, state, upload
from tests.classroom.school import (
    SAMPLES,
    USUAL,
    click,
    code,
    damaged,
    do,
    fair,
    my_code,
    play_until,
    sheet,
)

CODES = "\n".join(code(seat) for seat in range(1, 11))
THREE = LineUp((1, 2, 0, 0, 0))


def problems(board):
    return [text for batch in state(board)["batches"] for text, bad in batch["remarks"] if bad]


def test_thirty_seats_play_and_the_board_holds_what_they_rolled(computer):
    rolls, lengths, lines = {}, [], []
    for seat in range(1, 31):
        computer(seat)
        current_work().sit("7B", seat)
        labs.Question("milk-chance").submit("1/3" if seat % 3 else "0,2")
        games = play_until(20)
        rolls[f"7B seat {seat}"] = [roll for game in games for roll in game.rolls]
        lengths += [game.turn for game in games]
        lines.append(my_code(lesson=1))
    assert len({tuple(mine[:20]) for mine in rolls.values()}) == 30
    whole, lines[6] = lines[6], damaged(lines[6])
    board = classroom.Board("\n".join([*lines, lines[2]]), lesson=1)
    assert set(board.tally.groups) == set(rolls) - {"7B seat 7"}
    (problem,) = problems(board)
    assert problem.startswith("Line 7:")
    assert "from 7B seat 7" in problem
    assert "counted once: 7B seat 3." in board.notes[1]

    board.add(whole)
    assert problems(board) == []
    assert board.tally.by_group == {name: Counter(mine) for name, mine in rolls.items()}
    assert board.lengths == {"1 person and 3 Collectors": lengths}
    do(board, "view", view="answers")
    assert state(board)["spread"]["rows"] == [
        {"label": "1/5", "count": 10},
        {"label": "1/3", "count": 20},
    ]


def test_each_step_sends_only_what_it_reveals():
    board = classroom.Board(CODES)
    do(board, "intervals", view="rolls", on=True)
    shown = [revealed(board, "rolls", step) for step in range(5)]
    assert [(len(c["dots"]), len(c["marks"])) for c in shown] == [
        (0, 0),
        (10, 0),
        (10, 1),
        (10, 2),
        (10, 3),
    ]
    assert "1/3" not in json.dumps(shown[3])
    milks = [
        sum(n for (_, amount), n in sheet(seat).rolls["table"].items() if amount == "milk")
        for seat in range(1, 11)
    ]
    assert [dot["value"] for dot in shown[4]["dots"]] == [count / 20 for count in milks]
    pooled, simulated, exact = shown[4]["marks"]
    wilson = stats.binomtest(sum(milks), 200).proportion_ci(method="wilson")
    assert (pooled["low"], pooled["high"]) == pytest.approx(tuple(wilson))
    assert abs(simulated["value"] - 1 / 3) < 4 * (2 / 9 / 10_000) ** 0.5
    assert (exact["value"], exact["text"]) == (1 / 3, "1/3")


@pytest.mark.parametrize(("lesson", "shown"), [(None, False), (1, False), (3, False), (6, True)])
def test_intervals_of_rolls_wait_for_the_teacher_in_the_early_lessons(lesson, shown):
    board = classroom.Board(CODES, lesson=lesson)
    for on in (shown, not shown):
        pooled, simulated, _ = revealed(board, "rolls")["marks"]
        for mark in (pooled, simulated):
            assert ["interval" in mark, "low" in mark, state(board)["intervals"]] == [on] * 3
        do(board, "intervals", view="rolls", on=not on)


def test_another_event_is_hidden_again_and_counts_only_rolls_of_both_dice():
    board = classroom.Board(CODES)
    board.add("amount\nmilk\n1")
    assert revealed(board, "rolls")["amount"] == "202 rolls"
    do(board, "event", action="toss", amount="milk")
    assert state(board)["chart"]["marks"] == []
    chart = revealed(board, "rolls")
    assert (chart["amount"], chart["marks"][2]["text"]) == ("200 rolls", "1/9")


def test_lab_rolls_can_be_left_off_the_chart():
    rolls = {"table": fair(20), "lab": fair(1000)}
    board = classroom.Board(code(1, rolls=rolls))
    assert state(board)["chart"]["amount"] == "1,020 rolls"
    do(board, "choose", option="lab", on=False)
    assert state(board)["chart"]["amount"] == "20 rolls"


def test_game_lengths_are_pooled_by_set_up():
    games = [{THREE: [4, 9]}, {THREE: [2], USUAL: [50]}, {THREE: [5, 5, 11]}]
    board = classroom.Board("".join(code(n, games=g) for n, g in enumerate(games, 1)), lesson=5)
    assert state(board)["view"] == "games"
    chart = revealed(board, "games")
    assert [dot["value"] for dot in chart["dots"]] == [6.5, 2, 7]
    pooled, simulated, exact = chart["marks"]
    assert pooled["value"] == 6
    assert exact["value"] == pytest.approx(5.82707985)
    assert abs(simulated["value"] - 5.82707985) < simulated["high"] - simulated["low"]
    assert "Collectors sit in" in " ".join(chart["caption"])
    do(board, "choose", option="eachGame", on=True)
    assert [dot["value"] for dot in state(board)["chart"]["dots"]] == [4, 9, 2, 5, 5, 11]
    do(board, "games-of", setUp=str(USUAL))
    pooled, _, exact = revealed(board, "games")["marks"]
    assert (pooled["value"], "interval" in pooled) == (50, False)
    assert "only for three" in exact["missing"]


def test_lesson_5s_games_come_before_those_left_over_from_lesson_1():
    codes = [code(1), *(code(n, games={USUAL: [3], THREE: [4]}) for n in (2, 3))]
    assert state(classroom.Board("".join(codes), lesson=5))["setUp"] == str(THREE)


def test_dice_that_never_end_a_game_give_a_reason(monkeypatch):
    monkeypatch.setattr(reference, "_MAX_TURNS", 200)
    rules = Rules(action_die=["pass_left"], amount_die=["all"])
    board = classroom.Board(code(1, rules=fingerprint(rules), games={THREE: [0]}), rules=rules)
    _, simulated, exact = revealed(board, "games")["marks"]
    assert "still going" in simulated["missing"]
    assert "never" in exact["missing"]


def test_answers_are_grouped_and_marked_only_when_asked():
    tries = ["1/3", "33%", "0,33", "1/3", "1/5", "20%", "0.9", "=cmd"]
    codes = [code(n, answers={16: Answer(text, text)}) for n, text in enumerate(tries, 1)]
    board = classroom.Board("\n".join(codes))
    do(board, "view", view="answers")
    assert "right" not in json.dumps(state(board)["spread"])
    do(board, "mark", question=16, marked=True)
    assert [tuple(row.values()) for row in state(board)["spread"]["rows"]] == [
        ("1/5", 2, False, "Counted labels, not faces"),
        ("1/3", 4, True, ""),
        ("9/10", 1, False, ""),
        ("Could not be read", 1),
    ]


def test_many_different_answers_go_into_a_few_ranges():
    number = questions.by_key("milk-expected").number
    codes = [code(n, answers={number: Answer(str(n), "30")}) for n in range(20, 44)]
    board = classroom.Board("\n".join(codes))
    do(board, "view", view="answers")
    do(board, "mark", question=number, marked=True)
    spread = state(board)["spread"]
    assert [(row["label"], row["count"]) for row in spread["rows"]] == [
        ("20 to 25 milks", 6),
        ("26 to 29 milks", 4),
        ("30 milks", 1),
        ("31 to 36 milks", 6),
        ("37 to 42 milks", 6),
        ("43 milks", 1),
    ]
    assert spread["verdict"]["solved"] == 24


def test_a_code_from_other_dice_is_named_and_the_rest_load():
    house = Rules(amount_die=[1, 2, 3, "all", "milk"])
    text = f"{code(1)}\n\n{code(2, rules=fingerprint(house))}"
    board = classroom.Board(text)
    assert list(board.tally.groups) == ["7B seat 1"]
    assert problems(board) == ["Line 3: 7B seat 2 played with other dice, so is left out."]
    assert list(classroom.Board(text, rules=house).tally.groups) == ["7B seat 2"]


@pytest.mark.parametrize("order", [1, -1])
def test_one_students_two_codes_count_once_in_either_order(order):
    more = {"table": fair(40)}
    later = code(1, revision=60, rolls=more, answers={32: Answer("A", "A")})
    board = classroom.Board("\n".join([code(1), later][::order]))
    assert board.tally.total == 40
    assert set(panel_of(board).students["7B", 1, 1].answers) == {16, 17, 32}
    moved = code(2, origin=min(sheet(1).parts), revision=31)
    board = classroom.Board("\n".join([code(1), moved][::order]))
    assert list(board.tally.groups) == ["7B seat 2"]
    assert problems(board) == []


def test_a_student_who_moves_out_of_a_shared_seat_leaves_it_to_the_other():
    first, second = code(1), code(1, origin=5, revision=40)
    board = classroom.Board("\n".join([first, second, code(2, origin=5, revision=41)]))
    assert list(board.tally.groups) == ["7B seat 1", "7B seat 2"]
    assert problems(board) == []


def test_a_forms_workbook_names_a_damaged_code_by_its_row():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Name", "Code"], ["Secret\nName", code(1)], [], ["B", damaged(code(2))]]:
        book.active.append(row)
    book.save(file)
    board = classroom.Board()
    upload(board, "form.xlsx", file.getvalue())
    assert board.tally.total == 20
    assert problems(board)[0].startswith("Row 4:")
    assert "Secret" not in json.dumps(state(board))


def test_sheets_join_the_codes_and_nothing_counts_twice():
    board = classroom.Board(CODES)
    for text in ["amount\n5\n1", "amount\n5\n1", "amount\n1\n5"]:
        upload(board, "rolls.csv", text, ordinary=True)
    do(board, "repeat", batch=state(board)["batches"][-1]["key"], replace=False)
    board.add("group,amount\nRed,1")
    board.add("group,amount\nred,1\nred,2\nBlue,3")
    board.add(classroom.Board(CODES + " ").tally.csv())
    totals = {name: group.total for name, group in board.tally.groups.items()}
    assert list(totals.items())[10:] == [
        ("rolls.csv", 2),
        ("rolls.csv (2)", 2),
        ("Red", 2),
        ("Blue", 1),
    ]
    assert len(board.notes) == 3
    do(board, "remove", batch=state(board)["batches"][-2]["key"])
    assert board.tally.total == 205


@pytest.mark.parametrize(
    ("text", "cause"), [("hello", "no hand-in code"), ("amount\n7", "Row 2"), ("", "empty")]
)
def test_a_paste_that_fails_leaves_the_board_as_it_was(text, cause):
    board = classroom.Board(CODES)
    assert cause in click(board, "paste", text=text, ordinary=False)["error"]
    assert (board.tally.total, len(state(board)["batches"])) == (200, 1)


def test_exports_read_back_unchanged_and_typed_text_stays_text(tmp_path):
    odd = code(11, seat=Seat("1E5", 11), answers={16: Answer("=HYPERLINK(1)", "1/3")})
    board = classroom.Board(f"{CODES}\n{odd}")
    board.add("group,amount\n@table,milk")
    board.save(tmp_path / "students.csv")
    board.tally.save(tmp_path / "rolls.csv")
    again = classroom.Board(tmp_path / "rolls.csv")
    assert again.tally == board.tally
    again.add(tmp_path / "students.csv")
    assert (again.tally, again.lengths) == (board.tally, board.lengths)
    assert do(again, "export", what="students").encode() == (tmp_path / "students.csv").read_bytes()
    with (tmp_path / "students.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    cells = [row[name] for name in ("class", "rolls", "milk-chance: first", "milk-chance: last")]
    assert cells == ["'1E5", "20", "'=HYPERLINK(1)", "'1/3"]


def test_a_frozen_export_reads_as_it_always_did():
    board = classroom.Board(SAMPLES / "students-v1.csv")
    assert (board.tally.total, board.lengths) == (20, {"1 person and 3 Collectors": [7, 0, 13]})


def test_the_made_up_class_makes_way_for_the_real_one():
    board = classroom.Board(lesson=1)
    do(board, "practice")
    assert state(board)["madeUp"]
    assert len(revealed(board, "rolls")["dots"]) == 30
    assert (
        board._repr_mimebundle_()[0]["image/png"]
        != classroom.Board()._repr_mimebundle_()[0]["image/png"]
    )
    board.add(code(1))
    assert (board.tally.total, state(board)["step"], state(board)["madeUp"]) == (20, 0, False)


def test_a_lessons_made_up_class_answers_only_what_the_student_has():
    labs.Question("milk-chance").submit("1/2")
    students, teachers = classroom.Board(lesson=1), classroom.Board()
    for board in (students, teachers):
        do(board, "practice")
    assert [number for number, *_ in state(students)["questions"]] == [16]
    assert len(state(teachers)["questions"]) == sum(q.has_answer for q in questions.of_lesson(1))


def test_everything_works_without_the_scientific_libraries():
    script = f"""
import sys
sys.modules.update(dict.fromkeys("numpy scipy numba matplotlib PIL openpyxl pandas".split()))
from cookies_widget import classroom
from cookies_widget.classroom._board import reference
reference._SLOW_TURNS = 300
board = classroom.Board(lesson=5)
board._panel.receive({{"type": "practice"}})
board._panel.receive({{"type": "step", "view": "games", "step": 4}})
for widget in (board, classroom.HandIn(), classroom.TallyPad()):
    assert "image/png" not in widget._repr_mimebundle_()[0]
pooled, simulated, exact = board._panel.describe()["chart"]["marks"]
assert simulated["low"] < simulated["high"] and "not installed" in exact["missing"], exact
board.add({CODES!r})
board._panel.receive({{"type": "view", "view": "rolls"}})
board._panel.receive({{"type": "step", "view": "rolls", "step": 4}})
print(board._panel.describe()["chart"]["marks"][2]["text"])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("1/3\n", "")
