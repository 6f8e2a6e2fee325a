"""What the teacher adds to a board: asked about, replaced, removed, kept and exported."""

import csv
import json
import shutil
from collections import Counter

import pytest

from cookies_widget import classroom
from cookies_widget._hosts.widget import panel_of
from cookies_widget._work.summary import Answer, Seat
from tests.classroom.board.teacher import export, paste, revealed, state, upload
from tests.classroom.school import SAMPLES, click, code, damaged, do, sheet
from tests.classroom.workbooks import workbook

CODES = "\n".join(code(seat) for seat in range(1, 6))
TABLE = "amount,count\n1,3\n2,4\n3,2\nall,3\nmilk,8"
CORRECTED = TABLE.replace("milk,8", "milk,9")
OTHER = "amount,count\n1,5\n2,1\n3,6\nall,4\nmilk,14"


def last(board):
    return state(board)["batches"][-1]


def test_an_unclear_sheet_waits_with_its_roles_and_total_until_it_is_confirmed():
    board = classroom.Board()
    paste(board, (SAMPLES / "sheets/ordinary-roll-number.csv").read_text(), ordinary=True)
    shown = state(board)["unclear"]
    (tab,) = shown["tabs"]
    assert [(c["title"], c["role"]) for c in tab["columns"]] == [
        ("Roll", "ignore"),
        ("Number", "amount"),
    ]
    assert (tab["rows"][0]["cells"], shown["rolls"], shown["milks"]) == (["1", "5"], 6, 5)
    assert board.tally.total == 0
    for columns in ({"column A": "amount"}, {"column B": "count"}):
        do(board, "roles", sheet=shown["key"], columns=columns, ordinary=True)
    assert state(board)["unclear"]["rolls"] == 29
    do(board, "roles", sheet=shown["key"], columns={}, ordinary=False)
    assert "ordinary die" in click(board, "confirm", sheet=shown["key"])["error"]
    do(board, "roles", sheet=shown["key"], columns={}, ordinary=True)
    for _ in range(2):
        do(board, "confirm", sheet=shown["key"])
    assert (board.tally.total, state(board)["unclear"], last(board)["name"]) == (
        29,
        None,
        "Paste 1",
    )


def test_codes_count_at_once_while_the_sheet_beside_them_waits():
    book = workbook(Codes=[[code(1)]], Dice=[["amount", "n"], [1, 4], ["milk", 7]])
    board = classroom.Board()
    upload(board, "both.xlsx", book)
    assert (board.tally.total, state(board)["unclear"]["rolls"]) == (20, 11)
    do(board, "confirm", sheet=state(board)["unclear"]["key"])
    assert board.tally.total == 31
    with pytest.raises(ValueError, match='"Dice!n": "count"'):
        classroom.Board(book)


def test_codes_and_rolls_in_one_paste():
    assert classroom.Board(f"{CODES}\n\n{TABLE}").tally.total == 120
    assert classroom.Board(f"{TABLE}\n{CODES}").tally.total == 120
    form = "Name,Seat,Code\n" + "".join(f"Ann,{n},{code(n)}\n" for n in range(1, 6)) + "Bo,6,"
    board = classroom.Board(form, ordinary_die=True)
    assert (board.tally.total, board.notes) == (100, [])
    chatter = classroom.Board(f"{CODES}\nmilk\n2\nall")
    assert chatter.tally.total == 100
    assert "Only the codes were added" in chatter.notes[0]


def test_a_corrected_paste_is_asked_about_and_every_step_can_be_undone():
    board = classroom.Board()
    for text in (TABLE, CORRECTED):
        paste(board, text)
    assert (board.tally.total, last(board)["repeat"]) == (20, "sheet")
    do(board, "repeat", batch=last(board)["key"], replace=True)
    assert board.tally.total == 21
    paste(board, OTHER)
    do(board, "repeat", batch=last(board)["key"], replace=False)
    assert board.tally.total == 51
    do(board, "remove", batch=state(board)["batches"][1]["key"])
    assert board.tally.total == 50
    do(board, "clear")
    assert state(board)["empty"]


