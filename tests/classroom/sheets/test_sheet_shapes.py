"""No figure in a sheet is passed over: it is understood, or it is asked about."""

import ast
import io
import re
from collections import Counter
from random import Random

import openpyxl
import pytest

from cookies_widget import classroom
from cookies_widget.classroom import read_rolls
from cookies_widget.classroom._board.chart import _hits
from tests.classroom.school import SAMPLES
from tests.classroom.workbooks import workbook

SHEETS = SAMPLES / "sheets"
FACES = [1, 2, 3, "all", "milk"]


def totals(tally):
    return tally.total, tally.count(amount="milk")


def advice(content, **options):
    with pytest.raises(ValueError, match="pass columns=") as raised:
        read_rolls(content, **options)
    return ast.literal_eval(re.search(r"columns=(\{.*\})", str(raised.value))[1])


@pytest.mark.parametrize(
    ("name", "right"),
    {
        "count-headed-hash.csv": (20, 8),
        "count-headed-blank.csv": (20, 8),
        "tally-marks.csv": (20, 8),
        "ordinary-face-total.csv": (20, 8),
        "student-total.csv": (40, 16),
        "ordinary-numbered-rows.csv": (4, 4),
        "grid-whole-class.csv": (40, 20),
        "grid-unnamed-sum.csv": (40, 12),
        "codes-and-rolls.xlsx": (120, 41),
        "merged-groups.xlsx": (22, 11),
        "ordinary-grid.csv": (20, 8),
        "ordinary-titled-column.csv": (6, 2),
        "ordinary-five-a-row.csv": (10, 3),
        "chat-reaction.txt": (20, 7),
    }.items(),
)
def test_ordinary_inputs_are_read_without_a_question(name, right):
    board = classroom.Board(SHEETS / name, ordinary_die=name.startswith("ordinary"))
    assert totals(board.tally) == right
    assert not [text for text, bad in board._state["batches"][0]["remarks"] if bad]


def test_merged_cells_name_all_their_rows():
    saved_as_csv = "Group,Amount,Count\nRed,1,3\n,2,4\n,milk,5\nBlue,1,2\n,2,2\n,milk,6"
    for source in (SHEETS / "merged-groups.xlsx", saved_as_csv):
        groups = read_rolls(source).groups
        assert {name: group.total for name, group in groups.items()} == {"Red": 12, "Blue": 10}
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["action", "amount", "count"], ["toss", 1, 2], [None, "milk", 3], ["swap", 1, 4]]:
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(file)
    assert read_rolls(file.getvalue()).count("toss") == 5


def test_a_formula_with_no_stored_value_is_refused_by_its_cell():
    with pytest.raises(ValueError, match="cell F2 has a formula with no stored value"):
        classroom.Board(SHEETS / "grid-uncached-formulas.xlsx")
    for rows, cell in [
        ([["amount"], [1], ["=A2"]], "A3"),
        ([["amount", "n"], *([face, "=1+1"] for face in FACES)], "B2"),
    ]:
        with pytest.raises(ValueError, match=f"cell {cell} has a formula"):
            read_rolls(workbook(A=rows))


def test_two_readings_are_asked_about_and_either_can_be_chosen():
    path = SHEETS / "ordinary-roll-number.csv"
    columns = advice(path, ordinary_die=True)
    assert columns == {"Roll": "ignore", "Number": "amount"}
    assert totals(read_rolls(path, ordinary_die=True, columns=columns)) == (6, 5)
    other = {"roll": "amount", "column B": "count"}
    assert totals(read_rolls(path, ordinary_die=True, columns=other)) == (29, 11)
    assert totals(classroom.Board(path, ordinary_die=True, columns=other).tally) == (29, 11)


