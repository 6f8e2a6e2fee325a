import csv
import io
import struct
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookies_widget._table.rolls import to_csv
from cookies_widget._work.tally import Tally
from cookies_widget.classroom import read_rolls
from tests.classroom.school import SAMPLES, play
from tests.classroom.workbooks import workbook

CLEAN = "group,action,amount,count\nCafé,pass_left,2,3\nCafé,toss,milk,1200\nRed,swap,all,1\n"
EXPECTED = Tally(
    {
        "Café": Counter({("pass_left", 2): 3, ("toss", "milk"): 1200}),
        "Red": Counter({("swap", "all"): 1}),
    }
)
ROWS = [[int(c) if c.isdigit() else c for c in line.split(",")] for line in CLEAN.splitlines()]


def with_part(name, content):
    file = io.BytesIO()
    source = zipfile.ZipFile(io.BytesIO(workbook(A=ROWS)))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for other in set(source.namelist()) - {name}:
            archive.writestr(other, source.read(other))
        archive.writestr(name, content)
    return file.getvalue()


SAVED_AS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "pasted cells": CLEAN.replace(",", "\t"),
    "sep hint": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a BOM": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "case": CLEAN.replace("action", "ACTION").replace("milk", "Milk").replace("é,t", "É,T"),
    "spaces": CLEAN.replace(",", " ,\u00a0"),
    "Pass Left": CLEAN.replace("pass_left", "Pass  Left"),
    "left": CLEAN.replace("pass_left", "left"),
    "2.0": CLEAN.replace(",2,3", ",2.0,3.00"),
    "2,0": CLEAN.replace(",", ";").replace(";2;", ";2,0;"),
    "two": CLEAN.replace(",2,3", ",Two,three"),
    "thousands": CLEAN.replace("1200", '"1,200"'),
    "scientific": CLEAN.replace("1200", "1.200E+03"),
    "title": "Period 3; our rolls, by table\nAmounts\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "header again": CLEAN.replace("Red", "group,action,amount,count\nRed"),
    "totals": CLEAN + "Total,,,1204\n",
    "totals under action": CLEAN + ",TOTAL:,,1204\n",
    "unlabelled totals": CLEAN + ",,,1204\n",
    "subtotals": CLEAN.replace("Red", "Café total,,,1203\nRed"),
    "footnote": CLEAN + "Counted during period three on Monday\n",
    "split rows": CLEAN.replace("1200", "1199") + "café.,toss,milk,1\nRed,toss,1,0\n",
    "reordered": (
        "Notes,Frequency,Amount die,Table,Action (yellow die)\n"
        '"a, b\nc",3,2,Café,left\n,1200,milk,Café,toss\n,1,all,Red,swap\n'
    ),
    "grid": (
        "group,action,1,2,3,all,milk,total\n"
        "Café,pass left,,3,,,,3\nCafé,toss,0,0,0,0,1200,1200\nRed,swap,,,,1\nTotal,,0,3,0,1,1200\n"
    ),
    "xlsx": workbook(Rolls=ROWS),
    "xlsx as people keep it": workbook(
        Notes=[["Bring dice"]],
        Rolls=[
            ["Period 3"],
            [],
            *([None, *row] for row in ROWS),
            [None, "Total", None, None, "=1"],
        ],
        Old=ROWS,
        hidden=["Old"],
    ),
    "a sheet a table": workbook(
        Café=[row[1:] for row in ROWS[:3]], Red=[row[1:] for row in ROWS[::3]]
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(way, tmp_path):
    content = SAVED_AS[way]
    path = tmp_path / "rolls.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    assert read_rolls(content) == read_rolls(path) == read_rolls(str(path)) == EXPECTED


@pytest.mark.parametrize("encoding", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252".split())  # noqa: SIM905
@pytest.mark.parametrize("name", ["Red", "Café", "Équipe Ö", "Niño’s", "Grün", "Søren’s £5", "ü"])
def test_every_promised_encoding_reads(encoding, name):
    for rows in (1, 2, 400):
        for end in ("", "\r\n"):
            text = "group,amount" + "\r\nBlue,1" * (rows - 1) + f"\r\n{name},milk{end}"
            tally = read_rolls(text.encode(encoding))
            assert (tally.total, tally.groups[name].count(amount="milk")) == (rows, 1)


@pytest.mark.parametrize(
    ("way", "note"),
    [
        ("title", "Left out rows 1 and 2: above the header."),
        ("totals", "Left out row 5: totals."),
        ("footnote", "Left out row 5: no roll there."),
        ("header again", "Left out row 4: the header again."),
        ("reordered", "Left out the column 'Notes'."),
        ("xlsx as people keep it", "Sheet 'Old': left out, as it is hidden."),
    ],
)
def test_nothing_is_left_out_in_silence(way, note):
    tally = read_rolls(SAVED_AS[way])
    assert note in tally.notes
    assert note in repr(tally)


def test_a_wrong_total_is_pointed_out():
    assert "add up to 1,204" in read_rolls(CLEAN + "Total,,,1300").notes[0]
    assert read_rolls(CLEAN).notes == ()


def test_counting():
    assert EXPECTED.total == EXPECTED.count() == 1204
    assert EXPECTED.count(amount="milk") == EXPECTED.count("Toss", "milk") == 1200
    assert EXPECTED.count("pass") == EXPECTED.count(amount=[1, 2, 3]) == 3
    assert EXPECTED.groups["Red"].total == 1
    with pytest.raises(ValueError, match="not a face"):
        EXPECTED.count(amount="mlik")


@pytest.mark.parametrize(
    "text",
    [
        "amount\n2\nmilk\nMilk\nall",
        "2\nmilk\nmilk\nall",
        "amount\n2,0\nmilk\nmilk\nall",
        "action,amount\n,2\n,milk\n,milk\n,all",
        "turn,amount\n1,2\n2,milk\n3,milk\n4,all\n5,\n6,\nTotal,4",
        "1\t2\t3\tall\tmilk\n0\t1\t0\t1\t2",
    ],
)
def test_amounts_alone(text):
    tally = read_rolls(text)
    assert [tally.count(amount=face) for face in (1, 2, 3, "all", "milk")] == [0, 1, 0, 1, 2]
    with pytest.raises(ValueError, match="action die was not counted for 4 of these 4"):
        tally.count("toss")
    assert tally.with_actions.total == 0


@pytest.mark.parametrize("header", ["amount\n", "Die\n", ""])
def test_an_ordinary_die_only_when_the_teacher_says_so(header):
    text = header + "1\n2\n3\n4\n5\nsix\n"
    tally = read_rolls(text, ordinary_die=True)
    assert [tally.count(amount=face) for face in (1, 2, 3, "all", "milk")] == [1, 1, 1, 1, 2]
    with pytest.raises(ValueError, match=r"ordinary_die=True|no column named amount"):
        read_rolls(text)


def test_two_ordinary_dice():
    tally = read_rolls("action,amount\n6,5\n3,2", ordinary_die=True)
    assert tally.count("toss", "milk") == tally.count("pass_left", 2) == 1


REFUSED = {
    "Row 3: 'pass' does not say which way": "action,amount\nswap,1\npass,2",
    "Row 4: 'mlik' is not an amount": "action,amount\n\nswap,1\ntoss,mlik",
    "Row 2: '2.5' is not an amount": "amount\n2.5",
    "Row 3: the amount is empty": "action,amount\nswap,1\ntoss,",
    "Row 3: the action is empty": "action,amount\nswap,1\n,2",
    "Row 2: the count is empty": "amount,count\n1,\n2,3",
    "Row 2: the count '-1' is not": "amount,count\n1,-1",
    "Row 2: the count 1.000 could be 1 or 1000": "amount;count\n1;1.000",
    "Row 2: the count '1.23E\\+04' is not": "amount,count\n1,1.23E+04",
    "Row 2: '200' is in a column that has no name": "amount,count\nmilk,1,200",
    "Row 1: this roll is above the header": "swap,1\naction,amount\ntoss,2",
    "Row 3: its roll is not under": "action,amount,a,b\nswap,1\n,,toss,two?",
    "has the same heading as another": "amount,Amount\n1,2",
    "Row 2 has a quotation mark": 'amount,notes\n1,"oops\n2,\n3,',
    "Row 3 has a quotation mark": 'group,amount\nRed,1\n",2\n",3\n',
    "problems in 2 more": "amount\n" + "x\n" * 7,
    "no column named amount. Row 1 reads 'name,score'": "name,score\nA,B",
    "none that holds amounts": "name,score\nA,17",
    "It is empty": " \n",
    "Sheet 'B' repeats the rolls": workbook(A=ROWS, B=ROWS),
    "Sheet 'B': Row 2": workbook(A=ROWS, B=[["amount"], [9]]),
    "neither text nor a workbook": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "old .xls": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "damaged or cut off": workbook(A=ROWS)[:900],
    "workbook is damaged": with_part("xl/workbook.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a/>'),
    "Give a file's name or pasted text": 5,
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_unclear_is_refused_with_its_row_and_cause(message):
    with pytest.raises(ValueError, match=message):
        read_rolls(REFUSED[message])


def test_a_missing_file_is_not_taken_for_text(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"no file nowhere\.csv"):
        read_rolls("nowhere.csv")
    with pytest.raises(IsADirectoryError):
        read_rolls(tmp_path)


def test_limits(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(50_000_000)
    with pytest.raises(ValueError, match="limit of 5 MB"):
        read_rolls(tmp_path / "huge.csv")
    with pytest.raises(ValueError, match="limit of 100,000"):
        read_rolls("amount\n" + "1\n" * 100_000)
    with pytest.raises(ValueError, match="limit of 2,000"):
        read_rolls("group,amount\n" + "".join(f"g{n},1\n" for n in range(2001)))


def test_a_zip_bomb_is_refused_whether_or_not_it_owns_up():
    bomb = bytearray(with_part("xl/worksheets/sheet1.xml", b" " * 30_000_000))
    with pytest.raises(ValueError, match="unpacks to more than the limit of 20 MB"):
        read_rolls(bytes(bomb))
    struct.pack_into("<I", bomb, bomb.rindex(b"PK\1\2") + 24, 100)
    with pytest.raises(ValueError, match="damaged"):
        read_rolls(bytes(bomb))


NAMES = ["=1+1", "+A1", "-2", "@x", "'quoted", "'=x", "007", "1/3", "Mar 5", "TRUE", "Total", "# 1"]
NAMES += ['say "hi", ok; no', '="x"', "<img src=x>", "amount", "milk", "数学"]


def test_typed_text_stays_text_in_a_spreadsheet_and_reads_back(tmp_path):
    tally = Tally({name: Counter({("toss", 1): 2, (None, 3): 1000}) for name in NAMES})
    tally.save(tmp_path / "out.csv")
    assert read_rolls(tmp_path / "out.csv") == tally
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {row["group"] for row in csv.DictReader(file)}
    assert {"'=1+1", "'+A1", "'-2", "'@x", "'007", "'1/3", "'Mar 5", "'TRUE", "Total"} <= cells


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=20))
def test_whatever_was_read_reads_back_from_its_export(name):
    first = read_rolls(one_roll_by(name))
    assert first.total == 1
    assert read_rolls(first.csv().encode()) == first


def one_roll_by(name):
    out = io.StringIO()
    csv.writer(out).writerows([["group", "action", "amount"], [" ".join(name.split()), "toss", 1]])
    return out.getvalue()


def test_the_tables_own_download():
    game = play(seed=7)
    tally = read_rolls(to_csv(game, ["=You", "2", "Total", "milk"]).encode())
    assert game.turn > 0
    assert (tally.counts, tally.notes) == (Counter(game.rolls), ())


def test_a_frozen_export_reads_as_it_always_did():
    assert read_rolls(SAMPLES / "rolls-v1.csv") == EXPECTED


def test_a_quoted_cell_is_text_in_the_page():
    page = read_rolls("amount,<script>\n1,y")._repr_html_()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
