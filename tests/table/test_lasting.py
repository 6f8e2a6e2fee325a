"""A match outlives its page and its process."""

import time
from pathlib import Path
from random import Random

import pytest

from cookies_widget import Game, Rules, Table
from cookies_widget._hosts.room import limits
from cookies_widget._hosts.room.clock import room_thread
from cookies_widget._table import kept
from cookies_widget._table import table as table_module
from cookies_widget._work import current_work
from tests.disk import Disk
from tests.room.friends import Friends, next_message
from tests.room.stage import KEY
from tests.room.wire import Guest
from tests.table.page import Page

SHORT = Rules(set_size=4)
SHOWN = ("hands", "turn", "log", "score", "milkRolls", "setUp", "moment")


@pytest.fixture
def in_a_cell(monkeypatch):
    monkeypatch.setattr(table_module, "next_in_this_cell", lambda: "the cell")


def shown(page):
    return {name: page.state[name] for name in SHOWN}


def into_the_second_game(**options):
    page = Page(Table(seed=3, **options))
    page.finish()
    page.send("rematch")
    page.play_until(lambda state: state["turn"] == 1)
    return page


@pytest.mark.usefixtures("in_a_cell")
@pytest.mark.parametrize("wanted", [True, False])
def test_a_cell_that_is_run_again_offers_its_match(wanted):
    before = into_the_second_game()
    Table(seed=3).game.play(0, "roll")  # nobody has chosen anything yet
    after = Page(Table(seed=3))
    assert after.state["offer"]["wins"] == before.state["score"]["wins"]
    assert "offer" not in after.click("carry-on", wanted=wanted)
    assert (shown(after) == shown(before)) == wanted
    assert (after.table.rolls == before.table.rolls) == wanted
    before.advance()  # the earlier table no longer writes
    assert Page(Table(seed=3)).state["offer"]["turn"] == after.state["turn"]


@pytest.mark.usefixtures("in_a_cell")
def test_a_lessons_table_carries_on_by_itself_for_the_same_student_only():
    before = into_the_second_game(lesson=True)
    after = Page(Table(seed=3, lesson=True))
    assert shown(after) == shown(before)
    current_work().start_fresh()
    assert (after.state["turn"], after.table.rolls) == (0, [])
    current_work().go_back()
    assert after.state["log"] == before.state["log"]


@pytest.mark.usefixtures("in_a_cell")
def test_a_table_that_does_not_record_stores_nothing():
    into_the_second_game(record=False)
    assert list(Path().iterdir()) == []


def test_a_script_starts_a_new_game():
    into_the_second_game(lesson=True)
    assert Page(Table(seed=3, lesson=True)).state["score"]["game"] == 1


@pytest.mark.usefixtures("in_a_cell")
@pytest.mark.parametrize("days", [0, 8])
def test_a_room_comes_back_on_its_link_unless_it_is_old(days, monkeypatch):
    link = Table(seed=1).invite()
    guest = Guest(link)
    guest.ask("sit", name="Blue")
    now = time.time() + days * 24 * 3600
    monkeypatch.setattr(kept.time, "time", lambda: now)
    table = Table(seed=1)
    assert (table.invite() == link) == (not days)
    back = Guest(table.invite(), token=guest.token)
    assert back.state["room"]["seat"] == (None if days else 1)
    table.close()


@pytest.mark.usefixtures("in_a_cell")
def test_a_room_that_was_closed_stays_closed():
    first = Page(Table(seed=1))
    link = first.table.invite()
    first.send("close-room")
    room_thread().catch_up()
    second = Page(Table(seed=1))
    assert not second.state["offer"]["room"]
    assert second.table.invite() != link
    second.table.close()