GRID = "Group,1,2,3,all,milk\nRed,3,4,2,3,8\nBlue,2,2,2,2,12\nGreen,1,5,5,4,5\n"
TABLE = "1,3\n2,4\n3,2\nall,3\nmilk,8\n"
READ = {
    "no header": (TABLE, 20, 8),
    "any heading": ("Gezogen,Anzahl\n" + TABLE, 20, 8),
    "All, as a total": ("Amount,n\n" + TABLE + "All,20", 20, 8),
    "the printed tally sheet": (
        "Amount,Marks,Count\n1,||,2\n2,,0\nmilk,||||/ |,6\nAll rolls,,8",
        8,
        6,
    ),
    "marks and no counts yet": ("Amount,Marks,Count\n1,II,\n2,,\nmilk,卌 l,", 8, 6),
    "shares": ("amount,count,x\n1,1,25%\nmilk,3,75%", 4, 3),
    "a running total": ("amount,count,so far\n1,2,2\n2,3,5\nmilk,3,8", 8, 3),
    "a sum on top": (GRID.replace("Red", "Klasse,6,11,9,9,25\nRed"), 60, 25),
    "an average": (GRID + "Schnitt,2,3.7,3,3,8.3", 60, 25),
    "a sum and an average": (GRID + "Alle,6,11,9,9,25\nØ,2,3.67,3,3,8.33", 60, 25),
    "a row of shares": (GRID + "Anteil,10%,18%,15%,15%,42%", 60, 25),
    "a column of sums": ("Group,1,2,3,all,milk,n\nRed,3,4,2,3,8,20", 20, 8),
    "plural headings": ("Table,Ones,2s,Threes,Alls,Milks\n7,3,4,2,3,8", 20, 8),
    "tables below one another": (
        f"Red\namount,n\n{TABLE}Blue\namount,n\n{TABLE}".replace("8", "9", 1),
        41,
        17,
    ),
    "a column for each group": (
        "Amount,Table 1,Table 2,Both\n1,1,2,3\n2,0,2,2\n3,1,1,2\nall,2,0,2\nmilk,4,5,9",
        18,
        9,
    ),
    "rolls across": ("Group,1,2,3,4,5\nRed,milk,1,1,all,2\nBlue,3,milk,milk,2,", 9, 3),
    "Max's list": ("Group,amount\nMax,1\nMax,milk\nAll Stars,2", 3, 1),
    "a table across": ("Amount,1,2,3,all,milk\nCount,3,4,2,3,8\nPercent,15,20,10,15,40", 20, 8),
    "counts after colons": (TABLE.replace(",", ": "), 20, 8),
    "dots for marks": ("Amount,Tally\n1,●●\nmilk,●●●", 5, 3),
    "Markdown": ("| amount | count |\n|---|---|\n| 1 | 3 |\n| milk | 8 |", 11, 8),
    "a form": ("Name," + ",".join(f"How many {f}s?" for f in FACES) + "\nAnn,3,4,2,3,8", 20, 8),
    "rolls with spaces": ("1 milk 2\nall milk", 5, 2),
    "a row of rolls like a header": ("1,2,3,all,milk\nmilk,1,all,2,2", 10, 2),
    "pairs across": ("Action 1,Amount 1,Action 2,Amount 2\nswap,1,toss,milk\ntoss,2,,", 3, 1),
    "a label before each row": ("Red: 1, milk, 2, all\nBlue: milk, 3, 3, 1", 8, 2),
    "a label and a dash": ("Table 1 - 1, milk, all\nTable 2 - 3, all, milk", 6, 2),
    "a label and a space": ("Red 1, milk, all\nBlue milk, all, milk", 6, 3),
    "a label that ends in a number": ("Table 1, milk, all\nTable 2, all, milk", 4, 2),
    "a label and spaces": ("Red: 1 milk 2 all\nBlue: milk 3 3 1", 8, 2),
    "lists as Python prints them": ("['milk', 1, 'all']\n[2, 'milk', 3]", 6, 2),
    "students' numbers": ("Student ID,Amount\n1041,milk\n1077,2\n1085,all", 3, 1),
    "dates": ("Date rolled,Amount\n46030,milk\n46031,2\n46031,all", 3, 1),
    "rolls and milks": ("Table,Rolls,Milks\nRed,20,7", 20, 7),
    "rolls and milks, with a total and shares": (
        "Table,Milks,Total rolls,% "
        "milk\nRed,7,20,35%\nBlue,8,20,40%\nGold,6,20,30%\nTotal,21,60,35%",
        60,
        21,
    ),
    "a table beside its list": ("amount,,face,count\nmilk,,1,1\n1,,milk,2\nmilk,,,", 3, 2),
}


@pytest.mark.parametrize("name", READ)
def test_plain_shapes_are_read(name):
    text, *right = READ[name]
    assert list(totals(read_rolls(text))) == right