def test_a_corrected_sheet_in_python(tmp_path):
    path = tmp_path / "rolls.csv"
    path.write_text(TABLE)
    board = classroom.Board(path)
    path.write_text(OTHER)
    board.add(path)
    assert board.tally.total == 30
    board = classroom.Board(TABLE)
    with pytest.raises(ValueError, match=r"corrected copy of Paste 1.*replace=True"):
        board.add(CORRECTED)
    board.add(CORRECTED, replace=True)
    board.add(OTHER)
    assert board.tally.total == 51
    board.add(OTHER, replace=False)
    assert board.tally.total == 81


@pytest.mark.parametrize(
    ("names", "texts"),
    [
        (["rolls.csv", "Rolls (1).csv"], [TABLE, OTHER]),
        (["a.csv", "b.csv"], [TABLE, CORRECTED]),
        (["a.csv", "b.csv"], ["amount\n1\n2\nmilk\n3\nall\n1", "amount\n1\n2\nmilk\n2\n3\nall\n1"]),
        (["a.csv", "b.csv"], ["group,amount\nRde,1\nBlue,2", "group,amount\nRed,1\nBlue,2"]),
    ],
)
def test_a_corrected_file_never_counts_twice(names, texts):
    board = classroom.Board()
    for name, text in zip(names, texts, strict=True):
        upload(board, name, text)
    assert board.tally.total == classroom.read_rolls(texts[0]).total
    do(board, "repeat", batch=last(board)["key"], replace=True)
    assert board.tally.total == classroom.read_rolls(texts[1]).total


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("taps", [2, 3, 4])
def test_a_pads_download_beside_that_students_code_counts_once(order, taps):
    def tapped(count):
        return Counter({("toss", "milk"): count, ("swap", 1): 2})

    download = type(classroom.read_rolls(TABLE))({"": tapped(taps)}).csv()
    board = classroom.Board()
    for text in [code(1, rolls={"pad": tapped(3)}), download][::order]:
        board.add(text)
    assert board.tally.total == 5
    assert "in the code of 7B seat 1" in board.notes[0]
    (waiting,) = (batch for batch in state(board)["batches"] if batch["repeat"])
    do(board, "repeat", batch=waiting["key"], replace=False)
    assert board.tally.total == 7 + taps


def test_one_export_holds_the_whole_class(tmp_path):
    board = classroom.Board(CODES)
    board.add(code(6, answers={16: Answer(f"see {code(9)}"[:200], "1;2\n3,milk")}))
    board.add(TABLE)
    board.add("group,action,amount\nTotal,toss,milk\n=Red,swap,2\n=Red,swap,2")
    board.save(tmp_path / "class.csv")
    again = classroom.Board(tmp_path / "class.csv")
    assert (again.tally.total, again.tally, again.lengths) == (143, board.tally, board.lengths)
    assert (again.notes, export(again)) == ([], export(board))
    for both in (board, again):
        for source in (tmp_path / "class.csv", TABLE, CODES):
            both.add(source)
        assert both.tally.total == 143
    with pytest.raises(ValueError, match="a board's export"):
        classroom.read_rolls(tmp_path / "class.csv")


def test_an_export_of_sheets_alone_and_one_saved_again_by_a_spreadsheet(tmp_path):
    board = classroom.Board(TABLE)
    assert classroom.Board(export(board)).tally == board.tally
    board.add(CODES)
    rows = list(csv.reader(export(board).lstrip("\ufeff").splitlines()))
    for saved in (workbook(Class=rows), "\n".join(map(";".join, [["Period 3"], *rows]))):
        assert classroom.Board(saved).tally == board.tally
    rows[2][rows[0].index("code")] = ""
    assert classroom.Board(workbook(Class=rows)).notes == [
        "The code is gone from the row of seat 2."
    ]


def test_frozen_samples_of_the_export_and_the_kept_class(tmp_path):
    exported = classroom.Board(SAMPLES / "class-v1.csv")
    shutil.copytree(SAMPLES / "board-v1", tmp_path / "kept")
    kept = classroom.Board(folder=tmp_path / "kept")
    assert exported.tally == kept.tally
    assert {name: group.total for name, group in kept.tally.groups.items()} == {
        "7B seat 1": 20,
        "7B seat 2": 20,
        "Paste 3": 21,
    }
    assert "from 7B seat 3" in kept.notes[0]


