"""Saving and loading: files as people really keep them, damaged ones, and failed writes."""

import errno
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from cookies_widget import Game, Rules
from cookies_widget._engine import chance, record
from cookies_widget._engine.game import read_game
from cookies_widget._engine.moves import Move
from tests.engine.tables import CHIP, cards, dealt, everything

SAMPLE = Path(__file__).parent / "samples" / "v1-finished.json"
TEXT = SAMPLE.read_text(encoding="utf-8")
DATA = json.loads(TEXT)
ACCENTED = json.dumps(DATA, ensure_ascii=False)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return Game.load(path)

    return load


RESAVED = {
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "one line": json.dumps(DATA, separators=(",", ":")).encode(),
    "tabs, sorted keys": json.dumps(DATA, indent="\t", sort_keys=True).encode(),
    "blank lines around": f"\n\n {TEXT}\n\n".encode(),
    **{name: ACCENTED.encode(name) for name in ("utf-8", "utf-16", "utf-16-be", "cp1252")},
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_resaved_file_loads_the_same(load, how):
    assert everything(load(RESAVED[how])) == everything(Game.load(SAMPLE))


def test_loading_draws_no_luck(monkeypatch):
    monkeypatch.setattr(chance, "_luck", None)
    assert Game.load(SAMPLE).winner == 2


def test_a_game_without_a_seed_goes_on_with_fresh_luck(load):
    games = [load({**DATA, "seed": None, "moves": []}) for _ in range(2)]
    for game in games:
        game.play(0, "roll")
    assert games[0].turn == games[1].turn == 1
    assert games[0]._record.seed != games[1]._record.seed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_off_anywhere_is_called_truncated(encoding):
    content = ACCENTED.encode(encoding)
    for length in range(6, len(content)):
        with pytest.raises(ValueError, match="truncated"):
            read_game(content[:length], "game.json", Game)


def with_move(number, text):
    return {**DATA, "moves": [*DATA["moves"][: number - 1], text, *DATA["moves"][number:]]}


def with_card(old, new):
    return {**DATA, "deal": [DATA["deal"][0].replace(old, new), *DATA["deal"][1:]]}


def with_rule(**rule):
    return {**DATA, "rules": {**DATA["rules"], **rule}}


DAMAGED = [
    (b"", "It is empty"),
    (b"\x89PNG\r\n\x1a\n\x00\xff", "not valid JSON"),
    (TEXT.replace('"first": 0,', '"first": 0').encode(), "not valid JSON: Expecting ','"),
    (TEXT.replace('"first": 0,', '"first": 0, "first": 1,').encode(), "'first' appears twice"),
    ({"cells": [], "nbformat": 4}, "It is not a saved game"),
    ([1, 2], "It is not a saved game"),
    ({"format": DATA["format"], "version": 3, "new": 1}, "newer format (version 3"),
    ({**DATA, "version": 0}, "Its version must be"),
    ({key: DATA[key] for key in DATA if key != "deal"}, "lacks 'deal'"),
    ({**DATA, "winner": 0}, "unknown key, 'winner'"),
    ({**DATA, "first": 3}, '"first" must be a whole number from 0 to 2'),
    ({**DATA, "deal": DATA["deal"][:2]}, "hands dealt must be a whole number from 3 to 8"),
    ({**DATA, "players": DATA["players"][:2]}, "names 2 players, but deals 3 hands"),
    ({**DATA, "players": [{"name": "x" * 41, "bot": None}] * 3}, "1 to 40 characters"),
    (with_card("half_eaten", "milk"), "it has 2 milk, but the deck has 1"),
    (with_card("half_eaten", ""), "gives seat 0 6 cards"),
    (with_card("half_eaten", "oatmeal"), "'oatmeal' is not a card"),
    (with_rule(set_size=9), "set_size must be"),
    (with_rule(action_die=["toss"]), "Move 1 is impossible. 'swap' is not on this game's dice"),
    (with_move(1, "1 roll swap 1"), "Move 1 is impossible. It is not seat 1's move"),
    (with_move(1, "9 roll swap 1"), "Move 1 is impossible. The seat must be"),
    (with_move(2, "0 grab milk"), "Move 2 is impossible. Seat 0 must choose a partner"),
    (with_move(3, "0 give milk"), "Move 3 is impossible. Seat 0 cannot give milk"),
    (with_move(4, "0 draw wild"), "Move 4 is impossible. Seat 0 cannot draw wild"),
    (with_move(9, "2 grab milk"), "Move 9 is impossible. There is no milk to grab"),
    (with_move(27, "2 roll toss 1"), "Move 27 is impossible. The game is over"),
    (with_move(5, "1 juggle"), "Move 5, '1 juggle', cannot be read"),
    (b"[" * 11 + b"]" * 11, "nested deeper than the limit of 10"),
    (b"[" * 500_000, "nested deeper than the limit of 10"),
    (b'{"a":' * 100_000 + b"1" + b"}" * 100_000, "nested deeper than the limit of 10"),
    (b"[" * 10 + b"]" * 10, "It is not a saved game"),
]


@pytest.mark.parametrize(("content", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_file_is_named_with_the_cause(load, content, cause):
    with pytest.raises(ValueError, match=rf"^Cannot open my game\.json\. .*{re.escape(cause)}"):
        load(content)


def replacing_each_value(data, junk):
    yield junk
    if isinstance(data, dict):
        for key, value in data.items():
            yield from ({**data, key: new} for new in replacing_each_value(value, junk))
    elif isinstance(data, list):
        yield from ([new, *data[1:]] for new in replacing_each_value(data[0], junk))


@pytest.mark.parametrize(
    "junk", [-1.5, float("nan"), [], [[]], {}, {"a": 1}, "?" * 999], ids=lambda junk: repr(junk)[:9]
)
def test_junk_in_any_place_gets_a_short_error(junk):
    for data in replacing_each_value(DATA, junk):
        if data != {**DATA, "moves": []}:  # a game not yet begun
            with pytest.raises(ValueError, match=r"^Cannot open x\. .{10,300}$"):
                read_game(json.dumps(data).encode(), "x", Game)


def test_names_lose_what_cannot_be_shown(load):
    names = [" Ann\t\nLee\0", "<b>Bo</b>", "Cy \ud83c"]
    game = load({**DATA, "players": [{"name": name, "bot": None} for name in names]})
    assert [player.name for player in game._record.players] == ["Ann Lee", "<b>Bo</b>", "Cy ?"]


def test_an_oversize_file_is_refused(tmp_path):
    with (tmp_path / "big.json").open("wb") as file:
        file.truncate(80_000_001)
    with pytest.raises(ValueError, match="larger than the limit of 80 MB"):
        Game.load(tmp_path / "big.json")


def test_too_many_moves_are_neither_read_nor_written(load, tmp_path):
    with pytest.raises(ValueError, match="at most 1,000,000 moves"):
        load({**DATA, "moves": [0] * 1_000_001})
    game = Game.load(SAMPLE)
    game._record.moves = game._record.moves[:1] * 1_000_001
    with pytest.raises(ValueError, match="at most 1,000,000 moves"):
        game.save(tmp_path / "long.json")
    assert not (tmp_path / "long.json").exists()


def test_the_size_limit_is_above_the_longest_game_that_can_be_saved():
    def size(moves):
        saved = Game(8)._record
        saved.moves = [Move(7, "give", cards("ccc"))] * moves
        return len(record.to_json(saved).replace("\n", "\r\n"))

    assert max(Game(8).flavors, key=len) == CHIP
    assert size(1) + (size(2) - size(1)) * record.MAX_MOVES < 0.9 * record.MAX_BYTES


def test_a_missing_file_or_folder_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nothing\.json"):
        Game.load(tmp_path / "nothing.json")
    with pytest.raises(FileNotFoundError, match="there is no folder"):
        dealt().save(tmp_path / "nowhere" / "game.json")
    with pytest.raises(IsADirectoryError, match="Add a file name"):
        dealt().save(tmp_path)


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, step, trouble):
    def fail(*_):
        raise trouble

    path = tmp_path / "game.json"
    path.write_bytes(b"the old game")
    monkeypatch.setattr(step, fail)
    message = r"game\.json: No space left" if isinstance(trouble, OSError) else None
    with pytest.raises(type(trouble), match=message):
        dealt().save(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"the old game")


@posix_only
def test_saving_over_a_file_keeps_its_mode_and_links_to_it(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    dealt().save(str(link))
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o600)
    assert everything(Game.load(path)) == everything(dealt())


def test_a_tilde_means_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    dealt().save("~/game.json")
    assert (tmp_path / "game.json").exists()
    assert everything(Game.load("~/game.json")) == everything(dealt())


@dataclass(frozen=True, kw_only=True)
class NewRules(Rules):
    milk_is_wild: bool = False


def test_a_new_house_rule_is_never_saved_into_a_file_that_cannot_be_opened(tmp_path):
    Game(3, NewRules(), 1).save(tmp_path / "off.json")
    assert Game.load(tmp_path / "off.json").rules == Rules()
    with pytest.raises(ValueError, match="cannot hold the house rule milk_is_wild"):
        Game(3, NewRules(milk_is_wild=True), 1).save(tmp_path / "on.json")
    assert not (tmp_path / "on.json").exists()