LIST = [["amount"], [1], ["milk"], [2]]
ASKED = {
    "part of a table": ("amount,n\n1,4\nmilk,7", 11, 7),
    "marks that differ from the counts": ("Amount,Marks,Count\n1,||,2\nmilk,|||,4", 6, 4),
    "a rounded average": (GRID + "Schnitt,2,4,3,3,8", 60, 25),
    "a sum with a slip": (GRID + "Alle,6,11,9,9,24", 60, 25),
    "a table that may be a sum": (
        "Table,1,2,3,all,milk\nT1,1,2,1,1,2\nT2,2,1,1,0,3\nT3,3,3,2,1,5",
        28,
        10,
    ),
    "figures beside a grid": ("Group,1,2,3,all,milk,lost\nRed,3,4,2,3,8,2", 20, 8),
    "a grid that lacks a face": ("Group,1,2,3,milk\nRed,3,4,2,8", 17, 8),
    "named columns of counts": ("Amount,Red,Blue\n1,1,2\n2,0,2\n3,1,1\nall,2,0\nmilk,4,5", 18, 9),
    "a grid with a misspelt face": ("Group,1,2,3,al,milk\nRed,3,4,2,3,8", 20, 8),
    "a student called Max": (GRID.replace("Group", "Name").replace("Blue", "Max"), 60, 25),
    "a figure beside a list": ("amount,,\n1,Score,12\nmilk,,\n1,,", 3, 1),
    "counts under a heading that means something else": ("Amount,Class\n" + TABLE, 20, 8),
    "a row of percentages": (GRID + "Prozent,10,18,15,15,42", 60, 25),
    "counts with a times sign": ("amount,n\n1,3x\nmilk,8x", 11, 8),
    "two lists side by side": ("amount,Amount\n1,milk\n2,2", 4, 1),
    "a second list under another name": ("amount,Tuesday\n1,milk\n2,2\n1,3", 6, 1),
    "all, or the total": ("amount,count\n1,4\n2,3\nmilk,5\nall,12", 24, 5),
    "numbers that may be dates": ("When,Amount\n46030,milk\n46031,2\n46031,all", 3, 1),
    "numbers that may be people": ("1041,milk\n2077,2\n1085,all", 3, 1),
    "a roll inside a label": ("Red/milk,1,all\nBlue,milk,2", 4, 1),
    "a copied tab": (workbook(A=LIST, B=LIST), 3, 1),
    "a tab of other figures": (workbook(A=LIST, B=[["Boys", "Girls"], [20, 7]]), 3, 1),
    "a tab with other headings": (workbook(A=LIST, B=[["x", "y"], ["milk", 9], [1, 8]]), 20, 10),
}


@pytest.mark.parametrize("name", ASKED)
def test_unclear_shapes_are_asked_about_and_the_advice_settles_it(name):
    content, *right = ASKED[name]
    assert list(totals(read_rolls(content, columns=advice(content)))) == right


def test_rolls_in_brackets_are_all_offered():
    text = "[1, 5, 6, 2]\n[3, 3, 6, 4]"
    columns = advice(text, ordinary_die=True)
    assert totals(read_rolls(text, ordinary_die=True, columns=columns)) == (8, 3)


def test_rolls_and_milks_count_toward_milk_alone_and_survive_an_export(tmp_path):
    board = classroom.Board("Table,Rolls,Milks\nRed,20,7\nBlue,30,11")
    board.add("Group,1,2,3,all,milk\nGold,3,4,2,3,8")
    assert totals(board.tally) == (70, 26)
    with pytest.raises(ValueError, match="32 are only known not to be milk"):
        board.tally.count(amount=2)
    assert _hits(board.tally.by_group, None, 2) == {"Gold": (4, 20)}
    assert read_rolls(board.tally.csv()) == board.tally
    board.save(tmp_path / "class.csv")
    assert classroom.Board(tmp_path / "class.csv").tally == board.tally
    assert classroom.Board("Table,Rolls,Milks\nRed,3000,1010").tally.total == 3000
    for row in ("Red,20,21", "Red,20,", "Red,,7"):
        with pytest.raises(ValueError, match="Row 2 needs a number of rolls"):
            read_rolls(f"Table,Rolls,Milks\n{row}")


@pytest.mark.parametrize("head", ["Full name", "Email Address", "Alumno", ""])
def test_the_board_keeps_labels_only_if_they_are_headed_as_groups(head):
    grid = GRID.replace("Group", head)
    across = "Amount,Red,Table 2\n1,1,2\n2,0,2\n3,1,1\nall,2,0\nmilk,4,5"
    tabs = workbook(Red=LIST, Blue=[*LIST, [3]])
    for sheet, columns in [(grid, None), (across, advice(across)), (tabs, None)]:
        assert "Red" not in classroom.Board(sheet, columns=columns).tally.csv()
    assert "Red" in classroom.Board(grid, columns={"column A": "group"}).tally.groups