def test_the_class_outlives_the_kernel():
    board = classroom.Board(lesson=1)
    for text in (f"{CODES}\n{damaged(code(7))}", TABLE, CORRECTED):
        paste(board, text)
    do(board, "repeat", batch=last(board)["key"], replace=True)
    again = classroom.Board(lesson=1)
    assert (again.tally.total, again.tally, again.notes) == (121, board.tally, board.notes)
    assert state(again)["keptSince"]
    paste(again, code(8))
    assert last(again)["name"] == "Paste 4"
    do(again, "remove", batch=state(again)["batches"][0]["key"])
    assert classroom.Board(lesson=1).tally.total == 41
    assert classroom.Board(lesson=5).tally.total == classroom.Board(TABLE).tally.total - 20 == 0
    do(again, "clear")
    do(again, "practice")
    assert state(classroom.Board(lesson=1))["empty"]


def test_python_additions_are_kept_only_from_a_board_on_show():
    classroom.Board().add(CODES)
    assert classroom.Board().tally.total == 0
    for _ in range(2):
        board = classroom.Board()
        board._repr_mimebundle_()
        board.add(CODES)
        assert (board.tally.total, board.notes) == (100, [])
    assert classroom.Board().tally.total == 100


def test_trouble_with_the_kept_class_is_told_and_loses_nothing_else(tmp_path):
    board = classroom.Board(folder=tmp_path / "kept")
    paste(board, CODES)
    (tmp_path / "kept/cut.json").write_text('{"v": 1, "na')
    again = classroom.Board(folder=tmp_path / "kept")
    assert again.tally.total == 100
    assert "cut.json is damaged" in again.notes[0]
    blocked = classroom.Board(folder=tmp_path / "kept/cut.json/inside")
    paste(blocked, CODES)
    assert blocked.tally.total == 100
    assert "cannot be saved" in blocked.notes[0]


NAMED = [
    "10:31 From Marisol to Everyone:\n\thello\n10:32 From Marisol to Everyone:\n\tready",
    "Marisol\nmilk\nMarisol again\n2",
    "Marisol,Kwabena\n1,2\n3,1\n",
    "Marisol: 2\nKwabena,3,7\nMarisol,1,9",
    "amount\n1\nMarisol",
    "Marisol's rolls\namount,count\n1,Marisol",
    "Amount,Marisol,Kwabena\n1,1,2\n2,0,2\n3,1,1\nall,2,0\nmilk,4,5",
    "Student,1,2,3,all,milk\nMarisol,3,4,2,3,8",
    "Name,amount,n\nMarisol,1,4\nKwabena,milk,7",
    f"Marisol,{code(1)[:9]},Marisol\nKwabena,{code(2)}",
    "\n".join([CODES, code(6, seat=Seat("MARISOL", 6))]),
]


@pytest.mark.parametrize("text", NAMED)
def test_no_name_reaches_the_projector_or_the_disk(text, tmp_path):
    board = classroom.Board()
    seen = [click(board, "paste", text=text, ordinary=False), state(board)]
    if unclear := state(board)["unclear"]:
        seen.append(click(board, "confirm", sheet=unclear["key"]))
    do(board, "step", view="rolls", step=4)
    seen += [state(board), *(path.read_text() for path in tmp_path.rglob("*.json"))]
    assert not [name for name in ("marisol", "kwabena") if name in json.dumps(seen).lower()]


def test_a_mistyped_class_code_does_not_hide_the_missing_seats():
    seats = [code(1), code(2), code(4, seat=Seat("7V", 4)), code(6)]
    roster = state(classroom.Board("\n".join(seats)))["roster"]
    assert roster == {"classes": [("7B", [1, 2, 4, 6])], "slips": [4]}


@pytest.mark.parametrize("order", [1, -1])
def test_a_reaction_that_quotes_a_counted_code_is_no_problem(order):
    board = classroom.Board()
    for text in [code(1), f'Reacted to "{code(1)[:20]}…" with 👍'][::order]:
        paste(board, text)
    assert (board.tally.total, board.notes) == (20, [])
    paste(board, f'Reacted to "{code(2)[:20]}..." with 👍')
    assert "damaged" in board.notes[0]