def test_a_saved_game_brings_its_match_and_an_old_win_counts_for_nobody():
    before = into_the_second_game()
    name, after = before.send("save")["name"], Page(Table())
    after.send("open", name=name)
    for part in ("hands", "milkRolls"):
        assert after.state[part] == before.state[part]
    assert after.state["score"]["wins"] == before.state["score"]["wins"] != [0] * 4
    before.panel.match.score.earlier[0].save("old.json")
    after.send("open", name="old.json")
    assert after.state["score"]["wins"] == [0] * 4
    assert after.state["milkRolls"]["rolls"] == Game.load("old.json").turn


def test_on_a_full_disk_the_game_goes_on_and_the_host_is_told(monkeypatch, tmp_path):
    disk, page = Disk(monkeypatch), Page(Table(seed=1, record=False))
    page.panel.keep_in(tmp_path / "full.jsonl")
    disk.room = 0
    page.move("roll")
    assert "disk is full" in page.state["trouble"]
    disk.room = None
    page.advance()
    assert page.state["trouble"] == ""
    again = Page(Table(seed=1, record=False))
    again.panel.keep_in(tmp_path / "full.jsonl")
    assert again.click("read-news")["log"] == page.state["log"]


class Evening:
    """Four browsers at one table, to which anything may happen."""

    def __init__(self, seed, path):
        self.random, self.path, self.seed = Random(seed), path, f"secret {seed}"
        self.table = Friends(rules=SHORT, seed=self.seed, path=path)
        self.tabs = [[self.table.host], *([self.table.seat()] for _ in range(3))]
        self.tokens = [tabs[0].token for tabs in self.tabs]
        self.acknowledged, self.kills = [], 0

    def open_tab(self, seat):
        page = self.table.visit(token=self.tokens[seat], key=None if seat else KEY)
        self.tabs[seat] = [*self.tabs[seat][-2:], page]
        return page

    def kill(self):
        self.table, self.kills = (
            Friends(rules=SHORT, seed=self.seed, path=self.path),
            self.kills + 1,
        )
        self.table.host.leave()
        self.tabs = [[] for _ in self.tabs]

    def moves(self):
        games = [*self.table.match.score.earlier, self.table.game]
        return [sorted(map(repr, game._record.moves)) for game in games]

    def play(self, seat):
        page = self.random.choice(self.tabs[seat]) if self.tabs[seat] else self.open_tab(seat)
        state = page.state
        message = next_message(state, self.random)
        if state["winner"] is not None:
            message = {"type": "again", "game": state["id"]}
        if message is None:
            return
        sent = {"to": "table", "message": message | {"id": f"{self.random.random()}"}}
        before = self.moves()
        page.raw(sent)
        if message["type"] == "move":
            assert "error" not in page.answers[sent["message"]["id"]]
            assert (after := self.moves()) != before
            if self.random.random() < 0.3:  # as if the answer had been lost
                if self.random.random() < 0.5:
                    self.kill()
                (again := self.open_tab(seat)).raw(sent)
                assert "error" not in again.answers[sent["message"]["id"]]
                assert self.moves() == after

    def step(self):
        seat, luck = self.random.randrange(4), self.random.random()
        if luck < 0.03:
            before = self.moves()
            self.kill()
            assert self.moves() == before
        elif luck < 0.1 and self.tabs[seat]:
            self.tabs[seat].pop().leave()
        elif luck < 0.17:
            self.open_tab(seat)
        else:
            self.play(seat)
        self.table.clock.wind(0.7)


@pytest.mark.parametrize("seed", range(3))
def test_a_match_among_four_screens_survives_anything(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10**6)
    evening = Evening(seed, tmp_path / "evening.table")
    while evening.table.match.score.champion is None:
        evening.step()
        game = evening.table.game
        for seat, tabs in enumerate(evening.tabs):
            for state in (page.state for page in tabs):
                assert state["room"]["seat"] == seat
                assert state["hands"][seat] == list(game.view(seat).hand)
                others = {*range(4)} - {seat, state["winner"]}
                assert {card for other in others for card in state["hands"][other]} <= {"back"}
    assert evening.kills > 3
    assert len(evening.table.panel.rolls) == sum(g.turn for g in evening.table.match.score.games)