def test_a_row_or_a_tab_can_be_counted_after_all():
    assert read_rolls(GRID + "Gold,2,4,3,3,8", columns={"row 5": "count"}).total == 80
    assert read_rolls(workbook(A=LIST, B=LIST), columns={"sheet B": "count"}).total == 6


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ({"Cuont": "count"}, "no column 'Cuont'. There are 'amount' and 'n'"),
        ({"n": "weight"}, "'n' can be 'amount', .* not 'weight'"),
        (["amount"], "columns must be like"),
        ({"row 2": "group"}, "can be 'count' or 'ignore'"),
        ({"amount": "ignore", "n": "ignore"}, "none that holds amounts"),
        ({"amount": "amount"}, "The column 'n' may say how often"),
    ],
)
def test_columns_that_settle_nothing_are_refused(columns, cause):
    with pytest.raises(ValueError, match=cause):
        read_rolls("amount,n\n1,4\nmilk,7", columns=columns)


def generated(random):
    """A class's rolls in some shape, under headings that may mean nothing to the reader."""
    ordinary = random.random() < 0.5
    die = [1, 2, 3, 4, 5, 6] if ordinary else [*FACES, "milk"]
    faces = list(dict.fromkeys(die))
    names = random.choice([["Red", "Blue", "Green", "Gold"], ["T1", "T2", "T3", "T4"]])
    rolls = {
        name: random.choices(die, k=random.randint(12, 40))
        for name in names[: random.randint(1, 4)]
    }
    everyone = [roll for some in rolls.values() for roll in some]
    counts = {name: Counter(some) for name, some in rolls.items()}
    if len(rolls) > 1:
        label = random.choice(["Total", "Whole class", "", "Zusammen", "Mean", "Typical"])
        size = len(rolls) if label in ("Mean", "Typical") else 1
        places = random.choice([None, 1])
        summary = {face: round(everyone.count(face) / size, places) for face in faces}
        counts |= {label: summary} if random.random() < 0.7 else {}
    amount = random.choice(["Amount", "Face", "Roll", "Result", "Wurf", ""])
    count = random.choice(["Count", "#", "Total", "Number", "Anzahl", "Tally", "Rolls", ""])
    if (amount, count) == ("Roll", "Number"):  # we propose that these are numbered rolls
        count = "Times"
    group = random.choice(["Group", "Student", "Tisch"])
    tally = Counter(everyone)
    match random.choice(
        ["list", "numbered", "across", "table", "marks", "groups", "grid", "wide", "tabs"]
    ):
        case "list":
            rows = [[amount], *([roll] for roll in everyone)]
        case "numbered":
            rows = [[random.choice(["Roll", "#", "Nr", ""]), amount], *enumerate(everyone, 1)]
        case "across":
            width = random.randint(2, 10)
            rows = [[f"{amount} {n + 1}" for n in range(width)]] * bool(amount)
            rows += [everyone[at : at + width] for at in range(0, len(everyone), width)]
        case "table":
            rows = [
                [amount, count],
                *([f, tally[f]] for f in faces if tally[f] or random.random() < 0.5),
            ]
            rows += random.choice(
                [[], [[random.choice(["Total", "", "All", "Zusammen"]), len(everyone)]]]
            )
        case "marks":
            rows = [[amount, count], *([face, "|" * tally[face]] for face in faces)]
        case "groups":
            rows = [
                [group, amount, count],
                *([n, f, c[f]] for n, c in counts.items() for f in faces),
            ]
        case "grid":
            rows = [[group, *faces], *([n, *(c[f] for f in faces)] for n, c in counts.items())]
        case "wide":
            rows = [[amount, *counts], *([f, *(c[f] for c in counts.values())] for f in faces)]
        case "tabs":
            tabs = {
                n or "Sheet9": [[amount, count], *([f, c[f]] for f in faces)]
                for n, c in counts.items()
            }
            rows = None
    right = (len(everyone), sum(roll in (5, 6, "milk") for roll in everyone))
    if rows is None:
        return workbook(**tabs), ordinary, right, tabs
    rows = random.choice([[], [["Our dice, Tuesday"]]]) + rows
    return "\n".join("\t".join(map(str, row)) for row in rows), ordinary, right, rows


def test_a_generated_sheet_is_read_rightly_or_asked_about():
    outcomes = Counter()
    for seed in range(600):
        content, ordinary, right, rows = generated(Random(seed))
        try:
            tally = read_rolls(content, ordinary_die=ordinary)
        except ValueError as error:
            if "pass columns=" not in str(error):
                outcomes["refused"] += 1
                continue
            columns = advice(content, ordinary_die=ordinary)
            tally = read_rolls(content, ordinary_die=ordinary, columns=columns)
            assert tally.total >= right[0], (seed, rows, columns)
            outcomes["asked"] += 1
        else:
            assert totals(tally) == right, (seed, rows)
            outcomes["read"] += 1
    assert outcomes["read"] > 450, outcomes
    assert outcomes["refused"] < 6, outcomes