def test_a_live_class_merges_with_codes_and_hears_of_the_reveal():
    board, totals = classroom.Board(), []
    panel = panel_of(board)
    panel.subscribe(lambda: totals.append(panel.class_total))
    do(board, "practice")
    panel.take("a", sheet(1))
    panel.take("b", sheet(2))
    panel.take("b", sheet(2, revision=31, rolls={"table": Counter({("toss", 1): 3})}))
    paste(board, CODES)
    assert board.tally.total == 83
    for step in (1, 2, 1):
        do(board, "step", view="rolls", step=step)
    assert [total and total.total for total in totals[-3:]] == [None, 83, None]
    panel.take("b", None)
    assert board.tally.total == 100


def test_a_dump_carries_the_class_and_its_reveal_and_twice_changes_nothing(tmp_path):
    board, other = classroom.Board(), classroom.Board(folder=tmp_path / "other")
    for text in (f"{CODES}\n{damaged(code(7))}", TABLE, CORRECTED):
        paste(board, text)
    early = json.loads(json.dumps(panel_of(board).dump()))
    do(board, "repeat", batch=last(board)["key"], replace=True)
    late = json.loads(json.dumps(panel_of(board).dump()))
    for dumped in (early, late, early, late):
        panel_of(other).merge(dumped)
    assert (other.tally.total, other.tally, other.notes) == (121, board.tally, board.notes)
    assert classroom.Board(folder=tmp_path / "other").tally == board.tally
    chart = revealed(board, step=2)
    panel_of(other).show_again(json.loads(json.dumps(panel_of(board).showing())))
    assert state(other)["chart"] == chart
    with pytest.raises(ValueError, match="damaged"):
        panel_of(other).merge({"batches": {"a": {"v": 1}}})


SIXTEEN = "amount\n" + "1\nmilk\n2\nall\n3\nmilk\n1\n2\n" * 2
GRID = "{},1,2,3,all,milk\n{},3,4,2,3,8\nBlue,2,2,4,4,{}"


@pytest.mark.parametrize("what", ["students", "rolls"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("first", "corrected"),
    [
        (SIXTEEN, SIXTEEN + "milk"),
        (TABLE, CORRECTED),
        (GRID.format("Name", "Ann", 8), GRID.format("Name", "Ann", 9)),
    ],
)
def test_a_sheet_that_corrects_one_in_an_export_counts_once(
    first, corrected, order, what, tmp_path
):
    board = classroom.Board(OTHER)
    board.add(first, replace=False)
    again = classroom.Board(folder=tmp_path / "again")
    for name, text in [("class.csv", do(board, "export", what=what)), ("a.csv", corrected)][
        ::order
    ]:
        upload(again, name, text)
    assert again.tally.total == board.tally.total
    (asked,) = (batch for batch in state(again)["batches"] if batch["repeat"])
    do(again, "repeat", batch=asked["key"], replace=True)
    for each in (again, classroom.Board(folder=tmp_path / "again"), classroom.Board(export(again))):
        assert each.tally.total == board.tally.total + 1


def test_a_correction_after_an_export_in_python():
    for first, corrected, right in [
        (SIXTEEN, SIXTEEN + "milk", 17),
        (GRID.format("Table", "Rde", 8), GRID.format("Table", "Red", 9), 41),
    ]:
        board = classroom.Board(export(classroom.Board(first)))
        with pytest.raises(ValueError, match="corrected copy"):
            board.add(corrected)
        board.add(corrected, replace=True)
        assert board.tally.total == right


def test_an_earlier_export_does_not_bring_back_what_was_corrected():
    board = classroom.Board(TABLE)
    early = export(board)
    board.add(CORRECTED, replace=True)
    board.add(early)
    assert board.tally.total == 21


def test_two_exports_keep_the_pastes_of_both():
    board = classroom.Board(export(classroom.Board(TABLE)))
    board.add(export(classroom.Board(OTHER)))
    assert board.tally.total == 50
