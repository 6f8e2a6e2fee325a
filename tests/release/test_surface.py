"""The documented names. To drop one, take it from names.json and give the changelog its step."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.release.surface import MODULES, breaks, surface

RELEASED = Path(__file__).with_name("names.json")
API = (Path(__file__).parents[2] / "docs/api.md").read_text(encoding="utf-8")


def test_the_latest_releases_names_and_signatures_stand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert list(breaks(json.loads(RELEASED.read_text(encoding="utf-8")), surface())) == []


A, B = ["a", "POSITIONAL_OR_KEYWORD", None], ["b", "POSITIONAL_OR_KEYWORD", "1"]


@pytest.mark.parametrize(
    ("now", "broken"),
    [
        ({"f": [A, B]}, False),
        ({"f": [A, B, ["c", "KEYWORD_ONLY", "None"]], "g": None}, False),
        ({}, True),
        ({"f": None}, True),
        ({"f": [A]}, True),
        ({"f": [B, A]}, True),
        ({"f": [A, ["b", "KEYWORD_ONLY", "1"]]}, True),
        ({"f": [A, ["b", "POSITIONAL_OR_KEYWORD", "2"]]}, True),
        ({"f": [A, B, ["c", "KEYWORD_ONLY", None]]}, True),
    ],
)
def test_a_break_is_noticed(now, broken):
    assert bool(list(breaks({"module": {"f": [A, B]}}, {"module": now}))) == broken


@pytest.mark.parametrize("suffix", MODULES)
def test_the_manual_lists_exactly_the_public_names(suffix):
    module = import_module(f"cookies_widget{suffix}")
    (row,) = re.findall(rf"^\| `{module.__name__}` \|(.*?)\|", API, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", row)) == sorted(module.__all__)


def test_the_types_that_users_meet_are_the_exported_ones():
    from cookies_widget import Card, Game, Results, Roll, View, probability, simulate
    from cookies_widget.bots import BotError, Collector

    class Cheat(Collector):
        def give(self, view, count):
            return []

    game = Game(3, seed=1)
    game.play(0, "roll")
    results = simulate([Collector()] * 3, 10, seed=1)
    met = [game.view(0).hand[0], game.roll, game.view(0), results, results.mean]
    assert list(map(type, met)) == [Card, Roll, View, Results, probability.Estimate]
    assert isinstance(probability.milk_wait(), probability.Distribution)
    with pytest.raises(BotError):
        simulate([Cheat()] * 3, 10, seed=1)
