import csv
import io
import json
from pathlib import Path

import pytest

from cookies_widget import Game, Table, classroom
from cookies_widget.bots import Collector, RandomBot
from tests.table.page import Page


class Own(Collector):
    pass


def test_a_game_saved_mid_scramble_opens_with_its_seats():
    page = Page(Table(["Red", RandomBot(), Collector()], seed=4))
    before = page.play_until(lambda state: state["race"] and any(state["race"]["grabbed"]))
    name = page.send("save")["name"]
    after = Page(Table.load(name))
    for key in ("hands", "pile", "log", "setUp"):
        assert after.state[key] == before[key]
    assert after.finish()


def test_saving_never_overwrites_and_lists_only_games():
    page = Page(Table())
    names = [page.send("save")["name"] for _ in range(2)]
    page.table.game.save("mine.json")
    Path("other.json").write_text("{}")
    assert sorted(page.send("saved-games")) == sorted({*names, "mine.json"})
    assert len(set(names)) == 2


def test_only_a_listed_file_opens(tmp_path, monkeypatch):
    Game().save("outside.json")
    (tmp_path / "inside").mkdir()
    monkeypatch.chdir("inside")
    assert "no saved game called" in Page(Table()).ask("open", name="../outside.json")["error"]


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda text: text[:200], "cut off"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "newer format"),
        (lambda text: text.replace("milk", "wild"), "impossible|not a face"),
        (lambda text: "hello", "not valid JSON"),
    ],
)
def test_a_bad_upload_is_named_and_the_game_stays(damage, says):
    page = Page(Table(seed=1))
    text, before = Path(page.send("save")["name"]).read_text(), page.state
    error = page.ask("open", [memoryview(damage(text).encode())], name="x.json")["error"]
    assert error.startswith("Cannot open x.json.")
    assert any(words in error for words in says.split("|"))
    assert page.state == before


def test_a_download_opens_as_the_same_finished_game():
    page = Page(Table(seed=2))
    log = page.finish()["log"]
    text = page.send("save")["text"]
    other = Page(Table())
    other.send("open", [memoryview(b"\xef\xbb\xbf" + text.encode())], name="x.json")
    assert other.state["log"] == log
    assert other.state["review"]["turn"] == 0


def test_a_bot_that_is_not_at_hand_is_replaced_and_the_table_says_so():
    Table(["You", Own(), Collector()], seed=1).game.save("own.json")
    page = Page(Table.load("own.json"))
    assert "a Collector plays on for Own" in page.state["remark"]
    page.table.game.save("again.json")
    assert json.loads(Path("again.json").read_text())["players"][1]["bot"] == "Own"


def test_the_rolls_download_keeps_names_as_text_and_reads_back():
    table = Table(['=HYPERLINK("x")', Collector(), Collector()], seed=2)
    page = Page(table)
    page.finish()
    text = page.send("rolls")
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert rows[0]["player"] == '\'=HYPERLINK("x")'
    assert [(row["action"], row["amount"]) for row in rows] == [
        (roll.action, str(roll.amount)) for roll in table.rolls
    ]
    tally = classroom.read_rolls(text)
    assert tally.total == table.turn
    assert tally.count(amount="milk") == sum(roll.amount == "milk" for roll in table.rolls)
